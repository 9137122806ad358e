//! Guessing lemmas on rows. Nothing here is trusted: a guess is written out as lines of a file, which
//! are read back and given to the checker.
//!
//! Both guessers work from failures. The automata give a pair (B, A) that no test meets, search gives
//! the true inequalities that would meet it, and the guess is extended to have one of them. If it
//! cannot be, the pair of the lemma that asked for it is banned, and the guess goes back to before it
//! had that pair.

mod learner;
mod spelling;
mod templates;
mod values;

use cgt_core::Result;
use cgt_rules::rows::{Edits, Lemma};
use fastrand::Rng;

use self::learner::Learner;
use self::templates::Templates;
pub(super) use self::values::{Table, Values};
use super::search::replies;
use crate::check::rows::relation::Pair;
use crate::check::rows::relation::Relation;
use crate::check::rows::replies::Found;
use crate::check::rows::{Aim, Checker, Duty, View, edits};
use crate::meter::Meter;

trait Guesser {
    type Guess: Default;

    /// The pairs that a guess has.
    fn edits(guess: &Self::Guess) -> Vec<Edits>;

    /// Its lemmas, as they would follow `lemma:`.
    fn written(guess: &Self::Guess, view: &View) -> Vec<String>;

    /// The guess without the part that has this place, unless it has fewer parts.
    fn narrower(guess: &Self::Guess, place: usize) -> Option<Self::Guess>;

    /// A broader guess that has one of the wanted pairs, and seems true.
    fn extended(
        &mut self,
        guess: &Self::Guess,
        wanted: &[Pair],
        values: &mut Values<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self::Guess>>;
}

/// One try at finding lemmas.
#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    /// Templates with at most three fixed cells, whose rows share all their runs.
    PlainTemplates,
    /// Templates with at most so many fixed cells.
    Templates(usize),
    /// An automaton. Each attempt has its own manner and seed, and later ones allow more states.
    Learner(u8),
}

/// What lemmas are sought for.
pub(super) struct Task<'a> {
    pub(super) checker: &'a Checker,
    pub(super) aim: Aim,
    /// The pairs of the lemmas that must be proved too, and may be used.
    pub(super) given: &'a [Relation],
}

pub(super) enum Outcome {
    /// These meet every duty, along with the given lemmas.
    Lemmas(Vec<Lemma>),
    /// A given lemma has this pair, which is false.
    False(Pair),
    /// No lemmas can help, since values do not meet some duty.
    Hopeless,
    Nothing,
}

impl Task<'_> {
    /// `polish` pays for making a guess that has succeeded as small as it can be.
    pub(super) fn attempt(
        &self,
        method: Method,
        values: &mut Values<'_>,
        meter: &mut Meter<'_>,
        polish: &mut Meter<'_>,
    ) -> Result<Outcome> {
        match method {
            Method::PlainTemplates => self.search(Templates::new(3, false), values, meter, polish),
            Method::Templates(cells) => {
                self.search(Templates::new(cells, true), values, meter, polish)
            }
            Method::Learner(attempt) => {
                values.rng = Rng::with_seed(attempt.into());
                self.search(Learner::new(attempt), values, meter, polish)
            }
        }
    }

    fn search<G: Guesser>(
        &self,
        mut guesser: G,
        values: &mut Values<'_>,
        meter: &mut Meter<'_>,
        polish: &mut Meter<'_>,
    ) -> Result<Outcome> {
        let mut guesses = vec![G::Guess::default()];
        while let Some(guess) = guesses.last() {
            let Some((duty, open)) = self.first_unmet::<G>(guess, meter)? else {
                let guess = guesses.pop().unwrap_or_default();
                let view = &self.checker.view;
                let lines = G::written(&self.narrowest::<G>(guess, polish)?, view);
                return lines
                    .iter()
                    .map(|line| view.original().lemma(line))
                    .collect::<Result<_>>()
                    .map(Outcome::Lemmas);
            };
            let source = duty.source(&open);
            let is_false =
                source.as_ref().map(|pair| values.is_true(pair)).transpose()? == Some(Some(false));
            let mut wanted =
                if is_false { Vec::new() } else { self.wanted(duty, &open, values, meter)? };
            let is_hopeless = wanted.is_empty();
            wanted.retain(|pair| !values.banned.contains(pair));
            if let Some(broader) = guesser.extended(guess, &wanted, values, meter)? {
                guesses.push(broader);
                continue;
            }
            let has_source = |guess: &G::Guess| {
                source
                    .as_ref()
                    .is_some_and(|pair| G::edits(guess).iter().any(|it| spelling::spells(it, pair)))
            };
            match (guesses.iter().position(has_source), source) {
                (Some(first), Some(pair)) => {
                    guesses.truncate(first);
                    values.banned.push(pair);
                }
                (_, Some(pair)) if is_false => return Ok(Outcome::False(pair)),
                _ if is_hopeless => return Ok(Outcome::Hopeless),
                _ => break,
            }
        }
        Ok(Outcome::Nothing)
    }

    fn first_unmet<G: Guesser>(
        &self,
        guess: &G::Guess,
        meter: &mut Meter<'_>,
    ) -> Result<Option<(Duty, Found)>> {
        let kinds = self.checker.view.kinds();
        let own = G::edits(guess)
            .iter()
            .map(|it| edits::relation(it, kinds, meter))
            .collect::<Result<Vec<_>>>()?;
        let order = self.checker.order(own.iter().chain(self.given), meter)?;
        self.checker.first_unmet(&order, self.aim, meter)
    }

    /// The true pairs of which any one would meet a duty.
    fn wanted(
        &self,
        duty: Duty,
        open: &Found,
        values: &mut Values<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Pair>> {
        let mut wanted = Vec::new();
        for test in self.aim.tests(duty).unwrap_or_default().iter().rev() {
            let [highs, lows] = replies(self.checker.view.game(), *test, open, meter.budget)?;
            meter.spend(30 * (highs.len() + 1) * (lows.len() + 1))?;
            for pair in
                highs.iter().flat_map(|high| lows.iter().map(|low| [high.clone(), low.clone()]))
            {
                if values.is_true(&pair)? == Some(true) {
                    wanted.push(pair);
                }
            }
        }
        Ok(wanted)
    }

    /// Drops each part that the proof can do without, for as long as there is time.
    fn narrowest<G: Guesser>(
        &self,
        mut guess: G::Guess,
        meter: &mut Meter<'_>,
    ) -> Result<G::Guess> {
        let mut place = 0;
        while let Some(narrower) = G::narrower(&guess, place) {
            match meter.allow(usize::MAX, |meter| self.first_unmet::<G>(&narrower, meter))? {
                Some(None) => guess = narrower,
                Some(Some(_)) => place += 1,
                None => break,
            }
        }
        Ok(guess)
    }
}
