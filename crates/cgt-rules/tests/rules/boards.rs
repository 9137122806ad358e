//! Games on a board.

use std::collections::BTreeSet;

use cgt_rules::{Budget, Player, Position, Result, Rules};
use fastrand::Rng;

use crate::{assert_refused, naive, options};

const CHOMP: &str = "board: (i, j) if i + j > 0\ntake: (x, y) removes (i, j) if i >= x and j >= y";

#[test]
fn moves_agree_with_the_definition() -> Result<()> {
    for seed in 0..300 {
        let mut rng = Rng::with_seed(seed);
        let (guard, removes) = naive::guard(&mut rng, &["x", "y", "i", "j"], 1);
        let rules: Rules =
            format!("board: (i, j)\ntake: (x, y) removes (i, j) if {guard}").parse()?;
        let cells = [(); 9].map(|()| rng.choice(['.', 'L', 'L', 'R']).unwrap());
        let place = |cell: usize| [cell % 3, 2 - cell / 3].map(|it| it as i64);
        let board =
            |cells: [char; 9]| Vec::from_iter(cells.chunks(3).map(String::from_iter)).join("/");
        let after = |taken: usize| {
            let goes = |cell| cell == taken || removes(&[place(taken), place(cell)].concat());
            rules.position(&board(std::array::from_fn(
                |cell| if goes(cell) { '.' } else { cells[cell] },
            )))
        };
        let expected =
            (0..9).filter(|&cell| cells[cell] == 'L').map(|cell| Ok(after(cell)?.to_string()));
        let expected: BTreeSet<_> = expected.collect::<Result<_>>()?;
        let mut found: Vec<_> =
            rules.position(&board(cells))?.options(Player::Left).map(|it| it.to_string()).collect();
        found.sort();
        assert_eq!(found, Vec::from_iter(expected), "{guard}");
    }
    Ok(())
}

#[test]
fn a_board_reads_as_people_type_it() -> Result<()> {
    for typed in ["LR/.L", " 'l r | _ l' ", "../LR./.L"] {
        assert_eq!(options(CHOMP, typed), ["L/.", ".L"], "{typed}");
    }
    assert_eq!(options("board: (i, j)\ntake: (x, y) removes (x, y + 1)", "RR/L"), [".R/.."]);
    let error =
        |text: &str, typed| text.parse::<Rules>().unwrap().position(typed).unwrap_err().to_string();
    assert!(
        error(CHOMP, "L/RL").contains("no cell (0, 0)")
            && error(CHOMP, "L/XL").contains("unknown cell")
    );
    assert!(error("board: (i)\ntake: (x) removes (i)", "L/R").contains("one row"));
    Ok(())
}

#[test]
fn a_fault_is_refused_at_its_place_with_a_cure() {
    assert_refused("board: (i)", "board: (i)", "no line `take:`");
    for (line, place, cause) in [
        ("take: (x) removes (i) if i > k", "k", "unknown name"),
        ("take: (x, y) removes (i)", "(x, y)", "2 entries"),
        ("take: (x) -> (i)", "->", "`removes`"),
        ("take: (3) removes (i)", "(3)", "any cell"),
        ("left: (x) -> 0", "left: (x) -> 0", "has no line `left`"),
    ] {
        assert_refused(&format!("board: (i)\n{line}"), place, cause);
    }
}

#[test]
fn the_family_has_every_position_within_its_size() -> Result<()> {
    let rules: Rules = CHOMP.parse()?;
    let (table, mut seen) =
        (rules.ruleset().domains()[0].table(2, &Budget::unlimited())?, BTreeSet::new());
    table.for_each_row(|row, value| -> Result<()> {
        assert!(seen.insert(row.to_owned()) && *value == rules.position(row)?.value()?);
        Ok(())
    })?;
    assert_eq!(seen.len(), 27);
    Ok(())
}
