//! One thread's depth-first search, on an explicit stack. A step that fails changes nothing, so the
//! search can go on later.
//!
//! Threads share only the table, and marks on the sums near the root. Each tries the first move of a
//! sum, and puts off any later move that another thread is on.

use std::cmp::Reverse;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use ahash::AHashMap;
use smallvec::SmallVec;

use super::Convention;
use super::appraiser::Appraiser;
use super::gather::Gather;
use super::part::Options;
use super::sum::Sum;
use crate::error::{Error, Result};
use crate::platform::Instant;
use crate::player::Player;

/// How many moves from the root threads keep out of each other's way.
const SHARED_DEPTH: usize = 12;

/// How many moves are tried between looks at the clock and at the other threads.
const POLL: u64 = 128;

/// What the threads of one search tell each other.
pub(super) struct Team {
    /// Whether Left wins the root.
    pub(super) answer: OnceLock<bool>,
    /// The hashes of some sums that are being searched. It is empty for one thread.
    busy: Box<[AtomicU64]>,
}

impl Team {
    pub(super) fn new(threads: usize) -> Self {
        let marks = if threads > 1 { 256 * threads } else { 0 };
        Self { answer: OnceLock::new(), busy: (0..marks).map(|_| AtomicU64::new(0)).collect() }
    }

    fn mark(&self, hash: u64, depth: usize) -> Option<&AtomicU64> {
        let place = hash.checked_rem(self.busy.len() as u64).filter(|_| depth < SHARED_DEPTH)?;
        self.busy.get(usize::try_from(place).ok()?)
    }
}

#[derive(Default)]
pub(super) struct Search {
    line: Vec<Frame>,
    /// The moves of all the sums on the line.
    moves: Vec<Move>,
    /// How many moves have been tried, and how many sums stored.
    tried: u64,
    pub(super) stored: usize,
    /// The length of line at which to look for a cycle.
    next_look: usize,
}

struct Frame {
    sum: Sum,
    hash: u64,
    /// For each part, unless the one before is the same.
    options: SmallVec<[Option<Box<dyn Options>>; 2]>,
    first_move: usize,
    next_move: usize,
    /// The moves from here on have been put off once.
    first_put_off: usize,
    tried_before: u64,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) promise: i32,
    term: Term,
    option: usize,
}

#[derive(Clone, Copy)]
enum Term {
    Part(usize),
    Shape(usize),
    Number,
}

impl Search {
    pub(super) fn abandon(&mut self) {
        (self.line, self.moves, self.next_look) = Default::default();
    }

    /// Searches until the team has its answer, or for so many polls. A line that was left for the same root is taken up.
    pub(super) fn run(
        &mut self,
        root: &Sum,
        polls: usize,
        team: &Team,
        appraiser: &mut Appraiser<'_>,
    ) -> Result<()> {
        if self.line.first().is_none_or(|first| first.sum != *root) {
            self.abandon();
            let hash = appraiser.shared.hasher.hash_one(root);
            match known(root, hash, appraiser)? {
                Some(wins) => drop(team.answer.set(wins)),
                None => self.open(root.clone(), hash, team, appraiser)?,
            }
        }
        let mut clock = Instant::now();
        for _ in (0..polls).take_while(|_| team.answer.get().is_none()) {
            let before = self.tried;
            let result = (0..POLL).try_for_each(|_| self.step(team, appraiser));
            appraiser.budget.advance(usize::try_from(self.tried - before).unwrap_or(0));
            if let Some((small, _)) = &mut appraiser.values {
                small.count(std::mem::replace(&mut clock, Instant::now()).elapsed());
            }
            result?;
            self.catch_up(team, appraiser);
        }
        Ok(())
    }

