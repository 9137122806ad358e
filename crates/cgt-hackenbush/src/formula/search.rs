//! The search of one block.

use ahash::{AHashMap, RandomState};
use cgt_core::{Budget, Dyadic, Game, Player, Result};
use indexmap::IndexSet;
use smallvec::smallvec;

use super::Load;
use super::bounds::Bounds;
use super::piece::{EdgeSet, LoadId, Piece, UNLOADED};
use crate::edge::{Colour, GROUND};
use crate::graph::{Graph, List};

pub(super) struct Search<'a> {
    graph: &'a Graph,
    budget: &'a Budget,
    loads: IndexSet<Game, RandomState>,
    stems: AHashMap<(Colour, LoadId), LoadId>,
    sums: AHashMap<(LoadId, LoadId), LoadId>,
    values: AHashMap<Piece, LoadId>,
    bounds: AHashMap<Piece, Bounds>,
}

struct Follower {
    settled: LoadId,
    open: Option<Piece>,
}

fn flag(name: &str) -> u64 { std::env::var(name).map_or(0, |v| v.parse().unwrap()) }
static ROUND: std::sync::LazyLock<u64> = std::sync::LazyLock::new(|| flag("ROUND"));
static ORDER: std::sync::LazyLock<u64> = std::sync::LazyLock::new(|| flag("ORDER"));
static NUM: std::sync::LazyLock<u64> = std::sync::LazyLock::new(|| flag("NUM"));
impl<'a> Search<'a> {
    fn rounded(&mut self, piece: &Piece, player: Player, ints: u64) -> Option<Piece> {
        let age = |n: &Dyadic| (n.exponent(), if n.is_integer() { n.abs() } else { Dyadic::ZERO });
        let youngest = piece.loads.iter().map(|&(_, l)| age(self.number(l))).max()?;
        if youngest.0 == 0 && (ints == 0 || youngest.1 < ints.into()) { return None; }
        let mut new = piece.clone();
        for (_, load) in &mut new.loads {
            let n = self.number(*load);
            if age(n) == youngest && let Some(o) = n.option(player) {
            *load = self.intern(o.into());
            }
        }
        new.loads.retain(|&(_, load)| load != UNLOADED);
        (new != *piece).then_some(new)
    }
    pub(super) fn solve(graph: &'a Graph, carried: Vec<Game>, budget: &'a Budget) -> Result<Game> {
        let (stems, sums, values, bounds) = Default::default();
        let loads = IndexSet::from_iter([Game::ZERO]);
        let mut search = Self { graph, budget, loads, stems, sums, values, bounds };
        let loads = (1..).zip(carried).map(|(vertex, load)| (vertex, search.intern(load)));
        let loads = loads.filter(|&(_, load)| load != UNLOADED).collect();
        let count = graph.edges().len();
        let value =
            search.value(&Piece { root: GROUND, edges: EdgeSet::new(count, 0..count), loads })?;
        Ok(search.loads[value].clone())
    }

    fn intern(&mut self, value: Game) -> LoadId {
        self.loads.insert_full(value).0
    }

    fn number(&self, load: LoadId) -> &Dyadic {
        self.loads[load].as_number().expect("blue-red positions are numbers")
    }

    fn stem(&mut self, colour: Colour, load: LoadId) -> Result<LoadId> {
        if let Some(&known) = self.stems.get(&(colour, load)) {
            return Ok(known);
        }
        let value =
            Load::new(self.loads[load].clone()).on(colour, self.budget)?.value(self.budget)?;
        let value = self.intern(value);
        self.stems.insert((colour, load), value);
        Ok(value)
    }

    fn sum(&mut self, a: LoadId, b: LoadId) -> Result<LoadId> {
        if a == UNLOADED || b == UNLOADED {
            return Ok(a.max(b));
        }
        if let Some(&known) = self.sums.get(&(a, b)) {
            return Ok(known);
        }
        let value = self.intern(self.loads[a].try_add(&self.loads[b], self.budget)?);
        self.sums.insert((a, b), value);
        Ok(value)
    }

