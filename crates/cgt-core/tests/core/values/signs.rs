//! Sign expansions and ordinal sums of numbers.

use cgt_core::{Budget, Dyadic, ErrorKind, Game, Player, SignExpansion, limits};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use crate::naive::seeded;
use crate::samples::{any_dyadic, small_number};

/// Short runs with the odd long one, so that some expansions pass 128 places.
fn signs() -> impl Strategy<Value = Vec<Player>> {
    let run = (select(&Player::BOTH), prop_oneof![6 => 1..3_usize, 1 => 30..70_usize]);
    vec(run, 0..10).prop_map(|runs| runs.into_iter().flat_map(|(sign, n)| vec![sign; n]).collect())
}

/// `{low|high} : branch`, by its definition: each sign makes the sum so far one more option.
fn ordinal_sum(mut bounds: [Option<Dyadic>; 2], branch: &[Player]) -> Option<Dyadic> {
    let value =
        |[low, high]: &[Option<_>; 2]| Dyadic::simplest_between(low.as_ref(), high.as_ref());
    for &sign in branch {
        bounds[sign as usize] = Some(value(&bounds)?);
    }
    value(&bounds)
}

fn number(signs: &[Player]) -> Dyadic {
    ordinal_sum([None, None], signs).unwrap()
}

fn bound() -> impl Strategy<Value = Dyadic> {
    prop_oneof![small_number(), any_dyadic(), signs().prop_map(|signs| number(&signs))]
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn signs_spell_the_path_from_zero(signs in signs()) {
        let (expected, expansion) = (number(&signs), SignExpansion::from_iter(signs.clone()));
        assert_eq!(Vec::from_iter(expected.signs()), signs);
        assert_eq!(Dyadic::from_signs(signs), expected);
        assert_eq!(SignExpansion::from(&expected), expansion);
        assert_eq!(expansion.to_number()?, expected);
    }

    #[test]
    fn expansions_add_as_numbers_do(terms in vec(bound(), 0..4)) {
        let sum: SignExpansion = terms.iter().map(SignExpansion::from).sum();
        let expected: Dyadic = terms.iter().sum();
        assert_eq!(sum, SignExpansion::from(&expected));
        assert_eq!(sum.to_number()?, expected);
    }

    #[test]
    fn a_sign_can_be_put_in_front(sign in select(&Player::BOTH), signs in signs()) {
        let mut expansion = SignExpansion::from_iter(signs.clone());
        expansion.prepend(sign);
        assert_eq!(expansion, SignExpansion::from_iter([sign].into_iter().chain(signs)));
    }

    #[test]
    fn ordinal_sums_follow_the_definition(
        bounds in [option::weighted(0.8, bound()), option::weighted(0.8, bound())],
        branch in signs(),
    ) {
        let sum = Dyadic::ordinal_sum(bounds[0].as_ref(), bounds[1].as_ref(), &number(&branch));
        let expected = ordinal_sum(bounds, &branch).ok_or(ErrorKind::Input);
        assert_eq!(sum.map_err(|error| error.kind()), expected);
    }

    #[test]
    fn ordinal_sums_of_expansions_follow_the_definition(
        player in select(&Player::BOTH),
        option in bound(),
        branch in signs(),
    ) {
        let sum = SignExpansion::ordinal_sum(player, (&option).into(), branch.iter().copied().collect());
        let expected = ordinal_sum(player.orient(Some(option), None).into(), &branch).unwrap();
        assert_eq!(sum, SignExpansion::from(&expected));
    }
}

#[test]
fn a_huge_integer_lists_its_signs_lazily_and_is_one_run() {
    let huge = Dyadic::from(-1_i128 << 100);
    assert!(huge.signs().take(3).eq([Player::Right; 3]));
    assert_eq!(Dyadic::ordinal_sum(None, Some(&Dyadic::ZERO), &huge), Ok(&huge - Dyadic::ONE));
}

#[test]
fn an_ordinal_sum_may_have_as_many_places_as_the_limit_and_no_more() {
    let one_then =
        |minuses: u64| Dyadic::ordinal_sum(Some(&Dyadic::ZERO), None, &-Dyadic::from(minuses));
    assert!(one_then(limits::PLACES) == Ok(Dyadic::new(1, limits::PLACES)));
    assert_eq!(
        one_then(limits::PLACES + 1).err().map(|error| error.kind()),
        Some(ErrorKind::Limit)
    );
    let budget = Budget::unlimited();
    let error = Game::ordinal_sum(&[Game::ZERO], &[], &i128::MIN.into(), &budget).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Limit);
}
