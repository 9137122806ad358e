//! The solver against brute force, and its facts against real numbers.

use cgt_rules::terms::{Guard, Term};
use fastrand::Rng;

use super::{arithmetic, guard};
use crate::check::arithmetic::{Answer, facts};

pub(super) const NAMES: &str = "a b c";

fn random_term(rng: &mut Rng, depth: u32, is_linear: bool) -> String {
    let (name, number) = (rng.choice(["a", "b", "c"]).unwrap(), rng.i32(1..8));
    if depth == 0 {
        return [name.into(), name.into(), format!("{number}{name}"), number.to_string()]
            [rng.usize(..4)]
        .clone();
    }
    let [x, y] = [(); 2].map(|()| {
        let depth = rng.u32(..depth);
        random_term(rng, depth, is_linear)
    });
    match rng.u8(..if is_linear { 7 } else { 12 }) {
        0 | 1 => format!("({x} + {y})"),
        2..=4 => format!("({x} - {y})"),
        5 => format!("({x} div {number})"),
        6 => format!("({x} mod {number})"),
        7 | 8 => format!("({x} * {y})"),
        9 => format!("({x} div {y})"),
        _ => format!("({x} mod {y})"),
    }
}

pub(super) fn random_guard(rng: &mut Rng, is_linear: bool) -> String {
    let mut comparison = || {
        let relations = ["=", "!=", "<", "<=", ">", ">=", "<", "=", "divides"];
        let relation = relations[rng.usize(..relations.len() - usize::from(is_linear))];
        let [x, y] = [2, 1].map(|depth| random_term(rng, depth, is_linear));
        format!("{}{x} {relation} {y}", if rng.u8(..6) == 0 { "not " } else { "" })
    };
    let [p, q, r, s, t, u] = [(); 6].map(|()| comparison());
    match rng.u8(..4) {
        0 => format!("{p} and {q} and {r}"),
        1 => format!("{p} and ({q} or {r}) and ({s} or {t})"),
        2 => format!("({p} or {q} and ({r} or {s})) and {t} and {u}"),
        _ => format!("{p} and {q} and {r} and {s}"),
    }
}

/// How many guards are ruled out, and how many more could be.
fn against_brute_force(count: u64, is_linear: bool) -> (usize, usize) {
    let (mut ruled_out, mut missed) = (0, 0);
    for seed in 0..count {
        let text = random_guard(&mut Rng::with_seed(seed), is_linear);
        let whole =
            guard(&format!("{text} and -3 <= a <= 5 and -3 <= b <= 5 and -3 <= c <= 5"), NAMES);
        let mut points = (0..729).map(|it| [it % 9 - 3, it / 9 % 9 - 3, it / 81 - 3]);
        let is_met = points.any(|point| whole.holds(&point));
        match arithmetic().solve(&whole, 3).unwrap() {
            Answer::Never(_) => {
                assert!(!is_met, "{text}");
                ruled_out += 1;
            }
            Answer::Perhaps(point) => {
                assert!(!is_linear || whole.holds(&point.unwrap()), "{text}");
                missed += usize::from(!is_met);
            }
        }
    }
    (ruled_out, missed)
}

#[test]
fn linear_guards_are_decided() {
    let (ruled_out, missed) = against_brute_force(600, true);
    assert!(ruled_out > 150 && missed == 0, "{ruled_out} and {missed}");
}

#[test]
fn no_guard_with_a_solution_is_ruled_out() {
    let (ruled_out, missed) = against_brute_force(400, false);
    assert!(ruled_out > 2 * missed, "{ruled_out} and {missed}");
}

