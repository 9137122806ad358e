//! Uptimal expansions.
//!
//! If the last digit of an uptimal `G` is positive and in place n, Right's best move is in `^<n>`.
//! So her one canonical option is `G - ^[n] + *`, and some option reaches place n or n − 1. That
//! leaves four guesses at a game's expansion once its options have theirs. Each guess is built by
//! the rules of a sum, and compared with the game.

use std::collections::BTreeMap;

use super::memo::Memo;
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::number::Dyadic;
use crate::player::{ByPlayer, Player};

/// A game written as a number, plus whole multiples of `^`, `^<2>`, `^<3>` and so on, plus a nimber.
/// [`Game::uptimal`] has an example.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Uptimal {
    number: Dyadic,
    digits: Vec<i64>,
    nimber: u32,
}

impl Uptimal {
    /// The number.
    pub fn number(&self) -> &Dyadic {
        &self.number
    }

    /// How many there are of `^`, of `^<2>`, and so on. The last is not 0.
    pub fn digits(&self) -> &[i64] {
        &self.digits
    }

    /// The `n` of its `*n`.
    pub fn nimber(&self) -> u32 {
        self.nimber
    }
}

impl Game {
    /// The game's uptimal expansion, if it has one. It cannot have two.
    ///
    /// ```
    /// use cgt_core::{Budget, Game};
    ///
    /// let game: Game = "{^|*} - ^<4> + *".parse()?;
    /// let uptimal = game.uptimal(&Budget::unlimited())?.unwrap();
    /// assert_eq!((uptimal.digits(), uptimal.nimber()), (&[1, 1, 0, -1][..], 1));
    /// assert_eq!("Tiny(1)".parse::<Game>()?.uptimal(&Budget::unlimited())?, None);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn uptimal(&self, budget: &Budget) -> Result<Option<Uptimal>> {
        let search = Search { expansions: Memo::new(budget), values: Memo::new(budget) };
        Ok(search.expansion(&self.centred())?.map(|expansion| {
            let mut digits = Vec::new();
            for (place, digit) in expansion.runs() {
                digits.resize(digits.len().max(place), 0);
                digits[..place].fill(digit);
            }
            Uptimal { number: self.centre().clone(), digits, nimber: expansion.nim }
        }))
    }
}

/// An infinitesimal uptimal as multiples of each `^[n]`, which keeps a long run of digits short.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Expansion {
    /// None is 0.
    multiples: BTreeMap<usize, i64>,
    nim: u32,
}

impl Expansion {
    /// With one more of the player's `^[order]`.
    fn plus(mut self, player: Player, order: usize) -> Self {
        *self.multiples.entry(order).or_default() += player.signed(1);
        self.multiples.retain(|&order, multiple| order > 0 && *multiple != 0);
        self
    }

    fn plus_star(self) -> Self {
        Self { nim: self.nim ^ 1, ..self }
    }

    /// The last place of each run of equal digits, with that digit, from the last run back.
    fn runs(&self) -> impl Iterator<Item = (usize, i64)> {
        self.multiples.iter().rev().scan(0, |digit, (&place, multiple)| {
            *digit += multiple;
            Some((place, *digit))
        })
    }

    fn places(&self) -> usize {
        self.runs().next().map_or(0, |(place, _)| place)
    }

    fn last_place_of(&self, player: Player) -> Option<usize> {
        self.runs().find(|&(_, digit)| player.signed(digit) > 0).map(|(place, _)| place)
    }

    /// The moves in the sum of its terms, less some that are dominated. `^<n>` is `{0|v[n-1]*}`,
    /// and a later place is a better one to move in.
    fn options(&self, player: Player) -> Vec<Self> {
        let opponent = player.opponent();
        let theirs = self.last_place_of(opponent);
        let mut options = Vec::from_iter(theirs.map(|n| self.clone().plus(player, n).plus_star()));
        if theirs != Some(self.places()) {
            let own = self.last_place_of(player);
            options.extend(own.map(|n| self.clone().plus(opponent, n).plus(player, n - 1)));
        }
        options
    }
}

struct Search<'a> {
    expansions: Memo<'a, Option<Expansion>>,
    values: Memo<'a, Game, Expansion>,
}

impl Search<'_> {
    fn expansion(&self, game: &Game) -> Result<Option<Expansion>> {
        if !game.is_infinitesimal() {
            return Ok(None);
        }
        if let Some((_, ups, nim)) = game.as_number_up_star() {
            let multiples = (ups != 0).then_some((1, ups.into())).into_iter().collect();
            return Ok(Some(Expansion { multiples, nim }));
        }
        self.expansions.answer(game, |game| {
            let options = self.expansions.map_options(game, |_, option| self.expansion(option))?;
            let options = options.map(|options| options.into_iter().collect::<Option<Vec<_>>>());
            let ByPlayer { left: Some(left), right: Some(right) } = options else {
                return Ok(None);
            };
            let reach = left.iter().chain(&right).map(Expansion::places).max().unwrap_or(0);
            for player in Player::BOTH {
                let [reply] = &player.pick(&right, &left)[..] else { continue };
                for place in [reach + 1, reach] {
                    let guess = reply.clone().plus(player, place).plus_star();
                    if self.value(&guess)? == *game {
                        return Ok(Some(guess));
                    }
                }
            }
            Ok(None)
        })
    }

    fn value(&self, expansion: &Expansion) -> Result<Game> {
        let budget = self.values.budget;
        if expansion.places() <= 1 {
            let ups = Game::ups(expansion.multiples.values().sum())?;
            return ups.try_add(&Game::nimber(expansion.nim), budget);
        }
        self.values.answer(expansion, |expansion| {
            let options = ByPlayer::try_from_fn(|player| {
                let in_nimber =
                    (0..expansion.nim).map(|nim| Expansion { nim, ..expansion.clone() });
                let options = expansion.options(player).into_iter().chain(in_nimber);
                budget.collect(options.map(|option| self.value(&option)))
            })?;
            Game::try_from_options(options.left, options.right, budget)
        })
    }
}
