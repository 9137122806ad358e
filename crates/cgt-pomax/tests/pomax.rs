//! Pomax against known values.

use cgt_pomax::{Game, Pomax, Position};

cgt_core::ruleset_tests!(cgt_pomax::ruleset(), size = 4);

fn value(text: &str) -> Game {
    text.parse::<Pomax>().unwrap().value().unwrap()
}

#[test]
fn a_diagram_is_the_order_of_its_squares() {
    assert_eq!(value("LR/RLL"), value("0<1<2,0<3<4,1<4,0:R,1:L,2:L,3:L,4:R"));
    assert_eq!(value(&"L".repeat(200)), Game::from(200));
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    for (text, cause, span) in [
        ("0<1,0:L", "element 1 has no colour", 2..3),
        ("5<6<5<0,0:L,5:L,6:R", "element 6 is below itself", 2..3),
        ("0-1", "expected `,`, `:` or `<`, found `-`", 1..2),
        ("LL/R", "a row is longer than the one below it", 0..2),
        ("L/XL", "unknown square `X`", 2..3),
    ] {
        let error = text.parse::<Pomax>().unwrap_err();
        assert!(error.message().contains(cause) && error.span() == Some(span), "{error:?}");
    }
}
