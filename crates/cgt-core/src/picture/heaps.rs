//! Positions that are a few numbers: heaps and dominoes.

use super::Picture;
use super::shape::{CELL, Colour, Label, Outline, Pen, Point, Shape};
use super::spot::{Gesture, Place};
use crate::error::Result;
use crate::player::Player;

/// A taller heap is drawn with a break in it.
const TALLEST: u64 = 12;
const TOKEN: Point = Point::new(18.0, 4.5);

impl Gesture {
    /// The ways to take tokens from a [heap](Picture::heaps) and leave these two, of which either may be 0:
    /// by the first token that is taken and the last. A heap with a break in it is pointed at whole.
    pub fn taking(option: usize, heap: u64, [small, large]: [u64; 2]) -> Vec<Self> {
        if heap > TALLEST {
            return vec![Self::new(option, [Place::Heap])];
        }
        // A split that takes nothing is made between two tokens.
        let ends =
            |below: u64, above: u64| [below, (heap - above).saturating_sub(1)].map(Place::Token);
        let ways = [ends(small, large), ends(large, small)]
            .into_iter()
            .take(1 + usize::from(small != large));
        ways.flat_map(|ends| Self::new(option, ends).both_ways()).collect()
    }

    /// The ways to change the sizes of some [heaps](Picture::heaps): by any that changes. Where one alone
    /// changes, and is lowered, that is by the lowest token that goes.
    pub fn changing(option: usize, before: &[u64], after: &[u64]) -> Vec<Self> {
        let changed = Vec::from_iter(
            (0..before.len()).filter(|&heap| Some(&before[heap]) != after.get(heap)),
        );
        let place = |heap: usize| match after.get(heap) {
            Some(&left) if changed.len() == 1 && left < before[heap] && before[heap] <= TALLEST => {
                Place::Token(left)
            }
            _ => Place::Heap,
        };
        changed.iter().map(|&heap| Self::new(option, [place(heap)]).in_part(heap)).collect()
    }
}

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
        for (part, (size, owner)) in picture.gather(heaps)?.into_iter().enumerate() {
            let label = Label::roman(size);
            let width = label.width().max(TOKEN.x + 4.0);
            let at = |x: f64, y: f64| Point::new(left + width / 2.0 + x * TOKEN.x, y * TOKEN.y);
            let fill = owner.map_or(Colour::Silver, Colour::of);
            let is_broken = size > TALLEST;
            let height = (size.min(TALLEST + 1) as f64 + 3.6) * TOKEN.y;
            picture.add_spot(
                part,
                Place::Heap,
                Outline::rectangle(at(-0.62, -3.4), 1.24 * TOKEN.x, height),
            );
            for level in (0..size).take_while(|_| !is_broken) {
                let slot =
                    Outline::rectangle(at(-0.62, level as f64 + 0.05), 1.24 * TOKEN.x, TOKEN.y);
                picture.add_spot(part, Place::Token(level), slot);
            }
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
        for (column, (top, bottom)) in dominoes.into_iter().enumerate() {
            picture.count(2)?;
            let width = (Label::roman(top.max(bottom)).width() + 7.0).max(0.9 * CELL);
            let size = Point::new(width, 0.9 * CELL);
            let whole = Outline::rectangle(Point::new(left, 0.0), size.x, 2.0 * size.y);
            picture.add_spot(0, Place::Cell(0, column), whole);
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
