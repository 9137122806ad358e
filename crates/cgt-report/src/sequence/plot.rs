//! A sequence as a picture.

use cgt_core::expression::Answer;
use cgt_core::picture::Picture;
use cgt_core::{Dyadic, Error, Game, Result, Solver};
use cgt_rulesets::Catalogue;

use super::Sweep;

/// The number that a plot shows of each value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quantity {
    /// The `n` of the nimber `*n`.
    Nim,
    /// The mean, which for a number is itself.
    Mean,
    /// The temperature.
    Temperature,
}

fn nim_value(value: &Game) -> Option<Dyadic> {
    value.as_number_up_star().filter(|_| value.is_nimber()).map(|(_, _, nim)| nim.into())
}

impl Sweep {
    /// A dot for each point. By default it shows the nim value if all the values are nimbers, and else
    /// the mean.
    ///
    /// # Errors
    /// If there are several variables or too many points, or a point has no such number.
    pub fn plot(
        &self,
        quantity: Option<Quantity>,
        catalogue: &Catalogue,
        solver: &mut Solver,
    ) -> Result<Picture> {
        let [variable] = self.variables() else {
            return Err(Error::input("a plot is of a sequence with one variable"));
        };
        if self.points().nth(Picture::MAX_PARTS).is_some() {
            return Err(Error::limit("the number of terms in a plot", Picture::MAX_PARTS));
        }
        let value = |point: Vec<u64>| match self.evaluate(&point, catalogue.as_slice(), solver)? {
            Answer::Value(value) => Ok((point[0], value)),
            _ => Err(Error::input("the expression is a question, and a plot needs a game")),
        };
        let values = self.points().map(value).collect::<Result<Vec<_>>>()?;
        let are_nimbers = values.iter().all(|it| it.1.is_nimber());
        let quantity = quantity.unwrap_or(if are_nimbers { Quantity::Nim } else { Quantity::Mean });
        let dot = |(index, value): &(u64, Game)| {
            let no_nimber = || {
                Error::input(format_args!(
                    "the value is no nimber, at {}",
                    self.describe(&[*index])
                ))
            };
            Ok((
                *index,
                match quantity {
                    Quantity::Nim => nim_value(value).ok_or_else(no_nimber)?,
                    Quantity::Mean => value.mean(solver.budget())?,
                    Quantity::Temperature => value.temperature(solver.budget())?,
                },
            ))
        };
        let name = match quantity {
            Quantity::Nim => "nim value",
            Quantity::Mean => "mean",
            Quantity::Temperature => "temperature",
        };
        Picture::plot(
            values.iter().map(dot).collect::<Result<Vec<_>>>()?,
            [&variable.letter().to_string(), name],
        )
    }
}
