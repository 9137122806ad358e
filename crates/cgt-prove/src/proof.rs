//! What the prover found.

use std::fmt;

use cgt_core::{ByPlayer, Game, Player};
use cgt_rules::{Rules, Stated, Statement};

use crate::check::board::Removal;
use crate::check::numbers::Argument;
use crate::claim::{Claim, Counterexample, Fault};
use crate::rows::RowGrounds;
use crate::search::Witness;

/// The [source](Proof::source) of a verdict that follows from the lines `value:`.
pub const BY_FORMULA: &str = "its formula";

/// What is known of all the positions of a game. It prints as `integers`, `numbers`, `not numbers` or
/// `unknown`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Every position is proved to be an integer.
    Integers,
    /// Every position is proved to be a number.
    Numbers,
    /// Some position is no number.
    NotNumbers,
    /// None of these was shown.
    Unknown,
}

impl Verdict {
    /// Whether every position is proved to be a number.
    pub fn is_proved(self) -> bool {
        matches!(self, Self::Integers | Self::Numbers)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Integers => "integers",
            Self::Numbers => "numbers",
            Self::NotNumbers => "not numbers",
            Self::Unknown => "unknown",
        })
    }
}

/// A verdict and its grounds. It prints as one line, such as `snip: numbers, by Lemma 3.2`.
///
/// ```
/// use cgt_prove::{Budget, Verdict, prove};
///
/// let toppling = "cells: L R\nleft: a L b -> a\nright: a R b -> b".parse()?;
/// let proof = prove(&toppling, &Budget::unlimited())?;
/// assert_eq!(proof.verdict(), Verdict::NotNumbers);
/// let (row, value) = proof.witness().unwrap();
/// assert_eq!((row, &*value.to_string()), ("LR", "*"));
/// # Ok::<(), cgt_prove::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Proof {
    pub(crate) name: String,
    pub(crate) rules: Option<Rules>,
    pub(crate) covers: String,
    pub(crate) legend: String,
    pub(crate) verdict: Verdict,
    pub(crate) grounds: Grounds,
    pub(crate) claims: Vec<Claim>,
    /// What a proof lacks.
    pub(crate) gaps: Vec<String>,
    pub(crate) open_pair: Option<OpenPair>,
    pub(crate) numbers_up_to: Option<usize>,
    pub(crate) witness: Option<Witness>,
}

/// What has been shown for every size, by the kind of game.
#[derive(Clone, Debug)]
pub enum Grounds {
    /// A game on rows. There are grounds if automata can follow its moves.
    Rows(Option<Box<RowGrounds>>),
    /// A game on whole numbers. There is an argument if play is shown to end.
    Numbers(Option<Box<Argument>>),
    /// A game on a board.
    Board(Option<Removal>),
    /// Nothing, since the game has no rules file.
    Search,
}

impl Proof {
    pub(crate) fn unknown(name: &str, covers: String, grounds: Grounds) -> Self {
        let (rules, legend, claims, gaps, open_pair, numbers_up_to, witness) = Default::default();
        let (name, verdict) = (name.to_owned(), Verdict::Unknown);
        Self {
            name,
            rules,
            covers,
            legend,
            verdict,
            grounds,
            claims,
            gaps,
            open_pair,
            numbers_up_to,
            witness,
        }
    }

    pub(crate) fn of_rules(rules: &Rules) -> Self {
        let (covers, grounds) = match rules {
            Rules::Rows(game) => {
                let cells: Vec<String> = game.cells().map(String::from).collect();
                (format!("rows over {{{}}}", cells.join(", ")), Grounds::Rows(None))
            }
            Rules::Numbers(game) => {
                (format!("tuples {}", game.syntax().shown_position()), Grounds::Numbers(None))
            }
            Rules::Board(game) => (
                format!("finite sets of the cells {}", game.syntax().shown_cell()),
                Grounds::Board(None),
            ),
        };
        let claim = |Stated { line, text, .. }: &Stated| Claim {
            line: *line,
            text: text.clone(),
            is_proved: false,
            is_vacuous: false,
            counterexample: None,
            gap: None,
        };
        let claims = rules.stated().iter().map(claim).collect();
        Self { rules: Some(rules.clone()), claims, ..Self::unknown(rules.name(), covers, grounds) }
    }

    /// Takes the verdict and the stated lines from what a checker vouches for.
    pub(crate) fn record(&mut self, stated: &[Stated], proves: impl Fn(&Statement) -> bool) {
        if proves(&Statement::Numbers) {
            self.verdict =
                if proves(&Statement::Integers) { Verdict::Integers } else { Verdict::Numbers };
        }
        for (claim, stated) in self.claims.iter_mut().zip(stated) {
            claim.is_proved = proves(&stated.statement);
        }
    }

