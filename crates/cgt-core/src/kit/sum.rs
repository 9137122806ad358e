//! Positions that are sums of pieces, where a move may split a piece.

use std::fmt;
use std::hash::Hash;
use std::str::FromStr;

use smallvec::{SmallVec, smallvec};

use super::Reader;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::picture::{Draw, Gesture, Picture};
use crate::player::Player;
use crate::position::Position;

/// The rules of a game whose moves may split a piece. A value of this type holds what all
/// the pieces share, and is cloned into every option. [`SumPosition`] has an example.
pub trait SumRules: Clone + Eq + Hash + fmt::Debug + Send + Sync + 'static {
    /// A part that is played on its own, such as a heap.
    type Piece: Copy + Ord + Hash + fmt::Debug + fmt::Display + Send + Sync;

    /// A piece that stands for nothing, such as a heap of 0. It is dropped from a longer sum.
    const EMPTY: Option<Self::Piece> = None;

    /// What one move leaves of a piece, such as `[Self::Piece; 2]` or a `Vec`. It has at least one
    /// piece, which may be [`EMPTY`](Self::EMPTY).
    type Parts: IntoIterator<Item = Self::Piece>;

    /// What each of the player's moves leaves in place of this piece.
    fn options(&self, piece: Self::Piece, player: Player) -> impl Iterator<Item = Self::Parts>;

    /// Reads what the pieces share, which is written before them. By default the game has no
    /// notation, and its positions are made by [`SumPosition::new`].
    ///
    /// # Errors
    /// If it does not come next.
    fn read(reader: &mut Reader<'_>) -> Result<Self> {
        Err(no_notation(reader, "read"))
    }

    /// Writes what [`read`](Self::read) reads. By default that is nothing.
    ///
    /// # Errors
    /// If the formatter fails.
    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let _ = f;
        Ok(())
    }

    /// Reads one piece. By default the game has no notation.
    ///
    /// # Errors
    /// If none comes next.
    fn read_piece(reader: &mut Reader<'_>) -> Result<Self::Piece> {
        Err(no_notation(reader, "read_piece"))
    }

    /// The value of a piece by a formula, if there is one.
    #[inline]
    fn closed_form(&self, piece: Self::Piece) -> Option<Game> {
        let _ = piece;
        None
    }

    /// A picture of the pieces, of which there is at least one. By default it is their text.
    ///
    /// # Errors
    /// If the picture is past [`Picture::MAX_PARTS`].
    fn picture(&self, pieces: &[Self::Piece]) -> Result<Picture> {
        Picture::text(SumPosition { rules: self.clone(), pieces: Pieces::from_slice(pieces) })
    }

    /// The ways to leave these parts of a piece, on a picture that has a part for each piece. They are
    /// those of [`Draw::gestures`] for this `option`, as if the piece stood alone. By default there is none.
    fn gestures(
        option: usize,
        piece: Self::Piece,
        player: Player,
        parts: Self::Parts,
    ) -> Vec<Gesture> {
        let _ = (option, piece, player, parts);
        Vec::new()
    }
}

fn no_notation(reader: &Reader<'_>, method: &str) -> Error {
    Error::input("the positions of this game cannot be read from text")
        .at(reader.span_from(reader.offset()))
        .with_help(format_args!("implement `SumRules::{method}`"))
}

/// One or more pieces, written with `+` between them. Their order does not matter, and a move in
/// one of several equal pieces is listed once.
///
/// ```
/// use cgt_core::kit::{Reader, SumPosition, SumRules, splits};
/// use cgt_core::picture::Picture;
/// use cgt_core::{Player, Position, Result};
///
/// /// Grundy's game: split a heap into two of different sizes.
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Grundy;
///
/// impl SumRules for Grundy {
///     type Piece = u64;
///     type Parts = [u64; 2];
///
///     fn options(&self, heap: u64, _: Player) -> impl Iterator<Item = [u64; 2]> {
///         splits(heap).filter(|[small, large]| small < large)
///     }
///
///     fn read(_: &mut Reader<'_>) -> Result<Self> {
///         Ok(Self)
///     }
///
///     fn read_piece(reader: &mut Reader<'_>) -> Result<u64> {
///         reader.positive("the heap")
///     }
///
///     fn picture(&self, heaps: &[u64]) -> Result<Picture> {
///         Picture::heaps(heaps.iter().map(|&heap| (heap, None)))
///     }
/// }
///
/// let heaps: SumPosition<Grundy> = "5 + 3".parse()?;
/// assert_eq!(heaps.to_string(), "3+5");
/// assert_eq!(heaps.value()?.to_string(), "*3");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SumPosition<Rules: SumRules> {
    rules: Rules,
    pieces: Pieces<Rules::Piece>,
}

