//! Ordered trees of coloured edges that stand on the ground.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::str::FromStr;

use super::Reader;
use super::doubts::ambiguous;
use crate::error::{Error, Result};
use crate::kit::{Digits, with_powers};
use crate::player::Player;

/// The owner of each colour of edge, and the letters that are read as it.
const OWNERS: [Option<Player>; 3] = [Some(Player::Left), Some(Player::Right), None];
const COLOURS: [&str; 3] = ["LB", "R", "EG"];

/// Trees side by side, written as for Hackenbush: a stem from the ground up, then its branches in
/// brackets, with commas or semicolons between trees. An edge is Left's `L`, Right's `R`, or either's `E`.
///
/// ```
/// use cgt_core::kit::Forest;
///
/// let forest: Forest = "L(L,RE), R".parse()?;
/// assert!(forest.edges().map(|(bottom, top, _)| (bottom, top)).eq([(0, 1), (1, 2), (1, 3), (3, 4), (0, 5)]));
/// assert_eq!(forest.without(2).to_string(), "LL,R");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Forest(Vec<Twig>);

/// One edge of a [`Forest`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Twig {
    /// How many edges lie between this one and the ground.
    pub height: usize,
    /// Who may cut it, unless either may.
    pub owner: Option<Player>,
}

/// One word, since hashing a long string takes longer than anything else that a search does with it.
impl Hash for Twig {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.height << 2 | self.owner.map_or(2, |owner| owner as usize));
    }
}

/// The forest with these edges, as written. One that is too high stands on the one before.
impl From<Vec<Twig>> for Forest {
    fn from(mut twigs: Vec<Twig>) -> Self {
        let mut highest = 0;
        for twig in &mut twigs {
            twig.height = twig.height.min(highest);
            highest = twig.height + 1;
        }
        Self(twigs)
    }
}

impl Forest {
    /// The edges as they are written: each one, and then the branches that it carries. So no depth
    /// of nesting needs recursion.
    #[inline]
    pub fn twigs(&self) -> &[Twig] {
        &self.0
    }

    /// The lower end, the upper end and the owner of each edge, in the order that they are written.
    /// The ground is 0, and the upper ends count up from 1.
    pub fn edges(&self) -> impl Iterator<Item = (usize, usize, Option<Player>)> {
        let mut path = vec![0];
        self.0.iter().zip(1..).map(move |(twig, top)| {
            path.truncate(twig.height + 1);
            path.push(top);
            (path[twig.height], top, twig.owner)
        })
    }

    /// What stays up when the edge at this place is cut.
    ///
    /// # Panics
    /// If there is no such edge.
    #[must_use]
    #[inline]
    pub fn without(&self, place: usize) -> Self {
        let (below, above) = (&self.0[..place], &self.0[place + 1..]);
        let fallen = above.iter().take_while(|twig| twig.height > self.0[place].height).count();
        Self([below, &above[fallen..]].concat())
    }
}

impl FromStr for Forest {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        with_powers(text, Digits::Numbers, |text| {
            let (mut reader, mut edges) = (Reader::new(text), Vec::new());
            let budget = reader.budget();
            // For each open bracket, the height that its branches stand at, and what closes it.
            let mut forks: Vec<(usize, &str)> = Vec::new();
            let mut has_more = reader.peek().is_some();
            let is_spaced_out = reader.rest().split_whitespace().all(|word| word.len() == 1);
            while has_more {
                let base = forks.last().map_or(0, |fork| fork.0);
                let (mut top, chain, start) = (base, reader.rest(), reader.offset());
                while !matches!(reader.peek(), None | Some('(' | ')' | '[' | ']' | ',' | ';')) {
                    let owner = OWNERS[reader.symbol("colour", &COLOURS)?];
                    budget.push(&mut edges, Twig { height: top, owner })?;
                    top += 1;
                }
                let span = reader.span_from(start);
                check_spaces(&chain[..span.len()], span, base > 0 && !is_spaced_out)?;
                if reader.eat("(") {
                    budget.push(&mut forks, (top, ")"))?;
                } else if reader.eat("[") {
                    budget.push(&mut forks, (top, "]"))?;
                } else if top == base {
                    return Err(reader
                        .expected("a branch")
                        .with_help("write its edges as L, R or E"));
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
        })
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
