//! Depth-first search on an explicit stack, over any memo.

use super::cell::{Cell, Pool};
use super::position::{Position, for_each_component};
use crate::budget::Budget;
use crate::error::{Error, ErrorKind, Result};
use crate::game::Game;
use crate::player::{ByPlayer, Player};
use crate::text;

/// Where a search keeps the cell of each position.
pub(super) trait Memo<P> {
    /// The position that stands for this one, and whether it is this one's negative.
    #[inline]
    fn key(&self, position: P) -> (P, bool) {
        (position, false)
    }

    fn get(&self, position: &P) -> Cell;

    fn set(&mut self, position: &P, cell: Cell, budget: &Budget) -> Result<()>;
}

/// A search that can be run from many roots. After an error its memo must be thrown away.
pub(super) struct Engine<P, M> {
    pub(super) memo: M,
    pub(super) pool: Pool,
    /// The current line of play.
    line: Vec<Frame<P>>,
    /// For each option along the line, the sum of its components that are known so far.
    options: Vec<Cell>,
    /// The other components.
    waiting: Vec<(P, Term)>,
    /// How many of the last of those have not been looked up yet.
    fresh: usize,
}

/// Most lookups in a large memo miss the cache. In a loop of their own, this many overlap.
const LOOKUPS: usize = 32;

/// Where the value of a component goes.
#[derive(Clone, Copy)]
struct Term {
    /// The place of the option that it is a component of.
    option: usize,
    is_negated: bool,
}

struct Frame<P> {
    position: P,
    term: Term,
    first_option: ByPlayer<usize>,
    first_waiting: usize,
}

impl<P: Position, M: Memo<P>> Engine<P, M> {
    pub(super) fn new(memo: M) -> Self {
        let (line, options, waiting) = Default::default();
        Self { memo, pool: Pool::default(), line, options, waiting, fresh: 0 }
    }

    /// `shortcut` is asked once of each new position, and may give its value.
    pub(super) fn solve(
        &mut self,
        root: P,
        shortcut: impl FnMut(&P) -> Result<Option<Game>>,
        budget: &Budget,
    ) -> Result<Cell> {
        // A long line of play is work that no count of solved positions shows.
        self.search(root, shortcut, budget).map_err(|error| match self.line.len() {
            depth @ 1000.. if error.is_undecided() => {
                error.continued(format_args!(", at a depth of {depth} moves"))
            }
            _ => error,
        })
    }

    fn search(
        &mut self,
        root: P,
        mut shortcut: impl FnMut(&P) -> Result<Option<Game>>,
        budget: &Budget,
    ) -> Result<Cell> {
        self.options.clear();
        self.push_option(root, budget)?;
        self.look_up(budget)?;
        loop {
            budget.check()?;
            let first_waiting = self.line.last().map_or(0, |frame| frame.first_waiting);
            if self.waiting.len() > first_waiting
                && let Some((position, term)) = self.waiting.pop()
            {
                match self.memo.get(&position) {
                    Cell::UNKNOWN => match shortcut(&position)? {
                        Some(game) => {
                            let cell = self.pool.cell(game);
                            self.close(&position, cell, term, budget)?;
                        }
                        None => self.open(position, term, budget)?,
                    },
                    Cell::OPEN => return Err(self.cycle_through(&position)),
                    cell => self.credit(term, cell, budget)?,
                }
            } else if let Some(frame) = self.line.pop() {
                let (earlier, right) = self.options.split_at_mut(frame.first_option.right);
                let left = &mut earlier[frame.first_option.left..];
                let cell = self.pool.with_options(ByPlayer { left, right }, budget)?;
                self.options.truncate(frame.first_option.left);
                self.close(&frame.position, cell, frame.term, budget)?;
            } else {
                return Ok(self.options[0]);
            }
        }
    }

    fn open(&mut self, position: P, term: Term, budget: &Budget) -> Result<()> {
        self.memo.set(&position, Cell::OPEN, budget)?;
        let first_waiting = self.waiting.len();
        let mut first_option = ByPlayer::default();
        for player in Player::BOTH {
            first_option[player] = self.options.len();
            position.options(player).try_for_each(|option| self.push_option(option, budget))?;
        }
        self.look_up(budget)?;
        // Options tend to be listed smallest first, and taking them so keeps the line short.
        self.waiting[first_waiting..].reverse();
        budget.push(&mut self.line, Frame { position, term, first_option, first_waiting })
    }

    fn close(&mut self, position: &P, cell: Cell, term: Term, budget: &Budget) -> Result<()> {
        self.memo.set(position, cell, budget)?;
        budget.advance(1);
        self.credit(term, cell, budget)
    }

    #[inline]
    fn push_option(&mut self, option: P, budget: &Budget) -> Result<()> {
        let place = self.options.len();
        budget.push(&mut self.options, Cell::ZERO)?;
        for_each_component(option, |component| {
            let (component, is_negated) = self.memo.key(component);
            budget.push(&mut self.waiting, (component, Term { option: place, is_negated }))?;
            self.fresh += 1;
            if self.fresh < LOOKUPS { Ok(()) } else { self.look_up(budget) }
        })
    }

    /// Credits the fresh components that are known, and leaves the others waiting in their order.
    fn look_up(&mut self, budget: &Budget) -> Result<()> {
        let first = self.waiting.len() - std::mem::take(&mut self.fresh);
        let mut cells = [Cell::UNKNOWN; LOOKUPS];
        for (cell, (component, _)) in cells.iter_mut().zip(&self.waiting[first..]) {
            *cell = self.memo.get(component);
        }
        let mut kept = first;
        for (place, &cell) in (first..self.waiting.len()).zip(&cells) {
            if cell.is_known() {
                self.credit(self.waiting[place].1, cell, budget)?;
            } else {
                self.waiting.swap(kept, place);
                kept += 1;
            }
        }
        self.waiting.truncate(kept);
        Ok(())
    }

    #[inline]
    fn credit(&mut self, term: Term, cell: Cell, budget: &Budget) -> Result<()> {
        let cell = if term.is_negated { self.pool.negate(cell, budget)? } else { cell };
        self.options[term.option] = self.pool.add(self.options[term.option], cell, budget)?;
        Ok(())
    }

    #[cold]
    fn cycle_through(&self, repeated: &P) -> Error {
        let start = self.line.iter().position(|frame| frame.position == *repeated).unwrap_or(0);
        let cycle = &self.line[start..];
        cycle_error(cycle.len(), &|step| {
            cycle.get(step).map_or(repeated, |it| &it.position).to_string()
        })
    }
}

/// `position` prints the position after so many of the cycle's moves.
fn cycle_error(moves: usize, position: &dyn Fn(usize) -> String) -> Error {
    const SHOWN: usize = 20;
    let shown = |step| text::position(&position(step)).into_owned();
    let mut steps: Vec<String> = (0..moves.min(SHOWN)).map(shown).collect();
    steps.extend((moves > SHOWN).then(|| format!("({} more)", moves - SHOWN)));
    steps.push(shown(moves));
    let cause = "play can go round a cycle, so the game is not short";
    Error::new(ErrorKind::Cycle, format_args!("{cause}: {}", steps.join(" -> ")))
}
