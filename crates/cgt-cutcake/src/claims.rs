//! The checks that only Cutcake needs.

use ahash::AHashSet;
use cgt_core::kit::PairFamily;
use cgt_core::ruleset::Check;
use cgt_core::{Player, Position};

use crate::{Cutcake, Piece};

/// No position is reached both by Left cutting and then Right, and in the other order.
pub(crate) fn orders_never_meet() -> Check<PairFamily<Cutcake>> {
    Check::each_position(|cake: &Cutcake, _| {
        let mut left_first = AHashSet::new();
        for option in cake.options(Player::Left) {
            left_first.extend(option.options(Player::Right));
        }
        let met = cake.options(Player::Right).find_map(|option| {
            option.options(Player::Left).find(|reply| left_first.contains(reply))
        });
        Ok(met.map(|position| format!("both orders of play reach `{position}`")))
    })
}

/// A cake is at least as good for the player as one that is a line shorter on the side they cut.
pub(crate) fn length_helps(player: Player) -> Check<PairFamily<Cutcake>> {
    Check::each_position(move |cake: &Cutcake, survey| {
        let (rows, columns) = cake.pieces()[0].entries();
        let (kept, cut) = player.orient(rows, columns);
        if cut == 1 {
            return Ok(None);
        }
        let (rows, columns) = player.orient(kept, cut - 1);
        let shorter = Cutcake::from(Piece::new(rows, columns)?);
        let (value, shorter_value) = (survey.value(cake)?, survey.value(&shorter)?);
        let (high, low) = player.orient(&value, &shorter_value);
        let holds = high >= low;
        Ok((!holds)
            .then(|| format!("it is worth {value}, and `{shorter}` is worth {shorter_value}")))
    })
}
