//! Positions that are two positive integers.

mod family;

use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;
use std::str::FromStr;

pub use family::PairFamily;

use super::Reader;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::picture::{Draw, Gesture, Picture};
use crate::player::Player;
use crate::position::{Play, Position};

/// How a [`PairPosition`] is written. It is implemented by a type that holds nothing.
pub trait PairNotation: Copy + Ord + Hash + fmt::Debug + Send + Sync + 'static {
    /// What errors call the two entries.
    const NAMES: (&str, &str) = ("the first entry", "the second entry");

    /// The letters that stand for the two entries in a table.
    const LETTERS: (&str, &str);

    /// What is printed between the entries. It is read in either case.
    const SEPARATOR: char = ',';

    /// The other characters that are read between the entries.
    const OTHER_SEPARATORS: &str = "";

    /// Whether the first entry must be at least the second.
    const IS_DESCENDING: bool = false;

    /// Whether a [`PairFamily`] holds only the pairs whose first entry is at least the second. No
    /// move may then lead from such a pair to another kind.
    const FAMILY_IS_DESCENDING: bool = Self::IS_DESCENDING;
}

/// The rules of a game on two positive integers. [`PairPosition`] has an example.
pub trait PairRules: PairNotation {
    /// What a player chooses.
    type Move: Copy;

    /// The moves to try. Those that [`play`](Self::play) refuses are passed over.
    fn moves(entries: (u64, u64), player: Player) -> impl Iterator<Item = Self::Move>;

    /// The entries after a move, or `None` if the player cannot make it. They must be a position.
    fn play(entries: (u64, u64), player: Player, chosen: Self::Move) -> Option<(u64, u64)>;

    /// The value by a formula, if there is one.
    #[inline]
    fn closed_form(entries: (u64, u64)) -> Option<Game> {
        let _ = entries;
        None
    }

    /// A picture. By default it is two heaps, Left's and Right's.
    ///
    /// # Errors
    /// If the picture is past [`Picture::MAX_PARTS`].
    fn picture((first, second): (u64, u64)) -> Result<Picture> {
        Picture::heaps([(first, Some(Player::Left)), (second, Some(Player::Right))])
    }
}

/// Two positive 64-bit integers, written `5,4` or `(5, 4)`.
///
/// ```
/// use cgt_core::kit::{PairNotation, PairPosition, PairRules};
/// use cgt_core::{Player, Position};
///
/// /// Left halves the first entry and Right the second, while it is even.
/// #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
/// struct Halving;
///
/// impl PairNotation for Halving {
///     const LETTERS: (&str, &str) = ("l", "r");
/// }
///
/// impl PairRules for Halving {
///     type Move = ();
///
///     fn moves(_: (u64, u64), _: Player) -> impl Iterator<Item = ()> {
///         std::iter::once(())
///     }
///
///     fn play((l, r): (u64, u64), player: Player, (): ()) -> Option<(u64, u64)> {
///         let (own, other) = player.orient(l, r);
///         (own % 2 == 0).then(|| player.orient(own / 2, other))
///     }
/// }
///
/// let position: PairPosition<Halving> = "(24, 10)".parse()?;
/// assert_eq!(position.value()?.to_string(), "2");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PairPosition<Rules> {
    entries: (u64, u64),
    rules: PhantomData<Rules>,
}

impl<Rules: PairNotation> PairPosition<Rules> {
    /// The position with these entries.
    ///
    /// # Errors
    /// If an entry is 0, or the rules want the larger entry first and it is not.
    #[inline]
    pub fn new(first: u64, second: u64) -> Result<Self> {
        let (first_name, second_name) = Rules::NAMES;
        if first == 0 || second == 0 {
            let name = if first == 0 { first_name } else { second_name };
            Err(Error::input(format_args!("{name} is not positive")))
        } else if Rules::IS_DESCENDING && first < second {
            Err(Error::input(format_args!("{first_name} is smaller than {second_name}"))
                .with_help(format_args!("did you mean `{}`?", Self::unchecked((second, first)))))
        } else {
            Ok(Self::unchecked((first, second)))
        }
    }

    /// Reads a position that is part of a longer text.
    ///
    /// # Errors
    /// If no position comes next.
    pub fn read(reader: &mut Reader<'_>) -> Result<Self> {
        let ((first_name, second_name), separator) = (Rules::NAMES, Rules::SEPARATOR);
        let is_bracketed = reader.eat("(");
        let start = reader.offset();
        let first = reader.positive(first_name)?;
        if !reader.eat(Rules::OTHER_SEPARATORS) {
            reader.expect(
                separator.to_ascii_uppercase().encode_utf8(&mut [0; 4]),
                format_args!("`{separator}` and {second_name}"),
            )?;
        }
        let second = reader.positive(second_name)?;
        let position =
            Self::new(first, second).map_err(|error| error.at(reader.span_from(start)))?;
        if is_bracketed {
            reader.expect(")", "`)`")?;
        }
        Ok(position)
    }

    /// The two entries, in the order that they are written.
    #[inline]
    pub fn entries(&self) -> (u64, u64) {
        self.entries
    }

    #[inline]
    fn unchecked(entries: (u64, u64)) -> Self {
        Self { entries, rules: PhantomData }
    }
}

impl<Rules: PairRules> Position for PairPosition<Rules> {
    #[inline]
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        Rules::moves(self.entries, player).filter_map(move |chosen| self.play(player, chosen))
    }

    #[inline]
    fn closed_form(&self, budget: &Budget) -> Result<Option<Game>> {
        budget.check()?;
        Ok(Rules::closed_form(self.entries))
    }
}

impl<Rules: PairRules> Play for PairPosition<Rules> {
    type Move = Rules::Move;

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = Self::Move> {
        Rules::moves(self.entries, player)
            .filter(move |&chosen| self.play(player, chosen).is_some())
    }

    #[inline]
    fn play(&self, player: Player, chosen: Self::Move) -> Option<Self> {
        Rules::play(self.entries, player, chosen).map(Self::unchecked)
    }
}

impl<Rules: PairNotation> FromStr for PairPosition<Rules> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut reader = Reader::new(text);
        let position = Self::read(&mut reader)?;
        reader.finish().map(|()| position)
    }
}

impl<Rules: PairNotation> fmt::Display for PairPosition<Rules> {
    #[expect(clippy::recursive_format_impl, reason = "the inner call has no width")]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_some() {
            return f.pad(&self.to_string());
        }
        write!(f, "{}{}{}", self.entries.0, Rules::SEPARATOR, self.entries.1)
    }
}

impl<Rules: PairRules> Draw for PairPosition<Rules> {
    fn picture(&self) -> Result<Picture> {
        Rules::picture(self.entries)
    }

    fn gestures(&self, _: Player, options: &[Self]) -> Vec<Gesture> {
        let heaps = |it: &Self| <[u64; 2]>::from(it.entries);
        let ways = |(option, after)| Gesture::changing(option, &heaps(self), &heaps(after));
        options.iter().enumerate().flat_map(ways).collect()
    }
}
