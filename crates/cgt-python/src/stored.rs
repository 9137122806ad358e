//! A value as a flat list of its distinct subpositions, which is what a pickle holds.
//!
//! Subpositions that differ by a number share a row, as they share their memory. Otherwise a sum
//! of n switches would take 2^n rows. This is version 1 of the format.

use ahash::AHashMap;
use cgt_core::{BigInt, Budget, Dyadic, Error, Game, Player, Result};
use pyo3::prelude::*;

use crate::value::Value;
use crate::work::run;

/// The game in an earlier row, plus a numerator over 2 to an exponent.
type Shifted = (usize, BigInt, u32);

/// A game whose stops lie evenly about 0.
#[derive(FromPyObject, IntoPyObject)]
pub(crate) enum Row {
    /// Ups, plus a nimber.
    UpStar(i32, u32),
    /// Left's options, and Right's.
    Options(Vec<Shifted>, Vec<Shifted>),
}

#[pyfunction]
pub(crate) fn to_rows(py: Python<'_>, value: &Value) -> PyResult<(Vec<Row>, Shifted)> {
    value.ask(py, |root, budget| {
        let (rows, places, waiting) = Default::default();
        let mut writer = Writer { rows, places, waiting, budget };
        loop {
            if let Some(root) = writer.find(root)? {
                return Ok((writer.rows, root));
            }
            writer.write_waiting()?;
        }
    })
}

struct Writer<'a> {
    rows: Vec<Row>,
    places: AHashMap<Game, usize>,
    waiting: Vec<Game>,
    budget: &'a Budget,
}

impl Writer<'_> {
    /// The game by its row. If that is not yet written, it is left waiting.
    fn find(&mut self, game: &Game) -> Result<Option<Shifted>> {
        self.budget.check()?;
        let centre = (game.stop(Player::Left) + game.stop(Player::Right)).halved(1);
        let centred = game.try_sub(&centre.clone().into(), self.budget)?;
        let Some(&place) = self.places.get(&centred) else {
            self.waiting.push(centred);
            return Ok(None);
        };
        let too_fine = |_| Error::limit("the exponent of a stored number", u32::MAX);
        Ok(Some((place, centre.numerator(), centre.exponent().try_into().map_err(too_fine)?)))
    }

    fn write_waiting(&mut self) -> Result<()> {
        while let Some(game) = self.waiting.last().cloned() {
            if self.places.contains_key(&game) {
                self.waiting.pop();
            } else if let Some(row) = self.row(&game)? {
                self.budget.make_room(&mut self.places)?;
                self.places.insert(game, self.rows.len());
                self.rows.push(row);
            }
        }
        Ok(())
    }

    fn row(&mut self, game: &Game) -> Result<Option<Row>> {
        if let Some((_, ups, nimber)) = game.as_number_up_star() {
            return Ok(Some(Row::UpStar(ups, nimber)));
        }
        let mut options = |player| -> Result<Option<Vec<_>>> {
            let found = game.options(player).map(|option| self.find(&option));
            Ok(found.collect::<Result<Vec<_>>>()?.into_iter().collect())
        };
        let (left, right) = (options(Player::Left)?, options(Player::Right)?);
        Ok(left.zip(right).map(|(left, right)| Row::Options(left, right)))
    }
}

/// Each row is put into canonical form anew, so no stored bytes can make a malformed value.
#[pyfunction]
pub(crate) fn from_rows(py: Python<'_>, rows: Vec<Row>, root: Shifted) -> PyResult<Value> {
    run(py, move |solver| {
        let (mut games, budget) = (Vec::new(), solver.budget());
        for row in &rows {
            budget.check()?;
            let read = |options: &[Shifted]| -> Result<Vec<_>> {
                options.iter().map(|option| shifted(option, &games, budget)).collect()
            };
            games.push(match row {
                Row::Options(left, right) => {
                    Game::try_from_options(read(left)?, read(right)?, budget)
                }
                &Row::UpStar(ups, nim) => {
                    Game::ups(ups.into())?.try_add(&Game::nimber(nim), budget)
                }
            }?);
        }
        shifted(&root, &games, budget).map(Value)
    })
}

fn shifted((row, numerator, exponent): &Shifted, games: &[Game], budget: &Budget) -> Result<Game> {
    let game = games.get(*row).ok_or_else(|| Error::input("the stored game is damaged"))?;
    game.try_add(&Dyadic::new(numerator.clone(), (*exponent).into()).into(), budget)
}
