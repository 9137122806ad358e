//! Verdicts that are known from elsewhere.
//!
//! `rules.tsv` has a rules file with `; ` for its line ends, the verdicts that may be given, and one
//! row's value. They come from a separate naive matcher, and MONA. The faults that lie deep were put
//! there by construction.

use std::time::Duration;

use cgt_core::{Budget, ErrorKind, Game, Player, Position, Result};
use cgt_prove::{Proof, Rules, Verdict, prove, to_mona};

fn rules(lines: &str) -> Rules {
    lines.replace("; ", "\n").parse().unwrap()
}

fn proof(lines: &str) -> Result<Proof> {
    prove(&rules(lines), &Budget::unlimited())
}

fn check_table(half: usize) -> Result<()> {
    let rows = include_str!("rules.tsv").lines().skip(1 + half).step_by(2);
    for row in rows.map(|line| line.split('\t').collect::<Vec<_>>()) {
        let [lines, verdicts, position, value] = row[..] else { panic!("{row:?}") };
        assert_eq!(rules(lines).position(position)?.value()?, value.parse::<Game>()?, "{lines}");
        let verdict = match proof(lines) {
            Err(error) if error.kind() == ErrorKind::Cycle => "cycle".to_owned(),
            found => {
                let found = found?;
                if let Some((witness, value)) = found.witness() {
                    assert!(
                        !value.is_number() && found.rules().position(witness)?.value()? == *value
                    );
                }
                found.verdict().to_string()
            }
        };
        assert!(verdicts.split('|').any(|allowed| allowed == verdict), "{lines}: {verdict}");
    }
    Ok(())
}

#[test]
fn the_odd_rows_of_the_table() -> Result<()> {
    check_table(0)
}

#[test]
fn the_even_rows_of_the_table() -> Result<()> {
    check_table(1)
}

#[test]
fn lenres_has_a_pair_that_only_values_close() -> Result<()> {
    let lenres = proof("cells: 0 1; left: a 0 b 1 c -> a b 0 c; right: a 1 b 0 c -> a b 1 c")?;
    let open = lenres.open_pair().unwrap();
    assert_eq!((lenres.verdict(), open.example().row()), (Verdict::Unknown, "010"));
    assert_eq!((open.line(Player::Left), open.is_closed_by_value()), (2, Some(true)));
    // There are 65,535 rows of up to 15 cells, and twice as many of up to 16.
    assert_eq!(lenres.numbers_up_to(), Some(15));
    Ok(())
}

#[test]
fn a_move_that_no_automaton_follows_is_named() -> Result<()> {
    for (line, cause) in
        [("a L b -> b", "drops the run `a`"), ("a L b -> b a", "`b` before the run `a`")]
    {
        let lines = format!("cells: L R E F; right: E -> F; left: {line}");
        let reason = proof(&lines)?.reason().unwrap();
        assert!(reason.contains("line 3") && reason.contains(cause), "{reason}");
        assert_eq!(to_mona(&rules(&lines)).unwrap_err().message(), reason);
    }
    Ok(())
}

#[test]
fn rows_may_grow_while_some_count_falls() -> Result<()> {
    let found = proof("cells: . L R; left: a L b -> a . . b; right: a R b -> a . . . b")?;
    assert_eq!(found.verdict(), Verdict::Integers);
    let (counted, lines) = &found.measure().unwrap().counts[0];
    assert_eq!((&*found.rules().syntax().spell(counted.iter()), &lines[..]), ("L", &[2][..]));
    Ok(())
}

#[test]
fn a_move_that_changes_nothing_is_shown_however_long_its_row() -> Result<()> {
    let row = "ABCD".repeat(10);
    let reason = proof(&format!("cells: A B C D; left: {row} -> {row}"))?.reason().unwrap();
    assert!(reason.contains(&format!("line 2 takes the row `{row}` to itself")), "{reason}");
    Ok(())
}

#[test]
fn automata_that_are_too_large_leave_the_word_to_search_or_to_the_budget() -> Result<()> {
    let far = format!("cells: L R; left: a {} b -> a b", "LLR".repeat(14));
    assert_eq!(proof(&format!("{far}; both: L ->"))?.verdict(), Verdict::NotNumbers);
    let budget = Budget::unlimited().with_timeout(Duration::from_millis(200));
    assert!(prove(&rules(&far), &budget).unwrap_err().is_undecided());
    Ok(())
}

#[test]
fn the_counterexample_is_a_shortest_even_where_rows_grow() -> Result<()> {
    let found = proof("cells: A B C; left: A -> CCC; both: CCC ->; both: B ->")?;
    assert_eq!(found.witness(), Some(("B", &Game::STAR)));
    Ok(())
}
