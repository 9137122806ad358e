//! Games on rows whose verdicts are known.

use std::time::Duration;

use cgt_core::{Budget, Game, Player, Result};
use cgt_prove::{Grounds, Rules, Verdict, prove, to_mona};

use super::{check_table, proof, rules};

#[test]
fn the_odd_rows_of_the_table() -> Result<()> {
    check_table(include_str!("rules.tsv"), 0).map(drop)
}

#[test]
fn the_even_rows_of_the_table() -> Result<()> {
    check_table(include_str!("rules.tsv"), 1).map(drop)
}

#[test]
fn lenres_has_a_pair_that_only_values_close() -> Result<()> {
    let lenres = proof("cells: 0 1; left: a 0 b 1 c -> a b 0 c; right: a 1 b 0 c -> a b 1 c")?;
    let open = lenres.open_pair().unwrap();
    assert_eq!((lenres.verdict(), open.position()), (Verdict::Unknown, "010"));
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
    let (Grounds::Rows { measure: Some(measure), .. }, Some(Rules::Rows(game))) =
        (found.grounds(), found.rules())
    else {
        panic!("{found:?}")
    };
    let (counted, lines) = &measure.counts[0];
    assert_eq!((&*game.syntax().spell(counted.iter()), &lines[..]), ("L", &[2][..]));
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

#[test]
fn a_claim_of_integers_is_proved_or_refuted() -> Result<()> {
    let holds = |moves: &str| {
        Ok(proof(&format!("cells: L R; {moves}; claim: integers"))?.claims()[0].holds())
    };
    assert_eq!(holds("left: a L b -> a b; right: a R b -> a b"), Result::Ok(Some(true)));
    assert_eq!(holds("left: a L b -> a; right: a R b -> a")?, Some(false));
    assert_eq!(holds("both: a L -> a")?, Some(false));
    Ok(())
}
