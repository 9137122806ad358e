//! The search of one block.
//!
//! A blue-red piece is a number, so it is found by asking whether it beats one mark after another.
//! Such a question is settled by the first winning move, and often by [`Bounds`] with no search.

use ahash::AHashMap;
use cgt_core::{Budget, ByPlayer, Dyadic, Game, Player, Result};
use smallvec::smallvec;

use super::bounds::Bounds;
use super::piece::{EdgeSet, Piece};
use super::stems::Stems;
use crate::edge::{Colour, GROUND};
use crate::graph::{Graph, List};

/// So few cuts are quicker to make again than to remember.
const FEW_CUTS: usize = 8;

pub(super) struct Search<'a> {
    graph: &'a Graph,
    budget: &'a Budget,
    /// For each edge, the next that has the same ends and colour.
    twins: Vec<Option<usize>>,
    stems: Stems,
    values: AHashMap<Piece, Game>,
    bounds: AHashMap<Piece, Bounds>,
    /// For a long blue-red cycle, all that matters of a player's cuts.
    best_cuts: ByPlayer<AHashMap<Piece, Game>>,
}

/// The sum of a value that is known, and of a piece that has yet to be searched.
struct Follower {
    settled: Game,
    open: Option<Piece>,
}

/// Edges that stand one on another, with a load on top and none between them.
struct Chain {
    /// From the top down.
    colours: List<Colour>,
    load: Game,
    foot: usize,
}

impl<'a> Search<'a> {
    /// The value of a block, with a load on each vertex after the root.
    pub(super) fn solve(graph: &'a Graph, carried: Vec<Game>, budget: &'a Budget) -> Result<Game> {
        let (values, bounds, best_cuts) = Default::default();
        let (twins, stems) = (graph.twins(), Stems::new());
        let mut search = Search { graph, budget, twins, stems, values, bounds, best_cuts };
        let loads = (1..).zip(carried).filter(|(_, load)| *load != Game::ZERO).collect();
        let count = graph.edges().len();
        search.value(&Piece { root: GROUND, edges: EdgeSet::new(count, 0..count), loads })
    }

    /// Adds a chain, if it has any edges, to the load on its foot, and empties it.
    fn settle(&mut self, chain: &mut Chain, loads: &mut [Game]) -> Result<()> {
        if chain.colours.is_empty() {
            return Ok(());
        }
        let stem = self.stems.find(chain.colours.iter().rev().copied(), self.budget)?;
        chain.colours.clear();
        let value = self.stems.value(stem, &chain.load, self.budget)?;
        loads[chain.foot] = loads[chain.foot].try_add(&value, self.budget)?;
        Ok(())
    }

    /// What a cut leaves. The largest block stays open, with the blocks that carry it, since a
    /// bound on it may be enough. Every other block becomes a load.
    fn cut(&mut self, piece: &Piece, cut: usize) -> Result<Follower> {
        let graph = self.graph;
        let blocks = graph.blocks(piece.root, |edge| edge != cut && piece.edges.contains(edge));
        let mut loads: List<Game> = smallvec![Game::ZERO; graph.vertex_count()];
        piece.loads.iter().for_each(|(vertex, load)| loads[*vertex] = load.clone());
        let largest =
            blocks.iter().enumerate().map(|(index, block)| (block.edges.len(), index)).max();
        let largest = largest.filter(|&(size, _)| size > 1).map(|(_, index)| index);
        let mut kept = List::new();
        let mut foot = None;
        let mut chain = Chain { colours: List::new(), load: Game::ZERO, foot: piece.root };
        for (index, block) in blocks.iter().enumerate() {
            let carries = |foot| {
                foot != block.base
                    && block.edges.iter().any(|&edge| graph.edges()[edge].ends.contains(&foot))
            };
            if largest == Some(index) || foot.is_some_and(carries) {
                kept.extend_from_slice(block.edges);
                foot = Some(block.base).filter(|&base| base != piece.root);
                continue;
            }
            let Some((colour, top)) = graph.as_stem(block) else {
                self.settle(&mut chain, &mut loads)?;
                let load = self.value(&self.piece(block.base, block.edges, &loads))?;
                loads[block.base] = loads[block.base].try_add(&load, self.budget)?;
                continue;
            };
            if chain.colours.is_empty()
                || top != Some(chain.foot)
                || loads[chain.foot] != Game::ZERO
            {
                self.settle(&mut chain, &mut loads)?;
                chain.load = top.map_or(Game::ZERO, |top| loads[top].clone());
            }
            chain.colours.push(colour);
            chain.foot = block.base;
        }
        self.settle(&mut chain, &mut loads)?;
        let open = largest.map(|_| self.piece(piece.root, &kept, &loads));
        Ok(Follower { settled: std::mem::take(&mut loads[piece.root]), open })
    }

