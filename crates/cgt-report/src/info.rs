//! What the standard theory says of one game.

use std::io::{self, Write};

use cgt_core::notation::Notation;
use cgt_core::{Budget, Dyadic, Game, Player, text};
use serde::Serialize;

use crate::output::{Format, who_wins, write_columns, write_json};
use crate::printed::Printed;

/// A large integer has a sign for each unit, so longer expansions are left out.
const MOST_SIGNS: usize = 1000;

/// A game's value, stops, temperature, birthday, atomic weight and more. It serialises as its JSON.
///
/// The [crate's page](crate) has an example.
#[derive(Debug, Serialize)]
pub struct Facts {
    value: Printed,
    outcome: &'static str,
    #[serde(skip)]
    who_wins: &'static str,
    number: bool,
    integer: bool,
    nimber: bool,
    infinitesimal: bool,
    all_small: bool,
    birthday: Printed,
    left_stop: Printed,
    right_stop: Printed,
    mean: Printed,
    temperature: Printed,
    left_wall: Vec<Corner>,
    right_wall: Vec<Corner>,
    reduced: Printed,
    atomic_weight: Option<Printed>,
    sign_expansion: Option<String>,
}

#[derive(Debug, Serialize)]
struct Corner {
    temperature: Printed,
    value: Printed,
}

impl Facts {
    /// Finds the facts, with values in this notation.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn of(game: &Game, notation: Notation, budget: &Budget) -> cgt_core::Result<Self> {
        let print = |game: Game| Printed::new(&game, notation, budget);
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
        let outcome = game.try_outcome(budget)?;
        let all_small = game.is_all_small(budget)?;
        let signs = game.as_number().map(|number| -> String {
            number.signs().take(MOST_SIGNS + 1).map(|sign| sign.pick('+', '-')).collect()
        });
        Ok(Self {
            value: print(game.clone())?,
            outcome: outcome.as_str(),
            who_wins: who_wins(outcome),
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

    /// Writes a fact a line, or one object.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        match format {
            Format::Text => write_columns(out, "", &self.rows()),
            Format::Json => write_json(out, self),
        }
    }

    fn rows(&self) -> [[String; 2]; 17] {
        let yes = |fact: bool| if fact { "yes" } else { "no" }.to_owned();
        let wall = |corners: &[Corner]| {
            let corners =
                corners.iter().map(|at| format!("{} at t = {}", at.value, at.temperature));
            corners.collect::<Vec<_>>().join(", ")
        };
        let signs = match &self.sign_expansion {
            Some(signs) => text::position(signs).into_owned(),
            None if self.number => format!("(more than {MOST_SIGNS} signs)"),
            None => "(not a number)".to_owned(),
        };
        [
            ("value", self.value.to_string()),
            ("outcome", format!("{}: {}", self.outcome, self.who_wins)),
            ("number", yes(self.number)),
            ("integer", yes(self.integer)),
            ("nimber", yes(self.nimber)),
            ("infinitesimal", yes(self.infinitesimal)),
            ("all-small", yes(self.all_small)),
            ("birthday", self.birthday.to_string()),
            ("left stop", self.left_stop.to_string()),
            ("right stop", self.right_stop.to_string()),
            ("mean", self.mean.to_string()),
            ("temperature", self.temperature.to_string()),
            ("left wall", wall(&self.left_wall)),
            ("right wall", wall(&self.right_wall)),
            ("reduced form", self.reduced.to_string()),
            (
                "atomic weight",
                self.atomic_weight.as_ref().map_or("(not all-small)", Printed::as_str).into(),
            ),
            ("sign expansion", signs),
        ]
        .map(|(name, fact)| [name.to_owned(), fact])
    }
}
