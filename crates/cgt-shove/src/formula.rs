//! The value of a strip, without search.

use std::ops::Range;

use cgt_core::kit::{Alphabet, Row};
use cgt_core::{Budget, Dyadic, Result};

/// Up to this many squares, a sum is short enough to be copied for each piece.
const SHORT: usize = 32;

pub(crate) fn value(strip: &impl Row, budget: &Budget) -> Result<Dyadic> {
    let Some(last) = strip.cells().next_back().and_then(Alphabet::owner) else {
        return Ok(Dyadic::ZERO);
    };
    let last_change = strip.places(Alphabet::piece(last.opponent()), 0..strip.len()).next_back();
    let last_run = last_change.map_or(0, |square| square + 1);
    let (halved, _) = halving_sum(strip, 0..last_run, budget)?;
    Ok(halved + counts(strip, last_run..strip.len()).sum::<Dyadic>())
}

/// What each piece on these squares counts in full.
fn counts(strip: &impl Row, squares: Range<usize>) -> impl Iterator<Item = Dyadic> {
    squares.filter_map(|square| {
        Alphabet::owner(strip.get(square)).map(|owner| owner.signed(Dyadic::from(square + 1)))
    })
}

/// Half the last piece's count, a quarter of the one before, and so on; and the number of pieces.
///
/// The sum has a binary place for each piece, so adding them one by one would take quadratic time.
fn halving_sum(strip: &impl Row, squares: Range<usize>, budget: &Budget) -> Result<(Dyadic, u64)> {
    if squares.len() <= SHORT {
        let add =
            |(sum, pieces): (Dyadic, u64), count: Dyadic| ((sum + count).halved(1), pieces + 1);
        return Ok(counts(strip, squares).fold((Dyadic::ZERO, 0), add));
    }
    budget.check()?;
    let middle = squares.start.midpoint(squares.end);
    let (near, near_pieces) = halving_sum(strip, squares.start..middle, budget)?;
    let (far, far_pieces) = halving_sum(strip, middle..squares.end, budget)?;
    Ok((near.halved(far_pieces) + far, near_pieces + far_pieces))
}
