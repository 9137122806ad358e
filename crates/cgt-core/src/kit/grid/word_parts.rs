//! The components and mirror images of a board in a word or two.

use std::iter;

use super::board::Board;
use super::links::Links;
use super::rules::Symmetry;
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
    let unused = W::CAPACITY + 1 - board.rows * stride;
    let half_turn = |planes| each_plane(planes, |plane: W| plane.reversed().backward(unused));
    board
        .with_planes(board.planes.min(flipped).min(half_turn(board.planes)).min(half_turn(flipped)))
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
