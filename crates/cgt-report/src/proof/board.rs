//! A proof about a board, in words.

use cgt_prove::Verdict;
use cgt_rulesets::cgt_rules::boards::File;

use crate::error::Result;
use crate::page::{Page, formula};

pub(super) fn write_moves(file: &File, page: &mut Page<'_>) -> Result<()> {
    page.section(
        "Moves",
        "Each cell is Left's or Right's. A player takes one of their own, and with it each cell that it removes.",
    )?;
    Ok(page.table(None, &[[format!("line {}", file.line), super::numbers::keyed(&file.text)]])?)
}

pub(super) fn pairs(verdict: Verdict) -> String {
    if verdict == Verdict::Integers {
        return "No cell removes another, as the checker has confirmed by arithmetic. So any two moves can \
                be made in either order, with the same result, and every pair is F2."
            .into();
    }
    let [a, b, c] = ["a", "b", "c"].map(formula);
    format!(
        "The checker has confirmed by arithmetic that no two cells remove each other, and that removal is \
         transitive: if {a} removes {b}, and {b} removes {c}, then {a} removes {c}. Let the players choose the \
         cells {a} and {b}. If neither removes the other, the moves can be made in either order, with the same \
         result, so the pair is F2. If {a} removes {b}, then {a} is still there after {b} is taken, and it \
         removes all that {b} did. So taking {a} then gives the same position as taking it at once, and the \
         pair is F1. The same goes if {b} removes {a}."
    )
}
