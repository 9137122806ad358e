//! Writing SVG.

use super::Picture;
use super::shape::{Colour, Font, Label, Outline, Pen, Point, Shape, decimal};

/// Screen pixels to a point.
const ZOOM: f64 = 1.6;

impl Picture {
    /// A whole SVG file. It has a white ground of its own, so it reads on a dark page too.
    pub fn to_svg(&self) -> String {
        self.svg(false)
    }

    /// The same, with an unpainted element on top for each of the [`spots`](Self::spots). Its `data-spot`
    /// is its place among them, and its class is `area`, or `line` if it is to be stroked.
    pub fn to_playable_svg(&self) -> String {
        self.svg(true)
    }

    fn svg(&self, has_spots: bool) -> String {
        let page = self.bounds().padded(6.0);
        let size = page.size();
        let [width, height, wide, high] =
            [size.x, size.y, size.x * ZOOM, size.y * ZOOM].map(length);
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{wide}\" height=\"{high}\" \
             viewBox=\"0 0 {width} {height}\" stroke-linecap=\"round\" stroke-linejoin=\"round\" \
             text-anchor=\"middle\">\n\
             <rect width=\"{width}\" height=\"{height}\" rx=\"3\" fill=\"#ffffff\"/>\n"
        );
        let shift = Point::new(-page.min.x, -page.max.y);
        for shape in &self.shapes {
            svg += &match shape.clone().shifted(shift) {
                Shape::Path { outline, pen, fill } => path(&outline, pen, fill),
                Shape::Text(at, label) => text(at, &label),
                Shape::Spot(..) => continue,
            };
        }
        for (number, (spot, outline)) in self.outlined_spots().filter(|_| has_spots).enumerate() {
            let is_line = matches!(outline, Outline::Lines(_) | Outline::Curve(_));
            svg += &format!(
                "<{} data-spot=\"{number}\" class=\"{}\" aria-label=\"{spot}\" fill=\"none\"/>\n",
                element(&outline.clone().shifted(shift)),
                if is_line { "line" } else { "area" },
            );
        }
        svg + "</svg>\n"
    }
}

fn length(length: f64) -> String {
    decimal(length, 2)
}

/// In SVG, y grows downwards.
fn coordinates(point: Point) -> [String; 2] {
    [point.x, -point.y].map(length)
}

fn hex(colour: Colour) -> String {
    let [red, green, blue] = colour.rgb();
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn element(outline: &Outline) -> String {
    let list = |points: &[Point]| {
        points.iter().map(|&point| coordinates(point).join(",")).collect::<Vec<_>>().join(" ")
    };
    match outline {
        Outline::Lines(points) => format!("polyline points=\"{}\"", list(points)),
        Outline::Polygon(points) => format!("polygon points=\"{}\"", list(points)),
        Outline::Curve(points) => {
            format!("path d=\"M{} C{}\"", list(&points[..1]), list(&points[1..]))
        }
        Outline::Circle(centre, radius) => {
            let [x, y] = coordinates(*centre);
            format!("circle cx=\"{x}\" cy=\"{y}\" r=\"{}\"", length(*radius))
        }
    }
}

fn path(outline: &Outline, pen: Pen, fill: Option<Colour>) -> String {
    let element = element(outline);
    let fill = fill.map_or("none".to_owned(), hex);
    let (stroke, width) = (hex(pen.colour), length(pen.width));
    let dashes = pen.dashes.map(|dashes| dashes.map(length).join(" "));
    let dashes = dashes.map(|dashes| format!(" stroke-dasharray=\"{dashes}\"")).unwrap_or_default();
    format!("<{element} fill=\"{fill}\" stroke=\"{stroke}\" stroke-width=\"{width}\"{dashes}/>\n")
}

fn text(at: Point, label: &Label) -> String {
    let [x, y] = coordinates(at);
    let family = match label.font {
        Font::Roman | Font::Math => "'Latin Modern Roman','Times New Roman',Times,serif",
        Font::Typewriter => "'DejaVu Sans Mono',Menlo,Consolas,monospace",
    };
    let (size, fill) = (length(label.size), hex(label.colour));
    let text = crate::text::html(&label.text);
    format!(
        "<text x=\"{x}\" y=\"{y}\" font-family=\"{family}\" font-size=\"{size}\" fill=\"{fill}\" \
         xml:space=\"preserve\">{text}</text>\n"
    )
}
