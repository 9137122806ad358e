//! Domineering against known values.

use cgt_domineering::{Budget, Domineering, Game, Position};

cgt_core::ruleset_tests!(cgt_domineering::ruleset(), size = 3);

fn value(text: &str) -> Game {
    text.parse::<Domineering>().unwrap().value().unwrap()
}

#[test]
fn rectangles_have_their_published_values() {
    for (board, expected) in [("2x2", "+-1"), ("2x4", "Miny(2)"), ("2x5", "1/2"), ("3x4", "-3/2")] {
        assert_eq!(Ok(value(board)), expected.parse(), "{board}");
    }
}

#[test]
fn the_hottest_known_position_has_its_published_temperature() {
    let board = ".#######./.#######./....#..../###.#.###/###...###/#....####/##...####/#..######";
    let temperature = value(board).temperature(&Budget::unlimited()).unwrap();
    assert_eq!(temperature.to_string(), "33/16");
}

#[test]
fn the_largest_boards_are_read() {
    assert_eq!(value("1x1048576"), Game::from(-524_288));
    assert_eq!(value("1048575x1"), Game::from(524_287));
    let (rooms, wall) = ("...#".repeat(250), "#".repeat(1000));
    let storey = format!("{rooms}/{rooms}/{wall}");
    // Four copies of `{2|-1/2}` make 3.
    assert_eq!(value(&vec![storey; 332].join("/")), Game::from(250 * 332 / 4 * 3));
}

#[test]
fn spellings_read_alike() {
    for text in ["2X3", "2 × 3", "2*3", "(2,3)", "'2x3'", "...|...", "___/___", "...\r\n...\n"] {
        assert_eq!(text.parse::<Domineering>().unwrap().to_string(), "2x3", "{text}");
    }
}

#[test]
fn refusals_name_the_cause_and_the_place() {
    for (text, cause, span) in [
        ("0x3", "the number of rows is not positive", 0..1),
        ("2x", "missing the number of columns", 2..2),
        ("../.", "the rows differ in length", 3..4),
        ("..//..", "expected a row of squares", 3..4),
        ("../", "missing a row of squares", 3..3),
        (".L.", "unknown square `L`", 1..2),
        ("100000x100000", "the number of squares", 0..13),
        ("4294967296x4294967296", "the number of squares", 0..21),
        (&".".repeat(1 << 21), "the number of squares", 0..(1 << 20) + 1),
    ] {
        let error = text.parse::<Domineering>().unwrap_err();
        assert!(error.message().contains(cause) && error.span() == Some(span), "{error:?}");
    }
}
