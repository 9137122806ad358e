//! `cgt moves`: who wins, and every move of each player.

use std::io::Write;

use cgt_core::{Outcome, Player, Position, Solver};
use clap::Args;
use serde::Serialize;

use crate::args::{Format, Valuation};
use crate::console::Console;
use crate::failure::Result;
use crate::subject::{Subject, SubjectArgs};
use crate::text;

/// Say who wins, and list each player's moves, best first
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Moves {
    #[command(flatten)]
    subject: SubjectArgs,
    #[command(flatten)]
    valuation: Valuation,
    /// JSON is one object
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

const AFTER_HELP: &str = "\
Examples:
  cgt moves 'push(RRL) - hackenbush(LLR)'
  cgt moves '*3 + *5' --format json
  cgt moves start --graph game.json

A move is winning if its player then wins, and dominated if another is strictly better.";

#[derive(Serialize)]
struct Analysis {
    position: String,
    value: String,
    outcome: &'static str,
    left: Vec<Move>,
    right: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    position: String,
    value: String,
    winning: bool,
    dominated: bool,
}

/// Who wins, as a clause.
pub(super) fn who_wins(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Left => "Left wins, whoever starts",
        Outcome::Right => "Right wins, whoever starts",
        Outcome::Next => "whoever starts wins",
        Outcome::Previous => "whoever starts loses",
    }
}

impl Moves {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let mut solver = self.valuation.solver(&console.budget());
        let (outcome, analysis) = match self.subject.read(&mut solver)? {
            Subject::Form(form) => self.analyse(&form, &mut solver)?,
            Subject::Node(node) => self.analyse(&node, &mut solver)?,
        };
        if self.format == Format::Json {
            return Ok(console.write_json(&analysis)?);
        }
        let Analysis { position, value, left, right, .. } = analysis;
        writeln!(console, "{} = {value}", text::position(&position))?;
        writeln!(console, "Outcome {outcome}: {}.", who_wins(outcome))?;
        for (player, moves) in Player::BOTH.into_iter().zip([left, right]) {
            if moves.is_empty() {
                writeln!(console, "\n{player} has no move.")?;
            } else {
                let heading = [format!("{player} moves to"), "value".into(), String::new()];
                let rows = std::iter::once(heading).chain(moves.into_iter().map(Move::into_row));
                writeln!(console)?;
                text::write_columns(console, "", &rows.collect::<Vec<_>>())?;
            }
        }
        Ok(())
    }

    fn analyse(&self, root: &impl Position, solver: &mut Solver) -> Result<(Outcome, Analysis)> {
        let (budget, notation) = (solver.budget().clone(), self.valuation.notation());
        let value = solver.value(root)?;
        let outcome = value.try_outcome(&budget)?;
        let mut moves = |player| -> Result<Vec<Move>> {
            let described = solver.moves(root, player)?.into_iter().map(|ranked| {
                budget.check()?;
                Ok(Move {
                    position: ranked.position().to_string(),
                    value: ranked.value().to_notation(notation, &budget)?,
                    winning: ranked.is_winning(),
                    dominated: ranked.is_dominated(),
                })
            });
            described.collect()
        };
        let analysis = Analysis {
            value: value.to_notation(notation, &budget)?,
            position: root.to_string(),
            outcome: outcome.as_str(),
            left: moves(Player::Left)?,
            right: moves(Player::Right)?,
        };
        Ok((outcome, analysis))
    }
}

impl Move {
    fn into_row(self) -> [String; 3] {
        let marks = [self.winning.then_some("winning"), self.dominated.then_some("dominated")];
        let marks: Vec<_> = marks.into_iter().flatten().collect();
        [format!("  {}", text::position(&self.position)), self.value, marks.join(", ")]
    }
}
