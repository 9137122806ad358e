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

/// [`as_good_for`], if the stops settle it.
#[inline]
pub(super) fn as_good_at_sight<S: Shape>(
    player: Player,
    own: &Value<S>,
    other: &Value<S>,
) -> Option<bool> {
    let (high, low) = player.orient(own, other);
    leads_at_sight(&high.shape, &high.number.minus(&low.number), &low.shape)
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
        // The options of ups and a nimber are all infinitesimal, so none overturns a lead.
        let matters = |shape: &S| *lead == Number::ZERO || shape.up_star().is_none();
        // Both nodes are asked for at once, so that they are fetched together.
        let (in_high, in_low) =
            (forms.options(high, Player::Right), forms.options(low, Player::Left));
        for option in in_high.take_while(|_| matters(high)) {
            forms.budget().check()?;
            if leads(forms, low, &-lead.plus(&option.number), &option.shape)? {
                return Ok(false);
            }
        }
        for option in in_low.take_while(|_| matters(low)) {
            forms.budget().check()?;
            if leads(forms, &option.shape, &option.number.minus(lead), high)? {
                return Ok(false);
            }
        }
        Ok(true)
    })
}