    fn step(&mut self, team: &Team, appraiser: &mut Appraiser<'_>) -> Result<()> {
        let depth = self.line.len();
        let Some(frame) = self.line.last_mut() else { return Ok(()) };
        appraiser.budget.check()?;
        let Some(&chosen) = self.moves.get(frame.next_move) else {
            let has_no_move = frame.next_move == frame.first_move;
            let wins = has_no_move && appraiser.shared.convention == Convention::Misere;
            self.close(wins, team, appraiser);
            return Ok(());
        };
        let after = frame.after(chosen, appraiser)?;
        let hash = appraiser.shared.hasher.hash_one(&after);
        self.tried += 1;
        let can_wait = (frame.first_move + 1..frame.first_put_off).contains(&frame.next_move);
        match known(&after, hash, appraiser)? {
            Some(true) => frame.next_move += 1,
            Some(false) => self.close(true, team, appraiser),
            None if can_wait
                && team.mark(hash, depth).is_some_and(|it| it.load(Relaxed) == hash) =>
            {
                frame.next_move += 1;
                self.moves.push(chosen);
            }
            None => self.open(after, hash, team, appraiser)?,
        }
        Ok(())
    }

    fn open(&mut self, sum: Sum, hash: u64, team: &Team, appraiser: &Appraiser<'_>) -> Result<()> {
        if self.line.len() > self.next_look {
            self.look_for_a_cycle()?;
            self.next_look = 2 * self.line.len().max(128);
        }
        // A line that only deepens fills megabytes between two looks of the budget's watcher.
        if (self.line.len() + 1).is_multiple_of(1024) {
            appraiser.budget.check_room(1 << 20)?;
        }
        let first_move = self.moves.len();
        let frame = Frame::new(sum, hash, self.tried, &mut self.moves, appraiser);
        let pushed = frame.and_then(|frame| appraiser.budget.push(&mut self.line, frame));
        pushed.inspect_err(|_| self.moves.truncate(first_move))?;
        team.mark(hash, self.line.len() - 1).inspect(|mark| mark.store(hash, Relaxed));
        Ok(())
    }

    /// Records who wins the last sum on the line, and all that follows from that.
    fn close(&mut self, mut wins: bool, team: &Team, appraiser: &Appraiser<'_>) {
        while let Some(Frame { sum, hash, first_move, tried_before, .. }) = self.line.pop() {
            self.moves.truncate(first_move);
            appraiser.shared.table.put(sum, hash, wins, self.tried - tried_before);
            self.stored += 1;
            team.mark(hash, self.line.len()).inspect(|mark| mark.store(0, Relaxed));
            match self.line.last_mut() {
                None => drop(team.answer.set(wins)),
                Some(earlier) if wins => return earlier.next_move += 1,
                Some(_) => wins = true,
            }
        }
    }

    /// Leaves a sum that another thread has finished.
    fn catch_up(&mut self, team: &Team, appraiser: &Appraiser<'_>) {
        let shared = self.line.iter().take(if team.busy.is_empty() { 0 } else { SHARED_DEPTH });
        let result = |frame: &Frame| appraiser.shared.table.get(&frame.sum, frame.hash);
        let Some((depth, wins)) = shared.enumerate().find_map(|(at, it)| Some((at, result(it)?)))
        else {
            return;
        };
        for (depth, frame) in (depth + 1..).zip(self.line.drain(depth + 1..)) {
            team.mark(frame.hash, depth).inspect(|mark| mark.store(0, Relaxed));
        }
        self.close(wins, team, appraiser);
    }

    #[cold]
    fn look_for_a_cycle(&self) -> Result<()> {
        let mut depths = AHashMap::new();
        let mut frames = self.line.iter().enumerate();
        let repeated = frames
            .find_map(|(depth, it)| Some(depths.insert((&it.sum, &it.sum.number), depth)?..depth));
        // A cycle may also leave further parts each time round.
        let grown = || {
            let (last, earlier) = self.line.split_last()?;
            Some(earlier.iter().rposition(|it| last.sum.has_more_than(&it.sum))?..earlier.len())
        };
        let Some(cycle) = repeated.or_else(grown).map(|depths| &self.line[depths]) else {
            return Ok(());
        };
        Err(Error::cycle(cycle.len(), &mut |step| cycle[step].sum.to_string()))
    }
}

