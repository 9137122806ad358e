//! The built-in games on heaps, whose periods can be proved.

use cgt_core::theory::HeapMoves;
use cgt_core::{Form, Player};
use cgt_octal::{Code, Octal};
use cgt_splittles::{Rules, Splittles, Subtraction};

/// The rules of a game in which a move takes tokens from one heap.
///
/// ```
/// use cgt_rulesets::{Catalogue, HeapGame};
///
/// let form = Catalogue::built_in().form("subtraction(1,4;2;9)", &mut Default::default())?;
/// let (game, heap) = HeapGame::of(&form).unwrap();
/// assert_eq!((game.moves().most_taken, game.moves().splits, heap), (4, false, 9));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HeapGame {
    /// An octal game.
    Octal(Code),
    /// Partizan Splittles.
    Splittles(Rules<true>),
    /// A partizan subtraction game.
    Subtraction(Rules<false>),
}

impl HeapGame {
    /// The game and the heap, if the form is one heap of such a game.
    pub fn of(form: &Form) -> Option<(Self, u64)> {
        let octal =
            || form.as_position::<Octal>().map(|it| (Self::Octal(it.code().clone()), it.heaps()));
        let splittles = || {
            form.as_position::<Splittles>()
                .map(|it| (Self::Splittles(it.rules().clone()), it.pieces()))
        };
        let subtraction = || {
            form.as_position::<Subtraction>()
                .map(|it| (Self::Subtraction(it.rules().clone()), it.pieces()))
        };
        match octal().or_else(splittles).or_else(subtraction)? {
            (game, &[heap]) => Some((game, heap)),
            _ => None,
        }
    }

    /// What the theorems on periods need to know.
    pub fn moves(&self) -> HeapMoves {
        match self {
            Self::Octal(code) => code.moves(),
            Self::Splittles(rules) => moves(rules),
            Self::Subtraction(rules) => moves(rules),
        }
    }
}

fn moves<const SPLITS: bool>(rules: &Rules<SPLITS>) -> HeapMoves {
    let amounts = Player::BOTH.into_iter().flat_map(|player| rules.amounts(player));
    HeapMoves { most_taken: amounts.copied().max().unwrap_or(0), splits: SPLITS }
}
