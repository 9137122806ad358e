//! Games on whole numbers: reading them, and their moves against naive enumeration.

use std::collections::{BTreeMap, BTreeSet};

use cgt_core::BigInt;
use cgt_rules::{Budget, ErrorKind, Player, Position, Result, Rules, RulesPosition, limits};
use fastrand::Rng;

use crate::{assert_refused, naive, options};

const CUTCAKE: &str = "position: (m, n) if m > 0 and n > 0\nleft: (m, n) -> (m, k) + (m, n - k)";

type Sum = BTreeMap<Vec<BigInt>, BigInt>;

fn sum_of(position: &RulesPosition) -> Sum {
    let RulesPosition::Numbers(position) = position else { panic!("{position}") };
    position
        .parts()
        .map(|(count, entries)| (entries.iter().map(|&it| it.into()).collect(), count.into()))
        .collect()
}

/// The first two names are the entries. A choice is tried up to `reach`.
fn check_random_move(seed: u64, names: &'static [&'static str], reach: i64) -> bool {
    let mut rng = Rng::with_seed(seed);
    let (position, is_position) = naive::guard(&mut rng, &names[..2], 0);
    let has_position = rng.u8(..3) == 0;
    let (guard, is_legal) = naive::guard(&mut rng, names, 1);
    let parts: Vec<_> = (0..rng.u8(1..3))
        .map(|_| ([0, 1, 1].map(|depth| naive::term(&mut rng, names, depth)), rng.u8(..4) == 0))
        .collect();
    let written = parts.iter().map(|([count, x, y], is_counted)| {
        format!(
            "{}({}, {})",
            if *is_counted { format!("{} * ", count.0) } else { String::new() },
            x.0,
            y.0
        )
    });
    let text = format!(
        "position: (m, n){}\nleft: (m, n) -> {} if {guard}",
        if has_position { format!(" if {position}") } else { String::new() },
        written.collect::<Vec<_>>().join(" + ")
    );
    let rules = match text.parse::<Rules>() {
        Err(error) if error.message().starts_with("no bound") => return false,
        rules => rules.unwrap_or_else(|error| panic!("{text}: {error}")),
    };
    // Large numbers and far choices are left to other tests, which need not try each value.
    if text.contains(&u64::MAX.to_string()) {
        return false;
    }
    let is_position = |entries: &[BigInt]| {
        let entries: Vec<i64> = entries.iter().map(|it| it.try_into().unwrap()).collect();
        entries.iter().all(|&it| it >= 0) && (!has_position || is_position(&entries))
    };
    let option = |at: &[i64]| {
        let mut sum = Sum::new();
        for ([count, x, y], is_counted) in parts.iter().filter(|_| is_legal(at)) {
            let (count, entries) =
                (if *is_counted { count.1(at)? } else { 1.into() }, vec![x.1(at)?, y.1(at)?]);
            (count >= BigInt::ZERO && is_position(&entries))
                .then(|| *sum.entry(entries).or_default() += count)?;
        }
        sum.retain(|_, count| *count > BigInt::ZERO);
        is_legal(at).then_some(sum)
    };
    for [m, n] in
        [(); 4].map(|()| [rng.i64(0..6), rng.i64(0..if names.len() == 3 { 14 } else { 5 })])
    {
        let position = rules.position(&format!("{m},{n}"));
        assert_eq!(position.is_ok(), is_position(&[m.into(), n.into()]), "{text}");
        let Ok(position) = position else { continue };
        let found: Vec<_> = position.options(Player::Left).map(|it| sum_of(&it)).collect();
        let up_to = |reach: i64| -> BTreeSet<_> {
            let choices = (0..reach).flat_map(|k| {
                (0..if names.len() == 3 { 1 } else { reach }).map(move |j| [m, n, k, j])
            });
            choices.filter_map(|at| option(&at)).collect()
        };
        let expected = Some(up_to(reach))
            .filter(|it| it.len() >= found.len())
            .unwrap_or_else(|| up_to(reach * reach));
        assert_eq!(
            (found.len(), BTreeSet::from_iter(found)),
            (expected.len(), expected),
            "{text} at {position}"
        );
    }
    true
}

