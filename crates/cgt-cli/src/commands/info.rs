//! `cgt info`: what the standard theory says of one game.

use cgt_core::notation::Notation;
use cgt_core::{Budget, Dyadic, Game, Player};
use clap::Args;
use serde::Serialize;

use super::moves::who_wins;
use crate::args::{Format, Valuation};
use crate::console::Console;
use crate::failure::Result;
use crate::subject::{Subject, SubjectArgs};
use crate::text;

/// A large integer has a sign for each unit, so longer expansions are left out.
const MOST_SIGNS: usize = 1000;

/// Describe a game: its stops, temperature, birthday, atomic weight and more
#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub(crate) struct Info {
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
  cgt info '{4|2||-1}'
  cgt info 'euclid(11,4)' --format json";

#[derive(Serialize)]
struct Facts {
    value: String,
    outcome: &'static str,
    number: bool,
    integer: bool,
    nimber: bool,
    infinitesimal: bool,
    all_small: bool,
    birthday: String,
    left_stop: String,
    right_stop: String,
    mean: String,
    temperature: String,
    left_wall: Vec<Corner>,
    right_wall: Vec<Corner>,
    reduced: String,
    atomic_weight: Option<String>,
    sign_expansion: Option<String>,
}

#[derive(Serialize)]
struct Corner {
    temperature: String,
    value: String,
}

impl Info {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let budget = console.budget();
        let mut solver = self.valuation.solver(&budget);
        let game = match self.subject.read(&mut solver)? {
            Subject::Form(form) => solver.value(&form)?,
            Subject::Node(node) => solver.value(&node)?,
        };
        let facts = Facts::of(&game, self.valuation.notation(), &budget)?;
        if self.format == Format::Json {
            return Ok(console.write_json(&facts)?);
        }
        let rows = facts.into_rows(who_wins(game.try_outcome(&budget)?));
        Ok(text::write_columns(console, "", &rows)?)
    }
}

impl Facts {
    fn of(game: &Game, notation: Notation, budget: &Budget) -> cgt_core::Result<Self> {
        let print = |game: Game| game.to_notation(notation, budget);
        let number = |number: Dyadic| print(number.into());
        let thermograph = game.thermograph(budget)?;
        let wall = |player| -> cgt_core::Result<Vec<Corner>> {
            let corners = thermograph.corners(player).map(|corner| {
                Ok(Corner {
                    temperature: number(corner.temperature)?,
                    value: number(corner.value)?,
                })
            });
            corners.collect()
        };
        let all_small = game.is_all_small(budget)?;
        let signs = game.as_number().map(|number| -> String {
            number.signs().take(MOST_SIGNS + 1).map(|sign| sign.pick('+', '-')).collect()
        });
        Ok(Self {
            value: print(game.clone())?,
            outcome: game.try_outcome(budget)?.as_str(),
            number: game.is_number(),
            integer: game.is_integer(),
            nimber: game.is_nimber(),
            infinitesimal: game.is_infinitesimal(),
            all_small,
            birthday: number(Dyadic::new(game.birthday(budget)?, 0))?,
            left_stop: number(game.stop(Player::Left))?,
            right_stop: number(game.stop(Player::Right))?,
            mean: number(thermograph.mean())?,
            temperature: number(thermograph.temperature())?,
            left_wall: wall(Player::Left)?,
            right_wall: wall(Player::Right)?,
            reduced: print(game.reduced(budget)?)?,
            atomic_weight: all_small.then(|| print(game.atomic_weight(budget)?)).transpose()?,
            sign_expansion: signs.filter(|signs| signs.len() <= MOST_SIGNS),
        })
    }

    fn into_rows(self, who_wins: &str) -> [[String; 2]; 17] {
        let yes = |fact: bool| if fact { "yes" } else { "no" }.to_owned();
        let wall = |corners: Vec<Corner>| {
            let corners =
                corners.iter().map(|at| format!("{} at t = {}", at.value, at.temperature));
            corners.collect::<Vec<_>>().join(", ")
        };
        let signs = match self.sign_expansion {
            Some(signs) => text::position(&signs).into_owned(),
            None if self.number => format!("(more than {MOST_SIGNS} signs)"),
            None => "(not a number)".to_owned(),
        };
        [
            ("value", self.value),
            ("outcome", format!("{}: {who_wins}", self.outcome)),
            ("number", yes(self.number)),
            ("integer", yes(self.integer)),
            ("nimber", yes(self.nimber)),
            ("infinitesimal", yes(self.infinitesimal)),
            ("all-small", yes(self.all_small)),
            ("birthday", self.birthday),
            ("left stop", self.left_stop),
            ("right stop", self.right_stop),
            ("mean", self.mean),
            ("temperature", self.temperature),
            ("left wall", wall(self.left_wall)),
            ("right wall", wall(self.right_wall)),
            ("reduced form", self.reduced),
            ("atomic weight", self.atomic_weight.unwrap_or_else(|| "(not all-small)".into())),
            ("sign expansion", signs),
        ]
        .map(|(name, fact)| [name.to_owned(), fact])
    }
}
