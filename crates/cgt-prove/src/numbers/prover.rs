//! The order in which proofs are tried, each with a fixed amount of work.

use std::rc::Rc;

use cgt_core::{Budget, Result};
use cgt_rules::numbers::{Lemma, NumberGame, NumberPosition, tuples_by_size};
use cgt_rules::terms::Term;
use cgt_rules::{PairTest, Statement};

use super::branches::Stuck;
use super::bulk::is_manageable;
use super::explorer::{Explorer, wide};
use super::guess::{self, Table, Tier, Values};
use super::library::{Aim, Library, every_pair};
use super::polish::polished;
use super::ranks::{self, Endless};
use crate::check::arithmetic::Arithmetic;
use crate::check::certificate::{Ending, Pairs};
use crate::check::numbers::Argument;
use crate::meter::{Meter, within_limits};
use crate::search::Search;

/// The work of one stage, which takes about a second.
pub(super) const STAGE: usize = 120_000_000;

/// Once the stages together have had this much, each gets only a hundredth of its own.
const ALL_STAGES: usize = 300_000_000;

/// The most positions that lemmas are guessed from, the most steps to their options, and their
/// greatest entry.
pub(super) const TABLE_POSITIONS: usize = 130;
pub(super) const TABLE_STEPS: usize = 25_000;
const TABLE_ENTRY: u64 = 60;

/// What came of the search for proofs.
#[derive(Default)]
pub(super) struct Tried {
    pub(super) argument: Option<Argument>,
    /// Why play is not shown to end, if it is not.
    pub(super) endless: Option<Endless>,
    /// What the checker did not accept.
    pub(super) rejected: Option<String>,
    pub(super) failures: Vec<(Aim, Stuck)>,
    /// A position with a pair that no lemmas could close, and the places of its two options.
    pub(super) hopeless: Option<(Vec<i128>, [usize; 2])>,
    lemmas: Vec<Lemma>,
}

impl Tried {
    pub(super) fn lemma(&self, aim: &Aim) -> Option<&Lemma> {
        if let &Aim::Lemma(place) = aim { self.lemmas.get(place) } else { None }
    }

    /// Whether a counterexample to the aim is one to the statement.
    pub(super) fn is_part_of(&self, aim: &Aim, statement: &Statement) -> bool {
        match (self.lemma(aim), statement) {
            (Some(lemma), Statement::Lemmas(lemmas)) => lemmas.contains(lemma),
            _ => aim.statement().as_ref() == Some(statement),
        }
    }
}

pub(super) struct Prover<'a, 'b> {
    explorer: &'b mut Explorer<'a>,
    game: &'a NumberGame,
    budget: &'a Budget,
    remaining: usize,
    ending: Ending,
    library: Library<'a>,
    /// The places in the library of the stated lemmas.
    stated: Vec<usize>,
    /// For proofs that assume nothing, and then for those among numbers. Each is made when first needed.
    tables: [Option<Rc<Table>>; 2],
    values: Option<Rc<Values>>,
    hopeless: Option<(Vec<i128>, [usize; 2])>,
}

pub(super) fn arithmetic(work: usize, budget: &Budget) -> Arithmetic<'_> {
    Arithmetic::new(Meter::new(work, budget))
}

impl<'a, 'b> Prover<'a, 'b> {
    /// `open` has what is stated and not refuted. The explorer knows of any position that has been found
    /// to be no number, or no integer.
    pub(super) fn run(
        game: &'a NumberGame,
        open: &[&Statement],
        explorer: &'b mut Explorer<'a>,
        budget: &'a Budget,
    ) -> Result<Tried> {
        budget.begin_counting("stages of the proof", "tried", None);
        let file = game.syntax();
        if !is_manageable(file, open) {
            return Ok(Tried { endless: Some(Endless::TooHard), ..Tried::default() });
        }
        let found = within_limits(ranks::ending(file, &mut arithmetic(STAGE, budget)))?;
        let ending = match found.unwrap_or(Err(Endless::TooHard)) {
            Ok(ending) => ending,
            Err(endless) => return Ok(Tried { endless: Some(endless), ..Tried::default() }),
        };
        let mut library = Library::new(file);
        let lemmas =
            open.iter().flat_map(|it| if let Statement::Lemmas(all) = it { &all[..] } else { &[] });
        let stated = lemmas.map(|lemma| library.place_of(lemma)).collect();
        let (tables, values, hopeless) = Default::default();
        let mut prover = Self {
            explorer,
            game,
            budget,
            remaining: ALL_STAGES,
            ending,
            library,
            stated,
            tables,
            values,
            hopeless,
        };
        let has_formula =
            open.contains(&&Statement::Formula) && prover.prove(&Aim::Formula, &[], false)?;
        let among_numbers = prover.verdict(has_formula, open)?;
        for statement in open {
            prover.stated_line(statement, among_numbers)?;
        }
        prover.checked()
    }

