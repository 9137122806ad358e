//! Classes of value that say more than "not numbers".

use std::fmt;

use crate::game::Game;
use crate::player::Player;

/// A class that may hold every value of a set of positions. It prints as its members' name.
///
/// ```
/// use cgt_core::verify::{self, ValueClass};
/// use cgt_core::{Budget, Game};
///
/// let report = verify::followers([Game::UP], &Budget::unlimited())?;
/// assert!(report.all_in(ValueClass::AllSmall));
/// assert_eq!(report.witness_against(ValueClass::Nimbers).unwrap().text(), "^");
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ValueClass {
    /// `0`, `*`, `*2` and so on.
    Nimbers,
    /// Numbers, and numbers plus `*`.
    NumbersOrStars,
    /// Games in whose every subposition both players can move, or neither can.
    AllSmall,
    /// Numbers, and games `{x|y}` for numbers `x` and `y`. These include `x*`, which is `{x|x}`.
    Switches,
}

pub(super) const CLASSES: usize = ValueClass::ALL.len();

impl ValueClass {
    /// Every class.
    pub const ALL: &[Self] = &[Self::Nimbers, Self::NumbersOrStars, Self::AllSmall, Self::Switches];

    /// Whether the class holds this value, given that it holds those of all the proper followers.
    pub(super) fn admits(self, value: &Game) -> bool {
        let number_and_nim = value.as_number_up_star().filter(|&(_, ups, _)| ups == 0);
        match self {
            Self::Nimbers => number_and_nim.is_some_and(|(number, ..)| number.is_zero()),
            Self::NumbersOrStars => number_and_nim.is_some_and(|(.., nim)| nim <= 1),
            // A value is all-small just when it and its subpositions are infinitesimal.
            Self::AllSmall => Player::BOTH.into_iter().all(|player| value.stop(player).is_zero()),
            Self::Switches => {
                let are_numbers = |player| value.options(player).all(|option| option.is_number());
                value.is_number() || Player::BOTH.into_iter().all(are_numbers)
            }
        }
    }
}

impl fmt::Display for ValueClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Nimbers => "nimbers",
            Self::NumbersOrStars => "numbers, or numbers plus *",
            Self::AllSmall => "all-small",
            Self::Switches => "numbers or switches",
        })
    }
}
