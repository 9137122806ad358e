//! From the rules of a row game to a whole position type.

use std::fmt::{self, Debug};
use std::hash::Hash;
use std::marker::PhantomData;
use std::str::FromStr;

use super::{Long, Row, Word};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::kit::Reader;
use crate::kit::doubts::check_letters;
use crate::kit::{Digits, with_powers};
use crate::picture::{Cell, Draw, Gesture, Picture, Place};
use crate::player::Player;
use crate::position::{Play, Position, Visitor};

/// How the cells of a row are written.
#[derive(Clone, Copy, Debug)]
pub struct Alphabet {
    noun: &'static str,
    spellings: &'static [&'static str],
}

impl Alphabet {
    /// Empty squares, and each player's [`piece`](Self::piece).
    pub const STRIP: Self = Self::new("piece", &[Reader::BLANKS, "LB", "R"]);

    /// `spellings[cell]` holds the characters that are read as that cell, in either case, and first
    /// the ASCII one that is printed. The blank comes first, and is `""` if rows have no gaps.
    /// `noun` is what errors call a cell, such as `piece`.
    pub const fn new(noun: &'static str, spellings: &'static [&'static str]) -> Self {
        Self { noun, spellings }
    }

    /// The cell of a player's piece, in an alphabet that lists Left's and then Right's.
    #[inline]
    pub const fn piece(player: Player) -> u8 {
        player as u8 + 1
    }

    /// The player whose [`piece`](Self::piece) a cell is.
    #[inline]
    pub fn owner(cell: u8) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| Self::piece(player) == cell)
    }

    /// A player's [`piece`](Self::piece) as it is drawn. Any other cell is drawn empty.
    pub fn drawn_piece(cell: u8) -> Cell {
        Self::owner(cell).map_or(Cell::Empty, Cell::Piece)
    }

    /// The character that each cell is printed as.
    pub(super) const fn symbols(&self) -> [u8; 256] {
        let (mut symbols, mut cell) = ([b'?'; 256], 0);
        while cell < self.spellings.len() {
            if let Some(&symbol) = self.spellings[cell].as_bytes().first() {
                symbols[cell] = symbol;
            }
            cell += 1;
        }
        symbols
    }

    pub(super) const fn has_gaps(&self) -> bool {
        !self.spellings[0].is_empty()
    }
}

/// The rules of a game on a row of cells. Implement it on a unit struct, and [`RowPosition`] is the
/// game's position type.
///
/// Here are Hackenbush strings, with a formula and a case split that search then checks:
///
/// ```
/// use cgt_core::kit::{Alphabet, Packed, Row, RowFamily, RowPosition, RowRules};
/// use cgt_core::picture::Picture;
/// use cgt_core::ruleset::{Case, Check, Claim, Domain};
/// use cgt_core::{Budget, Dyadic, Game, Player, Position, Result};
///
/// #[derive(Clone, Debug, PartialEq, Eq, Hash)]
/// struct Stalk;
///
/// impl RowRules for Stalk {
///     const ALPHABET: Alphabet = Alphabet::new("edge", &["", "L", "R"]);
///     type Word = Packed<2>;
///     type Move = usize;
///
///     fn moves(row: &impl Row, player: Player) -> impl Iterator<Item = usize> {
///         row.places(Alphabet::piece(player), 0..row.len())
///     }
///
///     fn play<R: Row>(row: &R, player: Player, cut: usize) -> Option<R> {
///         (row.get(cut) == Alphabet::piece(player)).then(|| row.clone().prefix(cut))
///     }
///
///     fn closed_form(row: &impl Row, _: &Budget) -> Result<Option<Game>> {
///         Ok(Some(Dyadic::from_signs(row.cells().filter_map(Alphabet::owner)).into()))
///     }
///
///     fn picture(row: &impl Row) -> Result<Picture> {
///         Picture::row(row.cells().map(Alphabet::drawn_piece))
///     }
/// }
///
/// assert_eq!("LRL".parse::<RowPosition<Stalk>>()?.value()?.to_string(), "3/4");
///
/// // Whoever cuts lower can still make that cut after the other's.
/// let lower_cut = |_: &_, left: usize, right: usize| {
///     Case::F1(if left < right { Player::Left } else { Player::Right }, left.min(right))
/// };
/// let stalks: Domain =
///     Domain::builder("stalks", "up to N edges", 8, |size, _| RowFamily::<Stalk>::new(size, 2))
///         .claim(Claim::new("every pair is F1", "Example 2.2"), Check::cases(lower_cut))
///         .formula()
///         .into();
/// assert!(stalks.verify(8, &Budget::unlimited())?.is_as_expected());
/// assert_eq!(stalks.table(2, &Budget::unlimited())?.value(1)?, Game::from(1));
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub trait RowRules: Clone + Debug + Eq + Hash + Send + Sync + 'static {
    /// How cells are written.
    const ALPHABET: Alphabet;

    /// The packed row that is searched wherever a position fits in it.
    type Word: Word;

    /// What a player chooses.
    type Move: Copy;

    /// The player's moves.
    fn moves(row: &impl Row, player: Player) -> impl Iterator<Item = Self::Move>;

    /// The row after a move, or `None` if the player cannot make it. The row must not grow, or a
    /// [`Packed`](super::Packed) one would panic.
    fn play<R: Row>(row: &R, player: Player, chosen: Self::Move) -> Option<R>;

    /// As [`Position::closed_form`].
    ///
    /// # Errors
    /// If the budget runs out.
    fn closed_form(row: &impl Row, budget: &Budget) -> Result<Option<Game>> {
        let _ = (row, budget);
        Ok(None)
    }

    /// As [`Draw::picture`].
    ///
    /// # Errors
    /// If the row is too long to draw.
    fn picture(row: &impl Row) -> Result<Picture>;

    /// The ways to make a move on the picture, as for [`Draw::gestures`]: each is the places of some
    /// cells, in order. By default there is none.
    fn gestures(row: &impl Row, chosen: Self::Move) -> Vec<Vec<usize>> {
        let _ = (row, chosen);
        Vec::new()
    }
}

