//! Octal games against the mex rule, and against published periods.

use cgt_core::theory::Periodicity;
use cgt_octal::{Budget, Game, NimValues, Octal, Result, Solver};
use fastrand::Rng;

cgt_core::ruleset_tests!(cgt_octal::ruleset(), size = 8);

/// The least value that no option has, with every option listed.
fn by_plain_mex(code: &str, heaps: usize) -> Vec<u32> {
    let digits = Vec::from_iter(code.chars().filter_map(|it| it.to_digit(8)));
    let mut values = Vec::<u32>::new();
    for heap in 0..heaps {
        let mut is_seen = [false; 4096];
        for (rest, digit) in (0..=heap).rev().zip(&digits) {
            is_seen[0] |= digit & 1 != 0 && rest == 0;
            if digit & 2 != 0 && rest > 0 {
                is_seen[values[rest] as usize] = true;
            }
            for part in (1..=rest / 2).take_while(|_| digit & 4 != 0) {
                is_seen[(values[part] ^ values[rest - part]) as usize] = true;
            }
        }
        values.push((0..).find(|&value| !is_seen[value as usize]).unwrap());
    }
    values
}

fn codes(count: u64) -> impl Iterator<Item = String> {
    (0..count).map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let digits = String::from_iter((0..rng.usize(1..6)).map(|_| rng.char('0'..='7')));
        format!("{}.{digits}", if rng.u8(..5) == 0 { 4 } else { 0 })
    })
}

#[test]
fn random_games_follow_the_mex_rule_and_keep_their_proved_periods() -> Result<()> {
    let (budget, mut proved) = (&Budget::unlimited(), 0);
    for code in codes(300) {
        let mut values = NimValues::new(code.parse()?);
        let found = values.find_period(600, budget)?.clone();
        let known = values.known().len();
        let Periodicity::Proved { period, preperiod, .. } = found else {
            assert_eq!(values.known(), by_plain_mex(&code, 601), "{code}");
            continue;
        };
        let plain = by_plain_mex(&code, 10 * known);
        let [period, preperiod] = [period, preperiod].map(|it| usize::try_from(it).unwrap());
        let holds = |period, from: usize| {
            plain[from..].iter().zip(&plain[from + period..]).all(|(a, b)| a == b)
        };
        assert!(
            holds(period, preperiod) && (preperiod == 0 || !holds(period, preperiod - 1)),
            "{code}"
        );
        assert!((1..period).all(|shorter| !holds(shorter, known)), "{code}");
        for (heap, &value) in (0..).zip(&plain) {
            assert_eq!(values.of(heap, budget)?, value, "{code}");
        }
        proved += 1;
    }
    assert!((60..280).contains(&proved), "{proved}");
    Ok(())
}

#[test]
fn games_with_rare_values_follow_the_mex_rule_far_out() -> Result<()> {
    for code in ["0.16", "0.6", "0.127", "0.376", "0.007", "4.045", "0.454"] {
        let mut values = NimValues::new(code.parse()?);
        values.find_period(8999, &Budget::unlimited())?;
        assert!(values.known() == &by_plain_mex(code, 9000)[..values.known().len()], "{code}");
    }
    Ok(())
}

/// From Gangolli and Plambeck, "A note on periodicity in some octal games" (1989).
#[test]
fn a_long_period_takes_no_more_heaps_than_the_theorem_needs() -> Result<()> {
    let mut values = NimValues::new("0.16".parse()?);
    let found = values.find_period(u64::MAX, &Budget::unlimited())?;
    assert!(
        matches!(found, Periodicity::Proved { period: 149_459, preperiod: 105_351, .. }),
        "{found:?}"
    );
    assert_eq!(values.known().len(), 509_622);
    Ok(())
}

#[test]
fn the_moves_give_the_same_values() -> Result<()> {
    let mut solver = Solver::default().without_closed_forms();
    for code in codes(40) {
        let value = solver.value(&format!("{code};30+7").parse::<Octal>()?)?;
        let plain = by_plain_mex(&code, 31);
        assert_eq!(value, Game::nimber(plain[30] ^ plain[7]), "{code}");
    }
    Ok(())
}

#[test]
fn a_code_reads_as_people_write_it() {
    for text in ["0.77;20", ".77; 20", "·77;20", "0·770, 20", "'0.77 ; 20+0'"] {
        assert_eq!(text.parse::<Octal>().unwrap().to_string(), "0.77;20", "{text}");
    }
    for (text, printed) in [("4.07;1", "4.07;1"), ("4;1", "4.0;1"), ("0.00;1", "0.0;1")] {
        assert_eq!(text.parse::<Octal>().unwrap().to_string(), printed);
    }
    for (text, cause, span) in [
        ("77;20", "has a point", 0..2),
        ("07;20", "has a point", 0..2),
        ("2.07;20", "0, 4 or nothing", 0..1),
        ("0.78;20", "unknown octal digit", 3..4),
        ("0.77", "the heap", 4..4),
        ("0.77 20", "the heap", 5..6),
        ("0.77;-1", "negative", 5..7),
    ] {
        let error = text.parse::<Octal>().unwrap_err();
        assert!(error.message().contains(cause) && error.span() == Some(span), "{text}: {error:?}");
    }
}
