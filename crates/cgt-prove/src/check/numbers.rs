//! What a certificate about a game on whole numbers must meet, and what then follows.
//!
//! 1. **The game is short**, since a position has finitely many options, and each of their parts has
//!    a lower rank. Sums then fall in the multiset order.
//! 2. **The lemmas hold**, by induction on the birthdays of their two sides together. After a move
//!    and its reply the parts pair off, and each two are born earlier.
//! 3. **The pairs** then meet their tests. Moves in different parts commute. So if every pair is F1
//!    or F2, all values are numbers (Lemma 3.2), and if every pair is F2, integers (Theorem 3.5).
//!    Lemmas may then lean on that, for the two inductions can be run as one: the lemmas hold among
//!    the positions whose followers are all numbers, and the pairs of G compare only such positions.
//! 4. **The formula holds**, by the simplicity theorem: it lies strictly between the options, and
//!    none of its own canonical options does.

use cgt_core::{Player, Result};
use cgt_rules::numbers::{File, Formula, NumberGame, Part};
use cgt_rules::terms::{Guard, Term};
use cgt_rules::{PairTest, Statement};

use super::arithmetic::Arithmetic;
use super::certificate::{Branch, Certificate, Ending, Pairs, Section, Usable};
use super::goal::{Goal, Need, worse, worth};
use super::{Met, Obligation, Unmet, meet};

/// A proof about a game on whole numbers that the checker has accepted.
#[derive(Clone, Debug)]
pub struct Argument {
    game: NumberGame,
    certificate: Certificate,
    pub(crate) met: Vec<Met>,
}

impl Argument {
    pub(crate) fn check(
        game: &NumberGame,
        certificate: Certificate,
        arithmetic: &mut Arithmetic<'_>,
    ) -> Result<Result<Self, Unmet>> {
        let met = meet(obligations(game.syntax(), &certificate), arithmetic)?;
        Ok(met.map(|met| Self { game: game.clone(), certificate, met }))
    }

    /// What was checked.
    pub fn certificate(&self) -> &Certificate {
        &self.certificate
    }

    /// Whether it shows that a statement holds for every position.
    pub fn proves(&self, statement: &Statement) -> bool {
        let Certificate { lemmas, pairs, formula, .. } = &self.certificate;
        let formula = formula.as_ref().and(self.game.syntax().formula.as_ref());
        let has_pairs = |test, guard: &Guard| {
            let is_wide = |shown: &Pairs| [&Guard::TRUE, guard].contains(&&shown.guard);
            pairs.iter().any(|section| section.shown.test == Some(test) && is_wide(&section.shown))
        };
        match statement {
            Statement::RowLemma(_) => false,
            Statement::Formula => formula.is_some(),
            Statement::Numbers => formula.is_some() || self.certificate.closes_every_pair(),
            Statement::Integers => {
                formula.is_some_and(|it| it.halvings == 0) || has_pairs(PairTest::F2, &Guard::TRUE)
            }
            // Among numbers every pair is F1, by Theorem 3.4.
            Statement::Pairs(PairTest::F1, _) if self.proves(&Statement::Numbers) => true,
            Statement::Pairs(test, guard) => has_pairs(*test, guard),
            Statement::Lemmas(stated) => {
                stated.iter().all(|lemma| lemmas.iter().any(|it| it.shown.lemma == *lemma))
            }
        }
    }
}

impl Certificate {
    fn closes_every_pair(&self) -> bool {
        self.pairs.iter().any(|section| section.shown.guard == Guard::TRUE)
    }

    /// The goals of one of its lemmas, each with its cases.
    pub fn goals_of_lemma<'a>(
        &self,
        file: &File,
        section: &'a Section<Usable>,
    ) -> Vec<(Goal, &'a [Branch])> {
        let among_numbers =
            self.closes_every_pair() || self.formula.is_some() && file.formula.is_some();
        with_branches(Goal::of_lemma(file, &section.shown.lemma, among_numbers), &section.branches)
    }

    /// The goals of one of its sections on pairs, each with its cases.
    pub fn goals_of_pairs<'a>(
        file: &File,
        section: &'a Section<Pairs>,
    ) -> Vec<(Goal, &'a [Branch])> {
        with_branches(Goal::of_pairs(file, &section.shown), &section.branches)
    }

    /// The goals of the formula, each with its cases, if it is shown.
    pub fn goals_of_formula(&self, file: &File) -> Vec<(Goal, &[Branch])> {
        let shown = file.formula.as_ref().zip(self.formula.as_ref());
        shown.map_or(Vec::new(), |(formula, branches)| {
            with_branches(Goal::of_formula(file, formula), branches)
        })
    }
}