    /// Says whether all values are shown to be numbers.
    fn verdict(&mut self, has_formula: bool, open: &[&Statement]) -> Result<bool> {
        let (integers, numbers) = (every_pair(Some(PairTest::F2)), every_pair(None));
        let is_whole = self.game.syntax().formula.as_ref().is_some_and(|it| it.halvings == 0);
        if has_formula && is_whole || self.prove(&integers, &[], false)? {
            return Ok(true);
        }
        let is_identical = self.prove(&numbers, &[], false)?;
        let looks_further = !is_identical || open.contains(&&Statement::Integers);
        Ok(looks_further && self.with_lemmas(&integers, true)?
            || is_identical
            || has_formula
            || self.with_lemmas(&numbers, true)?)
    }

    /// Whether a value that has been found shows the aim to be false.
    fn is_hopeless(&self, aim: &Aim) -> bool {
        *aim == every_pair(None) && self.explorer.no_number.is_some()
            || *aim == every_pair(Some(PairTest::F2)) && self.explorer.no_integer.is_some()
    }

    fn stated_line(&mut self, statement: &Statement, among_numbers: bool) -> Result<()> {
        let aims = match statement {
            Statement::Lemmas(lemmas) => {
                lemmas.iter().map(|it| Aim::Lemma(self.library.place_of(it))).collect()
            }
            Statement::Pairs(PairTest::F1, _) if among_numbers => Vec::new(),
            Statement::Pairs(..) if self.library.has_proved(&every_pair(Some(PairTest::F2))) => {
                Vec::new()
            }
            Statement::Pairs(test, guard) => {
                vec![Aim::Pairs(Pairs { test: Some(*test), guard: guard.clone() })]
            }
            _ => Vec::new(),
        };
        for aim in aims {
            if matches!(aim, Aim::Lemma(_)) || !self.prove(&aim, &[], false)? {
                self.with_lemmas(&aim, among_numbers)?;
            }
        }
        Ok(())
    }

