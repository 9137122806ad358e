//! The working for one position, and then what holds for all its followers.

use std::collections::BTreeMap;
use std::io::Write;

use cgt_core::notation::Notation;
use cgt_core::verify::{self, Evidence, Pair, Working};
use cgt_core::{Player, Position, Solver};

use crate::error::Result;
use crate::findings;
use crate::narrator::{LISTED, Narrator, f1_reply, manner};
use crate::output::write_columns;
use crate::status::Status;
use crate::words::counted;

/// Writes how each pair of moves meets F1 and F2, and what follows. Unless it is `in_full`, it
/// shows the first few pairs and the first of each other kind, and shortens long positions.
///
/// ```
/// use cgt_core::notation::Notation;
/// use cgt_core::{Form, Solver};
///
/// let (half, mut out) = ("{0|1}".parse::<Form>()?, Vec::new());
/// cgt_report::explain::write(half, Solver::default(), Notation::Standard, false, &mut out)?;
/// assert!(String::from_utf8_lossy(&out).contains("F1 identical: Left answers B with 0"));
/// # Ok::<(), cgt_report::Error>(())
/// ```
///
/// # Errors
/// As for [`Solver::value`], or if the writer fails.
pub fn write(
    root: impl Position,
    mut solver: Solver,
    notation: Notation,
    in_full: bool,
    out: &mut dyn Write,
) -> Result<Status> {
    let budget = solver.budget().clone();
    let narrator = Narrator::new(notation, in_full, &budget);
    show_working(&Working::of(&root, &mut solver)?, &narrator, out)?;
    drop(solver);

    // The followers can take far longer than the position's own pairs.
    out.flush()?;
    let report = verify::followers([root], &budget)?;
    writeln!(out, "\nOver all followers, with each part of a sum taken alone:\n")?;
    findings::text::write(&report, &narrator, out)?;
    Ok(Status::of_report(&report))
}

fn show_working(working: &Working, narrator: &Narrator, out: &mut dyn Write) -> Result<()> {
    let [left, right] = Player::BOTH.map(|player| working.options(player).len() as u64);
    let pairs = left * right;
    writeln!(out, "{}", narrator.valued(working.position())?)?;
    let [left, right] = [left, right].map(|moves| counted(moves, "move"));
    writeln!(out, "Left has {left} and Right has {right}: {}.", counted(pairs, "pair"))?;

    let mut kinds = BTreeMap::<_, u64>::new();
    for (place, pair) in working.pairs().enumerate() {
        let pair = pair?;
        let seen = kinds.entry([manner(pair.f1()), manner(pair.f2())]).or_default();
        *seen += 1;
        // The first pair of each kind is always shown, so that no failure is hidden.
        if narrator.in_full || place < LISTED || *seen == 1 {
            writeln!(out, "\nPair {} of {pairs}", place + 1)?;
            show_pair(&pair, narrator, out)?;
        }
    }
    if pairs > LISTED as u64 {
        let hint = if narrator.in_full { "" } else { ", which --all shows one by one" };
        writeln!(out, "\nAll {pairs} pairs{hint}:")?;
        let rows = kinds
            .into_iter()
            .map(|([f1, f2], count)| [count.to_string(), format!("F1 {f1}"), format!("F2 {f2}")]);
        write_columns(out, "  ", &rows.collect::<Vec<_>>())?;
    }
    Ok(())
}

/// Calls Left's option `A` and Right's `B`, so that the replies are `B^L` and `A^R`.
fn show_pair(pair: &Pair, narrator: &Narrator, out: &mut dyn Write) -> Result<()> {
    let option_name = |player: Player| player.pick("A", "B");
    for player in Player::BOTH {
        let option = narrator.valued(pair.option(player))?;
        writeln!(out, "  {}: {player} moves to {option}", option_name(player))?;
    }
    match pair.f1().zip(f1_reply(pair)) {
        None => writeln!(
            out,
            "  F1 fails: no Left reply to B is >= A, and no Right reply to A is <= B"
        )?,
        Some((f1, (player, reply))) => {
            let (own, other) = (option_name(player), option_name(player.opponent()));
            let (reply, relation) = if f1.is_identical() {
                (narrator.position(reply), "")
            } else {
                (narrator.valued(reply)?, player.pick(">= ", "<= "))
            };
            let how = manner(Some(f1));
            writeln!(
                out,
                "  F1 {how}: {player} answers {other} with {reply}, which is {relation}{own}"
            )?;
        }
    }
    let replies = pair.f2().and_then(|f2| f2.reply(Player::Left).zip(f2.reply(Player::Right)));
    match replies {
        None => writeln!(out, "  F2 fails: no Left reply to B is >= a Right reply to A")?,
        Some((reply, _)) if pair.f2().is_some_and(Evidence::is_identical) => {
            let reply = narrator.position(reply);
            writeln!(out, "  F2 identical: Left answers B, and Right answers A, with {reply}")?;
        }
        Some((left, right)) => {
            let (left, right) = (narrator.valued(left)?, narrator.valued(right)?);
            writeln!(out, "  F2 by value: Left answers B with {left},")?;
            writeln!(out, "    which is >= Right's answer to A, {right}")?;
        }
    }
    Ok(())
}
