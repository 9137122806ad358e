//! Clockwise Hackenbush against known values.

use cgt_clockwise::{Clockwise, Dyadic, ErrorKind, Game, Player, Position};

cgt_core::ruleset_tests!(cgt_clockwise::ruleset(), size = 5);

fn value(text: &str) -> Game {
    text.parse::<Clockwise>().unwrap().value().unwrap()
}

/// A string is all trunk, so it spells its value as in Hackenbush.
#[test]
fn a_string_is_its_sign_expansion() {
    let signs = (0..3000).map(|edge: u32| Player::BOTH[(edge.count_ones() % 2) as usize]);
    let string: String = signs.clone().map(|sign| sign.pick('L', 'R')).collect();
    assert_eq!(value(&string), Dyadic::from_signs(signs).into());
}

#[test]
fn the_order_of_branches_matters() {
    assert_eq!((value("L,R"), value("R,L")), (Game::ZERO, Game::ZERO));
    assert_eq!((value("LL,R"), value("R,LL")), (Game::ZERO, Game::from(1)));
}

#[test]
fn trees_print_in_one_way() {
    for (text, printed) in [("b[ r(e), (L,G) ]", "L(RE,L,E)"), ("(L(R(L,L)),R)", "LR(L,L),R")] {
        assert_eq!(text.parse::<Clockwise>().unwrap().to_string(), printed);
    }
    for text in ["L(", "L()", "L(R]", "L)", "L,", "L(R)L", "0-1:L"] {
        assert_eq!(text.parse::<Clockwise>().unwrap_err().kind(), ErrorKind::Input, "{text}");
    }
}
