//! A proof about a board, in words.

use std::io::Write;

use cgt_prove::Verdict;
use cgt_rulesets::cgt_rules::boards::File;

use super::prose::{paragraph, table};
use crate::error::Result;

pub(super) fn write_moves(file: &File, out: &mut dyn Write) -> Result<()> {
    paragraph(
        out,
        "Moves. Each cell is Left's or Right's. A player takes one of their own, and with it each cell that it removes.",
    )?;
    table(out, &[[format!("line {}", file.line), file.text.clone()]])
}

pub(super) fn pairs(verdict: Verdict) -> &'static str {
    if verdict == Verdict::Integers {
        return "Pairs. No cell removes another, as the checker has confirmed by arithmetic. So any two \
                moves can be made in either order, with the same result, and every pair is F2.";
    }
    "Pairs. The checker has confirmed by arithmetic that no two cells remove each other, and that \
     removal is transitive: if a removes b, and b removes c, then a removes c. Let the players choose \
     the cells a and b. If neither removes the other, the moves can be made in either order, with the \
     same result, so the pair is F2. If a removes b, then a is still there after b is taken, and it \
     removes all that b did. So taking a then gives the same position as taking it at once, and the \
     pair is F1. The same goes if b removes a."
}
