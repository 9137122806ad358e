//! Positions that are a few numbers: heaps and dominoes.

use super::Picture;
use super::shape::{CELL, Colour, Label, Outline, Pen, Point, Shape};
use crate::error::Result;
use crate::player::Player;

/// A taller heap is drawn with a break in it.
const TALLEST: u64 = 12;
const TOKEN: Point = Point::new(18.0, 4.5);

impl Picture {
    /// Heaps of tokens, each given by its size and its owner, if it has one.
    ///
    /// The size is written below. A heap of more than 12 is drawn with a break, so any size fits.
    ///
    /// # Errors
    /// If there are more heaps and drawn tokens than [`MAX_PARTS`](Self::MAX_PARTS).
    pub fn heaps(heaps: impl IntoIterator<Item = (u64, Option<Player>)>) -> Result<Self> {
        let mut picture = Self::blank();
        let mut left = 0.0;
        for (size, owner) in picture.gather(heaps)? {
            let label = Label::roman(size);
            let width = label.width().max(TOKEN.x + 4.0);
            let at = |x: f64, y: f64| Point::new(left + width / 2.0 + x * TOKEN.x, y * TOKEN.y);
            let fill = owner.map_or(Colour::Silver, Colour::of);
            let is_broken = size > TALLEST;
            for level in 0..size.min(TALLEST + 1) {
                picture.count(1)?;
                let y = level as f64;
                if is_broken && (7..10).contains(&level) {
                    let centre = at(0.0, 8.5 + 0.7 * (y - 8.0));
                    picture.add(Outline::Circle(centre, 0.5).inked(Colour::Black));
                } else {
                    let token = Outline::rectangle(at(-0.5, y + 0.2), TOKEN.x, 0.7 * TOKEN.y);
                    picture.add(token.filled(fill, Pen::solid(Colour::Black, 0.4)));
                }
            }
            picture.add(Outline::line(at(-0.62, -0.1), at(0.62, -0.1)).stroked(Pen::THIN));
            picture.add(Shape::Text(at(0.0, -2.8), label));
            left += width + 8.0;
        }
        Ok(picture.or_empty_set())
    }

    /// A row of upright dominoes, each given by Left's number, on top, and Right's.
    ///
    /// # Errors
    /// If there are more halves than [`MAX_PARTS`](Self::MAX_PARTS).
    pub fn dominoes(dominoes: impl IntoIterator<Item = (u64, u64)>) -> Result<Self> {
        let mut picture = Self::blank();
        let mut left = 0.0;
        for (top, bottom) in dominoes {
            picture.count(2)?;
            let width = (Label::roman(top.max(bottom)).width() + 7.0).max(0.9 * CELL);
            let size = Point::new(width, 0.9 * CELL);
            for player in Player::BOTH {
                let corner = Point::new(left, player.pick(size.y, 0.0));
                let half = Outline::rectangle(corner, size.x, size.y);
                picture.add(half.filled(Colour::of(player), Pen::THIN));
                let colour = player.pick(Colour::White, Colour::Black);
                let number = Label { colour, ..Label::roman(player.pick(top, bottom)) };
                picture.add(number.centred(corner + size * 0.5));
            }
            left += width + 4.0;
        }
        Ok(picture.or_empty_set())
    }
}
