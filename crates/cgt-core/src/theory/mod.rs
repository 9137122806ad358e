//! What a game is when it is not a number: birthdays, temperature, reduced forms, atomic weights,
//! incentives and uptimals, and the operators that make one game from others.
//!
//! These are methods of [`Game`](crate::Game). Each is exact, and visits each distinct subposition
//! once, however large the game's tree.
//!
//! ```
//! use cgt_core::{Budget, Dyadic, Game};
//!
//! let budget = Budget::unlimited();
//! let switch = Game::from_options([Game::from(3)], [Game::from(-1)]);
//! assert_eq!(switch.mean(&budget)?, Dyadic::from(1));
//! assert_eq!(switch.temperature(&budget)?, Dyadic::from(2));
//! assert_eq!((&switch + Game::UP).reduced(&budget)?, switch);
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod atomic_weight;
mod birthday;
mod companion;
mod cooling;
mod followers;
mod incentives;
mod memo;
mod multiple;
mod ordinal_sum;
mod overheating;
mod periodicity;
mod reduced;
mod small;
mod thermograph;
mod uptimal;
mod wall;

pub use periodicity::{HeapMoves, Periodicity, find_repeats};
pub use thermograph::{Corner, Thermograph};
pub use uptimal::Uptimal;
