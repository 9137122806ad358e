//! Writing TikZ.

use std::collections::BTreeSet;

use super::Picture;
use super::shape::{Colour, Font, Label, Outline, Pen, Point, Shape, decimal};
use crate::text::{latex, math_latex};

/// TeX's lengths end at 16,384 pt, and a page needs margins too.
const LARGEST: f64 = 14_000.0;

impl Picture {
    /// A `tikzpicture` environment, for a document with `\usepackage{tikz}`.
    ///
    /// A picture that is larger than TeX can measure, about five metres, is scaled down to fit.
    pub fn to_tikz(&self) -> String {
        let page = self.bounds();
        let scale = Scale((LARGEST / page.size().x.max(page.size().y)).min(1.0));
        let colours: BTreeSet<Colour> = self.shapes.iter().flat_map(colours).flatten().collect();
        let mut tikz =
            "\\begin{tikzpicture}[x=1pt, y=1pt, line cap=round, line join=round]\n".to_owned();
        for colour in colours {
            let [red, green, blue] = colour.rgb();
            tikz +=
                &format!("  \\definecolor{{{}}}{{RGB}}{{{red},{green},{blue}}}\n", name(colour));
        }
        tikz += &format!("  \\path (0,0) rectangle {};\n", scale.point(page.size()));
        for shape in &self.shapes {
            tikz += &match shape.clone().shifted(page.min * -1.0) {
                Shape::Path { outline, pen, fill } => scale.path(&outline, pen, fill),
                Shape::Text(at, label) => scale.node(at, &label),
                Shape::Spot(..) => continue,
            };
        }
        tikz + "\\end{tikzpicture}\n"
    }
}

fn colours(shape: &Shape) -> [Option<Colour>; 2] {
    match shape {
        Shape::Path { pen, fill, .. } => [Some(pen.colour), *fill],
        Shape::Text(_, label) => [Some(label.colour), None],
        Shape::Spot(..) => [None; 2],
    }
}

fn name(colour: Colour) -> String {
    format!("cgt{colour:?}")
}

/// Applied here, since TikZ's own `scale` reads each length before it shrinks it.
#[derive(Clone, Copy)]
struct Scale(f64);

impl Scale {
    fn length(self, length: f64) -> String {
        decimal(length * self.0, if self.0 < 1.0 { 4 } else { 2 })
    }

    fn point(self, point: Point) -> String {
        format!("({},{})", self.length(point.x), self.length(point.y))
    }

    fn path(self, outline: &Outline, pen: Pen, fill: Option<Colour>) -> String {
        let mut options =
            format!("draw={}, line width={}pt", name(pen.colour), self.length(pen.width));
        if let Some([on, off]) = pen.dashes.map(|dashes| dashes.map(|dash| self.length(dash))) {
            options += &format!(", dash pattern=on {on}pt off {off}pt");
        }
        if let Some(fill) = fill {
            options += &format!(", fill={}", name(fill));
        }
        let joined = |points: &[Point]| {
            points.iter().map(|&point| self.point(point)).collect::<Vec<_>>().join(" -- ")
        };
        let route = match outline {
            Outline::Lines(points) => joined(points),
            Outline::Polygon(points) => joined(points) + " -- cycle",
            Outline::Curve(points) => {
                // TikZ would count the control points as part of the picture.
                options += ", overlay";
                let [a, b, c, d] = points.map(|point| self.point(point));
                format!("{a} .. controls {b} and {c} .. {d}")
            }
            Outline::Circle(centre, radius) => {
                format!("{} circle[radius={}pt]", self.point(*centre), self.length(*radius))
            }
        };
        format!("  \\path[{options}] {route};\n")
    }

    fn node(self, at: Point, label: &Label) -> String {
        let family = if label.font == Font::Typewriter { r"\ttfamily" } else { "" };
        // Scaling one size of type needs no font that the document may lack.
        let (colour, scale) = (name(label.colour), self.length(label.size / 10.0));
        let text = match label.font {
            Font::Math => math_latex(&label.text),
            font => latex(&label.text, font == Font::Typewriter),
        };
        format!(
            "  \\node[anchor=base, inner sep=0pt, text={colour}, scale={scale}, \
             font=\\normalfont\\fontsize{{10}}{{12}}{family}\\selectfont] at {} {{{text}}};\n",
            self.point(at)
        )
    }
}
