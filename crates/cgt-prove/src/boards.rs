//! Proofs and counterexamples on boards.

use cgt_core::{Budget, Player, Result, Solver};
use cgt_rules::Stated;
use cgt_rules::boards::{BoardGame, BoardPosition, Stone};

use crate::check::arithmetic::Arithmetic;
use crate::check::board::Removal;
use crate::meter::{Meter, within_limits};
use crate::proof::{Grounds, Proof};
use crate::search::Witness;

/// The work that the checker may do.
const WORK: usize = 100_000_000;

/// Every colouring of this many cells is searched.
const SEARCHED_CELLS: usize = 9;

/// A counterexample is written with a character for each place within it, and has at most this many.
const MOST_PLACES: i128 = 1_000_000;

/// The first cells are looked for within so many columns and rows.
const MOST_SIZE: u32 = 200;

pub(crate) fn decide(
    proof: &mut Proof,
    game: &BoardGame,
    stated: &[Stated],
    budget: &Budget,
) -> Result<()> {
    let mut suspects = Vec::new();
    for removes_nothing in [true, false] {
        let arithmetic = &mut Arithmetic::new(Meter::new(WORK, budget));
        match within_limits(Removal::check(game.syntax(), removes_nothing, arithmetic))? {
            Some(Ok(removal)) => {
                proof.record(stated, |statement| removal.proves(statement));
                proof.grounds = Grounds::Board(Some(removal));
                break;
            }
            Some(Err(unmet)) => {
                let cells: Vec<_> = unmet
                    .point
                    .iter()
                    .flat_map(|it| it.chunks(game.syntax().coordinates.len()))
                    .collect();
                suspects.extend(places(&cells));
                if !removes_nothing {
                    proof.gaps.push(gap(&unmet.about, &cells));
                }
            }
            None if removes_nothing => {}
            None => proof.gaps.push("the checker ran out of work".into()),
        }
    }
    if proof.is_settled() {
        return Ok(());
    }
    let size =
        (1..MOST_SIZE).find(|&size| game.cells_within(size).nth(SEARCHED_CELLS - 2).is_some());
    let first = game.cells_within(size.unwrap_or(MOST_SIZE)).take(SEARCHED_CELLS).collect();
    let mut solver = Solver::new(budget);
    let mut no_integer = None;
    for cells in suspects.into_iter().chain([first]) {
        for position in colourings(game, &cells).take_while(|_| proof.witness.is_none()) {
            let value = solver.value(&position)?;
            let witness = || -> Witness { (position.to_string(), value.clone()) };
            no_integer = no_integer.or_else(|| (!value.is_integer()).then(witness));
            if !value.is_number() {
                proof.witness = Some(witness());
                break;
            }
        }
    }
    proof.refute_kinds(stated, no_integer);
    Ok(())
}

fn gap(about: &str, cells: &[&[i128]]) -> String {
    let shown = |cell: &&[i128]| {
        format!("({})", cell.iter().map(i128::to_string).collect::<Vec<_>>().join(", "))
    };
    match cells.iter().map(shown).collect::<Vec<_>>().join(", ") {
        cells if cells.is_empty() => format!("it is not shown that {about}"),
        cells => format!("it is not shown that {about}, as for the cells {cells}"),
    }
}

/// The columns and rows of some cells, if a position with them is not too large to write.
fn places(cells: &[&[i128]]) -> Option<Vec<(u32, u32)>> {
    let coordinate =
        |cell: &[i128], which: usize| u32::try_from(cell.get(which).copied().unwrap_or(0)).ok();
    let mut places: Vec<_> = cells
        .iter()
        .map(|cell| coordinate(cell, 0).zip(coordinate(cell, 1)))
        .collect::<Option<_>>()?;
    places.sort_unstable();
    places.dedup();
    let (width, height) =
        (places.iter().map(|it| it.0).max()?, places.iter().map(|it| it.1).max()?);
    ((i128::from(width) + 1) * (i128::from(height) + 1) <= MOST_PLACES).then_some(places)
}

/// Every position within some cells, each after its options.
fn colourings(game: &BoardGame, cells: &[(u32, u32)]) -> impl Iterator<Item = BoardPosition> {
    let units = || std::iter::successors(Some(1), |unit| Some(3 * unit));
    (0..units().nth(cells.len()).unwrap_or(0)).filter_map(move |number: usize| {
        let owner =
            |unit: usize| [None, Some(Player::Left), Some(Player::Right)][number / unit % 3];
        game.of_stones(
            cells
                .iter()
                .zip(units())
                .filter_map(|(&place, unit)| Some(Stone::new(place, owner(unit)?))),
        )
    })
}
