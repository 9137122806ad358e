//! Games on whole numbers and on boards whose answers are known.

use cgt_core::{ErrorKind, Player, Result};
use cgt_prove::{Fault, Verdict, to_smt2};

use super::{assert_opens, check_table, proof};

const CUTCAKE: &str = "position: (m, n) if m > 0 and n > 0; \
    left: (m, n) -> (m, k) + (m, n - k); right: (m, n) -> (k, n) + (m - k, n)";

#[test]
fn the_odd_rows_of_the_table() -> Result<()> {
    check_table(include_str!("heaps.tsv"), 0, 2).map(|proofs| assert_opens(&proofs, 8))
}

#[test]
fn the_even_rows_of_the_table() -> Result<()> {
    check_table(include_str!("heaps.tsv"), 1, 2).map(|proofs| assert_opens(&proofs, 11))
}

fn last_holds(lines: &str) -> Result<Option<bool>> {
    Ok(proof(lines)?.claims().last().unwrap().holds())
}

#[test]
fn the_table_of_claims() -> Result<()> {
    for (lines, holds) in
        include_str!("claims.tsv").lines().skip(1).filter_map(|it| it.split_once('\t'))
    {
        let found = last_holds(lines)?;
        assert!(
            holds.split('|').any(|allowed| allowed.parse().ok() == found),
            "{lines}: {found:?}"
        );
    }
    Ok(())
}

#[test]
fn what_first_fails_in_the_thousands_is_refuted() -> Result<()> {
    let stocks =
        "position: (l, r) if r < 3; left: (l, r) -> (l - 1, r); right: (l, r) -> (l, r - 1)";
    for (lines, position) in [
        ("position: (n); left: (n) -> (n - 1) if n != 4321; value: (n) = n", "4321"),
        ("position: (n); left: (n) -> (n - 1); value: (n) = n if n != 7000", "7000"),
        ("position: (n); left: (n) -> (n - 1) if n != 4321; lemma: (n) <= (n + 1)", "4320"),
        (
            "position: (n); right: (n) -> (n - 1); left: (n) -> 0 if n = 3000; claim: numbers",
            "3000",
        ),
        (
            "position: (n); left: (n) -> (n - 1); right: (n) -> (n - 1) + (1) if n = 0; lemma: (n) <= (6000) if n < 6002",
            "6001",
        ),
        (
            &format!("{stocks}; right: (l, r) -> (0, 0) if l = 2500 and r = 1; claim: F2 if l > 9"),
            "2500,1",
        ),
        ("board: (i); take: (x) removes (i) if x < i < x + 3000; claim: numbers", ""),
    ] {
        let found = proof(lines)?;
        let counterexample =
            found.claims()[0].counterexample().unwrap_or_else(|| panic!("{lines}"));
        assert!(counterexample.position == position || position.is_empty(), "{counterexample:?}");
    }
    Ok(())
}

#[test]
fn constants_near_the_limit_neither_wrap_nor_hide_a_fault() -> Result<()> {
    for large in [
        "9223372036854775807",
        "18446744073709551615",
        "18446744073709551616",
        "18446744073709551617",
    ] {
        let stuck =
            proof(&format!("position: (n); left: (n) -> (n - 1); right: (n) -> (n - {large})"))?;
        assert_eq!(stuck.verdict(), Verdict::Unknown, "{large}");
        let steps = |rest: &str| last_holds(&format!("position: (n); left: (n) -> {rest}"));
        assert_eq!(steps(&format!("(n - {large}); value: (n) = n div {large}"))?, Some(true));
        assert_eq!(steps(&format!("(n - {large}); value: (n) = 0"))?.filter(|&holds| holds), None);
        let is_entry = large.parse::<u64>().is_ok();
        assert_eq!(
            steps(&format!("(n - 1) if n != {large}; value: (n) = n"))?,
            is_entry.then_some(false)
        );
        assert_eq!(
            steps(&format!("(n - 1) if n * {large} * {large} * 4 > 0; value: (n) = 0"))?,
            Some(false)
        );
    }
    Ok(())
}

#[test]
fn identical_positions_keep_their_verdict_unless_more_is_claimed() -> Result<()> {
    let lines = "position: (l, r); left: (l, r) -> (k, r) if k < l; right: (l, r) -> (l + 1, 0) if r > 0; \
                 right: (l, r) -> (l + 1, k) if 0 < k < r and l < 0";
    assert!(proof(lines)?.verdict().is_proved());
    let halves =
        "position: (a, b); left: (a, b) -> (k, 0) if k < a; right: (a, b) -> (a, k) if k < b";
    let found = proof(&format!("{halves}; claim: integers; claim: F1; claim: numbers"))?;
    let holds: Vec<_> = found.claims().iter().map(|claim| claim.holds()).collect();
    assert_eq!(
        (found.verdict(), &holds[..]),
        (Verdict::Numbers, &[false, true, true].map(Some)[..])
    );
    assert!(matches!(found.claims()[0].counterexample().unwrap().fault, Fault::NoInteger));
    Ok(())
}

