//! Reading the lines of a game on rows.

mod comments;
mod doubts;
mod names;
mod sides;

use cgt_core::expression::Warning;
use cgt_core::{Budget, Result};

use self::names::Names;
use super::File;
use crate::read::Lines;

pub(super) fn file(lines: &Lines<'_>, budget: &Budget) -> Result<(File, Vec<Warning>)> {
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
    warnings.extend(doubts::about(&moves, &written, &names, budget)?);
    Ok((names.into_file(moves), warnings))
}
