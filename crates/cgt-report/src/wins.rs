//! Who wins, and a first move that does it.

use std::io::{self, Write};

use cgt_core::{ByPlayer, Convention, Outcome, Player, Position, Result, Solver, text};
use serde::Serialize;

use crate::output::{Format, who_wins, write_json};
use crate::page::{Page, code};

/// A position's outcome, and a winning move for each starter who has one.
///
/// ```
/// use cgt_core::{Convention, Game, Solver};
/// use cgt_report::Format;
/// use cgt_report::wins::Wins;
///
/// let mut out = Vec::new();
/// Wins::of(&Game::nimber(2), Convention::Misere, &mut Solver::default())?.write(Format::Text, &mut out)?;
/// assert!(out.ends_with(b"Right, starting, wins by moving to *\n"));
/// # Ok::<(), cgt_report::Error>(())
/// ```
#[derive(Debug)]
pub struct Wins {
    position: String,
    convention: Convention,
    outcome: Outcome,
    moves: ByPlayer<Option<String>>,
}

#[derive(Serialize)]
struct Json<'a> {
    position: &'a str,
    misere: bool,
    outcome: &'static str,
    left_move: Option<&'a str>,
    right_move: Option<&'a str>,
}

impl Wins {
    /// Searches the position.
    ///
    /// # Errors
    /// As for [`Solver::outcome`].
    pub fn of(root: &impl Position, convention: Convention, solver: &mut Solver) -> Result<Self> {
        let outcome = solver.outcome(root, convention)?;
        let moves = ByPlayer::try_from_fn(|player| {
            let wins = outcome.winner(player) == player;
            let found = wins.then(|| solver.winning_move(root, player, convention)).transpose()?;
            Result::Ok(found.flatten().map(|option| option.to_string()))
        })?;
        Ok(Self { position: root.to_string(), convention, outcome, moves })
    }

    /// Writes a line for each starter, or one object.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let (Self { position, outcome, moves, .. }, misere) =
            (self, self.convention == Convention::Misere);
        if format == Format::Json {
            let (left_move, right_move) = (moves.left.as_deref(), moves.right.as_deref());
            return write_json(
                out,
                &Json { position, misere, outcome: outcome.as_str(), left_move, right_move },
            );
        }
        writeln!(
            out,
            "{}{}",
            text::position(position),
            if misere { ", in misère play" } else { "" }
        )?;
        self.set(&mut Page::text(out))
    }

    pub(crate) fn set(&self, page: &mut Page<'_>) -> io::Result<()> {
        let outcome = self.outcome;
        page.line(0, &format!("Outcome {outcome}: {}.", who_wins(outcome)))?;
        Player::BOTH.into_iter().try_for_each(|player| {
            let fate = match &self.moves[player] {
                Some(option) => format!("wins by moving to {}", code(text::position(option))),
                None if outcome.winner(player) == player => "wins by having no move".into(),
                None => "loses".into(),
            };
            page.line(0, &format!("{player}, starting, {fate}"))
        })
    }
}
