//! The prover from outside.
//!
//! `rules.tsv`, `lemmas.tsv` and `heaps.tsv` have a rules file with `; ` for its line ends, the verdicts that may be
//! given, and one position's value. `claims.tsv` has what may be said of a file's last line. They come
//! from a separate naive program, with MONA, z3 and cvc5. The faults that lie deep were put there by
//! construction.

mod numbers;
mod random;
mod rows;

use cgt_core::{Budget, ErrorKind, Game, Position, Result};
use cgt_prove::{Proof, Rules, prove};

fn rules(lines: &str) -> Rules {
    lines.replace("; ", "\n").parse().unwrap_or_else(|error| panic!("{lines}: {error}"))
}

fn proof(lines: &str) -> Result<Proof> {
    prove(&rules(lines), &Budget::unlimited())
}

/// Checks every other row, and counts the open ones that are proved.
fn check_table(table: &str, half: usize) -> Result<usize> {
    let (rows, mut proved) = (table.lines().skip(1 + half).step_by(2), 0);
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
                proved += usize::from(found.verdict().is_proved() && verdicts.ends_with("unknown"));
                found.verdict().to_string()
            }
        };
        assert!(verdicts.split('|').any(|allowed| allowed == verdict), "{lines}: {verdict}");
    }
    Ok(proved)
}
