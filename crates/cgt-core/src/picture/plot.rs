//! A sequence of numbers, as dots over two axes.

use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::Picture;
use super::shape::{Colour, Label, Outline, Pen, Point};
use crate::error::{Error, Result};
use crate::number::Dyadic;

const SIZE: Point = Point::new(360.0, 180.0);

/// The room between an axis and the nearest dots.
const MARGIN: f64 = 8.0;

/// The most marks on an axis.
const MARKS: f64 = 8.0;

/// Past this, neighbouring marks could not be told apart.
const LARGEST: f64 = 1e15;

const GRID: Pen = Pen { dashes: Some([1.0, 2.5]), ..Pen::solid(Colour::Grey, 0.4) };

/// A range that starts and ends at a mark.
struct Axis {
    /// The first mark and the last, in steps.
    first: i64,
    last: i64,
    step: f64,
}

impl Axis {
    /// The marks are whole if all the values are, and else may be halves, quarters and so on.
    #[expect(clippy::cast_possible_truncation, reason = "no value is past the largest")]
    fn over(values: impl Iterator<Item = f64> + Clone) -> Self {
        let low = values.clone().reduce(f64::min).unwrap_or(0.0);
        let high = values.clone().reduce(f64::max).unwrap_or(0.0);
        let halvings = if values.into_iter().all(|it| it.fract() == 0.0) { 0 } else { 6 };
        let round =
            (0..16).flat_map(|zeros| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(zeros)));
        let mut steps = (1..=halvings).rev().map(|it| 0.5_f64.powi(it)).chain(round);
        let step = steps.find(|step| high - low <= step * MARKS).unwrap_or(LARGEST);
        let first = (low / step).floor() as i64;
        Self { first, last: ((high / step).ceil() as i64).max(first + 1), step }
    }

    /// How far along a value is, from 0 to 1.
    fn share(&self, value: f64) -> f64 {
        (value / self.step - self.first as f64) / (self.last - self.first) as f64
    }

    /// Each mark's share, and its label.
    fn marks(&self) -> impl Iterator<Item = (f64, Label)> {
        (self.first..=self.last).map(|mark| {
            let value = mark as f64 * self.step;
            let exact = BigRational::from_float(value).unwrap_or_default();
            (self.share(value), Label { size: 9.0, ..Label::roman(exact) })
        })
    }
}

impl Picture {
    /// A dot for each term of a sequence, at its index and its value. `names` are those of the two axes.
    ///
    /// ```
    /// use cgt_core::picture::Picture;
    ///
    /// let plot = Picture::plot((0..40_u64).map(|n| (n, (n % 7).into())), ["n", "nim value"])?;
    /// assert_eq!(plot.to_svg().matches("<circle").count(), 40);
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the terms are past [`MAX_PARTS`](Self::MAX_PARTS), or a number is past 10^15 in size.
    pub fn plot(terms: impl IntoIterator<Item = (u64, Dyadic)>, names: [&str; 2]) -> Result<Self> {
        let mut picture = Self::blank();
        let dot = |(index, value): (u64, Dyadic)| {
            let dot = Point::new(index as f64, BigRational::from(value).to_f64()?);
            (dot.x.max(dot.y.abs()) <= LARGEST).then_some(dot)
        };
        let dots = picture.gather(terms)?.into_iter().map(dot).collect::<Option<Vec<_>>>();
        let dots = dots.ok_or_else(|| Error::limit("a number in a plot", "10^15"))?;
        let (across, up) =
            (Axis::over(dots.iter().map(|it| it.x)), Axis::over(dots.iter().map(|it| it.y)));
        let at = |x: f64, y: f64| Point::new(MARGIN + x * SIZE.x, MARGIN + y * SIZE.y);
        let (origin, far) = (Point::new(0.0, 0.0), at(1.0, 1.0) + Point::new(MARGIN, MARGIN));

        for (share, label) in up.marks() {
            let y = at(0.0, share).y;
            picture.add(Outline::line(Point::new(0.0, y), Point::new(far.x, y)).stroked(GRID));
            let centre = Point::new(-5.0 - label.width() / 2.0, y);
            picture.add(label.centred(centre));
        }
        for (share, label) in across.marks() {
            let x = at(share, 0.0).x;
            picture.add(Outline::line(Point::new(x, 0.0), Point::new(x, -3.0)).stroked(Pen::THIN));
            picture.add(label.centred(Point::new(x, -11.0)));
        }
        let axes = vec![Point::new(0.0, far.y), origin, Point::new(far.x, 0.0)];
        picture.add(Outline::Lines(axes).stroked(Pen::THIN));
        let [index, value] = names.map(|name| Label::roman(crate::text::printable(name)));
        picture.add(index.centred(Point::new(far.x + 9.0, 0.0)));
        picture.add(value.centred(Point::new(0.0, far.y + 9.0)));

        let radius = (SIZE.x / dots.len() as f64 / 2.5).clamp(0.7, 2.2);
        for dot in dots {
            picture.add(
                Outline::Circle(at(across.share(dot.x), up.share(dot.y)), radius)
                    .inked(Colour::Black),
            );
        }
        Ok(picture)
    }
}
