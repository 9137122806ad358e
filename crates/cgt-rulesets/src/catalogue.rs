//! Rulesets by name.

use cgt_core::Lazy;
use cgt_core::expression::{Expression, unknown_name};
use cgt_core::ruleset::{Domain, Ruleset};
use cgt_core::{Budget, Error, Form, Game, Result, Solver};
use cgt_prove::Proof;
use cgt_rules::Rules;

use crate::{built_in, proofs};

pub(crate) static BUILT_IN: Lazy<Catalogue> = Lazy::new(Catalogue::built_in);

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
/// assert!(catalogue.prove("stack", &Budget::unlimited())?.unwrap().verdict().is_proved());
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Catalogue {
    /// The added ones come first, since a name goes to the first that has it.
    rulesets: Vec<Ruleset>,
    /// For each added one, the file that it came from, if it did.
    files: Vec<Option<Rules>>,
}

impl Catalogue {
    /// The built-in rulesets alone.
    pub fn built_in() -> Self {
        Self { rulesets: built_in::rulesets(), files: Vec::new() }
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

    /// The named family of a ruleset, or else the first whose positions go by `name`.
    ///
    /// # Errors
    /// If there is no such ruleset or family.
    pub fn family(&self, name: &str, family: Option<&str>) -> Result<&Domain> {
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

    /// What the prover makes of a ruleset's rules file, if it has one.
    ///
    /// # Errors
    /// If there is no such ruleset, or as for [`cgt_prove::prove`].
    pub fn prove(&self, name: &str, budget: &Budget) -> Result<Option<Proof>> {
        let Some(rules) = self.rules(name, budget)? else { return Ok(None) };
        let proof = cgt_prove::prove(&rules, budget)?;
        Ok(Some(match proofs::file_of(self.find(name)?) {
            Some(file) => proofs::in_its_own_terms(proof, file),
            None => proof,
        }))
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

/// Every built-in ruleset, in the order of the report.
pub fn all() -> &'static [Ruleset] {
    &BUILT_IN.rulesets
}

/// The ruleset with this name, or with a variant of this name, in any letter case.
///
/// ```
/// assert_eq!(cgt_rulesets::find("Push")?.example(), "RRL");
/// assert!(cgt_rulesets::find("turtels").unwrap_err().to_string().contains("turtles"));
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Errors
/// If there is none. The error suggests a near match.
pub fn find(name: &str) -> Result<&'static Ruleset> {
    BUILT_IN.find(name)
}

/// Reads an expression in which any ruleset's positions may stand.
///
/// # Errors
/// If the text is no expression, or is past a limit, or the budget runs out.
pub fn parse(text: &str, budget: &Budget) -> Result<Expression> {
    BUILT_IN.parse(text, budget)
}

/// The value of an expression, with no limit on time or memory. To set limits, [`parse`] it and
/// evaluate it with a [`Solver`].
///
/// # Errors
/// As for [`parse`], or if the expression is a question, or a function is outside its domain.
pub fn value(text: &str) -> Result<Game> {
    let mut solver = Solver::default();
    let form = BUILT_IN.form(text, &mut solver)?;
    solver.value(&form)
}
