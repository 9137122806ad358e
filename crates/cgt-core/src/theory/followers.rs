//! How large a canonical form is.

use ahash::AHashMap;
use num_bigint::BigUint;

use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::number::Dyadic;
use crate::player::Player;

/// Followers that come in a row, each an option of the next, so that the last stands for them all.
#[derive(PartialEq, Eq, Hash)]
enum Chain {
    /// The player's integers, from 1 up.
    Integers(Player),
    /// A number plus `*`, `*2` and so on.
    Nimbers(Dyadic),
    /// A number plus the player's ups. Each further up adds a star to the nimber of the first.
    Ups(Dyadic, Player, u32),
    /// Any other follower, alone.
    Single(Game),
}

impl Game {
    /// How many distinct games can arise in play from the canonical form, itself included.
    ///
    /// ```
    /// use cgt_core::{Budget, Game};
    ///
    /// // They are ^, * and 0.
    /// assert_eq!(Game::UP.follower_count(&Budget::unlimited())?, 3_u8.into());
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn follower_count(&self, budget: &Budget) -> Result<BigUint> {
        let (mut lengths, mut waiting) = (AHashMap::new(), vec![self.clone()]);
        while let Some(game) = waiting.pop() {
            budget.check()?;
            let (chain, length) = chain(&game);
            if !lengths.contains_key(&chain) {
                for next in beyond(&chain) {
                    budget.push(&mut waiting, next)?;
                }
                budget.make_room(&mut lengths)?;
            }
            let longest = lengths.entry(chain).or_insert(Dyadic::ZERO);
            *longest = length.max(longest.clone());
        }
        Ok(lengths.into_values().sum::<Dyadic>().numerator().into_parts().1)
    }

    /// Whether there are at most `most` moves among the followers, which takes at most as many steps
    /// to tell. Numbers count as having none, and followers that differ by a number count once.
    pub fn has_few_moves(&self, most: usize) -> bool {
        let (mut seen, mut waiting) = (ahash::AHashSet::new(), vec![self.centred()]);
        let mut allowance = most;
        while let Some(game) = waiting.pop() {
            for option in Player::BOTH.into_iter().flat_map(|player| game.options(player)) {
                let Some(rest) = allowance.checked_sub(1) else { return false };
                allowance = rest;
                if seen.insert(option.centred()) {
                    waiting.push(option.centred());
                }
            }
        }
        true
    }
}

/// The chain that the game ends, and its length.
fn chain(game: &Game) -> (Chain, Dyadic) {
    let owner = |is_negative| if is_negative { Player::Right } else { Player::Left };
    match game.as_number_up_star() {
        Some((number, 0, 0)) if number.is_integer() && !number.is_zero() => {
            (Chain::Integers(owner(number.is_negative())), number.abs())
        }
        Some((_, 0, 0)) | None => (Chain::Single(game.clone()), Dyadic::ONE),
        Some((number, 0, nim)) => (Chain::Nimbers(number.clone()), nim.into()),
        Some((number, ups, nim)) => {
            let first_nim = nim ^ u32::from(ups % 2 == 0);
            (Chain::Ups(number.clone(), owner(ups < 0), first_nim), ups.unsigned_abs().into())
        }
    }
}

/// Games whose followers are all those of the chain's members that lie outside it.
fn beyond(chain: &Chain) -> Vec<Game> {
    match chain {
        Chain::Integers(_) => vec![Game::ZERO],
        Chain::Nimbers(number) => vec![number.clone().into()],
        // One up plus `*n` moves to `*n + *`, except that `^*` is `{0,*|0}`.
        Chain::Ups(number, _, nim) => vec![Game::nimber((nim ^ 1).max(1)).plus_number(number)],
        Chain::Single(game) => Player::BOTH.into_iter().flat_map(|p| game.options(p)).collect(),
    }
}
