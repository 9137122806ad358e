//! The list of rulesets.

use std::sync::LazyLock;

use cgt_core::expression::{Expression, unknown_name};
use cgt_core::ruleset::Ruleset;
use cgt_core::{Budget, Game, Result, Solver};

static RULESETS: LazyLock<Vec<Ruleset>> = LazyLock::new(|| {
    vec![
        cgt_hackenbush::ruleset(),
        cgt_cutcake::ruleset(),
        cgt_push::ruleset(),
        cgt_shove::ruleset(),
        cgt_lenres::ruleset(),
        cgt_divisors::ruleset(),
        cgt_turtles::ruleset(),
        cgt_chomp::ruleset(),
        cgt_cherries::ruleset(),
        cgt_erosion::ruleset(),
        cgt_euclid::ruleset(),
        cgt_splittles::ruleset(),
        cgt_shave::ruleset(),
    ]
});

/// Every ruleset, in the order of the report.
pub fn all() -> &'static [Ruleset] {
    &RULESETS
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
    all().iter().find(|ruleset| ruleset.goes_by(name.trim())).ok_or_else(|| {
        let error = unknown_name("ruleset", name, all().iter().flat_map(Ruleset::position_names));
        match name.contains(['(', '{']) {
            true => error.with_help("name a ruleset alone; `cgt verify --from` takes a position"),
            false => error,
        }
    })
}

/// Reads an expression in which any ruleset's positions may stand.
///
/// # Errors
/// If the text is no expression, or is past a limit, or the budget runs out.
pub fn parse(text: &str, budget: &Budget) -> Result<Expression> {
    Expression::parse(text, all(), budget)
}

/// The value of an expression, with no limit on time or memory. To set limits, [`parse`] it and
/// evaluate it with a [`Solver`].
///
/// # Errors
/// As for [`parse`], or if the expression is a question, or a function is outside its domain.
pub fn value(text: &str) -> Result<Game> {
    let mut solver = Solver::default();
    let form = parse(text, solver.budget())?.form(&mut solver)?;
    solver.value(&form)
}
