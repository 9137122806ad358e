//! The period of a sequence: proved where a theorem applies, and else observed.

use std::io::{self, Write};
use std::ops::Range;
use std::time::Duration;

use cgt_core::expression::Answer;
use cgt_core::notation::Notation;
use cgt_core::theory::{HeapMoves, Periodicity};
use cgt_core::{Budget, Error, Game, Result, Solver, Stopwatch};
use cgt_rulesets::cgt_octal::NimValues;
use cgt_rulesets::{Catalogue, HeapGame};
use serde::Serialize;

use super::sweep::heap_moves;
use super::{Period, Sweep};
use crate::info::{Fact, Study};
use crate::output::{Format, write_json};
use crate::printed::Printed;
use crate::status::Status;
use crate::words::wrapped;

/// How long a search with no end goes on, unless its budget has a time of its own.
const PATIENCE: Duration = Duration::from_secs(10);

/// Once the search has been stopped, the terms are looked at for a quarter of its time and this more.
const LAST_LOOK: Duration = Duration::from_millis(100);

/// What is known of the period of a sequence.
///
/// ```
/// use cgt_core::Solver;
/// use cgt_report::sequence::{Finding, Sweep};
/// use cgt_rulesets::Catalogue;
///
/// let catalogue = Catalogue::built_in();
/// let sweep = Sweep::endless("octal(0.77;@n)", catalogue.as_slice())?;
/// let kayles = Finding::of(&sweep, &catalogue, &mut Solver::default())?;
/// assert_eq!((kayles.period(), kayles.is_proved()), (Some((12, 71)), true));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Finding {
    letter: char,
    /// Its length, the term from which it holds, and what each round adds.
    period: Option<(u64, u64, Game)>,
    /// The heaps that were checked for the theorem.
    proof: Option<(HeapMoves, Range<u64>)>,
    /// The last term that was found.
    computed_to: u64,
    /// Why there are no more.
    stop: Option<Error>,
}

#[derive(Serialize)]
struct Json<'a> {
    period: Option<u64>,
    preperiod: Option<u64>,
    saltus: Option<Printed>,
    proved: bool,
    computed_to: u64,
    theorem: Option<&'static str>,
    checked: Option<[u64; 2]>,
    stopped: Option<&'a str>,
}

impl Finding {
    /// With no theorem and no end to its range, a sequence is followed for this many terms.
    pub const MOST_OBSERVED: usize = 200;

    /// Finds terms until their period is proved, or their range ends. If time or memory runs out, the
    /// terms so far are used. A range with no end has ten seconds, unless the budget has a time.
    ///
    /// # Errors
    /// If the sweep has several variables, or a term is at fault, or not even one is found.
    pub fn of(sweep: &Sweep, catalogue: &Catalogue, solver: &mut Solver) -> Result<Self> {
        let [variable] = sweep.variables() else {
            return Err(Error::input("a period is of a sequence with one variable"));
        };
        let (first, last) = variable.values().into_inner();
        let own = solver.budget().clone();
        let budget = match last == u64::MAX && !own.has_timeout() {
            true => own.clone().with_timeout(PATIENCE),
            false => own.clone(),
        };
        let (letter, mut clock) = (variable.letter(), Stopwatch::start());
        let game = sweep.heap_game(catalogue.as_slice());
        let mut last_look = |found: &Result<_>| match found {
            Ok(_) => own.clone(),
            Err(_) => Budget::unlimited().with_timeout(clock.lap() / 4 + LAST_LOOK),
        };
        if let (Some((HeapGame::Octal(code), None)), 0, true) =
            (&game, first, solver.has_closed_forms())
        {
            let mut values = NimValues::new(code.clone());
            budget.begin_counting("heaps", "solved", None);
            let found =
                values.find_period(last, &budget).map(|it| Some((code.moves(), it.clone())));
            let look = last_look(&found);
            return Self::new((letter, first), values.known().len(), found, || {
                Period::without_saltus(values.known(), &look)
            });
        }
        let (moves, mut answers) = (game.as_ref().and_then(heap_moves), Vec::new());
        let count =
            if moves.is_none() && last == u64::MAX { Self::MOST_OBSERVED } else { usize::MAX };
        let found = solver.within(&budget, |solver| {
            let mut needed = first;
            for point in sweep.points().take(count) {
                budget.push(&mut answers, sweep.evaluate(&point, catalogue.as_slice(), solver)?)?;
                let Some(moves) = moves.filter(|_| point[0] >= needed || point[0] == last) else {
                    continue;
                };
                match moves.periodicity(first, &answers, &budget)? {
                    // A look at all the terms must not come after each.
                    Periodicity::NeedsHeap(heap) => {
                        needed = heap.max(point[0].saturating_add(answers.len() as u64 / 64))
                    }
                    proved => return Ok(Some((moves, proved))),
                }
            }
            Ok(None)
        });
        let look = last_look(&found);
        Self::new((letter, first), answers.len(), found, || Period::of_answers(&answers, &look))
    }

    /// What these terms show, of which the first has the index `first`. `moves` says that they are those
    /// of single heaps, as its theorem needs.
    ///
    /// # Errors
    /// If there is no term, or the budget runs out.
    pub fn of_answers(
        letter: char,
        first: u64,
        answers: &[Answer],
        moves: Option<HeapMoves>,
        budget: &Budget,
    ) -> Result<Self> {
        let found =
            moves.map(|moves| Result::Ok((moves, moves.periodicity(first, answers, budget)?)));
        Self::new((letter, first), answers.len(), Ok(found.transpose()?), || {
            Period::of_answers(answers, budget)
        })
    }

