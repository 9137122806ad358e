//! Birthdays.

use num_bigint::BigUint;

use super::memo::Memo;
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::number::Dyadic;

impl Game {
    /// The day on which the value is born: the height of its canonical form's tree.
    ///
    /// ```
    /// use cgt_core::{Budget, Game};
    ///
    /// assert_eq!(Game::UP.birthday(&Budget::unlimited())?, 2_u8.into());
    /// assert_eq!(Game::from(1_i128 << 70).birthday(&Budget::unlimited())?, (1_u128 << 70).into());
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn birthday(&self, budget: &Budget) -> Result<BigUint> {
        Ok(birthday(self, &Memo::new(budget))?.numerator().into_parts().1)
    }
}

fn birthday(game: &Game, memo: &Memo<'_, Dyadic>) -> Result<Dyadic> {
    if let Some((number, ups, nim)) = game.as_number_up_star() {
        let moves_to_number = up_star_birthday(ups.unsigned_abs().into(), nim.into());
        return Ok(number.abs().ceil() + Dyadic::from(number.exponent() + moves_to_number));
    }
    memo.answer(game, |game| {
        Ok(memo.max_over_options(game, |option| birthday(option, memo))? + Dyadic::ONE)
    })
}

/// The longest play trades an up for a star at each move, except that `^*` is `{0,*|0}`.
fn up_star_birthday(ups: u64, nim: u64) -> u64 {
    match ups {
        0 => nim,
        _ => ups + (nim ^ (ups % 2)).max(1),
    }
}
