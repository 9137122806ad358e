//! The code of a game, its notation, and the moves that it allows.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use cgt_core::kit::{Reader, SumRules, splits};
use cgt_core::picture::{Gesture, Picture};
use cgt_core::theory::HeapMoves;
use cgt_core::{Error, Player, Result};

/// The bits of a digit: a move may leave no heap, or one, or two.
pub(crate) const NONE: u8 = 1;
pub(crate) const ONE: u8 = 2;
pub(crate) const TWO: u8 = 4;

const POINTS: &str = ".·⋅•∙";
const HELP: &str = "write the code and the heap as in `0.77;20`";

/// The rules of an octal game.
///
/// ```
/// let code: cgt_octal::Code = "·1370".parse()?;
/// assert_eq!((code.to_string(), code.moves().most_taken), ("0.137".into(), 3));
/// # Ok::<(), cgt_octal::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code(
    /// The digit for each number of tokens from 0. No later one is 0 at the end.
    Arc<[u8]>,
);

impl Code {
    /// What the theorems on periods need to know.
    pub fn moves(&self) -> HeapMoves {
        HeapMoves {
            most_taken: self.0.len() as u64 - 1,
            splits: self.0.iter().any(|it| it & TWO != 0),
        }
    }

    /// Each number of tokens that a move takes, with its digit.
    pub(crate) fn digits(&self) -> impl Iterator<Item = (usize, u8)> + Clone {
        self.0.iter().copied().enumerate().filter(|it| it.1 != 0)
    }

    fn read_alone(reader: &mut Reader<'_>) -> Result<Self> {
        let start = reader.offset();
        let mut digits = vec![if reader.eat("4") { TWO } else { 0 }];
        let has_whole = digits[0] == TWO || reader.eat("0");
        if !reader.eat(POINTS)
            && (!has_whole || reader.peek().is_some_and(|it| it.is_ascii_digit()))
        {
            let _ = reader.number("");
            let error = Error::input("a code has a point, with 0, 4 or nothing before it");
            return Err(error.at(reader.span_from(start)).with_help(HELP));
        }
        // After a space, a digit is the heap's.
        let is_next = |reader: &Reader<'_>| reader.span_from(start).end == reader.offset();
        while reader.peek().is_some_and(|it| it.is_ascii_digit()) && is_next(reader) {
            let digit = reader.symbol("octal digit", &["0", "1", "2", "3", "4", "5", "6", "7"])?;
            digits.push(digit.to_le_bytes()[0]);
        }
        digits.truncate(digits.iter().rposition(|&it| it != 0).unwrap_or(0) + 1);
        Ok(Self(digits.into()))
    }
}

impl SumRules for Code {
    type Piece = u64;
    type Parts = [u64; 2];

    const EMPTY: Option<u64> = Some(0);

    fn options(&self, heap: u64, _: Player) -> impl Iterator<Item = [u64; 2]> {
        let rests = self
            .digits()
            .map_while(move |(taken, digit)| Some((heap.checked_sub(taken as u64)?, digit)));
        rests.flat_map(|(rest, digit)| {
            let whole = (digit & if rest == 0 { NONE } else { ONE } != 0).then_some([0, rest]);
            splits(if digit & TWO == 0 { 0 } else { rest }).chain(whole)
        })
    }

    fn read(reader: &mut Reader<'_>) -> Result<Self> {
        let mut ahead = reader.clone();
        ahead.eat("04");
        let has_point = ahead.eat(POINTS);
        let code = Self::read_alone(reader)?;
        if reader.peek() == Some(',') && !has_point {
            let error = Error::input("it is unclear whether this comma is the point of the code");
            return Err(error.at(reader.offset()..reader.offset() + 1).with_help(HELP));
        }
        reader.expect(";,", "`;` and the heap").map_err(|error| error.with_help(HELP))?;
        Ok(code)
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self};")
    }

    fn read_piece(reader: &mut Reader<'_>) -> Result<u64> {
        reader.number("the heap")
    }

    fn picture(&self, heaps: &[u64]) -> Result<Picture> {
        Picture::heaps(heaps.iter().map(|&heap| (heap, None)))?.with_formula(self)
    }

    fn gestures(option: usize, heap: u64, _: Player, parts: [u64; 2]) -> Vec<Gesture> {
        Gesture::taking(option, heap, parts)
    }
}

impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut reader = Reader::new(text);
        let code = Self::read_alone(&mut reader)?;
        reader.finish().map(|()| code)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let later = String::from_iter(self.0[1..].iter().map(|digit| char::from(b'0' + digit)));
        f.pad(&format!("{}.{later:0<1}", self.0[0]))
    }
}
