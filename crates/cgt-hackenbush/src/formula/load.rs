//! What hangs from one vertex, as it is built from the top down.

use cgt_core::{Budget, Game, Player, Result, SignExpansion};

use super::green;
use crate::edge::Colour;

/// A string with a game on top. The string grows at its foot in constant time.
///
/// An ordinal sum remakes every follower of its branch. So the string's value is left until it is
/// asked for, and is then found from the foot up, where each edge adds just one follower.
#[derive(Default)]
pub(super) struct Load {
    /// The edges below the lowest green one.
    foot: SignExpansion,
    top: Top,
}

#[derive(Default)]
enum Top {
    #[default]
    Nothing,
    /// Never a number, since that would be part of the foot.
    Crown(Game),
    /// For each green edge from the top down, the value of what it carries as far as the next.
    Green(Vec<Game>),
}

impl Load {
    pub(super) fn new(value: Game) -> Self {
        match value.as_number() {
            Some(number) => Self { foot: number.into(), top: Top::Nothing },
            None => Self { foot: SignExpansion::default(), top: Top::Crown(value) },
        }
    }

    /// This load on top of one edge.
    pub(super) fn on(mut self, colour: Colour, budget: &Budget) -> Result<Self> {
        if let Some(owner) = colour.owner() {
            self.foot.prepend(owner);
            return Ok(self);
        }
        let carried = match self.top {
            Top::Green(mut carried) => {
                carried.push(self.foot.to_number()?.into());
                carried
            }
            _ => vec![self.value(budget)?],
        };
        Ok(Self { foot: SignExpansion::default(), top: Top::Green(carried) })
    }

    pub(super) fn plus(self, other: Self, budget: &Budget) -> Result<Self> {
        if let (Top::Nothing, Top::Nothing) = (&self.top, &other.top) {
            return Ok(Self { foot: self.foot + other.foot, top: Top::Nothing });
        }
        self.value(budget)?.try_add(&other.value(budget)?, budget).map(Self::new)
    }

    pub(super) fn value(&self, budget: &Budget) -> Result<Game> {
        let number = self.foot.to_number()?;
        match &self.top {
            Top::Nothing => Ok(number.into()),
            Top::Crown(crown) => {
                // The best cuts in a string are the options of its value's canonical form.
                let [left, right] =
                    Player::BOTH.map(|player| number.option(player).map(Game::from));
                Game::ordinal_sum(left.as_slice(), right.as_slice(), crown, budget)
            }
            // What stands on a green edge is all-small, so a cut in it beats any cut in the foot.
            Top::Green(carried) => green::value(carried, budget)?.try_add(&number.into(), budget),
        }
    }
}
