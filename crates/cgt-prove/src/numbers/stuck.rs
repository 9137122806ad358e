//! Saying where a proof is stuck, and what would help.

use cgt_core::{Budget, ByPlayer, Player, Position, Result};
use cgt_rules::numbers::{File, NumberGame, NumberPosition, Part, shown_sum};
use cgt_rules::terms::Term;
use cgt_rules::{RulesPosition, Stated, Statement};

use super::branches::Stuck;
use super::explorer::{Explorer, MODEST, single};
use super::library::Aim;
use super::prover::{STAGE, TABLE_POSITIONS, TABLE_STEPS, Tried, arithmetic, in_table};
use super::ranks::Endless;
use crate::check::certificate::Pairs;
use crate::check::goal::Need;
use crate::meter::{Meter, within_limits};
use crate::proof::{OpenPair, Proof};
use crate::search::Search;

pub(super) fn explain(
    proof: &mut Proof,
    game: &NumberGame,
    stated: &[Stated],
    tried: &Tried,
    budget: &Budget,
) -> Result<()> {
    let file = game.syntax();
    let rejected =
        tried.rejected.as_ref().map(|about| format!("the checker could not confirm this: {about}"));
    let common = tried.endless.as_ref().map(endless).or(rejected);
    let gap = |is_about: &dyn Fn(&Aim) -> bool| {
        let last = tried.failures.iter().rfind(|(aim, _)| is_about(aim));
        let described = |(aim, stuck): &(Aim, Stuck)| match tried.lemma(aim) {
            Some(lemma) => format!("in `{lemma}`, {}", described(stuck, file)),
            None => described(stuck, file),
        };
        let own = || last.map_or("the search for a proof ran out of work".into(), described);
        common.clone().unwrap_or_else(own)
    };
    for (claim, Stated { statement, .. }) in proof.claims.iter_mut().zip(stated) {
        claim.is_vacuous = claim.is_proved && is_vacuous(statement, file, budget)?;
        claim.gap = Some(gap(&|aim| match (aim, statement) {
            (Aim::Pairs(Pairs { test, guard }), Statement::Numbers | Statement::Integers) => {
                guard.conjuncts().is_empty()
                    && test.is_some() == (*statement == Statement::Integers)
            }
            _ => tried.is_part_of(aim, statement),
        }));
    }
    if proof.verdict.is_proved() || proof.witness.is_some() {
        return Ok(());
    }
    let is_verdict = |aim: &Aim| matches!(aim, Aim::Pairs(Pairs { test: None, .. }));
    let last = tried.failures.iter().rfind(|(aim, _)| is_verdict(aim));
    let pair = match &tried.hopeless {
        Some((entries, places)) => listed_pair(game, entries, *places, budget)?,
        None => last.and_then(|(_, stuck)| stuck_pair(game, stuck)),
    };
    let Some(pair) = pair.filter(|_| common.is_none()) else {
        proof.gaps.push(gap(&is_verdict));
        return Ok(());
    };
    let [left, right] = Player::BOTH.map(|player| pair.lines[player]);
    proof.gaps.push(format!(
        "in the position `{}`, no replies were found for Left's move by line {left} and Right's by line {right}",
        pair.position
    ));
    proof.open_pair = Some(open_pair(game, pair, tried, budget)?);
    Ok(())
}

fn is_vacuous(statement: &Statement, file: &File, budget: &Budget) -> Result<bool> {
    let (applies, names) = match statement {
        Statement::Lemmas(lemmas) => (lemmas[0].applies(file), lemmas[0].names.len()),
        Statement::Pairs(_, guard) => {
            (file.is_position(&Term::names(0..file.arity())) & guard.clone(), file.arity())
        }
        _ => return Ok(false),
    };
    Ok(within_limits(arithmetic(STAGE / 100, budget).rules_out(&applies, names))? == Some(true))
}

fn endless(endless: &Endless) -> String {
    match endless {
        Endless::NoRank(line, _) => {
            format!("play is not shown to end, since no rank was found that line {line} lowers")
        }
        Endless::NoBound => "the moves of a position are not shown to be finitely many".into(),
        Endless::TooHard => "the rules are too large for the prover to show that play ends".into(),
    }
}

