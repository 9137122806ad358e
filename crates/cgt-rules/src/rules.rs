//! The rules of one file.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use cgt_core::expression::Warning;
use cgt_core::{Budget, ByPlayer, Error, Result};

use crate::matcher::Pattern;
use crate::read;
use crate::syntax::{File, Move};

/// A game that has been read from a rules file. It is cheap to clone.
///
/// Its positions are equal only to those of its own clones, so any number of games can share a
/// [`Solver`](cgt_core::Solver).
///
/// ```
/// use cgt_rules::Rules;
///
/// let error = "cells: L R\nleft: a X b -> a".parse::<Rules>().unwrap_err();
/// assert_eq!((error.message(), error.span()), ("unknown cell `X`", Some(19..20)));
/// ```
#[derive(Clone)]
pub struct Rules(pub(crate) Arc<Compiled>);

pub(crate) struct Compiled {
    name: String,
    file: File,
    warnings: Vec<Warning>,
    /// Each player's moves, with their lines.
    pub(crate) patterns: ByPlayer<Vec<(usize, Pattern)>>,
    pub(crate) can_lengthen: bool,
    pub(crate) most_runs: usize,
}

impl Rules {
    /// Reads the text of a file. `stem` is the file's name without its extension, which names the
    /// game if no line does.
    ///
    /// ```
    /// use cgt_rules::{Budget, Rules};
    ///
    /// let rules = Rules::read("cells: X\nboth: a X -> a", "Take-One", &Budget::unlimited())?;
    /// assert_eq!(rules.name(), "take_one");
    /// # Ok::<(), cgt_rules::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text has a fault or is past a [limit](crate::limits), or the budget runs out. The
    /// error's span is the place in `text`.
    pub fn read(text: &str, stem: &str, budget: &Budget) -> Result<Self> {
        let (file, warnings) = read::file(text, budget)?;
        let name = file.name.clone().unwrap_or_else(|| read::usable_name(stem));
        let patterns: ByPlayer<Vec<_>> = ByPlayer::from_fn(|player| {
            let moves = file.moves_of(player);
            moves.map(|(_, written)| (written.line, Pattern::new(written))).collect()
        });
        let can_lengthen = file.moves.iter().any(Move::can_lengthen);
        let runs = patterns.left.iter().chain(&patterns.right).map(|(_, it)| it.run_count());
        let most_runs = runs.max().unwrap_or(0);
        Ok(Self(Arc::new(Compiled { name, file, warnings, patterns, can_lengthen, most_runs })))
    }

    /// The name that positions go by in expressions, as in `name(LRL)`.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The characters that are cells, in the order listed.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = char> {
        self.0.file.symbols[1..].iter().copied().map(char::from)
    }

    /// What the text says that its author may not have meant. The spans are places in that text.
    ///
    /// ```
    /// let rules: cgt_rules::Rules = "cells: . T\nleft: T . -> . T".parse()?;
    /// assert!(rules.warnings()[0].help().ends_with("`a T . b -> a . T b`"));
    /// # Ok::<(), cgt_rules::Error>(())
    /// ```
    pub fn warnings(&self) -> &[Warning] {
        &self.0.warnings
    }

    /// What the file says, as data.
    pub fn syntax(&self) -> &File {
        &self.0.file
    }
}

/// Reads rules that are called `game` unless they have a name.
impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text, "game", &Budget::unlimited())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules").field("name", &self.name()).finish_non_exhaustive()
    }
}
