//! Looking for an argument with lemmas: those that the file states, and those that are guessed.

use cgt_core::{Budget, Result};
use cgt_rules::Statement;
use cgt_rules::rows::{End, Form, Lemma, RowGame};

use super::guess::{Method, Outcome, Table, Task, Values};
use super::instances::instances;
use super::search::RowValues;
use crate::check::rows::relation::{Pair, Relation};
use crate::check::rows::replies::Found;
use crate::check::rows::{Aim, Checker, Duty, RowArgument};
use crate::meter::{Meter, within_limits};

/// The work of all the guesses together, which takes two or three seconds.
const ALL_GUESSES: usize = 350_000_000;

/// The work of checking some lemmas.
const CHECK: usize = 30_000_000;

/// The work of all the checks that try stated lemmas, or drop what a proof does not need.
const ALL_CHECKS: usize = 100_000_000;

/// How many instances of the stated lemmas are searched for a counterexample, all together.
const INSTANCES: usize = 40_000;

/// What is still to be shown.
#[derive(Clone, PartialEq)]
struct Goal {
    aim: Aim,
    /// Stated lemmas that are to be proved along with it.
    stated: Vec<Lemma>,
}

/// Why a stated lemma is not proved.
pub(super) enum Stuck {
    /// The lemma has this pair, in the file's order of cells, which is false.
    False(Pair),
    /// It has these rows, and no reply was found to a move in them.
    Open(String),
}

pub(super) struct Lemmas<'a> {
    /// One for each view in which play is shown to end.
    pub(super) checkers: Vec<&'a Checker>,
    pub(super) values: &'a mut RowValues,
    /// The strongest argument so far, with its checker.
    pub(super) best: Option<(&'a Checker, RowArgument)>,
    /// The stated lemmas that may be true, and the verdicts that may be, with the strongest first.
    pub(super) stated: Vec<Lemma>,
    pub(super) aims: Vec<Aim>,
    /// Whether to look further than a proof of numbers.
    pub(super) wants_integers: bool,
    pub(super) stuck: Vec<(Lemma, Stuck)>,
    hopeless: Vec<Goal>,
    /// By whether a view is mirrored, and whether it is in place.
    tables: [[Table; 2]; 2],
    no_moves: Lemma,
    guesses: Meter<'a>,
    checks: Meter<'a>,
}

impl<'a> Lemmas<'a> {
    pub(super) fn new(
        game: &RowGame,
        values: &'a mut RowValues,
        budget: &'a Budget,
    ) -> Result<Self> {
        let (checkers, best, stated, aims, wants_integers, stuck, hopeless, tables) =
            Default::default();
        let (guesses, checks) = (Meter::new(ALL_GUESSES, budget), Meter::new(ALL_CHECKS, budget));
        let no_moves = game.lemma(Form::NO_MOVES)?;
        Ok(Self {
            checkers,
            values,
            best,
            stated,
            aims,
            wants_integers,
            stuck,
            hopeless,
            tables,
            no_moves,
            guesses,
            checks,
        })
    }

    fn aim(&self) -> Aim {
        self.best.as_ref().map_or(Aim::Lemmas, |it| it.1.aim())
    }

    fn open_aims(&self) -> Vec<Aim> {
        let is_open =
            |aim: &Aim| *aim > self.aim() && (self.aim() == Aim::Lemmas || self.wants_integers);
        self.aims
            .iter()
            .copied()
            .filter(is_open)
            .filter(|_| self.values.no_number.is_none())
            .collect()
    }

    fn unproved(&self) -> Vec<Lemma> {
        let is_proved = |lemma: &Lemma| {
            let statement = Statement::RowLemma(lemma.clone());
            self.best.as_ref().is_some_and(|(checker, it)| it.proves(&statement, &checker.view))
        };
        self.stated.iter().filter(|lemma| !is_proved(lemma)).cloned().collect()
    }

    fn goals(&self) -> Vec<Goal> {
        let (unproved, mut goals) = (self.unproved(), Vec::new());
        for aim in self.open_aims() {
            // The stated lemmas may be the hint that is needed, or may be out of reach themselves.
            goals.extend((!unproved.is_empty()).then(|| Goal { aim, stated: unproved.clone() }));
            goals.push(Goal { aim, stated: Vec::new() });
        }
        goals.extend(
            unproved.into_iter().map(|lemma| Goal { aim: self.aim(), stated: vec![lemma] }),
        );
        goals.retain(|goal| !self.hopeless.contains(goal));
        goals
    }