    /// What one fact of each of these values shows.
    pub(crate) fn of_column(
        letter: char,
        first: u64,
        answers: &[Answer],
        fact: Fact,
        budget: &Budget,
    ) -> Result<Self> {
        let (mut values, mut texts) = (Vec::new(), Vec::new());
        for answer in answers {
            let Answer::Value(game) = answer else { continue };
            let mut study = Study::new(game, Notation::Standard, budget);
            match study.value(fact)? {
                Some(value) => values.push(value),
                None => texts.push(study.find(fact)?),
            }
        }
        // Facts that were left out may differ, though they look alike.
        let texts = Vec::from_iter(
            (0..).zip(&texts).map(|(place, it)| (it.plain(), it.is_left_out().then_some(place))),
        );
        Self::new((letter, first), answers.len(), Ok(None), || match texts.is_empty() {
            true => Period::of(&values, budget),
            false => Period::without_saltus(&texts, budget),
        })
    }

    /// There are `count` terms, of which the first has the index `first`.
    fn new(
        (letter, first): (char, u64),
        count: usize,
        found: Result<Option<(HeapMoves, Periodicity)>>,
        observe: impl FnOnce() -> Result<Option<Period>>,
    ) -> Result<Self> {
        let (found, stop) = match found {
            Err(error) if count == 0 || !is_out_of_resources(&error) => return Err(error),
            found => (found.clone().ok().flatten(), found.err()),
        };
        let later = count.checked_sub(1).ok_or_else(|| Error::input("a sequence needs a term"))?;
        let computed_to = first.saturating_add(later as u64);
        let (period, proof) = match found {
            Some((moves, Periodicity::Proved { period, preperiod, checked })) => {
                (Some((period, preperiod, Game::ZERO)), Some((moves, checked)))
            }
            _ => {
                let seen = observe().map_err(|error| stop.clone().unwrap_or(error))?;
                (
                    seen.map(|it| {
                        (it.length() as u64, first + it.start() as u64, it.saltus().clone())
                    }),
                    None,
                )
            }
        };
        Ok(Self { letter, period, proof, computed_to, stop })
    }

    /// The least period, and the least index from which it holds.
    pub fn period(&self) -> Option<(u64, u64)> {
        self.period.as_ref().map(|it| (it.0, it.1))
    }

    /// Whether the period holds for ever, by a theorem.
    pub fn is_proved(&self) -> bool {
        self.proof.is_some()
    }

    /// The status of a command that was asked for a proof.
    pub fn status(&self) -> Status {
        if self.is_proved() { Status::Done } else { Status::Undecided }
    }

    /// The period in a sentence or two, if there is one. `subject` is such as "The values have".
    pub(crate) fn in_words(
        &self,
        subject: &str,
        notation: Notation,
        budget: &Budget,
    ) -> Result<Option<String>> {
        let (Some((length, start, saltus)), letter) = (&self.period, self.letter) else {
            return Ok(None);
        };
        let saltus = match *saltus == Game::ZERO {
            true => String::new(),
            false => format!(
                ", plus {} each period,",
                Printed::new(saltus, notation, budget)?.shortened()
            ),
        };
        let claim = format!("{subject} period {length}{saltus} from {letter} = {start}");
        let Some((moves, checked)) = &self.proof else {
            return Ok(Some(format!(
                "{claim}, as far as they were computed ({letter} = {}).",
                self.computed_to
            )));
        };
        let (taken, low, high) = (moves.most_taken, checked.start, checked.end - 1);
        let reason = format!(
            "The heaps {letter} and {letter} + {length} agree for {low} <= {letter} <= {high}, and no move takes more than {taken}{}. \
             That is enough by {}.",
            if moves.splits { "" } else { " or splits a heap" },
            theorem(*moves),
        );
        Ok(Some(format!("{claim}: proved.\n{}", wrapped(&reason, 96).join("\n"))))
    }

    /// Writes a few lines, or one object.
    ///
    /// # Errors
    /// If the writer fails.
    pub fn write(&self, format: Format, notation: Notation, out: &mut dyn Write) -> io::Result<()> {
        let (budget, stopped) = (&Budget::unlimited(), self.stop.as_ref().map(Error::message));
        if format == Format::Json {
            let saltus = self.period.as_ref().map(|it| Printed::new(&it.2, notation, budget));
            let (period, preperiod) = self.period().unzip();
            return write_json(
                out,
                &Json {
                    period,
                    preperiod,
                    saltus: saltus.transpose().map_err(io::Error::other)?,
                    proved: self.is_proved(),
                    computed_to: self.computed_to,
                    theorem: self.proof.as_ref().map(|it| theorem(it.0)),
                    checked: self
                        .proof
                        .as_ref()
                        .map(|(_, checked)| [checked.start, checked.end - 1]),
                    stopped,
                },
            );
        }
        match self.in_words("The terms have", notation, budget).map_err(io::Error::other)? {
            Some(words) if self.is_proved() => writeln!(out, "{words}")?,
            Some(words) => writeln!(out, "{words}\nThat is an observation, and no proof.")?,
            None => writeln!(
                out,
                "No period was seen, as far as {} = {}.",
                self.letter, self.computed_to
            )?,
        }
        stopped.map_or(Ok(()), |why| writeln!(out, "The search was stopped: {why}."))
    }
}

fn theorem(moves: HeapMoves) -> &'static str {
    if moves.splits {
        "the periodicity theorem of Guy and Smith"
    } else {
        "the periodicity theorem for subtraction games"
    }
}

fn is_out_of_resources(error: &Error) -> bool {
    error.is_undecided() && error.kind() != cgt_core::ErrorKind::Cancelled
}
