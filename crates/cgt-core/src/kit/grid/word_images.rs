//! The mirror images and negatives of a board in a word or two.

use std::hint::select_unpredictable;

use super::board::Board;
use super::rules::{Negation, Symmetry};
use super::squares::Word;
use super::word_parts::each_plane;
use crate::player::Player;

/// The least of the board's images.
#[inline(always)]
pub(super) fn least_image<W: Word>(board: &Board<W>, symmetry: Symmetry) -> Option<Board<W>> {
    match symmetry {
        _ if board.rows == 0 => None,
        Symmetry::None => None,
        // With no more rows than columns, a board needs no more spare places than it has now.
        Symmetry::Square if board.rows > board.columns => Some(least_mirrored(&transposed(board))),
        Symmetry::Square if board.rows == board.columns => {
            let (plain, turned) = (least_mirrored(board), least_mirrored(&transposed(board)));
            Some(board.with_planes(lesser(plain.planes, turned.planes)))
        }
        Symmetry::Square | Symmetry::Mirrors => Some(least_mirrored(board)),
    }
}

/// A board of one row, less each piece that follows one like it, if there is such a piece.
#[inline]
pub(super) fn with_runs_joined<W: Word>(board: &Board<W>) -> Option<Board<W>> {
    let followers = |pieces: W| pieces.and(&pieces.later(1));
    let mut dropped =
        followers(board.pieces(Player::Left)).or(&followers(board.pieces(Player::Right)));
    if board.rows != 1 || dropped.is_empty() {
        return None;
    }
    let mut shorter = board.clone();
    while !dropped.is_empty() {
        let earlier = W::below(dropped.last());
        shorter.planes =
            shorter.planes.map(|it| it.and(&earlier).or(&it.earlier(1).without(&earlier)));
        (shorter.columns, dropped) = (shorter.columns - 1, dropped.and(&earlier));
    }
    Some(shorter)
}

/// Whether [`lesser_negative`] is sure to give a board, which is then the same for every image.
#[inline(always)]
pub(super) fn is_always_negated<W>(board: &Board<W>, negation: Negation) -> bool {
    negation == Negation::Transposition && board.rows > board.columns
}

/// The least image of the board's negative, if that comes before the board.
#[inline(always)]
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
        Negation::ColoursAndHalfTurn => {
            board.with_planes(each_plane([right, left], |plane| half_turned(board, plane)))
        }
        Negation::Transposition if board.rows >= board.columns => transposed(board),
        Negation::Transposition | Negation::None => return None,
    };
    let negative = least_image(&negative, symmetry).unwrap_or(negative);
    let pieces = |it: &Board<W>| (negation == Negation::Colours).then(|| it.planes[0].count());
    let rank = |board: &Board<W>| (board.rows, pieces(board), board.planes[0], board.planes[1]);
    (is_always_negated(board, negation) || rank(&negative) < rank(board)).then_some(negative)
}

#[inline(always)]
fn lesser<W: Word>(a: [W; 2], b: [W; 2]) -> [W; 2] {
    let is_first = (a[0] < b[0]) | (a[0] == b[0]) & (a[1] < b[1]);
    [select_unpredictable(is_first, a[0], b[0]), select_unpredictable(is_first, a[1], b[1])]
}

#[inline(always)]
fn half_turned<W: Word>(board: &Board<W>, plane: W) -> W {
    plane.reversed().earlier(W::CAPACITY + 1 - board.rows * board.stride())
}

#[inline]
fn least_mirrored<W: Word>(board: &Board<W>) -> Board<W> {
    let (stride, [first, second]) = (board.stride(), board.planes);
    let images = |plane: W| {
        let row = W::below(stride);
        let (mut flipped, mut rest) = (plane.and(&row), plane);
        for _ in 1..board.rows {
            rest = rest.earlier(stride);
            flipped = flipped.later(stride).or(&rest.and(&row));
        }
        [plane, flipped, half_turned(board, plane), half_turned(board, flipped)]
    };
    let [a, b, c, d] = images(first);
    board.with_planes(if first == second {
        [a.min(b).min(c.min(d)); 2]
    } else {
        let [e, f, g, h] = images(second);
        lesser(lesser([a, e], [b, f]), lesser([c, g], [d, h]))
    })
}

/// The board must have at least as many rows as columns.
#[inline]
fn transposed<W: Word>(board: &Board<W>) -> Board<W> {
    let (rows, columns, stride) = (board.rows, board.columns, board.stride());
    // In copies of a row that start `rows` places apart, square `i` of copy `i` is in the new first
    // column. The copies do not overlap, so one product makes them all.
    let first_column = W::every(rows + 1).and(&W::below(columns * (rows + 1)));
    let planes = each_plane(board.planes, |plane| {
        let (mut turned, mut rest) = (W::default(), plane);
        for row in 0..rows {
            let copies = rest.and(&W::below(stride)).times(W::every(rows));
            turned = turned.or(&copies.and(&first_column).later(row));
            rest = rest.earlier(stride);
        }
        turned
    });
    Board { planes, rows: columns, columns: rows }
}