    /// Proves all that the stated lemmas can by themselves.
    pub(super) fn use_stated(&mut self) -> Result<()> {
        for checker in self.checkers.clone() {
            let is_unproved = !self.unproved().is_empty();
            for aim in self.open_aims().into_iter().chain(is_unproved.then_some(self.aim())) {
                let mut pool = self.usable(checker, &self.stated);
                let in_place = pool.iter().filter_map(|lemma| lemma.in_place(checker.view.gap()?));
                pool.extend(
                    in_place.filter(|it| checker.view.forms(it).is_some()).collect::<Vec<_>>(),
                );
                let mut stuck = Vec::new();
                let kept = self
                    .checks
                    .allow(CHECK, |meter| self_supporting(checker, pool, aim, &mut stuck, meter))?;
                for (lemma, duty, found) in stuck {
                    self.note_stuck(checker, lemma, duty, &found)?;
                }
                if let Some(kept) = kept.flatten() {
                    self.adopt(checker, kept, aim)?;
                    break;
                }
            }
        }
        Ok(())
    }

    /// Those of the best argument's lemmas, these, and the one that needs no proof, that automata can follow.
    fn usable(&self, checker: &Checker, stated: &[Lemma]) -> Vec<Lemma> {
        let mut lemmas = Vec::new();
        for lemma in
            self.best.iter().flat_map(|it| it.1.lemmas()).chain(stated).chain([&self.no_moves])
        {
            if !lemmas.contains(lemma) && checker.view.forms(lemma).is_some() {
                lemmas.push(lemma.clone());
            }
        }
        lemmas
    }

    fn note_stuck(
        &mut self,
        checker: &Checker,
        lemma: Lemma,
        duty: Duty,
        found: &Found,
    ) -> Result<()> {
        let (Duty::Lemmas(player), Some(pair)) = (duty, duty.source(found)) else { return Ok(()) };
        if !self.stated.contains(&lemma) {
            return Ok(());
        }
        let [high, low, moved] = [&pair[0], &pair[1], player.pick(&found.second, &found.first)]
            .map(|row| checker.view.spell(row));
        let [high, low, moved] = [&high, &low, &moved].map(|row| cgt_core::text::position(row));
        let open = format!(
            "it says that `{high}` >= `{low}`, and no reply is known to {player}'s move to `{moved}`"
        );
        let pair = pair.map(|row| checker.view.oriented(&row));
        match self.values.compare(&pair)? {
            Some(false) => self.refute(lemma, pair),
            _ => self.stuck.push((lemma, Stuck::Open(open))),
        }
        Ok(())
    }

    /// Looks for a short counterexample to each lemma that is not proved.
    pub(super) fn search_instances(&mut self) -> Result<()> {
        let unproved = self.unproved();
        let each = INSTANCES / unproved.iter().map(|lemma| lemma.forms.len()).sum::<usize>().max(1);
        for lemma in unproved {
            for pair in lemma.forms.iter().flat_map(|form| instances(form, each)) {
                if self.values.compare(&pair)? == Some(false) {
                    self.refute(lemma.clone(), pair);
                    break;
                }
            }
        }
        Ok(())
    }

    fn refute(&mut self, lemma: Lemma, pair: Pair) {
        self.stated.retain(|it| *it != lemma);
        self.stuck.push((lemma, Stuck::False(pair)));
    }

