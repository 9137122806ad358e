//! Rulesets by name.

use std::sync::LazyLock;

use cgt_core::expression::{Expression, unknown_name};
use cgt_core::ruleset::{Domain, Ruleset};
use cgt_core::{Budget, Error, Form, Game, Result, Solver};
use cgt_prove::Proof;
use cgt_rules::Rules;

use crate::{built_in, proofs};

/// Where a ruleset of a [`Catalogue`] comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// It was added to the catalogue.
    Added,
    /// It is built in, and is one of those of "A Note on Numbers".
    Paper,
    /// It is one of the other built-in ones.
    Classic,
}

/// The built-in rulesets, and any that are added to them.
///
/// One that is added hides a built-in ruleset or a function of the same name. So no name that a
/// later release brings can change what a program means.
///
/// ```
/// use cgt_core::{Budget, Solver};
/// use cgt_rulesets::Catalogue;
///
/// let mut catalogue = Catalogue::built_in();
/// catalogue.add_rules("name: stack\ncells: L R\nleft: a L -> a\nright: a R -> a".parse()?)?;
///
/// let mut solver = Solver::default();
/// let form = catalogue.form("stack(RLL) + push(RRL)", &mut solver)?;
/// assert_eq!(solver.value(&form)?.to_string(), "21/8");
/// assert!(catalogue.prove("stack", &Budget::unlimited())?.verdict().is_proved());
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Catalogue {
    /// The added ones come first, since a name goes to the first that has it.
    rulesets: Vec<Ruleset>,
    origins: Vec<Origin>,
    /// For each added one, the file that it came from, if it did.
    files: Vec<Option<Rules>>,
}

impl Catalogue {
    /// The built-in rulesets alone.
    pub fn built_in() -> Self {
        let paper = built_in::of_the_paper().into_iter().map(|it| (it, Origin::Paper));
        let others = built_in::others().into_iter().map(|it| (it, Origin::Classic));
        let (rulesets, origins) = paper.chain(others).unzip();
        Self { rulesets, origins, files: Vec::new() }
    }

    /// Adds a ruleset.
    ///
    /// # Errors
    /// If one that was added before has one of its names.
    pub fn add(&mut self, ruleset: Ruleset) -> Result<()> {
        self.insert(ruleset, None)
    }

    /// Adds the game of a rules file.
    ///
    /// # Errors
    /// As for [`add`](Self::add).
    pub fn add_rules(&mut self, rules: Rules) -> Result<()> {
        self.insert(rules.ruleset(), Some(rules))
    }

    fn insert(&mut self, ruleset: Ruleset, file: Option<Rules>) -> Result<()> {
        let is_taken = |name: &&str| self.added().iter().any(|earlier| earlier.goes_by(name));
        if let Some(name) = ruleset.position_names().find(is_taken) {
            let error = Error::input(format_args!("two games have the name `{name}`"));
            return Err(error.with_help("give one of them another, as in the line `name: other`"));
        }
        self.rulesets.insert(self.files.len(), ruleset);
        self.origins.insert(self.files.len(), Origin::Added);
        self.files.push(file);
        Ok(())
    }

    /// The rulesets that were added, in order.
    pub fn added(&self) -> &[Ruleset] {
        &self.rulesets[..self.files.len()]
    }

    /// All the rulesets, in the order in which a name is looked for, as [`Expression::parse`] takes
    /// them.
    pub fn as_slice(&self) -> &[Ruleset] {
        &self.rulesets
    }

    /// Every ruleset that is not hidden: the added ones, and then the built-in ones.
    pub fn rulesets(&self) -> impl Iterator<Item = &Ruleset> {
        let is_found =
            |ruleset| self.find(Ruleset::name(ruleset)).is_ok_and(|it| std::ptr::eq(it, ruleset));
        self.rulesets.iter().filter(move |&ruleset| is_found(ruleset))
    }

