//! What the prover found.

use std::fmt;

use cgt_core::Game;
use cgt_rules::Rules;

use crate::case::{Case, Example};
use crate::ending::Measure;

/// What is known of all the rows of a game. It prints as `integers`, `numbers`, `not numbers` or
/// `unknown`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Play ends, and every pair is F2, identical. So every row is an integer (Theorem 3.5).
    Integers,
    /// Play ends, and every pair is F1 or F2, identical. So every row is a number (Lemma 3.2).
    Numbers,
    /// Some row is no number.
    NotNumbers,
    /// None of these was shown.
    Unknown,
}

impl Verdict {
    /// Whether every row is proved to be a number.
    pub fn is_proved(self) -> bool {
        self.source().is_some()
    }

    /// The result of "A Note on Numbers" from which a proved verdict follows.
    pub fn source(self) -> Option<&'static str> {
        match self {
            Self::Integers => Some("Theorem 3.5"),
            Self::Numbers => Some("Lemma 3.2"),
            Self::NotNumbers | Self::Unknown => None,
        }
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
    pub(crate) rules: Rules,
    pub(crate) covers: String,
    pub(crate) legend: String,
    pub(crate) verdict: Verdict,
    pub(crate) measure: Option<Measure>,
    pub(crate) cases: Option<Vec<Case>>,
    /// What a proof lacks.
    pub(crate) gaps: Vec<String>,
    pub(crate) open_pair: Option<OpenPair>,
    pub(crate) numbers_up_to: Option<usize>,
    pub(crate) witness: Option<(String, Game)>,
}

impl Proof {
    /// Says in other words which positions the rows are, such as `blue-red strings`. `legend` is a
    /// sentence on what the cells stand for, and may be empty.
    #[must_use]
    pub fn covering(self, covers: &str, legend: &str) -> Self {
        Self { covers: covers.to_owned(), legend: legend.to_owned(), ..self }
    }

    /// The rules that it is about.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The positions that it is about, such as `rows of the cells L R`.
    pub fn covers(&self) -> &str {
        &self.covers
    }

    /// What the cells stand for, as [`covering`](Self::covering) gave it.
    pub fn legend(&self) -> &str {
        &self.legend
    }

    /// Why play ends, if that was shown.
    pub fn measure(&self) -> Option<&Measure> {
        self.measure.as_ref()
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// What is missing, if the verdict is [`Unknown`](Verdict::Unknown).
    pub fn reason(&self) -> Option<String> {
        (self.verdict == Verdict::Unknown).then(|| self.gaps.join("; and "))
    }

    /// A row that is no number, and its value, if the verdict is that there is one.
    pub fn witness(&self) -> Option<(&str, &Game)> {
        self.witness.as_ref().map(|(row, value)| (&**row, value))
    }

    /// Each of Left's lines with each of Right's, if the automata decided the pairs.
    pub fn cases(&self) -> Option<&[Case]> {
        self.cases.as_deref()
    }

    /// A shortest pair that is neither F1 nor F2 on the board, if the automata found one.
    pub fn open_pair(&self) -> Option<&OpenPair> {
        self.open_pair.as_ref()
    }

    /// Where there is no proof, the length up to which search found only numbers.
    pub fn numbers_up_to(&self) -> Option<usize> {
        self.numbers_up_to
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.rules.name(), self.verdict)?;
        self.verdict.source().map_or(Ok(()), |source| write!(f, ", by {source}"))
    }
}

/// A pair that identical rows do not close.
#[derive(Clone, Debug)]
pub struct OpenPair {
    pub(crate) case: Case,
    pub(crate) closed_by_value: Option<bool>,
}

impl OpenPair {
    /// The line of the file that has the player's move.
    pub fn line(&self, player: cgt_core::Player) -> usize {
        self.case.line(player)
    }

    /// The row and its two options.
    pub fn example(&self) -> &Example {
        &self.case.examples[0]
    }

    /// Whether values make it F1 or F2. That is `None` if search could not find them.
    pub fn is_closed_by_value(&self) -> Option<bool> {
        self.closed_by_value
    }
}
