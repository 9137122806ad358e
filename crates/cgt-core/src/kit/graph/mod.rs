//! Graphs and partial orders, with the numbers and the layout that they were written with.

mod list;
mod network;
mod read;
mod show;

pub(super) use network::Network;

use super::grid::{Board, Square};
use crate::player::Player;

/// A graph whose vertices may belong to a player, or a partial order whose elements all do.
///
/// It prints and draws in the way that it was written: as a list, a grid or a Young diagram. A
/// vertex keeps its number when others are taken away. On a grid or a diagram that number is the
/// row times 2^32, plus the column.
///
/// ```
/// use cgt_core::kit::Graph;
/// use cgt_core::{Budget, Player};
///
/// let path = "7-3-5, 5:L".parse::<Graph>()?;
/// assert!(path.vertices().eq([(3, None), (5, Some(Player::Left)), (7, None)]));
/// let parts = path.without(3).parts().unwrap();
/// assert!(parts.iter().map(Graph::to_string).eq(["5:L", "7"]));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Graph {
    pub(super) network: Network,
    /// The vertices' numbers, in order, or nothing if they are 0, 1, 2 and so on.
    numbers: Vec<u64>,
    layout: Layout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Layout {
    /// Each edge has its lower number first.
    List,
    /// So many rows and columns.
    Grid(u32, u32),
    /// Each edge has its lower element first.
    Order,
    /// An order whose rows are counted from the bottom. It is not empty.
    Diagram,
}

impl Graph {
    /// The number and the owner of each vertex, in the order of their numbers.
    pub fn vertices(&self) -> impl Iterator<Item = (u64, Option<Player>)> {
        self.network.marks.iter().zip(0..).map(|(mark, index)| (self.number(index), mark.owner()))
    }

    /// The ends of each edge, in order. The first is the lower, by number or in a partial order.
    pub fn edges(&self) -> impl Iterator<Item = (u64, u64)> {
        self.network.edges.iter().map(|&[low, high]| (self.number(low), self.number(high)))
    }

    /// The vertices that are the lower end of no edge: in a partial order, the maximal elements.
    pub fn maximal(&self) -> impl Iterator<Item = (u64, Option<Player>)> {
        let mut lower_ends = self.edges().map(|(low, _)| low).peekable();
        self.vertices().filter(move |(number, _)| {
            std::iter::from_fn(|| lower_ends.next_if_eq(number)).count() == 0
        })
    }

    /// The graph without this vertex and its edges.
    #[must_use]
    pub fn without(&self, vertex: u64) -> Self {
        let (network, kept) = self.network.retained(|index| self.number(index) != vertex);
        let is_no_diagram = || kept.is_empty() || self.edges().any(|(low, _)| low == vertex);
        let layout = match self.layout {
            Layout::Diagram if is_no_diagram() => Layout::Order,
            layout => layout,
        };
        Self::new(network, kept.iter().map(|&index| self.number(index)).collect(), layout)
    }

    /// The connected parts, or `None` if there is just one.
    pub fn parts(&self) -> Option<Vec<Self>> {
        Some(self.network.parts()?.into_iter().map(|part| self.part(part)).collect())
    }

    /// The same graph or order as a list, with its vertices numbered 0, 1, 2 and so on. It makes a
    /// cheap [`representative`](crate::Position::representative).
    #[must_use]
    pub fn renumbered(&self) -> Self {
        let layout = if self.is_order() { Layout::Order } else { Layout::List };
        Self { network: self.network.clone(), numbers: Vec::new(), layout }
    }

    fn new(network: Network, numbers: Vec<u64>, layout: Layout) -> Self {
        let are_plain = numbers.iter().zip(0..).all(|(&number, index)| number == index);
        Self { network, numbers: if are_plain { Vec::new() } else { numbers }, layout }
    }

    /// Squares in order, each joined to the next in its row and to the next in its column.
    fn of_squares(squares: impl Iterator<Item = (u32, u32, Square)>, layout: Layout) -> Self {
        let numbered = |(row, column, mark)| (u64::from(row) << 32 | u64::from(column), mark);
        let (numbers, marks): (Vec<u64>, _) = squares.map(numbered).unzip();
        let mut edges = Vec::new();
        for (number, index) in numbers.iter().zip(0..) {
            let neighbours = [1, 1 << 32].map(|step| index_of(&numbers, &(number + step)));
            edges.extend(neighbours.into_iter().flatten().map(|neighbour| [index, neighbour]));
        }
        Self::new(Network { marks, edges }, numbers, layout)
    }

    fn of_board(board: &Board) -> Self {
        let (rows, columns) = board.size();
        Self::of_squares(board.squares(), Layout::Grid(rows, columns))
    }

    /// The grid, if this is one, with these marks in place of the vertices' own.
    pub(super) fn board(&self, marks: &[Square]) -> Option<Board> {
        let Layout::Grid(rows, columns) = self.layout else { return None };
        let squares = marks.iter().zip(0..).map(|(&mark, index)| self.square(index, mark));
        Some(Board::of_squares((rows, columns), squares))
    }

    /// A part of the network, given with the indices that its vertices have here.
    pub(super) fn part(&self, (network, indices): (Network, Vec<u32>)) -> Self {
        if let Layout::Grid(..) = self.layout {
            let marks = indices.iter().zip(network.marks);
            let squares: Vec<_> = marks.map(|(&index, mark)| self.square(index, mark)).collect();
            return Self::of_board(&Board::cropped_to(&squares));
        }
        Self::new(network, indices.iter().map(|&index| self.number(index)).collect(), self.layout)
    }

    fn is_order(&self) -> bool {
        matches!(self.layout, Layout::Order | Layout::Diagram)
    }

    fn number(&self, index: u32) -> u64 {
        self.numbers.get(index as usize).copied().unwrap_or(index.into())
    }

    #[expect(clippy::cast_possible_truncation, reason = "each half of the number is wanted")]
    fn square(&self, index: u32, mark: Square) -> (u32, u32, Square) {
        ((self.number(index) >> 32) as u32, self.number(index) as u32, mark)
    }
}

fn index_of<T: Ord>(sorted: &[T], item: &T) -> Option<u32> {
    sorted.binary_search(item).ok()?.try_into().ok()
}
