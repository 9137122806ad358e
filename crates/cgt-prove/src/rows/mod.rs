//! Proofs on rows: automata first, and search where they give no proof.

mod automata;
mod case;
mod ending;
mod mona;
mod obstacle;
mod search;
#[cfg(test)]
mod tests;

use cgt_core::verify::Working;
use cgt_core::{Budget, ByPlayer, Game, Player, Position, Result, Solver};
use cgt_rules::rows::RowGame;
use cgt_rules::{Stated, Statement};

use self::automata::{Found, Moves, Pairs};
use self::case::Tests;
pub use self::case::{Case, Example, Test};
pub use self::ending::{Dictionary, End, Measure};
pub use self::mona::to_mona;
use self::obstacle::obstacle;
use self::search::{Finding, RowSearch};
use crate::meter::{Meter, within_limits};
use crate::proof::{Grounds, OpenPair, Proof};
use crate::search::{GLANCE, SEARCHED_POSITIONS};

/// Automata that take more steps than this wait until search has failed to refute the claim.
const FIRST_TRY: usize = 1_000_000;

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
    proof.gaps.extend(obstacle(game.syntax()));
    (proof.numbers_up_to, proof.witness) = by_length(Game::is_number, GLANCE)?;
    let is_postponed = proof.gaps.is_empty()
        && within_limits(apply_automata(proof, game, stated, FIRST_TRY, budget))?.is_none();
    if !proof.verdict.is_proved() && proof.witness.is_none() {
        (proof.numbers_up_to, proof.witness) = by_length(Game::is_number, SEARCHED_POSITIONS)?;
    }
    if is_postponed && proof.witness.is_none() {
        apply_automata(proof, game, stated, usize::MAX, budget)?;
    }
    search_open_pair(proof, game, budget)?;
    if proof
        .claims
        .iter()
        .zip(stated)
        .any(|(claim, it)| !claim.is_proved && it.statement == Statement::Integers)
    {
        proof.refute_kinds(stated, by_length(Game::is_integer, SEARCHED_POSITIONS)?.1);
    }
    Ok(())
}

/// Decides the pairs, and looks for a reason why play ends. An error changes nothing.
fn apply_automata(
    proof: &mut Proof,
    game: &RowGame,
    stated: &[Stated],
    most_work: usize,
    budget: &Budget,
) -> Result<()> {
    budget.begin_counting("states of automata", "built", None);
    let (file, meter) = (game.syntax(), &mut Meter::new(most_work, budget));
    let moves = Moves::new(file, meter)?;
    let mut pairs = Pairs::new(file, &moves, meter)?;
    let mut cases = Vec::new();
    for (left, _) in file.moves_of(Player::Left) {
        for (right, _) in file.moves_of(Player::Right) {
            let chosen = ByPlayer { left, right };
            let examples = examples(&pairs.of(chosen, meter)?, game, budget)?;
            cases.push(Case { lines: chosen.map(|index| file.moves[index].line), examples });
        }
    }
    let measure = ending::measure(file, &moves, budget)?.map_err(|gap| proof.gaps.push(gap)).ok();
    proof.open_pair = shortest_open_pair(&cases);
    if let Some(open) = &proof.open_pair {
        let [left, right] = Player::BOTH.map(|player| open.line(player));
        proof.gaps.push(format!(
            "in the row `{}`, Left's move by line {left} and Right's by line {right} are neither F1 \
             nor F2 by identical rows",
            open.position
        ));
    }
    if proof.gaps.is_empty() {
        let is_all_f2 =
            cases.iter().flat_map(Case::examples).all(|example| example.test() == Some(Test::F2));
        proof.record(stated, |statement| *statement == Statement::Numbers || is_all_f2);
    }
    proof.grounds = Grounds::Rows { measure, cases: Some(cases) };
    Ok(())
}

fn search_open_pair(proof: &mut Proof, game: &RowGame, budget: &Budget) -> Result<()> {
    let Some(open) = &mut proof.open_pair else { return Ok(()) };
    let mut search = RowSearch::new(game, Game::is_number, SEARCHED_POSITIONS, budget);
    match search.from(&game.position(&open.position)?)? {
        Finding::TooLarge => return Ok(()),
        Finding::Other(witness) => drop(proof.witness.get_or_insert(witness)),
        Finding::Expected => {}
    }
    open.closed_by_value = is_closed_by_value(open, game, search.solver())?;
    Ok(())
}

/// Those of [`Case::examples`], from a shortest pair for each set of tests that is met.
fn examples(found: &[Found], rules: &RowGame, budget: &Budget) -> Result<Vec<Example>> {
    let cover = Tests::covering(&found.iter().map(|pair| pair.tests).collect::<Vec<_>>());
    let spell = |cells: &[u8]| rules.syntax().spell(cells.iter().copied());
    let wanted = cover.iter().map(Some).chain([None]);
    let shortest = wanted.filter_map(|test| {
        Some((test, found.iter().find(|pair| pair.tests.within(cover).iter().eq(test))?))
    });
    let example = |(test, pair): (Option<Test>, &Found)| {
        let options = ByPlayer::from_fn(|player| spell(&pair.options[player]));
        let closed = test.map(|test| Result::Ok((test, reply(test, &options, rules, budget)?)));
        Ok(Example { row: spell(&pair.row), closed: closed.transpose()?, options })
    };
    shortest.map(example).collect()
}

/// The row that a test's reply reaches. It is found by playing the moves, which checks the automata.
fn reply(
    test: Test,
    options: &ByPlayer<String>,
    rules: &RowGame,
    budget: &Budget,
) -> Result<String> {
    let replies = |player: Player| -> Result<Vec<String>> {
        let from = rules.position(&options[player.opponent()])?;
        let replies = from.options_within(player, budget);
        replies.map(|reply| budget.check().and(reply).map(|it| it.to_string())).collect()
    };
    let (mut reached, wanted) = match test {
        Test::F1(player) => (replies(player)?, vec![options[player].clone()]),
        Test::F2 => (replies(Player::Left)?, replies(Player::Right)?),
    };
    reached.sort_unstable();
    let reply = wanted.into_iter().find(|row| reached.binary_search(row).is_ok());
    Ok(reply.expect("the automata accept only what the moves can do"))
}

fn shortest_open_pair(cases: &[Case]) -> Option<OpenPair> {
    let open = cases.iter().filter_map(|case| {
        Some((case.lines, case.examples.last().filter(|example| example.closed.is_none())?))
    });
    let (lines, example) = open.min_by_key(|(_, example)| example.row.len())?;
    let (position, options) = (example.row.clone(), example.options.clone());
    Some(OpenPair { position, lines, options, closed_by_value: None, wanted: None })
}

fn is_closed_by_value(
    open: &OpenPair,
    rules: &RowGame,
    solver: &mut Solver,
) -> Result<Option<bool>> {
    for pair in Working::of(&rules.position(&open.position)?, solver)?.pairs() {
        let pair = pair?;
        if Player::BOTH.into_iter().all(|player| pair.option(player).text() == open.option(player))
        {
            return Ok(Some(pair.f1().is_some() || pair.f2().is_some()));
        }
    }
    Ok(None)
}
