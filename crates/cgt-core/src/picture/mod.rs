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
pub use sum::Sign;
pub use tree::Tree;

use crate::error::{Error, Result};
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
}

impl Picture {
    /// The most cells, dominoes, heaps, edges, signs and characters in one picture, all told.
    ///
    /// Constructors stop reading their input there, and TeX can hold a picture of that size.
    pub const MAX_PARTS: usize = crate::limits::PICTURE_PARTS;

    fn blank() -> Self {
        Self { shapes: Vec::new(), parts: 0, is_sum: false }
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
        let each = self.shapes.iter().map(Shape::bounds);
        each.reduce(Bounds::union).unwrap_or(Bounds::around(Point::new(0.0, 0.0), 0.0))
    }
}
