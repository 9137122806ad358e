//! The search for proofs and counterexamples on whole numbers. Nothing here is trusted: a proof goes
//! to the [checker](crate::check), and a counterexample comes from the solver.

mod branches;
mod bulk;
mod explorer;
mod guess;
mod library;
mod pairing;
mod polish;
mod prover;
mod ranks;
mod replies;
mod sample;
mod stuck;
mod usable;
mod weights;

use cgt_core::{Budget, Result};
use cgt_rules::numbers::{NumberGame, tuples_by_size};
use cgt_rules::terms::Term;
use cgt_rules::{Stated, Statement};

use self::branches::Stuck;
use self::explorer::{BROAD, DEEP, Explorer, GLANCE};
use self::library::Aim;
use self::prover::{Prover, Tried};
use self::ranks::Endless;
use crate::proof::{Grounds, Proof};

/// How many points beside one at which a proof is stuck are searched too.
const NEIGHBOURS: usize = 81;

/// The cheap search comes first, so that no proof is sought of what is plainly false.
pub(crate) fn decide(
    proof: &mut Proof,
    game: &NumberGame,
    stated: &[Stated],
    budget: &Budget,
) -> Result<()> {
    let mut glance = Explorer::new(game, GLANCE, budget);
    sweep(proof, &mut glance, stated)?;
    let open: Vec<_> = open(proof, stated).map(|(_, statement)| statement).collect();
    if proof.witness.is_some() && open.is_empty() {
        return Ok(());
    }
    let mut deep = Explorer::new(game, DEEP, budget);
    (deep.no_number, deep.no_integer) = (glance.no_number, glance.no_integer);
    let tried = Prover::run(game, &open, &mut deep, budget);
    proof.witness.clone_from(&deep.no_number);
    let tried = tried?;
    if let Some(argument) = &tried.argument {
        proof.record(stated, |statement| argument.proves(statement));
    }
    proof.grounds = Grounds::Numbers(tried.argument.clone().map(Box::new));
    stuck::explain(proof, game, stated, &tried, budget)?;
    if !proof.is_settled() {
        search_where_stuck(proof, game, stated, &tried, &mut deep)?;
    }
    if !proof.is_settled() {
        sweep(proof, &mut Explorer::new(game, BROAD, budget), stated)?;
    }
    Ok(())
}

/// Each stated line that is neither proved nor refuted, with its place.
fn open<'a>(
    proof: &Proof,
    stated: &'a [Stated],
) -> impl Iterator<Item = (usize, &'a Statement)> + use<'a> {
    let places: Vec<_> =
        (0..stated.len()).filter(|&it| proof.claims[it].holds().is_none()).collect();
    places.into_iter().map(|place| (place, &stated[place].statement))
}

fn sweep(proof: &mut Proof, explorer: &mut Explorer<'_>, stated: &[Stated]) -> Result<()> {
    let goes_on = open(proof, stated)
        .any(|(_, it)| matches!(it, Statement::Lemmas(_) | Statement::Pairs(..)));
    let swept = explorer.sweep(goes_on);
    proof.witness = proof.witness.take().or_else(|| explorer.no_number.clone());
    proof.numbers_up_to = swept?;
    refute(proof, explorer, stated)
}

fn refute(proof: &mut Proof, explorer: &mut Explorer<'_>, stated: &[Stated]) -> Result<()> {
    for (place, statement) in open(proof, stated) {
        // The lines of a formula stand or fall together.
        let alike = (0..place).find(|&earlier| stated[earlier].statement == *statement);
        proof.claims[place].counterexample = match alike {
            Some(earlier) => proof.claims[earlier].counterexample.clone(),
            None => explorer.refute(statement)?,
        };
    }
    Ok(())
}

/// A point at which there is no reply is the likeliest counterexample, however large it is.
fn search_where_stuck(
    proof: &mut Proof,
    game: &NumberGame,
    stated: &[Stated],
    tried: &Tried,
    explorer: &mut Explorer<'_>,
) -> Result<()> {
    let entries = Term::names(0..game.syntax().arity());
    let mut failures: Vec<(&Aim, &Stuck)> =
        tried.failures.iter().map(|(aim, stuck)| (aim, stuck)).collect();
    failures.sort_by_key(|(_, stuck)| stuck.point.as_deref().map(branches::size));
    if let Some(Endless::NoRank(_, Some(point))) = &tried.endless {
        explorer.valued(&entries, point)?;
    }
    for is_exact in [true, false] {
        for (aim, stuck) in &failures {
            let Some(point) = &stuck.point else { continue };
            let lemma = tried.lemma(aim);
            let names = lemma.map_or(entries.len(), |lemma| lemma.names.len());
            let near = tuples_by_size(names).take(if is_exact { 1 } else { NEIGHBOURS });
            let near = near.take_while(|steps| steps.iter().all(|&step| step <= 8));
            for steps in near {
                let point: Vec<_> = point
                    .iter()
                    .zip(steps)
                    .map(|(at, step)| at.saturating_add(step.into()))
                    .collect();
                let found = match lemma {
                    Some(lemma) => explorer.refute_lemma(lemma, [point].into_iter())?,
                    None => match (explorer.valued(&entries, &point)?, aim.statement()) {
                        (Some((position, _)), Some(it)) => explorer.refute_at(&it, &position)?,
                        (None, Some(Statement::Formula)) => explorer.uncovered(&point),
                        _ => None,
                    },
                };
                for (place, _) in open(proof, stated).filter(|(_, it)| tried.is_part_of(aim, it)) {
                    proof.claims[place].counterexample.clone_from(&found);
                }
                proof.witness = proof.witness.take().or_else(|| explorer.no_number.clone());
                if proof.is_settled() {
                    return Ok(());
                }
            }
        }
    }
    proof.witness = proof.witness.take().or_else(|| explorer.no_number.clone());
    refute(proof, explorer, stated)
}
