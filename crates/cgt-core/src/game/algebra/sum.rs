//! Sums and negatives.

use super::canonical::canonical;
use super::{Forms, Number, Shape, Value, borrowed};
use crate::player::ByPlayer;

#[inline]
pub(in crate::game) fn add<S: Shape, F: Forms<S>>(
    forms: &F,
    a: &Value<S>,
    b: &Value<S>,
) -> Result<Value<S>, F::Error> {
    add_shapes(forms, &a.shape, &b.shape, a.number.plus(&b.number))
}

#[inline(always)]
fn add_shapes<S: Shape, F: Forms<S>>(
    forms: &F,
    a: &S,
    b: &S,
    number: S::Number,
) -> Result<Value<S>, F::Error> {
    let shape = match a.up_star().zip(b.up_star()) {
        _ if *a == S::ZERO => b.clone(),
        _ if *b == S::ZERO => a.clone(),
        Some((a, b)) => forms.inline(a.plus(b)?)?,
        None => {
            let sum = forms.sum(a, b, || add_by_options(forms, a, b))?;
            return Ok(Value { number: sum.number.plus(&number), shape: sum.shape });
        }
    };
    Ok(Value { number, shape })
}

#[inline(never)]
fn add_by_options<S: Shape, F: Forms<S>>(forms: &F, a: &S, b: &S) -> Result<Value<S>, F::Error> {
    // A nimber's many options are confused with each other, so what may dominate them goes first.
    let (a, b) = if a.up_star().is_some() { (b, a) } else { (a, b) };
    let mut lists = ByPlayer::try_from_fn(|player| -> Result<_, F::Error> {
        let mut list = Vec::new();
        for (moved, other) in [(a, b), (b, a)] {
            for option in forms.options(moved, player) {
                let sum = add_shapes(forms, &option.shape, other, option.number.clone())?;
                forms.budget().push(&mut list, sum)?;
            }
        }
        Ok(list)
    })?;
    canonical(forms, borrowed(&mut lists))
}

#[inline]
pub(in crate::game) fn negate<S: Shape, F: Forms<S>>(
    forms: &F,
    value: &Value<S>,
) -> Result<Value<S>, F::Error> {
    let shape = match value.shape.up_star() {
        Some(up_star) => forms.inline(up_star.negated())?,
        None => forms.negative(&value.shape, || negate_options(forms, &value.shape))?,
    };
    Ok(Value { number: -value.number.clone(), shape })
}

#[inline(never)]
fn negate_options<S: Shape, F: Forms<S>>(forms: &F, node: &S) -> Result<S, F::Error> {
    let mut lists = ByPlayer::try_from_fn(|player| {
        forms.options(node, player.opponent()).map(|option| negate(forms, &option)).collect()
    })?;
    forms.node(borrowed(&mut lists), node.spread().clone())
}
