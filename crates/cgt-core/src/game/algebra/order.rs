//! The partial order.

use super::{Forms, Number, Shape, Value};
use crate::error::Result;
use crate::player::Player;

/// Whether `own >= other` for Left, and `own <= other` for Right.
#[inline]
pub(in crate::game) fn as_good_for<S: Shape>(
    forms: &impl Forms<S>,
    player: Player,
    own: &Value<S>,
    other: &Value<S>,
) -> Result<bool> {
    let (high, low) = player.orient(own, other);
    leads(forms, &high.shape, &high.number.minus(&low.number), &low.shape)
}

/// Whether the stops alone show [`as_good_for`]. If they leave it open, it is expected to be asked.
#[inline]
pub(super) fn is_plainly_as_good<S: Shape>(
    forms: &impl Forms<S>,
    player: Player,
    own: &Value<S>,
    other: &Value<S>,
) -> bool {
    let (high, low) = player.orient(own, other);
    glance(forms, &high.shape, &high.number.minus(&low.number), &low.shape) == Some(true)
}

#[inline]
fn glance<S: Shape>(forms: &impl Forms<S>, high: &S, lead: &S::Number, low: &S) -> Option<bool> {
    leads_at_sight(high, lead, low).or_else(|| {
        forms.expect(high, lead, low);
        None
    })
}

/// Whether `high + lead >= low`.
#[inline]
fn leads<S: Shape>(forms: &impl Forms<S>, high: &S, lead: &S::Number, low: &S) -> Result<bool> {
    match leads_at_sight(high, lead, low) {
        Some(answer) => Ok(answer),
        None => leads_by_play(forms, high, lead, low),
    }
}

/// The stops settle most comparisons: each respects order, and together they bound the game.
#[inline]
fn leads_at_sight<S: Shape>(high: &S, lead: &S::Number, low: &S) -> Option<bool> {
    if *lead < Number::ZERO {
        return Some(false);
    }
    let (above, below) = (high.spread(), low.spread());
    if *lead > above.plus(below) || high == low {
        return Some(true);
    }
    if *lead < above.minus(below) || *lead < below.minus(above) {
        return Some(false);
    }
    Some(high.up_star()?.at_least(low.up_star()?))
}

/// Whether Right loses `high + lead - low` moving first. By number avoidance (Theorem 1.4), moves
/// in `lead` need not be tried.
fn leads_by_play<S: Shape>(
    forms: &impl Forms<S>,
    high: &S,
    lead: &S::Number,
    low: &S,
) -> Result<bool> {
    forms.leads(high, lead, low, || {
        // A first look may find a winning move at once, and lets the other lookups overlap.
        let mut is_in_doubt = false;
        let wins_at_sight = any_move(forms, high, lead, low, |high, lead, low| {
            let seen = glance(forms, high, lead, low);
            is_in_doubt |= seen.is_none();
            Ok(seen == Some(true))
        })?;
        let wins = |high: &S, lead: &S::Number, low: &S| leads(forms, high, lead, low);
        Ok(!(wins_at_sight || is_in_doubt && any_move(forms, high, lead, low, wins)?))
    })
}

/// Whether Right has a move in `high + lead - low` that `wins`. That is asked whether the negative
/// of what is left is at least 0, in the form that [`leads`] takes.
#[inline(always)]
fn any_move<S: Shape>(
    forms: &impl Forms<S>,
    high: &S,
    lead: &S::Number,
    low: &S,
    mut wins: impl FnMut(&S, &S::Number, &S) -> Result<bool>,
) -> Result<bool> {
    // The options of ups and a nimber are all infinitesimal, so none overturns a lead.
    let matters = |shape: &S| *lead == Number::ZERO || shape.up_star().is_none();
    let (in_high, in_low) = (forms.options(high, Player::Right), forms.options(low, Player::Left));
    for option in in_high.take_while(|_| matters(high)) {
        forms.budget().check()?;
        if wins(low, &-lead.plus(&option.number), &option.shape)? {
            return Ok(true);
        }
    }
    for option in in_low.take_while(|_| matters(low)) {
        forms.budget().check()?;
        if wins(&option.shape, &option.number.minus(lead), high)? {
            return Ok(true);
        }
    }
    Ok(false)
}
