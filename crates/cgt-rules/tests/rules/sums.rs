//! Rows that split, and moves that have names.

use cgt_rules::{Game, Position, Result, Rules};

use crate::{assert_refused, options};

const KAYLES: &str = "cells: 1\nleft: a 1 b -> a + b\nright: a 1 1 b -> a + b";

#[test]
fn a_sum_has_no_empty_part_and_reads_back() {
    assert_eq!(options(KAYLES, "111"), ["11", "1+1"]);
    assert_eq!(options(KAYLES, "+1 ++ 11+"), ["11", "1+1"]);
    assert_eq!(options("cells: 1\nleft: a 1 -> a", "11+1"), ["1+1", "11"]);
    assert!("cells: 1 2\nleft: -> 2".parse::<Rules>().unwrap().position("1+1").is_err());
}

#[test]
fn partizan_kayles_has_the_values_of_its_recurrence() -> Result<()> {
    let (rules, mut values) = (KAYLES.parse::<Rules>()?, Vec::<Game>::new());
    for pins in 0..=60_usize {
        let options = |taken: usize| {
            let rest = pins
                .checked_sub(taken)
                .into_iter()
                .flat_map(|rest| (0..=rest).map(move |it| (it, rest - it)));
            Vec::from_iter(rest.map(|(first, second)| &values[first] + &values[second]))
        };
        values.push(Game::from_options(options(1), options(2)));
        assert_eq!(rules.position(&"1".repeat(pins))?.value()?, values[pins]);
    }
    assert_eq!(rules.position("11+1111")?.value()?, &values[2] + &values[4]);
    Ok(())
}

#[test]
fn a_game_that_splits_has_no_move_from_the_empty_row() {
    assert_refused("cells: L\nleft: a L b -> a + b\nright: -> L", "-> L", "empty row");
}

#[test]
fn a_name_changes_no_move() -> Result<()> {
    for file in [
        "cells: L\nLeft  long-jump 2 : a L -> a",
        "position: (n)\nleft long-jump\u{a0}2: (n) -> (n - 1)",
    ] {
        assert_eq!(file.parse::<Rules>()?.name_of_move(2), Some("long-jump 2"));
    }
    assert_eq!(options("cells: L\nleft step right: a L -> a", "LL"), ["L"]);
    for (name, cause) in [
        ("and right", "two keys"),
        ("right", "two keys"),
        ("/right", "cannot be"),
        ("$x$", "cannot be"),
    ] {
        assert_refused(&format!("cells: L\nleft {name}: a L -> a"), name, cause);
    }
    Ok(())
}
