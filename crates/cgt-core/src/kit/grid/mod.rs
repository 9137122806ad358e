//! Games played on a board of squares, with the rules written once for boards of any size and for
//! boards packed in one word or two.

mod board;
mod draw;
mod links;
mod notation;
mod packed;
mod position;
mod rewrite;
mod rules;
mod squares;
mod wide;
mod wide_parts;
mod word_images;
mod word_parts;
#[cfg(test)]
mod word_tests;

pub use board::{Board, Direction, Square};
pub use links::Links;
pub use position::GridPosition;
pub use rewrite::Rewrite;
pub use rules::{GridRules, Negation, Pointing, Symmetry};
pub use squares::Squares;
pub use wide::Wide;

pub(super) use notation::{Letters, read_rows};
