//! Strings whose lowest edge is green.
//!
//! A player who cuts an edge of their own does better to cut any that is open higher up. So below
//! the highest green edge, only the cuts of green edges matter.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::num::NonZeroUsize;
use std::sync::Arc;

use cgt_core::{Budget, Error, Game, Player, Position, Result, Solver};

/// With more green edges the time goes to comparing their cuts, which a solver does faster.
const FEW_GREEN: usize = 8;

/// The value of a string. `carried` has, for each green edge from the top down, the value of what
/// it carries as far as the next.
pub(super) fn value(carried: &[Game], budget: &Budget) -> Result<Game> {
    if carried.len() <= FEW_GREEN {
        let mut cuts = Vec::new();
        return carried.iter().rev().try_fold(Game::ZERO, |value, branch| {
            cuts.push(value);
            Game::ordinal_sum(&cuts, &cuts, branch, budget)
        });
    }
    let carried: Arc<[Game]> = carried.iter().rev().cloned().collect();
    let bare = carried.iter().take_while(|&branch| *branch == Game::ZERO).count();
    let whole = Stump { greens: 0, branch: Game::ZERO, carried, bare };
    let whole = whole.up_to(whole.carried.len());
    // Each stump needs the one before, so there is no work to share out.
    let search = || Solver::new(&budget.clone().with_threads(NonZeroUsize::MIN)).value(&whole);
    whole.closed_form(budget)?.map_or_else(search, Ok)
}

/// The lowest green edges of a string, with a branch on the highest of them.
#[derive(Clone)]
struct Stump {
    greens: usize,
    branch: Game,
    /// What each green edge of the whole string carries, from the foot up.
    carried: Arc<[Game]>,
    /// How many of the lowest carry nothing but the next.
    bare: usize,
}

impl Stump {
    /// What is left by cutting the green edge that has so many below it.
    fn up_to(&self, greens: usize) -> Self {
        self.with(greens, greens.checked_sub(1).map_or(Game::ZERO, |top| self.carried[top].clone()))
    }

    fn with(&self, greens: usize, branch: Game) -> Self {
        Self { greens, branch, carried: Arc::clone(&self.carried), bare: self.bare }
    }
}

impl Position for Stump {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let in_branch = self.branch.options(player).map(|branch| self.with(self.greens, branch));
        (0..self.greens).map(|greens| self.up_to(greens)).chain(in_branch)
    }

    /// Green edges alone are a Nim heap.
    fn closed_form(&self, _: &Budget) -> Result<Option<Game>> {
        let is_heap = self.greens <= self.bare + 1 && self.branch.is_nimber();
        let Some((.., nim)) = self.branch.as_number_up_star().filter(|_| is_heap) else {
            return Ok(None);
        };
        let heap = u32::try_from(self.greens).ok().and_then(|greens| greens.checked_add(nim));
        heap.map(|heap| Some(Game::nimber(heap)))
            .ok_or_else(|| Error::limit("the nimber", u32::MAX))
    }
}

/// A solver meets the stumps of one string only.
impl PartialEq for Stump {
    fn eq(&self, other: &Self) -> bool {
        self.greens == other.greens && self.branch == other.branch
    }
}

impl Eq for Stump {}

impl Hash for Stump {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.greens, &self.branch).hash(state);
    }
}

impl fmt::Display for Stump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} on {} green edges", self.branch, self.greens)
    }
}
