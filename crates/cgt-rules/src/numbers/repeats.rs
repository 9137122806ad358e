//! Whether different choices in one move can give the same option.
//!
//! To remember each option takes longer than to make it, so the common moves are shown to need no
//! memory: those whose result tells the choice, and cuts, which give each option from both ends.

use std::ops::Range;

use super::Part;
use crate::terms::{Guard, Term};

pub(super) enum Repeats {
    Perhaps,
    /// The choices that meet this guard give every option once.
    NeverIf(Guard),
}

impl Repeats {
    /// `legal` is simplified, and `chosen` has the places of the names that are no entries.
    pub(super) fn of(parts: &[Part], legal: &Guard, chosen: Range<usize>) -> Self {
        let name = chosen.start;
        let is_once = |part: &Part| matches!(part.count, Term::Number(1..));
        let tells = |term: &Term| split(term, name).is_some_and(|(slope, _)| slope != 0);
        match (chosen.len(), parts) {
            (0, _) => Self::NeverIf(Guard::TRUE),
            (1, [part])
                if tells(&part.count) || is_once(part) && part.entries.iter().any(tells) =>
            {
                Self::NeverIf(Guard::TRUE)
            }
            (1, [first, second]) if is_once(first) => {
                mirror(first, second, legal, name).map_or(Self::Perhaps, Self::NeverIf)
            }
            _ => Self::Perhaps,
        }
    }
}

fn split(term: &Term, name: usize) -> Option<(i128, Term)> {
    term.linear()?.split(name)
}

/// If putting c − k for k swaps the parts and keeps the move legal, the guard 2k ≤ c.
fn mirror(first: &Part, second: &Part, legal: &Guard, name: usize) -> Option<Guard> {
    let whole = first.entries.iter().zip(&second.entries).find_map(|(own, other)| {
        match (split(own, name)?, split(other, name)?) {
            ((1, own), (-1, other)) => Some(other - own),
            ((-1, own), (1, other)) => Some(own - other),
            _ => None,
        }
    })?;
    let mut turned = Term::names(0..name);
    turned.push(whole.clone() - Term::Name(name));
    let image = first.at(&turned);
    let is_swapped =
        Guard::same(&image.entries, &second.entries) & image.count.equals(second.count.clone());
    let stays = |guard: &Guard| legal.conjuncts().contains(&guard.at(&turned).simplified());
    let is_mirrored = is_swapped.simplified() == Guard::TRUE && legal.conjuncts().iter().all(stays);
    is_mirrored.then(|| (Term::Number(2) * Term::Name(name)).at_most(whole))
}
