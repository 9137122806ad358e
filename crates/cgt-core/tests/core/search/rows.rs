//! Packed rows against long rows, and the numbering of their families.

use std::collections::BTreeSet;

use cgt_core::kit::{Alphabet, Long, Packed, Row, RowFamily, RowPosition, RowRules, Word};
use cgt_core::picture::Picture;
use cgt_core::verify::Survey;
use cgt_core::{Budget, ErrorKind, Family, Player, Result};
use proptest::collection::vec;
use proptest::prelude::*;

use super::referee::{self, Referee};
use crate::naive::seeded;

/// A player takes out one of their cells, or cuts the row there. Cell 3 is either player's.
/// `ALPHABET` chooses among alphabets that exercise each way of numbering a family.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Topple<const ALPHABET: usize = 0, W = Packed<2>>(W);

const SPELLINGS: [&[&str]; 3] = [&[".", "L", "R", "X"], &["", "L", "R", "X"], &[".", "L"]];

impl<const ALPHABET: usize, W: Word> RowRules for Topple<ALPHABET, W> {
    const ALPHABET: Alphabet = Alphabet::new("piece", SPELLINGS[ALPHABET]);
    type Word = W;
    type Move = (usize, bool);

    fn moves(row: &impl Row, player: Player) -> impl Iterator<Item = Self::Move> {
        let places =
            row.places(Alphabet::piece(player), 0..usize::MAX).chain(row.places(3, 0..usize::MAX));
        places.flat_map(|place| [(place, false), (place, true)])
    }

    fn play<R: Row>(row: &R, _: Player, (place, cut): Self::Move) -> Option<R> {
        Some(if cut { row.clone().prefix(place) } else { row.clone().without(place) })
    }

    fn picture(row: &impl Row) -> Result<Picture> {
        Picture::strip(row.cells().map(Alphabet::drawn_piece))
    }
}

/// Everything that can be read from a row, and from each row that one edit makes of it.
fn readings<R: Row>(cells: &[u8], place: usize, cell: u8, end: usize) -> Vec<Vec<usize>> {
    let row =
        cells.iter().enumerate().fold(R::default(), |row, (place, &cell)| row.with(place, cell));
    let edits = [R::without, R::with_gap, R::prefix].map(|edit| edit(row.clone(), place));
    let rows = edits.into_iter().chain([row.clone().with(place.min(cells.len()), cell), row]);
    Vec::from_iter(rows.flat_map(|row| {
        [
            vec![row.len(), row.is_empty().into(), row.get(place).into()],
            row.cells().map(usize::from).collect(),
            row.places(cell, place..end).collect(),
            row.places(cell, 0..usize::MAX).rev().collect(),
        ]
    }))
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn rows_of_one_bit_agree_with_long_rows(cells in vec(0..2_u8, 0..63), place in 0..70_usize, cell in 0..2_u8, end in 0..70_usize) {
        assert_eq!(readings::<Packed<1>>(&cells, place, cell, end), readings::<Long>(&cells, place, cell, end));
    }

    #[test]
    fn rows_of_two_bits_agree_with_long_rows(cells in vec(0..4_u8, 0..31), place in 0..40_usize, cell in 0..4_u8, end in 0..40_usize) {
        assert_eq!(readings::<Packed<2>>(&cells, place, cell, end), readings::<Long>(&cells, place, cell, end));
    }
}

/// Checks that the family has each row over `symbols` once, in order, with its value as a long row.
fn check_family<Rules: RowRules>(len: usize, symbols: &str) -> Result<()> {
    let mut texts = vec![String::new()];
    for _ in 0..len {
        let longer = Vec::from_iter(
            texts.iter().flat_map(|text| symbols.chars().map(move |next| format!("{text}{next}"))),
        );
        texts.extend(longer);
    }
    let trimmed = texts.iter().map(|text| text.trim_end_matches('.'));
    let expected = BTreeSet::from_iter(trimmed.map(|text| (text.len(), text)));
    let kinds = symbols.trim_start_matches('.').len().try_into().unwrap();
    let survey = Survey::new(RowFamily::<Rules>::new(len, kinds)?, &Budget::unlimited())?;
    let (family, mut referee) = (survey.family(), Referee::new());
    assert_eq!(family.count(), expected.len());
    for (row, (_, text)) in expected.into_iter().enumerate() {
        assert_eq!(family.listed(row).to_string(), text);
        assert_eq!(family.index(&family.position(row)), row);
        referee.assert_value(
            &text.parse::<RowPosition<Rules>>()?,
            &survey.value(&family.listed(row))?,
        );
    }
    Ok(())
}

#[test]
fn a_family_holds_every_row_once_with_the_value_of_its_long_row() -> Result<()> {
    for len in [0, 1, 4, 5] {
        check_family::<Topple>(len, ".L")?;
        check_family::<Topple>(len, ".LR")?;
        check_family::<Topple>(len, ".LRX")?;
        check_family::<Topple<1>>(len, "LR")?;
        check_family::<Topple<1>>(len, "LRX")?;
        check_family::<Topple<2, Packed<1>>>(2 * len, ".L")?;
    }
    Ok(())
}

#[test]
fn rows_on_either_side_of_the_length_that_packs_are_solved_alike() -> Result<()> {
    for gaps in 26..31 {
        referee::check(&[format!("LR{}XL", ".".repeat(gaps)).parse::<RowPosition<Topple>>()?]);
    }
    assert_eq!(RowFamily::<Topple>::new(32, 2).unwrap_err().kind(), ErrorKind::Limit);
    Ok(())
}

#[test]
fn a_family_gives_no_number_to_a_row_outside_it() -> Result<()> {
    let (family, wider) = (RowFamily::<Topple>::new(5, 2)?, RowFamily::<Topple>::new(6, 3)?);
    for row in (0..wider.count()).map(|index| wider.position(index)) {
        let is_member = row.row().len() <= 5 && !row.to_string().contains('X');
        assert_eq!(family.index(&row) < family.count(), is_member, "{row}");
    }
    Ok(())
}
