//! Reading and printing strings, trees and graphs.

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use cgt_core::kit::Reader;
use cgt_core::ruleset::Parse;
use cgt_core::{Budget, Error, Player, Result};

use crate::edge::{Colour, Edge};
use crate::forest::{Forest, Twig};
use crate::position::{Hackenbush, Shape};

const COLOURS: [Colour; 3] =
    [Colour::Owned(Player::Left), Colour::Owned(Player::Right), Colour::Green];

/// The letters that are read as each of the [`COLOURS`].
const SPELLINGS: [&str; 3] = ["LB", "R", "EG"];

const BRACKETS: [(&str, &str); 2] = [("(", ")"), ("[", "]")];

impl FromStr for Hackenbush {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Parse::parse(text, &Budget::unlimited())
    }
}

impl Parse for Hackenbush {
    fn parse(text: &str, budget: &Budget) -> Result<Self> {
        let reader = Reader::within(text, budget);
        let mut inside = reader.clone();
        let _ = inside.unwrap('(', ')') || inside.unwrap('[', ']');
        match inside.peek() {
            None => Ok(Self::default()),
            Some('0'..='9' | '-' | '−') => read_graph(inside, budget),
            Some(_) => read_forest(reader, budget).map(Self::of_forest),
        }
    }
}

fn read_graph(mut reader: Reader<'_>, budget: &Budget) -> Result<Hackenbush> {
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
    Hackenbush::grounded(edges, |index, error| error.at(spans[index].clone()), budget)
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

fn read_forest(mut reader: Reader<'_>, budget: &Budget) -> Result<Forest> {
    let mut twigs = Vec::new();
    // For each open list: the height that its trees stand at, and the bracket that closes it.
    let mut lists = Vec::new();
    loop {
        let floor = lists.last().map_or(0, |&(floor, _)| floor);
        let mut height = floor;
        while reader.peek().is_some_and(|next| !"()[],;".contains(next)) {
            twigs.push(Twig { height, colour: read_colour(&mut reader)? });
            height += 1;
        }
        if let Some((_, close)) = BRACKETS.into_iter().find(|(open, _)| reader.eat(open)) {
            budget.check()?;
            lists.push((height, close));
            continue;
        }
        if height == floor {
            return Err(reader.expected("a branch").with_help("write its edges as L, R or E"));
        }
        while !reader.eat(",;") {
            let Some((_, close)) = lists.pop() else {
                reader.check_room_for(&twigs)?;
                return reader.finish().map(|()| Forest(twigs));
            };
            reader.expect(close, format_args!("`,` or `{close}`"))?;
        }
    }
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

impl Display for Forest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut branch_counts = vec![0_usize; self.0.len() + 1];
        self.edges().for_each(|edge| branch_counts[edge.ends[0]] += 1);
        // The height that the trees of each open list stand at.
        let mut lists = Vec::new();
        for (index, twig) in self.0.iter().enumerate() {
            f.write_str(twig.colour.letter())?;
            match (branch_counts[index + 1], self.0.get(index + 1)) {
                (0, next) => {
                    let is_over = |floor: &mut usize| next.is_none_or(|next| next.height < *floor);
                    while lists.pop_if(is_over).is_some() {
                        f.write_char(')')?;
                    }
                    f.write_str(next.map_or("", |_| ","))?;
                }
                (1, _) => {}
                _ => {
                    lists.push(twig.height + 1);
                    f.write_char('(')?;
                }
            }
        }
        Ok(())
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
