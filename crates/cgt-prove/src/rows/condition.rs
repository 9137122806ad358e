//! Which test closes a pair, said by where the two moves are made.
//!
//! The *cells of a move* are those that its left side matches singly, and not by a run. The automata
//! decide, for each way in which the cells of two moves can lie, which tests close all such pairs.

use std::collections::BTreeSet;

use cgt_core::{ByPlayer, Player, Result};
use cgt_rules::rows::End;

use crate::check::rows::View;
use crate::check::rows::relation::{END, Relation, START, Step};
use crate::check::rows::replies::{Replies, Test, Wanted};
use crate::meter::Meter;

/// Something that may hold of the cells of two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    /// Some cell is one of each move.
    Share,
    /// Neither move lies wholly to one side of the other.
    Overlap,
    /// This player's move lies wholly to the left of the other.
    Apart(Player),
    /// This player's move reaches further towards this end.
    Further(Player, End),
    /// The two reach equally far towards this end.
    Level(End),
}

/// From the left, each cell of either move, with whether it is one of Left's and one of Right's.
type Layout = Vec<[bool; 2]>;

impl Condition {
    fn all() -> impl Iterator<Item = Self> + Clone {
        let ends = [End::First, End::Last];
        let further =
            ends.into_iter().flat_map(|end| Player::BOTH.map(|player| Self::Further(player, end)));
        [Self::Share, Self::Overlap]
            .into_iter()
            .chain(Player::BOTH.map(Self::Apart))
            .chain(further)
            .chain(ends.map(Self::Level))
    }

    fn holds(self, layout: &Layout) -> bool {
        let only = |player: Player| Player::BOTH.map(|it| it == player);
        let at = |end| if end == End::First { layout.first() } else { layout.last() };
        match self {
            Self::Share => layout.contains(&[true; 2]),
            Self::Overlap => !Player::BOTH.iter().any(|&player| Self::Apart(player).holds(layout)),
            Self::Apart(player) => layout
                .iter()
                .skip_while(|&&it| it == only(player))
                .all(|&it| it == only(player.opponent())),
            Self::Further(player, end) => at(end) == Some(&only(player)),
            Self::Level(end) => at(end) == Some(&[true; 2]),
        }
    }
}

/// What a case may be said to be. A pair that is F1 may take either player's reply.
const ANSWERS: [&[Test]; 4] = [
    &[Test::F2],
    &[Test::F1(Player::Left)],
    &[Test::F1(Player::Right)],
    &[Test::F1(Player::Left), Test::F1(Player::Right)],
];

/// Each pair meets one of the tests that come with the first condition that holds. The last has none.
pub type Clauses = Vec<(Option<Condition>, &'static [Test])>;

/// The fewest clauses, two or three, that close all the pairs of two moves. Their third rows must mark
/// their cells.
pub(super) fn clauses(
    moves: ByPlayer<&Relation>,
    view: &View,
    replies: &mut Replies<'_>,
    meter: &mut Meter<'_>,
) -> Result<Option<Clauses>> {
    let mut layouts = BTreeSet::new();
    pairs(moves, view, meter, |layout| layouts.insert(layout.clone()))?;
    // A move that has no cell lies nowhere.
    if !layouts.iter().all(|layout| (0..2).all(|side| layout.iter().any(|it| it[side]))) {
        return Ok(None);
    }
    let mut open = Vec::new();
    for mut layout in layouts {
        let found = replies.walk(
            &pairs(moves, view, meter, |other| *other == layout)?,
            Wanted::EachKind,
            meter,
        )?;
        let closes = |answer: &&[Test]| {
            found.iter().all(|pair| pair.tests.iter().any(|test| answer.contains(test)))
        };
        if view.from() == End::Last {
            layout.reverse();
        }
        open.push((layout, ANSWERS.into_iter().filter(closes).collect()));
    }
    Ok((1..=2).find_map(|conditions| decided(&open, conditions)))
}

/// Each layout has the answers that are right for it.
fn decided(layouts: &[(Layout, Vec<&'static [Test]>)], conditions: usize) -> Option<Clauses> {
    let answer = |layouts: &[(Layout, Vec<_>)]| {
        ANSWERS
            .into_iter()
            .find(|answer| !layouts.is_empty() && layouts.iter().all(|it| it.1.contains(answer)))
    };
    let Some(fewer) = conditions.checked_sub(1) else {
        return Some(vec![(None, answer(layouts)?)]);
    };
    Condition::all().find_map(|condition| {
        let (met, others): (Vec<_>, Vec<_>) =
            layouts.iter().cloned().partition(|it| condition.holds(&it.0));
        let (first, later) = (answer(&met)?, decided(&others, fewer)?);
        let is_new = |clause: &(_, &[Test])| first.iter().all(|test| !clause.1.contains(test));
        later.iter().all(is_new).then(|| [&[(Some(condition), first)], &later[..]].concat())
    })
}

/// The pairs (B, A) of two moves whose layout is `wanted`.
fn pairs(
    moves: ByPlayer<&Relation>,
    view: &View,
    meter: &mut Meter<'_>,
    mut wanted: impl FnMut(&Layout) -> bool,
) -> Result<Relation> {
    Relation::explore((START, START, Layout::new()), meter, |(left, right, layout), found| {
        for left in moves.left.steps(*left) {
            for right in moves.right.steps_on(*right, left.first) {
                let marks = [left, right].map(|step| step.via != 0 && Some(step.via) != view.gap());
                let layout: Layout =
                    layout.iter().copied().chain(marks.contains(&true).then_some(marks)).collect();
                let step =
                    |next| Step { first: right.second, second: left.second, via: left.first, next };
                match (left.next, right.next) {
                    (END, END) => found.extend(wanted(&layout).then(|| step(None))),
                    (left, right) => found.push(step(Some((left, right, layout)))),
                }
            }
        }
        Ok(())
    })
}
