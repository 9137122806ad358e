//! Games on a row of cells.

mod matcher;
mod position;
mod read;
mod ruleset;
mod syntax;

use std::fmt;
use std::sync::Arc;

use cgt_core::{Budget, ByPlayer, Result};

use self::matcher::Pattern;
pub use self::position::RowPosition;
pub use self::syntax::{Cells, File, Item, Map, Move, Piece, named_lines, reach_without_runs};
use crate::read::Lines;
use crate::rules::Heading;

/// The rules of a file with a line `cells:`.
#[derive(Clone)]
pub struct RowGame(Arc<Compiled>);

struct Compiled {
    heading: Heading,
    file: File,
    /// Each player's moves, with their lines.
    patterns: ByPlayer<Vec<(usize, Pattern)>>,
    can_lengthen: bool,
    most_runs: usize,
}

impl RowGame {
    pub(crate) fn read(lines: &Lines<'_>, stem: &str, budget: &Budget) -> Result<Self> {
        let (file, warnings) = read::file(lines, budget)?;
        let heading = lines.heading(stem, warnings, lines.claims_on_values()?)?;
        let patterns: ByPlayer<Vec<_>> = ByPlayer::from_fn(|player| {
            let moves = file.moves_of(player);
            moves.map(|(_, written)| (written.line, Pattern::new(written))).collect()
        });
        let can_lengthen = file.moves.iter().any(Move::can_lengthen);
        let runs = patterns.left.iter().chain(&patterns.right).map(|(_, it)| it.run_count());
        let most_runs = runs.max().unwrap_or(0);
        Ok(Self(Arc::new(Compiled { heading, file, patterns, can_lengthen, most_runs })))
    }

    pub(crate) fn heading(&self) -> &Heading {
        &self.0.heading
    }

    /// The characters that are cells, in the order listed.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = char> {
        self.0.file.symbols[1..].iter().copied().map(char::from)
    }

    /// What the file says, as data.
    pub fn syntax(&self) -> &File {
        &self.0.file
    }
}

impl fmt::Debug for RowGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.heading().fmt(f)
    }
}
