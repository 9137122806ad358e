//! The primitives that both formats write. Lengths are in points, and y grows upwards.

use std::ops::{Add, Mul, Sub};

use super::spot::Spot;
use crate::player::Player;

/// The side of a cell, which is also the height of a line of a sum.
pub(super) const CELL: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Point {
    pub(super) const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// Uses `sqrt`, which unlike `hypot` rounds alike on every platform.
    pub(super) fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub(super) min: Point,
    pub(super) max: Point,
}

impl Bounds {
    pub(super) fn around(centre: Point, radius: f64) -> Self {
        Self { min: centre, max: centre }.padded(radius)
    }

    pub(super) fn padded(self, margin: f64) -> Self {
        let margin = Point::new(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self {
            min: Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    pub(super) fn size(self) -> Point {
        self.max - self.min
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Colour {
    Black,
    Grey,
    Silver,
    White,
    Blue,
    Red,
    Pink,
    Green,
}

impl Colour {
    pub(super) fn rgb(self) -> [u8; 3] {
        match self {
            Self::Black => [0x1a, 0x1a, 0x1a],
            Self::Grey => [0x80, 0x80, 0x80],
            Self::Silver => [0xc4, 0xc4, 0xc4],
            Self::White => [0xff, 0xff, 0xff],
            Self::Blue => [0x1c, 0x45, 0x96],
            Self::Red => [0xc6, 0x2f, 0x2a],
            Self::Pink => [0xfd, 0xdd, 0xd6],
            Self::Green => [0x1e, 0x8c, 0x4a],
        }
    }

    /// The shade of what `owner` owns.
    pub(super) fn of(owner: Player) -> Self {
        owner.pick(Self::Blue, Self::Pink)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pen {
    pub(super) colour: Colour,
    pub(super) width: f64,
    /// The lengths of a dash and of the gap after it.
    pub(super) dashes: Option<[f64; 2]>,
}

impl Pen {
    pub(super) const THIN: Self = Self::solid(Colour::Black, 0.6);
    pub(super) const THICK: Self = Self::solid(Colour::Black, 1.2);

    pub(super) const fn solid(colour: Colour, width: f64) -> Self {
        Self { colour, width, dashes: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Font {
    /// For numbers and our own words.
    Roman,
    /// For values in Unicode notation.
    Math,
    /// For text from elsewhere: it has every ASCII character, each of a known width.
    Typewriter,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Label {
    pub(super) text: String,
    pub(super) font: Font,
    pub(super) size: f64,
    pub(super) colour: Colour,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Outline {
    Lines(Vec<Point>),
    Polygon(Vec<Point>),
    /// A cubic Bézier curve.
    Curve([Point; 4]),
    Circle(Point, f64),
}

impl Outline {
    pub(super) fn line(from: Point, to: Point) -> Self {
        Self::Lines(vec![from, to])
    }

    pub(super) fn rectangle(corner: Point, width: f64, height: f64) -> Self {
        let corners = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
        Self::Polygon(corners.map(|(x, y)| corner + Point::new(x, y)).to_vec())
    }

    pub(super) fn stroked(self, pen: Pen) -> Shape {
        Shape::Path { outline: self, pen, fill: None }
    }

    pub(super) fn filled(self, fill: Colour, pen: Pen) -> Shape {
        Shape::Path { outline: self, pen, fill: Some(fill) }
    }

    /// A solid shape of one colour.
    pub(super) fn inked(self, colour: Colour) -> Shape {
        self.filled(colour, Pen::solid(colour, 0.4))
    }

    /// A shape that is solid for Left, and pale with a rim for Right.
    pub(super) fn token(self, owner: Player) -> Shape {
        self.filled(Colour::of(owner), Pen::solid(owner.pick(Colour::Blue, Colour::Red), 0.9))
    }

    /// A line that is solid for Left, doubled for Right, and dashed if it is either's.
    pub(super) fn owned_by(self, owner: Option<Player>) -> Vec<Shape> {
        let pens: &[Pen] = match owner {
            Some(Player::Left) => &[Pen::solid(Colour::Blue, 2.6)],
            Some(Player::Right) => &[Pen::solid(Colour::Red, 3.0), Pen::solid(Colour::Pink, 1.6)],
            None => &[Pen { dashes: Some([1.6, 3.4]), ..Pen::solid(Colour::Green, 2.0) }],
        };
        pens.iter().map(|&pen| self.clone().stroked(pen)).collect()
    }

    pub(super) fn shifted(mut self, by: Point) -> Self {
        let points = match &mut self {
            Self::Lines(points) | Self::Polygon(points) => points,
            Self::Curve(points) => &mut points[..],
            Self::Circle(at, _) => std::slice::from_mut(at),
        };
        points.iter_mut().for_each(|point| *point = *point + by);
        self
    }

    /// Points along the outline: the corners, or enough of a curve to show its extent.
    pub(super) fn samples(&self) -> Vec<Point> {
        match *self {
            Self::Lines(ref points) | Self::Polygon(ref points) => points.clone(),
            Self::Curve([a, b, c, d]) => (0..=64)
                .map(|step| {
                    let t = f64::from(step) / 64.0;
                    let s = 1.0 - t;
                    a * (s * s * s) + (b * s + c * t) * (3.0 * s * t) + d * (t * t * t)
                })
                .collect(),
            Self::Circle(centre, radius) => [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)]
                .map(|(x, y)| centre + Point::new(x, y) * radius)
                .to_vec(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shape {
    Path {
        outline: Outline,
        pen: Pen,
        fill: Option<Colour>,
    },
    /// The point is the middle of the baseline.
    Text(Point, Label),
    /// Where to point for a spot: within a closed outline, or near an open one. It is not drawn.
    Spot(Spot, Outline),
}

impl Shape {
    /// There are none of what is not drawn.
    pub(super) fn bounds(&self) -> Option<Bounds> {
        match self {
            Self::Path { outline, pen, .. } => {
                let dots =
                    outline.samples().into_iter().map(|p| Bounds::around(p, pen.width / 2.0));
                dots.reduce(Bounds::union)
            }
            Self::Text(at, label) => Some(Bounds {
                min: *at - Point::new(label.width() / 2.0, 0.25 * label.size),
                max: *at + Point::new(label.width() / 2.0, 0.8 * label.size),
            }),
            Self::Spot(..) => None,
        }
    }

    pub(super) fn shifted(self, by: Point) -> Self {
        match self {
            Self::Path { outline, pen, fill } => {
                Self::Path { outline: outline.shifted(by), pen, fill }
            }
            Self::Text(at, label) => Self::Text(at + by, label),
            Self::Spot(spot, outline) => Self::Spot(spot, outline.shifted(by)),
        }
    }
}

/// The centres of things that keep their order and don't overlap, each as near as may be to where
/// it wants to be. They are given as (centre, width). This is pooling of adjacent violators.
pub(super) fn spread(wishes: impl IntoIterator<Item = (f64, f64)>) -> Vec<f64> {
    let mut packed = Vec::new();
    let mut runs: Vec<(f64, usize)> = Vec::new();
    let mut left = 0.0;
    for (wish, width) in wishes {
        let centre = left + width / 2.0;
        left += width;
        packed.push(centre);
        let (mut shifts, mut count) = (wish - centre, 1);
        while let Some(run) = runs.pop_if(|run| run.0 / run.1 as f64 > shifts / count as f64) {
            shifts += run.0;
            count += run.1;
        }
        runs.push((shifts, count));
    }
    let shifts = runs.into_iter().flat_map(|(sum, count)| vec![sum / count as f64; count]);
    packed.into_iter().zip(shifts).map(|(centre, shift)| centre + shift).collect()
}

/// A length as both formats write it: rounded to `places` decimals, with no needless zeros.
pub(super) fn decimal(length: f64, places: usize) -> String {
    let digits = format!("{length:.places$}");
    let digits = digits.trim_end_matches('0').trim_end_matches('.');
    if digits == "-0" { "0" } else { digits }.to_owned()
}
