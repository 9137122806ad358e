//! Domains that are some starting positions, with all their followers.

use std::str::FromStr;

use super::census::Census;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::picture::Draw;
use crate::position::{Followers, Form, Position};
use crate::ruleset::{Check, Claim, Domain, DomainBuilder, Table};
use crate::solve::Solver;

/// Builds a [`Domain`] from a [`Census`] of starting positions. Its claims are checked on all their
/// followers, and its tables list the starting positions alone: as a grid, if they are `MxN`.
/// Positions are held as [`Form`]s, so the ruleset's crate compiles no verifier of its own.
///
/// ```
/// use cgt_core::kit::{Board, Census, GridPosition, GridRules, Rewrite, Squares, Starts};
/// use cgt_core::ruleset::{Check, Claim, Ruleset};
/// use cgt_core::verify::ValueClass;
/// use cgt_core::{Budget, Player};
///
/// /// Either player places a domino either way.
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Cram;
///
/// impl GridRules for Cram {
///     fn options<S: Squares>(board: &Board<S>, _: Player) -> impl Iterator<Item = Board<S>> {
///         board.rewritten(&const { [Rewrite::down("..", "##"), Rewrite::across("..", "##")] })
///     }
/// }
///
/// type Position = GridPosition<Cram>;
/// let boards = Starts::new::<Position>("boards", "both sides up to N", 3, Census::Rectangles)
///     .claim(Claim::new("all are nimbers", "Sprague, Grundy"), Check::all_in(ValueClass::Nimbers));
/// let cram = Ruleset::new::<Position>("cram").with_domain(boards);
/// assert!(cram.domains()[0].verify(3, &Budget::unlimited())?.is_as_expected());
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Debug)]
pub struct Starts(DomainBuilder<Followers<Form>>);

impl Starts {
    /// Starts a domain whose positions are read as a `P`. The first three arguments are those of
    /// [`Domain::builder`].
    pub fn new<P: Position + Draw + FromStr<Err = Error>>(
        name: &'static str,
        description: &'static str,
        default_size: usize,
        census: Census,
    ) -> Self {
        Self::read_by(name, description, default_size, census, |text| {
            text.parse::<P>().map(Form::unnamed)
        })
    }

    // Inlining would have the caller's crate compile the verifier again.
    #[inline(never)]
    fn read_by(
        name: &'static str,
        description: &'static str,
        default_size: usize,
        census: Census,
        read: fn(&str) -> Result<Form>,
    ) -> Self {
        let starts = move |size, budget: &Budget| census.read(size, read, budget);
        let family = move |size, budget: &Budget| Followers::of(starts(size, budget)?, budget);
        let table = move |size, mut solver: Solver| {
            let budget = solver.budget().clone();
            let starts = starts(size, &budget)?;
            budget.begin("solved", None);
            let row = |start: Form| Ok((start.to_string(), solver.value(&start)?));
            let rows = budget.collect(starts.into_iter().map(row))?;
            let axes = (census == Census::Rectangles).then_some(("M", "N"));
            Ok(Table::of_rows(rows, axes, &budget))
        };
        Self(Domain::builder(name, description, default_size, family).with_table(table))
    }

    /// As [`DomainBuilder::claim`].
    #[must_use]
    pub fn claim(self, claim: Claim, check: Check<Followers<Form>>) -> Self {
        Self(self.0.claim(claim, check))
    }

    /// Claims that all values are numbers, and expects search to refute that from this size on.
    #[must_use]
    #[inline(never)]
    pub fn not_numbers_from(self, size: usize) -> Self {
        self.claim(
            Claim::new("all values are numbers", "search").refuted_from(size),
            Check::numbers(),
        )
    }

    /// As [`DomainBuilder::snapshot`].
    #[must_use]
    pub fn snapshot(self, size: usize) -> Self {
        Self(self.0.snapshot(size))
    }

    /// As [`DomainBuilder::max_size`].
    #[must_use]
    pub fn max_size(self, size: usize) -> Self {
        Self(self.0.max_size(size))
    }
}

impl From<Starts> for Domain {
    #[inline(never)]
    fn from(starts: Starts) -> Self {
        starts.0.into()
    }
}
