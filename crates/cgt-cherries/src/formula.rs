//! The value of a row, without search.

use cgt_core::Dyadic;
use cgt_core::kit::{Alphabet, Row};

pub(crate) fn value(row: &impl Row) -> Dyadic {
    let cherries = row.cells();
    let (first, last) = (row.get(0), row.get(row.len().saturating_sub(1)));
    let Some(start) = cherries.clone().position(|cherry| cherry != first) else {
        return worth(first, row.len());
    };
    let end = row.len() - cherries.rev().take_while(|&cherry| cherry == last).count();
    let inner_twins = (start + 1..end)
        .filter(|&place| row.get(place - 1) == row.get(place))
        .map(|at| row.get(at));
    let nearest_twins = [inner_twins.clone().next(), inner_twins.clone().next_back()];
    let halves = [first, last].into_iter().chain(nearest_twins.into_iter().flatten());
    worth(first, start - 1)
        + worth(last, row.len() - end - 1)
        + halves.map(|cherry| worth(cherry, 1)).sum::<Dyadic>().halved(1)
}

/// So many cherries like this one.
fn worth(cherry: u8, count: usize) -> Dyadic {
    Alphabet::owner(cherry).map_or(Dyadic::ZERO, |owner| owner.signed(count.into()))
}
