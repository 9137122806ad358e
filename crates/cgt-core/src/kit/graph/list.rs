//! A list of edges and vertices, in our notation and in those of other tools.

use std::ops::Range;

use super::Layout;
use crate::error::{Error, Result};
use crate::kit::Reader;
use crate::kit::doubts::ambiguous;
use crate::kit::grid::{Board, Square};
use crate::limits::GRAPH_VERTICES;

pub(super) const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

/// One place in the text where a vertex is named.
pub(super) struct Mention {
    pub(super) number: u64,
    pub(super) mark: Square,
    pub(super) span: Range<usize>,
    /// Whether it has no colour, and is no end of an edge.
    is_bare: bool,
    /// What parts it from the one before.
    gap: Gap,
}

/// From the one that binds most tightly.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    None,
    Space,
    Comma,
    Semicolon,
    Line,
}

pub(super) struct List {
    pub(super) mentions: Vec<Mention>,
    pub(super) edges: Vec<[u64; 2]>,
    pub(super) noun: &'static str,
    /// The signs of an edge, and first the one that is printed.
    signs: &'static str,
}

pub(super) fn read(mut reader: Reader<'_>, is_bracketed: bool, layout: Layout) -> Result<List> {
    let (signs, noun) =
        if layout == Layout::Order { ("<", "element") } else { ("-−–", "vertex") };
    let mut list = List { mentions: Vec::new(), edges: Vec::new(), noun, signs };
    let mut gap = reader.peek().map(|_| Gap::None);
    while let Some(before) = gap {
        match BRACKETS.iter().find(|&&(open, _)| reader.peek() == Some(open)) {
            Some(&brackets) => list.read_pair(&mut reader, brackets, before)?,
            None => list.read_chain(&mut reader, before)?,
        }
        gap = list.read_gap(&mut reader)?;
    }
    if layout == Layout::List {
        list.check_two_numbers(is_bracketed)?;
    }
    list.join_spaced_pairs(layout)?;
    if list.edges.is_empty() {
        list.check_repeats()?;
    }
    reader.check_room_for(&list.edges)?;
    Ok(list)
}

impl List {
    fn sign(&self) -> &str {
        &self.signs[..1]
    }

    fn read_gap(&self, reader: &mut Reader<'_>) -> Result<Option<Gap>> {
        let Some(next) = reader.peek() else { return Ok(None) };
        if next.is_ascii_digit() || BRACKETS.iter().any(|&(open, _)| open == next) {
            return Ok(Some(if reader.gap().contains(['\n', '\r']) {
                Gap::Line
            } else {
                Gap::Space
            }));
        }
        reader.expect(",;", format_args!("`,`, `:` or `{}`", self.sign()))?;
        Ok(Some(if next == ',' { Gap::Comma } else { Gap::Semicolon }))
    }

    fn read_vertex(&mut self, reader: &mut Reader<'_>, gap: Gap) -> Result<()> {
        let (start, has_zero_first) = (reader.offset(), reader.peek() == Some('0'));
        let number = reader.number(format_args!("the number of the {}", self.noun))?;
        if has_zero_first && reader.span_from(start).len() > 1 {
            let help =
                format!("leave the zero out, or write two that are joined as `0{}1`", self.sign());
            let error = Error::input("it is unclear whether this is one number");
            return Err(error.at(reader.span_from(start)).with_help(help));
        }
        let mut mark = Square::Free;
        if reader.eat(":") {
            mark = [Square::Left, Square::Right][reader.symbol("colour", &Board::PIECES)?];
        }
        let span = reader.span_from(start);
        if self.mentions.len() == GRAPH_VERTICES {
            return Err(Error::limit("the number of vertices written", GRAPH_VERTICES).at(span));
        }
        let is_bare = mark == Square::Free;
        reader.budget().push(&mut self.mentions, Mention { number, mark, span, is_bare, gap })
    }

    /// Reads a vertex, or a chain such as `0-1-2`.
    fn read_chain(&mut self, reader: &mut Reader<'_>, gap: Gap) -> Result<()> {
        self.read_vertex(reader, gap)?;
        while reader.eat(self.signs) {
            self.read_vertex(reader, Gap::None)?;
            self.join(self.mentions.len() - 1)?;
        }
        Ok(())
    }

