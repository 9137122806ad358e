//! Graphs that stand on the ground.
//!
//! A vertex is drawn at the level of its distance from the ground. So each edge stays within the
//! band between two levels, where there is no vertex for it to run through.

mod network;
mod placing;

use std::collections::BTreeMap;

use super::Picture;
use super::layout::{Layout, SLOT};
use super::shape::{Colour, Outline, Pen, Point};
use super::spot::Place;
use crate::error::Result;
use crate::player::Player;

/// The least height of a band.
const RISE: f64 = 26.0;
/// The distance between parallel edges.
const APART: f64 = 9.0;

impl Picture {
    /// A Hackenbush graph, laid out automatically. An edge is its two ends and its owner.
    ///
    /// Vertex 0 is the ground, and an edge with no owner is green. Loops and parallel edges are
    /// allowed. Edges that are not joined to the ground are left out. The branches of a tree keep
    /// their order and never cross.
    ///
    /// ```
    /// use cgt_core::Player::{Left, Right};
    /// use cgt_core::picture::Picture;
    ///
    /// let arch = Picture::graph([(0, 1, Some(Left)), (1, 2, Some(Right)), (2, 0, None)])?;
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there are more edges than [`MAX_PARTS`](Self::MAX_PARTS).
    pub fn graph(edges: impl IntoIterator<Item = (usize, usize, Option<Player>)>) -> Result<Self> {
        Self::graph_with_trunk(edges, |_| false)
    }

    /// As [`graph`](Self::graph), with a band behind each edge whose index is on the trunk.
    ///
    /// # Errors
    /// As for [`graph`](Self::graph).
    pub fn graph_with_trunk(
        edges: impl IntoIterator<Item = (usize, usize, Option<Player>)>,
        is_on_trunk: impl Fn(usize) -> bool,
    ) -> Result<Self> {
        Self::grounded(&mut edges.into_iter(), &is_on_trunk)
    }

    fn grounded(
        edges: &mut dyn Iterator<Item = (usize, usize, Option<Player>)>,
        is_on_trunk: &dyn Fn(usize) -> bool,
    ) -> Result<Self> {
        let mut picture = Self::blank();
        let edges = picture.gather(edges)?;
        let ends: Vec<[usize; 2]> = edges.iter().map(|&(from, to, _)| [from, to]).collect();
        let drawing = Drawing::new(&ends);
        for (_, outline) in drawing.edges.iter().filter(|(edge, _)| is_on_trunk(*edge)) {
            picture.add(outline.clone().stroked(Pen::solid(Colour::Silver, 7.0)));
        }
        for (edge, outline) in drawing.edges {
            picture.add_spot(0, Place::Edge(edge), outline.clone());
            picture.shapes.extend(outline.owned_by(edges[edge].2));
        }
        let bounds = picture.bounds();
        let margin = if picture.shapes.is_empty() { 14.0 } else { 8.0 };
        let [left, right] = [bounds.min.x - margin, bounds.max.x + margin];
        let earth = Outline::rectangle(Point::new(left, -3.5), right - left, 3.5);
        picture.add(earth.inked(Colour::Silver));
        picture
            .add(Outline::line(Point::new(left, 0.0), Point::new(right, 0.0)).stroked(Pen::THICK));
        for vertex in drawing.vertices {
            picture.add(
                Outline::Circle(vertex, 2.3).filled(Colour::White, Pen::solid(Colour::Black, 0.8)),
            );
        }
        Ok(picture)
    }
}

/// The geometry of a graph.
struct Drawing {
    vertices: Vec<Point>,
    /// Each edge's index in the input, and its course.
    edges: Vec<(usize, Outline)>,
}

/// How an edge departs from the straight line between its nodes.
#[derive(Clone, Copy)]
enum Course {
    /// To the next level, bowed sideways by this much.
    Rising(f64),
    /// Along a level, arched by this much.
    Level(f64),
    /// A loop, which reaches towards a node that is not drawn.
    Petal,
}

impl Drawing {
    fn new(ends: &[[usize; 2]]) -> Self {
        let layout = Layout::new(ends, APART);
        let mut bundles = BTreeMap::<[usize; 2], Vec<usize>>::new();
        for &(edge, nodes) in &layout.links {
            bundles.entry(nodes).or_default().push(edge);
        }
        let nodes = &layout.nodes;
        let mut rises = vec![RISE; nodes.len() + 1];
        let mut courses = Vec::new();
        for (&[low, high], bundle) in &bundles {
            let (from, to) = (&nodes[low], &nodes[high]);
            let span = (to.x - from.x).abs();
            for (rank, &edge) in bundle.iter().enumerate() {
                let (course, rise) = if to.is_loop {
                    (Course::Petal, span)
                } else if from.level == to.level {
                    let base = if layout.are_neighbours(low, high) { 0.0 } else { span / 3.0 };
                    let arch = base + APART * rank as f64;
                    (Course::Level(arch), arch + 12.0)
                } else {
                    let bow = APART * (rank as f64 - (bundle.len() - 1) as f64 / 2.0);
                    // Steep enough to clear the vertices beside its ends.
                    (Course::Rising(bow), 0.5 * span + 2.0 * bow.abs())
                };
                rises[from.level] = rises[from.level].max(rise);
                courses.push((edge, [low, high], course));
            }
        }
        let climb = |height: &mut f64, rise: f64| Some(std::mem::replace(height, *height + rise));
        let heights: Vec<f64> = rises.into_iter().scan(0.0, climb).collect();
        let place = |node: usize| Point::new(nodes[node].x, heights[nodes[node].level]);
        Self {
            vertices: (0..nodes.len()).filter(|&node| !nodes[node].is_loop).map(place).collect(),
            edges: courses
                .into_iter()
                .map(|(edge, [low, high], course)| (edge, course.outline(place(low), place(high))))
                .collect(),
        }
    }
}

