//! Pieces of cake, held with their counts, since one cut can make 2^64 − 1 of them.

use std::collections::BTreeMap;
use std::str::FromStr;
use std::{fmt, iter};

use cgt_core::kit::{PairNotation, PairPosition, Reader, divisors};
use cgt_core::picture::{Draw, Gesture, Picture, Place};
use cgt_core::{Budget, Error, Game, Player, Position, Result, Visitor};

use crate::formula;

/// One or more pieces of cake.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maundy(
    /// How many there are of each piece. No count is 0.
    BTreeMap<Piece, u128>,
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Sides;

impl PairNotation for Sides {
    const LETTERS: (&str, &str) = ("M", "N");
    const SEPARATOR: char = 'x';
    const OTHER_SEPARATORS: &str = "×,*";
    const NAMES: (&str, &str) = ("the number of rows", "the number of columns");
}

type Piece = PairPosition<Sides>;

/// A player's cut into so many pieces.
#[derive(Clone, Copy)]
pub(crate) struct Cut(Player, u64);

impl Cut {
    /// Each of the pieces that it makes.
    pub(crate) fn of(self, piece: Piece) -> Piece {
        let (Self(player, count), (rows, columns)) = (self, piece.entries());
        player
            .pick(Piece::new(rows, columns / count), Piece::new(rows / count, columns))
            .expect("the count divides the side")
    }
}

pub(crate) fn cuts(piece: Piece, player: Player) -> impl Iterator<Item = Cut> {
    let (rows, columns) = piece.entries();
    let counts = divisors(player.pick(columns, rows));
    (1..counts.len()).map(move |place| Cut(player, counts[place]))
}

impl Maundy {
    fn single(piece: Piece) -> Self {
        Self(BTreeMap::from([(piece, 1)]))
    }

    fn as_single(&self) -> Option<Piece> {
        self.0.values().eq([&1]).then(|| self.first_piece())
    }

    pub(crate) fn first_piece(&self) -> Piece {
        *self.0.keys().next().expect("there is a piece")
    }

    pub(crate) fn cut(&self, piece: Piece, cut: Cut) -> Self {
        let mut pieces = self.0.clone();
        pieces.entry(piece).and_modify(|count| *count -= 1);
        pieces.retain(|_, count| *count > 0);
        // Only 2^64 moves, or terms of a sum, could overflow a count.
        *pieces.entry(cut.of(piece)).or_default() += u128::from(cut.1);
        Self(pieces)
    }

    fn copies(&self) -> impl Iterator<Item = Piece> {
        self.0.iter().flat_map(|(&piece, &count)| (0..count).map(move |_| piece))
    }
}

impl Position for Maundy {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let in_piece = move |&piece| cuts(piece, player).map(move |cut| self.cut(piece, cut));
        self.0.keys().flat_map(in_piece)
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        self.as_single().is_none().then(|| self.copies().map(Self::single))
    }

    fn closed_form(&self, _: &Budget) -> Result<Option<Game>> {
        let sides = self.as_single().map(|piece| piece.entries());
        Ok(sides.map(|(rows, columns)| formula::value(rows, columns).into()))
    }

    /// Equal pieces are counted, where listing them might never end.
    fn delegate<V: Visitor>(&self, visitor: V) -> Option<V::Output> {
        let pieces = self.0.iter().map(|(&piece, &count)| (Self::single(piece), count));
        self.as_single().is_none().then(|| visitor.visit_copies(pieces))
    }
}

impl FromStr for Maundy {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let reader = Reader::new(text);
        // In `(2x3)+(4x5)` the outer parentheses are not a pair.
        let mut inside = reader.clone();
        if inside.unwrap('(', ')')
            && let Ok(cake) = read_sum(inside)
        {
            return Ok(cake);
        }
        read_sum(reader)
    }
}

fn read_sum(mut reader: Reader<'_>) -> Result<Maundy> {
    let mut pieces = BTreeMap::new();
    loop {
        let mut ahead = reader.clone();
        let is_counted = ahead.number("").is_ok() && ahead.peek() == Some('(');
        let count = if is_counted { reader.positive("the number of pieces")? } else { 1 };
        *pieces.entry(Piece::read(&mut reader)?).or_default() += u128::from(count);
        if !reader.eat("+") {
            return reader.finish().map(|()| Maundy(pieces));
        }
    }
}

impl fmt::Display for Maundy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A count is read as 64 bits, so a larger one is written as several.
        let most = u128::from(u64::MAX);
        let terms = self.0.iter().flat_map(|(piece, &count)| {
            let rests =
                iter::successors(Some(count), move |&rest| (rest > most).then(|| rest - most));
            rests.map(move |rest| match rest.min(most) {
                1 => piece.to_string(),
                count => format!("{count}({piece})"),
            })
        });
        f.pad(&terms.collect::<Vec<_>>().join("+"))
    }
}

impl Draw for Maundy {
    fn picture(&self) -> Result<Picture> {
        Picture::grids(self.copies().map(|piece| piece.entries()))
    }

    fn gestures(&self, player: Player, _: &[Self]) -> Vec<Gesture> {
        let all = self.0.keys().flat_map(|&piece| cuts(piece, player).map(move |cut| (piece, cut)));
        let mut gestures = Vec::new();
        for (option, (piece, Cut(_, count))) in all.enumerate() {
            let side = player.pick(piece.entries().1, piece.entries().0);
            let lines = [side / count, side - side / count]
                .map(|line| Gesture::new(option, [Place::Line(player, line)]));
            for (part, _) in self.copies().enumerate().filter(|it| it.1 == piece) {
                gestures.extend(lines.clone().map(|line| line.in_part(part)));
            }
        }
        gestures
    }
}
