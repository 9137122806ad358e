//! Terms and guards against the definitions.

use cgt_rules::terms::{Guard, Term};
use fastrand::Rng;

use crate::naive;

const NAMES: &[&str] = &["a", "b", "c"];

#[test]
fn a_guard_means_the_same_when_read_simplified_negated_or_printed() {
    for seed in 0..1500 {
        let mut rng = Rng::with_seed(seed);
        let (text, truth) = naive::guard(&mut rng, NAMES, 2);
        let guard = Guard::read(&text, NAMES).unwrap();
        let (simple, negated) = (guard.simplified(), !guard.clone());
        let printed = Guard::read(&guard.shown(NAMES).to_string(), NAMES).unwrap();
        let turned = guard.at(&[2, 0, 1].map(Term::Name));
        for _ in 0..20 {
            let at =
                [(); 3].map(|()| if rng.u8(..20) == 0 { i64::MAX / 2 } else { rng.i64(-3..7) });
            let (point, holds) = (at.map(i128::from), truth(&at));
            let found = [&guard, &simple, &printed].map(|it| it.holds(&point));
            assert_eq!(found, [holds; 3], "{text} at {at:?}");
            assert_eq!(
                [negated.holds(&point), negated.simplified().holds(&point)],
                [!holds; 2],
                "{text} at {at:?}"
            );
            assert_eq!(turned.holds(&[point[1], point[2], point[0]]), holds, "{text} at {at:?}");
        }
    }
}

#[test]
fn a_term_keeps_its_value_when_simplified_or_chosen() {
    for seed in 0..1000 {
        let mut rng = Rng::with_seed(seed);
        let [(first, x), (second, y)] = [(); 2].map(|()| naive::term(&mut rng, NAMES, 3));
        let (condition, truth) = naive::guard(&mut rng, NAMES, 0);
        let read = |text: &str| Guard::read(text, NAMES).unwrap();
        let equation = read(&format!("{first} = {second}"));
        let Some(Guard::Compare(own, _, other)) = equation.conjuncts().last().cloned() else {
            panic!("{first}")
        };
        let choice = own.clone().if_else(read(&condition), other.clone());
        let sum: Term = [own, other, choice].into_iter().sum();
        for _ in 0..10 {
            let at = [(); 3].map(|()| rng.i64(-3..7));
            let Some((x, y)) = x(&at).zip(y(&at)) else { continue };
            let (point, expected) = (at.map(i128::from), &x + &y + if truth(&at) { x } else { y });
            assert_eq!(
                [sum.exact(&point), sum.simplified().exact(&point)],
                [(); 2].map(|()| expected.clone()),
                "{first}, {second}"
            );
            assert_eq!(sum.value(&point), expected.try_into().ok());
        }
    }
}

#[test]
fn a_guard_is_simplified_to_how_one_would_write_it() {
    for (text, simple) in [
        ("a - b > 0", "b < a"),
        ("2a >= 1 and a > 0", "a > 0"),
        ("(a + 2b + 1) mod 2 != 0", "a mod 2 = 0"),
        ("a + 1 <= a + 1 or b = 3", "0 = 0"),
        ("3 = b - a", "a + 3 = b"),
        ("2a = 2b + 1", "0 = 1"),
    ] {
        assert_eq!(Guard::read(text, NAMES).unwrap().simplified().shown(NAMES).to_string(), simple);
    }
}
