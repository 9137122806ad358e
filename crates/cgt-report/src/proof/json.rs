//! A proof as JSON.

use cgt_core::{Budget, Game, Player};
use cgt_prove::{Case, Certificate, Example, Grounds, Proof, Rules, Test, Verdict};
use cgt_rulesets::cgt_rules::numbers::{File, shown_sum};
use serde::Serialize;

use super::cases::Shown;
use super::{claims, prose, row_cases};
use crate::error::Result;
use crate::page::plain;
use crate::printed::Printed;

#[derive(Default, Serialize)]
pub(super) struct Record<'a> {
    ruleset: &'a str,
    covers: &'a str,
    verdict: String,
    reason: Option<String>,
    witness: Option<Witness<'a>>,
    open_pair: Option<OpenPair<'a>>,
    numbers_up_to: Option<usize>,
    cases: Option<Vec<Lines<'a>>>,
    claims: Vec<Claim<'a>>,
    rules: Option<&'a str>,
    ending: Option<String>,
    lemmas: Vec<String>,
}

#[derive(Serialize)]
struct Claim<'a> {
    line: usize,
    text: &'a str,
    holds: Option<bool>,
    counterexample: Option<Counterexample<'a>>,
    reason: Option<&'a str>,
}

#[derive(Serialize)]
struct Counterexample<'a> {
    position: &'a str,
    value: Option<Printed>,
    reason: String,
}

#[derive(Serialize)]
struct Witness<'a> {
    position: &'a str,
    value: Printed,
}

#[derive(Serialize)]
struct OpenPair<'a> {
    #[serde(flatten)]
    pair: Pair<'a>,
    left_line: usize,
    right_line: usize,
    closed_by_value: Option<bool>,
    wanted: Option<&'a [String]>,
}

#[derive(Serialize)]
struct Lines<'a> {
    left_line: usize,
    right_line: usize,
    #[serde(flatten)]
    closing: Closing<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Closing<'a> {
    Rows { examples: Vec<Closed<'a>>, condition: Option<String> },
    Numbers { left: String, right: String, replies: Vec<Shown> },
}

#[derive(Serialize)]
struct Closed<'a> {
    test: Option<String>,
    f1_replier: Option<&'static str>,
    #[serde(flatten)]
    pair: Pair<'a>,
    reply: Option<&'a str>,
    right_reply: Option<&'a str>,
    lemma: Option<usize>,
}

#[derive(Serialize)]
struct Pair<'a> {
    position: &'a str,
    left: &'a str,
    right: &'a str,
}

impl<'a> Record<'a> {
    pub(super) fn unknown(ruleset: &'a str, covers: &'a str, reason: String) -> Self {
        Self {
            ruleset,
            covers,
            verdict: Verdict::Unknown.to_string(),
            reason: Some(reason),
            ..Self::default()
        }
    }

    pub(super) fn new(proof: &'a Proof, budget: &Budget) -> Result<Self> {
        let printed = |value: &Game| Printed::new(value, Default::default(), budget);
        let witness = |position, value| printed(value).map(|value| Witness { position, value });
        let counterexample = |found: &'a cgt_prove::Counterexample| -> Result<_> {
            let reason = claims::refutation(proof, found, budget)?;
            let value = found.value.as_ref().map(printed).transpose()?;
            Ok(Counterexample { position: &found.position, value, reason })
        };
        let claim = |claim: &'a cgt_prove::Claim| {
            let counterexample = claim.counterexample().map(counterexample).transpose()?;
            let (line, text, holds, reason) =
                (claim.line(), claim.text(), claim.holds(), claim.reason());
            Ok(Claim { line, text, holds, counterexample, reason })
        };
        let (cases, lemmas) = match (proof.grounds(), proof.rules()) {
            (Grounds::Rows(Some(grounds)), _) => {
                let cases =
                    grounds.cases.as_ref().map(|it| it.pairs.iter().map(Lines::new).collect());
                (cases, grounds.lemmas().iter().map(|it| it.text.clone()).collect())
            }
            (Grounds::Numbers(Some(argument)), Some(Rules::Numbers(game))) => {
                let lemmas =
                    argument.certificate().lemmas.iter().map(|it| it.shown.lemma.to_string());
                (Lines::of_numbers(argument.certificate(), game.syntax()), lemmas.collect())
            }
            _ => (None, Vec::new()),
        };
        Ok(Self {
            ruleset: proof.name(),
            covers: proof.covers(),
            verdict: proof.verdict().to_string(),
            reason: proof.reason(),
            witness: proof
                .witness()
                .map(|(position, value)| witness(position, value))
                .transpose()?,
            open_pair: proof.open_pair().map(OpenPair::new),
            numbers_up_to: proof.numbers_up_to(),
            cases,
            claims: proof.claims().iter().map(claim).collect::<Result<_>>()?,
            rules: proof.rules().map(Rules::text),
            ending: prose::why_play_ends(proof).as_deref().map(plain),
            lemmas,
        })
    }
}

impl<'a> OpenPair<'a> {
    fn new(open: &'a cgt_prove::OpenPair) -> Self {
        let [left, right] = Player::BOTH.map(|player| open.option(player));
        Self {
            pair: Pair { position: open.position(), left, right },
            left_line: open.line(Player::Left),
            right_line: open.line(Player::Right),
            closed_by_value: open.is_closed_by_value(),
            wanted: open.wanted(),
        }
    }
}

impl<'a> Lines<'a> {
    fn new(case: &'a Case) -> Self {
        let closed = |example: &'a Example| {
            let closing = example.closing.as_ref();
            let replier = closing
                .and_then(|it| if let Test::F1(player) = it.test { Some(player) } else { None });
            Closed {
                test: closing.map(|it| it.test.to_string()),
                f1_replier: replier.map(|player| player.pick("left", "right")),
                pair: Pair {
                    position: &example.row,
                    left: &example.options.left,
                    right: &example.options.right,
                },
                reply: closing.map(|it| &*it.rows[replier.unwrap_or(Player::Left)]),
                right_reply: closing.filter(|it| it.test == Test::F2).map(|it| &*it.rows.right),
                lemma: closing.and_then(|it| Some(it.lemma? + 1)),
            }
        };
        let [left_line, right_line] = Player::BOTH.map(|player| case.lines[player].unwrap_or(0));
        let (examples, condition) = (
            case.examples.iter().map(closed).collect(),
            case.clauses.as_ref().map(row_cases::condition),
        );
        Self { left_line, right_line, closing: Closing::Rows { examples, condition } }
    }

    /// The pairs of every position, if they are closed.
    fn of_numbers(certificate: &Certificate, file: &File) -> Option<Vec<Self>> {
        let section = certificate.pairs.iter().find(|it| it.shown.guard.conjuncts().is_empty())?;
        let lines =
            Certificate::goals_of_pairs(file, section).into_iter().map(|(goal, branches)| {
                let line = |player| goal.moves[player].map(|place: usize| file.moves[place].line);
                let [left, right] =
                    [&goal.sums.right, &goal.sums.left].map(|sum| shown_sum(sum, &goal.names));
                let replies =
                    branches.iter().map(|branch| Shown::new(&goal, branch, file)).collect();
                let closing = Closing::Numbers { left, right, replies };
                Some(Self {
                    left_line: line(Player::Left)?,
                    right_line: line(Player::Right)?,
                    closing,
                })
            });
        lines.collect()
    }
}
