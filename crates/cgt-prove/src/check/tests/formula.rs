//! Formulas, right and nearly right.

use cgt_core::{Dyadic, Player, Position};
use cgt_rules::Statement;
use cgt_rules::terms::Guard;

use super::{always, assert_refused, check, ending, game, reply};
use crate::check::certificate::{Branch, Certificate};
use crate::check::goal::{Goal, Need};

/// Each goal gets the first line of its player, if they have one.
fn by_first_lines(lines: &str) -> Certificate {
    let game = game(lines);
    let file = game.syntax();
    let branches = Goal::of_formula(file, file.formula.as_ref().unwrap()).map(|goal| {
        let Need::Reach(player, _) = goal.need else { panic!("{goal:?}") };
        let own = |it: Player| {
            file.moves_of(it).next().filter(|_| it == player).and_then(|it| reply(0, it, &[], ""))
        };
        vec![always(own(Player::Left), own(Player::Right), &[])]
    });
    Certificate { formula: Some(branches.collect()), ..ending(&["n"], "0", "n") }
}

/// The position 1 has a Left option worth `left` and a Right one worth `right`, and is said to be worth
/// so many eighths. The position 10 + k is worth k, and 20 + k is worth −k. 30 is 1/2, and 31 is −1/2.
fn between(left: u64, right: u64, eighths: i64) -> (String, Certificate) {
    let lines = format!(
        "position: (n); left: (n) -> (n - 1) if 10 < n < 20; right: (n) -> (n - 1) if 20 < n < 30; \
         left: (30) -> (10); right: (30) -> (11); left: (31) -> (21); right: (31) -> (10); \
         left: (40) -> ({left}); right: (40) -> ({right}); \
         value: (n) = n - 10 if 10 < n < 20; value: (n) = 20 - n if 20 < n < 30; \
         value: (30) = 1/2; value: (31) = -1/2; value: (40) = ({eighths})/8; value: (n) = 0"
    );
    let game = game(&lines);
    let file = game.syntax();
    let branches = Goal::of_formula(file, file.formula.as_ref().unwrap()).map(|goal| {
        let Need::Reach(player, _) = goal.need else { panic!("{goal:?}") };
        let by_line = |written: usize| {
            let own = |it| reply(0, written, &[], "").filter(|_| it == player);
            let when: Guard = file.moves[written].guard.clone();
            Branch { when, ..always(own(Player::Left), own(Player::Right), &[]) }
        };
        file.moves_of(player).map(by_line).collect()
    });
    (lines.clone(), Certificate { formula: Some(branches.collect()), ..ending(&["n"], "0", "n") })
}

#[test]
fn just_the_simplest_number_between_the_options_is_accepted() {
    for (left, right) in
        [(10, 11), (10, 30), (31, 10), (21, 10), (10, 13), (23, 10), (22, 12), (11, 11)]
    {
        for eighths in [-16, -8, -6, -4, -3, -2, -1, 0, 1, 2, 3, 4, 6, 8, 12, 16] {
            let (lines, certificate) = between(left, right, eighths);
            let value = game(&lines).position("40").unwrap().value().unwrap();
            let is_right = value.as_number() == Some(&Dyadic::new(eighths, 3));
            assert_eq!(
                check(&lines, certificate).is_ok(),
                is_right,
                "{left}, {right}: {eighths}/8"
            );
        }
    }
}

#[test]
fn a_formula_covers_every_position_and_counts_every_copy() {
    let heap = |rest: &str| format!("position: (n); left: (n) -> {rest}");
    let whole = heap("(n - 1); value: (n) = n");
    let argument = check(&whole, by_first_lines(&whole)).unwrap();
    assert!(
        [Statement::Formula, Statement::Numbers, Statement::Integers]
            .iter()
            .all(|it| argument.proves(it))
    );
    let unshown = check(&whole, ending(&["n"], "0", "n")).unwrap();
    assert!(
        ![Statement::Formula, Statement::Numbers, Statement::Integers]
            .iter()
            .any(|it| unshown.proves(it))
    );
    assert_refused(
        &whole,
        Certificate { formula: Some(Vec::new()), ..ending(&["n"], "0", "n") },
        "no case",
    );
    for (rest, fault) in [
        ("(n - 1); value: (n) = n if n != 5000", "covers every position"),
        ("(n - 1); left: (n) -> 2 * (n - 1); value: (n) = n", "line 3 leaves Left worse off"),
        ("(n - 1); right: (n) -> (n - 1); value: (n) = n", "line 3 leaves Right worse off"),
        ("(n - 1); value: (n) = 2n", "the reply of case 1"),
    ] {
        assert_refused(&heap(rest), by_first_lines(&heap(rest)), fault);
    }
}

#[test]
fn a_formula_with_fractions_proves_no_integers_and_needs_the_players_own_move() {
    let (lines, certificate) = between(10, 11, 4);
    let argument = check(&lines, certificate).unwrap();
    assert!(argument.proves(&Statement::Numbers) && !argument.proves(&Statement::Integers));
    // With no move of Left's, the position itself would be as good as the formula needs.
    let idle = "position: (n); right: (n) -> (n - 1); value: (n) = 100 - n";
    assert_refused(idle, by_first_lines(idle), "the reply of case 1");
}
