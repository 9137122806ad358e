//! Reading and printing a board.

use std::fmt::{self, Write};
use std::ops::Range;
use std::str::FromStr;

use cgt_core::kit::{Digits, with_powers};
use cgt_core::kit::{Long, Reader, Row};
use cgt_core::{Error, Result};

use crate::position::{Chomp, POISON};

/// The characters that are read as each cell, and first the one that is printed.
const SPELLINGS: [&str; 4] = ["", "LB", "R", "X"];
const ROW_BREAKS: &str = "/|";
const POISON_HELP: &str = "write the rows from the top, and start the last with X, as in LR/XL";

impl FromStr for Chomp {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        with_powers(text, Digits::Numbers, |text| {
            let mut reader = Reader::new(text);
            let mut rows: Vec<Long> = Vec::new();
            let mut span_above = 0..0;
            loop {
                let (row, span) = read_row(&mut reader)?;
                let is_bottom = !reader.eat(ROW_BREAKS);
                check_poison(&row, is_bottom).map_err(|error| error.at(span.clone()))?;
                if rows.last().is_some_and(|above| above.len() > row.len()) {
                    return Err(
                        Error::input("a row is longer than the one below it").at(span_above)
                    );
                }
                rows.push(row);
                if is_bottom {
                    // The squares of long rows lie outside the list.
                    reader.check_room_for(text.as_bytes())?;
                    reader.check_room_for(&rows)?;
                    rows.reverse();
                    return Ok(Self { rows: rows.into() });
                }
                span_above = span;
            }
        })
    }
}

fn read_row(reader: &mut Reader<'_>) -> Result<(Long, Range<usize>)> {
    let start = reader.offset();
    let squares = Long::read(reader, "square", &SPELLINGS, ROW_BREAKS)?;
    if squares.is_empty() {
        return Err(reader.expected("a row of squares").with_help(POISON_HELP));
    }
    Ok((squares, reader.span_from(start)))
}

fn check_poison(row: &Long, is_bottom: bool) -> Result<()> {
    let fault = match (row.places(POISON, 0..usize::MAX).next_back(), is_bottom) {
        (None, false) | (Some(0), true) => return Ok(()),
        (None, true) => "there is no poison square",
        (Some(_), _) => "poison can only be in the lower left corner",
    };
    Err(Error::input(fault).with_help(POISON_HELP))
}

impl<R: Row> fmt::Display for Chomp<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (height, row) in self.rows.iter().enumerate().rev() {
            row.cells().try_for_each(|square| f.write_str(&SPELLINGS[usize::from(square)][..1]))?;
            if height > 0 {
                f.write_char('/')?;
            }
        }
        Ok(())
    }
}