#[test]
fn moves_agree_with_trying_every_number() {
    let with_one = (0..1500).filter(|&seed| check_random_move(seed, &["m", "n", "k"], 60)).count();
    let with_two =
        (0..1500).filter(|&seed| check_random_move(seed, &["m", "n", "k", "j"], 14)).count();
    assert!(with_one > 300 && with_two > 100, "{with_one} and {with_two}");
}

#[test]
fn a_cut_is_listed_once_and_only_where_both_ends_are_alike() {
    let cuts =
        |rest: &str, from| options(&format!("position: (n)\nleft: (n) -> {rest}"), from).join(" ");
    assert_eq!(cuts("(k) + (n - k) if 0 < k < n", "4"), "(1)+(3) 2*(2)");
    assert_eq!(cuts("(n - k - 1) + (k)", "4"), "(0)+(3) (1)+(2)");
    assert_eq!(cuts("(k + 1) + (n - k)", "2"), "(1)+(2) (0)+(3)");
    assert_eq!(cuts("(k) + (n - k) if k > 2", "4"), "(1)+(3) (0)+(4)");
    assert_eq!(cuts("2 * (k) + (n - k)", "1"), "2*(0)+(1) (0)+2*(1)");
    assert_eq!(cuts("0 * (k) if k < n", "3"), "");
    assert_eq!(
        options("position: (n)\nleft: (n) -> (n - 1)", "3 + 2*(1)"),
        ["(0)+(1)+(3)", "2*(1)+(2)"]
    );
}

#[test]
fn choices_are_found_without_trying_every_number() {
    let most = u64::MAX;
    for (rest, from, count) in [
        ("(n - k) if k in {1, 3, 9000000000000}", most, 3),
        ("(d) if d divides n", most, 128),
        ("(d) if n mod d = 0", most, 128),
        ("(k) if n = 3k", most, 1),
        ("(k) if k = n - 1 or 5k = n or k < 2", most, 4),
        ("(n - k*k) if k > 0", 1_000_000_000, 31_622),
        ("(k) if k*k <= n < (k + 1)*(k + 1)", most, 1),
        ("(a) + (b) if a + b = n and a < 3", most, 3),
        ("(a) + (b) if a * b = n", 360, 12),
        ("(n div k) if k > 1", 10, 4),
        ("(1) if n * n * n > n * n", most, 1),
    ] {
        let text = format!("position: (n) if n > 0\nleft: (n) -> {rest}");
        assert_eq!(
            options(&text, &from.to_string()).len(),
            count - usize::from(rest.contains("< 2") || rest.contains("< 3")),
            "{rest}"
        );
    }
}

#[test]
fn an_entry_past_the_limit_is_an_error_and_never_wraps() -> Result<()> {
    for rest in ["(2n)", "(n*n + 1)", "n*n*n * (0) + (2n)"] {
        let rules: Rules = format!("position: (n)\nleft: (n) -> {rest} if n > 0").parse()?;
        let from = if rest.contains("(0)") { "9000000000" } else { "1" };
        let error = rules.position(from)?.value().unwrap_err();
        assert!(error.kind() == ErrorKind::Limit && error.message().contains("line 2"), "{error}");
    }
    Ok(())
}

#[test]
fn a_file_reads_as_people_type_and_save_it() {
    for text in [
        CUTCAKE,
        "\u{feff}POSITION:(m,n)IF m≥1 AND n≠0\r\n\r\nLeft :(m,n)→(m,k)+(m,n−k) # a cut\r\n\u{1a}",
        "both: (a, b) –> 1 × (a, k') + 1(a, b - k') if 0 < k' ⩽ b\rposition: (m, n) if not (m == 0 or n <> n or n ∈ {0})",
        "position:\u{a0}(m,\tn) if m not in {0} and 1 ∣ n and 2n > 0\nleft: (m, ℓ + k) -> (m, ℓ) + (m, k)",
    ] {
        for position in ["2,4", " '( 2, 4 )' ", "2x4", "2 × 4"] {
            assert_eq!(options(text, position), ["(2,1)+(2,3)", "2*(2,2)"], "{text}");
        }
    }
}

