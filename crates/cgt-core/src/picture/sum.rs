//! Sums of pictures.

use super::Picture;
use super::shape::{CELL, Outline, Pen, Point, Shape};
use crate::error::Result;

/// The space on each side of a sign.
const GAP: f64 = 8.0;
/// Half the width of a sign.
const ARM: f64 = 4.0;

/// Whether a term of a [sum](Picture::sum) is added or subtracted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    /// The term is added.
    Plus,
    /// The term is subtracted.
    Minus,
}

impl Picture {
    /// Pictures side by side, each after its sign. A leading plus is left out, and a sum that is
    /// subtracted is put in parentheses.
    ///
    /// # Errors
    /// If the terms and signs together are past [`MAX_PARTS`](Self::MAX_PARTS).
    pub fn sum(terms: impl IntoIterator<Item = (Sign, Self)>) -> Result<Self> {
        let mut sum = Self::blank();
        let mut right = 0.0;
        for (index, (sign, mut term)) in terms.into_iter().enumerate() {
            let is_signed = index > 0 || sign == Sign::Minus;
            sum.count(term.parts.max(1) + usize::from(is_signed))?;
            sum.is_sum = is_signed || term.is_sum;
            if is_signed {
                let centre = Point::new(right + GAP + ARM, CELL / 2.0);
                let upright = (sign == Sign::Plus).then_some(Point::new(0.0, ARM));
                for arm in upright.into_iter().chain([Point::new(ARM, 0.0)]) {
                    sum.add(Outline::line(centre - arm, centre + arm).stroked(Pen::THIN));
                }
                right += 2.0 * (GAP + ARM);
            }
            if term.is_sum && sign == Sign::Minus {
                sum.count(2)?;
                term.parenthesise();
            }
            for shape in &mut term.shapes {
                if let Shape::Spot(spot, _) = shape {
                    spot.part += sum.spotted_parts;
                }
            }
            sum.spotted_parts += term.spotted_parts();
            let bounds = term.bounds();
            let shift = Point::new(right - bounds.min.x, 0.0);
            sum.shapes.extend(term.shapes.into_iter().map(|shape| shape.shifted(shift)));
            right += bounds.size().x;
        }
        Ok(sum.or_empty_set())
    }

    /// Whether it has a sign between its terms, or before them.
    pub fn is_sum(&self) -> bool {
        self.is_sum
    }

    fn parenthesise(&mut self) {
        let bounds = self.bounds().padded(2.0);
        for (x, bulge) in [(bounds.min.x, -6.0), (bounds.max.x, 6.0)] {
            let at = |out: f64, up: f64| Point::new(x + out, bounds.min.y + up * bounds.size().y);
            let curve = [at(0.0, 0.0), at(bulge, 0.2), at(bulge, 0.8), at(0.0, 1.0)];
            self.add(Outline::Curve(curve).stroked(Pen::THIN));
        }
    }

    /// The sign ∅ in place of a picture with nothing in it.
    pub(super) fn or_empty_set(mut self) -> Self {
        if self.shapes.is_empty() {
            let (centre, slash) = (Point::new(0.0, CELL / 2.0), Point::new(4.5, 5.5));
            self.add(Outline::Circle(centre, 4.2).stroked(Pen::THIN));
            self.add(Outline::line(centre - slash, centre + slash).stroked(Pen::THIN));
        }
        self
    }
}
