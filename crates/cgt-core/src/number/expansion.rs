//! A number held as its runs of signs, for long chains of sums and ordinal sums.

use std::collections::VecDeque;
use std::iter::{self, Sum};
use std::ops::Add;

use super::Dyadic;
use crate::error::{Error, Result};
use crate::limits;
use crate::player::Player;

/// A number held as its sign expansion, with Left for plus and Right for minus.
///
/// Each operation takes its operands by value, and costs no more than the shorter of them. So
/// folding a tree of `n` edges of any shape takes `O(n log n)`, where [`Dyadic`] would copy the
/// whole number at each step.
///
/// ```
/// use cgt_core::{Dyadic, Player::{Left, Right}, SignExpansion};
///
/// // The Hackenbush tree L(L,RL): branches add, and the trunk's sign goes in front.
/// let mut tree = SignExpansion::from_iter([Left]) + SignExpansion::from_iter([Right, Left]);
/// tree.prepend(Left);
/// assert_eq!(tree.to_number()?, Dyadic::new(3, 1));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SignExpansion {
    /// The signs alternate, and the lengths are positive integers.
    runs: VecDeque<(Player, Dyadic)>,
}

impl SignExpansion {
    /// Puts a sign in front, which makes `x` into `1 : x` for Left and `-1 : x` for Right.
    pub fn prepend(&mut self, sign: Player) {
        self.push_front(sign, Dyadic::ONE);
    }

    /// The ordinal sum whose base has just one option: `{option|} : branch` for Left, and
    /// `{|option} : branch` for Right.
    pub fn ordinal_sum(player: Player, option: Self, mut branch: Self) -> Self {
        // The numbers beyond `option`, from the simplest towards it, are the starts of the endless
        // expansion `option + - - …` that a minus follows. The branch's first run counts along them.
        let back = player.opponent();
        let mut steps = branch.take_front(back, None);
        let mut base = option;
        base.push_back(player, Dyadic::ONE);
        base.push_back(back, &steps + Dyadic::ONE);
        for (index, (_, length)) in base.runs.iter().enumerate().filter(|(_, run)| run.0 == back) {
            if *length > steps {
                base.runs.truncate(index);
                break;
            }
            steps -= length;
        }
        base.push_back(back, steps);
        base.followed_by(branch)
    }

    /// The number that has this expansion.
    ///
    /// # Errors
    /// If it has more than [`limits::PLACES`] binary places.
    pub fn to_number(&self) -> Result<Dyadic> {
        let Some((sign, length)) = self.runs.front() else { return Ok(Dyadic::ZERO) };
        let later_runs = self.runs.iter().skip(1);
        if later_runs.clone().map(|(_, length)| length).sum::<Dyadic>() > limits::PLACES.into() {
            return Err(Error::limit("the number of binary places", limits::PLACES));
        }
        let later_signs = later_runs.flat_map(|(sign, length)| length.signs().map(|_| *sign));
        Ok(Dyadic::from_first_run(*sign, length.clone(), later_signs))
    }

    pub(super) fn count(&self, sign: Player) -> Dyadic {
        self.runs.iter().filter(|run| run.0 == sign).map(|(_, length)| length).sum()
    }

    pub(super) fn followed_by(mut self, mut rest: Self) -> Self {
        if self.runs.len() < rest.runs.len() {
            self.runs.into_iter().rev().for_each(|(sign, length)| rest.push_front(sign, length));
            rest
        } else {
            rest.runs.into_iter().for_each(|(sign, length)| self.push_back(sign, length));
            self
        }
    }

    pub(super) fn push_front(&mut self, sign: Player, length: Dyadic) {
        match self.runs.front_mut() {
            Some(run) if run.0 == sign => run.1 += length,
            _ if length.is_zero() => {}
            _ => self.runs.push_front((sign, length)),
        }
    }

    fn push_back(&mut self, sign: Player, length: Dyadic) {
        match self.runs.back_mut() {
            Some(run) if run.0 == sign => run.1 += length,
            _ if length.is_zero() => {}
            _ => self.runs.push_back((sign, length)),
        }
    }

    /// Removes the leading signs that equal `sign`, up to `most` of them, and says how many.
    fn take_front(&mut self, sign: Player, most: Option<&Dyadic>) -> Dyadic {
        let Some((_, length)) = self.runs.front_mut().filter(|run| run.0 == sign) else {
            return Dyadic::ZERO;
        };
        if let Some(most) = most.filter(|most| *most < length) {
            *length -= most;
            return most.clone();
        }
        self.runs.pop_front().map(|(_, length)| length).unwrap_or_default()
    }

    /// The floor, and the binary places with Left for 1.
    fn into_binary(mut self) -> (Dyadic, Self) {
        let Some((sign, length)) = self.runs.pop_front() else { return (Dyadic::ZERO, self) };
        if self.take_front(sign.opponent(), Some(&Dyadic::ONE)).is_zero() {
            return (sign.signed(length), self);
        }
        self.push_back(Player::Left, Dyadic::ONE);
        (sign.pick(&length - Dyadic::ONE, -length), self)
    }

    fn from_binary(floor: Dyadic, mut places: Self) -> Self {
        let mut from_last = iter::from_fn(|| places.runs.pop_back());
        let Some((_, ones)) = from_last.find(|run| run.0 == Player::Left) else {
            return Self::from(&floor);
        };
        places.push_back(Player::Left, ones - Dyadic::ONE);
        let (sign, length) = (floor + Dyadic::ONE.halved(1)).first_run();
        places.prepend(sign.opponent());
        places.push_front(sign, length);
        places
    }
}

impl From<&Dyadic> for SignExpansion {
    fn from(number: &Dyadic) -> Self {
        let mut expansion: Self = number.later_signs().collect();
        let (sign, length) = number.first_run();
        expansion.push_front(sign, length);
        expansion
    }
}

impl FromIterator<Player> for SignExpansion {
    fn from_iter<I: IntoIterator<Item = Player>>(signs: I) -> Self {
        let mut expansion = Self::default();
        signs.into_iter().for_each(|sign| expansion.push_back(sign, Dyadic::ONE));
        expansion
    }
}

/// Long addition, a run at a time, of just the places that both numbers have.
impl Add for SignExpansion {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let ((floor_a, mut a), (floor_b, mut b)) = (self.into_binary(), other.into_binary());
        let mut columns = Vec::new();
        while let (Some(run_a), Some(run_b)) = (a.runs.front(), b.runs.front()) {
            let (sign_a, sign_b, width) = (run_a.0, run_b.0, (&run_a.1).min(&run_b.1).clone());
            a.take_front(sign_a, Some(&width));
            b.take_front(sign_b, Some(&width));
            columns.push((sign_a, sign_b, width));
        }
        let mut places = a.followed_by(b);
        let mut carry = Player::Right;
        for (sign_a, sign_b, width) in columns.into_iter().rev() {
            if sign_a == sign_b {
                places.prepend(carry);
                places.push_front(sign_a, width - Dyadic::ONE);
                carry = sign_a;
            } else {
                places.push_front(carry.opponent(), width);
            }
        }
        Self::from_binary(floor_a + floor_b + carry.pick(Dyadic::ONE, Dyadic::ZERO), places)
    }
}

impl Sum for SignExpansion {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.reduce(Add::add).unwrap_or_default()
    }
}