/// A move and a reply to it leave three pieces of one.
type Pieces<Piece> = SmallVec<[Piece; 3]>;

/// The ways to write `whole` as two positive parts, the smaller first.
///
/// The evenest way comes first, so a depth-first search halves its piece at each step, and keeps few
/// options waiting.
///
/// ```
/// assert!(cgt_core::kit::splits(6).eq([[3, 3], [2, 4], [1, 5]]));
/// ```
#[inline]
pub fn splits(whole: u64) -> impl Iterator<Item = [u64; 2]> {
    (1..whole / 2 + 1).rev().map(move |part| [part, whole - part])
}

impl<Rules: SumRules> SumPosition<Rules> {
    /// The position with this one piece.
    #[inline]
    pub fn new(rules: Rules, piece: Rules::Piece) -> Self {
        Self { rules, pieces: smallvec![piece] }
    }

    /// This position with more pieces beside it.
    #[must_use]
    #[inline]
    pub fn with_pieces(mut self, pieces: impl IntoIterator<Item = Rules::Piece>) -> Self {
        self.pieces.extend(pieces);
        if let Some(empty) = Rules::EMPTY {
            self.pieces.retain(|piece| *piece != empty);
            if self.pieces.is_empty() {
                self.pieces.push(empty);
            }
        }
        self.pieces.sort_unstable();
        self
    }

    /// What the pieces share.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The pieces, least first. There is at least one.
    #[inline]
    pub fn pieces(&self) -> &[Rules::Piece] {
        &self.pieces
    }
}

impl<Rules: SumRules> Position for SumPosition<Rules> {
    #[inline]
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let pieces = self.pieces();
        let distinct =
            (0..pieces.len()).filter(|&place| pieces[..place].last() != Some(&pieces[place]));
        distinct.flat_map(move |place| {
            self.rules.options(pieces[place], player).map(move |parts| {
                let mut option =
                    Self { rules: self.rules.clone(), pieces: Pieces::from_slice(pieces) };
                option.pieces.swap_remove(place);
                option.with_pieces(parts)
            })
        })
    }

    #[inline]
    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        let alone = |&piece| Self::new(self.rules.clone(), piece);
        (self.pieces.len() > 1).then(|| self.pieces.iter().map(alone))
    }

    /// A longer sum needs none, since the solver adds up its components.
    #[inline]
    fn closed_form(&self, budget: &Budget) -> Result<Option<Game>> {
        budget.check()?;
        Ok(if let [piece] = *self.pieces { self.rules.closed_form(piece) } else { None })
    }
}

impl<Rules: SumRules> FromStr for SumPosition<Rules> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut reader = Reader::new(text);
        // The parentheses of `(2x3)+(4x5)` are the pieces' own.
        if text.matches('(').count() == 1 {
            reader.unwrap('(', ')');
        }
        let first = Self::new(Rules::read(&mut reader)?, Rules::read_piece(&mut reader)?);
        let mut others = Vec::new();
        while reader.eat("+") {
            others.push(Rules::read_piece(&mut reader)?);
        }
        reader.check_room_for(&others)?;
        reader.finish().map(|()| first.with_pieces(others))
    }
}

impl<Rules: SumRules> fmt::Display for SumPosition<Rules> {
    #[expect(clippy::recursive_format_impl, reason = "the inner call has no width")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_some() {
            return f.pad(&self.to_string());
        }
        self.rules.write(f)?;
        for (place, piece) in self.pieces.iter().enumerate() {
            write!(f, "{}{piece}", if place == 0 { "" } else { "+" })?;
        }
        Ok(())
    }
}

impl<Rules: SumRules> Draw for SumPosition<Rules> {
    fn picture(&self) -> Result<Picture> {
        self.rules.picture(&self.pieces)
    }

    fn gestures(&self, player: Player, _: &[Self]) -> Vec<Gesture> {
        let (mut gestures, mut options, mut first) = (Vec::new(), 0.., 0);
        for equal in self.pieces.chunk_by(PartialEq::eq) {
            for (parts, option) in self.rules.options(equal[0], player).zip(&mut options) {
                for way in Rules::gestures(option, equal[0], player, parts) {
                    gestures
                        .extend((first..first + equal.len()).map(|part| way.clone().in_part(part)));
                }
            }
            first += equal.len();
        }
        gestures
    }
}