    fn stage<T>(
        &mut self,
        work: impl FnOnce(&mut Self, &mut Arithmetic<'_>) -> Result<T>,
    ) -> Result<Option<T>> {
        let allowance = self.remaining.clamp(STAGE / 100, STAGE);
        let mut arithmetic = arithmetic(allowance, self.budget);
        let result = within_limits(work(self, &mut arithmetic));
        self.remaining = self.remaining.saturating_sub(allowance - arithmetic.meter.remaining());
        self.budget.advance(1);
        result
    }

    fn prove(&mut self, aim: &Aim, offered: &[usize], among_numbers: bool) -> Result<bool> {
        if self.is_hopeless(aim) {
            return Ok(false);
        }
        let found = self.stage(|own, it| own.library.prove(aim, offered, among_numbers, it))?;
        // A counterexample where the proof is stuck saves trying harder.
        if found == Some(false)
            && let Some((Aim::Pairs(_), Stuck { point: Some(point), .. })) =
                self.library.last_failure()
        {
            self.explorer.valued(&Term::names(0..self.game.syntax().arity()), point)?;
        }
        Ok(found == Some(true))
    }

    /// Tries the stated lemmas, and then guesses too.
    fn with_lemmas(&mut self, aim: &Aim, among_numbers: bool) -> Result<bool> {
        let stated = self.stated.clone();
        if !stated.is_empty() && self.prove(aim, &stated, among_numbers)? {
            return Ok(true);
        }
        if self.is_hopeless(aim) {
            return Ok(false);
        }
        let kind = usize::from(among_numbers);
        if self.tables[kind].is_none() {
            self.tables[kind] =
                self.stage(|own, it| own.table(among_numbers, &mut it.meter).map(Rc::new))?;
        }
        let Some(table) = self.tables[kind].clone() else { return Ok(false) };
        let wanted = if let Aim::Pairs(pairs) = aim { Some(pairs) } else { None };
        if let Some(pairs) = wanted
            && let Some(Some(open)) =
                self.stage(|_, it| table.open_pair(pairs, table.provable(), &mut it.meter))?
        {
            self.hopeless = self.hopeless.take().or(pairs.test.is_none().then_some(open));
            return Ok(false);
        }
        let values = self
            .values
            .take()
            .map_or_else(|| Values::new(self.game, self.budget).map(Rc::new), Ok)?;
        self.values = Some(Rc::clone(&values));
        for tier in Tier::ALL {
            if self.is_hopeless(aim) {
                break;
            }
            let file = self.game.syntax();
            let guessed = self.stage(|_, it| {
                guess::lemmas(file, (&table, &values), tier, wanted, &mut it.meter)
            })?;
            let guessed: Vec<_> =
                guessed.iter().flatten().map(|it| self.library.place_of(it)).collect();
            if !guessed.is_empty()
                && self.prove(aim, &[&stated[..], &guessed].concat(), among_numbers)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Every position up to the greatest size that is not too many.
    fn table(&self, among_numbers: bool, meter: &mut Meter<'_>) -> Result<Table> {
        let (mut search, mut positions) =
            (Search::new(TABLE_POSITIONS, TABLE_STEPS, self.budget), Vec::new());
        let (mut size, mut up_to_size) = (0, 0);
        for entries in tuples_by_size(self.game.syntax().arity()) {
            if entries.contains(&(size + 1)) {
                (size, up_to_size) = (size + 1, positions.len());
            }
            let root = self.game.single(&entries);
            let fresh =
                root.map_or(Ok(Some(Vec::new())), |root| search.followers(&root, |_| true))?;
            let Some(fresh) = fresh.filter(|_| size <= TABLE_ENTRY && search.spend(1)) else {
                break;
            };
            positions.extend_from_slice(&fresh);
            search.settle(fresh);
        }
        positions.truncate(up_to_size);
        in_table(positions, self.game, &self.ending, among_numbers, meter)
    }

    fn checked(self) -> Result<Tried> {
        let (rough, budget) = (self.library.certificate(self.ending), self.budget);
        let smooth =
            within_limits(polished(&rough, self.game.syntax(), &mut arithmetic(STAGE, budget)))?;
        let (lemmas, failures) = self.library.into_lemmas_and_failures();
        let mut tried = Tried { lemmas, failures, hopeless: self.hopeless, ..Tried::default() };
        for certificate in smooth.into_iter().chain([rough]) {
            match within_limits(Argument::check(
                self.game,
                certificate,
                &mut arithmetic(ALL_STAGES, budget),
            ))? {
                Some(Ok(argument)) => {
                    return Ok(Tried { argument: Some(argument), rejected: None, ..tried });
                }
                Some(Err(unmet)) => tried.rejected = Some(unmet.about),
                None => tried.rejected = Some("all its cases".into()),
            }
        }
        Ok(tried)
    }
}

/// The table of some positions that are closed under moves.
pub(super) fn in_table(
    mut positions: Vec<NumberPosition>,
    game: &NumberGame,
    ending: &Ending,
    among_numbers: bool,
    meter: &mut Meter<'_>,
) -> Result<Table> {
    positions.sort_by_cached_key(|position| {
        let point = wide(position.entries().unwrap_or_default());
        ending.ranks.iter().map(|rank| rank.exact(&point)).collect::<Vec<_>>()
    });
    Table::new(&positions, game.syntax().arity(), among_numbers, meter)
}
