//! The positions of a graph and the moves between them, by number.

use cgt_core::expression::unknown_name;
use cgt_core::{Budget, Player, Result};
use indexmap::IndexSet;

pub(super) struct Adjacency {
    pub(super) names: IndexSet<Box<str>, ahash::RandomState>,
    /// The positions that each option is the sum of: first Left's from the first position, then
    /// Right's, and so on.
    pub(super) parts: Vec<usize>,
    /// Where each option starts in `parts`, and where the last one ends.
    pub(super) option_starts: Vec<usize>,
    /// Where each player's list starts in `option_starts`, and where the last one ends.
    pub(super) list_starts: Vec<usize>,
}

impl Adjacency {
    pub(super) fn new() -> Self {
        let (names, parts) = Default::default();
        Self { names, parts, option_starts: vec![0], list_starts: vec![0] }
    }

    pub(super) fn index_of(&self, name: &str) -> Result<usize> {
        let unknown = || unknown_name("position", name, self.names.iter().map(AsRef::as_ref));
        self.names.get_index_of(name).ok_or_else(unknown)
    }

    /// The parts of each option.
    pub(super) fn options(&self, index: usize, player: Player) -> impl Iterator<Item = &[usize]> {
        let list = 2 * index + player.pick(0, 1);
        let bounds = &self.option_starts[self.list_starts[list]..=self.list_starts[list + 1]];
        bounds.windows(2).map(|bounds| &self.parts[bounds[0]..bounds[1]])
    }

    /// Some cycle: its positions, and the place in `parts` of the move that closes it.
    pub(super) fn cycle(&self, budget: &Budget) -> Result<Option<(Vec<usize>, usize)>> {
        let first_part = |index: usize| self.option_starts[self.list_starts[2 * index]];
        let moves = |index: usize| first_part(index)..first_part(index + 1);
        let mut seen = vec![false; self.names.len()];
        let mut on_line = seen.clone();
        let mut line = Vec::new();
        for root in 0..self.names.len() {
            let mut next = Some(root);
            loop {
                budget.check()?;
                if let Some(index) = next.take().filter(|&index| !seen[index]) {
                    (seen[index], on_line[index]) = (true, true);
                    line.push((index, moves(index)));
                }
                let Some((index, untried)) = line.last_mut() else { break };
                match untried.next().map(|place| (place, self.parts[place])) {
                    Some((place, option)) if on_line[option] => {
                        let line = line.into_iter().map(|(index, _)| index);
                        return Ok(Some((line.skip_while(|&at| at != option).collect(), place)));
                    }
                    Some((_, option)) => next = Some(option),
                    None => {
                        on_line[*index] = false;
                        line.pop();
                    }
                }
            }
        }
        Ok(None)
    }
}