/// A position of a row game. It reads, prints, draws, and implements [`Position`] and [`Play`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RowPosition<Rules, R = Long> {
    row: R,
    rules: PhantomData<Rules>,
}

impl<Rules: RowRules, R: Row> RowPosition<Rules, R> {
    #[inline]
    pub(super) fn new(row: R) -> Self {
        Self { row, rules: PhantomData }
    }

    /// The cells.
    #[inline]
    pub fn row(&self) -> &R {
        &self.row
    }
}

impl<Rules: RowRules> RowPosition<Rules> {
    /// The position with these cells, each a number in the [`Alphabet`].
    ///
    /// # Errors
    /// If a cell is not in the alphabet.
    pub fn from_cells(cells: impl IntoIterator<Item = u8>) -> Result<Self> {
        let Alphabet { noun, spellings } = Rules::ALPHABET;
        let known = |cell: u8| match spellings.get(usize::from(cell)) {
            Some(spelling) if !spelling.is_empty() => Ok(cell),
            _ => Err(Error::input(format_args!("no {noun} has the number {cell}"))),
        };
        cells.into_iter().map(known).collect::<Result<_>>().map(Self::new)
    }
}

impl<Rules: RowRules, R: Row> Position for RowPosition<Rules, R> {
    #[inline]
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.moves(player).filter_map(move |chosen| self.play(player, chosen))
    }

    #[inline]
    fn closed_form(&self, budget: &Budget) -> Result<Option<Game>> {
        Rules::closed_form(&self.row, budget)
    }

    fn delegate<V: Visitor>(&self, visitor: V) -> Option<V::Output> {
        let packed = self.row.pack().map(RowPosition::<Rules, Rules::Word>::new);
        packed.map(|packed| visitor.visit(&packed))
    }
}

impl<Rules: RowRules, R: Row> Play for RowPosition<Rules, R> {
    type Move = Rules::Move;

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = Self::Move> {
        Rules::moves(&self.row, player)
    }

    #[inline]
    fn play(&self, player: Player, chosen: Self::Move) -> Option<Self> {
        Rules::play(&self.row, player, chosen).map(Self::new)
    }
}

impl<Rules: RowRules> FromStr for RowPosition<Rules> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Alphabet { noun, spellings } = Rules::ALPHABET;
        let read = |text: &str| {
            let mut reader = Reader::new(text);
            if spellings.get(1).is_some_and(|left| left.contains('L') && left.contains('X')) {
                check_letters(&reader, "XO", "")?;
            }
            Long::read(&mut reader, noun, spellings, "").map(Self::new)
        };
        let is_a_cell = spellings.iter().any(|spelling| spelling.contains('^'));
        if is_a_cell { read(text) } else { with_powers(text, Digits::Cells, read) }
    }
}

impl<Rules: RowRules, R: Row> fmt::Display for RowPosition<Rules, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.row.print(const { &Rules::ALPHABET.symbols() }, f)
    }
}

impl<Rules: RowRules, R: Row> Draw for RowPosition<Rules, R> {
    fn picture(&self) -> Result<Picture> {
        Rules::picture(&self.row)
    }

    fn gestures(&self, player: Player, _: &[Self]) -> Vec<Gesture> {
        let made = self.moves(player).filter(|&chosen| self.play(player, chosen).is_some());
        let ways = made.enumerate().flat_map(|(option, chosen)| {
            let gesture = move |places: Vec<_>| {
                Gesture::new(option, places.into_iter().map(|it| Place::Cell(0, it)))
            };
            Rules::gestures(&self.row, chosen).into_iter().map(gesture)
        });
        ways.collect()
    }
}