    /// Takes these lemmas, but for those that are neither stated nor needed, if they prove more.
    fn adopt(&mut self, checker: &'a Checker, lemmas: Vec<Lemma>, aim: Aim) -> Result<()> {
        // These lemmas have met their duties once already, so this is not held to what work is left.
        let argument =
            within_limits(checker.check(&lemmas, aim, &mut Meter::new(CHECK, self.checks.budget)))?;
        let Some(mut argument) = argument.flatten() else { return Ok(()) };
        let mut check = |lemmas: &[Lemma]| {
            Result::Ok(
                self.checks.allow(CHECK, |meter| checker.check(lemmas, aim, meter))?.flatten(),
            )
        };
        let strength = |checker: &Checker, argument: &RowArgument| {
            let is_proved = |lemma: &&Lemma| {
                argument.proves(&Statement::RowLemma((*lemma).clone()), &checker.view)
            };
            (argument.aim(), self.stated.iter().filter(is_proved).count())
        };
        // A stated lemma follows from its own form in place.
        let is_repeated =
            |lemma: &Lemma| lemmas.iter().filter(|it| it.text == lemma.text).count() > 1;
        for spare in lemmas.iter().rev().filter(|it| !self.stated.contains(it) || is_repeated(it)) {
            let fewer: Vec<_> =
                argument.lemmas().iter().filter(|it| *it != spare).cloned().collect();
            let fewer =
                check(&fewer)?.filter(|it| strength(checker, it) == strength(checker, &argument));
            argument = fewer.unwrap_or(argument);
        }
        if strength(checker, &argument)
            > self.best.as_ref().map_or((Aim::Lemmas, 0), |it| strength(it.0, &it.1))
        {
            self.best = Some((checker, argument));
        }
        Ok(())
    }

    /// Gives a method so much work on each goal, in each view.
    pub(super) fn guess(&mut self, method: Method, work: usize) -> Result<()> {
        let mut tried = Vec::new();
        while let Some(goal) = self.goals().into_iter().find(|goal| !tried.contains(goal)) {
            for checker in self.checkers.clone() {
                if self.guesses.remaining() > 0 && self.goals().contains(&goal) {
                    self.attempt(&goal, checker, method, work)?;
                }
            }
            tried.push(goal);
        }
        Ok(())
    }

    fn attempt(
        &mut self,
        goal: &Goal,
        checker: &'a Checker,
        method: Method,
        work: usize,
    ) -> Result<()> {
        let lemmas = self.usable(checker, &goal.stated);
        if !goal.stated.iter().all(|lemma| lemmas.contains(lemma)) {
            return Ok(());
        }
        let view = &checker.view;
        let table = &mut self.tables[usize::from(view.from() == End::Last)]
            [usize::from(view.gap().is_some())];
        let (mut values, mut given) = (Values::new(view, self.values, table), Vec::new());
        let outcome = self.guesses.allow(work, |meter| {
            given = checker.relations(&lemmas, meter)?.unwrap_or_default();
            let task = Task { checker, aim: goal.aim, given: &given };
            task.attempt(method, &mut values, meter, &mut self.checks)
        })?;
        match outcome {
            Some(Outcome::Lemmas(found)) => {
                self.adopt(checker, [lemmas, found].concat(), goal.aim)?
            }
            Some(Outcome::False(pair)) => {
                for (lemma, _) in lemmas.into_iter().zip(given).filter(|it| it.1.has(&pair)) {
                    self.refute(lemma, pair.each_ref().map(|row| checker.view.oriented(row)));
                }
            }
            Some(Outcome::Hopeless) => self.hopeless.push(goal.clone()),
            Some(Outcome::Nothing) | None => {}
        }
        Ok(())
    }
}

/// The most of these lemmas that meet their own duties, if they meet that of the pairs too.
fn self_supporting(
    checker: &Checker,
    pool: Vec<Lemma>,
    aim: Aim,
    stuck: &mut Vec<(Lemma, Duty, Found)>,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Lemma>>> {
    let mut kept: Vec<(Lemma, Relation)> = Vec::new();
    for lemma in pool {
        let relations = meter
            .allow(CHECK / 4, |meter| checker.relations(std::slice::from_ref(&lemma), meter))?;
        kept.extend(
            relations.flatten().and_then(|mut it| it.pop()).map(|relation| (lemma, relation)),
        );
    }
    loop {
        let order = checker.order(kept.iter().map(|it| &it.1), meter)?;
        let Some((duty, found)) = checker.first_unmet(&order, aim, meter)? else {
            return Ok(Some(kept.into_iter().map(|it| it.0).collect()));
        };
        let Some(pair) = duty.source(&found) else { return Ok(None) };
        stuck.extend(
            kept.extract_if(.., |it| it.1.has(&pair)).map(|it| (it.0, duty, found.clone())),
        );
    }
}
