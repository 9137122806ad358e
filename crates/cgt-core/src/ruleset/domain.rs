//! A family of positions for each size, and the claims about them.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use super::check::{Check, Finding};
use super::claim::{Claim, Counterexample, Verdict, Verification};
use super::difference::{self, Numbered};
use super::rules_file::RulesFile;
use super::snapshot;
use super::table::{Axes, Table};
use crate::budget::{Budget, Stopwatch};
use crate::error::Result;
use crate::position::{Family, Position};
use crate::solve::Solver;
use crate::verify::{Report, Survey, Working};

/// A [`Family`] for each size, under one name, with the claims that are checked on it. The command
/// picks one of those families with `--family NAME --size N`.
#[derive(Clone)]
pub struct Domain(Arc<dyn Erased>);

/// A [`Domain`] that still has its type. [`Ruleset::with_domain`](super::Ruleset::with_domain)
/// takes it as it is.
pub struct DomainBuilder<F: Family> {
    about: About,
    family: Box<MakeFamily<F>>,
    checks: Vec<Check<F>>,
    has_formula: bool,
    axes: Option<Axes<F::Position>>,
    table: Option<Box<MakeTable>>,
}

type MakeTable = dyn Fn(usize, Solver) -> Result<Table> + Send + Sync;

type MakeFamily<F> = dyn Fn(usize, &Budget) -> Result<F> + Send + Sync;

#[derive(Debug)]
struct About {
    name: &'static str,
    description: &'static str,
    default_size: usize,
    max_size: usize,
    snapshot_size: Option<usize>,
    claims: Vec<Claim>,
    rules_file: Option<RulesFile>,
}

trait Erased: Send + Sync {
    fn about(&self) -> &About;
    fn verify(&self, size: usize, budget: &Budget) -> Result<Verification>;
    fn table(&self, size: usize, closed_forms: bool, budget: &Budget) -> Result<Table>;
    fn workings(&self, size: usize, budget: &Budget, visit: &mut Visit<'_>) -> Result<()>;
    fn numbered(&self, size: usize, budget: &Budget) -> Result<Box<dyn Numbered>>;
}

type Visit<'a> = dyn FnMut(&Working) -> ControlFlow<()> + 'a;

impl Domain {
    /// Starts a domain. `name` is one word, such as `strips`; `description` says what a size of `N`
    /// covers; `family` makes the family of a given size.
    pub fn builder<F: Family>(
        name: &'static str,
        description: &'static str,
        default_size: usize,
        family: impl Fn(usize, &Budget) -> Result<F> + Send + Sync + 'static,
    ) -> DomainBuilder<F> {
        let (snapshot_size, claims, rules_file) = Default::default();
        let max_size = usize::MAX;
        let about =
            About { name, description, default_size, max_size, snapshot_size, claims, rules_file };
        DomainBuilder {
            about,
            family: Box::new(family),
            checks: Vec::new(),
            has_formula: false,
            axes: None,
            table: None,
        }
    }

    /// One word for the domain, unique in its ruleset.
    pub fn name(&self) -> &str {
        self.0.about().name
    }

    /// What a size of `N` covers, such as `strips of up to N squares`.
    pub fn description(&self) -> &str {
        self.0.about().description
    }

    /// The claims, in the order that they are checked.
    pub fn claims(&self) -> &[Claim] {
        &self.0.about().claims
    }

    /// The domain's rules as a rules file, if it has one.
    pub fn rules_file(&self) -> Option<RulesFile> {
        self.0.about().rules_file
    }

    /// Where the moves of a rules file's domain first differ from this one's, up to a size.
    /// `translate` gives the text of the member that a row stands for.
    ///
    /// # Errors
    /// As for [`verify`](Self::verify).
    pub fn difference_from(
        &self,
        rows: &Self,
        size: usize,
        translate: &(dyn Fn(&str) -> Result<String> + Sync),
        budget: &Budget,
    ) -> Result<Option<Counterexample>> {
        let (members, rows) = (self.0.numbered(size, budget)?, rows.0.numbered(size, budget)?);
        difference::from_rows(&*members, &*rows, translate, budget)
    }

