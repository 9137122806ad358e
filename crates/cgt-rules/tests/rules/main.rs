//! Reading rules, and playing by them. `cgt-prove` holds random rules on rows against a naive matcher.

mod boards;
mod lemmas;
mod naive;
mod numbers;
mod slips;
mod sums;
mod terms;

use cgt_rules::{Budget, ErrorKind, Player, Position, Result, Rules, Solver, limits};

fn options(text: &str, row: &str) -> Vec<String> {
    let position = text.parse::<Rules>().unwrap().position(row).unwrap();
    position.options(Player::Left).map(|option| option.to_string()).collect()
}

#[track_caller]
fn assert_refused(text: &str, place: &str, cause: &str) {
    let error = text.parse::<Rules>().expect_err(text);
    assert!(error.message().contains(cause) && error.help().is_some(), "{text}: {error}");
    assert_eq!(&text[error.span().unwrap()], place, "{text}");
}

#[test]
fn a_file_reads_as_people_type_and_save_it() {
    let spellings = [
        "cells: . L R\nlet r = [LR]+\nmap f = L>R R>L\nleft: a . r -> a f(r) .",
        "\u{feff}CELLS:.,L,R\r\n\r\n# A note\r\nLet r=[L, R] +\r\nMAP f=L->R,R->L\r\nLeft :a.r→af(r).#\r\n",
        "\tboth: a,.,r –> a f ( r ) .\rmap f = L → R R → L\rlet r = [RL]+\rcells: .LR\r\u{1a}",
        "cells: . L R # a\u{2028}let r = [LR]+ # b\u{2029}map f = L>R R>L #\u{85}left: a . r -> a f(r) .",
        "cells:\u{a0}. L R\nlet r = [LR]+\nmap flip = L>R R>L\nleft: a . r -> a flip(r .)",
    ];
    for text in spellings {
        assert_eq!(options(text, " 'l. l, r' "), ["LRL."], "{text}");
    }
}

#[test]
fn maps_nest() {
    let text = "cells: A B C\nmap f = A>B\nmap g = B>C\nleft: a -> g(f(a))\nleft: a -> f(g(a))";
    assert_eq!(options(text, "ABC"), ["CCC", "BCC"]);
}

#[test]
fn a_fault_is_refused_at_its_place_with_a_cure() {
    let faults = [
        ("lefts: a -> a", "lefts", "unknown key"),
        ("a L b -> a", "a L b -> a", "no key"),
        ("left a L -> a", "left", "no `:`"),
        ("left: a L b => a", "a L b => a", "no `->`"),
        ("left: L -> R -> L", "L -> R -> L", "two arrows"),
        ("left: a X -> a", "X", "unknown cell"),
        ("left: a L* -> a", "*", "unknown cell"),
        ("left: a L a -> a", "a", "twice on the left"),
        ("left: a L -> a a", "a", "twice on the right"),
        ("left: a L -> b", "b", "not on the left"),
        ("left: a L -> f(a)", "f", "unknown map"),
        ("left: f(a) -> a", "(", "left side"),
        ("left: a -> (a)", "(", "no map"),
        ("left: a -> a)", ")", "closes nothing"),
        ("map f = L>R\nleft: a -> f(a", "f", "unclosed"),
        ("let p = []", "[]", "no set"),
        ("let p = LR", "LR", "no set"),
        ("let p = [^L]", "^", "unknown cell"),
        ("let pq = [L]", "pq", "cannot be a variable"),
        ("let P = [L]", "P", "lower-case"),
        ("let p [L]", "p [L]", "defines nothing"),
        ("let p = L\nlet p = R", "p", "defined twice"),
        ("map f = L R", "L", "does not say"),
        ("map f = L>R L>L", "L", "twice"),
        ("cells: L", "cells: L", "given twice"),
        ("name: Toads and Frogs", "Toads and Frogs", "cannot be a name"),
        ("name: 2x", "2x", "cannot be a name"),
    ];
    let faults = faults.map(|(line, place, cause)| (format!("cells: L R\r\n{line}"), place, cause));
    let of_cells = [
        ("cells: l r", "l", "cannot be a cell"),
        ("cells: L ø", "ø", "cannot be a cell"),
        ("cells: L L", "L", "listed twice"),
        ("cells:", "", "no cell"),
        ("left: L ->", "left: L ->", "no line `cells:`"),
        ("", "", "no line `cells:`"),
    ];
    for (text, place, cause) in faults.into_iter().chain(of_cells.map(|(a, b, c)| (a.into(), b, c)))
    {
        assert_refused(&text, place, cause);
    }
}

#[test]
fn each_limit_is_reached_and_not_passed() {
    let texts: [fn(usize) -> String; 3] = [
        |more| format!("cells: {}", String::from_iter(('A'..).take(limits::CELLS + more))),
        |more| format!("cells: L{}", "\nleft: L ->".repeat(limits::MOVES + more)),
        |more| format!("cells: L\nleft: {} ->", "L ".repeat(limits::PATTERN_LENGTH + more)),
    ];
    for text in texts {
        assert!(text(0).parse::<Rules>().is_ok());
        assert_eq!(text(1).parse::<Rules>().unwrap_err().kind(), ErrorKind::Limit);
    }
}

#[test]
fn a_game_without_a_name_takes_its_files() -> Result<()> {
    let name =
        |text, stem| Rules::read(text, stem, &Budget::unlimited()).map(|it| it.name().to_owned());
    assert_eq!(name("cells: L", "My game.v2")?, "my_game_v2");
    assert_eq!(name("cells: L", "3men")?, "_men");
    assert_eq!(name("name: Own\ncells: L", "other")?, "own");
    Ok(())
}

#[test]
fn two_games_share_a_solver_and_no_value() -> Result<()> {
    let mut solver = Solver::default();
    // The first two are searched packed, and the others are not.
    for cells in ["X", "X A B C"] {
        for (player, value) in [("left", "2"), ("right", "-2")] {
            let rules: Rules = format!("cells: {cells}\n{player}: a X -> a").parse()?;
            assert_eq!(solver.value(&rules.position("XX")?)?.to_string(), value);
        }
    }
    Ok(())
}

#[test]
fn rows_are_right_on_both_sides_of_a_word() -> Result<()> {
    let stalk: Rules = "cells: L R\nleft: a L b -> a\nright: a R b -> a".parse()?;
    let doubling: Rules = "cells: . L\nleft: a L -> a . .\nleft: a . -> a".parse()?;
    for len in 28..36 {
        let value = stalk.position(&format!("L{}", "R".repeat(len)))?.value()?;
        assert_eq!(value.to_string(), format!("1/{}", 1_u64 << len));
        assert_eq!(doubling.position(&"L".repeat(len))?.value()?, (3 * len).into());
    }
    Ok(())
}

#[test]
fn very_many_matches_that_give_few_rows_take_no_time() {
    // The nine cells can be chosen in 10^12 ways.
    let text = "cells: L\nleft: aLbLcLdLeLfLgLhLiLj -> abcdefghij";
    assert_eq!(options(text, &"L".repeat(100)), ["L".repeat(91)]);
}

#[test]
fn a_family_has_the_longer_rows_that_play_reaches() -> Result<()> {
    let ruleset = "cells: . L\nleft: L -> . .".parse::<Rules>()?.ruleset();
    let table = ruleset.domains()[0].table(1, &Budget::unlimited())?;
    let mut rows = Vec::new();
    table.for_each_row(|row, _| -> Result<()> {
        rows.push(row.to_owned());
        Ok(())
    })?;
    assert_eq!(rows, ["", ".", "L", ".."]);
    Ok(())
}