    /// Reads an edge such as `(0, 1)`.
    fn read_pair(
        &mut self,
        reader: &mut Reader<'_>,
        (open, close): (char, char),
        gap: Gap,
    ) -> Result<()> {
        reader.eat(&open.to_string());
        self.read_vertex(reader, gap)?;
        reader.eat(",");
        self.read_vertex(reader, Gap::None)?;
        reader
            .expect(&close.to_string(), format_args!("`{close}` after the two ends of an edge"))?;
        self.join(self.mentions.len() - 1)
    }

    /// Makes an edge to this mention from the one before.
    fn join(&mut self, second: usize) -> Result<()> {
        let (noun, ends) = (self.noun, &self.mentions[second - 1..=second]);
        if let Some(coloured) = ends.iter().find(|end| end.mark != Square::Free) {
            let error = Error::input(format_args!("a colour is given to one {noun}, on its own"));
            let help = format!("write it apart, as in 0{}1,1:L", self.sign());
            return Err(error.at(coloured.span.clone()).with_help(help));
        }
        let edge = [ends[0].number, ends[1].number];
        if edge[0] == edge[1] {
            let cause = format!("{noun} {} is joined to itself", edge[0]);
            return Err(Error::input(cause).at(ends[1].span.clone()));
        }
        self.edges.push(edge);
        self.mentions[second - 1..=second].iter_mut().for_each(|end| end.is_bare = false);
        Ok(())
    }

    /// `2,3` is a board in other games, and `(0,1)` is an edge in other tools.
    fn check_two_numbers(&self, is_bracketed: bool) -> Result<()> {
        let [first, second] = &self.mentions[..] else { return Ok(()) };
        let could_be_board = first.number > 0 && second.number > 0;
        let is_plain = match second.gap {
            Gap::Comma => !could_be_board && !is_bracketed,
            gap => gap != Gap::Space,
        };
        if is_plain || !first.is_bare || !second.is_bare {
            return Ok(());
        }
        let [board, lone, edge] =
            ["x", ";", "-"].map(|sign| format!("{}{sign}{}", first.number, second.number));
        let readings = [("a board", &*board), ("two lone vertices", &*lone), ("an edge", &*edge)];
        let offered =
            usize::from(!could_be_board)..if first.number == second.number { 1 } else { 3 };
        if offered.is_empty() {
            return Ok(());
        }
        let span = first.span.start..second.span.end;
        Err(ambiguous("it is unclear what these two numbers are", &readings[offered], span))
    }

    /// Reads `0 1,1 2` as two edges. Any other bare numbers that are closer to each other than to the
    /// rest may be edges too, and are refused.
    fn join_spaced_pairs(&mut self, layout: Layout) -> Result<()> {
        let has_signs = !self.edges.is_empty();
        let widest = self.mentions.iter().map(|mention| mention.gap).max().unwrap_or(Gap::None);
        let gap_at = |list: &Self, at: usize| list.mentions.get(at).map_or(Gap::None, |it| it.gap);
        for second in 1..self.mentions.len() {
            let [one, other] = [&self.mentions[second - 1], &self.mentions[second]];
            let is_pair = one.gap != Gap::Space && gap_at(self, second + 1) != Gap::Space;
            let is_close = match other.gap {
                Gap::Space => !has_signs || (is_pair && widest > Gap::Space),
                gap => !has_signs && gap < widest,
            };
            if !(is_close && one.is_bare && other.is_bare) {
                continue;
            }
            // In an order, a space would not say which is the lower.
            let could_be_edges = layout == Layout::List && !has_signs && widest > Gap::Space;
            if other.gap == Gap::Space && is_pair && could_be_edges {
                self.join(second)?;
                continue;
            }
            let [joined, apart] =
                [self.sign(), ";"].map(|it| format!("{}{it}{}", one.number, other.number));
            let readings = [("two that are joined", &*joined), ("two that are not", &*apart)];
            let span = one.span.start..other.span.end;
            return Err(ambiguous("it is unclear whether these two are joined", &readings, span));
        }
        Ok(())
    }

    /// `0,1,1,2` may be meant as two edges.
    fn check_repeats(&self) -> Result<()> {
        let mut bare = Vec::from_iter(self.mentions.iter().filter(|mention| mention.is_bare));
        bare.sort_by_key(|mention| mention.number);
        let Some(pair) = bare.windows(2).find(|pair| pair[0].number == pair[1].number) else {
            return Ok(());
        };
        let cause = format!("{} {} is listed twice on its own", self.noun, pair[1].number);
        let help = format!("list it once, or join it to others as in `0{0}1,1{0}2`", self.sign());
        Err(Error::input(cause).at(pair[1].span.clone()).with_help(help))
    }
}