    fn piece(&self, root: usize, edges: &[usize], loads: &[Game]) -> Piece {
        let mut is_in: List<bool> = smallvec![false; loads.len()];
        for &edge in edges {
            self.graph.edges()[edge].ends.into_iter().for_each(|end| is_in[end] = true);
        }
        is_in[root] = false;
        let loads = loads.iter().enumerate().filter(|&(at, load)| is_in[at] && *load != Game::ZERO);
        Piece {
            root,
            edges: EdgeSet::new(self.graph.edges().len(), edges.iter().copied()),
            loads: loads.map(|(vertex, load)| (vertex, load.clone())).collect(),
        }
    }

    fn moves_in_loads(&mut self, piece: &Piece, player: Player) -> Result<Vec<Follower>> {
        let mut options = Vec::new();
        for (place, (_, load)) in piece.loads.iter().enumerate() {
            for option in load.options(player) {
                self.budget.check()?;
                let mut piece = piece.clone();
                piece.loads[place].1 = option;
                piece.loads.retain(|(_, load)| *load != Game::ZERO);
                options.push(Follower { settled: Game::ZERO, open: Some(piece) });
            }
        }
        Ok(options)
    }

    /// Of edges that are alike only the last is cut, so that followers that are alike are the same.
    fn cuts(&mut self, piece: &Piece, player: Player) -> Result<Vec<Follower>> {
        let mut cuts = Vec::new();
        for edge in piece.edges.iter() {
            let is_last = self.twins[edge].is_none_or(|twin| !piece.edges.contains(twin));
            if is_last && self.graph.edges()[edge].colour.is_open_to(player) {
                self.budget.check()?;
                cuts.push(self.cut(piece, edge)?);
            }
        }
        Ok(cuts)
    }

    /// The cuts in a blue-red piece. A cycle is asked about once for each sign of its value, and
    /// each of its cuts has a known value, so only the best is kept.
    fn cuts_that_matter(&mut self, piece: &Piece, player: Player) -> Result<Vec<Follower>> {
        if let Some(settled) = self.best_cuts[player].get(piece).cloned() {
            return Ok(vec![Follower { settled, open: None }]);
        }
        let cuts = self.cuts(piece, player)?;
        if cuts.len() > FEW_CUTS && cuts.iter().all(|cut| cut.open.is_none()) {
            let values = cuts.iter().map(|cut| &cut.settled);
            let best = values.max_by_key(|value| player.signed(number(value).clone())).cloned();
            self.budget.make_room(&mut self.best_cuts[player])?;
            self.best_cuts[player].extend(best.map(|best| (piece.clone(), best)));
        }
        Ok(cuts)
    }

    fn value(&mut self, piece: &Piece) -> Result<Game> {
        if let Some(known) = self.values.get(piece) {
            return Ok(known.clone());
        }
        let is_blue_red =
            piece.edges.iter().all(|edge| self.graph.edges()[edge].colour != Colour::Green)
                && piece.loads.iter().all(|(_, load)| load.is_number());
        let value = self.budget.recurse(|| {
            if is_blue_red { self.narrow(piece).map(Game::from) } else { self.exhaust(piece) }
        })?;
        self.budget.make_room(&mut self.values)?;
        self.values.insert(piece.clone(), value.clone());
        Ok(value)
    }

