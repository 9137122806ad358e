//! From lists of options to the canonical form.

use std::ops::Bound;

use ahash::AHashSet;
use smallvec::SmallVec;

use super::dominance::{keep_both_undominated, keep_undominated};
use super::order::as_good_for;
use super::{Forms, Number, Options, Shape, Value, borrowed};
use crate::error::Result;
use crate::game::up_star::UpStar;
use crate::player::{ByPlayer, Player};

/// The value of a game with these options. The lists are left in any state.
pub(in crate::game) fn canonical<S: Shape, F: Forms<S>>(
    forms: &F,
    options: Options<'_, S>,
) -> Result<Value<S>, F::Error> {
    if let Some(nim) = by_mex_rule(&options) {
        let shape = forms.inline(UpStar::nimber(nim))?;
        return Ok(Value { number: options.left[0].number.clone(), shape });
    }
    let options = keep_both_undominated(forms, options)?;
    let stops = ByPlayer::from_fn(|player| {
        let stops = options[player].iter().map(|option| option.stop(player.opponent()));
        stops.reduce(|a, b| player.best(a, b))
    });
    if let Some(number) = as_number(forms, &options, &stops)? {
        return Ok(Value { number, shape: S::ZERO });
    }
    let ByPlayer { left: Some(left_stop), right: Some(right_stop) } = stops else {
        unreachable!("a game in which a player has no option is an integer");
    };
    let spread = left_stop.minus(&right_stop).half();
    let number = left_stop.minus(&spread);
    for option in options.left.iter_mut().chain(options.right.iter_mut()) {
        option.number = option.number.minus(&number);
    }
    let shape = match as_up_star(&options)? {
        Some(up_star) => forms.inline(up_star)?,
        None => forms.simplified(options, spread, |draft| simplify(forms, draft))?,
    };
    Ok(Value { number, shape })
}

/// The nimber, if every option is one number plus a nimber, and both players lack the same least
/// nimber, which is not 0.
fn by_mex_rule<S: Shape>(options: &Options<'_, S>) -> Option<u32> {
    let number = &options.left.first()?.number;
    let heap = |option: &Value<S>| {
        let up_star = option.shape.up_star()?;
        (up_star.ups() == 0 && option.number == *number).then(|| up_star.nim())
    };
    let mex = |player| {
        let mut heaps: SmallVec<[u32; 16]> =
            options[player].iter().map(heap).collect::<Option<_>>()?;
        heaps.sort_unstable();
        heaps.into_iter().try_fold(0_u32, |least, heap| least.checked_add((heap == least).into()))
    };
    mex(Player::Left).filter(|&nim| nim > 0 && mex(Player::Right) == Some(nim))
}

/// The simplicity theorem: if for some number no Left option is as large and no Right option as
/// small, the game is the simplest such number. If there is none, the game is no number.
fn as_number<S: Shape>(
    forms: &impl Forms<S>,
    options: &Options<'_, S>,
    stops: &ByPlayer<Option<S::Number>>,
) -> Result<Option<S::Number>> {
    if stops.left.as_ref().zip(stops.right.as_ref()).is_some_and(|(left, right)| left > right) {
        return Ok(None);
    }
    let bounds = ByPlayer::try_from_fn(|player| -> Result<_> {
        let Some(stop) = &stops[player] else { return Ok(Bound::Unbounded) };
        let end = Value { number: stop.clone(), shape: S::ZERO };
        for option in options[player].iter() {
            if as_good_for(forms, player, option, &end)? {
                return Ok(Bound::Excluded(stop));
            }
        }
        Ok(Bound::Included(stop))
    })?;
    Ok(Number::simplest_in(bounds.left, bounds.right))
}

/// The canonical form of a node that has no dominated options.
fn simplify<S: Shape, F: Forms<S>>(forms: &F, draft: S) -> Result<S, F::Error> {
    forms.budget().count_form();
    let game = Value::centred(draft);
    let mut lists = ByPlayer::try_from_fn(|player| bypass_reversible(forms, &game, player))?;
    let options = borrowed(&mut lists);
    match as_up_star(&options)? {
        Some(up_star) => forms.inline(up_star),
        None => forms.node(options, game.shape.spread().clone()),
    }
}

/// The player's canonical options in `game`, which is centred and no number.
///
/// Numbers are given no options here. A number that is reversible, or that an option reverses to,
/// lies beyond the game's stops, so it is dominated anyway.
fn bypass_reversible<S: Shape>(
    forms: &impl Forms<S>,
    game: &Value<S>,
    player: Player,
) -> Result<Vec<Value<S>>> {
    let mut options: Vec<_> =
        forms.options(&game.shape, player).map(|it| it.into_owned()).collect();
    let (mut kept, mut replacements) = (0, None::<AHashSet<_>>);
    while let Some(option) = options.get(kept) {
        let Some(reply) = reversing_reply(forms, option, player.opponent(), game)? else {
            kept += 1;
            continue;
        };
        options.swap_remove(kept);
        for replacement in forms.options(&reply.shape, player) {
            let replacement = replacement.plus_number(&reply.number);
            // Some option keeps to the game's stop, and dominates all that cannot reach it.
            let can_reach = player.signed(replacement.stop(player)) >= *game.shape.spread();
            if can_reach && replacements.get_or_insert_default().insert(replacement.clone()) {
                forms.budget().push(&mut options, replacement)?;
            }
        }
    }
    if replacements.is_some() {
        let kept = keep_undominated(forms, &mut options, player)?.len();
        options.truncate(kept);
    }
    Ok(options)
}

fn reversing_reply<S: Shape>(
    forms: &impl Forms<S>,
    option: &Value<S>,
    replier: Player,
    game: &Value<S>,
) -> Result<Option<Value<S>>> {
    // Every reply in ups and a nimber has the option's own stops, which may settle them all.
    let lead = replier.signed(option.number.clone());
    if option.shape.up_star().is_some() && lead < *game.shape.spread() {
        return Ok(None);
    }
    for reply in forms.options(&option.shape, replier) {
        forms.budget().check()?;
        let reply = reply.plus_number(&option.number);
        if as_good_for(forms, replier, &reply, game)? {
            return Ok(Some(reply));
        }
    }
    Ok(None)
}

fn as_up_star<S: Shape>(options: &Options<'_, S>) -> Result<Option<UpStar>> {
    let inline = |player| {
        let centred = |it: &Value<S>| it.shape.up_star().filter(|_| it.number == Number::ZERO);
        let mut list: SmallVec<[UpStar; 4]> =
            options[player].iter().map(centred).collect::<Option<_>>()?;
        list.sort_unstable_by_key(|up_star| up_star.nim());
        Some(list)
    };
    match inline(Player::Left).and_then(|left| Some((left, inline(Player::Right)?))) {
        Some((left, right)) => UpStar::with_options(&left, &right),
        None => Ok(None),
    }
}
