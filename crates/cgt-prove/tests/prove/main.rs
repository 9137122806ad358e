//! The prover from outside.
//!
//! `rules.tsv`, `lemmas.tsv` and `heaps.tsv` have a rules file with `; ` for its line ends, the verdicts that may be
//! given, and one position's value. `claims.tsv` has what may be said of a file's last line. They come
//! from a separate naive program, with MONA, z3 and cvc5. The faults that lie deep were put there by
//! construction.

mod numbers;
mod random;
mod rows;

use std::fs;
use std::process::Command;

use cgt_core::{Budget, ErrorKind, Game, Position, Result};
use cgt_prove::{Proof, Rules, prove};

fn rules(lines: &str) -> Rules {
    lines.replace("; ", "\n").parse().unwrap_or_else(|error| panic!("{lines}: {error}"))
}

fn proof(lines: &str) -> Result<Proof> {
    prove(&rules(lines), &Budget::unlimited())
}

/// Checks every `step`th row. Each proof comes with whether the table leaves its verdict open.
fn check_table(table: &str, first: usize, step: usize) -> Result<Vec<(Proof, bool)>> {
    let (rows, mut proofs) = (table.lines().skip(1 + first).step_by(step), Vec::new());
    for row in rows.map(|line| line.split('\t').collect::<Vec<_>>()) {
        let [lines, verdicts, position, value] = row[..] else { panic!("{row:?}") };
        assert_eq!(rules(lines).position(position)?.value()?, value.parse::<Game>()?, "{lines}");
        let verdict = match proof(lines) {
            Err(error) if error.kind() == ErrorKind::Cycle => "cycle".to_owned(),
            found => {
                let found = found?;
                if let Some((witness, value)) = found.witness() {
                    assert!(
                        !value.is_number() && rules(lines).position(witness)?.value()? == *value
                    );
                }
                let verdict = found.verdict();
                proofs
                    .extend(verdict.is_proved().then_some((found, verdicts.ends_with("unknown"))));
                verdict.to_string()
            }
        };
        assert!(verdicts.split('|').any(|allowed| allowed == verdict), "{lines}: {verdict}");
    }
    Ok(proofs)
}

/// At least so many of these proofs are of rows that their table leaves open.
fn assert_opens(proofs: &[(Proof, bool)], least: usize) {
    let count = proofs.iter().filter(|it| it.1).count();
    assert!(count >= least, "{count}");
}

/// What another program prints when it is given a file with this text.
fn answer_of(program: &str, option: &str, text: &str) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    let output = Command::new(program).arg(option).arg(file.path()).output().expect(program);
    String::from_utf8_lossy(&output.stdout).into_owned()
}
