//! The components of a board of any size.

use super::board::Board;
use super::links::Links;
use super::squares::Bits;
use super::wide::Wide;

/// Each region that the links join to a seed, on the least board that holds it.
pub(super) fn parts(
    board: &Board,
    links_of: fn(&Board) -> Option<Links<Wide>>,
) -> Option<Vec<Board>> {
    let Links { seeds, joins, steps, is_rough } = links_of(board)?;
    let (mut seen, mut places, mut found) = (Wide::default(), Vec::new(), Vec::new());
    for seed in seeds.places() {
        seen.add_region(seed, &joins, steps, &mut places);
        if places.is_empty() {
            continue;
        }
        let squares: Vec<_> = places.iter().map(|&place| board.square_at(place)).collect();
        let part = Board::cropped_to(&squares);
        match (is_rough && part != *board).then(|| parts(&part, links_of)).flatten() {
            Some(smaller) => found.extend(smaller),
            None => found.push(part),
        }
    }
    Some(found)
}
