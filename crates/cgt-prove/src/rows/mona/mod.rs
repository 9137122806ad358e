//! A proof on rows as a sentence of WS1S, for MONA to decide.
//!
//! The moves, the patterns and the measure are translated from their text, and use none of our automata.
//! Only a lemma that is given by edits is handed over as one. So MONA's answer is a second opinion.

mod ending;
mod rows;

use cgt_core::{Budget, Error, Player, Result};
use cgt_rules::Rules;
use cgt_rules::rows::{End, Form};

use self::rows::{Writer, accepts, any};
use crate::check::rows::obstacle::obstacle;
use crate::check::rows::relation::as_set;
use crate::check::rows::replies::Test;
use crate::check::rows::{Aim, Duty, RowArgument, View, edits};
use crate::meter::Meter;
use crate::proof::{Grounds, Proof};

/// A program for MONA. For a verdict that is proved, `mona -q` says "Formula is valid" just when the
/// lemmas meet their duties, the pairs meet the tests, and every move lowers the measure. With no such
/// proof it says so just when every pair is F1 or F2 by identical rows, whether or not play ends.
///
/// ```
/// use cgt_prove::{Budget, prove, to_mona};
///
/// let rules = "cells: L R\nleft: a L b -> a\nright: a R b -> a".parse()?;
/// let proof = prove(&rules, &Budget::unlimited())?;
/// assert!(to_mona(&rules, Some(&proof))?.contains("ws1s;"));
/// # Ok::<(), cgt_prove::Error>(())
/// ```
///
/// # Errors
/// If the game is not on rows, or no automaton can follow some move.
pub fn to_mona(rules: &Rules, proof: Option<&Proof>) -> Result<String> {
    let is_covered = |place: usize| {
        proof.is_some_and(|it| it.verdict.is_proved() && it.claims[place].holds() == Some(true))
    };
    let others = rules.stated().iter().enumerate().filter(|it| !is_covered(it.0));
    let notes = others.map(|(_, it)| format!("# This says nothing of line {}.\n", it.line));
    Ok(notes.collect::<String>() + &sentence(rules, proof)?)
}

fn sentence(rules: &Rules, proof: Option<&Proof>) -> Result<String> {
    let Rules::Rows(game) = rules else {
        let error = Error::input("MONA decides only games on rows");
        return Err(error.with_help("the proof of this one is exported by `--format smt2`"));
    };
    if let Some(Proof { verdict, grounds: Grounds::Rows(Some(grounds)), .. }) = proof
        && let (true, Some(argument), Some(measure)) =
            (verdict.is_proved(), &grounds.argument, &grounds.measure)
    {
        let writer = Writer::new(grounds.view.game().syntax());
        let (lemmas, duties) = writer.argument(argument, &grounds.view)?;
        let (order, ending) = writer.ending(measure);
        let question = format!("Does this prove that in {} all rows are {verdict}?", rules.name());
        return Ok(writer.program(
            &question,
            &grounds.view,
            &[lemmas, order].concat(),
            &[duties, ending].concat(),
        ));
    }
    let Some(view) = View::all(game).into_iter().next() else {
        let error = Error::input(obstacle(game.syntax()).unwrap_or_default());
        return Err(error.with_help("such a move cannot be stated for MONA"));
    };
    let writer = Writer::new(view.game().syntax());
    let question = format!("In {}, is every pair of every row F1 or F2, identical?", rules.name());
    let (definitions, claims) = writer.duties(&[], Aim::Numbers);
    Ok(writer.program(&question, &view, &definitions, &claims))
}

