//! Graphs that stand on the ground.
//!
//! A vertex is drawn at the level of its distance from the ground. So each edge stays within the
//! band between two levels, where there is no vertex for it to run through.

use std::collections::BTreeMap;

use super::Picture;
use super::layout::{Layout, SLOT};
use super::shape::{Colour, Outline, Pen, Point};
use crate::{Player, Result};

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
        let mut picture = Self::blank();
        let edges = picture.gather(edges)?;
        let ends: Vec<[usize; 2]> = edges.iter().map(|&(from, to, _)| [from, to]).collect();
        let drawing = Drawing::new(&ends);
        for (edge, outline) in drawing.edges {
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
pub(super) struct Drawing {
    pub(super) vertices: Vec<Point>,
    /// Each edge's index in the input, and its course.
    pub(super) edges: Vec<(usize, Outline)>,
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
    pub(super) fn new(ends: &[[usize; 2]]) -> Self {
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
                    (Course::Petal, 0.5 * span)
                } else if from.level == to.level {
                    let base =
                        if layout.are_neighbours(low, high) { 0.0 } else { 6.0 + span / 5.0 };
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
                    * (0.8 * SLOT * step.y / step.length() / step.length());
                Outline::Curve([from, tip + aside, tip - aside, from])
            }
        }
    }
}
