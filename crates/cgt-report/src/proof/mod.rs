//! A proof for every length, or what stands in its way.

mod prose;

use std::io::{self, Write};

use cgt_core::ruleset::Ruleset;
use cgt_core::{Budget, ByPlayer, Error, Player, text};
use cgt_prove::{Case, Example, Proof, Test, Verdict};
use serde::Serialize;

use crate::error::Result;
use crate::output::{Format, write_json};
use crate::printed::Printed;

const NO_FILE: &str =
    "it has no rules file, which is what the prover reads; `cgt verify` searches it";

#[derive(Default, Serialize)]
struct Record<'a> {
    ruleset: &'a str,
    covers: String,
    verdict: String,
    reason: Option<String>,
    witness: Option<Witness<'a>>,
    open_pair: Option<OpenPair<'a>>,
    numbers_up_to: Option<usize>,
    cases: Option<Vec<Lines<'a>>>,
}

#[derive(Serialize)]
struct Witness<'a> {
    position: &'a str,
    value: Printed,
}

#[derive(Serialize)]
struct OpenPair<'a> {
    #[serde(flatten)]
    pair: Pair<'a>,
    left_line: usize,
    right_line: usize,
    closed_by_value: Option<bool>,
}

#[derive(Serialize)]
struct Lines<'a> {
    left_line: usize,
    right_line: usize,
    examples: Vec<Closed<'a>>,
}

#[derive(Serialize)]
struct Closed<'a> {
    test: Option<String>,
    f1_replier: Option<&'static str>,
    #[serde(flatten)]
    pair: Pair<'a>,
    reply: Option<&'a str>,
}

#[derive(Serialize)]
struct Pair<'a> {
    position: &'a str,
    left: &'a str,
    right: &'a str,
}

/// Writes a proof in words, or as one object.
///
/// ```
/// use cgt_core::Budget;
/// use cgt_report::{Format, proof};
///
/// let (budget, mut out) = (Budget::unlimited(), Vec::new());
/// let found = cgt_rulesets::Catalogue::built_in().prove("hackenbush", &budget)?.unwrap();
/// proof::write(&found, Format::Json, &budget, &mut out)?;
/// let start = r#"{"ruleset":"hackenbush","covers":"blue-red strings","verdict":"numbers","#;
/// assert!(out.starts_with(start.as_bytes()));
/// # Ok::<(), cgt_report::Error>(())
/// ```
///
/// # Errors
/// If the budget runs out, or the writer fails.
pub fn write(proof: &Proof, format: Format, budget: &Budget, out: &mut dyn Write) -> Result<()> {
    if format == Format::Text {
        return Ok(prose::write(proof, out)?);
    }
    let witness = proof.witness().map(|(position, value)| {
        Printed::new(value, Default::default(), budget).map(|value| Witness { position, value })
    });
    let record = Record {
        ruleset: proof.rules().name(),
        covers: proof.covers().to_owned(),
        verdict: proof.verdict().to_string(),
        reason: proof.reason(),
        witness: witness.transpose()?,
        open_pair: proof.open_pair().map(|open| OpenPair {
            pair: Pair::new(open.example()),
            left_line: open.line(Player::Left),
            right_line: open.line(Player::Right),
            closed_by_value: open.is_closed_by_value(),
        }),
        numbers_up_to: proof.numbers_up_to(),
        cases: proof.cases().map(|cases| cases.iter().map(Lines::new).collect()),
    };
    Ok(write_json(out, &record)?)
}

/// Writes the verdict `unknown` for a ruleset whose proof was stopped by `error`, or that has no
/// rules file if there is no error.
///
/// # Errors
/// If the writer fails.
pub fn write_unknown(
    ruleset: &Ruleset,
    error: Option<&Error>,
    format: Format,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (name, verdict) = (ruleset.name(), Verdict::Unknown.to_string());
    let reason = error.map_or(NO_FILE.to_owned(), Error::to_string);
    if format == Format::Text {
        return writeln!(
            out,
            "{name}: {verdict}\n\nThere is no proof: {}.",
            text::printable(&reason)
        );
    }
    let file = ruleset.domains().iter().find_map(|domain| domain.rules_file());
    let covers = file.map_or("all its positions", |file| file.covers()).to_owned();
    let reason = Some(reason);
    write_json(out, &Record { ruleset: name, covers, verdict, reason, ..Record::default() })
}

impl<'a> Lines<'a> {
    fn new(case: &'a Case) -> Self {
        let closed = |example: &'a Example| Closed {
            test: example.test().map(|test| test.to_string()),
            f1_replier: match example.test() {
                Some(Test::F1(player)) => Some(player.pick("left", "right")),
                _ => None,
            },
            pair: Pair::new(example),
            reply: example.reply(),
        };
        let ByPlayer { left, right } = ByPlayer::from_fn(|player| case.line(player));
        let examples = case.examples().iter().map(closed).collect();
        Self { left_line: left, right_line: right, examples }
    }
}

impl<'a> Pair<'a> {
    fn new(example: &'a Example) -> Self {
        let [left, right] = Player::BOTH.map(|player| example.option(player));
        Self { position: example.row(), left, right }
    }
}