impl Writer<'_> {
    fn program(
        &self,
        question: &str,
        view: &View,
        definitions: &[String],
        claims: &[String],
    ) -> String {
        let mut lines = vec![format!("# {question}")];
        lines.extend((view.from() == End::Last).then(|| "# Each row is reversed.".into()));
        lines.extend(
            view.gap().map(|_| "# A sum is one row, and a move leaves + where cells went.".into()),
        );
        lines.push("ws1s;".into());
        lines.extend(self.cells());
        for variants in self.file.moves.chunk_by(|it, next| it.line == next.line) {
            let matches = any(variants.iter().map(|it| self.patterns(&it.sides)));
            lines.push(self.relation(
                &variants[0].text,
                &format!("line{}", variants[0].line),
                &matches,
            ));
        }
        for player in Player::BOTH {
            let own = as_set(self.file.moves_of(player).map(|it| it.1.line).collect());
            let own = any(own.iter().map(|line| self.call(&format!("line{line}"), "XY")));
            lines.push(self.define(
                &format!("{player} can move from X to Y."),
                &format!("move{player}"),
                &own,
            ));
        }
        lines.extend_from_slice(definitions);
        format!("{}\n\n  {};\n", lines.join("\n"), claims.join("\n& "))
    }

    /// As [`define`](Self::define), for a predicate that holds only of rows.
    fn relation(&self, comment: &str, name: &str, body: &str) -> String {
        self.define(
            comment,
            name,
            &format!("{} & {} &\n    {body}", self.call("isRow", "X"), self.call("isRow", "Y")),
        )
    }

    fn argument(&self, argument: &RowArgument, view: &View) -> Result<(Vec<String>, Vec<String>)> {
        let (mut definitions, mut lemmas) = (Vec::new(), Vec::new());
        for (number, lemma) in (1..).zip(argument.lemmas()) {
            for (place, form) in view.forms(lemma).unwrap_or_default().iter().enumerate() {
                let name = format!("lemma{number}_{place}");
                definitions.push(self.relation(&lemma.text, &name, &self.form(form, view)?));
                lemmas.push(self.call(
                    &name,
                    if let Form::Patterns { is_reversed: true, .. } = form { "YX" } else { "XY" },
                ));
            }
        }
        let (tests, claims) = self.duties(&lemmas, argument.aim());
        Ok(([definitions, tests].concat(), claims))
    }

    fn form(&self, form: &Form, view: &View) -> Result<String> {
        Ok(match form {
            Form::Patterns { sides, .. } => self.patterns(sides),
            Form::NoMoves => {
                let has_none =
                    |name, rows| format!("~(ex2 {}: {})", self.sets("C"), self.call(name, rows));
                format!("{} & {}", has_none("moveRight", "XC"), has_none("moveLeft", "YC"))
            }
            Form::Edits(written) => {
                let budget = Budget::unlimited();
                let meter = &mut Meter::new(usize::MAX, &budget);
                let automaton = edits::relation(written, view.kinds(), meter)?.simplified(meter)?;
                let steps = (0..automaton.state_count()).map(|state| {
                    let own = automaton.steps(state).iter();
                    own.map(|it| {
                        (
                            format!(
                                "{} & {}",
                                self.is(it.first, "X", "i"),
                                self.is(it.second, "Y", "i")
                            ),
                            it.next,
                        )
                    })
                    .collect()
                });
                accepts(&steps.collect())
            }
        })
    }

    /// The definitions of the tests, and the claims that they meet the duties.
    fn duties(&self, lemmas: &[String], aim: Aim) -> (Vec<String>, Vec<String>) {
        let (call, sets) = (|name, rows| self.call(name, rows), |rows| self.sets(rows));
        let same = sets("X")
            .split(", ")
            .zip(sets("Y").split(", "))
            .map(|(x, y)| format!("{x} = {y}"))
            .collect::<Vec<_>>();
        let via_one = |first, second| format!("ex2 {}: {first} & {second}", sets("C"));
        let definitions = [
            ("Some lemma says that X >= Y.", "byLemma", any(lemmas.iter().cloned())),
            (
                "So does identity.",
                "atLeast",
                format!("({}) | {}", same.join(" & "), call("byLemma", "XY")),
            ),
            (
                "Left can move from X to at least Y.",
                "f1Left",
                via_one(call("moveLeft", "XC"), call("atLeast", "CY")),
            ),
            (
                "Right can move from Y to at most X.",
                "f1Right",
                via_one(call("moveRight", "YC"), call("atLeast", "XC")),
            ),
            (
                "Left can move from X to at least what Right can from Y.",
                "f2",
                via_one(call("moveRight", "YC"), call("f1Left", "XC")),
            ),
        ];
        let duties = [
            (Duty::Pairs, call("moveRight", "GB"), call("moveLeft", "GA")),
            (Duty::Lemmas(Player::Right), call("moveRight", "GB"), call("byLemma", "GA")),
            (Duty::Lemmas(Player::Left), call("byLemma", "BG"), call("moveLeft", "GA")),
        ];
        let claims = duties.into_iter().filter(|it| it.0 == Duty::Pairs || !lemmas.is_empty()).map(
            |(duty, to_b, to_a)| {
                let name = |test| {
                    if let Test::F1(player) = test {
                        player.pick("f1Left", "f1Right")
                    } else {
                        "f2"
                    }
                };
                let tests = any(aim
                    .tests(duty)
                    .unwrap_or_default()
                    .iter()
                    .map(|&test| call(name(test), "BA")));
                format!("(all2 {}: ({to_b} & {to_a}) =>\n    {tests})", sets("GAB"))
            },
        );
        (
            definitions.map(|(comment, name, body)| self.define(comment, name, &body)).into(),
            claims.collect(),
        )
    }
}
