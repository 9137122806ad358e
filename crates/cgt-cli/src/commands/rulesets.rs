//! `cgt rulesets`: the rules, notation, families and claims of each ruleset.

use std::io::{self, Write};

use cgt_core::ruleset::{Domain, Ruleset};
use cgt_core::{Budget, Solver};
use clap::Args;
use serde::Serialize;

use crate::args::Format;
use crate::console::Console;
use crate::failure::Result;

/// Paragraphs are wrapped to this many characters, after their labels.
const WIDTH: usize = 86;

/// Describe the rulesets: their rules, notation and claims
#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  cgt rulesets\n  cgt rulesets push shove")]
pub(crate) struct Rulesets {
    /// The rulesets to describe [default: all]
    #[arg(value_name = "RULESET")]
    names: Vec<String>,
    /// JSON is one object a line
    #[arg(long, default_value = "text", ignore_case = true)]
    format: Format,
}

#[derive(Serialize)]
struct Entry {
    ruleset: &'static str,
    rules: &'static str,
    notation: &'static str,
    example: String,
    value: String,
    families: Vec<Family>,
}

#[derive(Serialize)]
struct Family {
    family: &'static str,
    covers: &'static str,
    default_size: usize,
    claims: Vec<Claim>,
}

#[derive(Serialize)]
struct Claim {
    claim: &'static str,
    source: &'static str,
    expected: bool,
}

impl Rulesets {
    pub(super) fn run(&self, console: &mut Console) -> Result<()> {
        let named = self.names.iter().map(|name| cgt_rulesets::find(name));
        let mut chosen = named.collect::<cgt_core::Result<Vec<_>>>()?;
        if chosen.is_empty() {
            chosen.extend(cgt_rulesets::all());
        }
        for (place, ruleset) in chosen.into_iter().enumerate() {
            let entry = Entry::new(ruleset, &console.budget())?;
            match self.format {
                Format::Json => console.write_json(&entry)?,
                Format::Text => {
                    console.write_all(if place == 0 { b"" } else { b"\n" })?;
                    entry.write(console)?;
                }
            }
        }
        Ok(())
    }
}

impl Entry {
    fn new(ruleset: &'static Ruleset, budget: &Budget) -> Result<Self> {
        let example = ruleset.parse(ruleset.name(), ruleset.example())?;
        Ok(Self {
            ruleset: ruleset.name(),
            rules: ruleset.rules(),
            notation: ruleset.notation(),
            example: example.to_string(),
            value: Solver::new(budget).value(&example)?.to_string(),
            families: ruleset.domains().iter().map(Family::new).collect(),
        })
    }

    fn write(&self, out: &mut Console) -> io::Result<()> {
        writeln!(out, "{}", self.ruleset)?;
        paragraph(out, "rules", self.rules)?;
        paragraph(out, "notation", self.notation)?;
        paragraph(out, "example", &format!("{} = {}", self.example, self.value))?;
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

impl Family {
    fn new(domain: &'static Domain) -> Self {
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

fn paragraph(out: &mut Console, label: &str, text: &str) -> io::Result<()> {
    write!(out, "  {label:9}")?;
    let mut column = 0;
    for word in text.split_whitespace() {
        let length = word.chars().count();
        if column > 0 && column + length > WIDTH {
            write!(out, "\n  {:9}", "")?;
            column = 0;
        }
        write!(out, " {word}")?;
        column += length + 1;
    }
    writeln!(out)
}