    /// The ruleset with this name, or with a variant of this name, in any letter case.
    ///
    /// ```
    /// let catalogue = cgt_rulesets::Catalogue::built_in();
    /// assert_eq!(catalogue.find("Push")?.example(), "RRL");
    /// assert!(catalogue.find("turtels").unwrap_err().to_string().contains("turtles"));
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is none. The error suggests a near match.
    pub fn find(&self, name: &str) -> Result<&Ruleset> {
        self.rulesets.iter().find(|ruleset| ruleset.goes_by(name.trim())).ok_or_else(|| {
            let error = unknown_name(
                "ruleset",
                name,
                self.rulesets.iter().flat_map(Ruleset::position_names),
            );
            match name.contains(['(', '{']) {
                true => {
                    error.with_help("name a ruleset alone; `cgt verify --from` takes a position")
                }
                false => error,
            }
        })
    }

    /// Where one of its own rulesets comes from.
    pub fn origin(&self, ruleset: &Ruleset) -> Origin {
        self.rulesets.element_offset(ruleset).map_or(Origin::Added, |place| self.origins[place])
    }

    /// The domain that `--family` names, or else the first whose positions go by `name`.
    ///
    /// # Errors
    /// If there is no such ruleset or family.
    pub fn domain(&self, name: &str, family: Option<&str>) -> Result<&Domain> {
        let ruleset = self.find(name)?;
        let is_wanted = |domain: &&Domain| match family {
            Some(family) => domain.name().eq_ignore_ascii_case(family.trim()),
            None => ruleset.name_for(domain).eq_ignore_ascii_case(name.trim()),
        };
        ruleset.domains().iter().find(is_wanted).ok_or_else(|| {
            let known: Vec<_> = ruleset.domains().iter().map(Domain::name).collect();
            unknown_name("family", family.unwrap_or(name), known.iter().copied())
                .with_help(format_args!("{} has: {}", ruleset.name(), known.join(", ")))
        })
    }

    /// The rules file that was added under this name, if one was.
    pub fn added_rules(&self, name: &str) -> Option<&Rules> {
        self.files.iter().flatten().find(|rules| rules.name().eq_ignore_ascii_case(name.trim()))
    }

    /// The rules file of a ruleset, added or built in, if it has one.
    ///
    /// # Errors
    /// If there is no such ruleset, or the budget runs out.
    pub fn rules(&self, name: &str, budget: &Budget) -> Result<Option<Rules>> {
        if let Some(rules) = self.added_rules(name) {
            return Ok(Some(rules.clone()));
        }
        let ruleset = self.find(name)?;
        proofs::file_of(ruleset).map(|file| proofs::read(ruleset, file, budget)).transpose()
    }

    /// What the prover makes of a ruleset's rules file. If it has none, its positions are searched for
    /// one that is no number.
    ///
    /// # Errors
    /// If there is no such ruleset, or as for [`cgt_prove::prove`].
    pub fn prove(&self, name: &str, budget: &Budget) -> Result<Proof> {
        let ruleset = self.find(name)?;
        let Some(rules) = self.rules(name, budget)? else {
            return cgt_prove::refute(ruleset, self.domain(name, None)?, budget);
        };
        let proof = cgt_prove::prove(&rules, budget)?;
        Ok(match proofs::file_of(ruleset) {
            Some(file) => proofs::in_its_own_terms(proof, file),
            None => proof,
        })
    }

    /// Reads an expression in which any of the rulesets' positions may stand.
    ///
    /// # Errors
    /// If the text is no expression, or is past a limit, or the budget runs out.
    pub fn parse(&self, text: &str, budget: &Budget) -> Result<Expression> {
        Expression::parse(text, &self.rulesets, budget)
    }

    /// The game tree of an expression, as it is written.
    ///
    /// # Errors
    /// As for [`parse`](Self::parse) and [`Expression::form`].
    pub fn form(&self, text: &str, solver: &mut Solver) -> Result<Form> {
        self.parse(text, solver.budget())?.form(solver)
    }
}

/// The value of an expression, with no limit on time or memory. To set limits, give
/// [`Catalogue::form`] a [`Solver`].
///
/// # Errors
/// As for [`Catalogue::form`] and [`Solver::value`].
pub fn value(text: &str) -> Result<Game> {
    static BUILT_IN: LazyLock<Catalogue> = LazyLock::new(Catalogue::built_in);
    let mut solver = Solver::default();
    let form = BUILT_IN.form(text, &mut solver)?;
    solver.value(&form)
}
