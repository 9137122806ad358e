//! Our verdicts against MONA's.

use std::process::{self, Command};
use std::{env, fs};

use cgt_core::Budget;

use super::lemmas::with_lemmas;
use super::random::{games, splitting_games};
use super::{by_automata, grounds};
use crate::{Grounds, Proof, Verdict, prove, to_mona};

fn is_valid(program: &str) -> bool {
    let name = format!("cgt-prove-{}-{:?}.mona", process::id(), std::thread::current().id());
    let path = env::temp_dir().join(name);
    fs::write(&path, program).unwrap();
    let answer = Command::new("mona").arg("-q").arg(&path).output().expect("`mona` runs");
    let answer = String::from_utf8_lossy(&answer.stdout);
    assert!(answer.starts_with("Formula is "), "{answer}\n{program}");
    fs::remove_file(path).unwrap();
    answer.starts_with("Formula is valid")
}

fn is_confirmed(proof: &Proof) -> bool {
    is_valid(&to_mona(proof.rules().unwrap(), Some(proof)).unwrap())
}

#[test]
#[ignore = "needs the program `mona`"]
fn mona_agrees_on_random_rules() {
    let mut counts = [0; 2];
    for game in games(900).chain(splitting_games(150)) {
        let Some(proof) = by_automata(&game) else {
            assert!(to_mona(&game.rules(), None).is_err());
            continue;
        };
        let is_closed = proof.open_pair().is_none();
        assert_eq!(is_confirmed(&proof), is_closed, "{}", game.text());
        counts[usize::from(is_closed)] += 1;
    }
    assert!(counts.iter().all(|&count| count >= 200), "{counts:?}");
}

#[test]
#[ignore = "needs the program `mona`"]
fn mona_agrees_on_proofs_with_lemmas() {
    let proofs = with_lemmas().iter().map(|it| &it.1).filter(|proof| proof.verdict().is_proved());
    assert!(proofs.inspect(|proof| assert!(is_confirmed(proof), "{proof:?}")).count() >= 10);
}

#[test]
#[ignore = "needs the program `mona`"]
fn mona_agrees_with_no_proof_that_has_been_altered() {
    let proof = |lines: &str| {
        prove(&lines.replace("; ", "\n").parse().unwrap(), &Budget::unlimited()).unwrap()
    };
    let lenres = proof(
        "cells: 0 1; left: a 0 b 1 c -> a b 0 c; right: a 1 b 0 c -> a b 1 c; lemma: 1 1 a >= 1 a; lemma: 0 a >= 0 0 a",
    );
    let program = to_mona(lenres.rules().unwrap(), Some(&lenres)).unwrap();
    assert!(is_valid(&program) && !is_valid(&to_mona(lenres.rules().unwrap(), None).unwrap()));
    assert!(!is_valid(&program.replace("lemma2_0(X0, X1, Y0, Y1)", "false")));
    assert!(!is_valid(&program.replace("lemma2_0(X0, X1, Y0, Y1)", "true")));

    let turtles = proof("cells: 0 1; left: a 1 b 1 c -> a 0 b 0 c; right: a 0 b 1 c -> a 1 b 0 c");
    let growing = proof("cells: . L R; left: a L b -> a . . b; right: a R b -> a . . . b");
    assert!(
        growing.verdict() == Verdict::Integers
            && grounds(&growing).measure.as_ref().unwrap().counts.len() == 2
    );
    let altered = |proof: &Proof, alter: fn(&mut crate::Measure)| {
        let mut proof = proof.clone();
        let Grounds::Rows(Some(grounds)) = &mut proof.grounds else { panic!() };
        alter(grounds.measure.as_mut().unwrap());
        is_confirmed(&proof)
    };
    assert!(altered(&turtles, |_| ()) && altered(&growing, |_| ()));
    assert!(!altered(&turtles, |it| it.dictionary.as_mut().unwrap().order.reverse()));
    assert!(!altered(&turtles, |it| it.dictionary = None));
    assert!(!altered(&growing, |it| it.counts[0].0 = it.counts[0].0.with(1)));
    assert!(!altered(&growing, |it| it.counts[0].0 = it.counts[1].0));
    assert!(!altered(&growing, |it| drop(it.counts.pop())));
}
