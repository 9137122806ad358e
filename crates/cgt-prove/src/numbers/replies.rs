//! The replies that can be written with terms already in hand, each worked out at some points.

use std::rc::Rc;

use ahash::{AHashSet, RandomState};
use cgt_core::{Player, Result};
use cgt_rules::numbers::{File, Part};
use cgt_rules::terms::{Guard, Operator, Term};
use indexmap::IndexSet;
use smallvec::SmallVec;

use super::pairing::Points;
use crate::check::certificate::Reply;
use crate::check::goal::Goal;
use crate::meter::Meter;

/// The most choices that are tried for one line in one part.
const MOST_CHOICES: usize = 600;

/// The most terms that are joined two by two.
const MOST_JOINED: usize = 10;

/// A term, and its value at each point.
#[derive(Clone)]
struct Worked {
    term: Term,
    values: Rc<[i128]>,
}

/// A sum after a reply, or after none.
pub(super) struct Outcome {
    pub(super) reply: Option<Reply>,
    /// Where the reply is legal.
    pub(super) points: Points,
    /// The number of copies of each part, at each point.
    copies: SmallVec<[Rc<[i128]>; 6]>,
    /// Whether some number of copies is not the same at every point.
    pub(super) varies: bool,
    /// The place of each part among the [`Replies::parts`].
    pub(super) parts: SmallVec<[usize; 6]>,
}

impl Outcome {
    fn new(
        reply: Option<Reply>,
        points: Points,
        parts: impl Iterator<Item = (Rc<[i128]>, usize)>,
    ) -> Self {
        let (copies, parts): (SmallVec<[Rc<[i128]>; 6]>, _) = parts.unzip();
        let varies = copies.iter().any(|counts| counts.iter().any(|&count| count != counts[0]));
        Self { reply, points, copies, varies, parts }
    }

    pub(super) fn counts(&self, point: usize) -> SmallVec<[i128; 6]> {
        self.copies.iter().map(|counts| counts[point]).collect()
    }
}

pub(super) struct Replies<'a> {
    file: &'a File,
    goal: &'a Goal,
    /// Every reply is legal at the first.
    points: &'a [Vec<i128>],
    pool: Vec<Worked>,
    /// The entries of each distinct part, point after point.
    pub(super) parts: IndexSet<Vec<i128>, RandomState>,
}

impl<'a> Replies<'a> {
    /// With `is_wide`, terms are also joined by arithmetic.
    pub(super) fn new(
        file: &'a File,
        goal: &'a Goal,
        points: &'a [Vec<i128>],
        is_wide: bool,
    ) -> Self {
        let mut replies = Self { file, goal, points, pool: Vec::new(), parts: IndexSet::default() };
        let parts = goal.sums.left.iter().chain(&goal.sums.right);
        let entries = parts.flat_map(|part| part.entries.iter().map(Term::simplified));
        let names = Term::names(0..goal.names.len()).into_iter().rev();
        replies.pool = replies.distinct(names.chain(entries).chain([0, 1].map(Term::Number)));
        if is_wide {
            let plain: Vec<_> = replies.pool.iter().map(|it| it.term.clone()).collect();
            let joined = joined(file, &plain[..plain.len().min(MOST_JOINED)]);
            replies.pool = replies.distinct(plain.into_iter().chain(joined));
        }
        replies
    }

    /// A value that does not fit makes no legal move, and the checker has the last word.
    fn values(&self, term: &Term) -> Rc<[i128]> {
        self.points.iter().map(|point| term.value(point).unwrap_or(-1)).collect()
    }

    fn distinct(&self, terms: impl Iterator<Item = Term>) -> Vec<Worked> {
        let (worked, mut seen) =
            (terms.map(|term| Worked { values: self.values(&term), term }), AHashSet::new());
        worked.filter(|it| it.values[0] >= 0 && seen.insert(Rc::clone(&it.values))).collect()
    }

    fn place_of(&mut self, entries: &[Term], points: &[Vec<i128>]) -> usize {
        let at = |point| entries.iter().map(move |entry| entry.value(point).unwrap_or(-1));
        self.parts.insert_full(points.iter().flat_map(|point| at(point)).collect()).0
    }

