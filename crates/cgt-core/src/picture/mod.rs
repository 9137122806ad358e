//! Pictures of positions, as SVG or TikZ.
//!
//! A ruleset implements [`Draw`] with one of the shapes that [`Picture`] offers. Left's things are
//! dark and solid, and Right's are pale with an outline, so a picture reads in greyscale too.
//!
//! ```
//! use cgt_core::Player::{Left, Right};
//! use cgt_core::picture::{Cell, Picture, Sign};
//!
//! let strip = Picture::strip([Cell::Piece(Right), Cell::Empty, Cell::Piece(Left)])?;
//! let stalk = Picture::graph([(0, 1, Some(Left)), (1, 2, Some(Right))])?.with_caption("1/2")?;
//! let difference = Picture::sum([(Sign::Plus, strip), (Sign::Minus, stalk)])?;
//! assert!(difference.to_svg().starts_with("<svg"));
//! assert!(difference.to_tikz().starts_with(r"\begin{tikzpicture}"));
//! # Ok::<(), cgt_core::Error>(())
//! ```

mod board;
mod graph;
mod heaps;
mod layout;
mod plot;
mod shape;
mod spot;
mod sum;
mod svg;
#[cfg(test)]
mod tests;
mod text;
mod thermograph;
mod tikz;
mod tree;

use std::fmt;

pub use board::Cell;
pub use spot::{Gesture, Place, Spot};
pub use sum::Sign;
pub use tree::Tree;

use crate::error::{Error, Result};
use crate::player::Player;
use shape::{Bounds, Point, Shape};

/// A position that can be drawn.
///
/// ```
/// use cgt_core::picture::{Draw, Picture};
///
/// struct Nim(u64);
///
/// impl std::fmt::Display for Nim {
///     fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
///         write!(f, "{}", self.0)
///     }
/// }
///
/// impl Draw for Nim {
///     fn picture(&self) -> cgt_core::Result<Picture> {
///         Picture::heaps([(self.0, None)])
///     }
/// }
///
/// assert!(Nim(5).picture()?.to_svg().contains(">5</text>"));
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub trait Draw: fmt::Display {
    /// A picture of this position. By default it is the position's text.
    ///
    /// # Errors
    /// If the picture is past [`Picture::MAX_PARTS`].
    fn picture(&self) -> Result<Picture> {
        Picture::text(self)
    }

    /// A picture of this position, which was reached by a move from each of the `earlier` in turn. It
    /// may show what the position does not keep, such as how the dominoes lie.
    ///
    /// # Errors
    /// As for [`picture`](Self::picture).
    fn picture_after(&self, earlier: &[&Self]) -> Result<Picture>
    where
        Self: Sized,
    {
        let _ = earlier;
        self.picture()
    }

    /// How the player's moves are made on the picture. `options` are all of theirs, in their order.
    ///
    /// An option may have several gestures. If it has none, as by default, it is chosen from a list,
    /// and so it is among those that share one.
    ///
    /// ```
    /// # use cgt_core::Player;
    /// # use cgt_core::picture::{Draw, Gesture, Place};
    /// # struct Nim(u64);
    /// # impl std::fmt::Display for Nim {
    /// #     fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result { self.0.fmt(f) }
    /// # }
    /// impl Draw for Nim {
    ///     fn gestures(&self, _: Player, options: &[Self]) -> Vec<Gesture> {
    ///         let lowest_taken = |(option, left): (usize, &Self)| Gesture::new(option, [Place::Token(left.0)]);
    ///         options.iter().enumerate().map(lowest_taken).collect()
    ///     }
    /// }
    ///
    /// assert_eq!(Nim(2).gestures(Player::Left, &[Nim(0), Nim(1)])[1].spots[0].to_string(), "token 2");
    /// ```
    fn gestures(&self, player: Player, options: &[Self]) -> Vec<Gesture>
    where
        Self: Sized,
    {
        let _ = (player, options);
        Vec::new()
    }
}

/// A drawing, ready to be written by [`to_svg`](Self::to_svg) or [`to_tikz`](Self::to_tikz).
///
/// The [module's page](self) has an example.
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    /// Back to front. A position stands on the line y = 0, and its labels hang below.
    shapes: Vec<Shape>,
    parts: usize,
    /// Whether it needs parentheses after a sign.
    is_sum: bool,
    /// How many parts it has for the numbering of [`Spot`]s, where that is more than one.
    spotted_parts: usize,
}

impl Picture {
    /// The most cells, dominoes, heaps, edges, signs and characters in one picture, all told.
    ///
    /// Constructors stop reading their input there, and TeX can hold a picture of that size.
    pub const MAX_PARTS: usize = crate::limits::PICTURE_PARTS;

    fn blank() -> Self {
        Self { shapes: Vec::new(), parts: 0, is_sum: false, spotted_parts: 0 }
    }

    /// Makes room for `parts` more.
    fn count(&mut self, parts: usize) -> Result<()> {
        self.parts = self.parts.saturating_add(parts);
        if self.parts > Self::MAX_PARTS {
            let limit = format!("{} cells, edges or characters", Self::MAX_PARTS);
            return Err(Error::limit("the size of the picture", limit));
        }
        Ok(())
    }

    /// Collects `items`, counting each as a part.
    fn gather<T>(&mut self, items: impl IntoIterator<Item = T>) -> Result<Vec<T>> {
        items.into_iter().map(|item| self.count(1).map(|()| item)).collect()
    }

    fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    fn bounds(&self) -> Bounds {
        let each = self.shapes.iter().filter_map(Shape::bounds);
        each.reduce(Bounds::union).unwrap_or(Bounds::around(Point::new(0.0, 0.0), 0.0))
    }
}
