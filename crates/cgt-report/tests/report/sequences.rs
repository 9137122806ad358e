//! Periods against their definition, and expressions with variables.

use cgt_core::expression::Answer;
use cgt_core::{Budget, Game, Result, Solver};
use cgt_report::sequence::{Period, Sweep, Variable};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::naive::seeded;

type Pattern = (usize, usize, Game);

fn found(terms: &[Game]) -> Option<Pattern> {
    let period = Period::of(terms, &Budget::unlimited()).unwrap()?;
    Some((period.start(), period.length(), period.saltus().clone()))
}

/// Every pattern that counts, by length and then by start.
fn patterns(terms: &[Game]) -> Vec<Pattern> {
    let total = terms.len();
    let candidates =
        (1..total).flat_map(|length| (0..total - length).map(move |start| (start, length)));
    let holding = candidates.filter_map(|(start, length)| {
        let (covered, saltus) = (total - start, &terms[start + length] - &terms[start]);
        // The first comparison only finds a saltus, and foretells nothing.
        let foretold = covered - length - usize::from(saltus != Game::ZERO);
        let holds = (start..total - length).all(|n| &terms[n] + &saltus == terms[n + length]);
        (holds && foretold >= 4 && covered >= 3 * length && 2 * covered >= total)
            .then_some((start, length, saltus))
    });
    holding.collect()
}

fn term() -> impl Strategy<Value = Game> {
    select(vec!["0", "0", "1", "*", "^", "{1|0}", "-1/2"]).prop_map(|text| text.parse().unwrap())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_period_is_claimed_just_when_it_counts(
        mut terms in vec(term(), 0..9), round in vec(term(), 1..5), saltus in term(), count in 0..18_usize,
    ) {
        let rising = |n: usize| &round[n % round.len()] + saltus.times(n / round.len(), &Budget::unlimited()).unwrap();
        terms.extend((0..count).map(rising));
        let (all, found) = (patterns(&terms), found(&terms));
        assert_eq!(found.is_some(), !all.is_empty(), "{terms:?}");
        if let Some(found) = found {
            assert_eq!(Some(&found), all.iter().find(|pattern| pattern.1 == found.1), "{terms:?}");
            let plain = all.iter().find(|pattern| pattern.2 == Game::ZERO);
            assert!(plain.is_none_or(|plain| *plain == found), "{terms:?}");
        }
    }
}

#[test]
fn a_long_sequence_with_one_odd_term_takes_linear_time() {
    let terms = Vec::from_iter((0..200_000).map(|n| Game::from(u8::from(n == 120_000))));
    assert_eq!(found(&terms), None);
}

fn sweep(text: &str, ranges: &[&str]) -> Result<Sweep> {
    Sweep::new(text, ranges.iter().map(|range| range.parse()).collect::<Result<_>>()?)
}

#[test]
fn a_grid_runs_through_its_last_variable_first() -> Result<()> {
    let sweep = sweep("@a0 + @b", &["a=1..2", "b = 7..=9"])?;
    let answers = sweep.points().map(|point| sweep.evaluate(&point, &[], &mut Solver::default()));
    let expected = [17, 18, 19, 27, 28, 29].map(|n| Answer::Value(n.into()));
    assert_eq!(answers.collect::<Result<Vec<_>>>()?, expected);
    let last = self::sweep("@n", &["n=18446744073709551615"])?;
    assert_eq!(Vec::from_iter(last.points()), [[u64::MAX]]);
    Ok(())
}

#[test]
fn errors_and_warnings_point_into_the_text_as_given() -> Result<()> {
    let text = "@n + @n*^ + 1/@é + @n";
    for range in ["n=7", "n=12345"] {
        let sweep = sweep(text, &[range, "é=3..4"])?;
        let first = sweep.points().next().unwrap();
        let error = sweep.evaluate(&first, &[], &mut Solver::default()).unwrap_err();
        assert_eq!(&text[error.span().unwrap()], "1/@é");
        assert!(error.message().ends_with(&format!("at {range}, é=3")), "{error}");
        assert_eq!(&text[sweep.warnings(&[], &Budget::unlimited())[0].span()], "@n*^");
    }
    Ok(())
}

#[test]
fn a_bad_range_names_its_cause() {
    let ranges = [
        ("0..5", "no `=`"),
        ("nn=0..5", "one letter"),
        ("1=0..5", "one letter"),
        ("n=-1..5", "negative"),
        ("n=5..1", "empty"),
        ("n=0..", "whole number"),
        ("n=0..18446744073709551616", "limit"),
    ];
    for (text, cause) in ranges {
        assert!(text.parse::<Variable>().unwrap_err().to_string().contains(cause), "{text}");
    }
    let sweeps: [(_, &[_], _); 4] = [
        ("@m", &["n=1"], "`m` has no range"),
        ("n", &["n=1"], "no `@n`"),
        ("@n + @", &["n=1"], "must follow"),
        ("@n", &["n=1", "n=2"], "two ranges"),
    ];
    for (text, ranges, cause) in sweeps {
        assert!(sweep(text, ranges).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn a_digit_before_a_variable_earns_a_warning() -> Result<()> {
    for (text, spans) in [("1 + 2@n", vec![(4, 7)]), ("1 + 2·@n + 1/2**@n", vec![])] {
        let warnings =
            Sweep::new(text, vec!["n=1..3".parse()?])?.warnings(&[], &Budget::unlimited());
        assert_eq!(
            Vec::from_iter(warnings.iter().map(|it| (it.span().start, it.span().end))),
            spans
        );
    }
    Ok(())
}
