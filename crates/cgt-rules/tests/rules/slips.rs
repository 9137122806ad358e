//! Files that do not say what their authors meant.

use std::time::Duration;

use cgt_rules::{Budget, Player, Position, Result, Rules, Solver};

fn read(lines: &str) -> Result<Rules> {
    lines.replace("; ", "\n").parse()
}

#[test]
fn a_slip_that_would_give_another_game_is_refused() {
    for (file, cause) in [
        ("cells: . L R #; left: a L . b -> a # L b", "`#` starts a comment"),
        ("cells: . L R #  # a wall; left: a L -> a #", "`#` starts a comment"),
        ("cells: .LR#; left: a # L b -> a b", "`#` starts a comment"),
        ("cells: . # L R; left: a L -> a", "`#` starts a comment"),
        ("cells: L R #; map f = L>R #>L; left: a L -> f(a)", "`#` starts a comment"),
        ("cells: L R #; map f = L>R; left: a L b -> a # f(b)", "`#` starts a comment"),
        ("cells: . L R; left: a L . b -> a # L b", "`#` starts a comment"),
        ("cells: . L; left: a L . b -> a # L b (a wall)", "`#` starts a comment"),
        ("cells: L; left: head L tail -> head", "a variable is one letter"),
        ("cells: 1; let e = [11]+; left: e -> ", "listed twice"),
        ("cells: X; both: a X b -> a, b", "does not split"),
        ("cells: X; both: a X X b -> a X, b", "does not split"),
        ("cells: X; both: a X b -> a | b", "a line of its own"),
        ("cells: X; both: a X+ b -> a b", "only a right side"),
        ("cells: X; both: a X b -> a X+", "is missing"),
    ] {
        let error = read(file).expect_err(file);
        assert!(error.to_string().contains(cause), "{file}: {error}");
    }
}

#[test]
fn a_sound_game_that_was_hardly_meant_gets_one_warning() -> Result<()> {
    for (file, said) in [
        ("cells: . T F; left: T . -> . T; right: . T F -> F T .", "more than 3 cells"),
        ("cells: . X O; left: a x o b -> a . x b", "`o` and `x` are variables"),
        ("cells: . X O; left: axob -> a.xb", "`o` and `x` are variables"),
        ("cells: . X; left: x . b -> . x b", "`x` is a variable"),
        ("cells: . L; left: a L empty b -> a empty L b", "`empty` is a variable for each letter"),
        ("cells: . T F; left: a T . b -> a . T b; right: . F -> F .", "`a . F b -> a F . b`"),
        ("cells: . L; let a = .*; left: a L b -> a", "not any cell"),
        ("cells: L R; let e = [L]; left: L rest -> rest", "`rest` is a variable for each letter"),
        ("cells: X; both: a, X, b -> a, b", "read as a space"),
        ("cells: . L; left: a . L -> a L#", "cannot be a cell"),
        ("cells: L #; left: a L -> a", "cannot be a cell"),
        ("cells: X; both: a X X X b -> a X, X b", "read as a space"),
    ] {
        let warnings = Vec::from_iter(read(file)?.warnings().iter().map(ToString::to_string));
        assert!(warnings.len() == 1 && warnings[0].contains(said), "{file}: {warnings:?}");
    }
    Ok(())
}

#[test]
fn comments_commas_and_words_that_are_plain_change_nothing() -> Result<()> {
    for (file, row, options) in [
        ("cells: L R # the players; left: a L b -> a # b is dropped", "RLR", ["R"]),
        ("cells: L R # L R; left: a L b -> a # L", "RLR", ["R"]),
        ("cells: L R; left: a L b -> a #", "RLR", ["R"]),
        ("cells: L R; left: a, L, b -> a, b, R", "RLR", ["RRR"]),
        ("cells: L R; left: a L b -> a; left: L -> R", "RLR", ["R"]),
        ("cells: . L R; left: a L b -> a, ., b", "RLR", ["R.R"]),
        ("cells: L R; let p = [LR]; left: p L b -> p, b", "RLR", ["RR"]),
        ("cells: A B; left: a A b -> a; right: a B b -> a", "BAB", ["B"]),
        ("cells: L R; left: L rest -> rest", "LRL", ["RL"]),
        ("cells: L R; map f = L>R; left: L xyz -> f(xyz)", "LRL", ["RR"]),
    ] {
        let rules = read(file)?;
        assert_eq!(rules.warnings(), [], "{file}");
        let position = rules.position(row)?;
        assert!(position.options(Player::Left).map(|it| it.to_string()).eq(options), "{file}");
    }
    Ok(())
}

#[test]
fn a_word_for_a_run_is_matched_once() -> Result<()> {
    for file in ["cells: L; left: L rest -> rest", "cells: L; left: a b c L -> a b c"] {
        let row = read(file)?.position(&"L".repeat(500))?;
        assert_eq!(row.paced_options(Player::Left).count(), 1, "{file}");
        assert_eq!(row.value()?.to_string(), "500");
    }
    Ok(())
}

#[test]
fn a_budget_stops_a_move_that_matches_in_countless_ways() -> Result<()> {
    for side in ["a X b X c X", "a X b X c X d X e X"] {
        let rules = read(&format!("cells: X L; left: {side} f L -> {side} f"))?;
        let row = rules.position(&("X".repeat(20_000) + "L"))?;
        let budget = Budget::unlimited().with_timeout(Duration::from_millis(20));
        assert!(Solver::new(&budget).value(&row).is_err_and(|error| error.is_undecided()));
        assert!(row.lines_of_options(Player::Left, &budget).is_err());
    }
    Ok(())
}
