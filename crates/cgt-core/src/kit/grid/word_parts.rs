//! The components and mirror images of a board in a word or two.

use std::iter;

use super::board::Board;
use super::links::Links;
use super::rules::{Negation, Symmetry};
use super::squares::Word;

/// Each region that the links join to a seed, on the least board that holds it.
#[inline]
pub(super) fn parts<W: Word>(board: &Board<W>, links: Links<W>) -> impl Iterator<Item = Board<W>> {
    let Links { mut seeds, joins, steps, .. } = links;
    iter::from_fn(move || {
        let region = seeds.singles().next()?.flood(&joins, steps);
        seeds = seeds.without(&region);
        Some(cropped(board, region))
    })
}

/// The least of the board's images.
#[inline]
pub(super) fn least_image<W: Word>(board: &Board<W>, symmetry: Symmetry) -> Option<Board<W>> {
    match symmetry {
        _ if board.rows == 0 => None,
        Symmetry::None => None,
        // With no more rows than columns, a board needs no more spare places than it has now.
        Symmetry::Square if board.rows > board.columns => Some(least_mirrored(&transposed(board))),
        Symmetry::Square if board.rows == board.columns => {
            let (plain, turned) = (least_mirrored(board), least_mirrored(&transposed(board)));
            Some(board.with_planes(plain.planes.min(turned.planes)))
        }
        Symmetry::Square | Symmetry::Mirrors => Some(least_mirrored(board)),
    }
}

/// The least image of the board's negative, if that comes before the board.
#[inline]
pub(super) fn lesser_negative<W: Word>(
    board: &Board<W>,
    negation: Negation,
    symmetry: Symmetry,
) -> Option<Board<W>> {
    let [left, right] = board.planes;
    let negative = match negation {
        _ if board.rows == 0 => return None,
        // Where one player has more pieces, the order is settled without a look at any image.
        Negation::Colours if left.count() < right.count() => return None,
        Negation::Colours => board.with_planes([right, left]),
        Negation::ColoursAndHalfTurn => board.with_planes(half_turned(board, [right, left])),
        Negation::Transposition if board.rows >= board.columns => transposed(board),
        Negation::Transposition | Negation::None => return None,
    };
    let negative = least_image(&negative, symmetry).unwrap_or(negative);
    let rank = |board: &Board<W>| (board.rows, board.planes[0].count(), board.planes);
    (rank(&negative) < rank(board)).then_some(negative)
}

#[inline]
fn half_turned<W: Word>(board: &Board<W>, planes: [W; 2]) -> [W; 2] {
    let unused = W::CAPACITY + 1 - board.rows * board.stride();
    each_plane(planes, |plane| plane.reversed().backward(unused))
}

/// The planes of a board with no pieces are alike, and are then changed only once.
#[inline]
fn each_plane<W: Word>([first, second]: [W; 2], change: impl Fn(W) -> W) -> [W; 2] {
    let changed = change(first);
    [changed, if first == second { changed } else { change(second) }]
}

#[inline]
fn row<W: Word>(plane: W, stride: u32, row: u32) -> W {
    plane.backward(row * stride).and(&W::below(stride))
}

#[inline]
fn cropped<W: Word>(board: &Board<W>, region: W) -> Board<W> {
    let stride = board.stride();
    let top = region.first() / stride;
    let (mut used, mut rows) = (W::default(), 0);
    let mut rest = region.backward(top * stride);
    while !rest.is_empty() {
        (used, rest, rows) = (used.or(&rest), rest.backward(stride), rows + 1);
    }
    let used = used.and(&W::below(stride));
    let columns = used.last() + 1 - used.first();
    let planes = each_plane(board.planes, |plane| {
        let plane = plane.and(&region).backward(top * stride + used.first());
        if columns == board.columns {
            return plane;
        }
        let rows = (0..rows).map(|index| row(plane, stride, index).forward(index * (columns + 1)));
        rows.fold(W::default(), |plane, row| plane.or(&row))
    });
    Board { planes, rows, columns }
}

#[inline]
fn least_mirrored<W: Word>(board: &Board<W>) -> Board<W> {
    let stride = board.stride();
    let flipped = each_plane(board.planes, |plane| {
        let rows = (0..board.rows).map(|index| row(plane, stride, index));
        rows.fold(W::default(), |above, row| above.forward(stride).or(&row))
    });
    let turned = half_turned(board, board.planes).min(half_turned(board, flipped));
    board.with_planes(board.planes.min(flipped).min(turned))
}

#[inline]
fn transposed<W: Word>(board: &Board<W>) -> Board<W> {
    let planes = each_plane(board.planes, |plane| {
        let mut turned = W::default();
        for index in 0..board.rows {
            for column in row(plane, board.stride(), index).places() {
                turned = turned.or(&W::single(column * (board.rows + 1) + index));
            }
        }
        turned
    });
    Board { planes, rows: board.columns, columns: board.rows }
}
