//! A way to write a game so that automata can follow its moves.

use cgt_rules::rows::{End, Form, Lemma, Piece, RowGame};

use super::obstacle::{cause, obstacle};

/// A game on rows as the automata read it. Its rows have the values of those that they stand for.
#[derive(Clone, Debug)]
pub struct View {
    original: RowGame,
    game: RowGame,
    from: End,
    gap: Option<u8>,
}

impl View {
    /// Those in which no move has an obstacle: as written, and then in place, each from both ends.
    pub(crate) fn all(original: &RowGame) -> Vec<Self> {
        let in_place = original.in_place().map(|game| (game, original.syntax().gap()));
        let mut views = Vec::new();
        for (game, gap) in [(original.clone(), None)].into_iter().chain(in_place) {
            let mirrored = (game.mirrored(), End::Last);
            for (game, from) in [(game, End::First), mirrored] {
                let is_followed = obstacle(game.syntax()).is_none();
                views.extend(is_followed.then(|| Self {
                    original: original.clone(),
                    game,
                    from,
                    gap,
                }));
            }
        }
        views
    }

    /// The game as its file has it.
    pub fn original(&self) -> &RowGame {
        &self.original
    }

    /// The game that the automata follow.
    pub fn game(&self) -> &RowGame {
        &self.game
    }

    /// The end from which the automata read a row of the file.
    pub fn from(&self) -> End {
        self.from
    }

    /// The cell that stands for `+`, if the game is written in place.
    pub fn gap(&self) -> Option<u8> {
        self.gap
    }

    pub(crate) fn kinds(&self) -> u8 {
        self.game.syntax().cells().iter().last().unwrap_or(0)
    }

    /// Cells in the order of the file.
    pub(crate) fn oriented(&self, cells: &[u8]) -> Vec<u8> {
        let mut cells = cells.to_vec();
        if self.from == End::Last {
            cells.reverse();
        }
        cells
    }

    /// A row as the file would have it.
    pub(crate) fn spell(&self, cells: &[u8]) -> String {
        self.game.syntax().spell(self.oriented(cells))
    }

    /// A lemma of the file as the automata read it, if they can follow all of it.
    pub(crate) fn forms(&self, lemma: &Lemma) -> Option<Vec<Form>> {
        let forms =
            if self.from == End::First { lemma.forms.clone() } else { lemma.mirrored().forms };
        // A lemma about sums has a cell that only a game in place has.
        let is_cell = |cell: u8| cell <= self.kinds();
        let is_followed = |form: &Form| match form {
            Form::Patterns { sides, .. } => {
                let written = sides.after.iter().flat_map(|piece| match *piece {
                    Piece::Cell(cell) => vec![cell],
                    Piece::Copy { .. } => Vec::new(),
                    Piece::Any(item) => item.cells.iter().collect(),
                });
                let mut cells =
                    sides.before.iter().flat_map(|item| item.cells.iter()).chain(written);
                cause(sides).is_none() && cells.all(is_cell)
            }
            Form::Edits(edits) => {
                let mut steps = edits.states.iter().flat_map(|state| &state.steps);
                edits.from == End::First && steps.all(|edit| is_cell(edit.high.max(edit.low)))
            }
            Form::NoMoves => true,
        };
        forms.iter().all(is_followed).then_some(forms)
    }
}
