//! Col against known values.

use cgt_col::{Col, Game, Position};

cgt_core::ruleset_tests!(cgt_col::ruleset(), size = 3);

fn value(text: &str) -> Game {
    text.parse::<Col>().unwrap().value().unwrap()
}

#[test]
fn a_path_is_the_same_game_as_a_graph_and_as_a_grid() {
    for length in [2, 3, 20, 66] {
        let path: Vec<_> = (0..length).map(|vertex| (7 * vertex).to_string()).collect();
        assert_eq!(
            value(&format!("{},0:L", path.join("-"))),
            value(&format!("L{}", ".".repeat(length - 1)))
        );
        assert_eq!(value(&format!("{length}x1")), Game::ZERO);
    }
}

#[test]
fn graphs_print_in_one_way() {
    for text in ["2-1-0-2, 7, 2:L", "0-1;0-2;1-2;2-1;2:x;7;7", "(0–1 1-2 0-2 7 2:l 2:L)"] {
        assert_eq!(text.parse::<Col>().unwrap().to_string(), "0-1,0-2,1-2,2:L,7", "{text}");
    }
    assert_eq!(value("2;3"), Game::ZERO);
    assert_eq!(value("18446744073709551615"), Game::STAR);
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    for (text, cause, span) in [
        ("0-1-1", "vertex 1 is joined to itself", 4..5),
        ("0:L,0:R", "vertex 0 has two colours", 4..7),
        ("0-1:L", "a colour is given to one vertex, on its own", 2..5),
        ("0-", "missing the number of the vertex", 2..2),
        ("0,", "missing the number of the vertex", 2..2),
        ("0<1", "expected `,`, `:` or `-`, found `<`", 1..2),
        ("0:E", "unknown colour `E`", 2..3),
        (&"1,".repeat(3 << 20), "the number of vertices written", 4 << 20..(4 << 20) + 1),
    ] {
        let error = text.parse::<Col>().unwrap_err();
        assert!(error.message().contains(cause) && error.span() == Some(span), "{error:?}");
    }
}
