//! The steps for programs.

use std::io::Write;

use cgt_core::notation::Notation;
use cgt_core::{Budget, Form, Game, Player};
use serde::Serialize;

use crate::error::Result;
use crate::output::write_json;
use crate::simplify::{Reason, Simplification, Step};

#[derive(Serialize)]
struct Whole {
    form: String,
    steps: Vec<Line>,
    value: String,
    confirmed: bool,
}

#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    rule: Rule,
    within: Option<String>,
    form: String,
}

#[derive(Serialize)]
#[serde(tag = "rule", rename_all = "lowercase")]
enum Rule {
    Expanded,
    Evaluated { options: Vec<Evaluation> },
    Dominated { player: &'static str, option: String, by: String },
    Reversible { player: &'static str, option: String, through: String, replacements: Vec<String> },
    Canonical,
}

#[derive(Serialize)]
struct Evaluation {
    option: String,
    value: String,
}

pub(super) fn write(
    simplification: &Simplification,
    notation: Notation,
    budget: &Budget,
    out: &mut dyn Write,
) -> Result<()> {
    let steps = simplification.steps().iter().map(|step| line(step, notation, budget));
    let whole = Whole {
        form: simplification.form().to_notation(notation, budget)?,
        steps: steps.collect::<cgt_core::Result<_>>()?,
        value: simplification.value().to_notation(notation, budget)?,
        confirmed: simplification.is_confirmed(),
    };
    Ok(write_json(out, &whole)?)
}

fn line(step: &Step, notation: Notation, budget: &Budget) -> cgt_core::Result<Line> {
    let form = |form: &Form| form.to_notation(notation, budget);
    let value = |game: &Game| game.to_notation(notation, budget);
    let name = |player: &Player| player.pick("left", "right");
    let rule = match step.reason() {
        Reason::Evaluated { values, .. } => {
            let options = values
                .iter()
                .map(|it| Ok(Evaluation { option: form(&it.0)?, value: value(&it.1)? }));
            Rule::Evaluated { options: options.collect::<cgt_core::Result<_>>()? }
        }
        Reason::Dominated { player, option, by, .. } => {
            Rule::Dominated { player: name(player), option: value(option)?, by: value(by)? }
        }
        Reason::Reversible { player, option, through, replacements, .. } => Rule::Reversible {
            player: name(player),
            option: value(option)?,
            through: value(through)?,
            replacements: replacements.iter().map(value).collect::<cgt_core::Result<_>>()?,
        },
        Reason::Canonical { .. } => Rule::Canonical,
        Reason::Expanded => Rule::Expanded,
    };
    Ok(Line { rule, within: step.within().map(form).transpose()?, form: form(step.form())? })
}
