//! The cases of a proof on whole numbers, with every term written out.

use cgt_core::{ByPlayer, Player};
use cgt_prove::{Branch, Goal, Link};
use cgt_rulesets::cgt_rules::numbers::{File, Part, shown_sum};
use cgt_rulesets::cgt_rules::terms::{Guard, Term};
use serde::Serialize;

/// One case of a goal.
#[derive(Serialize)]
pub(super) struct Shown {
    /// `None` for whatever the earlier cases leave.
    pub(super) condition: Option<String>,
    pub(super) test: &'static str,
    pub(super) left_reply: Option<Reply>,
    pub(super) right_reply: Option<Reply>,
    pub(super) pairing: Vec<Paired>,
}

#[derive(Serialize)]
pub(super) struct Reply {
    pub(super) line: usize,
    pub(super) from: String,
    pub(super) to: String,
}

#[derive(Serialize)]
pub(super) struct Paired {
    pub(super) low: String,
    pub(super) high: String,
    /// The lemma's number, from 1, or `None` if the two are identical.
    pub(super) lemma: Option<usize>,
}

impl Shown {
    pub(super) fn new(goal: &Goal, branch: &Branch, file: &File) -> Self {
        let shown = |parts: &[Part]| shown_sum(parts, &goal.names);
        let sums = ByPlayer::from_fn(|player| {
            goal.replied(file, player, branch.replies[player].as_ref()).1
        });
        let reply = |player: Player| {
            let (reply, before) = (branch.replies[player].as_ref()?, &goal.sums[player]);
            let from = shown(&[Part::one(before[reply.part].entries.clone())]);
            Some(Reply {
                line: file.moves[reply.written].line,
                from,
                to: shown(&sums[player][before.len()..]),
            })
        };
        let paired = |link: &Link| {
            let copies = |sum: &[Part], place: Option<usize>| {
                let part = |place: usize| Part {
                    count: link.count.clone(),
                    entries: sum[place].entries.clone(),
                };
                shown(&Vec::from_iter(place.map(part)))
            };
            let (low, high) = (copies(&sums.right, link.low), copies(&sums.left, link.high));
            Paired { low, high, lemma: link.lemma.map(|place| place + 1) }
        };
        let (left_reply, right_reply) = (reply(Player::Left), reply(Player::Right));
        Self {
            condition: (branch.when != Guard::TRUE)
                .then(|| branch.when.shown(&goal.names).to_string()),
            test: if left_reply.is_some() && right_reply.is_some() { "F2" } else { "F1" },
            left_reply,
            right_reply,
            pairing: branch
                .links
                .iter()
                .filter(|link| link.count != Term::ZERO)
                .map(paired)
                .collect(),
        }
    }

    pub(super) fn reply(&self, player: Player) -> Option<&Reply> {
        player.pick(&self.left_reply, &self.right_reply).as_ref()
    }
}
