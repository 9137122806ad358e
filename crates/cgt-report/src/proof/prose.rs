//! A proof in words: what is said alike of every kind of game.

use cgt_core::text::position;
use cgt_core::{Budget, Player};
use cgt_prove::{Grounds, OpenPair, Proof, Rules, Verdict};
use cgt_rulesets::cgt_rules::rows::reach_without_runs;

use super::{board, claims, numbers, rows};
use crate::error::Result;
use crate::page::{Page, code, formula};
use crate::words::counted;

const PAPER: &str = "\"A Note on Numbers\" (Carvalho, Huggan, Nowakowski and Santos)";

pub(crate) fn write(proof: &Proof, budget: &Budget, page: &mut Page<'_>) -> Result<()> {
    let (name, verdict) = (code(proof.name()), proof.verdict());
    let covers = match proof.rules() {
        Some(Rules::Rows(game)) if proof.covers().starts_with("rows over") => {
            format!("rows over {}", rows::listed(game.syntax().cells(), game.syntax()))
        }
        _ => proof.covers().to_owned(),
    };
    let (measure, reach) = match proof.rules() {
        Some(Rules::Rows(game)) => ("length", reach_without_runs(&game.syntax().moves)),
        _ => ("size", None),
    };
    let summary =
        if verdict.is_proved() { format!(", proved for every {measure}") } else { String::new() };
    let reach = reach.map_or(String::new(), |it| format!("; {it}"));
    page.line(0, &format!("{name}: {verdict}{summary}{reach}"))?;
    claims::write_summary(proof, page)?;
    claims::write_doubts(proof, budget, page)?;
    if let Some(rules) = proof.rules() {
        page.section(
            "Positions",
            &format!("These are the {covers}, of any {measure}. {}", proof.legend()),
        )?;
        match rules {
            Rules::Rows(game) => rows::write_moves(game.syntax(), rules, page)?,
            Rules::Numbers(game) => numbers::write_moves(game.syntax(), rules, page)?,
            Rules::Board(game) => board::write_moves(game.syntax(), page)?,
        }
    }
    if verdict.is_proved() {
        page.theorem(&format!("In {name}, the {covers} are all {verdict}."))?;
    }
    if let Grounds::Rows(Some(grounds)) = proof.grounds() {
        rows::write_view(&grounds.view, page)?;
    }
    if let Some(ending) = why_play_ends(proof) {
        page.section("Play ends", &ending)?;
    }
    match (proof.grounds(), proof.rules()) {
        (Grounds::Rows(Some(grounds)), Some(rules)) => {
            super::row_cases::write(grounds, rules, page)?
        }
        (Grounds::Numbers(Some(argument)), Some(rules @ Rules::Numbers(game))) => {
            numbers::Writer { certificate: argument.certificate(), file: game.syntax(), rules }
                .write(page)?;
        }
        (Grounds::Board(Some(_)), _) => page.section("Pairs", &board::pairs(verdict))?,
        _ => {}
    }
    if let Some((open, rules)) = proof.open_pair().zip(proof.rules()) {
        page.paragraph(&open_pair(open, rules))?;
    }
    if let Some(size) = proof.numbers_up_to().filter(|&size| size > 0) {
        let searched = match proof.grounds() {
            Grounds::Rows(_) => format!("row of up to {}", counted(size as u64, "cell")),
            Grounds::Numbers(_) => format!("position with no entry above {size}"),
            _ => format!("position of its family of size {size}"),
        };
        page.section("Search", &format!("Every {searched} is a number."))?;
    }
    write_conclusion(proof, budget, page)
}

/// A move by its name, or else by its line.
pub(super) fn label(rules: &Rules, line: usize) -> String {
    let is_own = |name: &&str| rules.moves_named(name).count() == 1;
    let name = rules.name_of_move(line).filter(is_own);
    name.map_or_else(|| format!("line {line}"), |name| format!("\"{name}\""))
}

/// The start of a row in the table of moves.
pub(super) fn listed_move(rules: &Rules, line: usize) -> String {
    format!(
        "line {line}{}",
        rules.name_of_move(line).map_or(String::new(), |name| format!(", \"{name}\""))
    )
}

pub(super) fn why_play_ends(proof: &Proof) -> Option<String> {
    match (proof.grounds(), proof.rules()?) {
        (Grounds::Rows(grounds), rules) => {
            let grounds = grounds.as_ref()?;
            Some(rows::why_play_ends(grounds.measure.as_ref()?, &grounds.view, rules))
        }
        (Grounds::Numbers(argument), Rules::Numbers(game)) => {
            Some(numbers::why_play_ends(&argument.as_ref()?.certificate().ending, game.syntax()))
        }
        (_, Rules::Board(_)) => Some("Every move removes a cell.".into()),
        _ => None,
    }
}

fn write_conclusion(proof: &Proof, budget: &Budget, page: &mut Page<'_>) -> Result<()> {
    let tests = if proof.verdict() == Verdict::Integers { "F2" } else { "F1 or F2" };
    let has_sums = match proof.rules() {
        Some(Rules::Rows(game)) => game.syntax().moves.iter().any(|it| it.sides.splits()),
        rules => matches!(rules, Some(Rules::Numbers(_))),
    };
    let conclusion = match (proof.source(), proof.witness()) {
        (Some(cgt_prove::BY_FORMULA), _) => "The theorem follows from the formula.".into(),
        (Some(source), _) => format!(
            "Play ends, every move leads to {} these positions, and every pair is {tests}. \
             The theorem now follows from {source} of {PAPER}.",
            if has_sums { "a sum of" } else { "another of" }
        ),
        (None, Some((position, value))) => {
            let valued = claims::valued(proof, position, value, budget)?;
            return Ok(page.section("Counterexample", &format!("{valued}, which is no number."))?);
        }
        (None, None) => {
            return Ok(page.paragraph(&format!(
                "There is no proof: {}.",
                proof.reason().unwrap_or_default()
            ))?);
        }
    };
    page.section("Conclusion", &conclusion)?;
    Ok(page.end("proof")?)
}

fn open_pair(open: &OpenPair, rules: &Rules) -> String {
    let [a, b] = Player::BOTH.map(|player| position(open.option(player)));
    let [left, right] = Player::BOTH.map(|player| label(rules, open.line(player)));
    let values = match (open.is_closed_by_value(), open.wanted()) {
        (Some(true), Some([])) => {
            "Values do close it, but no lemmas on single positions could.".into()
        }
        (Some(true), Some(wanted)) => {
            let wanted: Vec<_> = wanted.iter().map(formula).collect();
            format!("Values do close it. Lemmas would help that give {}.", wanted.join(" and "))
        }
        (Some(true), None) => "Values do close it.".into(),
        (Some(false), _) => "Values do not close it either.".into(),
        (None, _) => String::from("Search could not find out whether values close it."),
    };
    let start = match rules {
        Rules::Rows(_) => "A shortest open pair is in the row",
        _ => "An open pair is in the position",
    };
    format!(
        "{start} `{}`: Left moves to `{a}` by {left}, and Right to `{b}` by {right}. {values}",
        position(open.position())
    )
}