fn described(Stuck { goal, point }: &Stuck, file: &File) -> String {
    let moves = Player::BOTH.into_iter().filter_map(|player| {
        goal.moves[player]
            .map(|place| format!("{player}'s move by line {}", file.moves[place].line))
    });
    let case = match (&goal.need, moves.collect::<Vec<_>>().join(" and ")) {
        (_, moves) if !moves.is_empty() => format!("no reply was found to {moves}"),
        (Need::Reach(player, _), _) => {
            format!("no move of {player}'s was found that is as good as the formula needs")
        }
        (Need::Test(_), _) => {
            "the formula is not shown to cover each position, and to lie between its options".into()
        }
    };
    let Some(point) = point else { return format!("{case}, where the arithmetic was too hard") };
    let values = goal.names.iter().zip(point).map(|(name, value)| format!("{name} = {value}"));
    format!("{case}, at {}", values.collect::<Vec<_>>().join(", "))
}

struct Pair {
    position: NumberPosition,
    lines: ByPlayer<usize>,
    options: ByPlayer<NumberPosition>,
}

fn listed_pair(
    game: &NumberGame,
    entries: &[i128],
    places: [usize; 2],
    budget: &Budget,
) -> Result<Option<Pair>> {
    let Some(position) = single(game, entries) else { return Ok(None) };
    let (any, place) = (RulesPosition::Numbers(position.clone()), |player: Player| {
        player.pick(places[0], places[1])
    });
    let lines = ByPlayer::try_from_fn(|player| {
        any.lines_of_options(player, budget).map(|it| it[place(player)])
    })?;
    let options = ByPlayer::try_from_fn(|player| {
        budget
            .collect(position.options_within(player, budget))
            .map(|mut all| all.swap_remove(place(player)))
    })?;
    Ok(Some(Pair { position, lines, options }))
}

fn stuck_pair(game: &NumberGame, Stuck { goal, point }: &Stuck) -> Option<Pair> {
    let (file, point) = (game.syntax(), point.as_ref()?);
    let numbers: Vec<_> = point.iter().copied().map(Term::Number).collect();
    let option = |player: Player| {
        let parts: Vec<Part> =
            goal.sums[player.opponent()].iter().map(|part| part.at(&numbers)).collect();
        let text = shown_sum(&parts, &[]);
        game.position(if text == "0" { "" } else { &text }).map_err(drop)
    };
    let lines =
        ByPlayer::try_from_fn(|player| goal.moves[player].map(|it| file.moves[it].line).ok_or(()))
            .ok()?;
    Some(Pair {
        position: single(game, &point[..file.arity()])?,
        lines,
        options: ByPlayer::try_from_fn(option).ok()?,
    })
}

fn open_pair(game: &NumberGame, pair: Pair, tried: &Tried, budget: &Budget) -> Result<OpenPair> {
    let options = pair.options.clone().map(|option| option.to_string());
    let mut explorer = Explorer::new(game, MODEST, budget);
    let is_closed = |found: &cgt_core::verify::Pair| {
        Player::BOTH.into_iter().all(|player| found.option(player).text() == options[player])
            && (found.f1().is_some() || found.f2().is_some())
    };
    let closed_by_value = match explorer.reach(&pair.position)? {
        true => explorer.first_pair(&pair.position, is_closed)?.map(|found| found.is_some()),
        false => None,
    };
    let followers =
        Search::new(TABLE_POSITIONS, TABLE_STEPS, budget).followers(&pair.position, |_| true)?;
    let mut wanted = None;
    if let Some((followers, argument)) = followers.zip(tried.argument.as_ref()) {
        let meter = &mut Meter::new(STAGE, budget);
        let table = in_table(followers, game, &argument.certificate().ending, true, meter);
        let found = within_limits(table.and_then(|table| table.wanted(&pair.options, meter)))?;
        wanted = found.map(|pairs| pairs.iter().flatten().map(inequality).collect());
    }
    Ok(OpenPair {
        position: pair.position.to_string(),
        lines: pair.lines,
        options,
        closed_by_value,
        wanted,
    })
}

fn inequality(sides: &[Vec<i128>; 2]) -> String {
    let shown = |entries: &Vec<i128>| {
        let part = Part::one(entries.iter().copied().map(Term::Number).collect());
        shown_sum(&Vec::from_iter((!entries.is_empty()).then_some(part)), &[])
    };
    format!("{} <= {}", shown(&sides[0]), shown(&sides[1]))
}
