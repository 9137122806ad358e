//! Boards.

use cgt_rules::{Rules, Statement};

use super::{arithmetic, rules};
use crate::check::board::Removal;

fn check(lines: &str, removes_nothing: bool) -> Result<Removal, String> {
    let Rules::Board(game) = rules(lines) else { panic!("{lines}") };
    Removal::check(game.syntax(), removes_nothing, &mut arithmetic())
        .unwrap()
        .map_err(|it| it.about)
}

#[test]
fn removal_must_be_an_order_on_the_cells_of_the_board() {
    for (board, removes, fault) in [
        ("(i, j)", "i >= x and j >= y", None),
        ("(i, j)", "i > x or j > y", Some("antisymmetric")),
        ("(i, j) if j = 3", "i > x or j > y", None),
        ("(i, j)", "i = x", Some("antisymmetric")),
        ("(i, j)", "j = y", Some("antisymmetric")),
        ("(i, j)", "j = y and x < i <= x + 5000", Some("transitive")),
        ("(i, j) if i <= 5000", "j = y and x < i <= x + 5000", None),
        ("(i, j) if i <= 5001", "j = y and x < i <= x + 5000", Some("transitive")),
        ("(i, j)", "i = x and j = y + 1", Some("transitive")),
    ] {
        let found =
            check(&format!("board: {board}; take: (x, y) removes (i, j) if {removes}"), false);
        assert_eq!(
            found.err(),
            fault.map(|fault| format!("removal is {fault}")),
            "{board}: {removes}"
        );
    }
}

#[test]
fn only_a_board_on_which_nothing_else_is_removed_has_integers() {
    let proved = |removes: &str, removes_nothing| {
        let found = check(
            &format!("board: (i) if i > 1; take: (x) removes (i) if {removes}"),
            removes_nothing,
        );
        found.ok().map(|it| {
            [Statement::Numbers, Statement::Integers, Statement::Formula].map(|s| it.proves(&s))
        })
    };
    assert_eq!(proved("i = x or i = 1 or x = 1", true), Some([true, true, false]));
    assert_eq!(proved("x divides i", true), None);
    assert_eq!(proved("x divides i", false), Some([true, false, false]));
}
