//! A ruleset as data: its notation, its claims, and the families that they are checked on.
//!
//! Each ruleset crate exports one [`Ruleset`]. One engine checks the claims of them all, by search
//! alone, and one harness renders their snapshots.

mod cases;
mod check;
mod claim;
mod difference;
mod domain;
mod grid;
mod rules_file;
mod snapshot;
mod table;
mod testing;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

pub use cases::Case;
pub use check::Check;
pub use claim::{Claim, Counterexample, Verdict, Verification};
pub use domain::{Domain, DomainBuilder};
pub use grid::Grid;
pub use rules_file::RulesFile;
pub use table::Table;

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::picture::Draw;
use crate::position::Form;
use crate::position::Position;

/// Reads the positions that go by one name.
#[derive(Clone)]
struct Parser {
    name: Arc<str>,
    read: Arc<Read>,
}

type Read = dyn Fn(&str) -> Result<Form> + Send + Sync;

/// A ruleset by name, with the type of its positions erased.
///
/// `docs/adding-a-ruleset.md` builds one step by step.
///
/// ```
/// use cgt_core::ruleset::{Check, Claim, Domain, Ruleset};
/// use cgt_core::{Budget, Followers, Form, Game, Position};
///
/// let nimbers = Domain::builder("nimbers", "Nim heaps below N", 5, |size, budget| {
///     Followers::of((0..).map(Game::nimber).take(size), budget)
/// })
/// .claim(Claim::new("all values are numbers", "a guess").refuted_from(2), Check::numbers());
/// let forms = Ruleset::new::<Form>("form").with_domain(nimbers);
/// assert_eq!(forms.parse("form", "{0|0}", &Budget::unlimited())?.value()?, Game::STAR);
///
/// let verification = forms.domains()[0].verify(5, &Budget::unlimited())?;
/// assert!(verification.is_as_expected());
/// assert_eq!(verification.verdicts()[0].counterexample().unwrap().position(), "*");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ruleset {
    name: Arc<str>,
    rules: Arc<str>,
    notation: Arc<str>,
    example: Arc<str>,
    start: Arc<str>,
    pointing: Arc<str>,
    parsers: Vec<Parser>,
    domains: Vec<Domain>,
}

impl Ruleset {
    /// A ruleset whose positions are written `name(…)` in expressions, and read as a `P`.
    ///
    /// The name is of lower-case letters, digits and `_`. It hides any function of that name.
    pub fn new<P: Position + Draw + FromStr<Err = Error>>(name: &str) -> Self {
        Self::from_parser(name, P::from_str)
    }

    /// A ruleset that is made at run time: `parse` may hold the rules, and hand them to each
    /// position. Positions under different rules must not be equal, since a
    /// [`Solver`](crate::Solver) has one memo for each type.
    pub fn from_parser<P: Position + Draw>(
        name: &str,
        parse: impl Fn(&str) -> Result<P> + Send + Sync + 'static,
    ) -> Self {
        let (rules, notation, example, start, pointing, parsers, domains) = Default::default();
        Self { name: name.into(), rules, notation, example, start, pointing, parsers, domains }
            .with_parser(name, parse)
    }

    /// Adds a related game, whose positions are written under a name of their own.
    #[must_use]
    pub fn with_parser<P: Position + Draw>(
        mut self,
        name: &str,
        parse: impl Fn(&str) -> Result<P> + Send + Sync + 'static,
    ) -> Self {
        let name: Arc<str> = name.into();
        let shared = Arc::clone(&name);
        let read = move |text: &str| Ok(Form::position(Arc::clone(&shared), parse(text)?));
        self.parsers.push(Parser { name, read: Arc::new(read) });
        self
    }

    /// Sets the rules, in a few sentences.
    #[must_use]
    pub fn with_rules(self, rules: &str) -> Self {
        Self { rules: rules.into(), ..self }
    }

    /// Sets how a position is written, with an example such as `RRL`.
    #[must_use]
    pub fn with_notation(self, notation: &str, example: &str) -> Self {
        Self { notation: notation.into(), example: example.into(), ..self }
    }

    /// Sets a good position to play from, which Left can win by starting, and says how a move is made on the picture.
    #[must_use]
    pub fn with_play(self, start: &str, pointing: &str) -> Self {
        Self { start: start.into(), pointing: pointing.into(), ..self }
    }

    /// Adds a domain. The first is the main one.
    #[must_use]
    pub fn with_domain(mut self, domain: impl Into<Domain>) -> Self {
        self.domains.push(domain.into());
        self
    }

    /// The name, in lower case.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The rules, in a few sentences.
    pub fn rules(&self) -> &str {
        &self.rules
    }

    /// How a position is written.
    pub fn notation(&self) -> &str {
        &self.notation
    }

    /// A position, as it is written between the parentheses.
    pub fn example(&self) -> &str {
        &self.example
    }

    /// A good position to play from, written as the example is. It is empty if none was set.
    pub fn start(&self) -> &str {
        &self.start
    }

    /// How a move is made on the picture, in a sentence.
    pub fn pointing(&self) -> &str {
        &self.pointing
    }

    /// The names that positions go by in expressions: the ruleset's own, then its variants'.
    pub fn position_names(&self) -> impl Iterator<Item = &str> {
        self.parsers.iter().map(|parser| &*parser.name)
    }

    /// Whether this is among the [`position_names`](Self::position_names), in any letter case.
    pub fn goes_by(&self, name: &str) -> bool {
        self.position_names().any(|known| known.eq_ignore_ascii_case(name))
    }

    /// The domains that the claims are about, the main one first.
    pub fn domains(&self) -> &[Domain] {
        &self.domains
    }

    /// The name that a domain's positions go by: the domain's own if a variant has that name too,
    /// or else the ruleset's.
    pub fn name_for(&self, domain: &Domain) -> &str {
        self.position_names().find(|&name| name == domain.name()).unwrap_or(&self.name)
    }

    /// Reads the position `name(text)`. A [`Reader`](crate::kit::Reader) of the text keeps to the
    /// budget.
    ///
    /// # Errors
    /// If `name` is not among the [`position_names`](Self::position_names), `text` is no position,
    /// or the budget runs out. The error's span is within `text`.
    pub fn parse(&self, name: &str, text: &str, budget: &Budget) -> Result<Form> {
        match self.parsers.iter().find(|parser| parser.name.eq_ignore_ascii_case(name)) {
            Some(parser) => budget.while_reading(|| (parser.read)(text)),
            None => Err(Error::input(format_args!(
                "`{name}` is not a game of the ruleset {}",
                self.name
            ))),
        }
    }
}

impl fmt::Debug for Parser {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}
