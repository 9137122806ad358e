//! Ordered trees of coloured edges that stand on the ground.

use std::fmt;
use std::ops::Range;

use super::Reader;
use super::doubts::ambiguous;
use crate::budget::Budget;
use crate::error::Result;
use crate::player::Player;
use crate::ruleset::Parse;

/// The owner of each colour of edge, and the letters that are read as it.
const OWNERS: [Option<Player>; 3] = [Some(Player::Left), Some(Player::Right), None];
const COLOURS: [&str; 3] = ["LB", "R", "EG"];

/// Trees side by side, written as for Hackenbush: a stem from the ground up, then its branches in
/// brackets, with commas or semicolons between trees. An edge is Left's `L`, Right's `R`, or either's `E`.
///
/// ```
/// use cgt_core::Budget;
/// use cgt_core::kit::Forest;
/// use cgt_core::ruleset::Parse;
///
/// let forest = Forest::parse("L(L,RE), R", &Budget::unlimited())?;
/// assert!(forest.edges().map(|(bottom, top, _)| (bottom, top)).eq([(0, 1), (1, 2), (1, 3), (3, 4), (0, 5)]));
/// assert_eq!(forest.prefix(3).to_string(), "L(L,R)");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Forest(
    /// The lower end and the owner of each edge, as written. Edge `i` has the upper end `i + 1`.
    Vec<(usize, Option<Player>)>,
);

impl Forest {
    /// The forest whose edges, as written, have so many below them and these owners. An edge that is
    /// given more than one step above the one before stands on that one.
    pub fn from_heights(edges: impl IntoIterator<Item = (usize, Option<Player>)>) -> Self {
        let mut path = vec![0];
        let edges = edges.into_iter().zip(1..).map(|((height, owner), top)| {
            path.truncate(height.saturating_add(1));
            path.push(top);
            (path[path.len() - 2], owner)
        });
        Self(edges.collect())
    }

    /// For each edge, how many lie below it, and its owner.
    pub fn heights(&self) -> impl Iterator<Item = (usize, Option<Player>)> {
        let mut path = vec![0];
        self.edges().map(move |(bottom, top, owner)| {
            while path.pop_if(|vertex| *vertex > bottom).is_some() {}
            path.push(top);
            (path.len() - 2, owner)
        })
    }

    /// The lower end, the upper end and the owner of each edge, in the order that they are written.
    /// The ground is 0, and the upper ends count up from 1.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = (usize, usize, Option<Player>)> {
        self.0.iter().enumerate().map(|(index, &(bottom, owner))| (bottom, index + 1, owner))
    }

    /// The edges on the way down from a vertex to the ground.
    pub fn path_from(&self, top: usize) -> impl Iterator<Item = (usize, usize, Option<Player>)> {
        let under = |top: usize| {
            let &(bottom, owner) = self.0.get(top.checked_sub(1)?)?;
            Some((bottom, top, owner))
        };
        std::iter::successors(under(top), move |&(bottom, ..)| under(bottom))
    }

    /// The forest of the first so many edges.
    #[must_use]
    pub fn prefix(&self, edges: usize) -> Self {
        Self(self.0[..edges.min(self.0.len())].to_vec())
    }
}

impl Parse for Forest {
    fn parse(text: &str, budget: &Budget) -> Result<Self> {
        let (mut reader, mut edges) = (Reader::within(text, budget), Vec::new());
        // For each open bracket, the vertex that its branches stand on, and what closes it.
        let mut forks: Vec<(usize, &str)> = Vec::new();
        let mut has_more = reader.peek().is_some();
        let is_spaced_out = reader.rest().split_whitespace().all(|word| word.len() == 1);
        while has_more {
            let base = forks.last().map_or(0, |fork| fork.0);
            let (mut top, chain, start) = (base, reader.rest(), reader.offset());
            while !matches!(reader.peek(), None | Some('(' | ')' | '[' | ']' | ',' | ';')) {
                budget.push(&mut edges, (top, OWNERS[reader.symbol("colour", &COLOURS)?]))?;
                top = edges.len();
            }
            let span = reader.span_from(start);
            check_spaces(&chain[..span.len()], span, base > 0 && !is_spaced_out)?;
            if reader.eat("(") {
                budget.push(&mut forks, (top, ")"))?;
            } else if reader.eat("[") {
                budget.push(&mut forks, (top, "]"))?;
            } else if top == base {
                return Err(reader.expected("a branch").with_help("write its edges as L, R or E"));
            } else {
                while has_more && !reader.eat(",;") {
                    match forks.pop() {
                        Some((_, end)) => reader.expect(end, format_args!("`,` or `{end}`"))?,
                        None => has_more = false,
                    }
                }
            }
        }
        reader.check_room_for(&edges)?;
        reader.finish().map(|()| Self(edges))
    }
}

/// Refuses a run of edges whose spaces may be meant to part branches, as in `LR RL` or `L(L R)`.
fn check_spaces(chain: &str, span: Range<usize>, is_branch: bool) -> Result<()> {
    let words = || chain.split_whitespace();
    if words().nth(1).is_none() || !(is_branch || words().any(|word| word.len() > 1)) {
        return Ok(());
    }
    let words = Vec::from_iter(words());
    let readings = [("several branches", &*words.join(",")), ("one", &*words.concat())];
    Err(ambiguous("it is unclear whether a space ends a branch", &readings, span))
}

impl fmt::Display for Forest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut is_fork = vec![false; self.0.len() + 1];
        self.edges().for_each(|(bottom, top, _)| is_fork[bottom] |= bottom + 1 < top);
        let (mut text, mut forks) = (String::new(), Vec::new());
        for (bottom, top, owner) in self.edges() {
            while forks.pop_if(|fork| *fork > bottom).is_some() {
                text.push(')');
            }
            text.extend((bottom + 1 < top).then_some(','));
            text.push(owner.map_or('E', |owner| owner.pick('L', 'R')));
            if is_fork[top] {
                text.push('(');
                forks.push(top);
            }
        }
        f.pad(&(text + &")".repeat(forks.len())))
    }
}
