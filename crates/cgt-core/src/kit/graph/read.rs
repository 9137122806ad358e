//! Reading graphs and partial orders.

use std::ops::Range;

use super::{Graph, Layout, Network, index_of};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::kit::Reader;
use crate::kit::grid::{Board, Letters, Square, read_rows};
use crate::limits::GRAPH_VERTICES;

pub(super) const LETTERS: Letters = Letters { pieces: Board::PIECES, starts_free: true };

/// One place in the text where a vertex is named.
struct Mention {
    number: u64,
    mark: Square,
    span: Range<usize>,
}

impl Graph {
    /// Reads a list of edges and vertices, such as `0-1-2,2:L,7`, or a grid, whose squares are
    /// joined along rows and columns.
    ///
    /// # Errors
    /// If the text is neither, or is past a [limit](crate::limits), or the budget runs out.
    pub fn read(text: &str, budget: &Budget) -> Result<Self> {
        let reader = inside(text, budget);
        let mut ahead = reader.clone();
        let is_sides = ahead.number("").is_ok() && ahead.eat("x×*");
        if is_list(&reader) && !is_sides {
            return read_list(reader, Layout::List, budget);
        }
        let board = LETTERS.read(text, budget, |_| Ok(()))?;
        Ok(Self::of_board(&board))
    }

    /// Reads a partial order: pairs `lower<upper` and every element's owner, such as `0<1,0:L,1:R`,
    /// or the rows of a Young diagram from the top, such as `L/RL`, whose least square is at the
    /// lower left.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn read_order(text: &str, budget: &Budget) -> Result<Self> {
        let mut reader = inside(text, budget);
        if is_list(&reader) {
            return read_list(reader, Layout::Order, budget);
        }
        // In a diagram for Chomp, `X` is the poison, so it is not read as Left's.
        let rows = read_rows(&mut reader, text, &["", "LB", "R", ""])?;
        if let Some(pair) = rows.windows(2).find(|pair| pair[0].0.len() > pair[1].0.len()) {
            return Err(Error::input("a row is longer than the one below it").at(pair[0].1.clone()));
        }
        let squares = rows.iter().rev().zip(0..).flat_map(|((marks, _), row)| {
            marks.iter().zip(0..).map(move |(&mark, column)| (row, column, mark))
        });
        Ok(Self::of_squares(squares, Layout::Diagram))
    }
}

fn inside<'a>(text: &'a str, budget: &'a Budget) -> Reader<'a> {
    let mut reader = Reader::within(text, budget);
    let _ = reader.unwrap('(', ')') || reader.unwrap('[', ']');
    reader
}

fn is_list(reader: &Reader<'_>) -> bool {
    matches!(reader.peek(), None | Some('0'..='9' | '-' | '−'))
}

fn read_list(mut reader: Reader<'_>, layout: Layout, budget: &Budget) -> Result<Graph> {
    let (signs, noun) =
        if layout == Layout::Order { ("<", "element") } else { ("-−–", "vertex") };
    let (mut mentions, mut edges) = (Vec::new(), Vec::new());
    let mut has_more = reader.peek().is_some();
    // The vertex before, in a chain such as `0-1-2`.
    let mut previous = None;
    while has_more {
        let start = reader.offset();
        let number = reader.number(format_args!("the number of the {noun}"))?;
        let mut mark = Square::Free;
        if reader.eat(":") {
            mark = [Square::Left, Square::Right][reader.symbol("colour", &Board::PIECES)?];
        }
        let span = reader.span_from(start);
        let is_chained = reader.eat(signs);
        if mark != Square::Free && (is_chained || previous.is_some()) {
            let error = Error::input(format_args!("a colour is given to one {noun}, on its own"));
            let example = format!("0{}1,1:L", &signs[..1]);
            return Err(error.at(span).with_help(format_args!("write it apart, as in {example}")));
        }
        if previous == Some(number) {
            return Err(Error::input(format_args!("{noun} {number} is joined to itself")).at(span));
        }
        if mentions.len() == GRAPH_VERTICES {
            return Err(Error::limit("the number of vertices written", GRAPH_VERTICES).at(span));
        }
        budget.push(&mut mentions, Mention { number, mark, span })?;
        edges.extend(previous.map(|previous| [previous, number]));
        previous = is_chained.then_some(number);
        match reader.peek() {
            _ if is_chained => {}
            None => has_more = false,
            Some('0'..='9') => {}
            Some(_) => reader.expect(",;", format_args!("`,`, `:` or `{}`", &signs[..1]))?,
        }
    }
    reader.check_room_for(&edges)?;
    assemble(mentions, &edges, layout, noun)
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
