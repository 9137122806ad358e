//! The verifier's findings in words, for `verify` and `explain`.

use std::io::Write;

use cgt_core::notation::Notation;
use cgt_core::verify::{Evidence, Pair, Report, ValueKind, Valued};
use cgt_core::{Budget, Game, Player};

use crate::console::Console;
use crate::failure::{Result, Status};
use crate::text;

/// A summary lists this many pairs, or replies.
pub(super) const LISTED: usize = 8;
/// A summary shows this many characters of a position or a value.
const SHOWN: usize = 100;

/// How a pair meets F1 or F2.
pub(super) fn manner(evidence: Option<&Evidence>) -> &'static str {
    match evidence {
        Some(evidence) if evidence.is_identical() => "identical",
        Some(_) => "by value",
        None => "failing",
    }
}

/// Whose reply meets F1, and where it goes.
pub(super) fn f1_reply(pair: &Pair) -> Option<(Player, &Valued)> {
    Player::BOTH.into_iter().find_map(|player| Some((player, pair.f1()?.reply(player)?)))
}

/// Prints positions and values, in full or summarised.
pub(super) struct Narrator {
    notation: Notation,
    in_full: bool,
    budget: Budget,
}

impl Narrator {
    pub(super) fn new(notation: Notation, in_full: bool, budget: &Budget) -> Self {
        Self { notation, in_full, budget: budget.clone() }
    }

    pub(super) fn value(&self, value: &Game) -> Result<String> {
        Ok(self.summarised(&value.to_notation(self.notation, &self.budget)?))
    }

    pub(super) fn position(&self, valued: &Valued) -> String {
        self.summarised(&text::position(valued.text()))
    }

    /// `position = value`, or the value alone where that is how the position is written.
    pub(super) fn valued(&self, valued: &Valued) -> Result<String> {
        let (position, value) = (self.position(valued), self.value(valued.value())?);
        Ok(if valued.text() == value { value } else { format!("{position} = {value}") })
    }

    fn summarised(&self, text: &str) -> String {
        text::clipped(text, if self.in_full { usize::MAX } else { SHOWN }).into_owned()
    }

    /// The counts, what follows from them by which theorem, and the smallest witnesses.
    pub(super) fn report(&self, report: &Report, out: &mut Console) -> Result<()> {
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
        text::write_columns(out, "", &rows)?;
        if !report.agrees_with_theorems() {
            out.record(Status::Surprise);
        }
        writeln!(out, "\n{}", conclusion(report))?;

        let witnesses = match (report.f1_witness(), report.f2_witness()) {
            (Some(f1), Some(f2)) if f1.position() == f2.position() && f1.pair().f2().is_none() => {
                vec![("both F1 and F2 fail", Some(f1))]
            }
            (f1, f2) => vec![("F1 fails", f1), ("F2 fails", f2)],
        };
        for (failure, witness) in witnesses {
            if let Some(witness) = witness {
                let from = self.valued(witness.position())?;
                writeln!(out, "\nA smallest position where {failure} is {from}:")?;
                self.moves_and_replies(witness.pair(), out)?;
            }
        }
        if let Some(witness) = report.number_witness() {
            let game = self.valued(witness.position())?;
            let x = self.value(&witness.shift().clone().into())?;
            writeln!(out, "\nA smallest position that is no number is {game}.")?;
            writeln!(out, "Add the number {x} to it, and whoever starts wins (Theorem 3.1).")?;
        } else if let Some(witness) = report.integer_witness() {
            writeln!(
                out,
                "\nA smallest position that is no integer is {}.",
                self.valued(witness)?
            )?;
        }
        Ok(())
    }

    fn moves_and_replies(&self, pair: &Pair, out: &mut Console) -> Result<()> {
        for player in Player::BOTH {
            writeln!(out, "  {player} moves to {}", self.valued(pair.option(player))?)?;
            let opponent = player.opponent();
            let count = pair.replies(opponent).len();
            let listed = if self.in_full { count } else { count.min(LISTED) };
            for reply in pair.replies(opponent).take(listed) {
                writeln!(out, "    {opponent} can reply to {}", self.valued(reply)?)?;
            }
            if count == 0 {
                writeln!(out, "    {opponent} has no reply")?;
            } else if listed < count {
                writeln!(out, "    and {} more, which --all shows", count - listed)?;
            }
        }
        Ok(())
    }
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
