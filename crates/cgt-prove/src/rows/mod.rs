//! Proofs on rows: identical rows first, then lemmas, and search where those give no proof.

mod case;
mod condition;
mod guess;
mod instances;
mod lemmas;
mod mona;
mod search;

use cgt_core::verify::Working;
use cgt_core::{Budget, ByPlayer, Game, Player, Result, Solver};
use cgt_rules::rows::{Lemma, RowGame, RowPosition};
use cgt_rules::{Stated, Statement};

pub use self::case::{Case, Cases, Closing, Example};
pub use self::condition::{Clauses, Condition};
use self::guess::Method;
use self::lemmas::{Lemmas, Stuck};
pub use self::mona::to_mona;
use self::search::{Finding, RowSearch, RowValues};
use crate::check::rows::obstacle::obstacle;
use crate::check::rows::{Aim, Checker, Measure, RowArgument, View};
use crate::claim::{Counterexample, Fault};
use crate::meter::{Meter, within_limits};
use crate::proof::{Grounds, OpenPair, Proof};
use crate::search::{GLANCE, SEARCHED_POSITIONS};

/// Automata that take more work than this wait until search has failed to refute the claim.
const FIRST_TRY: usize = 30_000_000;

/// The work of setting out the cases of a proof with lemmas.
const CASES: usize = 60_000_000;

/// The guesses that come before the long search for a row that is no number, with their work.
const FIRST_GUESSES: [(Method, usize); 2] =
    [(Method::PlainTemplates, 4_000_000), (Method::Templates(3), 10_000_000)];

/// Templates come first, since people can read them. Many short tries of the learner beat a few long ones.
fn later_guesses() -> impl Iterator<Item = (Method, usize)> {
    let templates = [(3, 22_000_000), (4, 10_000_000), (5, 20_000_000)];
    let templates = templates.into_iter().map(|(cells, work)| (Method::Templates(cells), work));
    templates.chain((0..48).map(|attempt| (Method::Learner(attempt), 6_000_000)))
}

/// What has been shown of a game on rows.
#[derive(Clone, Debug)]
pub struct RowGrounds {
    /// How the automata read the game.
    pub view: View,
    /// Why play ends, if that was shown.
    pub measure: Option<Measure>,
    /// What the checker vouches for.
    pub argument: Option<RowArgument>,
    /// The cases, unless they are too many to set out.
    pub cases: Option<Cases>,
}

impl RowGrounds {
    /// The lemmas that are proved.
    pub fn lemmas(&self) -> &[Lemma] {
        self.argument.as_ref().map_or(&[], RowArgument::lemmas)
    }
}

