//! Reading graphs and partial orders.

use std::str::FromStr;

use super::list::{self, Mention};
use super::{Graph, Layout, Network, index_of};
use crate::error::{Error, Result};
use crate::kit::Reader;
use crate::kit::grid::{Board, Letters, Square, read_rows};
use crate::kit::{Digits, with_powers};

pub(super) const LETTERS: Letters =
    Letters { pieces: Board::PIECES, starts_free: true, has_lanes: false };

/// Reads a list of edges and vertices, such as `0-1-2,2:L,7` or `[(0, 1), (1, 2)]`, or a grid, whose
/// squares are joined along rows and columns.
impl FromStr for Graph {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        with_powers(text, Digits::Numbers, |text| {
            let (reader, is_bracketed) = inside(text);
            let mut ahead = reader.clone();
            let is_sides = ahead.number("").is_ok() && ahead.eat("x×*");
            if is_list(&reader) && !is_sides {
                return read_list(reader, is_bracketed, Layout::List);
            }
            Ok(Self::of_board(&LETTERS.read(text, |_| Ok(()))?))
        })
    }
}

impl Graph {
    /// Reads a partial order: pairs `lower<upper` and every element's owner, such as `0<1,0:L,1:R`,
    /// or the rows of a Young diagram from the top, such as `L/RL`, whose least square is at the
    /// lower left.
    ///
    /// # Errors
    /// If the text is neither, or is past a [limit](crate::limits).
    pub fn read_order(text: &str) -> Result<Self> {
        let (mut reader, is_bracketed) = inside(text);
        if is_list(&reader) {
            return read_list(reader, is_bracketed, Layout::Order);
        }
        // In a diagram for Chomp, `X` is the poison, so it is not read as Left's.
        let rows = read_rows(&mut reader, &["", "LB", "R", ""], |above, below| {
            above.len() <= below.len()
        })?;
        if let Some(pair) = rows.windows(2).find(|pair| pair[0].0.len() > pair[1].0.len()) {
            return Err(Error::input("a row is longer than the one below it").at(pair[0].1.clone()));
        }
        let squares = rows.iter().rev().zip(0..).flat_map(|((marks, _), row)| {
            marks.iter().zip(0..).map(move |(&mark, column)| (row, column, mark))
        });
        Ok(Self::of_squares(squares, Layout::Diagram))
    }
}

/// A reader within any brackets round the whole text, and whether there are some.
fn inside(text: &str) -> (Reader<'_>, bool) {
    let mut reader = Reader::new(text);
    // In `(0,1),(1,2)`, the first bracket does not close at the end.
    let second_bracket = reader.rest().matches(|c| "([{}])".contains(c)).nth(1);
    let closes_early = second_bracket.is_some_and(|bracket| ")]}".contains(bracket))
        && reader.rest().matches([')', ']', '}']).nth(1).is_some();
    let is_bracketed =
        !closes_early && list::BRACKETS.iter().any(|&(open, close)| reader.unwrap(open, close));
    (reader, is_bracketed)
}

fn is_list(reader: &Reader<'_>) -> bool {
    matches!(reader.peek(), None | Some('0'..='9' | '-' | '−' | '(' | '[' | '{'))
}

fn read_list(reader: Reader<'_>, is_bracketed: bool, layout: Layout) -> Result<Graph> {
    let list = list::read(reader, is_bracketed, layout)?;
    assemble(list.mentions, &list.edges, layout, list.noun)
}

fn assemble(
    mut mentions: Vec<Mention>,
    edges: &[[u64; 2]],
    layout: Layout,
    noun: &str,
) -> Result<Graph> {
    mentions.sort_unstable_by_key(|mention| (mention.number, mention.span.start));
    let (mut numbers, mut marks) = (Vec::new(), Vec::new());
    let fault = |mention: &Mention, fault: &str| {
        Error::input(format_args!("{noun} {} {fault}", mention.number)).at(mention.span.clone())
    };
    for same in mentions.chunk_by(|first, second| first.number == second.number) {
        let mut coloured = same.iter().filter(|mention| mention.mark != Square::Free);
        let mark = coloured.next().map_or(Square::Free, |mention| mention.mark);
        if let Some(other) = coloured.find(|mention| mention.mark != mark) {
            return Err(fault(other, "has two colours"));
        }
        if layout == Layout::Order && mark == Square::Free {
            let help = format!("add `{0}:L` or `{0}:R`", same[0].number);
            return Err(fault(&same[0], "has no colour").with_help(help));
        }
        numbers.push(same[0].number);
        marks.push(mark);
    }
    let indices = |[a, b]: &[u64; 2]| {
        let (a, b) = (index_of(&numbers, a)?, index_of(&numbers, b)?);
        Some(if layout == Layout::Order { [a, b] } else { [a.min(b), a.max(b)] })
    };
    let mut network = Network { marks, edges: edges.iter().filter_map(indices).collect() };
    network.edges.sort_unstable();
    network.edges.dedup();
    if let Some(vertex) = network.vertex_on_cycle() {
        let first = mentions.partition_point(|mention| mention.number < numbers[vertex as usize]);
        return Err(fault(&mentions[first], "is below itself, so the pairs are no partial order"));
    }
    Ok(Graph::new(network, numbers, layout))
}