impl Course {
    fn outline(self, from: Point, to: Point) -> Outline {
        // A cubic curve goes three quarters of the way to its control points.
        const PULL: f64 = 4.0 / 3.0;
        let step = to - from;
        match self {
            Self::Rising(0.0) | Self::Level(0.0) => Outline::line(from, to),
            Self::Rising(bow) => {
                let aside = Point::new(PULL * bow * step.length() / step.y, 0.0);
                Outline::Curve([from, from + step * 0.25 + aside, to - step * 0.25 + aside, to])
            }
            Self::Level(arch) => {
                // The same inset for all, so that a longer arch leaves a vertex more steeply.
                let inset = Point::new((SLOT / 4.0).copysign(step.x), 0.0);
                let up = Point::new(0.0, PULL * arch);
                Outline::Curve([from, from + inset + up, to - inset + up, to])
            }
            Self::Petal => {
                let tip = from + step * (0.85 * PULL);
                let aside = Point::new(step.y, -step.x)
                    * (0.7 * SLOT * step.y / step.length() / step.length());
                Outline::Curve([from, tip + aside, tip - aside, from])
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn distance(point: Point, course: &[Point]) -> f64 {
        let to_segment = |ends: &[Point]| {
            let (step, offset) = (ends[1] - ends[0], point - ends[0]);
            let along = (step.x * offset.x + step.y * offset.y) / step.length().powi(2);
            (offset - step * along.clamp(0.0, 1.0)).length()
        };
        course.windows(2).map(to_segment).fold(f64::INFINITY, f64::min)
    }

    fn assert_legible(ends: &[[usize; 2]]) {
        let drawing = Drawing::new(ends);
        assert_eq!(drawing.edges.len(), ends.len());
        for (index, &vertex) in drawing.vertices.iter().enumerate() {
            assert!(
                drawing.vertices[..index].iter().all(|&other| (other - vertex).length() > 20.0)
            );
        }
        let courses: Vec<_> = drawing.edges.iter().map(|(_, outline)| outline.samples()).collect();
        for (index, course) in courses.iter().enumerate() {
            let tips = [course[0], course[course.len() - 1]];
            assert!(course.iter().all(|point| point.y >= 0.0), "an edge is underground");
            for vertex in drawing.vertices.iter().filter(|vertex| !tips.contains(vertex)) {
                assert!(distance(*vertex, course) > 5.0, "an edge runs through a vertex");
            }
            let between = [0.3, 0.5, 0.7].map(|t| course[0] + (course[1] - course[0]) * t);
            let points = [course, &between[..]].concat();
            for other in courses[..index].iter().chain(&courses[index + 1..]) {
                assert!(
                    points.iter().any(|&point| distance(point, other) > 4.0),
                    "{tips:?} is hidden"
                );
            }
        }
    }

    /// Edges that each start at a vertex which is already joined to the ground.
    fn grounded(picks: &[(usize, usize)]) -> Vec<[usize; 2]> {
        let mut reached = vec![0];
        let edge = |&(from, to): &(usize, usize)| {
            let from = reached[from % reached.len()];
            reached.push(to);
            [from, to]
        };
        picks.iter().map(edge).collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn every_edge_and_vertex_shows(picks in prop::collection::vec((0..99_usize, 0..10_usize), 0..24)) {
            assert_legible(&grounded(&picks));
        }

        #[test]
        fn trees_keep_their_order(picks in prop::collection::vec(0..99_usize, 1..60)) {
            let ends: Vec<_> = picks.iter().zip(1..).map(|(pick, vertex)| [pick % vertex, vertex]).collect();
            let edges = Drawing::new(&ends).edges;
            for (first, a) in edges.iter().map(|(edge, outline)| (*edge, outline.samples())) {
                for (second, b) in edges.iter().map(|(edge, outline)| (*edge, outline.samples())) {
                    let is_before = a[0].x < b[0].x || (a[0] == b[0] && first < second);
                    prop_assert!(a[0].y != b[0].y || !is_before || a[1].x < b[1].x);
                }
            }
        }
    }

    #[test]
    fn crowded_graphs_are_legible() {
        let complete = (0..9).flat_map(|high| (0..=high).map(move |low| [low, high]));
        assert_legible(&complete.collect::<Vec<_>>());
        let frame = [[0, 1], [0, 2], [0, 4], [1, 3]];
        for repeated in [[0, 0], [0, 1], [1, 1], [1, 3], [2, 3]] {
            assert_legible(&[&frame[..], &[repeated; 30]].concat());
        }
        // Arches along one level nest, so many more than this run together.
        assert_legible(&[&frame[..], &[[1, 2]; 10]].concat());
    }

    #[test]
    fn a_path_of_legs_is_untangled() {
        let ends = [[0, 1], [0, 2], [0, 3], [0, 4], [1, 3], [3, 2], [2, 4]];
        assert!(Drawing::new(&ends).edges.iter().all(|edge| matches!(edge.1, Outline::Lines(_))));
    }

    #[test]
    fn what_is_not_grounded_falls() {
        let drawing = Drawing::new(&[[5, 6], [usize::MAX, 0], [6, 6]]);
        assert_eq!(drawing.edges.iter().map(|edge| edge.0).collect::<Vec<_>>(), [1]);
    }
}
