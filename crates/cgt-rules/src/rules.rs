//! The rules of one file, of any kind.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use cgt_core::expression::Warning;
use cgt_core::ruleset::Ruleset;
use cgt_core::{Budget, Error, Result};

use crate::boards::BoardGame;
use crate::numbers::NumberGame;
use crate::position::RulesPosition;
use crate::read::Lines;
use crate::rows::RowGame;
use crate::stated::Stated;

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
#[derive(Clone, Debug)]
pub enum Rules {
    /// The file has a line `cells:`.
    Rows(RowGame),
    /// The file has a line `position:`.
    Numbers(NumberGame),
    /// The file has a line `board:`.
    Board(BoardGame),
}

/// What every kind of file has.
pub(crate) struct Heading {
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) warnings: Vec<Warning>,
    pub(crate) stated: Vec<Stated>,
    pub(crate) move_names: BTreeMap<usize, String>,
}

impl fmt::Debug for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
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
        let lines = Lines::new(text, budget)?;
        match lines.first().key {
            "cells" => RowGame::read(&lines, stem, budget).map(Self::Rows),
            "position" => NumberGame::read(&lines, stem, budget).map(Self::Numbers),
            _ => BoardGame::read(&lines, stem).map(Self::Board),
        }
    }

    fn heading(&self) -> &Heading {
        match self {
            Self::Rows(game) => game.heading(),
            Self::Numbers(game) => game.heading(),
            Self::Board(game) => game.heading(),
        }
    }

    /// The name that positions go by in expressions, as in `name(LRL)`.
    pub fn name(&self) -> &str {
        &self.heading().name
    }

    /// The text that was read.
    pub fn text(&self) -> &str {
        &self.heading().text
    }

    /// What the text says that its author may not have meant. The spans are places in that text.
    ///
    /// ```
    /// let rules: cgt_rules::Rules = "cells: . T\nleft: T . -> . T".parse()?;
    /// assert!(rules.warnings()[0].help().ends_with("`a T . b -> a . T b`"));
    /// # Ok::<(), cgt_rules::Error>(())
    /// ```
    pub fn warnings(&self) -> &[Warning] {
        &self.heading().warnings
    }

    /// The lines `lemma:`, `value:` and `claim:`, in order.
    pub fn stated(&self) -> &[Stated] {
        &self.heading().stated
    }

    /// The name of the move on a line, if it has one.
    ///
    /// ```
    /// let rules: cgt_rules::Rules = "cells: L\nleft last cell: a L -> a".parse()?;
    /// assert_eq!(rules.name_of_move(2), Some("last cell"));
    /// # Ok::<(), cgt_rules::Error>(())
    /// ```
    pub fn name_of_move(&self, line: usize) -> Option<&str> {
        self.heading().move_names.get(&line).map(String::as_str)
    }

    /// The lines of the moves that have this name.
    pub fn moves_named(&self, name: &str) -> impl Iterator<Item = usize> {
        self.heading().move_names.iter().filter(move |it| it.1 == name).map(|it| *it.0)
    }

    /// Reads a position. Letter case, spaces and quotes around it don't matter.
    ///
    /// # Errors
    /// If it is none. The error's span is within `text`.
    pub fn position(&self, text: &str) -> Result<RulesPosition> {
        match self {
            Self::Rows(game) => game.position(text).map(RulesPosition::Row),
            Self::Numbers(game) => game.position(text).map(RulesPosition::Numbers),
            Self::Board(game) => game.position(text).map(RulesPosition::Board),
        }
    }

    /// The game by name, for expressions, tables and the verifier. It makes no claim.
    ///
    /// ```
    /// use cgt_rules::verify::ValueKind;
    /// use cgt_rules::{Budget, Rules};
    ///
    /// let ruleset = "cells: L R\nleft: a L -> a\nright: a R -> a".parse::<Rules>()?.ruleset();
    /// let verification = ruleset.domains()[0].verify(4, &Budget::unlimited())?;
    /// assert_eq!(verification.report().positions(), 31);
    /// assert_eq!(verification.report().values(), ValueKind::Integers);
    /// # Ok::<(), cgt_rules::Error>(())
    /// ```
    pub fn ruleset(&self) -> Ruleset {
        match self {
            Self::Rows(game) => game.ruleset(),
            Self::Numbers(game) => game.ruleset(),
            Self::Board(game) => game.ruleset(),
        }
    }
}

/// Reads rules that are called `game` unless they have a name.
impl FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text, "game", &Budget::unlimited())
    }
}
