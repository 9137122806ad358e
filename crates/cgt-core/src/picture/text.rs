//! Labels, captions and pictures of plain text.

use std::fmt::{self, Write};

use super::Picture;
use super::shape::{CELL, Colour, Font, Label, Point, Shape};
use crate::error::Result;
use crate::text::{code, is_control, symbol};

/// Longer text is wrapped.
const COLUMNS: usize = 72;

impl Picture {
    /// Plain text, in a typewriter face. Long lines are wrapped.
    ///
    /// No character is taken as markup. Control characters are shown by their code, as are those
    /// in TikZ that LaTeX has no glyph for.
    ///
    /// # Errors
    /// If the text is past [`MAX_PARTS`](Self::MAX_PARTS).
    pub fn text(text: impl fmt::Display) -> Result<Self> {
        Self::written(text, Font::Typewriter)
    }

    /// A value or a form in [Unicode notation](crate::notation::Notation), set as mathematics.
    ///
    /// # Errors
    /// As for [`text`](Self::text).
    pub fn formula(text: impl fmt::Display) -> Result<Self> {
        Self::written(text, Font::Math)
    }

    fn written(text: impl fmt::Display, font: Font) -> Result<Self> {
        let mut picture = Self::blank();
        let lines = picture.lines(text, font, 11.0)?;
        for (row, line) in lines.into_iter().rev().enumerate() {
            let centre = Point::new(line.width() / 2.0, CELL / 2.0 + 14.0 * row as f64);
            picture.add(line.centred(centre));
        }
        Ok(picture.or_empty_set())
    }

    /// Adds a line of [plain text](Self::text) below the picture and any captions that it has.
    ///
    /// # Errors
    /// If the picture would be past [`MAX_PARTS`](Self::MAX_PARTS).
    pub fn with_caption(self, caption: impl fmt::Display) -> Result<Self> {
        self.captioned(caption, Font::Typewriter, 9.0)
    }

    /// As [`with_caption`](Self::with_caption), for a [formula](Self::formula).
    ///
    /// # Errors
    /// If the picture would be past [`MAX_PARTS`](Self::MAX_PARTS).
    pub fn with_formula(self, caption: impl fmt::Display) -> Result<Self> {
        self.captioned(caption, Font::Math, 10.5)
    }

    fn captioned(mut self, caption: impl fmt::Display, font: Font, size: f64) -> Result<Self> {
        let bounds = self.bounds();
        // Whole lines, so that the captions in a sum are level with each other.
        let taken = ((-bounds.min.y - 8.0) / 13.0).ceil().max(0.0);
        let middle = (bounds.min.x + bounds.max.x) / 2.0;
        for (row, line) in self.lines(caption, font, size)?.into_iter().enumerate() {
            self.add(Shape::Text(Point::new(middle, -16.0 - 13.0 * (taken + row as f64)), line));
        }
        Ok(self)
    }

    /// The characters of `text`, each counted as a part.
    pub(super) fn spell(&mut self, text: impl fmt::Display) -> Result<Vec<char>> {
        let mut capped = Capped::default();
        // The writer fails only past the limit, which `count` then reports.
        let _ = write!(capped, "{text}");
        self.count(capped.0.len())?;
        Ok(capped.0)
    }

    fn lines(&mut self, text: impl fmt::Display, font: Font, size: f64) -> Result<Vec<Label>> {
        let text = String::from_iter(self.spell(text)?);
        let mut labels = Vec::new();
        for line in text.trim_end().lines() {
            let line: Vec<char> = line.chars().collect();
            for piece in line.chunks(COLUMNS).chain(line.is_empty().then_some(&[][..])) {
                let text = String::from_iter(piece.iter().map(|&c| visible(c)));
                let text = if font == Font::Math { spaced(&text) } else { text };
                labels.push(Label { text, font, size, colour: Colour::Black });
            }
        }
        Ok(labels)
    }
}

/// A formula with true minus signs, and room round each run of bars.
fn spaced(text: &str) -> String {
    text.replace('-', "−").replace('|', " | ").replace("|  |", "||").replace("|  |", "||")
}

/// Takes one character more than a picture can hold, so that huge text is never built.
#[derive(Default)]
struct Capped(Vec<char>);

impl Write for Capped {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.extend(text.chars().take(Picture::MAX_PARTS + 1 - self.0.len()));
        if self.0.len() > Picture::MAX_PARTS { Err(fmt::Error) } else { Ok(()) }
    }
}

/// `c`, or its code if XML forbids it or it has no glyph.
pub(super) fn visible(c: char) -> String {
    if is_control(c) || matches!(c, '\u{fffe}' | '\u{ffff}') { code(c) } else { c.to_string() }
}

impl Label {
    /// A number, or words of our own.
    pub(super) fn roman(text: impl fmt::Display) -> Self {
        let text = text.to_string().replace('-', "−");
        Self { text, font: Font::Roman, size: 10.0, colour: Colour::Black }
    }

    /// At least the width in either format.
    pub(super) fn width(&self) -> f64 {
        let letter = if self.font == Font::Typewriter { 0.61 } else { 0.53 };
        let ems = self.text.chars().map(|c| match c {
            ' ' | '|' | ',' if self.font == Font::Math => 0.34,
            '=' | '+' | '<' | '>' | 'M' if self.font == Font::Math => 0.9,
            ' '..='~' => letter,
            _ if symbol(c).is_some() => 0.8,
            _ => letter * code(c).len() as f64,
        });
        ems.sum::<f64>() * self.size
    }

    /// Placed with the middle of its digits at `centre`.
    pub(super) fn centred(self, centre: Point) -> Shape {
        Shape::Text(centre - Point::new(0.0, 0.33 * self.size), self)
    }
}