#[inline]
fn known(sum: &Sum, hash: u64, appraiser: &Appraiser<'_>) -> Result<Option<bool>> {
    let shared = appraiser.shared;
    let seen = match shared.convention {
        Convention::Normal => sum.at_sight(&shared.shapes, appraiser.budget)?,
        Convention::Misere => None,
    };
    Ok(seen.or_else(|| shared.table.get(sum, hash)))
}

/// The promise of each move in a part, with the sum that it leads to.
pub(super) fn moves_in_parts(sum: Sum, appraiser: &mut Appraiser<'_>) -> Result<Vec<(i32, Sum)>> {
    let (mut moves, budget) = (Vec::new(), appraiser.budget);
    let frame = Frame::new(sum, 0, 0, &mut moves, appraiser)?;
    let in_parts = moves.into_iter().filter(|it| matches!(it.term, Term::Part(_)));
    budget.collect(in_parts.map(|it| Ok((it.promise, frame.after(it, appraiser)?))))
}

impl Frame {
    /// Appends Left's moves, with the most promising first.
    fn new(
        sum: Sum,
        hash: u64,
        tried_before: u64,
        moves: &mut Vec<Move>,
        &Appraiser { shared, budget, .. }: &Appraiser<'_>,
    ) -> Result<Self> {
        let (first_move, mut options) = (moves.len(), SmallVec::new());
        for (place, part) in sum.parts.iter().enumerate() {
            if place > 0 && sum.parts[place - 1] == *part {
                options.push(None);
                continue;
            }
            let own = part.held.position.options(part.side, shared.convention, budget)?;
            for option in 0..own.count() {
                budget.push(
                    moves,
                    Move { promise: own.promise(option), term: Term::Part(place), option },
                )?;
            }
            options.push(Some(own));
        }
        moves[first_move..].sort_by_key(|it| Reverse(it.promise));

        let mut shapes: SmallVec<[_; 8]> = sum.shapes.iter().copied().enumerate().collect();
        shapes.dedup_by_key(|it| it.1);
        shapes.sort_by_key(|it| Reverse(shared.shapes.spread(it.1)));
        for (place, shape) in shapes {
            for option in 0..shared.shapes.left_options(shape, budget)?.len() {
                budget.push(moves, Move { promise: 0, term: Term::Shape(place), option })?;
            }
        }
        // A move in a shape is better than one in the number. A part may itself be a number.
        if sum.shapes.is_empty() && sum.number.option(Player::Left).is_some() {
            moves.push(Move { promise: 0, term: Term::Number, option: 0 });
        }
        let (next_move, first_put_off) = (first_move, moves.len());
        Ok(Self { sum, hash, options, first_move, next_move, first_put_off, tried_before })
    }

    /// The sum after a move, as the other player sees it.
    fn after(&self, chosen: Move, appraiser: &mut Appraiser<'_>) -> Result<Sum> {
        let &mut Appraiser { shared, budget, .. } = appraiser;
        let Sum { parts, shapes, number } = &self.sum;
        let mut sum = Sum {
            parts: SmallVec::new(),
            shapes: SmallVec::from_slice(shapes),
            number: number.clone(),
        };
        let moved = if let Term::Part(place) = chosen.term { Some(place) } else { None };
        let kept = parts.iter().enumerate().filter(|it| Some(it.0) != moved);
        kept.for_each(|(_, part)| sum.parts.push(part.clone()));
        match chosen.term {
            Term::Part(place) => {
                let gather = Gather { sum: &mut sum, side: parts[place].side, appraiser };
                let options =
                    self.options[place].as_ref().expect("a move is in a part with options");
                options.gather(chosen.option, gather)?;
            }
            Term::Shape(place) => {
                let options = shared.shapes.left_options(sum.shapes.remove(place), budget)?;
                sum.add(&options[chosen.option], Player::Left, &shared.shapes, budget)?;
            }
            Term::Number => {
                sum.number = number.option(Player::Left).expect("the number has a move")
            }
        }
        sum.negate(&shared.shapes, budget)?;
        sum.tidy(shared, budget).map(|()| sum)
    }
}