#[test]
fn a_position_reads_back_as_it_prints() -> Result<()> {
    let rules: Rules = CUTCAKE.parse()?;
    for (typed, printed) in
        [("", ""), ("3,1 + 2(1,2) + (1,2)", "3*(1,2)+(3,1)"), ("0*(1,1) + 1*(2,2)", "2,2")]
    {
        assert_eq!(rules.position(typed)?.to_string(), printed);
        assert_eq!(rules.position(printed)?, rules.position(typed)?);
    }
    for (typed, cause) in [
        ("0,1", "is no position"),
        ("2", "entry n"),
        ("1,2,3", "the end"),
        ("1,-2", "negative"),
        ("1,2 +", "missing"),
        ("1,18446744073709551616", "limit"),
    ] {
        assert!(rules.position(typed).unwrap_err().message().contains(cause), "{typed}");
    }
    Ok(())
}

#[test]
fn a_fault_is_refused_at_its_place_with_a_cure() {
    for (line, place, cause) in [
        ("left: (m, n) -> (m, k)", "k", "no bound is found for `k`"),
        ("left: (m, n) -> (m, d) if d divides n", "d", "no bound is found for `d`"),
        ("left: (m, n) -> (m, k) if k < n or m > 18446744073709551614", "k", "no bound"),
        ("left: (m, n) -> (m, n - kn) if k < n", "kn", "one name"),
        ("left: (m, n) -> (m, n - K) if k in {1}", "K", "letter case"),
        ("left: (m, n) -> (m, n / 2)", "/", "only for"),
        ("left: (m, n) -> (m, n % 2)", "%", "means nothing"),
        ("left: (m, n) -> (m, n^2)", "^", "means nothing"),
        ("left: (m, n) -> (m, max(m, n))", "max", "no functions"),
        ("left: (m, n) -> (m)", "(m)", "1 entry"),
        ("left: (n) -> (n, n)", "(n)", "1 entry"),
        ("left: m, n -> m, n", "m", "expected `(`"),
        ("left: (m, n) -> (m, n) * 2", "(m, n) * 2", "no position"),
        ("left: (m, n) -> (m, 1) - (m, 2)", "(m, 1) - (m, 2)", "no position"),
        ("left: (m, n) -> (m, 1), (m, 2)", ",", "expected `+`"),
        ("left: (m, n) -> (m, 1) or (m, 2)", "or", "expected `+`"),
        ("left: (m, n) -> (m, 0) if n = 1 mod 2", "1 mod 2", "no congruence"),
        ("left: (m, n) -> (m, 0) if n = 1 (mod 2)", "mod", "a number or a name"),
        ("lemma: (m, n) = -(n, m)", "-", "a position or 0"),
        ("lemma: (m, n) >= (m, 1) + (m, 2)", "+", "end of this side"),
        ("value: (m, n) = *n", "*", "a number"),
        ("left: (m, n) ->", "->", "a position"),
        ("left: (m, n) => (m, 1)", "=>", "means nothing"),
        ("left: (m, n) -> (m, 1) where n > 1", "where", "expected `if`"),
        ("left: (m, n) -> (m, 1) if n > 1, m > 1", ",", "the end"),
        ("left: (m, n) -> (m, 1) if n is even", "is", "a comparison"),
        ("left: (m, n) -> (m, 1) if n in {1..3}", "..", "means nothing"),
        ("left: (m, n) -> (m, (1)", ")", "expected `)`"),
        ("lemma: (m, n) < (m, 1)", "<", "`<=`"),
        ("value: (m, n) = m / 3", "m / 3", "power of 2"),
        ("value: (m, n) = m / 2 div 2", "m / 2 div 2", "whole numbers"),
        ("value: (m, n) = 0.5", ".", "means nothing"),
        ("value: (m, 2k) = k", "k", "unknown name"),
        ("claim: F3", "F3", "a claim"),
        ("claim: F1 if k > 0", "k", "unknown name"),
        ("cells: L R", "cells: L R", "has no line `cells`"),
        ("position: (n)", "position: (n)", "given twice"),
    ] {
        assert_refused(&format!("position: (m, n)\r\n{line}"), place, cause);
    }
    assert_refused("position: (m, m)", "(m, m)", "name of its own");
    assert_refused("position: (m) if n > 0", "n", "unknown name");
    assert_refused("cells: L\nclaim: F2", "claim: F2", "cannot make");
}

