//! The search for a painting game, which forgets the paint and keeps who may paint each vertex.
//!
//! That is the vertex's *tint*: [`Square::Free`] for either player, a player's piece for that one
//! alone, and [`Square::Blocked`] for neither.

use std::fmt;

use crate::kit::graph::{Graph, Network};
use crate::kit::grid::{
    Board, Direction, GridPosition, GridRules, Links, Negation, Square, Squares, Symmetry,
};
use crate::player::Player;
use crate::position::{Position, Visitor};

/// Which player paint bars from the vertices next to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Bar {
    pub(super) own_colour: bool,
}

impl Bar {
    /// The tint of each vertex of a graph whose marks are paint.
    pub(super) fn tints(self, painted: &Network) -> Vec<Square> {
        let tint = |mark: &Square| if *mark == Square::Free { *mark } else { Square::Blocked };
        let mut tints: Vec<_> = painted.marks.iter().map(tint).collect();
        self.spread(&mut tints, &painted.edges, |vertex| painted.mark(vertex).owner());
        tints
    }

    pub(super) fn parts(self, graph: &Graph) -> Vec<Graph> {
        let (regions, count) = self.network(self.tints(&graph.network), &graph.network).regions();
        let parts = graph.network.split(&regions, count, |mark| mark.owner().is_some());
        parts.into_iter().map(|part| graph.part(part)).collect()
    }

    pub(super) fn show<V: Visitor>(self, graph: &Graph, visitor: V) -> V::Output {
        let tints = self.tints(&graph.network);
        match graph.board(&tints) {
            Some(board) if self.own_colour => {
                visitor.visit(&GridPosition::<Grid<true>>::new(board))
            }
            Some(board) => visitor.visit(&GridPosition::<Grid<false>>::new(board)),
            None => {
                visitor.visit(&Tinted { bar: self, network: self.network(tints, &graph.network) })
            }
        }
    }

    #[inline]
    fn barred_by(self, painter: Player) -> Player {
        if self.own_colour { painter } else { painter.opponent() }
    }

    /// Tints the neighbours of each vertex that has a painter.
    fn spread(
        self,
        tints: &mut [Square],
        edges: &[[u32; 2]],
        painter: impl Fn(u32) -> Option<Player>,
    ) {
        for (from, to) in edges.iter().flat_map(|&[a, b]| [(a, b), (b, a)]) {
            if let Some(painter) = painter(from) {
                let (tint, other) = (&mut tints[to as usize], self.barred_by(painter).opponent());
                *tint = if tint.has_bit_of(other) { Square::piece(other) } else { Square::Blocked };
            }
        }
    }

    /// The network with these tints, and only the edges along which a move can still bar one.
    fn network(self, tints: Vec<Square>, whole: &Network) -> Network {
        let matters = |&[a, b]: &[u32; 2]| {
            Player::BOTH.into_iter().any(|painter| {
                tints[a as usize].has_bit_of(painter)
                    && tints[b as usize].has_bit_of(self.barred_by(painter))
            })
        };
        let mut edges = whole.edges.clone();
        edges.retain(matters);
        Network { marks: tints, edges }
    }
}

/// A graph of tints. Its components are numbered afresh, so parts of one shape often meet.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Tinted {
    bar: Bar,
    network: Network,
}

impl Position for Tinted {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let Self { bar, network } = self;
        let open = network.vertices().filter(move |&at| network.mark(at).has_bit_of(player));
        open.map(move |chosen| {
            let mut tints = network.marks.clone();
            tints[chosen as usize] = Square::Blocked;
            bar.spread(&mut tints, &network.edges, |vertex| (vertex == chosen).then_some(player));
            Self { bar: *bar, network: bar.network(tints, network) }
        })
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        let (regions, count) = self.network.regions();
        let parts = self.network.split(&regions, count, |_| false);
        Some(parts.into_iter().map(|(network, _)| Self { bar: self.bar, network }))
    }
}

/// Play cannot repeat a position, so no user is shown one of these.
impl fmt::Display for Tinted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.network)
    }
}

/// A board of tints, on which each player's plane is the squares that they may paint.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Grid<const BARS_OWN_COLOUR: bool>;

impl<const BARS_OWN_COLOUR: bool> Grid<BARS_OWN_COLOUR> {
    const BAR: Bar = Bar { own_colour: BARS_OWN_COLOUR };
}

impl<const BARS_OWN_COLOUR: bool> GridRules for Grid<BARS_OWN_COLOUR> {
    const PIECES: [&'static str; 2] = Board::PIECES;
    const SYMMETRY: Symmetry = Symmetry::Square;
    const NEGATION: Negation = Negation::Colours;

    #[inline]
    fn options<S: Squares>(board: &Board<S>, player: Player) -> impl Iterator<Item = Board<S>> {
        board.planes[player as usize].clone().singles().map(move |chosen| {
            let mut option = board.with(&chosen, Square::Blocked);
            let barred = &mut option.planes[Self::BAR.barred_by(player) as usize];
            *barred = barred.without(&board.around(&chosen, &Direction::STRAIGHT));
            option
        })
    }

    #[inline]
    fn links<S: Squares>(board: &Board<S>) -> Option<Links<S>> {
        Some(Player::BOTH.into_iter().fold(board.links_from(board.open()), |links, painter| {
            let barred = &board.planes[Self::BAR.barred_by(painter) as usize];
            links.joining(&board.planes[painter as usize], barred, &Direction::STRAIGHT)
        }))
    }
}
