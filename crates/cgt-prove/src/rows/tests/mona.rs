//! Our verdicts against MONA's.

use std::process::{self, Command};
use std::{env, fs};

use super::by_automata;
use super::random::games;
use crate::to_mona;

#[test]
#[ignore = "needs the program `mona`"]
fn mona_agrees_on_random_rules() {
    let path = env::temp_dir().join(format!("cgt-prove-{}.mona", process::id()));
    let mut counts = [0; 2];
    for game in games(1500) {
        let Some(proof) = by_automata(&game) else {
            assert!(to_mona(&game.rules()).is_err());
            continue;
        };
        fs::write(&path, to_mona(&game.rules()).unwrap()).unwrap();
        let answer = Command::new("mona").arg("-q").arg(&path).output().expect("`mona` runs");
        let answer = String::from_utf8_lossy(&answer.stdout);
        let is_closed = proof.open_pair().is_none();
        let expected = if is_closed { "Formula is valid" } else { "Formula is unsatisfiable" };
        assert!(answer.starts_with(expected), "{answer}\n{}", game.text());
        counts[usize::from(is_closed)] += 1;
    }
    fs::remove_file(path).unwrap();
    assert!(counts.iter().all(|&count| count >= 200), "{counts:?}");
}