    /// The value from those of all the options.
    fn exhaust(&mut self, piece: &Piece) -> Result<Game> {
        let mut values = ByPlayer::<Vec<Game>>::default();
        for player in Player::BOTH {
            let in_loads = self.moves_in_loads(piece, player)?;
            for Follower { settled, open } in in_loads.into_iter().chain(self.cuts(piece, player)?)
            {
                let open = open.map_or(Ok(Game::ZERO), |open| self.value(&open))?;
                values[player].push(settled.try_add(&open, self.budget)?);
            }
        }
        self.budget.advance(1);
        Game::try_from_options(values.left, values.right, self.budget)
    }

    /// The value of a blue-red piece, one sign of its expansion at a time.
    fn narrow(&mut self, piece: &Piece) -> Result<Dyadic> {
        let (mut low, mut high) = (None, None);
        loop {
            let mark = Dyadic::simplest_between(low.as_ref(), high.as_ref())
                .expect("the value lies between");
            if self.beats(piece, Player::Left, &mark)? {
                low = Some(mark);
            } else if self.beats(piece, Player::Right, &mark)? {
                high = Some(mark);
            } else {
                return Ok(mark);
            }
        }
    }

    fn known(&self, piece: &Piece) -> Bounds {
        self.bounds.get(piece).cloned().unwrap_or_else(|| {
            let loads: List<_> =
                piece.loads.iter().map(|(vertex, load)| (*vertex, number(load).clone())).collect();
            Bounds::at_sight(self.graph, piece, &loads)
        })
    }

    /// Whether the piece is strictly better than `mark` for the player.
    fn beats(&mut self, piece: &Piece, player: Player, mark: &Dyadic) -> Result<bool> {
        let mut bounds = self.known(piece);
        if let Some(answer) = bounds.beats(player, mark) {
            return Ok(answer);
        }
        let answer = self.budget.recurse(|| self.has_winning_move(piece, player, mark))?;
        self.budget.advance(1);
        bounds.learn(player, mark, answer);
        self.budget.make_room(&mut self.bounds)?;
        self.bounds
            .entry(piece.clone())
            .and_modify(|known| known.learn(player, mark, answer))
            .or_insert(bounds);
        Ok(answer)
    }

    /// Whether the player wins `piece - mark` moving first, which for a number is to beat the mark.
    fn has_winning_move(&mut self, piece: &Piece, player: Player, mark: &Dyadic) -> Result<bool> {
        let opponent = player.opponent();
        let mut undecided = Vec::new();
        let (in_loads, cuts) =
            (self.moves_in_loads(piece, player)?, self.cuts_that_matter(piece, player)?);
        for Follower { settled, open } in in_loads.into_iter().chain(cuts) {
            let mark = mark - number(&settled);
            let bounds = open
                .as_ref()
                .map_or_else(|| Bounds::exactly(&Dyadic::ZERO), |open| self.known(open));
            match (bounds.beats(opponent, &mark), open) {
                (Some(false), _) => return Ok(true),
                (None, Some(open)) => {
                    let [low, high] = bounds.ends();
                    undecided.push((opponent.signed(low + high - &mark - &mark), open, mark));
                }
                _ => {}
            }
        }
        // The move whose bounds promise most goes first.
        undecided.sort_by(|a, b| a.0.cmp(&b.0));
        for (_, open, mark) in undecided {
            if !self.beats(&open, opponent, &mark)? {
                return Ok(true);
            }
        }
        // What is left is the move in `-mark`.
        if let Some(harder) = mark.option(opponent)
            && !self.beats(piece, opponent, &harder)?
        {
            return Ok(true);
        }
        Ok(false)
    }
}

fn number(load: &Game) -> &Dyadic {
    load.as_number().expect("blue-red positions are numbers")
}
