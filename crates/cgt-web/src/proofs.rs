//! Requests about rulesets and rules files.

use cgt_core::Budget;
use cgt_core::picture::Draw;
use cgt_core::ruleset::Ruleset;
use cgt_report::{Format, Result, html, proof};
use cgt_rulesets::{Catalogue, Origin};
use serde_json::{Value, json};

use crate::read_rules;
use crate::remark::Remark;

pub(crate) fn catalogue(catalogue: &Catalogue, budget: &Budget) -> Value {
    let entry = |ruleset: &Ruleset| {
        let example = ruleset.parse(ruleset.name(), ruleset.example(), budget);
        json!({
            "name": ruleset.name(),
            "isOfThePaper": catalogue.origin(ruleset) == Origin::Paper,
            "rules": ruleset.rules(),
            "notation": ruleset.notation(),
            "pointing": ruleset.pointing(),
            "example": ruleset.example(),
            "start": ruleset.start(),
            "svg": example.and_then(|form| form.picture()).ok().map(|picture| picture.to_svg()),
            "claims": html::claims(ruleset),
        })
    };
    json!({ "tests": html::the_tests(), "rulesets": Vec::from_iter(catalogue.rulesets().map(entry)) })
}

pub(crate) fn check(text: &str, budget: &Budget) -> Result<Value> {
    let rules = read_rules(text, budget)?;
    Ok(json!({ "name": rules.name(), "warnings": Remark::of_warnings(rules.warnings(), text) }))
}

pub(crate) fn prove(ruleset: &str, catalogue: &Catalogue, budget: &Budget) -> Result<Value> {
    let found = catalogue.prove(ruleset, budget)?;
    let refuted =
        found.claims().iter().filter_map(|claim| Some(&*claim.counterexample()?.position));
    let counterexample = found.witness().map(|it| it.0).into_iter().chain(refuted).next();
    let certificate = proof::certificate(&found)?;
    Ok(json!({
        "file": found.rules().map(|rules| rules.text()),
        "verdict": found.verdict().to_string(),
        "html": html::proof(&found, budget)?,
        "text": html::captured(|out| proof::write(&found, Format::Text, budget, out))?,
        "latex": html::captured(|out| proof::write_latex(&found, budget, out))?,
        "certificate": certificate.map(|(extension, text)| json!({ "extension": extension, "text": text })),
        "counterexample": counterexample.map(|position| format!("{}({position})", found.name())),
    }))
}