    /// The player's sum as it is, and then after each reply.
    pub(super) fn outcomes(
        &mut self,
        player: Player,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Outcome>> {
        let (sum, file) = (&self.goal.sums[player], self.file);
        let everywhere = Points::MAX >> (Points::BITS as usize - self.points.len());
        let parts =
            sum.iter().map(|it| (self.values(&it.count), self.place_of(&it.entries, self.points)));
        let mut all = vec![Outcome::new(None, everywhere, parts)];
        for (part, from) in sum.iter().enumerate() {
            for written in file.moves_of(player) {
                let reply = Reply { part, written, chosen: Vec::new() };
                let found = self.by_line(&all[0], from, &reply, meter)?;
                all.extend(found);
            }
        }
        Ok(all)
    }

    fn by_line(
        &mut self,
        before: &Outcome,
        from: &Part,
        reply: &Reply,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Outcome>> {
        let (written, arity) = (&self.file.moves[reply.written], self.file.arity());
        let names = Term::names(0..written.names.len());
        let (legal, parts) = self.file.play(written, &names[..arity], &names[arity..]);
        let (legal, counts, mut found) = (legal.simplified(), self.values(&from.count), Vec::new());
        let entries = from
            .entries
            .iter()
            .map(|term| Worked { values: self.values(term), term: term.clone() });
        let mut choices = Vec::from_iter((counts[0] > 0).then(|| entries.collect::<Vec<_>>()));
        meter.spend(2000)?;
        for name in arity..names.len() {
            choices = self.extended(&choices, &legal, name, meter)?;
        }
        for choice in choices {
            let at = |point: usize| choice.iter().map(|it| it.values[point]).collect::<Vec<_>>();
            if !legal.holds(&at(0)) {
                continue;
            }
            meter.spend(60 * self.points.len())?;
            let points: Vec<_> = (0..self.points.len()).map(at).collect();
            let is_legal = |&it: &usize| counts[it] > 0 && legal.holds(&points[it]);
            let chosen = choice[arity..].iter().map(|it| it.term.clone()).collect();
            let legal = (0..points.len()).filter(is_legal).map(|it| 1 << it).sum();
            let mut kept = before.copies.clone();
            kept[reply.part] = counts.iter().map(|count| count.saturating_sub(1)).collect();
            let added = parts.iter().map(|part| {
                let counts = points.iter().map(|point| part.count.value(point).unwrap_or(0));
                (counts.collect(), self.place_of(&part.entries, &points))
            });
            let all = kept.into_iter().zip(before.parts.iter().copied()).chain(added);
            found.push(Outcome::new(Some(Reply { chosen, ..*reply }), legal, all));
        }
        Ok(found)
    }

    /// Each choice so far, with each term for one more name that the first point allows.
    fn extended(
        &self,
        choices: &[Vec<Worked>],
        legal: &Guard,
        name: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Vec<Worked>>> {
        let is_ready = |guard: &&Guard| !guard.mentions(|later| later > name);
        let ready = Guard::all(legal.conjuncts().iter().filter(is_ready).cloned());
        let ends: Vec<_> = legal
            .comparisons()
            .into_iter()
            .filter(is_ready)
            .flat_map(|it| ends(it, name))
            .collect();
        let mut longer = Vec::new();
        for choice in choices {
            meter.spend(20 * (self.pool.len() + ends.len() * self.points.len()))?;
            let terms: Vec<_> = choice.iter().map(|it| it.term.clone()).collect();
            let own = self.distinct(ends.iter().map(|end| end.at(&terms)));
            let is_new = |it: &&Worked| self.pool.iter().all(|known| known.values != it.values);
            for next in self.pool.iter().chain(own.iter().filter(is_new)) {
                let point: Vec<_> = choice.iter().chain([next]).map(|it| it.values[0]).collect();
                if longer.len() < MOST_CHOICES && ready.holds(&point) {
                    longer.push([choice.clone(), vec![next.clone()]].concat());
                }
            }
        }
        Ok(longer)
    }
}

/// The values of a name at which a comparison only just holds, or just after.
fn ends(comparison: &Guard, name: usize) -> Vec<Term> {
    let split = comparison.against_zero().and_then(|(sum, _)| sum.split(name));
    match (split, comparison) {
        (Some((slope @ 1.., rest)), _) => {
            let least = (Term::Number(slope - 1) - rest).quotient(Term::Number(slope));
            vec![least.clone(), least + Term::ONE]
        }
        (Some((slope @ ..=-1, rest)), _) => {
            let most = rest.quotient(Term::Number(-slope));
            vec![most.clone(), most - Term::ONE]
        }
        (None, Guard::Compare(x, _, y)) => {
            [x, y].into_iter().filter(|side| !side.mentions(|it| it == name)).cloned().collect()
        }
        _ => Vec::new(),
    }
}

fn joined(file: &File, terms: &[Term]) -> Vec<Term> {
    let (mut divides, [one, two]) = (false, [1, 2].map(Term::Number));
    let mut note = |term: &Term| {
        let varies = |term: &Term| term.mentions(|_| true);
        divides |= matches!(term, Term::Apply(Operator::Div, it) if varies(&it[1]))
            || matches!(term, Term::Apply(Operator::Times, it) if it.iter().all(varies));
    };
    for written in &file.moves {
        written.guard.visit(&mut note);
        written.parts.iter().flat_map(|part| &part.entries).for_each(|it| it.visit(&mut note));
    }
    let mut all = Vec::new();
    for term in terms.iter().cloned() {
        all.extend(
            [&one, &two]
                .map(|step| [term.clone() + step.clone(), term.clone() - step.clone()])
                .concat(),
        );
        all.extend([term.clone().quotient(two.clone()), two.clone() * term]);
    }
    for (x, y) in terms.iter().flat_map(|x| terms.iter().map(move |y| (x.clone(), y.clone()))) {
        all.extend(divides.then(|| x.clone().quotient(y.clone())));
        all.extend([x.clone() - y.clone(), x.clone() + y.clone(), x - y + one.clone()]);
    }
    all.extend((3..10).map(Term::Number));
    all
}