    /// Where the moves of its members first differ from those in a rules file, up to a size. `read`
    /// gives the file's position for the text of a member, unless the file does not cover it.
    ///
    /// # Errors
    /// As for [`verify`](Self::verify).
    pub fn difference_in<P: Position>(
        &self,
        size: usize,
        read: &dyn Fn(&str) -> Option<Result<P>>,
        budget: &Budget,
    ) -> Result<Option<Counterexample>> {
        difference::from_members(&*self.0.numbered(size, budget)?, read, budget)
    }

    /// The size to verify at when a size, or none, is asked of the whole ruleset.
    pub fn size_for(&self, asked: Option<usize>) -> usize {
        let about = self.0.about();
        asked.unwrap_or(about.default_size).min(about.max_size)
    }

    /// Checks every claim on all positions up to `size`, by search alone.
    ///
    /// # Errors
    /// If the budget runs out, or the size is past the family's limit.
    pub fn verify(&self, size: usize, budget: &Budget) -> Result<Verification> {
        self.0.verify(size, budget)
    }

    /// The values up to `size`: by formula, as the rows are read, or by search if there is none.
    ///
    /// # Errors
    /// As for [`verify`](Self::verify).
    pub fn table(&self, size: usize, budget: &Budget) -> Result<Table> {
        self.0.table(size, true, budget)
    }

    /// The values up to `size`, by search alone.
    ///
    /// # Errors
    /// As for [`verify`](Self::verify).
    pub fn table_by_search(&self, size: usize, budget: &Budget) -> Result<Table> {
        self.0.table(size, false, budget)
    }

    /// Shows `visit` the working of each position up to `size`, in table order, until it breaks.
    ///
    /// # Errors
    /// As for [`verify`](Self::verify).
    pub fn for_each_working(
        &self,
        size: usize,
        budget: &Budget,
        mut visit: impl FnMut(&Working) -> ControlFlow<()>,
    ) -> Result<()> {
        self.0.workings(size, budget, &mut visit)
    }

    /// The text that the domain's snapshot should hold, if it has one. It comes from search alone.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn snapshot(&self, budget: &Budget) -> Result<Option<String>> {
        let Some(size) = self.0.about().snapshot_size else { return Ok(None) };
        let values = snapshot::text(&self.table_by_search(size, budget)?, budget)?;
        Ok(Some(format!("{}, for N = {size}\n\n{values}", self.description())))
    }
}

impl<F: Family> DomainBuilder<F> {
    fn family(&self, size: usize, budget: &Budget) -> Result<F> {
        // Work that stops here must not quote the progress of the work before.
        budget.begin("found", None);
        (self.family)(size, budget)
    }

    /// Adds a claim, and the check that decides it.
    #[must_use]
    pub fn claim(mut self, claim: Claim, check: Check<F>) -> Self {
        self.about.claims.push(claim);
        self.checks.push(check);
        self
    }

    /// Claims that every member has a [`closed_form`](crate::Position::closed_form) equal to its
    /// value by search, and lets tables use it. The formula is not from the paper.
    #[must_use]
    pub fn formula(self) -> Self {
        Self { has_formula: true, ..self }
            .claim(Claim::new("the formula agrees with search", "closed form"), Check::formula())
    }

    /// States the rules as a file too. An audit then holds its moves against the family's, and
    /// proves what it can of it, at every size.
    #[must_use]
    pub fn rules_file(mut self, file: RulesFile) -> Self {
        self.about.rules_file = Some(file);
        self
    }

    /// Gives the domain a snapshot of this size. A page or two is enough.
    #[must_use]
    pub fn snapshot(mut self, size: usize) -> Self {
        self.about.snapshot_size = Some(size);
        self
    }

    /// Stops a side domain, which grows faster than the main one, from following it past this size.
    #[must_use]
    pub fn max_size(mut self, size: usize) -> Self {
        self.about.max_size = size;
        self
    }

