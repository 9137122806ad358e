//! Printing and drawing graphs and partial orders.

use std::fmt::{self, Write};

use super::read::LETTERS;
use super::{Graph, Layout};
use crate::error::Result;
use crate::kit::Square;
use crate::picture::{Cell, Draw, Picture, Place};
use crate::player::Player;

impl Graph {
    /// Where each vertex is in the picture, in the order of their numbers.
    pub fn places(&self) -> Vec<Place> {
        let square = |(_, index)| {
            let (row, column, _) = self.square(index, Square::Free);
            Place::Cell(row as usize, column as usize)
        };
        match self.layout {
            Layout::Grid(..) => self.vertices().zip(0..).map(square).collect(),
            Layout::Diagram => {
                let rows = self.rows().into_iter().enumerate().rev();
                rows.flat_map(|(row, owners)| (0..owners.len()).map(move |at| Place::Cell(row, at)))
                    .collect()
            }
            Layout::List | Layout::Order => {
                self.vertices().map(|(number, _)| Place::Vertex(number)).collect()
            }
        }
    }

    /// The owners along each row of a diagram, from the top.
    fn rows(&self) -> Vec<Vec<Player>> {
        let vertices: Vec<_> = self.vertices().collect();
        let rows = vertices.chunk_by(|first, second| first.0 + 1 == second.0).rev();
        rows.map(|row| row.iter().filter_map(|&(_, owner)| owner).collect()).collect()
    }

    /// Each item has a comma before it.
    fn write_list(&self, text: &mut String) -> fmt::Result {
        let sign = if self.is_order() { '<' } else { '-' };
        let mut chain_end = None;
        for (low, high) in self.edges() {
            if chain_end.replace(high) != Some(low) {
                write!(text, ",{low}")?;
            }
            write!(text, "{sign}{high}")?;
        }
        let mut is_named = vec![false; self.network.marks.len()];
        self.network.edges.iter().flatten().for_each(|&end| is_named[end as usize] = true);
        self.vertices().zip(is_named).try_for_each(|((number, owner), is_named)| match owner {
            Some(owner) => write!(text, ",{number}:{}", letter(owner)),
            None if is_named => Ok(()),
            None => write!(text, ",{number}"),
        })
    }
}

fn letter(owner: Player) -> char {
    owner.pick('L', 'R')
}

impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(board) = self.board(&self.network.marks) {
            return LETTERS.write(&board, f);
        }
        let mut text = String::new();
        if self.layout == Layout::Diagram {
            for row in self.rows() {
                text.push('/');
                text.extend(row.into_iter().map(letter));
            }
        } else {
            self.write_list(&mut text)?;
            // `2,3` would be a board in other games.
            let is_two_numbers =
                self.network.marks == [Square::Free; 2] && self.network.edges.is_empty();
            if is_two_numbers && self.vertices().all(|(number, _)| number > 0) {
                text = text.replace(',', ";");
            }
        }
        f.pad(text.get(1..).unwrap_or_default())
    }
}

impl Draw for Graph {
    fn picture(&self) -> Result<Picture> {
        match self.board(&self.network.marks) {
            Some(board) => board.picture(Cell::Square),
            None if self.layout == Layout::Diagram => {
                Picture::board(self.rows().into_iter().map(|row| row.into_iter().map(Cell::Square)))
            }
            None if self.is_order() => Picture::order(self.vertices(), self.edges()),
            None => Picture::network(self.vertices(), self.edges()),
        }
    }
}