/// The cheap steps come first, so that a costly one cannot hide what they would show.
pub(crate) fn decide(
    proof: &mut Proof,
    game: &RowGame,
    stated: &[Stated],
    budget: &Budget,
) -> Result<()> {
    let by_length = |is_expected, positions| {
        RowSearch::new(game, is_expected, positions, budget).by_length(game)
    };
    let mut is_searched = false;
    let mut search_far = |proof: &mut Proof| {
        if !proof.verdict.is_proved()
            && proof.witness.is_none()
            && !std::mem::replace(&mut is_searched, true)
        {
            (proof.numbers_up_to, proof.witness) = by_length(Game::is_number, SEARCHED_POSITIONS)?;
        }
        Result::Ok(())
    };
    let views = views(game, stated);
    proof.gaps.extend(obstacle(game.syntax()).filter(|_| views.is_empty()));
    (proof.numbers_up_to, proof.witness) = by_length(Game::is_number, GLANCE)?;

    let mut checkers = Vec::new();
    if let Some(view) = views.first() {
        checkers.extend(within_limits(by_identical_rows(proof, view, stated, FIRST_TRY, budget))?);
        if checkers.is_empty() {
            search_far(proof)?;
        }
        if checkers.is_empty() && proof.witness.is_none() {
            checkers.push(by_identical_rows(proof, view, stated, usize::MAX, budget)?);
        }
    }
    let is_of_integers = |it: &Stated| it.statement == Statement::Integers;
    let wants_integers =
        stated.iter().any(is_of_integers) && proof.verdict != crate::Verdict::Integers;
    let no_integer = match wants_integers {
        true => by_length(Game::is_integer, SEARCHED_POSITIONS)?.1,
        false if proof.verdict.is_proved() => None,
        false => by_length(Game::is_integer, GLANCE)?.1,
    };
    proof.refute_kinds(stated, no_integer.clone());
    if proof.is_settled() {
        return search_open_pair(proof, game, budget);
    }

    for view in views.iter().skip(1) {
        checkers.extend(within_limits(Checker::new(view, &mut Meter::new(FIRST_TRY, budget)))?);
    }
    let mut values = RowValues::new(game, budget);
    let mut lemmas = Lemmas::new(game, &mut values, budget)?;
    lemmas.checkers = checkers.iter().filter(|checker| checker.measure.is_ok()).collect();
    if let (Some(checker), Grounds::Rows(Some(grounds))) = (checkers.first(), &proof.grounds) {
        lemmas.best = grounds.argument.clone().map(|argument| (checker, argument));
    }
    lemmas.wants_integers = wants_integers;
    if proof.witness.is_none() {
        lemmas.aims = no_integer
            .is_none()
            .then_some(Aim::Integers)
            .into_iter()
            .chain([Aim::Numbers])
            .collect();
    }
    lemmas.stated = stated_lemmas(stated).cloned().collect();
    lemmas.use_stated()?;
    lemmas.search_instances()?;
    FIRST_GUESSES.into_iter().try_for_each(|(method, work)| lemmas.guess(method, work))?;
    record(proof, &mut lemmas, stated, budget)?;

    search_far(proof)?;
    search_open_pair(proof, game, budget)?;
    if proof.witness.is_some() {
        lemmas.aims.clear();
    }
    later_guesses().try_for_each(|(method, work)| lemmas.guess(method, work))?;
    record(proof, &mut lemmas, stated, budget)?;
    if let (None, Some(row)) = (&proof.witness, values.no_number.take()) {
        proof.witness = Some((row.to_string(), Solver::new(budget).value(&row)?));
    }
    Ok(())
}

/// The game is written in place only if its moves need that, or a stated lemma does.
fn views(game: &RowGame, stated: &[Stated]) -> Vec<View> {
    let mut views = View::all(game);
    let as_written = || views.iter().filter(|view| view.gap().is_none());
    let is_followed = |lemma| as_written().any(|view| view.forms(lemma).is_some());
    if as_written().next().is_some() && stated_lemmas(stated).all(is_followed) {
        views.retain(|view| view.gap().is_none());
    }
    views
}

fn stated_lemmas(stated: &[Stated]) -> impl Iterator<Item = &Lemma> {
    stated.iter().filter_map(|it| {
        if let Statement::RowLemma(lemma) = &it.statement { Some(lemma) } else { None }
    })
}

/// Decides the pairs with no lemma, and looks for a reason why play ends. An error changes nothing.
pub(crate) fn by_identical_rows(
    proof: &mut Proof,
    view: &View,
    stated: &[Stated],
    most_work: usize,
    budget: &Budget,
) -> Result<Checker> {
    budget.begin_counting("states of automata", "built", None);
    let meter = &mut Meter::new(most_work, budget);
    let checker = Checker::new(view, meter)?;
    let argument = match checker.check(&[], Aim::Integers, meter)? {
        None => checker.check(&[], Aim::Numbers, meter)?,
        found => found,
    };
    let cases = Cases::new(&checker, &[], Aim::Numbers, meter)?;
    proof.gaps.extend(checker.measure.clone().err());
    proof.open_pair = shortest_open_pair(&cases.pairs);
    if let Some(open) = &proof.open_pair {
        let [left, right] = Player::BOTH.map(|player| open.line(player));
        let how = view.gap().map_or("", |_| " as they are written in place");
        proof.gaps.push(format!(
            "in the row `{}`, Left's move by line {left} and Right's by line {right} are neither F1 \
             nor F2 by identical rows{how}, and no lemmas were found that close every such pair",
            open.position
        ));
    }
    adopt(proof, &checker, argument, Some(cases), stated);
    Ok(checker)
}

