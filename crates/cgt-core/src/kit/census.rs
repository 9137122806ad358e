//! All positions of some kind up to a size, as text.

use std::iter;
use std::str::FromStr;

use crate::budget::Budget;
use crate::error::{Error, ErrorKind, Result};

/// A census of a larger size could never be finished, or has too many rows to be of use.
const MOST_SIZE: usize = 1024;

type Texts = Box<dyn Iterator<Item = String>>;

/// A kind of position, of which there are so many up to each size. A `&str` lists the characters
/// that a cell may be.
///
/// ```
/// use cgt_core::kit::Census;
///
/// assert!(Census::Rows("LR").up_to(2)?.eq(["L", "R", "LL", "LR", "RL", "RR"]));
/// assert!(Census::Rectangles.up_to(2)?.eq(["1x1", "1x2", "2x1", "2x2"]));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Census {
    /// `MxN`, with both sides up to the size.
    Rectangles,
    /// Rows of up to that many cells.
    Rows(&'static str),
    /// Rectangular boards of up to that many squares, with no more rows than columns.
    Boards(&'static str),
    /// Young diagrams of up to that many squares, with the longest row last.
    Diagrams(&'static str),
    /// Graphs on the vertices from 0, up to that many, with none painted.
    Graphs,
    /// Partial orders on up to that many elements, each Left's or Right's, in which `<` goes from
    /// lower numbers to higher.
    Orders,
    /// Ordered forests of up to that many edges.
    Forests(&'static str),
}

impl Census {
    /// The positions up to a size, made as they are needed.
    ///
    /// # Errors
    /// If the size is past 1,024.
    pub fn up_to(self, size: usize) -> Result<impl Iterator<Item = String>> {
        if size > MOST_SIZE {
            return Err(Error::limit(format_args!("the size {size}"), MOST_SIZE));
        }
        Ok((1..=size).flat_map(move |n| self.at(n, size)))
    }

    /// The positions up to a size, each read as a `P`. What `P` refuses as no position is left out.
    ///
    /// # Errors
    /// If the size is past 1,024, or the budget runs out.
    pub fn positions<P: FromStr<Err = Error>>(
        self,
        size: usize,
        budget: &Budget,
    ) -> Result<Vec<P>> {
        self.read(size, P::from_str, budget)
    }

    pub(super) fn read<P>(
        self,
        size: usize,
        parse: fn(&str) -> Result<P>,
        budget: &Budget,
    ) -> Result<Vec<P>> {
        let is_refusal = |error: &Error| error.kind() == ErrorKind::Input;
        let positions = self.up_to(size)?.map(|text| budget.while_reading(|| parse(&text)));
        budget.collect(positions.filter(|position| !position.as_ref().is_err_and(is_refusal)))
    }

    fn at(self, n: usize, size: usize) -> Texts {
        match self {
            Self::Rectangles => Box::new((1..=size).map(move |columns| format!("{n}x{columns}"))),
            Self::Rows(cells) => filled("?".repeat(n), cells),
            Self::Boards(cells) => {
                let heights = (1..=n.isqrt()).filter(move |&rows| n.is_multiple_of(rows));
                let shapes = heights.map(move |rows| vec!["?".repeat(n / rows); rows].join("/"));
                Box::new(shapes.flat_map(move |shape| filled(shape, cells)))
            }
            Self::Diagrams(cells) => {
                Box::new(diagrams(n, 1).flat_map(move |shape| filled(shape, cells)))
            }
            Self::Graphs => relations(n, '-', ""),
            Self::Orders => Box::new(relations(n, '<', ":?").flat_map(|order| filled(order, "LR"))),
            Self::Forests(cells) => {
                Box::new(forests(n).flat_map(move |shape| filled(shape, cells)))
            }
        }
    }
}

/// Every list of `len` digits below `base`, in order.
fn counting(len: usize, base: usize) -> impl Iterator<Item = Vec<usize>> {
    iter::successors(Some(vec![0; len]), move |digits| {
        let place = digits.iter().rposition(|&digit| digit + 1 < base)?;
        let mut next = digits[..=place].to_vec();
        next[place] += 1;
        next.resize(len, 0);
        Some(next)
    })
}

/// The shape with each `?` replaced by one of the cells, in every way.
fn filled(shape: String, cells: &str) -> Texts {
    let cells: Vec<char> = cells.chars().collect();
    Box::new(counting(shape.matches('?').count(), cells.len()).map(move |digits| {
        let mut chosen = digits.into_iter().filter_map(|digit| cells.get(digit).copied());
        shape
            .chars()
            .filter_map(|next| if next == '?' { chosen.next() } else { Some(next) })
            .collect()
    }))
}

fn diagrams(squares: usize, shortest: usize) -> Texts {
    let stacked = (shortest..=squares / 2).flat_map(move |top| {
        diagrams(squares - top, top).map(move |below| format!("{}/{below}", "?".repeat(top)))
    });
    Box::new(iter::once("?".repeat(squares)).chain(stacked))
}

/// Every set of pairs of `n` vertices, and then the vertices, each with a suffix.
fn relations(n: usize, sign: char, suffix: &'static str) -> Texts {
    let pairs: Vec<_> = (0..n).flat_map(|high| (0..high).map(move |low| (low, high))).collect();
    Box::new(counting(pairs.len(), 2).map(move |digits| {
        let chosen = pairs.iter().zip(digits).filter(|&(_, digit)| digit == 1);
        let edges = chosen.map(|((low, high), _)| format!("{low}{sign}{high}"));
        edges.chain((0..n).map(|vertex| format!("{vertex}{suffix}"))).collect::<Vec<_>>().join(",")
    }))
}

/// A forest is a first edge, the forest that it carries, and the forest beside it.
fn forests(edges: usize) -> Texts {
    if edges == 0 {
        return Box::new(iter::once(String::new()));
    }
    Box::new((0..edges).rev().flat_map(move |carried| {
        forests(carried).flat_map(move |above| {
            let tree = if carried == 0 { "?".to_owned() } else { format!("?({above})") };
            let comma = if carried + 1 == edges { "" } else { "," };
            forests(edges - 1 - carried).map(move |beside| format!("{tree}{comma}{beside}"))
        })
    }))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn counts_follow_the_known_sequences() {
        for (census, counts) in [
            (Census::Boards("."), [1, 1, 1, 2, 1]),
            (Census::Diagrams("L"), [1, 2, 3, 5, 7]),
            (Census::Forests("L"), [1, 2, 5, 14, 42]),
            (Census::Graphs, [1, 2, 8, 64, 1024]),
            (Census::Orders, [2, 8, 64, 1024, 32768]),
            (Census::Rows("TF."), [3, 9, 27, 81, 243]),
        ] {
            let distinct = |n| census.at(n, n).collect::<HashSet<_>>().len();
            assert_eq!([1, 2, 3, 4, 5].map(distinct), counts, "{census:?}");
        }
    }
}
