//! Games on rows whose verdicts are known.

use std::time::Duration;

use cgt_core::{Budget, Game, Player, Position, Result};
use cgt_prove::{
    Claim, Condition, Counterexample, Fault, Grounds, Proof, RowGrounds, Test, Verdict, prove,
    to_mona,
};

use super::{answer_of, assert_opens, check_table, proof, rules};

#[test]
fn the_table_of_rules() -> Result<()> {
    check_table(include_str!("rules.tsv"), 0, 3).map(|proofs| assert_opens(&proofs, 4))
}

/// A game that no lemmas are found for takes seconds, so the other rows are left to the next test.
#[test]
fn the_table_of_games_that_need_lemmas() -> Result<()> {
    check_table(include_str!("lemmas.tsv"), 0, 8).map(|proofs| assert_opens(&proofs, 9))
}

fn assert_confirmed(proof: &Proof) -> Result<()> {
    let answer = answer_of("mona", "-q", &to_mona(proof.rules().unwrap(), Some(proof))?);
    assert!(answer.starts_with("Formula is valid"), "{answer}\n{proof:?}");
    Ok(())
}

#[test]
#[ignore = "needs the program `mona`"]
fn mona_agrees_on_the_table_of_games_that_need_lemmas() -> Result<()> {
    let proofs = check_table(include_str!("lemmas.tsv"), 0, 1)?;
    assert_opens(&proofs, 80);
    proofs.iter().try_for_each(|it| assert_confirmed(&it.0))
}

#[test]
#[ignore = "needs the program `mona`"]
fn mona_agrees_on_the_tables_of_rules_and_claims() -> Result<()> {
    let proofs = check_table(include_str!("rules.tsv"), 0, 1)?;
    assert_opens(&proofs, 16);
    proofs.iter().try_for_each(|it| assert_confirmed(&it.0))?;
    let claims = include_str!("claims.tsv").lines().filter(|row| row.starts_with("cells:"));
    let proofs = claims.map(|row| proof(row.split_once('\t').unwrap().0).unwrap());
    proofs.filter(|it| it.verdict().is_proved()).try_for_each(|it| assert_confirmed(&it))
}

const LENRES: &str = "cells: 0 1; left: a 0 b 1 c -> a b 0 c; right: a 1 b 0 c -> a b 1 c";

fn grounds(proof: &Proof) -> &RowGrounds {
    let Grounds::Rows(Some(grounds)) = proof.grounds() else { panic!("{proof:?}") };
    grounds
}

#[test]
fn the_lemmas_of_lenres_are_found() -> Result<()> {
    let lenres = proof(LENRES)?;
    assert_eq!((lenres.verdict(), grounds(&lenres).lemmas().len()), (Verdict::Numbers, 2));
    assert!(lenres.open_pair().is_none() && lenres.numbers_up_to().is_none());
    Ok(())
}

#[test]
fn a_stated_lemma_is_proved_with_help_or_refuted_with_values() -> Result<()> {
    let found =
        proof(&format!("{LENRES}; lemma: 1 1 a >= 1 a; lemma: a >= 0 a; lemma: a 1 b >= b"))?;
    assert!(found.claims().iter().map(Claim::holds).eq([Some(true), Some(false), Some(false)]));
    let Counterexample { position, value, fault: Fault::NotAtMost(other, greater) } =
        found.claims()[1].counterexample().unwrap()
    else {
        panic!()
    };
    assert_eq!(
        (position, value.clone()),
        (&format!("0{other}"), rules(LENRES).position(position)?.value().ok())
    );
    assert!(*greater == rules(LENRES).position(other)?.value()? && Some(greater) < value.as_ref());
    Ok(())
}

#[test]
fn a_lemma_that_first_fails_in_a_long_row_is_refuted() -> Result<()> {
    let long = "LR".repeat(12);
    let found = proof(&format!(
        "cells: L R E; left: a L -> a; left: E{long} -> E; right: E R{long} ->; lemma: a R >= a R where a = [L]*; lemma: E a >= E"
    ))?;
    assert_eq!(found.claims()[1].counterexample().map(|it| &*it.position), Some("E"));
    Ok(())
}

