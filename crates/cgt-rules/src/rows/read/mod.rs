//! Reading the lines of a game on rows.

mod comments;
mod doubts;
mod edits;
mod lemma;
mod names;
mod sides;

use cgt_core::expression::Warning;
use cgt_core::{Budget, Result};

pub(super) use self::lemma::read as lemma;
pub(super) use self::names::Names;
use super::{File, Move};
use crate::read::{Lines, Text};
use crate::stated::{Stated, Statement};

pub(super) fn file(lines: &Lines<'_>, budget: &Budget) -> Result<(File, Names, Vec<Warning>)> {
    let mut warnings = Vec::from_iter(comments::check(lines.first(), &lines.all, budget)?);
    let mut names = Names::with_cells(lines.first().rest)?;
    for line in &lines.all {
        budget.check()?;
        match line.key {
            "let" => {
                names.add_variable(line.rest)?;
                warnings.extend(doubts::bare_dot(line.rest));
            }
            "map" => names.add_map(line.rest)?,
            _ => {}
        }
    }
    let (mut moves, mut written) = (Vec::new(), Vec::new());
    for line in lines.all.iter().filter(|line| line.is_move()) {
        budget.check()?;
        moves.push(sides::read(line.number, line.players(), line.rest, &names)?);
        written.push(line.rest);
    }
    check_empty_parts(&moves, &written)?;
    warnings.extend(doubts::about(&moves, &written, &names, budget)?);
    Ok((names.file(moves), names, warnings))
}

/// A split may leave an empty part or none, and these are told apart only if the empty row has a move.
fn check_empty_parts(moves: &[Move], written: &[Text<'_>]) -> Result<()> {
    let from_nothing = moves.iter().position(|it| it.sides.matches_the_empty_row());
    let Some(place) = from_nothing.filter(|_| moves.iter().any(|it| it.sides.splits())) else {
        return Ok(());
    };
    let cure = "an empty part is no part, so make the move match at least one cell";
    Err(written[place].fault("rows split in this game, and the empty row has this move", cure))
}

pub(super) fn stated(lines: &Lines<'_>, file: &File, names: &Names) -> Result<Vec<Stated>> {
    lines.stated(|line| match line.key {
        "lemma" => lemma(line.rest, file, names).map(Statement::RowLemma),
        _ => Err(line.impossible_claim()),
    })
}
