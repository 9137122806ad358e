//! Sums that are no switch, though all their components are numbers or switches.
//!
//! The other classes of value are closed under sums, so components decide them. A switch is a
//! number plus some `±t`, and `±t ± u` is a number if `t = u`, and otherwise neither a number nor a
//! switch. So a sum has such a follower just when two of its components can reach different `t`.

use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::player::Player;
use crate::position::{Family, Position, for_each_component};
use crate::solve::Solved;

/// The games `±t` among the followers of a position, each less its number.
#[derive(Clone, Default, PartialEq)]
enum Swings {
    #[default]
    None,
    One(Game),
    Several,
}

impl Swings {
    fn add(&mut self, other: &Self) {
        if *self == Self::None {
            self.clone_from(other);
        } else if self.differs_from(other) {
            *self = Self::Several;
        }
    }

    /// Whether one can be chosen from each, so that the two differ.
    fn differs_from(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::None, _) | (_, Self::None) => false,
            (Self::One(first), Self::One(second)) => first != second,
            _ => true,
        }
    }
}

/// A sum that is no switch and no number, while each of its followers is one. It is an option of a
/// member, a root, or a follower of those. Every member must be a number or a switch.
pub(super) fn find<F: Family>(
    solved: &Solved<F>,
    heights: &[u64],
    budget: &Budget,
) -> Result<Option<F::Position>> {
    let family = solved.family();
    let mut swings = budget.filled(Swings::None, heights.len())?;
    // Adds what a position can reach to `reached`, and says whether two of its components differ.
    let is_mixed = |position: &F::Position, swings: &[Swings], reached: &mut Swings| {
        let (mut earlier, mut differ) = (Swings::None, false);
        for_each_component(position.clone(), |member| {
            let own = &swings[family.index(&member)];
            differ |= earlier.differs_from(own);
            earlier.add(own);
            budget.check()
        })?;
        reached.add(&earlier);
        Ok(differ)
    };
    let mixed_option = |position: &F::Position, swings: &[Swings], reached: &mut Swings| {
        for player in Player::BOTH {
            for option in position.options_within(player, budget) {
                let option = option?;
                if is_mixed(&option, swings, reached)? {
                    return Ok(Some(option));
                }
            }
        }
        Result::Ok(None)
    };

    let mut found = None;
    for index in lowest_first(heights, budget)? {
        let value = solved.value_at(index, budget)?;
        let mut own = if value.is_number() { Swings::None } else { Swings::One(value.centred()) };
        found = mixed_option(&family.position(index), &swings, &mut own)?;
        if found.is_some() {
            break;
        }
        swings[index] = own;
    }
    for root in family.sums() {
        if found.is_none() && is_mixed(root, &swings, &mut Swings::None)? {
            found = Some(root.clone());
        }
    }
    let Some(mut sum) = found else { return Ok(None) };
    while let Some(option) = mixed_option(&sum, &swings, &mut Swings::None)? {
        sum = option;
    }
    Ok(Some(sum))
}

fn lowest_first(heights: &[u64], budget: &Budget) -> Result<Vec<usize>> {
    let mut order = budget.collect((0..heights.len()).map(Ok))?;
    order.sort_unstable_by_key(|&index| (heights[index], index));
    Ok(order)
}