fn adopt(
    proof: &mut Proof,
    checker: &Checker,
    argument: Option<RowArgument>,
    cases: Option<Cases>,
    stated: &[Stated],
) {
    let (view, measure) = (checker.view.clone(), checker.measure.clone().ok());
    proof.record(stated, |statement| {
        argument.as_ref().is_some_and(|it| it.proves(statement, &view))
    });
    proof.open_pair.take_if(|_| proof.verdict.is_proved());
    proof.grounds = Grounds::Rows(Some(Box::new(RowGrounds { view, measure, argument, cases })));
}

/// Takes the best argument so far, and what has become of the lemmas that it leaves out.
fn record(
    proof: &mut Proof,
    lemmas: &mut Lemmas<'_>,
    stated: &[Stated],
    budget: &Budget,
) -> Result<()> {
    let known = match &proof.grounds {
        Grounds::Rows(Some(grounds)) => grounds.argument.as_ref(),
        _ => None,
    };
    if let Some((checker, argument)) = lemmas.best.as_ref().filter(|it| Some(&it.1) != known) {
        let cases =
            Cases::new(checker, argument.lemmas(), argument.aim(), &mut Meter::new(CASES, budget));
        adopt(proof, checker, Some(argument.clone()), within_limits(cases)?, stated);
    }
    for (claim, stated) in proof.claims.iter_mut().zip(stated) {
        let Statement::RowLemma(lemma) = &stated.statement else { continue };
        claim.gap = Some(match &lemmas.checkers[..] {
            [] => "no automaton follows the game to an end".into(),
            all if all.iter().all(|it| it.view.forms(lemma).is_none()) => {
                "no automaton can follow it along with the moves".into()
            }
            _ => "its automata are too large".into(),
        });
        for (_, stuck) in lemmas.stuck.iter().filter(|it| it.0 == *lemma) {
            match stuck {
                Stuck::Open(reason) => claim.gap = Some(reason.clone()),
                Stuck::False([high, low]) => {
                    let found = lemmas.values.witness(high)?.zip(lemmas.values.witness(low)?);
                    claim.counterexample = found.map(|((high, value), low)| {
                        Counterexample::new(low, Fault::NotAtMost(high, value))
                    });
                }
            }
        }
    }
    Ok(())
}

fn search_open_pair(proof: &mut Proof, game: &RowGame, budget: &Budget) -> Result<()> {
    let Some(open) = &mut proof.open_pair else { return Ok(()) };
    let row = game.position(&open.position)?;
    let mut search = RowSearch::new(game, Game::is_number, SEARCHED_POSITIONS, budget);
    match search.from(&row)? {
        Finding::TooLarge => return Ok(()),
        Finding::Other(witness) => drop(proof.witness.get_or_insert(witness)),
        Finding::Expected => {}
    }
    open.closed_by_value = is_closed_by_value(open, &row, search.solver())?;
    Ok(())
}

/// A sum with no empty part.
fn tidied(row: &str) -> String {
    row.split('+').filter(|part| !part.is_empty()).collect::<Vec<_>>().join("+")
}

fn shortest_open_pair(cases: &[Case]) -> Option<OpenPair> {
    let open = cases.iter().filter_map(|case| {
        let lines = ByPlayer { left: case.lines.left?, right: case.lines.right? };
        Some((lines, case.examples.last().filter(|example| example.closing.is_none())?))
    });
    let (lines, example) = open.min_by_key(|(_, example)| example.row.len())?;
    let (position, options) =
        (tidied(&example.row), ByPlayer::from_fn(|player| tidied(&example.options[player])));
    Some(OpenPair { position, lines, options, closed_by_value: None, wanted: None })
}

fn is_closed_by_value(
    open: &OpenPair,
    row: &RowPosition,
    solver: &mut Solver,
) -> Result<Option<bool>> {
    for pair in Working::of(row, solver)?.pairs() {
        let pair = pair?;
        if Player::BOTH.into_iter().all(|player| pair.option(player).text() == open.option(player))
        {
            return Ok(Some(pair.f1().is_some() || pair.f2().is_some()));
        }
    }
    Ok(None)
}
