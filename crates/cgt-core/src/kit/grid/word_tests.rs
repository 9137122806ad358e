//! The tricks on words, held against work on one square at a time, on boards of every size.

use super::board::{Board, Direction, Square};
use super::links::Links;
use super::rules::{Negation, Symmetry};
use super::squares::{Squares, Word};
use super::word_parts::Parts;
use super::{wide_parts, word_images};

/// Seeded boards of every size that fits in two words. Half of them have pieces.
fn boards() -> impl Iterator<Item = Board> {
    let sizes = (1..=64).flat_map(|rows| (1..129 / rows).map(move |columns| (rows, columns)));
    let mut dice = fastrand::Rng::with_seed(1);
    sizes.flat_map(|size| [size; 8]).map(move |(rows, columns)| {
        let (open, has_pieces) = (dice.u8(4..=10), dice.bool());
        let places = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let squares = places.map(|(row, column)| match dice.u8(..10) < open {
            true if has_pieces => (row, column, Square::ALL[dice.usize(1..4)]),
            true => (row, column, Square::Free),
            false => (row, column, Square::Blocked),
        });
        Board::of_squares((rows, columns), squares)
    })
}

fn links<S: Squares, const DIRECTIONS: usize>(board: &Board<S>) -> Option<Links<S>> {
    let open = board.open();
    Some(board.links_from(board.free()).joining(&open, &open, &Direction::ALL[..DIRECTIONS]))
}

fn assert_parts<W: Word, const DIRECTIONS: usize>(board: &Board) {
    let Some(packed) = board.converted::<W>() else { return };
    let parts = Parts { board: &packed, links: links::<W, DIRECTIONS>(&packed).unwrap() };
    let parts: Option<Vec<Board>> = parts.map(|part| part.converted()).collect();
    assert_eq!(parts, wide_parts::parts(board, links::<_, DIRECTIONS>), "{board:?}");
}

#[test]
fn a_packed_board_has_the_parts_of_a_wide_one() {
    for board in boards() {
        assert_parts::<u64, 2>(&board);
        assert_parts::<u64, 4>(&board);
        assert_parts::<u128, 2>(&board);
        assert_parts::<u128, 4>(&board);
    }
}

/// The board and its three mirror images, each with its rows changed for columns if `is_turned`.
fn images(board: &Board, is_turned: bool) -> [Board; 4] {
    let (rows, columns) = board.size();
    let turned = |row, column| if is_turned { (column, row) } else { (row, column) };
    [0, 1, 2, 3].map(|mirrors| {
        let squares = board.squares().map(|(row, column, square)| {
            let row = if mirrors & 1 == 0 { row } else { rows - 1 - row };
            let column = if mirrors & 2 == 0 { column } else { columns - 1 - column };
            let (row, column) = turned(row, column);
            (row, column, square)
        });
        Board::of_squares(turned(rows, columns), squares)
    })
}

fn assert_images<W: Word>(board: &Board) {
    let Some(packed) = board.converted::<W>() else { return };
    let least = |is_turned| {
        let packed = images(board, is_turned).into_iter().filter_map(|it| it.converted::<W>());
        packed.min_by_key(|image| image.planes)
    };
    let first =
        [least(false), least(true)].into_iter().flatten().min_by_key(|it| (it.rows, it.planes));
    assert_eq!(word_images::least_image(&packed, Symmetry::Mirrors), least(false), "{board:?}");
    assert_eq!(word_images::least_image(&packed, Symmetry::Square), first, "{board:?}");
    let mirrored = least(false).unwrap();
    let negative =
        word_images::lesser_negative(&mirrored, Negation::Transposition, Symmetry::Mirrors);
    assert_eq!(negative, first.filter(|first| *first != mirrored), "{board:?}");
}

#[test]
fn the_least_image_of_a_packed_board_is_the_least_of_its_images() {
    for board in boards() {
        assert_images::<u64>(&board);
        assert_images::<u128>(&board);
    }
}
