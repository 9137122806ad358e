//! Who wins, and every move of each player.

use std::io::{self, Write};

use cgt_core::notation::Notation;
use cgt_core::{Player, Position, Result, Solver, text};
use serde::Serialize;

use crate::output::{Format, who_wins, write_json};
use crate::page::{Page, code};
use crate::printed::Printed;

/// A position's value, and each player's moves, best first. It serialises as its JSON.
///
/// ```
/// use cgt_core::notation::Notation;
/// use cgt_core::{Game, Solver};
/// use cgt_report::Format;
/// use cgt_report::moves::Analysis;
///
/// let mut out = Vec::new();
/// let analysis = Analysis::of(&Game::STAR, &mut Solver::default(), Notation::Standard)?;
/// analysis.write(Format::Text, &mut out)?;
/// assert!(out.starts_with(b"* = *\nOutcome N: whoever starts wins."));
/// # Ok::<(), cgt_report::Error>(())
/// ```
#[derive(Debug, Serialize)]
pub struct Analysis {
    position: String,
    value: Printed,
    outcome: &'static str,
    #[serde(skip)]
    who_wins: &'static str,
    left: Vec<Move>,
    right: Vec<Move>,
}

#[derive(Debug, Serialize)]
struct Move {
    position: String,
    value: Printed,
    winning: bool,
    dominated: bool,
    /// What a page in HTML shows beside it.
    #[serde(skip)]
    drawing: String,
}

impl Analysis {
    /// Finds the values of a position and its options, in this notation.
    ///
    /// # Errors
    /// As for [`Solver::value`].
    pub fn of(root: &impl Position, solver: &mut Solver, notation: Notation) -> Result<Self> {
        Self::drawn(root, solver, notation, &mut |_| String::new())
    }

    /// `draw` is shown each player's options, best first.
    pub(crate) fn drawn<P: Position>(
        root: &P,
        solver: &mut Solver,
        notation: Notation,
        draw: &mut dyn FnMut(&P) -> String,
    ) -> Result<Self> {
        let budget = solver.budget().clone();
        let value = solver.value(root)?;
        let outcome = value.try_outcome(&budget)?;
        let mut moves = |player| -> Result<Vec<Move>> {
            let described = solver.moves(root, player)?.into_iter().map(|ranked| {
                budget.check()?;
                Ok(Move {
                    position: ranked.position().to_string(),
                    value: Printed::new(ranked.value(), notation, &budget)?,
                    winning: ranked.is_winning(),
                    dominated: ranked.is_dominated(),
                    drawing: draw(ranked.position()),
                })
            });
            described.collect()
        };
        Ok(Self {
            value: Printed::new(&value, notation, &budget)?,
            position: root.to_string(),
            outcome: outcome.as_str(),
            who_wins: who_wins(outcome),
            left: moves(Player::Left)?,
            right: moves(Player::Right)?,
        })
    }

    /// Writes a table for each player, or one object.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        if format == Format::Json {
            return write_json(out, self);
        }
        self.set(&mut Page::text(out))
    }

    pub(crate) fn set(&self, page: &mut Page<'_>) -> io::Result<()> {
        let Self { position, value, outcome, who_wins, left, right } = self;
        page.line(0, &format!("{} = {}", code(text::position(position)), value.marked()))?;
        page.line(0, &format!("Outcome {outcome}: {who_wins}."))?;
        for (player, moves) in Player::BOTH.into_iter().zip([left, right]) {
            page.gap()?;
            if moves.is_empty() {
                page.line(0, &format!("{player} has no move."))?;
            } else {
                let heading = [format!("{player} moves to"), "value".into(), String::new()];
                let rows = std::iter::once(heading).chain(moves.iter().map(Move::row));
                page.grid(0, &rows.collect::<Vec<_>>(), true)?;
            }
        }
        Ok(())
    }
}

impl Move {
    fn row(&self) -> [String; 3] {
        let marks = [self.winning.then_some("winning"), self.dominated.then_some("dominated")];
        let marks: Vec<_> = marks.into_iter().flatten().collect();
        let position = code(text::position(&self.position));
        [format!("{}  {position}", self.drawing), self.value.marked(), marks.join(", ")]
    }
}
