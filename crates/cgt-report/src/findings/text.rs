//! The verifier's findings in words.

use cgt_core::Player;
use cgt_core::verify::{Pair, Report, ValueClass, ValueKind};

use crate::error::Result;
use crate::narrator::{LISTED, Narrator};
use crate::page::Page;

/// The counts, what follows from them by which theorem, and the smallest witnesses.
pub(crate) fn write(report: &Report, narrator: &Narrator, page: &mut Page<'_>) -> Result<()> {
    let share = |met| match report.pairs() {
        0 => "holds, since there is no pair".to_owned(),
        all if met == all => "holds for every pair".to_owned(),
        _ if met == 0 => "fails for every pair".to_owned(),
        all => format!("fails for {} of {all} pairs", all - met),
    };
    let rows = [
        ["positions".into(), report.positions().to_string()],
        ["pairs".into(), report.pairs().to_string()],
        ["values".into(), report.values().to_string()],
        ["F1".into(), share(report.f1_pairs())],
        ["F2".into(), share(report.f2_pairs())],
    ];
    page.columns(0, &rows)?;
    page.gap()?;
    match narrator.is_typeset {
        true => page.line(0, &conclusion(report).replace('\n', " "))?,
        false => conclusion(report).lines().try_for_each(|line| page.line(0, line))?,
    }

    let witnesses = match (report.f1_witness(), report.f2_witness()) {
        (Some(f1), Some(f2)) if f1.position() == f2.position() && f1.pair().f2().is_none() => {
            vec![("both F1 and F2 fail", Some(f1))]
        }
        (f1, f2) => vec![("F1 fails", f1), ("F2 fails", f2)],
    };
    for (failure, witness) in witnesses {
        if let Some(witness) = witness {
            let from = narrator.valued(witness.position())?;
            page.gap()?;
            page.line(0, &format!("A smallest position where {failure} is {from}:"))?;
            moves_and_replies(witness.pair(), narrator, page)?;
        }
    }
    if let Some(witness) = report.number_witness() {
        let game = narrator.valued(witness.position())?;
        let x = narrator.value(&witness.shift().clone().into())?;
        page.gap()?;
        page.line(0, &format!("A smallest position that is no number is {game}."))?;
        page.line(0, &format!("Add the number {x} to it, and whoever starts wins (Theorem 3.1)."))?;
        classes(report, narrator, page)?;
    } else if let Some(witness) = report.integer_witness() {
        page.gap()?;
        page.line(
            0,
            &format!("A smallest position that is no integer is {}.", narrator.valued(witness)?),
        )?;
    }
    Ok(())
}

/// What else the values all are. Of numbers alone there is no more to say.
fn classes(report: &Report, narrator: &Narrator, page: &mut Page<'_>) -> Result<()> {
    let row = |&class: &ValueClass| {
        let answer = match report.witness_against(class) {
            Some(witness) => format!("no: {}", narrator.valued(witness)?),
            None => "yes".to_owned(),
        };
        Ok([class.to_string(), answer])
    };
    let rows = ValueClass::ALL.iter().map(row).collect::<Result<Vec<_>>>()?;
    page.gap()?;
    page.line(0, "Whether the values are all of a kind, or else a smallest that is not:")?;
    Ok(page.columns(2, &rows)?)
}

fn moves_and_replies(pair: &Pair, narrator: &Narrator, page: &mut Page<'_>) -> Result<()> {
    for player in Player::BOTH {
        page.line(2, &format!("{player} moves to {}", narrator.valued(pair.option(player))?))?;
        let opponent = player.opponent();
        let count = pair.replies(opponent).len();
        let listed = if narrator.in_full { count } else { count.min(LISTED) };
        for reply in pair.replies(opponent).take(listed) {
            page.line(4, &format!("{opponent} can reply to {}", narrator.valued(reply)?))?;
        }
        if count == 0 {
            page.line(4, &format!("{opponent} has no reply"))?;
        } else if listed < count {
            let hint = if narrator.is_typeset { "" } else { ", which --all shows" };
            page.line(4, &format!("and {} more{hint}", count - listed))?;
        }
    }
    Ok(())
}

fn conclusion(report: &Report) -> &'static str {
    match report.values() {
        _ if !report.agrees_with_theorems() => {
            "The values and the pairs contradict the paper's theorems. This is a fault in cgt."
        }
        ValueKind::Integers if report.all_f2() => {
            "Every pair is F2, so every value is an integer (Theorem 3.5). The search agrees."
        }
        ValueKind::Integers => {
            "Every pair is F1, so every value is a number (Theorem 3.4). The search finds only\n\
             integers, although F2 fails: Theorem 3.5 has no converse."
        }
        ValueKind::Numbers => {
            "Every pair is F1, so every value is a number (Theorem 3.4). The search agrees."
        }
        ValueKind::NotNumbers => {
            "Some pair fails F1, so some value is no number (Theorem 3.4). The search agrees."
        }
    }
}
