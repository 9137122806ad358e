//! The players' sets, their notation, and the moves that they allow.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use cgt_core::kit::{Reader, SumRules, splits};
use cgt_core::picture::{Gesture, Picture};
use cgt_core::{Error, Player, Result};

/// The amounts that each player may take. `SPLITS` says whether the rest of the heap may be split.
///
/// ```
/// use cgt_splittles::{Player, Rules, Subtraction};
///
/// let heap = Subtraction::new(Rules::new([3, 1], [2])?, 10);
/// assert_eq!(heap.rules().amounts(Player::Left), [1, 3]);
/// assert_eq!(heap.to_string(), "1,3;2;10");
/// # Ok::<(), cgt_splittles::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules<const SPLITS: bool>(Arc<Sets>);

#[derive(Debug, PartialEq, Eq)]
struct Sets {
    /// The hash of the two sets, so that looking up a position does not read them.
    digest: u64,
    left: Vec<u64>,
    right: Vec<u64>,
}

impl<const SPLITS: bool> Rules<SPLITS> {
    /// The rules with these sets. Order and repeats don't matter.
    ///
    /// # Errors
    /// If an amount is 0.
    pub fn new(
        left: impl IntoIterator<Item = u64>,
        right: impl IntoIterator<Item = u64>,
    ) -> Result<Self> {
        let (left, right) = (sorted_set(left)?, sorted_set(right)?);
        let mut hasher = DefaultHasher::new();
        (&left, &right).hash(&mut hasher);
        Ok(Self(Arc::new(Sets { digest: hasher.finish(), left, right })))
    }

    /// The player's amounts, least first.
    #[inline]
    pub fn amounts(&self, player: Player) -> &[u64] {
        player.pick(&self.0.left, &self.0.right)
    }

    fn set(&self, player: Player) -> Set<'_> {
        Set(self.amounts(player))
    }
}

impl<const SPLITS: bool> Hash for Rules<SPLITS> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.digest.hash(state);
    }
}

impl<const SPLITS: bool> SumRules for Rules<SPLITS> {
    type Piece = u64;
    type Parts = [u64; 2];

    const EMPTY: Option<u64> = Some(0);

    #[inline]
    fn options(&self, heap: u64, player: Player) -> impl Iterator<Item = [u64; 2]> {
        let rests = self.amounts(player).iter().map_while(move |&amount| heap.checked_sub(amount));
        rests.flat_map(|rest| splits(rest).take_while(|_| SPLITS).chain([[0, rest]]))
    }

    fn read(reader: &mut Reader<'_>) -> Result<Self> {
        Self::new(read_set(reader, "Right's set")?, read_set(reader, "the heap")?)
    }

    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{};{};", self.set(Player::Left), self.set(Player::Right))
    }

    fn read_piece(reader: &mut Reader<'_>) -> Result<u64> {
        reader.number("the heap")
    }

    fn picture(&self, heaps: &[u64]) -> Result<Picture> {
        let [left, right] = Player::BOTH.map(|player| self.set(player));
        Picture::heaps(heaps.iter().map(|&heap| (heap, None)))?
            .with_formula(format_args!("L {{{left}}}, R {{{right}}}"))
    }

    fn gestures(option: usize, heap: u64, _: Player, parts: [u64; 2]) -> Vec<Gesture> {
        Gesture::taking(option, heap, parts)
    }
}

/// Prints amounts with commas between them.
struct Set<'a>(&'a [u64]);

impl fmt::Display for Set<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut amounts = self.0.iter();
        amounts.next().map_or(Ok(()), |first| write!(f, "{first}"))?;
        amounts.try_for_each(|amount| write!(f, ",{amount}"))
    }
}

fn sorted_set(amounts: impl IntoIterator<Item = u64>) -> Result<Vec<u64>> {
    let mut set = amounts.into_iter().map(checked_amount).collect::<Result<Vec<_>>>()?;
    set.sort_unstable();
    set.dedup();
    Ok(set)
}

fn checked_amount(amount: u64) -> Result<u64> {
    if amount == 0 {
        return Err(Error::input("an amount of 0 takes nothing, so play would never end"));
    }
    Ok(amount)
}

/// Reads a set and the separator after it. `next` names what should follow, for errors.
fn read_set(reader: &mut Reader<'_>, next: &str) -> Result<Vec<u64>> {
    let closing = [("{", "}"), ("[", "]")].into_iter().find(|(open, _)| reader.eat(open));
    let mut amounts = Vec::new();
    let mut has_more = !matches!(reader.peek(), Some(';' | '}' | ']'));
    while has_more {
        let start = reader.offset();
        let amount = checked_amount(reader.number("an amount")?);
        amounts.push(amount.map_err(|error| error.at(reader.span_from(start)))?);
        has_more = reader.eat(",");
    }
    if let Some((_, close)) = closing {
        reader.expect(close, format_args!("`,` or `{close}`"))?;
    }
    // After a bracket, a comma cannot be taken for part of the set.
    reader.expect(if closing.is_some() { ";," } else { ";" }, format_args!("`;` and {next}"))?;
    Ok(amounts)
}