/// A goal for which no cases are given has none, and so must be impossible.
fn with_branches(
    goals: impl Iterator<Item = Goal>,
    branches: &[Vec<Branch>],
) -> Vec<(Goal, &[Branch])> {
    goals.zip(branches.iter().map(Vec::as_slice).chain(std::iter::repeat(&[][..]))).collect()
}

pub(crate) fn obligations(file: &File, certificate: &Certificate) -> Vec<Obligation> {
    let mut all = of_ending(file, &certificate.ending);
    let lemmas: Vec<_> = certificate.lemmas.iter().map(|section| &section.shown).collect();
    let mut add = |subject: &str, goals: Vec<(Goal, &[Branch])>| {
        all.extend(
            goals
                .iter()
                .flat_map(|(goal, branches)| of_goal(subject, goal, branches, file, &lemmas)),
        );
    };
    for (number, section) in (1..).zip(&certificate.lemmas) {
        add(&format!("lemma {number}"), certificate.goals_of_lemma(file, section));
    }
    for section in &certificate.pairs {
        add("pairs", Certificate::goals_of_pairs(file, section));
    }
    add("the formula", certificate.goals_of_formula(file));
    let formula = certificate.formula.as_ref().and(file.formula.as_ref());
    all.extend(formula.into_iter().flat_map(|formula| of_formula(file, formula)));
    all
}

fn at_position(file: &File) -> Goal {
    Goal::at_position(file, Guard::TRUE, Need::Test(None))
}

fn unless(goal: &Goal, about: String, holds: Guard) -> Obligation {
    Obligation { about, names: goal.names.clone(), fault: goal.given.clone() & !holds }
}

/// Any move of one line from any position, and the option.
pub(crate) fn any_move(file: &File, place: usize) -> (Goal, Vec<Part>) {
    let goal = at_position(file).after(file, Player::Left, place);
    let option = goal.sums.right.clone();
    (goal, option)
}

pub(crate) fn of_ending(file: &File, ending: &Ending) -> Vec<Obligation> {
    let entries = Term::names(0..file.arity());
    let ranks = |entries: &[Term]| ending.ranks.iter().map(|it| it.at(entries)).collect::<Vec<_>>();
    let own = ranks(&entries);
    let mut all =
        vec![unless(&at_position(file), "no rank is negative".into(), Guard::whole(&own))];
    for (place, written) in file.moves.iter().enumerate() {
        let ((goal, option), line) = (any_move(file, place), written.line);
        let is_lower = |part: &Part| {
            let new = ranks(&part.entries);
            let falls_at =
                |it| Guard::same(&new[..it], &own[..it]) & new[it].clone().below(own[it].clone());
            part.count.clone().equals(Term::ZERO) | Guard::any((0..own.len()).map(falls_at))
        };
        all.push(unless(
            &goal,
            format!("line {line} lowers the rank"),
            Guard::all(option.iter().map(is_lower)),
        ));
        let chosen = Term::names(file.arity()..goal.names.len());
        let is_bounded =
            Guard::all(chosen.into_iter().map(|name| name.at_most(ending.bound.at(&entries))));
        all.push(unless(&goal, format!("line {line} has finitely many choices"), is_bounded));
    }
    all
}

fn of_goal(
    subject: &str,
    goal: &Goal,
    branches: &[Branch],
    file: &File,
    lemmas: &[&Usable],
) -> Vec<Obligation> {
    let moves = Player::BOTH.into_iter().filter_map(|player| {
        goal.moves[player].map(|place| format!(", {player} by line {}", file.moves[place].line))
    });
    let subject = format!("{subject}{}", moves.collect::<String>());
    let (mut all, mut earlier) = (Vec::new(), Guard::FALSE);
    for (number, branch) in (1..).zip(branches) {
        let holds = earlier.clone() | !branch.when.clone() | goal.is_met_by(branch, file, lemmas);
        all.push(unless(goal, format!("{subject}: the reply of case {number} is good"), holds));
        earlier = earlier | branch.when.clone();
    }
    all.push(unless(goal, format!("{subject}: no case is left out"), earlier));
    all
}

pub(crate) fn of_formula(file: &File, formula: &Formula) -> Vec<Obligation> {
    let about = "the formula covers every position".into();
    let mut all = vec![unless(&at_position(file), about, formula.covers.clone())];
    for player in Player::BOTH {
        for place in file.moves_of(player) {
            let ((goal, option), line) = (any_move(file, place), file.moves[place].line);
            let is_worse = worse(player, worth(&option, formula), formula.numerator.clone());
            all.push(unless(
                &goal,
                format!("by the formula, line {line} leaves {player} worse off"),
                is_worse,
            ));
        }
    }
    all
}
