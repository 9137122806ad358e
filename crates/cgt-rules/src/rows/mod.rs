//! Games on a row of cells.

mod draw;
mod lemma;
mod matcher;
mod position;
mod read;
mod rewrite;
mod ruleset;
mod syntax;

use std::fmt;
use std::sync::Arc;

use cgt_core::{Budget, ByPlayer, Result};

pub use self::lemma::{Edit, EditState, Edits, Form, Lemma};
use self::matcher::Pattern;
pub use self::position::RowPosition;
use self::read::Names;
pub use self::syntax::{
    Cells, End, File, Item, Map, Move, Piece, Sides, named_lines, reach_without_runs,
};
use crate::read::{Lines, Text};
use crate::rules::Heading;

/// The rules of a file with a line `cells:`.
#[derive(Clone)]
pub struct RowGame(Arc<Compiled>);

struct Compiled {
    heading: Arc<Heading>,
    names: Names,
    file: File,
    /// Each player's moves, with their lines.
    patterns: ByPlayer<Vec<(usize, Pattern)>>,
    can_lengthen: bool,
    /// An empty part is no part, so there are no sums if the empty row has a move.
    has_sums: bool,
    most_runs: usize,
}

impl RowGame {
    pub(crate) fn read(lines: &Lines<'_>, stem: &str, budget: &Budget) -> Result<Self> {
        let (file, names, warnings) = read::file(lines, budget)?;
        let heading = lines.heading(stem, warnings, read::stated(lines, &file, &names)?)?;
        Ok(Self::new(file, Arc::new(heading), names))
    }

    fn new(file: File, heading: Arc<Heading>, names: Names) -> Self {
        let patterns: ByPlayer<Vec<_>> = ByPlayer::from_fn(|player| {
            let moves = file.moves_of(player);
            moves.map(|(_, written)| (written.line, Pattern::new(&written.sides))).collect()
        });
        let can_lengthen = file.moves.iter().any(|written| written.sides.can_lengthen());
        let has_sums = !file.moves.iter().any(|written| written.sides.matches_the_empty_row());
        let runs = patterns.left.iter().chain(&patterns.right).map(|(_, it)| it.run_count());
        let most_runs = runs.max().unwrap_or(0);
        Self(Arc::new(Compiled {
            heading,
            names,
            file,
            patterns,
            can_lengthen,
            has_sums,
            most_runs,
        }))
    }

    fn rewritten(&self, file: File) -> Self {
        Self::new(file, self.0.heading.clone(), self.0.names.clone())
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

    /// Reads what would follow `lemma:` in this game's file.
    ///
    /// # Errors
    /// If it is no lemma. The error's span is within `text`.
    pub fn lemma(&self, text: &str) -> Result<Lemma> {
        read::lemma(Text::whole(text), self.syntax(), &self.0.names)
    }

    /// Whether a letter is a variable with no `let`, and so any run.
    pub fn is_any_run(&self, letter: char) -> bool {
        self.0.names.is_any_run(letter)
    }

    /// The same game, with each row reversed.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        self.rewritten(self.syntax().mirrored())
    }

    /// The same game with `+` as [a cell](File::gap), so that no move splits a row or drops a run.
    /// It cannot be written so if a move reorders runs, or drops one from within a part.
    pub fn in_place(&self) -> Option<Self> {
        Some(self.rewritten(self.syntax().in_place()?))
    }
}

impl fmt::Debug for RowGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.heading().fmt(f)
    }
}