    fn cut(&mut self, piece: &Piece, cut: usize) -> Result<Follower> {
        let graph = self.graph;
        let blocks = graph.blocks(piece.root, |edge| edge != cut && piece.edges.contains(edge));
        let mut loads: List<LoadId> = smallvec![UNLOADED; graph.vertex_count()];
        piece.loads.iter().for_each(|&(vertex, load)| loads[vertex] = load);
        let largest =
            blocks.iter().enumerate().map(|(index, block)| (block.edges.len(), index)).max();
        let largest = largest.filter(|&(size, _)| size > 1).map(|(_, index)| index);
        let mut kept = List::new();
        let mut foot = None;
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
            let load = match graph.as_stem(block) {
                Some((colour, top)) => self.stem(colour, top.map_or(UNLOADED, |top| loads[top]))?,
                None => self.value(&self.piece(block.base, block.edges, &loads))?,
            };
            loads[block.base] = self.sum(loads[block.base], load)?;
        }
        let open = largest.map(|_| self.piece(piece.root, &kept, &loads));
        Ok(Follower { settled: loads[piece.root], open })
    }

    fn piece(&self, root: usize, edges: &[usize], loads: &[LoadId]) -> Piece {
        let mut is_in: List<bool> = smallvec![false; loads.len()];
        for &edge in edges {
            self.graph.edges()[edge].ends.into_iter().for_each(|end| is_in[end] = true);
        }
        is_in[root] = false;
        let loads = loads.iter().copied().enumerate();
        Piece {
            root,
            edges: EdgeSet::new(self.graph.edges().len(), edges.iter().copied()),
            loads: loads.filter(|&(vertex, load)| load != UNLOADED && is_in[vertex]).collect(),
        }
    }

    fn options(&mut self, piece: &Piece, player: Player) -> Result<Vec<Follower>> {
        let mut options = Vec::new();
        for (place, &(_, load)) in piece.loads.iter().enumerate() {
            for option in self.loads[load].clone().options(player) {
                self.budget.check()?;
                let mut piece = piece.clone();
                piece.loads[place].1 = self.intern(option);
                piece.loads.retain(|&(_, load)| load != UNLOADED);
                options.push(Follower { settled: UNLOADED, open: Some(piece) });
            }
        }
        for edge in piece.edges.iter() {
            if self.graph.edges()[edge].colour.is_open_to(player) {
                self.budget.check()?;
                options.push(self.cut(piece, edge)?);
            }
        }
        Ok(options)
    }

    fn value(&mut self, piece: &Piece) -> Result<LoadId> {
        if let Some(&known) = self.values.get(piece) {
            return Ok(known);
        }
        let is_blue_red =
            piece.edges.iter().all(|edge| self.graph.edges()[edge].colour != Colour::Green)
                && piece.loads.iter().all(|&(_, load)| self.loads[load].is_number());
        let value = self.budget.recurse(|| {
            if is_blue_red { self.narrow(piece).map(Game::from) } else { self.exhaust(piece) }
        })?;
        let value = self.intern(value);
        self.values.insert(piece.clone(), value);
        Ok(value)
    }

    fn exhaust(&mut self, piece: &Piece) -> Result<Game> {
        let mut values = [Vec::new(), Vec::new()];
        for player in Player::BOTH {
            for Follower { settled, open } in self.options(piece, player)? {
                let open = open.map_or(Ok(UNLOADED), |open| self.value(&open))?;
                let value = self.sum(settled, open)?;
                values[player as usize].push(self.loads[value].clone());
            }
        }
        self.budget.advance(1);
        let [left, right] = values;
        Game::try_from_options(left, right, self.budget)
    }

    fn narrow(&mut self, piece: &Piece) -> Result<Dyadic> {
        let mut ends: [Option<Dyadic>; 2] = [None, None];
        let mut seeded = false;
        'walk: loop {
            let mark = Dyadic::simplest_between(ends[0].as_ref(), ends[1].as_ref()).unwrap();
            if !seeded && *NUM > 0 && mark.exponent() >= 12 && (*NUM == 1 || piece.loads.len() == 1) {
                seeded = true;
                for player in Player::BOTH {
                    if let Some(p) = self.rounded(piece, player, 1) { let v = self.value(&p)?; let v = self.number(v).clone();
                       ends[player as usize] = Some(ends[player as usize].take().map_or(v.clone(), |e| player.best(e, v))); }
                }
                continue;
            }
            for player in Player::BOTH {
                if self.beats(piece, player, &mark)? { ends[player as usize] = Some(mark); continue 'walk; }
            }
            return Ok(mark);
        }
    }

    fn known(&self, piece: &Piece) -> Bounds {
        self.bounds.get(piece).cloned().unwrap_or_else(|| {
            let loads: List<_> =
                piece.loads.iter().map(|&(vertex, load)| (vertex, self.number(load))).collect();
            Bounds::at_sight(self.graph, piece, &loads)
        })
    }

    fn beats(&mut self, piece: &Piece, player: Player, mark: &Dyadic) -> Result<bool> {
        let mut bounds = self.known(piece);
        if let Some(answer) = bounds.beats(player, mark) {
            return Ok(answer);
        }
        let answer = self.budget.recurse(|| self.has_winning_move(piece, player, mark))?;
        self.budget.advance(1);
        bounds.learn(player, mark, answer);
        self.bounds
            .entry(piece.clone())
            .and_modify(|known| known.learn(player, mark, answer))
            .or_insert(bounds);
        Ok(answer)
    }

    fn has_winning_move(&mut self, piece: &Piece, player: Player, mark: &Dyadic) -> Result<bool> {
        let opponent = player.opponent();
        if let Some(worse) = self.rounded(piece, player, *ROUND) && !self.beats(&worse, opponent, mark)? { return Ok(true); }
        if let Some(better) = self.rounded(piece, opponent, *ROUND) && !self.beats(&better, player, mark)? { return Ok(false); }
        let mut undecided = Vec::new();
        for Follower { settled, open } in self.options(piece, player)? {
            let mark = mark - self.number(settled);
            let bounds = open
                .as_ref()
                .map_or_else(|| Bounds::exactly(&Dyadic::ZERO), |open| self.known(open));
            match (bounds.beats(opponent, &mark), open) {
                (Some(false), _) => return Ok(true),
                (None, Some(open)) => {
                    let [low, high] = bounds.ends();
                    let size = open.edges.iter().count() as i64;
                    let (own, other) = player.orient(&low, &high);
                    let (own, other) = (opponent.signed(own - &mark), opponent.signed(other - &mark));
                    let z = Dyadic::ZERO;
                    let key = match *ORDER {
                        0 => (own + other, z),
                        1 => (own + other, size.into()),
                        2 => (own, other),
                        3 => (other, own),
                        4 => (own + other + Dyadic::from(size), z),
                        5 => (own + other + Dyadic::from(size).halved(1), z),
                        6 => (&own + &other, own),
                        _ => { let deg = |v: usize| self.graph.edges_at(v).iter().filter(|&&e| open.edges.contains(e) && self.graph.edges()[e].colour.is_open_to(player)).count() as i64;
                           (own + other, (-deg(open.root)).into()) }
                    };
                    undecided.push((key, open, mark));
                }
                _ => {}
            }
        }
        undecided.sort_by(|a, b| a.0.cmp(&b.0));
        for (_, open, mark) in undecided {
            if !self.beats(&open, opponent, &mark)? {
                return Ok(true);
            }
        }
        if let Some(harder) = mark.option(opponent)
            && !self.beats(piece, opponent, &harder)?
        {
            return Ok(true);
        }
        Ok(false)
    }
}
