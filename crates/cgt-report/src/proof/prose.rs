//! A proof in words: what is said alike of every kind of game.

use std::io::Write;

use cgt_core::text::printable;
use cgt_core::{Budget, Player};
use cgt_prove::{Grounds, OpenPair, Proof, Rules, Verdict};
use cgt_rulesets::cgt_rules::rows::reach_without_runs;

use super::{board, claims, numbers, rows};
use crate::columns::aligned;
use crate::error::Result;
use crate::words::{counted, wrapped};

const WIDTH: usize = 96;

const PAPER: &str = "\"A Note on Numbers\" (Carvalho, Huggan, Nowakowski and Santos)";

pub(super) fn write(proof: &Proof, budget: &Budget, out: &mut dyn Write) -> Result<()> {
    let (name, covers, verdict) = (proof.name(), proof.covers(), proof.verdict());
    let (measure, reach) = match proof.rules() {
        Some(Rules::Rows(game)) => ("length", reach_without_runs(&game.syntax().moves)),
        _ => ("size", None),
    };
    let summary =
        if verdict.is_proved() { format!(", proved for every {measure}") } else { String::new() };
    writeln!(
        out,
        "{name}: {verdict}{summary}{}",
        reach.map_or(String::new(), |it| format!("; {it}"))
    )?;
    claims::write_summary(proof, out)?;
    claims::write_doubts(proof, budget, out)?;
    if let Some(rules) = proof.rules() {
        paragraph(
            out,
            &format!("Positions. These are the {covers}, of any {measure}. {}", proof.legend()),
        )?;
        match rules {
            Rules::Rows(game) => rows::write_moves(game.syntax(), out)?,
            Rules::Numbers(game) => numbers::write_moves(game.syntax(), out)?,
            Rules::Board(game) => board::write_moves(game.syntax(), out)?,
        }
    }
    if verdict.is_proved() {
        paragraph(out, &format!("Theorem. In {name}, the {covers} are all {verdict}."))?;
    }
    if let Some(ending) = why_play_ends(proof) {
        paragraph(out, &format!("Play ends. {ending}"))?;
    }
    match (proof.grounds(), proof.rules()) {
        (Grounds::Rows { cases: Some(cases), .. }, _) => rows::write_cases(cases, out)?,
        (Grounds::Numbers(Some(argument)), Some(Rules::Numbers(game))) => {
            numbers::write_argument(argument.certificate(), game.syntax(), out)?;
        }
        (Grounds::Board(Some(_)), _) => paragraph(out, board::pairs(verdict))?,
        _ => {}
    }
    if let Some(open) = proof.open_pair() {
        paragraph(out, &open_pair(open, proof.grounds()))?;
    }
    if let Some(size) = proof.numbers_up_to().filter(|&size| size > 0) {
        let searched = match proof.grounds() {
            Grounds::Rows { .. } => format!("row of up to {}", counted(size as u64, "cell")),
            Grounds::Numbers(_) => format!("position with no entry above {size}"),
            _ => format!("position of its family of size {size}"),
        };
        paragraph(out, &format!("Search. Every {searched} is a number."))?;
    }
    paragraph(out, &conclusion(proof, budget)?)
}

pub(super) fn why_play_ends(proof: &Proof) -> Option<String> {
    match (proof.grounds(), proof.rules()?) {
        (Grounds::Rows { measure, .. }, Rules::Rows(game)) => {
            Some(rows::why_play_ends(measure.as_ref()?, game.syntax()))
        }
        (Grounds::Numbers(argument), Rules::Numbers(game)) => {
            Some(numbers::why_play_ends(&argument.as_ref()?.certificate().ending, game.syntax()))
        }
        (_, Rules::Board(_)) => Some("Every move removes a cell.".into()),
        _ => None,
    }
}

fn conclusion(proof: &Proof, budget: &Budget) -> Result<String> {
    let tests = if proof.verdict() == Verdict::Integers { "F2" } else { "F1 or F2" };
    Ok(match (proof.source(), proof.witness()) {
        (Some(cgt_prove::BY_FORMULA), _) => {
            "Conclusion. The theorem follows from the formula.".into()
        }
        (Some(source), _) => format!(
            "Conclusion. Play ends, every move leads to {} these positions, and every pair is {tests}. \
             The theorem now follows from {source} of {PAPER}.",
            if let Grounds::Numbers(_) = proof.grounds() { "a sum of" } else { "another of" }
        ),
        (None, Some((position, value))) => {
            format!(
                "Counterexample. {}, which is no number.",
                claims::valued(proof, position, value, budget)?
            )
        }
        (None, None) => format!("There is no proof: {}.", proof.reason().unwrap_or_default()),
    })
}

fn open_pair(open: &OpenPair, grounds: &Grounds) -> String {
    let is_row = matches!(grounds, Grounds::Rows { .. });
    let [a, b] = Player::BOTH.map(|player| cgt_core::text::position(open.option(player)));
    let [left, right] = Player::BOTH.map(|player| open.line(player));
    let values = match (open.is_closed_by_value(), open.wanted()) {
        (Some(true), _) if is_row => {
            "Values do close it, but automata cannot follow values.".into()
        }
        (Some(true), Some([])) => {
            "Values do close it, but no lemmas on single positions could.".into()
        }
        (Some(true), Some(wanted)) => {
            format!("Values do close it. Lemmas would help that give {}.", wanted.join(" and "))
        }
        (Some(true), None) => "Values do close it.".into(),
        (Some(false), _) => "Values do not close it either.".into(),
        (None, _) => String::from("Search could not find out whether values close it."),
    };
    let start = if is_row {
        "A shortest open pair is in the row"
    } else {
        "An open pair is in the position"
    };
    format!(
        "{start} `{}`: Left moves to `{a}` by line {left}, and Right to `{b}` by line {right}. {values}",
        cgt_core::text::position(open.position())
    )
}

pub(super) fn paragraph(out: &mut dyn Write, text: &str) -> Result<()> {
    Ok(writeln!(out, "\n{}", wrapped(&printable(text), WIDTH).join("\n"))?)
}

/// Text that is set in by so many spaces, and further on its later lines.
pub(super) fn indented(out: &mut dyn Write, indent: usize, text: &str) -> Result<()> {
    let lines = wrapped(&printable(text), WIDTH - indent - 4);
    Ok(writeln!(out, "{:indent$}{}", "", lines.join(&format!("\n{:indent$}    ", "")))?)
}

pub(super) fn table<const N: usize>(out: &mut dyn Write, rows: &[[String; N]]) -> Result<()> {
    writeln!(out)?;
    Ok(aligned(rows, |_| false).try_for_each(|line| writeln!(out, "  {}", printable(&line)))?)
}