    /// Holds the witness, and a position that is no integer, against the claims on all values.
    pub(crate) fn refute_kinds(&mut self, stated: &[Stated], no_integer: Option<Witness>) {
        for (claim, stated) in self.claims.iter_mut().zip(stated) {
            let (found, fault) = match stated.statement {
                Statement::Numbers => (self.witness.as_ref(), Fault::NoNumber),
                Statement::Integers => {
                    (no_integer.as_ref().or(self.witness.as_ref()), Fault::NoInteger)
                }
                _ => continue,
            };
            claim.counterexample = claim
                .counterexample
                .take()
                .or(found.map(|it| Counterexample::new(it.clone(), fault)));
        }
    }

    /// Whether more search could change nothing.
    pub(crate) fn is_settled(&self) -> bool {
        (self.verdict.is_proved() || self.witness.is_some())
            && self.claims.iter().all(|it| it.holds().is_some())
    }

    pub(crate) fn finished(self) -> Self {
        Self { numbers_up_to: self.numbers_up_to.filter(|_| !self.verdict.is_proved()), ..self }
    }

    /// Puts it in a ruleset's own terms. `covers` says which positions it is about, such as `blue-red
    /// strings`. `legend` is a sentence on what the cells stand for, and may be empty. `spelled` gives
    /// the ruleset's way to write a position of the file, which is used for the witness.
    #[must_use]
    pub fn covering(self, covers: &str, legend: &str, spelled: impl Fn(&str) -> String) -> Self {
        let witness = self.witness.map(|(position, value)| (spelled(&position), value));
        Self { covers: covers.to_owned(), legend: legend.to_owned(), witness, ..self }
    }

    /// The name that the game's positions go by.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The rules file that it is about, if there is one.
    pub fn rules(&self) -> Option<&Rules> {
        self.rules.as_ref()
    }

    /// The positions that it is about, such as `rows over {L, R}`.
    pub fn covers(&self) -> &str {
        &self.covers
    }

    /// What the cells stand for, as [`covering`](Self::covering) gave it.
    pub fn legend(&self) -> &str {
        &self.legend
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// What has been shown for every size.
    pub fn grounds(&self) -> &Grounds {
        &self.grounds
    }

    /// What a proved verdict follows from: a result of "A Note on Numbers", or [`BY_FORMULA`].
    pub fn source(&self) -> Option<&'static str> {
        let is_by_pairs = |argument: &Argument| {
            let mut whole = argument
                .certificate()
                .pairs
                .iter()
                .filter(|it| it.shown.guard.conjuncts().is_empty());
            whole.any(|it| {
                self.verdict == Verdict::Numbers || it.shown.test == Some(cgt_rules::PairTest::F2)
            })
        };
        match (self.verdict, &self.grounds) {
            (Verdict::NotNumbers | Verdict::Unknown, _) => None,
            (_, Grounds::Numbers(Some(argument))) if !is_by_pairs(argument) => Some(BY_FORMULA),
            (Verdict::Integers, _) => Some("Theorem 3.5"),
            (Verdict::Numbers, _) => Some("Lemma 3.2"),
        }
    }

    /// Each line `lemma:`, `value:` or `claim:` of the file, in order.
    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    /// What is missing, if the verdict is [`Unknown`](Verdict::Unknown).
    pub fn reason(&self) -> Option<String> {
        (self.verdict == Verdict::Unknown).then(|| self.gaps.join("; and "))
    }

    /// A position that is no number, and its value, if the verdict is that there is one.
    pub fn witness(&self) -> Option<(&str, &Game)> {
        self.witness.as_ref().map(|(position, value)| (&**position, value))
    }

    /// A small pair that the prover could not close, if it found one.
    pub fn open_pair(&self) -> Option<&OpenPair> {
        self.open_pair.as_ref()
    }

    /// Where there is no proof, the size up to which search found only numbers.
    pub fn numbers_up_to(&self) -> Option<usize> {
        self.numbers_up_to
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.name, self.verdict)?;
        self.source().map_or(Ok(()), |source| write!(f, ", by {source}"))
    }
}

/// A pair that the prover could not close.
#[derive(Clone, Debug)]
pub struct OpenPair {
    pub(crate) position: String,
    pub(crate) lines: ByPlayer<usize>,
    pub(crate) options: ByPlayer<String>,
    pub(crate) closed_by_value: Option<bool>,
    pub(crate) wanted: Option<Vec<String>>,
}

impl OpenPair {
    /// The position that the moves are from.
    pub fn position(&self) -> &str {
        &self.position
    }

    /// The line of the file that has the player's move.
    pub fn line(&self, player: Player) -> usize {
        self.lines[player]
    }

    /// The position after the player's move.
    pub fn option(&self, player: Player) -> &str {
        &self.options[player]
    }

    /// Whether values make it F1 or F2. That is `None` if search could not find them.
    pub fn is_closed_by_value(&self) -> Option<bool> {
        self.closed_by_value
    }

    /// True inequalities that would close it, such as `(2, 3) <= (1, 3)`, if the prover can tell.
    /// The list is empty if no lemmas could.
    pub fn wanted(&self) -> Option<&[String]> {
        self.wanted.as_deref()
    }
}
