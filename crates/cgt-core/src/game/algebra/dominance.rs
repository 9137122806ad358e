//! The options that no other is as good as.

use std::cmp::{Ordering, Reverse};

use super::order::{as_good_for, is_plainly_as_good};
use super::{Forms, Options, Shape, Value};
use crate::error::Result;
use crate::player::{ByPlayer, Player};

/// Cuts the list down to one of each undominated option, in some order.
pub(in crate::game) fn keep_undominated<'a, S: Shape>(
    forms: &impl Forms<S>,
    options: &'a mut [Value<S>],
    player: Player,
) -> Result<&'a mut [Value<S>]> {
    by_play(forms, at_sight(forms, options, player)?, player)
}

/// As [`keep_undominated`] for each player. The lookups for one arrive during the work on the other.
pub(super) fn keep_both_undominated<'a, S: Shape>(
    forms: &impl Forms<S>,
    options: Options<'a, S>,
) -> Result<Options<'a, S>> {
    let left = at_sight(forms, options.left, Player::Left)?;
    let right = at_sight(forms, options.right, Player::Right)?;
    Ok(ByPlayer {
        left: by_play(forms, left, Player::Left)?,
        right: by_play(forms, right, Player::Right)?,
    })
}

/// Puts an option with the best centre first, and drops those that it plainly dominates.
fn at_sight<'a, S: Shape>(
    forms: &impl Forms<S>,
    options: &'a mut [Value<S>],
    player: Player,
) -> Result<&'a mut [Value<S>]> {
    let centres = options.iter().map(|option| player.signed(option.number.clone()));
    if let Some((_, Reverse(best))) = centres.zip((0..).map(Reverse)).max() {
        options.swap(0, best);
    }
    unless_led(options, |best, option| Ok(is_plainly_as_good(forms, player, best, option)))
}

fn by_play<'a, S: Shape>(
    forms: &impl Forms<S>,
    options: &'a mut [Value<S>],
    player: Player,
) -> Result<&'a mut [Value<S>]> {
    // The first dominates most of them, and those then need no sorting.
    let options = unless_led(options, |best, option| as_good_for(forms, player, best, option))?;
    if options.len() < 2 {
        return Ok(options);
    }
    options.sort_by(|a, b| likely_best_first(a, b, player));
    // The last `peers` of those kept differ from the candidate in their nimbers alone.
    let (mut kept, mut peers) = (0, 0);
    'candidates: for next in 0..options.len() {
        forms.budget().check()?;
        if kept > 0 && options[kept - 1] == options[next] {
            continue;
        }
        if kept > 0 && !are_peers(&options[kept - 1], &options[next]) {
            peers = 0;
        }
        let mut rival = 0;
        while rival < kept - peers {
            if as_good_for(forms, player, &options[rival], &options[next])? {
                continue 'candidates;
            }
            if as_good_for(forms, player, &options[next], &options[rival])? {
                options[rival..kept].rotate_left(1);
                kept -= 1;
            } else {
                rival += 1;
            }
        }
        options.swap(kept, next);
        (kept, peers) = (kept + 1, peers + 1);
    }
    Ok(&mut options[..kept])
}

/// Keeps the first option, and those that it is not known to dominate.
#[inline]
fn unless_led<T>(
    options: &mut [T],
    dominates: impl Fn(&T, &T) -> Result<bool>,
) -> Result<&mut [T]> {
    let mut kept = options.len().min(1);
    for next in 1..options.len() {
        let is_kept = !dominates(&options[0], &options[next])?;
        options.swap(kept, next);
        kept += usize::from(is_kept);
    }
    Ok(&mut options[..kept])
}

/// Only an option whose centre is no worse can dominate. Peers come together, with repeats adjacent.
#[inline]
fn likely_best_first<S: Shape>(a: &Value<S>, b: &Value<S>, player: Player) -> Ordering {
    let (first, second) = player.orient(b, a);
    let rank = |option: &Value<S>| {
        option.shape.up_star().map(|it| (Reverse(player.signed(it.ups())), it.nim()))
    };
    first.number.cmp(&second.number).then_with(|| rank(a).cmp(&rank(b)))
}

/// Whether the two differ by a nimber, and so are equal or confused.
#[inline]
fn are_peers<S: Shape>(a: &Value<S>, b: &Value<S>) -> bool {
    let ups = a.shape.up_star().zip(b.shape.up_star());
    ups.is_some_and(|(a, b)| a.ups() == b.ups()) && a.number == b.number
}
