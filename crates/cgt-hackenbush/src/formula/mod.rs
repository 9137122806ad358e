//! The value of a position, by the theory of the game.
//!
//! All of it rests on the colon principle: a part that hangs from one vertex can be replaced by any
//! game of equal value, which is lost when that vertex falls. Such a game is called a *load*.

mod bounds;
mod green;
mod load;
mod piece;
mod search;
mod stems;

use ahash::AHashMap;
use cgt_core::kit::Forest;
use cgt_core::{Budget, Game, Result};

use self::load::Load;
use self::search::Search;
use crate::edge::{Colour, Edge, GROUND};
use crate::graph::Graph;

/// Read backwards, a forest has each edge right after the branches that it carries.
pub(crate) fn of_forest(forest: &Forest, budget: &Budget) -> Result<Game> {
    // The branches that await their stems, each with the height that it stands at.
    let mut branches: Vec<(usize, Load)> = Vec::new();
    for twig in forest.twigs().iter().rev() {
        budget.check()?;
        let mut take = |height| branches.pop_if(|(at, _)| *at == height).map(|(_, load)| load);
        let mut load =
            take(twig.height + 1).unwrap_or_default().on(Colour::of(twig.owner), budget)?;
        if let Some(beside) = take(twig.height) {
            load = load.plus(beside, budget)?;
        }
        branches.push((twig.height, load));
    }
    branches.pop().unwrap_or_default().1.value(budget)
}

/// Turns each block, from the top down, into a load on the vertex that it hangs from.
pub(crate) fn of_graph(edges: &[Edge], budget: &Budget) -> Result<Game> {
    let (graph, blocks) = Graph::with_blocks(edges, budget)?;
    let mut loads = AHashMap::<usize, Load>::new();
    for block in blocks.iter() {
        budget.check()?;
        let mut load = if let Some((colour, top)) = graph.as_stem(block) {
            top.and_then(|top| loads.remove(&top)).unwrap_or_default().on(colour, budget)?
        } else {
            Graph::check_room(block.edges.len(), budget)?;
            let cycles = Graph::new(block.base, block.edges.iter().map(|&at| graph.edges()[at]));
            let carried = cycles.names().skip(1).map(|vertex| {
                loads.remove(&vertex).map_or(Ok(Game::ZERO), |load| load.value(budget))
            });
            Load::new(cyclic_value(&cycles, carried.collect::<Result<_>>()?, budget)?)
        };
        if let Some(other) = loads.remove(&block.base) {
            load = load.plus(other, budget)?;
        }
        loads.insert(block.base, load);
    }
    loads.remove(&GROUND).unwrap_or_default().value(budget)
}

/// The value of a block that has a cycle, with a load on each vertex after the root.
fn cyclic_value(block: &Graph, carried: Vec<Game>, budget: &Budget) -> Result<Game> {
    let is_green = block.edges().iter().all(|edge| edge.colour == Colour::Green);
    if is_green && carried.iter().all(Game::is_nimber) {
        // The fusion principle: the vertices can be made one, and each edge is then a loop.
        let loops = Game::nimber((block.edges().len() % 2 == 1).into());
        return Ok(carried.into_iter().fold(loops, |sum, load| sum + load));
    }
    Search::solve(block, carried, budget)
}