    /// Shows tables as a grid. `place` gives a position's row and column, which have these names.
    #[must_use]
    pub fn grid(self, row: &str, column: &str, place: fn(&F::Position) -> (u64, u64)) -> Self {
        Self { axes: Some(Axes { names: (row.into(), column.into()), place }), ..self }
    }

    /// Has tables made from a size and a solver, in place of listing the family.
    pub(crate) fn with_table(
        self,
        table: impl Fn(usize, Solver) -> Result<Table> + Send + Sync + 'static,
    ) -> Self {
        Self { table: Some(Box::new(table)), ..self }
    }
}

impl<F: Family> Erased for DomainBuilder<F> {
    fn about(&self) -> &About {
        &self.about
    }

    fn verify(&self, size: usize, budget: &Budget) -> Result<Verification> {
        let clock = Stopwatch::start();
        let survey = Survey::new(self.family(size, budget)?, budget)?;
        let check = |claim: usize, report: &Report| self.checks[claim].run(&survey, report);
        verification(&self.about.claims, size, survey.report()?, &check, clock)
    }

    fn table(&self, size: usize, closed_forms: bool, budget: &Budget) -> Result<Table> {
        if let Some(table) = &self.table {
            let solver = Solver::new(budget);
            return table(size, if closed_forms { solver } else { solver.without_closed_forms() });
        }
        Table::new(
            self.family(size, budget)?,
            closed_forms && self.has_formula,
            self.axes.clone(),
            budget,
        )
    }

    fn workings(&self, size: usize, budget: &Budget, visit: &mut Visit<'_>) -> Result<()> {
        let survey = Survey::new(self.family(size, budget)?, budget)?;
        budget.begin("listed", Some(survey.family().count()));
        for row in 0..survey.family().count() {
            if visit(&survey.working(&survey.family().listed(row))?).is_break() {
                break;
            }
            budget.advance(1);
        }
        Ok(())
    }

    fn numbered(&self, size: usize, budget: &Budget) -> Result<Box<dyn Numbered>> {
        Ok(Box::new(self.family(size, budget)?))
    }
}

/// `check` decides the claim with a given number. This is not generic, so it is compiled once.
fn verification(
    claims: &[Claim],
    size: usize,
    report: Report,
    check: &dyn Fn(usize, &Report) -> Result<Finding>,
    mut clock: Stopwatch,
) -> Result<Verification> {
    let mut verdicts = Vec::new();
    for (number, claim) in claims.iter().cloned().enumerate() {
        let Finding { pairs, counterexample } = check(number, &report)?;
        verdicts.push(Verdict { claim, size, pairs, counterexample, time: clock.lap() });
    }
    verdicts.extend(contradiction(&report, size));
    Ok(Verification { size, report, verdicts })
}

/// A failed verdict, if the values and the pairs contradict the paper's theorems.
fn contradiction(report: &Report, size: usize) -> Option<Verdict> {
    (!report.agrees_with_theorems()).then(|| {
        let witness =
            report.f1_witness().map(|witness| witness.position()).or(report.integer_witness());
        let (values, all_f1, all_f2) = (report.values(), report.all_f1(), report.all_f2());
        Verdict {
            claim: Claim::new("the values agree with the pairs", "Theorems 3.4, 3.5"),
            size,
            pairs: Some(report.pairs()),
            counterexample: Some(Counterexample {
                position: witness.map(|position| position.text().to_owned()).unwrap_or_default(),
                reason: format!(
                    "the values are {values}, yet all F1 is {all_f1} and all F2 is {all_f2}"
                ),
            }),
            time: Duration::ZERO,
        }
    })
}

impl<F: Family> From<DomainBuilder<F>> for Domain {
    fn from(builder: DomainBuilder<F>) -> Self {
        Self(Arc::new(builder))
    }
}

impl fmt::Debug for Domain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Domain").field(self.0.about()).finish()
    }
}

impl<F: Family> fmt::Debug for DomainBuilder<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("DomainBuilder").field(&self.about).finish()
    }
}
