//! Random games, with maps, `+` runs, dropped and reordered variables, and rows that grow.

use cgt_core::Player;
use fastrand::Rng;

use super::naive::{Game, Move};

/// The same games on every run. In half of them Right's moves mirror Left's, as in most real games.
pub(super) fn games(count: u64) -> impl Iterator<Item = Game> {
    (0..count).map(|seed| {
        let rng = &mut Rng::with_seed(seed);
        let cells = ["LR", "LR", ".LR", ".LR", ".LRE"][rng.usize(..5)];
        let lefts: Vec<_> =
            (0..rng.usize(1..3)).map(|_| a_move(Player::Left, cells, rng)).collect();
        let rights: Vec<_> = match rng.bool() {
            true => lefts.iter().map(mirrored).collect(),
            false => (0..rng.usize(1..3)).map(|_| a_move(Player::Right, cells, rng)).collect(),
        };
        Game { cells, moves: [lefts, rights].concat() }
    })
}

/// Those games with moves that split a row, or drop its start.
pub(super) fn splitting_games(count: u64) -> impl Iterator<Item = Game> {
    games(count).zip(0..).map(|(mut game, seed)| {
        for written in &mut game.moves {
            // Moves that mirror each other are changed alike.
            let (rng, after) =
                (&mut Rng::with_seed(seed + written.after.len() as u64), &mut written.after);
            match rng.u8(..4) {
                0 if after.len() > 1 => drop(after.remove(0)),
                1 if after.len() > 2 => {
                    let place = rng.usize(1..after.len() - 1);
                    after[place] = ('+', None);
                }
                _ if after.len() > 1 => after.insert(rng.usize(1..after.len()), ('+', None)),
                _ => {}
            }
        }
        game
    })
}

pub(super) fn a_move(player: Player, cells: &str, rng: &mut Rng) -> Move {
    let cell = |rng: &mut Rng| char::from(cells.as_bytes()[rng.usize(..cells.len())]);
    let mut variables = vec!['b', 'c', 'd', 'p', 'q', 'r', 's', 't'];
    rng.shuffle(&mut variables);
    let mut before = vec![cell(rng)];
    for _ in 0..[0, 0, 1, 1, 2, 4][rng.usize(..6)] {
        let symbol = if rng.bool() { cell(rng) } else { variables.pop().unwrap() };
        before.insert(rng.usize(..=before.len()), symbol);
    }
    before.splice(..0, (rng.u8(..5) > 0).then_some('a'));
    before.extend((rng.u8(..5) > 0).then_some('z'));

    let kept = if rng.u8(..3) == 0 { rng.usize(..=before.len()) } else { before.len() };
    let mut after = Vec::new();
    for &symbol in &before[..kept] {
        match (symbol.is_lowercase(), rng.u8(..20)) {
            (true, 0) | (false, 0..8) => {}
            (true, 1..4) => after.push((symbol, Some(['f', 'g'][rng.usize(..2)]))),
            (false, 8..15) => after.push((cell(rng), None)),
            (false, 15) => after.extend([(cell(rng), None), (cell(rng), None)]),
            _ => after.push((symbol, None)),
        }
    }
    match rng.u8(..12) {
        0 => after.insert(rng.usize(..=after.len()), (cell(rng), None)),
        1 | 2 if !after.is_empty() => {
            let moved = after.remove(rng.usize(..after.len()));
            after.insert(rng.usize(..=after.len()), moved);
        }
        _ => {}
    }
    Move { player, before, after }
}

fn mirrored(left: &Move) -> Move {
    let swapped = |symbol| match symbol {
        'L' => 'R',
        'R' => 'L',
        _ => symbol,
    };
    Move {
        player: Player::Right,
        before: left.before.iter().copied().map(swapped).collect(),
        after: left.after.iter().map(|&(symbol, map)| (swapped(symbol), map)).collect(),
    }
}