#[test]
fn a_lemma_is_proved_in_a_game_that_has_other_values_too() -> Result<()> {
    let found = proof(
        "cells: L R; left: a L -> a; right: a R -> a; both: L R ->; lemma: a L L >= a L; lemma: L R >= R",
    )?;
    assert_eq!(found.verdict(), Verdict::NotNumbers);
    assert!(found.claims()[0].holds().is_some());
    let up = proof("cells: U N Z; both: N -> Z; left: U -> Z; right: U -> N; lemma: U >= Z")?;
    assert_eq!((up.verdict(), up.claims()[0].holds()), (Verdict::NotNumbers, Some(true)));
    Ok(())
}

#[test]
fn a_game_is_read_from_its_other_end_or_in_place() -> Result<()> {
    let read = |moves: &str| {
        let found = proof(&format!("cells: L R; {moves}"))?;
        Result::Ok((
            found.verdict(),
            grounds(&found).view.from().side(),
            grounds(&found).view.gap().is_some(),
        ))
    };
    assert_eq!(read("left: a L b -> b; right: a R b -> b")?, (Verdict::Numbers, "right", false));
    assert_eq!(
        read("left: a L b -> a + b; right: a R b -> b + a")?,
        (Verdict::Integers, "left", true)
    );
    let sums =
        proof("cells: L R; left: a L b -> a + b; right: a R b -> a + b; lemma: a L b >= a + b")?;
    assert_eq!((sums.claims()[0].holds(), grounds(&sums).lemmas().len()), (Some(true), 1));
    Ok(())
}

#[test]
fn a_move_that_no_automaton_follows_is_named() -> Result<()> {
    for (line, cause) in
        [("a L b L c -> a c", "drops the run `b`"), ("a L b -> b a", "`b` before the run `a`")]
    {
        let lines = format!("cells: L R E F; right: E -> F; left: {line}; lemma: L >= R");
        let found = proof(&lines)?;
        let reason = found.reason().unwrap();
        assert!(reason.contains("line 3") && reason.contains(cause), "{reason}");
        assert_eq!(to_mona(&rules(&lines), Some(&found)).unwrap_err().message(), reason);
        assert!(found.claims()[0].reason().unwrap().contains("no automaton"));
    }
    Ok(())
}

#[test]
fn edits_are_refuted_where_no_automaton_follows_the_game() -> Result<()> {
    for edits in ["left: a = L b, b = R/L c, c = end", "right: a = R/L b, b = L c, c = end"] {
        let game = "cells: L R; left: a L b L c -> a c; right: a R b -> a";
        let found = proof(&format!("{game}; lemma: edits from the {edits}"))?;
        assert_eq!(found.claims()[0].counterexample().map(|it| &*it.position), Some("LL"));
    }
    Ok(())
}

#[test]
fn the_case_of_turtles_has_its_condition() -> Result<()> {
    let found = proof("cells: 0 1; left: a 1 b 1 c -> a 0 b 0 c; right: a 0 b 1 c -> a 1 b 0 c")?;
    let clauses = grounds(&found).cases.as_ref().unwrap().pairs[0].clauses.clone().unwrap();
    assert_eq!(
        clauses,
        [(Some(Condition::Share), &[Test::F1(Player::Left)][..]), (None, &[Test::F2])]
    );
    // The first cell of a run is no cell of the move.
    let found = proof("cells: L R; let r = [LR]+; left: a L b -> a; right: r R b -> r")?;
    let clauses = grounds(&found).cases.as_ref().unwrap().pairs[0].clauses.clone().unwrap();
    assert_eq!(clauses[0], (Some(Condition::Apart(Player::Left)), &[Test::F1(Player::Left)][..]));
    // From the right, the move that is nearer the root is the one further right.
    let found = proof("cells: L R; left: a L b -> b; right: a R b -> b")?;
    let clauses = grounds(&found).cases.as_ref().unwrap().pairs[0].clauses.clone().unwrap();
    assert_eq!(clauses[0], (Some(Condition::Apart(Player::Left)), &[Test::F1(Player::Right)][..]));
    Ok(())
}

#[test]
fn rows_may_grow_while_some_count_falls() -> Result<()> {
    let found = proof("cells: . L R; left: a L b -> a . . b; right: a R b -> a . . . b")?;
    assert_eq!(found.verdict(), Verdict::Integers);
    let (counted, lines) = &grounds(&found).measure.as_ref().unwrap().counts[0];
    let game = grounds(&found).view.game();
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
