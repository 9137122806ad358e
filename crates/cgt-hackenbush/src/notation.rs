//! Reading and printing strings, trees and graphs.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use cgt_core::kit::Reader;
use cgt_core::{Error, Player, Result};

use crate::edge::{Colour, Edge};
use crate::position::{Hackenbush, Shape};

const COLOURS: [Colour; 3] =
    [Colour::Owned(Player::Left), Colour::Owned(Player::Right), Colour::Green];

/// The letters that are read as each of the [`COLOURS`].
const SPELLINGS: [&str; 3] = ["LB", "R", "EG"];

impl FromStr for Hackenbush {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut inside = Reader::new(text);
        let _ = inside.unwrap('(', ')') || inside.unwrap('[', ']');
        match inside.peek() {
            None => Ok(Self::default()),
            Some('0'..='9' | '-' | '−') => read_graph(inside),
            Some(_) => text.parse().map(Self::of_forest),
        }
    }
}

fn read_graph(mut reader: Reader<'_>) -> Result<Hackenbush> {
    let (mut edges, mut spans) = (Vec::new(), Vec::new());
    loop {
        let start = reader.offset();
        let from = read_vertex(&mut reader)?;
        reader.expect("-−–", "`-` between the ends of an edge")?;
        let ends = [from, read_vertex(&mut reader)?];
        reader.expect(":", "`:` and the colour of the edge")?;
        edges.push(Edge { ends, colour: read_colour(&mut reader)? });
        spans.push(reader.span_from(start));
        match reader.peek() {
            None => break,
            Some('0'..='9') => {}
            Some(_) => reader.expect(",;", "`,` between edges")?,
        }
    }
    Hackenbush::grounded(edges, |index, error| error.at(spans[index].clone()), &reader.budget())
}

fn read_vertex(reader: &mut Reader<'_>) -> Result<usize> {
    const VERTEX: &str = "the number of a vertex";
    let start = reader.offset();
    usize::try_from(reader.number(VERTEX)?)
        .map_err(|_| Error::limit(VERTEX, usize::MAX).at(reader.span_from(start)))
}

fn read_colour(reader: &mut Reader<'_>) -> Result<Colour> {
    reader.symbol("colour", &SPELLINGS).map(|index| COLOURS[index])
}

impl Display for Hackenbush {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        match &self.0 {
            Shape::Forest(forest) => write!(text, "{forest}")?,
            Shape::Cyclic(edges) => {
                edges.iter().try_for_each(|edge| write!(text, "{edge},"))?;
                text.pop();
            }
        }
        f.pad(&text)
    }
}

impl Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}:{}", self.ends[0], self.ends[1], self.colour.letter())
    }
}

impl Colour {
    fn letter(self) -> &'static str {
        self.owner().map_or("E", |player| player.pick("L", "R"))
    }
}