/// Each is met by just one point, or only far out, or only within a thin strip.
#[test]
fn hard_solutions_are_not_ruled_out() {
    let most = i128::MAX;
    for text in [
        "a > 0 and a mod 5003 = 0 and a mod 7 = 3".to_owned(),
        "27 <= 11a + 13b <= 45 and -10 <= 7a - 9b <= 5".into(),
        "6a + 10b + 15c = 1".into(),
        "a = 18446744073709551615 and b = a + 1 and b > a".into(),
        "18446744073709551615a = 18446744073709551616b + 1 and a > 0".into(),
        format!("a >= {most} and b >= 2a"),
        format!("{most}a + {}b >= 1 and {}a + {most}b <= -1", most - 1, most - 2),
        format!("a + {most} + {most} > 0"),
    ] {
        assert!(!arithmetic().rules_out(&guard(&text, NAMES), 3).unwrap(), "{text}");
    }
}

#[test]
fn what_the_papers_games_need_is_ruled_out() {
    for text in [
        "27 <= 11a + 13b <= 45 and -10 <= 7a - 9b <= 4",
        "6a + 10b = 1",
        "a = 18446744073709551615 and b = a + 1 and b < 18446744073709551616",
        "a divides b and b divides c and not a divides c",
        "b > 0 and (a + b) mod b != a mod b",
        "a > 1 and a divides b and b > 0 and (2(b div a) > b or not b div a divides b)",
        "a divides b and b divides c and not b div a divides c div a",
        "a > 0 and b > 0 and a * b < b",
    ] {
        assert!(arithmetic().rules_out(&guard(text, NAMES), 3).unwrap(), "{text}");
    }
}

#[test]
fn a_choice_of_terms_takes_the_right_one() {
    let [a, b] = [0, 1].map(Term::Name);
    let larger = || a.clone().if_else(a.clone().above(b.clone()), b.clone());
    let is_ruled_out = |guard: Guard| arithmetic().rules_out(&guard, 2).unwrap();
    assert!(is_ruled_out(larger().below(a.clone())) && is_ruled_out(larger().below(b.clone())));
    assert!(!is_ruled_out(larger().above(a.clone())) && !is_ruled_out(larger().above(b.clone())));
}

/// Elimination alone gives up on so many remainders.
#[test]
fn many_remainders_are_decided_by_cases() {
    let sums = ["a", "b", "c", "a + b", "a + c", "b + c", "a + b + c", "a - b", "2a + c", "b - 3c"];
    let total = |modulus| sums.map(|sum| format!("({sum}) mod {modulus}")).join(" + ");
    for least in 14..24 {
        let whole = guard(&format!("{} + {} >= {least}", total(2), total(3)), NAMES);
        let is_met = (0..216).any(|it| whole.holds(&[it % 6, it / 6 % 6, it / 36]));
        assert_eq!(arithmetic().rules_out(&whole, 3).unwrap(), !is_met, "{least}");
    }
}

#[test]
fn each_fact_holds_of_real_divisions_and_products() {
    let mut divisions = Vec::new();
    for (x, y) in (-13..=24).flat_map(|x| (-2..=8).map(move |y: i128| (x, y))) {
        let q = if y > 0 { (-13..=24).rfind(|q| q * y <= i128::from(x)).unwrap() } else { 0 };
        divisions.push([x.into(), y, q, i128::from(x) - q * y]);
    }
    divisions.extend((-3..=3).flat_map(|y| (-3..=3).map(move |q| [q * y, y, q, 0])));
    for (number, fact) in facts::all().iter().enumerate() {
        let Guard::Any(cases) = &fact.guard else { panic!("fact {number} has no premise") };
        let (mut points, last) = (vec![Vec::new()], fact.divisions() - 1);
        for place in 0..=last {
            // A point at which a premise fails already needs no further divisions.
            let is_known = |it: &&Guard| place < last && !it.mentions(|name| name / 4 > place);
            let excuses = Guard::any(cases.iter().filter(is_known).cloned());
            let longer = points
                .iter()
                .flat_map(|point| divisions.iter().map(move |it| [point, &it[..]].concat()));
            points = longer.filter(|point| !excuses.holds(point)).collect();
            points = points
                .iter()
                .step_by(if place < last { 1 + points.len() / 60 } else { 1 })
                .cloned()
                .collect();
        }
        assert!(
            !points.is_empty() && points.iter().all(|point| fact.guard.holds(point)),
            "fact {number}"
        );
    }
}
