//! The working for one position, and then what holds for all its followers.

use std::collections::BTreeMap;
use std::io::Write;

use cgt_core::notation::Notation;
use cgt_core::verify::{self, Evidence, Pair, Working};
use cgt_core::{Player, Position, Solver};

use crate::error::Result;
use crate::findings;
use crate::narrator::{LISTED, Narrator, f1_reply, manner};
use crate::page::{Page, Style, formula};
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
    solver: Solver,
    notation: Notation,
    in_full: bool,
    out: &mut dyn Write,
) -> Result<Status> {
    explain(root, solver, notation, in_full, &mut Page::text(out))
}

/// Writes the same as a LaTeX document, in which it is an example of `amsthm`.
///
/// # Errors
/// As for [`write()`].
pub fn write_latex(
    root: impl Position,
    solver: Solver,
    in_full: bool,
    out: &mut dyn Write,
) -> Result<Status> {
    Page::write(Style::Latex, out, |page| explain(root, solver, Notation::Latex, in_full, page))
}

pub(crate) fn explain(
    root: impl Position,
    mut solver: Solver,
    notation: Notation,
    in_full: bool,
    page: &mut Page<'_>,
) -> Result<Status> {
    let budget = solver.budget().clone();
    let narrator = Narrator::new(notation, in_full, &budget).for_page(page);
    let working = Working::of(&root, &mut solver)?;
    page.begin("example")?;
    show_working(&working, &narrator, page)?;
    drop((working, solver));

    // The followers can take far longer than the position's own pairs.
    page.flush()?;
    let report = verify::followers([root], &budget)?;
    page.paragraph("Over all followers, with each part of a sum taken alone:")?;
    page.gap()?;
    findings::text::write(&report, &narrator, page)?;
    page.end("example")?;
    Ok(Status::of_report(&report))
}

fn show_working(working: &Working, narrator: &Narrator, page: &mut Page<'_>) -> Result<()> {
    let [left, right] = Player::BOTH.map(|player| working.options(player).len() as u64);
    let pairs = left * right;
    page.line(0, &narrator.valued(working.position())?)?;
    let [left, right] = [left, right].map(|moves| counted(moves, "move"));
    page.line(0, &format!("Left has {left} and Right has {right}: {}.", counted(pairs, "pair")))?;

    let mut kinds = BTreeMap::<_, u64>::new();
    for (place, pair) in working.pairs().enumerate() {
        let pair = pair?;
        let seen = kinds.entry([manner(pair.f1()), manner(pair.f2())]).or_default();
        *seen += 1;
        // The first pair of each kind is always shown, so that no failure is hidden.
        if narrator.in_full || place < LISTED || *seen == 1 {
            page.gap()?;
            page.line(0, &format!("Pair {} of {pairs}", place + 1))?;
            show_pair(&pair, narrator, page)?;
        }
    }
    if pairs > LISTED as u64 {
        let hint = if narrator.in_full || narrator.is_typeset {
            ""
        } else {
            ", which --all shows one by one"
        };
        page.gap()?;
        page.line(0, &format!("All {pairs} pairs{hint}:"))?;
        let rows = kinds
            .into_iter()
            .map(|([f1, f2], count)| [count.to_string(), format!("F1 {f1}"), format!("F2 {f2}")]);
        page.columns(2, &rows.collect::<Vec<_>>())?;
    }
    Ok(())
}

/// Calls Left's option `A` and Right's `B`, so that the replies are `B^L` and `A^R`.
pub(crate) fn show_pair(pair: &Pair, narrator: &Narrator, page: &mut Page<'_>) -> Result<()> {
    let [at_least, at_most] = [">=", "<="].map(formula);
    let option_name = |player: Player| player.pick("A", "B");
    for player in Player::BOTH {
        let option = narrator.valued(pair.option(player))?;
        page.line(2, &format!("{}: {player} moves to {option}", option_name(player)))?;
    }
    match pair.f1().zip(f1_reply(pair)) {
        None => page.line(2, &format!("F1 fails: no Left reply to B is {at_least} A, and no Right reply to A is {at_most} B"))?,
        Some((f1, (player, reply))) => {
            let (own, other) = (option_name(player), option_name(player.opponent()));
            let (reply, relation) = if f1.is_identical() {
                (narrator.position(reply), String::new())
            } else {
                (narrator.valued(reply)?, format!("{} ", player.pick(&at_least, &at_most)))
            };
            let how = manner(Some(f1));
            page.line(2, &format!("F1 {how}: {player} answers {other} with {reply}, which is {relation}{own}"))?;
        }
    }
    let replies = pair.f2().and_then(|f2| f2.reply(Player::Left).zip(f2.reply(Player::Right)));
    match replies {
        None => {
            page.line(2, &format!("F2 fails: no Left reply to B is {at_least} a Right reply to A"))?
        }
        Some((reply, _)) if pair.f2().is_some_and(Evidence::is_identical) => {
            let reply = narrator.position(reply);
            page.line(
                2,
                &format!("F2 identical: Left answers B, and Right answers A, with {reply}"),
            )?;
        }
        Some((left, right)) => {
            let (left, right) = (narrator.valued(left)?, narrator.valued(right)?);
            page.line(2, &format!("F2 by value: Left answers B with {left},"))?;
            page.line(4, &format!("which is {at_least} Right's answer to A, {right}"))?;
        }
    }
    Ok(())
}
