//! The verifier's findings in words.

use std::io::Write;

use cgt_core::Player;
use cgt_core::verify::{Pair, Report, ValueClass, ValueKind};

use crate::error::Result;
use crate::narrator::{LISTED, Narrator};
use crate::output::write_columns;

/// The counts, what follows from them by which theorem, and the smallest witnesses.
pub(crate) fn write(report: &Report, narrator: &Narrator, out: &mut dyn Write) -> Result<()> {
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
    write_columns(out, "", &rows)?;
    writeln!(out, "\n{}", conclusion(report))?;

    let witnesses = match (report.f1_witness(), report.f2_witness()) {
        (Some(f1), Some(f2)) if f1.position() == f2.position() && f1.pair().f2().is_none() => {
            vec![("both F1 and F2 fail", Some(f1))]
        }
        (f1, f2) => vec![("F1 fails", f1), ("F2 fails", f2)],
    };
    for (failure, witness) in witnesses {
        if let Some(witness) = witness {
            let from = narrator.valued(witness.position())?;
            writeln!(out, "\nA smallest position where {failure} is {from}:")?;
            moves_and_replies(witness.pair(), narrator, out)?;
        }
    }
    if let Some(witness) = report.number_witness() {
        let game = narrator.valued(witness.position())?;
        let x = narrator.value(&witness.shift().clone().into())?;
        writeln!(out, "\nA smallest position that is no number is {game}.")?;
        writeln!(out, "Add the number {x} to it, and whoever starts wins (Theorem 3.1).")?;
        classes(report, narrator, out)?;
    } else if let Some(witness) = report.integer_witness() {
        writeln!(
            out,
            "\nA smallest position that is no integer is {}.",
            narrator.valued(witness)?
        )?;
    }
    Ok(())
}

/// What else the values all are. Of numbers alone there is no more to say.
fn classes(report: &Report, narrator: &Narrator, out: &mut dyn Write) -> Result<()> {
    let row = |&class: &ValueClass| {
        let answer = match report.witness_against(class) {
            Some(witness) => format!("no: {}", narrator.valued(witness)?),
            None => "yes".to_owned(),
        };
        Ok([class.to_string(), answer])
    };
    let rows = ValueClass::ALL.iter().map(row).collect::<Result<Vec<_>>>()?;
    writeln!(out, "\nWhether the values are all of a kind, or else a smallest that is not:")?;
    Ok(write_columns(out, "  ", &rows)?)
}

fn moves_and_replies(pair: &Pair, narrator: &Narrator, out: &mut dyn Write) -> Result<()> {
    for player in Player::BOTH {
        writeln!(out, "  {player} moves to {}", narrator.valued(pair.option(player))?)?;
        let opponent = player.opponent();
        let count = pair.replies(opponent).len();
        let listed = if narrator.in_full { count } else { count.min(LISTED) };
        for reply in pair.replies(opponent).take(listed) {
            writeln!(out, "    {opponent} can reply to {}", narrator.valued(reply)?)?;
        }
        if count == 0 {
            writeln!(out, "    {opponent} has no reply")?;
        } else if listed < count {
            writeln!(out, "    and {} more, which --all shows", count - listed)?;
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
