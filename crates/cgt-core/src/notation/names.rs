//! Recognising the values that have names.

use ahash::AHashMap;
use smallvec::SmallVec;

use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::limits;
use crate::player::Player;

/// What a value is called, once its centre is taken away.
#[derive(Clone)]
pub(super) enum Name {
    UpStar {
        ups: i32,
        nim: u32,
    },
    /// `Tiny(G)` for Left and `Miny(G)` for Right.
    Tiny(Player, Game),
    Uptimal(Uptimal),
    /// `+-{…}`, a game that is its own negative.
    Switch,
}

/// `^[order]` or `^<order>`, with or without a star. Right's are the negatives.
#[derive(Clone, Copy)]
pub(super) struct Uptimal {
    pub(super) player: Player,
    pub(super) is_sum: bool,
    pub(super) order: u32,
    pub(super) star: bool,
}

pub(super) struct Names<'a> {
    of_centred: &'a mut AHashMap<Game, Option<Name>>,
    budget: &'a Budget,
}

impl<'a> Names<'a> {
    pub(super) fn new(
        of_centred: &'a mut AHashMap<Game, Option<Name>>,
        budget: &'a Budget,
    ) -> Self {
        Self { of_centred, budget }
    }

    pub(super) fn of(&mut self, game: &Game) -> Result<Option<Name>> {
        if let Some((_, ups, nim)) = game.as_number_up_star() {
            return Ok(Some(Name::UpStar { ups, nim }));
        }
        let centred = game.centred();
        let name = match self.of_centred.get(&centred) {
            Some(name) => name.clone(),
            None => {
                let name = self.budget.recurse(|| self.recognise(&centred))?;
                self.of_centred.insert(centred, name.clone());
                name
            }
        };
        // `1+-1` is ambiguous, so a switch about another number keeps its braces.
        Ok(name.filter(|name| !matches!(name, Name::Switch) || game.centre().is_zero()))
    }

    fn recognise(&mut self, game: &Game) -> Result<Option<Name>> {
        for player in Player::BOTH {
            if let Some(uptimal) = self.uptimal(game, player)? {
                return Ok(Some(Name::Uptimal(uptimal)));
            }
            if let Some(threat) = tiny_threat(game, player) {
                let size =
                    if player == Player::Left { threat.try_neg(self.budget)? } else { threat };
                return Ok(Some(Name::Tiny(player, size)));
            }
        }
        let [left, right] = Player::BOTH.map(|player| game.options(player).count());
        Ok((left == right && game.try_neg(self.budget)? == *game).then_some(Name::Switch))
    }

    /// With `m = n - 1`, the canonical forms are `^[n] = {^[m]|*}`, `^[n]* = {0,^[m]*|0}`,
    /// `^<n> = {0|v[m]*}` and `^<n>* = {0,*|v[m]}`.
    fn uptimal(&mut self, game: &Game, player: Player) -> Result<Option<Uptimal>> {
        let (own, other) = sides(game, player);
        let zero = Game::ZERO;
        let (previous, is_sum, star) = match (&own[..], &other[..]) {
            ([previous], [reply]) if *reply == Game::STAR => (previous, true, false),
            ([first, previous], [reply]) if [first, reply] == [&zero; 2] => (previous, true, true),
            ([first], [previous]) if *first == zero => (previous, false, false),
            (own, [previous]) if *own == [zero, Game::STAR] => (previous, false, true),
            _ => return Ok(None),
        };
        let order = match is_sum {
            true => self.order_as_sum(previous, player, star)?,
            false => self.order_as_sum(previous, player.opponent(), !star)?,
        };
        let order = order.filter(|&order| order < limits::UPTIMAL_ORDER);
        Ok(order.map(|order| Uptimal { player, is_sum, order: order + 1, star }))
    }

    /// The `n`, from 1 up, for which the game is the player's `^[n]`, plus a star if asked.
    fn order_as_sum(&mut self, game: &Game, player: Player, star: bool) -> Result<Option<u32>> {
        if !game.centre().is_zero() {
            return Ok(None);
        }
        Ok(match self.of(game)? {
            Some(Name::UpStar { ups, nim }) => {
                (player.signed(ups) == 1 && nim == u32::from(star)).then_some(1)
            }
            Some(Name::Uptimal(sum)) => {
                (sum.is_sum && sum.player == player && sum.star == star).then_some(sum.order)
            }
            _ => None,
        })
    }
}

/// The `G` of `{0||0|G}`, as the player sees it, if both its stops favour the opponent.
fn tiny_threat(game: &Game, player: Player) -> Option<Game> {
    let reply = |game: &Game| {
        let (own, other) = sides(game, player);
        match (&own[..], &other[..]) {
            ([zero], [reply]) if *zero == Game::ZERO => Some(reply.clone()),
            _ => None,
        }
    };
    reply(&reply(game)?).filter(|threat| player.signed(threat.stop(player)).is_negative())
}

/// The player's options and the opponent's: enough of them to tell whether there are one or two.
fn sides(game: &Game, player: Player) -> (SmallVec<[Game; 3]>, SmallVec<[Game; 3]>) {
    let first_few = |player| game.options(player).take(3).collect();
    (first_few(player), first_few(player.opponent()))
}
