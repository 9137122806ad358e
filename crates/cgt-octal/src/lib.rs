//! Octal games: impartial games on heaps, such as Kayles, whose values are nimbers.
//!
//! # Rules
//! A game has a *code* such as `0.77`, whose kth digit after the point says how either player may take k
//! tokens from one heap. It is the sum of 1 if they may take the whole heap, 2 if they may leave one
//! heap, and 4 if they may leave two. A 4 before the point lets them split a heap and take nothing.
//!
//! # Notation
//! The code, `;` and the heap: `0.77;20`. The code may be written `.77` or `·77` too, and `+` joins heaps.
//!
//! ```
//! use cgt_octal::{Octal, Position};
//!
//! let kayles = |heap: u64| format!(".77; {heap}").parse::<Octal>()?.value();
//! assert_eq!(kayles(27)?.to_string(), "*8");
//! assert_eq!(kayles(1_000_000_000_000_000_000)?, kayles(100)?);
//! # Ok::<(), cgt_octal::Error>(())
//! ```
//!
//! # Formula
//! The nim values of the heaps are found in turn, as [`NimValues`], until their period is proved. Whether
//! every octal game has a period is an open question of Guy's.

mod code;
mod values;

use std::cell::RefCell;
use std::fmt;
use std::str::FromStr;

pub use cgt_core::prelude::*;
pub use code::Code;
pub use values::NimValues;

use cgt_core::Followers;
use cgt_core::kit::SumPosition;
use cgt_core::picture::{Draw, Gesture, Picture};
use cgt_core::ruleset::{Check, Claim, Domain, Ruleset};
use cgt_core::verify::ValueClass;

/// Some heaps, with their code.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Octal(SumPosition<Code>);

impl Octal {
    /// One heap.
    pub fn new(code: Code, heap: u64) -> Self {
        Self(SumPosition::new(code, heap))
    }

    /// The code.
    pub fn code(&self) -> &Code {
        self.0.rules()
    }

    /// The heaps, least first.
    pub fn heaps(&self) -> &[u64] {
        self.0.pieces()
    }
}

impl Position for Octal {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.0.options(player).map(Self)
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        Some(self.0.components()?.map(Self))
    }

    fn closed_form(&self, budget: &Budget) -> Result<Option<Game>> {
        thread_local! {
            /// A table asks for one game's heaps in turn, and each needs all before it.
            static LATEST: RefCell<Option<NimValues>> = const { RefCell::new(None) };
        }
        let &[heap] = self.heaps() else { return Ok(None) };
        let kept = LATEST.take().filter(|values| values.code() == self.code());
        let mut values = kept.unwrap_or_else(|| NimValues::new(self.code().clone()));
        let value = values.of(heap, budget);
        if !value.as_ref().is_err_and(|error| error.kind() == ErrorKind::OutOfMemory) {
            LATEST.set(Some(values));
        }
        Ok(Some(Game::nimber(value?)))
    }
}

impl FromStr for Octal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.parse().map(Self)
    }
}

impl fmt::Display for Octal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Draw for Octal {
    fn picture(&self) -> Result<Picture> {
        self.0.picture()
    }

    fn gestures(&self, player: Player, _: &[Self]) -> Vec<Gesture> {
        self.0.gestures(player, &Vec::from_iter(self.0.options(player)))
    }
}

/// Octal games by name, with their claims.
pub fn ruleset() -> Ruleset {
    let description = "heaps up to N, for every code of up to two digits after the point";
    let heaps = Domain::builder("heaps", description, 16, |size, budget| {
        let codes =
            (0..0o200).map(|it| format!("{}.{:02o}", it / 0o100 * 4, it % 0o100).parse::<Code>());
        let codes = codes.collect::<Result<Vec<_>>>()?;
        let heaps = |code: Code| (0..=size as u64).map(move |heap| Octal::new(code.clone(), heap));
        Followers::of(codes.into_iter().flat_map(heaps), budget)
    })
    .claim(
        Claim::new("all values are nimbers", "Sprague and Grundy"),
        Check::all_in(ValueClass::Nimbers),
    )
    .claim(Claim::new("all values are numbers", "none").refuted_from(1), Check::numbers())
    .formula()
    .snapshot(3);
    Ruleset::new::<Octal>("octal")
        .with_rules(
            "Either player takes k tokens from one heap, as the kth digit of the code allows: it has 1 to \
             take the whole heap, 2 to leave one heap, and 4 to leave two.",
        )
        .with_notation("The code; the heap. + joins heaps.", "0.77;5")
        .with_play("0.77;7+11", "Choose the first token to take, and then the last. For one token, choose it twice.")
        .with_domain(heaps)
}
