//! The solver and the export against z3.

use std::io::Write;
use std::process::{Command, Stdio};

use fastrand::Rng;

use super::arithmetic::{NAMES, random_guard};
use super::numbers::{CUTCAKE, cutcake};
use super::{arithmetic, game, guard, reply};
use crate::check::arithmetic::{Answer, Instance, facts};
use crate::check::numbers::obligations;
use crate::check::{Met, Obligation};
use crate::smt::script;

fn z3(met: &[Met]) -> Vec<String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().write_all(script(met).as_bytes()).unwrap();
    let output = Command::new("z3").arg("-T:100").arg(file.path()).stdin(Stdio::null()).output();
    String::from_utf8(output.expect("`z3` runs").stdout)
        .unwrap()
        .lines()
        .map(String::from)
        .collect()
}

fn obligation(text: &str) -> Obligation {
    Obligation {
        about: text.into(),
        names: NAMES.split(' ').map(String::from).collect(),
        fault: guard(text, NAMES),
    }
}

#[test]
#[ignore = "needs the program `z3`"]
fn z3_agrees_on_guards_with_no_bounds() {
    let (mut asked, mut expected) = (Vec::new(), Vec::new());
    for seed in 0..3000 {
        let is_linear = seed % 2 == 0;
        let obligation = obligation(&random_guard(&mut Rng::with_seed(seed), is_linear));
        match arithmetic().solve(&obligation.fault, 3) {
            Ok(Answer::Never(facts)) => {
                asked.push((obligation, facts));
                expected.push("unsat");
            }
            Ok(Answer::Perhaps(Some(_))) if is_linear => {
                asked.push((obligation, Vec::new()));
                expected.push("sat");
            }
            _ => {}
        }
    }
    let answers = z3(&asked);
    // The facts are asked about as they are defined, before the rest.
    let (of_facts, answers) = answers.split_at(answers.len() - expected.len());
    assert!(of_facts.iter().all(|answer| answer == "unsat"), "{of_facts:?}");
    for ((answer, expected), (obligation, _)) in answers.iter().zip(&expected).zip(&asked) {
        assert_eq!(answer, expected, "{}", obligation.about);
    }
    let count = |word| expected.iter().filter(|&&it| it == word).count();
    assert!(count("sat") > 500 && count("unsat") > 500, "{} and {}", count("sat"), count("unsat"));
}

#[test]
#[ignore = "needs the program `z3`"]
fn z3_agrees_with_each_fact() {
    let all = facts::all();
    let instance = |fact: usize| Instance {
        fact,
        terms: vec![cgt_rules::terms::Term::ZERO; 4 * all[fact].divisions()],
    };
    let answers = z3(&[(obligation("0 = 1"), (0..all.len()).map(instance).collect())]);
    assert!(answers.len() > all.len() && answers.iter().all(|it| it == "unsat"), "{answers:?}");
}

#[test]
#[ignore = "needs the program `z3`"]
fn z3_agrees_that_a_changed_reply_is_no_proof() {
    let (game, mut certificate) = (game(CUTCAKE), cutcake());
    let failures = |certificate: &_| {
        let all: Vec<_> = obligations(game.syntax(), certificate)
            .into_iter()
            .map(|it| (it, Vec::new()))
            .collect();
        let answers = z3(&all);
        assert_eq!(answers.len(), all.len());
        answers.into_iter().filter(|answer| answer != "unsat").collect::<Vec<_>>()
    };
    assert_eq!(failures(&certificate), [""; 0]);
    certificate.pairs[0].branches[0][0].replies.left = reply(0, 0, &["n - k"], "m n k");
    assert_eq!(failures(&certificate), ["sat"]);
}
