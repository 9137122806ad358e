//! Blue-red strings packed in a word, for the claims and tables about all of them.

use cgt_core::kit::{Alphabet, Packed, Row, RowRules};
use cgt_core::picture::Picture;
use cgt_core::ruleset::Case;
use cgt_core::{Budget, Dyadic, Game, Player, Result};

/// The rules on a string. A move is the height of the edge that is cut, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Strings;

impl RowRules for Strings {
    const ALPHABET: Alphabet = Alphabet::new("colour", &["", "LB", "R"]);
    type Word = Packed<2>;
    type Move = usize;

    #[inline]
    fn moves(string: &impl Row, player: Player) -> impl Iterator<Item = usize> {
        string.places(Alphabet::piece(player), 0..usize::MAX)
    }

    #[inline]
    fn play<R: Row>(string: &R, player: Player, height: usize) -> Option<R> {
        (string.get(height) == Alphabet::piece(player)).then(|| string.clone().prefix(height))
    }

    fn closed_form(string: &impl Row, _: &Budget) -> Result<Option<Game>> {
        Ok(Some(Dyadic::from_signs(string.cells().filter_map(Alphabet::owner)).into()))
    }

    fn picture(string: &impl Row) -> Result<Picture> {
        let edge = |(height, cell)| (height, height + 1, Alphabet::owner(cell));
        Picture::graph(string.cells().enumerate().map(edge))
    }
}

/// The lower cut brings the higher edge down, so it makes no difference if that was cut first.
#[inline]
pub(crate) fn split(left: usize, right: usize) -> Case<usize> {
    if left < right { Case::F1(Player::Left, left) } else { Case::F1(Player::Right, right) }
}
