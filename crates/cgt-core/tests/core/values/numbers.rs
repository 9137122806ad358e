//! Dyadic rationals against `BigRational`, on both sides of every overflow.

use std::hash::{BuildHasher, RandomState};

use cgt_core::{Dyadic, ErrorKind, Game, Player};
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{One, Signed, Zero};
use proptest::option;
use proptest::prelude::*;

use crate::naive::seeded;
use crate::samples::{dyadic, rational};

/// Checks the value, and that it is held just as the same number made any other way.
#[track_caller]
fn assert_is(number: Dyadic, expected: BigRational) {
    assert_eq!(BigRational::from(number.clone()).into_raw(), expected.clone().into_raw());
    let (direct, hasher) = (dyadic(&expected), RandomState::new());
    assert_eq!(number, direct);
    assert_eq!(hasher.hash_one(number), hasher.hash_one(direct));
}

/// The number between the bounds with the least denominator, and then the least size.
fn simplest(low: Option<&BigRational>, high: Option<&BigRational>) -> Option<BigRational> {
    if low.zip(high).is_some_and(|(low, high)| low >= high) {
        return None;
    }
    let fits = |x: &BigRational| low.is_none_or(|low| low < x) && high.is_none_or(|high| x < high);
    (0_u32..).find_map(|exponent| {
        let scale = BigInt::one() << exponent;
        let above = low.map(|low| (low.numer() << exponent >> (low.denom().bits() - 1)) + 1);
        let below = high.map(|high| -(-high.numer() << exponent >> (high.denom().bits() - 1)) - 1);
        let candidates = [Some(BigInt::zero()), above, below].into_iter().flatten();
        let candidates = candidates.map(|numerator| BigRational::new_raw(numerator, scale.clone()));
        candidates.filter(fits).min_by_key(|x| x.numer().abs())
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn arithmetic_and_order_are_exact(a in rational(), b in rational()) {
        let (x, y) = (dyadic(&a), dyadic(&b));
        assert_is(&x + &y, &a + &b);
        assert_is(&x - &y, &a - &b);
        assert_is(&x * &y, &a * &b);
        assert_is(x.clone() + y.clone() - &y, a.clone());
        assert_is([&x, &y, &x].into_iter().sum(), &a + &b + &a);
        assert_eq!((x.cmp(&y), x.partial_cmp(&y), x == y), (a.cmp(&b), a.partial_cmp(&b), a == b));
    }

    #[test]
    fn numbers_that_share_their_leading_digits_are_ordered(a in rational(), b in rational()) {
        let near = &a + b / BigRational::from(BigInt::one() << 200);
        assert_eq!(dyadic(&a).cmp(&dyadic(&near)), a.cmp(&near));
        assert_eq!(dyadic(&near).cmp(&dyadic(&a)), near.cmp(&a));
    }

    #[test]
    fn functions_of_one_number_are_exact(a in rational(), times in 0..140_u64) {
        let x = dyadic(&a);
        assert_is(-&x, -&a);
        assert_is(x.abs(), a.abs());
        assert_is(x.floor(), a.floor());
        assert_is(x.ceil(), a.ceil());
        assert_is(x.halved(times), &a / (BigInt::one() << times));
        assert_is(Dyadic::new(a.numer() << times, x.exponent() + times), a.clone());
        assert_eq!(x.is_zero(), a.is_zero());
        assert_eq!(x.is_negative(), a.is_negative());
        assert_eq!(x.is_integer(), a.is_integer());
    }

    #[test]
    fn numbers_print_and_convert_as_rationals_do(a in rational(), factor in -9..9_i32) {
        let x = dyadic(&a);
        assert_eq!(format!("{x} {x:?} {x:>50} {x:<9}"), format!("{a} {a} {a:>50} {a:<9}"));
        assert_eq!(Game::from(x.clone()).to_string(), a.to_string());
        let unreduced = BigRational::new_raw(a.numer() * factor, a.denom() * factor);
        assert_eq!(Dyadic::try_from(unreduced).ok(), (factor != 0).then_some(x));
    }

    #[test]
    fn the_simplest_number_has_the_least_denominator_and_size(
        low in option::weighted(0.9, rational()),
        gap in option::weighted(0.9, rational()),
    ) {
        let high = gap.map(|gap| gap + low.clone().unwrap_or_default());
        let [x, y] = [&low, &high].map(|bound| bound.as_ref().map(dyadic));
        let expected = simplest(low.as_ref(), high.as_ref()).map(|number| dyadic(&number));
        assert_eq!(Dyadic::simplest_between(x.as_ref(), y.as_ref()), expected);
        let game = Game::from_options(x.map(Game::from), y.map(Game::from));
        assert_eq!(game.as_number(), expected.as_ref());
    }

    #[test]
    fn a_numbers_options_are_its_neighbours_with_the_same_denominator(a in rational()) {
        for player in Player::BOTH {
            let can_move = !a.is_integer() || player.signed(a.clone()).is_positive();
            let step = BigRational::new(player.signed(BigInt::one()), a.denom().clone());
            assert_eq!(dyadic(&a).option(player), can_move.then(|| dyadic(&(&a - step))));
        }
    }
}

#[test]
fn the_extremes_of_every_integer_type_convert() {
    macro_rules! check {
        ($($integer:ty),*) => {$(
            for integer in [<$integer>::MIN, <$integer>::MIN + 1, 1, <$integer>::MAX] {
                assert_is(integer.into(), BigInt::from(integer).into());
                assert_eq!(Game::from(integer), Game::from(BigInt::from(integer)));
            }
        )*};
    }
    check!(i8, i16, i32, i64, i128, u8, u16, u32, u64, usize);
    assert_is(Dyadic::default(), BigRational::zero());
    assert_is(Dyadic::ONE, BigRational::one());
}

#[test]
fn other_denominators_are_refused() {
    for (numerator, denominator) in [(1, 3), (5, 12), (-2, 6), (7, -10)] {
        let rational = BigRational::new_raw(numerator.into(), denominator.into());
        assert_eq!(Dyadic::try_from(rational).unwrap_err().kind(), ErrorKind::Input);
    }
}
