use cgt_core::expression::Expression;
use cgt_core::notation::Notation;
use cgt_core::{Budget, Dyadic, Game};
use num_bigint::BigInt;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::game;

fn games() -> impl Strategy<Value = Game> {
    let number = (-9..9, 0..3_u64).prop_map(|(numerator, places)| Dyadic::new(numerator, places));
    let named =
        ["0", "0", "*", "*2", "^", "v", "^^", "^3", "v4*3", "^[2]", "v<3>*", "Tiny(1)", "+-1"];
    let leaf = (prop::option::weighted(0.3, number), prop::sample::select(named.to_vec()))
        .prop_map(|(number, name)| game(name) + Game::from(number.unwrap_or_default()));
    leaf.prop_recursive(4, 24, 4, |inner| {
        let options = || prop::collection::vec(inner.clone(), 1..3);
        prop_oneof![
            3 => (options(), options()).prop_map(|(left, right)| Game::from_options(left, right)),
            1 => options().prop_map(|left| Game::from_options(left.clone(), left.iter().map(|g| -g))),
            1 => (inner.clone(), -2..3).prop_map(|(size, n)| game(&format!("{n}Tiny({size})"))),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn every_printed_value_reads_back_as_itself(value in games()) {
        for notation in [Notation::Standard, Notation::Unicode, Notation::Latex, Notation::Braces] {
            for value in [value.clone(), -&value] {
                let text = value.to_notation(notation, &Budget::unlimited()).unwrap();
                prop_assert_eq!(game(&text), value, "{}", text);
                assert_eq!(Expression::parse(&text, &[], &Budget::unlimited())?.warnings(), []);
            }
        }
    }

    #[test]
    fn a_text_does_not_depend_on_what_was_printed_before(parts in [games(), games()]) {
        let whole = Game::from_options([parts[0].clone(), &parts[1] + Game::from(1)], [parts[1].clone()]);
        for notation in [Notation::Standard, Notation::Latex, Notation::Braces] {
            let print = |value: &Game| {
                let mut text = "before ".to_owned();
                value.write_notation(&mut text, notation, &Budget::unlimited()).unwrap();
                text
            };
            for value in [&parts[0], &whole, &parts[1], &whole] {
                let afresh = std::thread::scope(|scope| scope.spawn(|| print(value)).join());
                assert_eq!(print(value), afresh.unwrap());
            }
        }
    }
}

#[test]
fn values_print_by_name() {
    let standard = [
        "-3/4v",
        "1*2",
        "^^*",
        "1/2+^3",
        "+-1",
        "+-{*,^}",
        "+-(1*)",
        "{2|0}",
        "Tiny(2)",
        "1/2Miny(1/4)",
        "^[2]",
        "v<2>*",
        "{2|1||0}",
        "{1||0|-1/2|||-1}",
    ];
    for text in standard {
        assert_eq!(game(text).to_string(), text);
    }
    assert_eq!(format!("[{:>4}|{:<4.1}]", Game::STAR, game("1/2")), "[   *|1/2 ]");
}

#[test]
fn long_numbers_print_and_read_as_num_bigint_does() {
    for digits in [1_999, 2_000, 2_001, 4_000, 8_001, 30_000] {
        let power = BigInt::from(10).pow(digits);
        for integer in [&power - 1, &power + 1, BigInt::from(-7).pow(digits + 1), power] {
            let (value, text) = (Game::from(integer.clone()), integer.to_string());
            assert!(value.to_string() == text && game(&text) == value, "{digits} digits");
        }
    }
}

#[test]
fn options_print_shallowest_first_then_least_first() {
    let printed = |text| game(text).to_notation(Notation::Braces, &Budget::unlimited()).unwrap();
    assert_eq!(printed("{{4|-4},{1|-1},0|-9}"), "{0,{1|-1},{4|-4}|-9}");
    assert_eq!(printed("{{9|-3},{10|-9}|-20}"), "{{10|-9},{9|-3}|-20}");
}
