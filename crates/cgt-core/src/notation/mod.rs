//! Printing values, in four [`Notation`]s.

pub(crate) mod decimal;
mod names;
mod printer;
mod recent;
mod symbols;

use std::fmt::{self, Alignment, Write};

use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;

pub(crate) use recent::release_memory;

/// A way to print a value. Each reads back to the same value.
///
/// ```
/// use cgt_core::notation::Notation;
/// use cgt_core::{Budget, Game};
///
/// let up_star = Game::UP + Game::STAR;
/// let print = |notation| up_star.to_notation(notation, &Budget::unlimited());
/// assert_eq!(print(Notation::Standard)?, "^*");
/// assert_eq!(print(Notation::Unicode)?, "↑∗");
/// assert_eq!(print(Notation::Latex)?, r"{\uparrow}{\ast}");
/// assert_eq!(print(Notation::Braces)?, "{0,{0|0}|0}");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// ASCII, with the names that the books use: `3/4v`, `+-1`, `Tiny(2)`, `{2|1||0}`.
    #[default]
    Standard,
    /// The same with symbols: `3/4↓`, `±1`, `⇑∗`.
    Unicode,
    /// For LaTeX's math mode, without the dollar signs. It needs the `amsmath` package.
    Latex,
    /// Numbers as `p/q` and everything else in nested braces, so that `*` is `{0|0}`.
    Braces,
}

impl Notation {
    /// How it writes a mark of standard notation that stands between values.
    pub(crate) fn mark(self, mark: &'static str) -> &'static str {
        let symbols = self.symbols();
        match mark {
            "{" => symbols.braces[0],
            "}" => symbols.braces[1],
            "|" => symbols.bars[0],
            _ => mark,
        }
    }

    fn symbols(self) -> &'static symbols::Symbols {
        match self {
            Self::Standard => &symbols::STANDARD,
            Self::Unicode => &symbols::UNICODE,
            Self::Latex => &symbols::LATEX,
            Self::Braces => &symbols::BRACES,
        }
    }
}

impl Game {
    /// The value as text.
    ///
    /// # Errors
    /// If the budget runs out, or the text would be past [`PRINTED_BYTES`], [`NESTING`] or
    /// [`NUMBER_BITS`]. The text is measured first, so such a refusal builds nothing.
    ///
    /// [`PRINTED_BYTES`]: crate::limits::PRINTED_BYTES
    /// [`NESTING`]: crate::limits::NESTING
    /// [`NUMBER_BITS`]: crate::limits::NUMBER_BITS
    pub fn to_notation(&self, notation: Notation, budget: &Budget) -> Result<String> {
        let mut text = String::new();
        self.write_notation(&mut text, notation, budget)?;
        Ok(text)
    }

    /// Appends the value to `out`. A number that is held inline needs no allocation of its own.
    ///
    /// # Errors
    /// As for [`to_notation`](Self::to_notation). `out` is then as it was.
    #[inline]
    pub fn write_notation(
        &self,
        out: &mut String,
        notation: Notation,
        budget: &Budget,
    ) -> Result<()> {
        if let Some(number) = self.as_number()
            && decimal::is_inline(number)
            && notation != Notation::Latex
        {
            decimal::write_inline(number, out);
            return Ok(());
        }
        let start = out.len();
        recent::with(notation, |recent| {
            printer::print(self, notation.symbols(), recent, out, budget)
        })
        .inspect_err(|_| out.truncate(start))
    }
}

/// Prints [standard notation](Notation::Standard), padded to any width and never cut short.
///
/// A value that [`Game::to_notation`] refuses prints as the reason in angle brackets, such as
/// `<the printed size of the value is past the limit of 64 MiB>`, which reads back as no value.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Some(number), None) = (self.as_number(), f.width())
            && decimal::is_inline(number)
        {
            return number.write(f);
        }
        let text = self
            .to_notation(Notation::Standard, &Budget::unlimited())
            .unwrap_or_else(|error| format!("<{}>", error.message()));

        // `Formatter::pad` would cut the text to the precision, and so print another value.
        let padding = f.width().unwrap_or(0).saturating_sub(text.len());
        let before = match f.align() {
            None | Some(Alignment::Left) => 0,
            Some(Alignment::Center) => padding / 2,
            Some(Alignment::Right) => padding,
        };
        let fill = f.fill();
        (0..before).try_for_each(|_| f.write_char(fill))?;
        f.write_str(&text)?;
        (before..padding).try_for_each(|_| f.write_char(fill))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
