//! The rules, notation, families and claims of rulesets.

use std::io::{self, Write};

use cgt_core::ruleset::{Domain, Ruleset};
use cgt_core::{Budget, Solver, text};
use serde::Serialize;

use crate::error::Result;
use crate::output::{Format, write_json};
use crate::words::wrapped;

/// Paragraphs are wrapped to this many characters, after their labels.
const WIDTH: usize = 86;

/// Writes an entry for each ruleset, with its example and that example's value.
///
/// ```
/// use cgt_core::Budget;
/// use cgt_report::{Format, rulesets};
///
/// let mut out = Vec::new();
/// rulesets::write(&[cgt_rulesets::Catalogue::built_in().find("push")?], Format::Text, &Budget::unlimited(), &mut out)?;
/// assert!(String::from_utf8_lossy(&out).contains("push(RRL) = 13/8"));
/// # Ok::<(), cgt_report::Error>(())
/// ```
///
/// # Errors
/// If an example has no value within the budget, or the writer fails.
pub fn write(
    rulesets: &[&Ruleset],
    format: Format,
    budget: &Budget,
    out: &mut dyn Write,
) -> Result<()> {
    for (place, ruleset) in rulesets.iter().enumerate() {
        let entry = Entry::new(ruleset, budget)?;
        match format {
            Format::Json => write_json(out, &entry)?,
            Format::Text => {
                out.write_all(if place == 0 { b"" } else { b"\n" })?;
                entry.write(out)?;
            }
        }
    }
    Ok(())
}

#[derive(Serialize)]
struct Entry<'a> {
    ruleset: &'a str,
    rules: &'a str,
    notation: &'a str,
    example: Option<String>,
    value: Option<String>,
    families: Vec<Family<'a>>,
}

#[derive(Serialize)]
struct Family<'a> {
    family: &'a str,
    covers: &'a str,
    default_size: usize,
    claims: Vec<Claim<'a>>,
}

#[derive(Serialize)]
struct Claim<'a> {
    claim: &'a str,
    source: &'a str,
    expected: bool,
}

impl<'a> Entry<'a> {
    fn new(ruleset: &'a Ruleset, budget: &Budget) -> Result<Self> {
        let example = Some(ruleset.example()).filter(|example| !example.is_empty());
        let example =
            example.map(|example| ruleset.parse(ruleset.name(), example, budget)).transpose()?;
        let value = example.as_ref().map(|it| Solver::new(budget).value(it)).transpose()?;
        Ok(Self {
            ruleset: ruleset.name(),
            rules: ruleset.rules(),
            notation: ruleset.notation(),
            example: example.map(|example| example.to_string()),
            value: value.map(|value| value.to_string()),
            families: ruleset.domains().iter().map(Family::new).collect(),
        })
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", self.ruleset)?;
        paragraph(out, "rules", self.rules)?;
        paragraph(out, "notation", self.notation)?;
        if let (Some(example), Some(value)) = (&self.example, &self.value) {
            paragraph(out, "example", &format!("{example} = {value}"))?;
        }
        for Family { family, covers, default_size, claims } in &self.families {
            paragraph(
                out,
                "family",
                &format!("{family}: {covers}; verified to N = {default_size}"),
            )?;
            for Claim { claim, source, expected } in claims {
                let doubt = if *expected { "" } else { ": false, and refuted by search" };
                paragraph(out, "  claim", &format!("{claim} ({source}){doubt}"))?;
            }
        }
        Ok(())
    }
}

impl<'a> Family<'a> {
    fn new(domain: &'a Domain) -> Self {
        let default_size = domain.size_for(None);
        let claims = domain.claims().iter().map(|claim| Claim {
            claim: claim.statement(),
            source: claim.source(),
            expected: claim.is_expected_to_hold(default_size),
        });
        let (family, covers) = (domain.name(), domain.description());
        Self { family, covers, default_size, claims: claims.collect() }
    }
}

fn paragraph(out: &mut dyn Write, mut label: &str, words: &str) -> io::Result<()> {
    let lines = wrapped(&text::printable(words), WIDTH);
    lines.iter().try_for_each(|line| writeln!(out, "  {:9} {line}", std::mem::take(&mut label)))
}
