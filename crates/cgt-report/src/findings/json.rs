//! The verifier's findings as JSON.

use cgt_core::notation::Notation;
use cgt_core::verify::{PairWitness, Report, ValueClass, Valued};
use cgt_core::{Budget, Player, Result};
use serde::Serialize;

use crate::printed::Printed;

/// The values and pairs of a set of positions. All are `null` if the search was not finished.
#[derive(Default, Serialize)]
pub(crate) struct Findings {
    values: Option<String>,
    all_f1: Option<bool>,
    all_f2: Option<bool>,
    positions: Option<u64>,
    pairs: Option<u64>,
    f1_pairs: Option<u64>,
    f2_pairs: Option<u64>,
    f1_witness: Option<FailingPair>,
    f2_witness: Option<FailingPair>,
    number_witness: Option<NoNumber>,
    all_nimbers: Option<bool>,
    all_numbers_or_stars: Option<bool>,
    all_small: Option<bool>,
    all_switches: Option<bool>,
    nimber_witness: Option<Position>,
    number_or_star_witness: Option<Position>,
    small_witness: Option<Position>,
    switch_witness: Option<Position>,
}

#[derive(Serialize)]
struct Position {
    position: String,
    value: Printed,
}

#[derive(Serialize)]
struct FailingPair {
    #[serde(flatten)]
    from: Position,
    left: Move,
    right: Move,
}

#[derive(Serialize)]
struct Move {
    #[serde(flatten)]
    to: Position,
    replies: Vec<Position>,
}

/// Whoever starts wins the position plus `x`.
#[derive(Serialize)]
struct NoNumber {
    #[serde(flatten)]
    position: Position,
    x: Printed,
}

impl Findings {
    pub(crate) fn new(report: &Report, budget: &Budget) -> Result<Self> {
        let pair = |witness| FailingPair::new(witness, budget);
        let number_witness = report.number_witness().map(|witness| -> Result<_> {
            let x = Printed::new(&witness.shift().clone().into(), Notation::Standard, budget)?;
            Ok(NoNumber { position: Position::new(witness.position(), budget)?, x })
        });
        let against = |class| {
            report.witness_against(class).map(|witness| Position::new(witness, budget)).transpose()
        };
        Ok(Self {
            values: Some(report.values().to_string()),
            all_f1: Some(report.all_f1()),
            all_f2: Some(report.all_f2()),
            positions: Some(report.positions()),
            pairs: Some(report.pairs()),
            f1_pairs: Some(report.f1_pairs()),
            f2_pairs: Some(report.f2_pairs()),
            f1_witness: report.f1_witness().map(pair).transpose()?,
            f2_witness: report.f2_witness().map(pair).transpose()?,
            number_witness: number_witness.transpose()?,
            all_nimbers: Some(report.all_in(ValueClass::Nimbers)),
            all_numbers_or_stars: Some(report.all_in(ValueClass::NumbersOrStars)),
            all_small: Some(report.all_in(ValueClass::AllSmall)),
            all_switches: Some(report.all_in(ValueClass::Switches)),
            nimber_witness: against(ValueClass::Nimbers)?,
            number_or_star_witness: against(ValueClass::NumbersOrStars)?,
            small_witness: against(ValueClass::AllSmall)?,
            switch_witness: against(ValueClass::Switches)?,
        })
    }
}

impl Position {
    fn new(valued: &Valued, budget: &Budget) -> Result<Self> {
        let value = Printed::new(valued.value(), Notation::Standard, budget)?;
        Ok(Self { position: valued.text().to_owned(), value })
    }
}

impl FailingPair {
    fn new(witness: &PairWitness, budget: &Budget) -> Result<Self> {
        let (pair, position) = (witness.pair(), |valued| Position::new(valued, budget));
        let [left, right] = Player::BOTH.map(|player| -> Result<_> {
            let replies = pair.replies(player.opponent()).map(position).collect::<Result<_>>()?;
            Ok(Move { to: position(pair.option(player))?, replies })
        });
        Ok(Self { from: position(witness.position())?, left: left?, right: right? })
    }
}
