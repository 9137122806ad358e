//! Writing a graph down, one position at a time.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::{Contents, Entry, Link, MoveGraph};
use crate::error::{Error, Result};
use crate::picture::Picture;
use crate::player::{ByPlayer, Player};
use crate::position::Form;

/// Builds a [`MoveGraph`], whose page has an example. It walks the game depth first, and asks for
/// each position's options when it gets there. So a cycle is met even in a game without end.
#[derive(Default)]
pub struct GraphBuilder {
    graph: Contents,
    visits: Vec<Visit>,
    /// Each position on the line of play, with the places of the links that are still to be followed.
    line: Vec<(usize, Range<usize>)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Waiting,
    OnTheLine,
    Done,
}

/// A way in which play can repeat a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Cycle {
    /// The numbers of its positions, in the order of play.
    pub positions: Vec<usize>,
    /// The link that leads back to the first, counted among those of all options as they were added.
    pub last_link: usize,
}

impl Cycle {
    /// The error, with each position as `name` gives it.
    pub fn to_error(&self, mut name: impl FnMut(usize) -> String) -> Error {
        Error::cycle(self.positions.len(), &mut |step| name(self.positions[step]))
    }
}

impl GraphBuilder {
    /// Adds a position, which has no moves until it is opened.
    ///
    /// # Errors
    /// If the graph has 2^31 positions.
    pub fn add_position(&mut self) -> Result<Link> {
        self.add(Entry::Moves(ByPlayer::default()), Visit::Waiting)
    }

    /// Adds a position that has the moves of a form.
    ///
    /// # Errors
    /// As for [`add_position`](Self::add_position).
    pub fn add_form(&mut self, form: Form) -> Result<Link> {
        self.add(Entry::Form(Arc::new(form)), Visit::Done)
    }

    fn add(&mut self, entry: Entry, visit: Visit) -> Result<Link> {
        if self.visits.len() >= 1 << 31 {
            return Err(Error::limit("the number of positions", "2^31"));
        }
        self.graph.entries.push(entry);
        self.visits.push(visit);
        Ok(Link::to(self.visits.len() - 1))
    }

    /// Opens the next follower of `root` that has not been opened, and gives its number. Ask until
    /// there is none, and only then for another root.
    ///
    /// # Errors
    /// If the options that have been added make a cycle.
    pub fn open_next(&mut self, root: Link) -> Result<Option<usize>, Cycle> {
        while let Some((position, untried)) = self.line.last_mut() {
            let Some(place) = untried.next() else {
                self.visits[*position] = Visit::Done;
                self.line.pop();
                continue;
            };
            let next = self.graph.links[place].number();
            if self.visits[next] == Visit::OnTheLine {
                let line = self.line.iter().map(|&(position, _)| position);
                let positions = line.skip_while(|&position| position != next).collect();
                return Err(Cycle { positions, last_link: place });
            }
            if self.enter(next) {
                return Ok(Some(next));
            }
        }
        Ok(self.enter(root.number()).then_some(root.number()))
    }

    /// Opens one position, in place of a walk, where only the first few moves of a game are wanted.
    /// Says whether it was waiting for its options.
    pub fn open(&mut self, position: Link) -> bool {
        self.line.clear();
        self.enter(position.number())
    }

    fn enter(&mut self, position: usize) -> bool {
        let is_waiting = self.visits[position] == Visit::Waiting;
        if is_waiting {
            let (option, link) = (self.graph.ends.len(), self.graph.links.len());
            self.visits[position] = Visit::OnTheLine;
            self.graph.entries[position] = Entry::Moves(ByPlayer::from_fn(|_| option..option));
            self.line.push((position, link..link));
        }
        is_waiting
    }

    /// How many moves the walk has made from its root.
    pub fn depth(&self) -> usize {
        self.line.len().saturating_sub(1)
    }

    /// Gives the position that was last opened an option, which is the sum of `terms`. Options are
    /// numbered from 0, in the order that they are added.
    ///
    /// # Panics
    /// If no position is open, or one of Left's options comes after one of Right's.
    pub fn add_option(&mut self, player: Player, terms: &[Link]) {
        let Contents { entries, links, ends, .. } = &mut self.graph;
        let (position, untried) = self.line.last_mut().expect("a position is open");
        let Entry::Moves(options) = &mut entries[*position] else { unreachable!("a form is done") };
        links.extend_from_slice(terms);
        ends.push(links.len());
        if player == Player::Left {
            assert!(options.right.is_empty(), "Left's options come first");
            (options.left.end, options.right.start) = (ends.len(), ends.len());
        }
        (options.right.end, untried.end) = (ends.len(), links.len());
    }

    /// The graph. Its positions print as `names`, and a sum of none as `empty_sum`. One that has no
    /// picture is drawn as its name, and one that has no name prints as `?`.
    pub fn finish(
        self,
        names: Vec<String>,
        pictures: Vec<Option<Picture>>,
        empty_sum: &'static str,
    ) -> MoveGraph {
        MoveGraph(Arc::new(Contents { names, pictures, empty_sum, ..self.graph }))
    }
}

impl fmt::Debug for GraphBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GraphBuilder").field("count", &self.visits.len()).finish_non_exhaustive()
    }
}