#[test]
fn a_move_that_was_hardly_meant_gets_a_warning() -> Result<()> {
    for (line, reading) in [
        ("(m, n) -> (m, n + -n div 2) if n > 0", "the minus is taken first"),
        ("(m, n) -> (m, n - k)", "with k = 0"),
        ("(a, b) -> (a - 1, b) if 2 < m < 9", "`m` is no entry"),
        ("(m, n) -> (m, n - 1) if not (d divides n and d > 1) and d < n", "just one `d`"),
        ("(m, n) -> (m, n + 1) if n < 0", "never legal"),
    ] {
        let rules: Rules = format!("position: (m, n)\nleft: {line}").parse()?;
        assert!(matches!(rules.warnings(), [only] if only.message().contains(reading)), "{line}");
    }
    assert_eq!(CUTCAKE.parse::<Rules>()?.warnings(), []);
    assert_eq!(options("position: (n)\nleft: (n) -> (n + -n div 2)", "5"), ["2"]);
    Ok(())
}

#[test]
fn a_choice_past_the_limit_is_an_error_and_is_never_dropped() -> Result<()> {
    for guard in ["3k = n*n*n", "n*n*n <= k and 2k <= 4*n*n*n", "k = n*n*n or k = n*n*n + 1"] {
        let rules: Rules = format!("position: (n)\nleft: (n) -> 0 if {guard}").parse()?;
        assert_eq!(rules.position("3")?.value()?.to_string(), "1");
        for large in ["30000000000", "6000000000000", "18446744073709551615"] {
            assert_eq!(
                rules.position(large)?.value().unwrap_err().kind(),
                ErrorKind::Limit,
                "{guard}"
            );
        }
    }
    let steep = "position: (n)\nleft: (n) -> (k) if 18446744073709551615 * 4 * k = n*n * 4";
    assert_eq!(options(steep, "18446744073709551615"), ["18446744073709551615"]);
    Ok(())
}

#[test]
fn each_limit_is_reached_and_not_passed() {
    fn names(count: usize) -> Vec<String> {
        (0..count).map(|it| format!("a{it}")).collect()
    }
    let texts: [fn(usize) -> String; 8] = [
        |more| format!("position: ({})", names(limits::ENTRIES + more).join(",")),
        |more| format!("position: (n)\nleft: (n) -> 0{}", "+(1)".repeat(limits::PARTS + more)),
        |more| {
            format!("position: (n)\nlemma: 0 = 0 if {} = 0", names(limits::NAMES + more).join("+"))
        },
        |more| format!("position: (n) if n{} > 0", "*n".repeat(limits::NESTING + more)),
        |more| format!("position: (n) if {}n > 0", "not ".repeat(limits::NESTING + more)),
        |more| format!("position: (n){}if n > 0", " ".repeat(limits::LINE_LENGTH - 11 + more)),
        |more| {
            format!("position: (n)\nvalue: (n) = 1/{}", 1_u64 << (limits::HALVINGS as usize + more))
        },
        |more| format!("position: (n){}", "\nclaim: F1".repeat(limits::STATED_LINES + more)),
    ];
    for text in texts {
        assert!(text(0).parse::<Rules>().is_ok(), "{}", text(0));
        assert_eq!(text(1).parse::<Rules>().unwrap_err().kind(), ErrorKind::Limit);
    }
}

#[test]
fn a_family_has_the_larger_positions_that_play_reaches() -> Result<()> {
    let rules: Rules = "position: (l, r) if l + r > 0\nleft: (l, r) -> (l - 1, r + 1)\nright: (l, r) -> 0 if r > 0".parse()?;
    let table = rules.ruleset().domains()[0].table(1, &Budget::unlimited())?;
    let mut rows = Vec::new();
    table.for_each_row(|row, value| -> Result<()> {
        assert_eq!(*value, rules.position(row)?.value()?);
        rows.push(row.to_owned());
        Ok(())
    })?;
    assert_eq!(rows, ["0,1", "1,0", "1,1", "0,2"]);
    assert_eq!(table.grid()?.unwrap().axis_names(), ("l", "r"));
    Ok(())
}
