//! Depth-first search on an explicit stack. Any number of searches can share one memo.
//!
//! A search marks each position that it opens. It puts off those that another has marked, and when
//! nothing else is left, joins in on them. So no search waits for another, and each finds a cycle by
//! coming back to its own line of play.

use std::sync::atomic::AtomicI64;
use std::sync::atomic::Ordering::Relaxed;

use ahash::AHashSet;

use super::cell::{Cell, SharedCell};
use super::pool::Pool;
use super::terms::Terms;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::player::ByPlayer;

/// Positions that go by their places, each with a cell.
pub(super) trait Memo: Send + Sync {
    fn pool(&self) -> &Pool;

    fn cell(&self, place: usize) -> &SharedCell;

    /// Adds the terms of Left's options and then of Right's. Gives the number of Right's first.
    fn expand(&self, place: usize, terms: &mut Terms, budget: &Budget) -> Result<usize>;

    fn text(&self, place: usize) -> String;
}

/// Asked of each position before it is opened. It may give the value.
pub(super) type Shortcut<'a> = &'a mut dyn FnMut(usize) -> Result<Option<Game>>;

/// One search. A step that fails leaves it as it was, so it can go on later.
pub(super) struct Engine {
    mark: Cell,
    /// The current line of play.
    line: Vec<Frame>,
    terms: Terms,
    /// The places on the line that another search opened first.
    joined: AHashSet<usize>,
    most_joined: usize,
    options: Vec<Cell>,
}

struct Frame {
    place: usize,
    first_term: ByPlayer<usize>,
    first_waiting: usize,
    /// The terms that wait from the first to here have been put off.
    first_untried: usize,
}

impl Engine {
    pub(super) fn new() -> Self {
        static SEARCHES: AtomicI64 = AtomicI64::new(1);
        let mark = Cell::mark(SEARCHES.fetch_add(1, Relaxed));
        let (line, terms, joined, options) = Default::default();
        Self { mark, line, terms, joined, most_joined: usize::MAX, options }
    }

    /// A search that gives up, rather than follow another down a long line with no choices.
    pub(super) fn helper() -> Self {
        Self { most_joined: 1024, ..Self::new() }
    }

    /// Gives up the line of play, and takes its marks off the memo.
    pub(super) fn abandon(&mut self, memo: &dyn Memo) {
        for frame in self.line.drain(..) {
            memo.cell(frame.place).remark(self.mark, Cell::UNKNOWN);
        }
        self.terms.truncate(0, 0);
        self.joined.clear();
    }

    /// Works towards the value of `root` until one more position is solved, and gives its place. It
    /// gives `None` once the root is known. A line that was left for the same root is taken up again.
    pub(super) fn solve_next(
        &mut self,
        memo: &dyn Memo,
        root: usize,
        shortcut: Shortcut<'_>,
        budget: &Budget,
    ) -> Result<Option<usize>> {
        if self.line.first().is_some_and(|earlier| earlier.place != root) {
            self.abandon(memo);
        }
        while !self.line.is_empty() || !memo.cell(root).get().is_known() {
            match self.step(memo, root, shortcut, budget) {
                Ok(None) => {}
                Ok(solved) => return Ok(solved),
                // A long line of play is work that no count of solved positions shows.
                Err(error) if error.is_undecided() && self.line.len() >= 1000 => {
                    let depth = self.line.len();
                    return Err(error.continued(format_args!(", at a depth of {depth} moves")));
                }
                Err(error) => return Err(error),
            }
        }
        Ok(None)
    }

    #[inline]
    fn step(
        &mut self,
        memo: &dyn Memo,
        root: usize,
        shortcut: Shortcut<'_>,
        budget: &Budget,
    ) -> Result<Option<usize>> {
        budget.check()?;
        let Some(frame) = self.line.last_mut() else {
            return self.open(memo, root, shortcut, budget);
        };
        let waiting = &mut self.terms.waiting;
        let Some(&next) = waiting[frame.first_waiting..].last() else {
            return self.close(memo, budget);
        };
        let cell = memo.cell(next.place).get();
        if cell.is_known() {
            self.terms.resolve_last(cell);
        } else if cell == self.mark || self.joined.contains(&next.place) {
            return Err(self.cycle_through(memo, next.place));
        } else if cell == Cell::UNKNOWN || frame.first_untried >= waiting.len() {
            return self.open(memo, next.place, shortcut, budget);
        } else {
            let last = waiting.len() - 1;
            waiting.swap(frame.first_untried, last);
            frame.first_untried += 1;
        }
        Ok(None)
    }

    fn open(
        &mut self,
        memo: &dyn Memo,
        place: usize,
        shortcut: Shortcut<'_>,
        budget: &Budget,
    ) -> Result<Option<usize>> {
        let (cell, first_term) = (memo.cell(place), self.terms.len());
        let first_waiting = self.terms.waiting.len();
        let is_own = cell.remark(Cell::UNKNOWN, self.mark);
        let mut attempt = || {
            if !is_own && self.joined.len() >= self.most_joined {
                return Err(Error::cancelled());
            }
            if let Some(game) = shortcut(place)? {
                return Ok(cell.settle(memo.pool().cell(game, budget)?).then_some(place));
            }
            let right = memo.expand(place, &mut self.terms, budget)?;
            // Options tend to be listed smallest first, and taking them so keeps the line short.
            self.terms.waiting[first_waiting..].reverse();
            let first_term = ByPlayer { left: first_term, right };
            let frame = Frame { place, first_term, first_waiting, first_untried: first_waiting };
            budget.push(&mut self.line, frame)?;
            if !is_own {
                self.joined.insert(place);
            }
            Ok(None)
        };
        attempt().inspect_err(|_| {
            self.terms.truncate(first_term, first_waiting);
            cell.remark(self.mark, Cell::UNKNOWN);
        })
    }

    fn close(&mut self, memo: &dyn Memo, budget: &Budget) -> Result<Option<usize>> {
        let Some(&Frame { place, first_term, first_waiting, .. }) = self.line.last() else {
            return Ok(None);
        };
        let cell = memo.cell(place);
        let is_news = !cell.get().is_known()
            && cell.settle(self.evaluate(first_term, memo.pool(), budget)?);
        self.line.pop();
        self.terms.truncate(first_term.left, first_waiting);
        if !self.joined.is_empty() {
            self.joined.remove(&place);
        }
        Ok(is_news.then_some(place))
    }

    /// The value of the last position on the line.
    fn evaluate(&mut self, first: ByPlayer<usize>, pool: &Pool, budget: &Budget) -> Result<Cell> {
        self.options.clear();
        self.terms.add_up(first.left..first.right, &mut self.options, pool, budget)?;
        let lefts = self.options.len();
        self.terms.add_up(first.right..self.terms.len(), &mut self.options, pool, budget)?;
        let (left, right) = self.options.split_at_mut(lefts);
        pool.with_options(ByPlayer { left, right }, budget)
    }

    #[cold]
    fn cycle_through(&self, memo: &dyn Memo, repeated: usize) -> Error {
        let start = self.line.iter().position(|frame| frame.place == repeated).unwrap_or(0);
        let cycle = &self.line[start..];
        Error::cycle(cycle.len(), &mut |step| memo.text(cycle[step].place))
    }
}
