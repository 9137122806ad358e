//! Graphs with numbered vertices, and Hasse diagrams.

use std::collections::BTreeMap;

use super::placing;
use crate::error::Result;
use crate::picture::shape::{CELL, Colour, Label, Outline, Pen, Point};
use crate::picture::{Picture, Place};
use crate::player::Player;

/// The radius of a vertex with a short number.
const RADIUS: f64 = 7.5;
/// The length of an edge, in radii.
const SPACING: f64 = 4.6;

type Placing = fn(usize, &mut Vec<[usize; 2]>) -> Vec<Point>;

impl Picture {
    /// A graph, laid out automatically. A vertex is its number and its owner, if it has one, and an
    /// edge is the numbers of its ends. Loops, and edges to no vertex, are left out.
    ///
    /// ```
    /// use cgt_core::Player::Left;
    /// use cgt_core::picture::Picture;
    ///
    /// let path = Picture::network([(0, None), (1, None), (7, Some(Left))], [(0, 1), (1, 7)])?;
    /// assert!(path.to_svg().contains(">7</text>"));
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the vertices and edges together are more than [`MAX_PARTS`](Self::MAX_PARTS).
    pub fn network(
        vertices: impl IntoIterator<Item = (u64, Option<Player>)>,
        edges: impl IntoIterator<Item = (u64, u64)>,
    ) -> Result<Self> {
        let place: Placing = |count, edges| placing::by_distance(count, edges);
        Self::placed(&mut vertices.into_iter(), &mut edges.into_iter(), place)
    }

    /// The Hasse diagram of a partial order, given as for [`network`](Self::network) with the lower
    /// end of each edge first. Edges that follow from others are left out.
    ///
    /// # Errors
    /// As for [`network`](Self::network).
    pub fn order(
        vertices: impl IntoIterator<Item = (u64, Option<Player>)>,
        edges: impl IntoIterator<Item = (u64, u64)>,
    ) -> Result<Self> {
        Self::placed(&mut vertices.into_iter(), &mut edges.into_iter(), |count, edges| {
            *edges = placing::covers(count, edges);
            placing::by_rank(count, edges)
        })
    }

    fn placed(
        vertices: &mut dyn Iterator<Item = (u64, Option<Player>)>,
        edges: &mut dyn Iterator<Item = (u64, u64)>,
        place: Placing,
    ) -> Result<Self> {
        let mut picture = Self::blank();
        let (vertices, edges) = (picture.gather(vertices)?, picture.gather(edges)?);
        let indices: BTreeMap<u64, usize> = vertices.iter().map(|(at, _)| *at).zip(0..).collect();
        let ends = |(a, b)| Some([*indices.get(&a)?, *indices.get(&b)?]).filter(|_| a != b);
        let mut edges: Vec<_> = edges.into_iter().filter_map(ends).collect();

        let label = |number: u64| Label { size: 8.5, ..Label::roman(number) };
        let widest = indices.last_key_value().map_or(0.0, |(&last, _)| label(last).width());
        let radius = RADIUS.max(widest / 2.0 + 2.0);
        let to_page = |point| point * (SPACING * radius) + Point::new(0.0, CELL / 2.0);
        let centres: Vec<_> = place(vertices.len(), &mut edges).into_iter().map(to_page).collect();
        for ends in edges {
            picture.add(course(ends, &centres, radius).stroked(Pen::solid(Colour::Black, 0.9)));
        }
        for ((number, owner), centre) in vertices.into_iter().zip(centres) {
            picture.add_spot(0, Place::Vertex(number), Outline::Circle(centre, 1.4 * radius));
            let disc = Outline::Circle(centre, radius);
            picture.add(match owner {
                Some(owner) => disc.token(owner),
                None => disc.filled(Colour::White, Pen::THIN),
            });
            let colour = if owner == Some(Player::Left) { Colour::White } else { Colour::Black };
            picture.add(Label { colour, ..label(number) }.centred(centre));
        }
        Ok(picture.or_empty_set())
    }
}

/// A straight line, or else the flattest of a few curves that keeps clear of the other vertices.
fn course(ends: [usize; 2], centres: &[Point], radius: f64) -> Outline {
    let [from, to] = ends.map(|end| centres[end]);
    let step = to - from;
    let normal = Point::new(-step.y, step.x) * (1.0 / step.length().max(1.0));
    let is_near = |&(vertex, &centre): &(usize, &Point)| {
        let detour = (centre - from).length() + (centre - to).length() - step.length();
        !ends.contains(&vertex) && detour < 6.0 * radius
    };
    let near: Vec<_> = centres.iter().enumerate().filter(is_near).map(|(_, &at)| at).collect();
    let curve = |bow: f64| {
        let aside = normal * (bow * radius);
        Outline::Curve([from, from + step * 0.25 + aside, to - step * 0.25 + aside, to])
    };
    let is_clear = |&bow: &f64| {
        let samples = curve(bow).samples();
        near.iter().all(|&centre| samples.iter().all(|&at| (at - centre).length() > 1.3 * radius))
    };
    match [0.0, 1.5, -1.5, 2.5, -2.5, 4.0, -4.0].into_iter().find(is_clear) {
        None | Some(0.0) => Outline::line(from, to),
        Some(bow) => curve(bow),
    }
}
