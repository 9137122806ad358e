//! Integer multiples.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive};

use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::number::Dyadic;

impl Game {
    /// The sum of `count` copies of the game, or of its negative if `count` is negative.
    ///
    /// Any count is answered at once if some small multiple is a number plus ups plus a nimber.
    ///
    /// ```
    /// use cgt_core::{Budget, Game};
    ///
    /// let (switch, budget) = ("{2|0}".parse::<Game>()?, Budget::unlimited());
    /// assert_eq!(switch.times(1_000_000, &budget)?, Game::from(1_000_000));
    /// assert_eq!(Game::UP.times(-3, &budget)?, Game::ups(-3)?);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out, or the sum has too many ups.
    pub fn times(&self, count: impl Into<BigInt>, budget: &Budget) -> Result<Self> {
        let count = count.into();
        if count.is_negative() {
            return times(&self.try_neg(budget)?, &-count, budget);
        }
        times(self, &count, budget)
    }
}

/// Copies are added one by one, since each sum then finds most of its work cached. Doubling would
/// pair off all the subpositions of two large games.
fn times(game: &Game, count: &BigInt, budget: &Budget) -> Result<Game> {
    let mut multiples = vec![Game::ZERO];
    while BigInt::from(multiples.len()) <= *count {
        budget.check()?;
        let copies = multiples.len();
        let next = multiples[copies - 1].try_add(game, budget)?;
        if let Some((number, ups, nim)) = next.as_number_up_star() {
            let (rounds, rest) = (count / copies, (count % copies).to_usize().unwrap_or_default());
            let ups = Game::ups((&rounds * ups).to_i64().unwrap_or(i64::MAX))?;
            let star = Game::nimber(if rounds.bit(0) { nim } else { 0 });
            let whole = ups.try_add(&star, budget)?.plus_number(&(number * &Dyadic::from(rounds)));
            return whole.try_add(&multiples[rest], budget);
        }
        budget.push(&mut multiples, next)?;
    }
    Ok(multiples.pop().unwrap_or_default())
}