#[test]
fn an_equation_is_two_lemmas_and_a_side_may_be_zero() -> Result<()> {
    for (lemma, holds) in [
        ("(n, n) = 0", true),
        ("(2, 2n) = (2, 2n + 1)", true),
        ("(m, n) = (m, n + 1)", false),
        ("0 >= (m, n) if m >= n", true),
        ("0 <= (m, n)", false),
        ("(1, 2) >= (2, 1)", true),
    ] {
        assert_eq!(last_holds(&format!("{CUTCAKE}; lemma: {lemma}"))?, Some(holds), "{lemma}");
    }
    Ok(())
}

#[test]
fn play_is_shown_to_end_or_the_line_is_named() -> Result<()> {
    for moves in [
        "(m, n) -> (m - 1, 9n + 9)",
        "(m, n) -> (m, n + 1) if n < m",
        "(m, n) -> (m - k*n, n) if k > 0 and n > 0",
    ] {
        assert_eq!(
            proof(&format!("position: (m, n); left: {moves}"))?.verdict(),
            Verdict::Integers,
            "{moves}"
        );
    }
    let growing = proof("position: (n); left: (n) -> (2n + 1)")?;
    assert!(growing.reason().unwrap().contains("line 2") && to_smt2(&growing)?.is_none());
    for cycle in ["(n) -> (n - k)", "(n) -> (n) if n = 4000"] {
        assert_eq!(
            proof(&format!("position: (n); left: {cycle}")).unwrap_err().kind(),
            ErrorKind::Cycle
        );
    }
    Ok(())
}

#[test]
fn a_line_about_no_position_is_marked_and_a_gap_in_a_formula_needs_no_search() -> Result<()> {
    let found = proof(&format!(
        "{CUTCAKE}; lemma: (0, n) = (5, 7); claim: F1 if m < 1; claim: F1 if m < 2"
    ))?;
    assert!(found.claims().iter().map(|claim| claim.is_vacuous()).eq([true, true, false]));
    let found = proof("position: (n); left: (n) -> (n - 1); value: (n) = n if n < 5000000")?;
    assert_eq!(found.claims()[0].counterexample().unwrap().position, "5000000");
    let collatz = "position: (n); left: (n) -> (n div 2) if n > 0; right: (n) -> (3n + 1) if n mod 2 = 1 and n > 9000000";
    assert!(proof(collatz)?.reason().unwrap().contains("line 3"));
    Ok(())
}

#[test]
fn terms_that_are_too_large_to_prove_are_still_searched() -> Result<()> {
    let long = (0..9).fold("n".to_owned(), |term, _| format!("({term} + {term})"));
    let found =
        proof(&format!("position: (n) if {long} < 3000; left: (n) -> ({long} div 1024) if n > 0"))?;
    assert!(found.reason().unwrap().contains("too large") && found.numbers_up_to() > Some(5));
    Ok(())
}

#[test]
fn a_proof_that_is_stuck_says_where_and_what_would_help() -> Result<()> {
    let found = proof(&format!("{CUTCAKE}; left: (m, n) -> 0 if m > 9000000 and n > 9000000"))?;
    let open = found.open_pair().unwrap();
    assert_eq!(
        (found.verdict(), open.line(Player::Left), open.option(Player::Left)),
        (Verdict::Unknown, 4, "")
    );
    assert!(open.position().split(',').all(|entry| entry.parse::<u64>().unwrap() > 9_000_000));
    let beyond = "position: (m, n) if m > 0 and n > 0; left: (m, n) -> (m, n div 2) if m mod 2 = 1 and n != m; \
                  right: (m, n) -> (1, n) + (m - 1, n) if m > n; right: (m, n) -> (m - 1, n - 1)";
    let found = proof(beyond)?;
    let open = found.open_pair().unwrap();
    assert_eq!(open.is_closed_by_value(), Some(true));
    for wanted in open.wanted().unwrap() {
        assert_eq!(
            last_holds(&format!("{beyond}; lemma: {wanted}"))?.filter(|&holds| !holds),
            None
        );
    }
    Ok(())
}
