//! The places in a picture that a player can point at.

use std::fmt;

use super::Picture;
use super::shape::{Outline, Shape};
use crate::player::Player;

/// A place in one of the shapes that [`Picture`] offers. All are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// A cell of a board, by its row from the top and its column. A row, a strip or some dominoes are row 0.
    Cell(usize, usize),
    /// An edge of a graph on the ground, by its place in the list.
    Edge(usize),
    /// A vertex of a network or an order, by its number.
    Vertex(u64),
    /// A whole heap.
    Heap,
    /// A token of a heap that is drawn whole, by how many lie below it.
    Token(u64),
    /// One of the player's lines in a grid, by how many columns or rows lie before it.
    Line(Player, u64),
}

/// A [`Place`] in one part of a picture. Each heap is a part, and so is each other shape in a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spot {
    pub(super) part: usize,
    pub(super) place: Place,
}

/// One way to make a move on a picture. [`Draw::gestures`](super::Draw::gestures) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gesture {
    /// The place of the move's option in the list of options.
    pub option: usize,
    /// What the player points at, in order.
    pub spots: Vec<Spot>,
}

impl Gesture {
    /// Pointing at these places of the first part, in order, for this option.
    pub fn new(option: usize, places: impl IntoIterator<Item = Place>) -> Self {
        Self { option, spots: places.into_iter().map(|place| Spot { part: 0, place }).collect() }
    }

    /// The same, so many parts further on.
    #[must_use]
    pub fn in_part(mut self, part: usize) -> Self {
        self.spots.iter_mut().for_each(|spot| spot.part += part);
        self
    }

    /// This gesture, and the one that points at its places in the opposite order, if that is another.
    pub fn both_ways(self) -> impl Iterator<Item = Self> {
        let reversed =
            Self { option: self.option, spots: self.spots.iter().rev().copied().collect() };
        let is_other = reversed != self;
        [self].into_iter().chain(is_other.then_some(reversed))
    }
}

impl Picture {
    /// The places that can be pointed at, in the order of [`to_playable_svg`](Self::to_playable_svg).
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        self.outlined_spots().map(|(spot, _)| spot)
    }

    pub(super) fn outlined_spots(&self) -> impl Iterator<Item = (Spot, &Outline)> {
        self.shapes.iter().filter_map(|shape| match shape {
            Shape::Spot(spot, outline) => Some((*spot, outline)),
            _ => None,
        })
    }

    /// How many parts the spots of a term that follows this one in a sum are moved on by.
    pub(crate) fn spotted_parts(&self) -> usize {
        self.spotted_parts.max(1)
    }

    pub(super) fn add_spot(&mut self, part: usize, place: Place, outline: Outline) {
        self.spotted_parts = self.spotted_parts.max(part + 1);
        self.add(Shape::Spot(Spot { part, place }, outline));
    }
}

/// Its name for someone who cannot see the picture, where all is counted from 1.
impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.part > 0 {
            write!(f, "part {}, ", self.part + 1)?;
        }
        match self.place {
            Place::Cell(row, column) => write!(f, "row {}, column {}", row + 1, column + 1),
            Place::Edge(edge) => write!(f, "edge {}", edge + 1),
            Place::Vertex(number) => write!(f, "vertex {number}"),
            Place::Heap => write!(f, "the heap"),
            Place::Token(below) => write!(f, "token {}", below + 1),
            Place::Line(player, after) => {
                write!(f, "after {} {after}", player.pick("column", "row"))
            }
        }
    }
}
