//! A letter with a range.

use std::ops::RangeInclusive;
use std::str::FromStr;

use cgt_core::{Error, Result};

/// A letter that runs over whole numbers, written `n=0..60`. Both ends are included.
///
/// ```
/// let variable: cgt_report::sequence::Variable = "n = 2..5".parse()?;
/// assert_eq!((variable.letter(), variable.values()), ('n', 2..=5));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    letter: char,
    values: RangeInclusive<u64>,
}

impl Variable {
    /// The variable with this letter and these values.
    ///
    /// # Errors
    /// If `letter` is no letter, or there are no values.
    pub fn new(letter: char, values: RangeInclusive<u64>) -> Result<Self> {
        if !letter.is_alphabetic() {
            return Err(not_one_letter());
        }
        if values.is_empty() {
            let (first, last) = values.into_inner();
            return Err(Error::input(format_args!("the range `{first}..{last}` is empty"))
                .with_help(format_args!("write the smaller end first, as in `{last}..{first}`")));
        }
        Ok(Self { letter, values })
    }

    /// Its letter.
    pub fn letter(&self) -> char {
        self.letter
    }

    /// Its values.
    pub fn values(&self) -> RangeInclusive<u64> {
        self.values.clone()
    }
}

impl FromStr for Variable {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, range) = text.split_once('=').ok_or_else(|| malformed("there is no `=`"))?;
        let name = name.trim();
        let letter =
            name.strip_prefix('@').unwrap_or(name).parse().map_err(|_| not_one_letter())?;
        let ends = ["..=", "..", "…"].into_iter().find_map(|dots| range.split_once(dots));
        let (first, last) = ends.unwrap_or((range, range));
        Self::new(letter, bound(first)?..=bound(last)?)
    }
}

fn bound(text: &str) -> Result<u64> {
    let text = text.trim();
    if text.starts_with(['-', '−']) {
        return Err(Error::input("a bound is negative").with_help("write `-@n` in the expression"));
    }
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(malformed("a bound is not a whole number"));
    }
    text.parse().map_err(|_| Error::limit("a bound", u64::MAX))
}

fn not_one_letter() -> Error {
    malformed("a variable must be one letter")
}

fn malformed(cause: &str) -> Error {
    Error::input(cause).with_help("write a range as `n=0..60`")
}
