//! A game on a board with the grid kit: Domineering, which the crate `cgt-domineering` has in full.
//!
//! The rules below give it a notation, pictures, components, mirror images, and a search that is
//! packed in a word wherever a board or a part of one fits. Each argument is `MxN`, or a grid such
//! as `..#/...` in which `#` is taken. One value is printed a line.
//!
//!     cargo run --release --example domineering -- 4x6 ..#/...

use std::io::Write;
use std::process::ExitCode;

use cgt_core::kit::{Board, GridPosition, GridRules, Links, Negation, Rewrite, Squares, Symmetry};
use cgt_core::{Player, Solver};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Domineering;

const UPRIGHT: Rewrite = Rewrite::down("..", "##");
const FLAT: Rewrite = Rewrite::across("..", "##");

impl GridRules for Domineering {
    const SYMMETRY: Symmetry = Symmetry::Mirrors;
    const NEGATION: Negation = Negation::Transposition;

    fn options<S: Squares>(board: &Board<S>, player: Player) -> impl Iterator<Item = Board<S>> {
        board.rewritten(player.pick(&[UPRIGHT], &[FLAT]))
    }

    fn links<S: Squares>(board: &Board<S>) -> Option<Links<S>> {
        Some(board.links_of(&[UPRIGHT, FLAT]))
    }
}

fn main() -> ExitCode {
    let cores = std::thread::available_parallelism().unwrap_or(std::num::NonZeroUsize::MIN);
    let mut solver = Solver::new(&cgt_core::Budget::unlimited().with_threads(cores));
    for argument in std::env::args_os().skip(1) {
        let text = argument.to_string_lossy();
        match text.parse().and_then(|board: GridPosition<Domineering>| solver.value(&board)) {
            Ok(value) if writeln!(std::io::stdout(), "{value}").is_ok() => {}
            Ok(_) => break,
            Err(error) => {
                eprintln!("error: {text}: {error}");
                return ExitCode::from(2);
            }
        }
    }
    ExitCode::SUCCESS
}

#[test]
fn rectangles_have_their_published_values() {
    use cgt_core::Position;

    for (board, value) in [("2x3", "{2|-1/2}"), ("2x4", "Miny(2)"), ("3x4", "-3/2"), ("5x5", "0")] {
        assert_eq!(board.parse::<GridPosition<Domineering>>().unwrap().value(), value.parse());
    }
}
