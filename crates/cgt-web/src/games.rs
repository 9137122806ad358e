//! Requests about a game in progress.

use std::time::Duration;

use cgt_core::expression::Names;
use cgt_core::{ByPlayer, Player, Solver};
use cgt_report::play::{self, Match};
use cgt_report::{Result, html};
use cgt_rulesets::Catalogue;
use serde_json::{Value, json};

use crate::remark::Remark;
use crate::request::{Game, Side};

/// How long the machine thinks before it guesses.
const PATIENCE: Duration = Duration::from_secs(5);

fn replayed(game: &Game, catalogue: &Catalogue, solver: &mut Solver) -> Result<Match> {
    let starter = match game.starter {
        Side::Left => Player::Left,
        Side::Right => Player::Right,
    };
    let mut played = Match::new(catalogue.form(&game.position, solver)?, starter);
    game.moves.iter().try_for_each(|option| played.play(option, solver.budget()))?;
    Ok(played)
}

pub(crate) fn board(game: &Game, catalogue: &Catalogue, solver: &mut Solver) -> Result<Value> {
    let played = replayed(game, catalogue, solver)?;
    let board = played.board(solver.budget())?;
    let terms = Vec::from_iter(
        played.position().terms().filter(|it| it.has_picture()).map(ToString::to_string),
    );
    let rulesets = terms
        .iter()
        .filter_map(|term| catalogue.find(Names::word(term.trim_start_matches('-'))).ok());
    let expression = catalogue.parse(&game.position, solver.budget())?;
    Ok(json!({
        "hasNegative": terms.iter().any(|term| term.starts_with('-')),
        "mayHidePositions": expression.may_hide_positions(),
        "svg": board.picture.map(|picture| picture.to_playable_svg()),
        "choices": board.choices,
        "rulesets": Vec::from_iter(rulesets.map(|it| it.name())),
        "warnings": Remark::of_warnings(expression.warnings(), &game.position),
    }))
}

pub(crate) fn sketch(game: &Game, catalogue: &Catalogue, solver: &mut Solver) -> Result<Value> {
    Ok(json!(replayed(game, catalogue, solver)?.picture()?.map(|picture| picture.to_svg())))
}

pub(crate) fn advise(game: &Game, catalogue: &Catalogue, solver: &mut Solver) -> Result<Value> {
    Ok(json!(replayed(game, catalogue, solver)?.advice(PATIENCE, solver)?))
}

pub(crate) fn appraise(game: &Game, catalogue: &Catalogue, solver: &mut Solver) -> Result<Value> {
    let played = replayed(game, catalogue, solver)?;
    Ok(html::moves(played.position(), played.earlier(), solver)?.into())
}

pub(crate) fn pair(
    position: &str,
    [left, right]: [&str; 2],
    catalogue: &Catalogue,
    solver: &mut Solver,
) -> Result<Value> {
    Ok(html::pair(&catalogue.form(position, solver)?, ByPlayer { left, right }, solver)?.into())
}

pub(crate) fn suggest(ruleset: &str, catalogue: &Catalogue, solver: &Solver) -> Result<Value> {
    Ok(json!(play::suggest(catalogue.find(ruleset)?, PATIENCE / 5, solver.budget())))
}
