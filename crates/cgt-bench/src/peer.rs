//! The work of `cargo xtask bench`, done by the `cgt` crate, with each position in one word.
//!
//! `peer turtles N` and `peer push N` print `position,value` in the order of `cgt table`.
//! `peer GAME POSITION` prints one value, for a position that is written as for `cgt`.

use std::error::Error;
use std::hash::Hash;
use std::io::{self, BufWriter, Write};
use std::str::FromStr;

use cgt::graph::Graph;
use cgt::graph::adjacency_matrix::undirected::UndirectedGraph;
use cgt::short::partizan::games::amazons::Amazons;
use cgt::short::partizan::games::domineering::Domineering;
use cgt::short::partizan::games::fission::Fission;
use cgt::short::partizan::games::konane::Konane;
use cgt::short::partizan::games::snort::{Snort, VertexColor, VertexKind};
use cgt::short::partizan::games::toads_and_frogs::ToadsAndFrogs;
use cgt::short::partizan::partizan_game::PartizanGame;
use cgt::short::partizan::transposition_table::ParallelTranspositionTable;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A bit for each turtle that is on its back.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Turtles(u64);

impl Turtles {
    /// Turns one of `firsts`, and a later turtle that is on its back.
    fn moves(&self, firsts: u64) -> Vec<Self> {
        let mut moves = Vec::with_capacity(128);
        for second in bits(self.0) {
            moves.extend(bits(firsts & (second - 1)).map(|first| Self(self.0 ^ first ^ second)));
        }
        moves
    }
}

impl PartizanGame for Turtles {
    fn left_moves(&self) -> Vec<Self> {
        self.moves(self.0)
    }

    fn right_moves(&self) -> Vec<Self> {
        self.moves(!self.0)
    }
}

/// Two bits for each square: the low one for Left's piece, and the high one for Right's.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Push(u64);

impl Push {
    const LOW_BITS: u64 = u64::MAX / 3;

    fn moves(&self, pieces: u64) -> Vec<Self> {
        let gaps = !(self.0 | self.0 >> 1) & Self::LOW_BITS;
        let push = |piece: u64| {
            let gap = (gaps & (piece - 1)).checked_ilog2().unwrap_or(0);
            let span = (piece << 2) - (1 << gap);
            Self(self.0 & !span | (self.0 & span) >> 2 & span)
        };
        bits(pieces & Self::LOW_BITS).map(push).collect()
    }
}

impl PartizanGame for Push {
    fn left_moves(&self) -> Vec<Self> {
        self.moves(self.0)
    }

    fn right_moves(&self) -> Vec<Self> {
        self.moves(self.0 >> 1)
    }
}

fn bits(mut word: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = word & word.wrapping_neg();
        word ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// Prints every row of up to `size` cells that does not end in the blank, `symbols[0]`.
fn table<G>(size: usize, symbols: &[u8], position: fn(u64) -> G) -> Result<()>
where
    G: PartizanGame + Eq + Hash,
{
    let known = ParallelTranspositionTable::new();
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let cell_bits = symbols.len().next_power_of_two().ilog2();
    writeln!(out, "position,value")?;
    for len in 0..=size {
        let mut cells = vec![0; len];
        let mut text = Vec::new();
        loop {
            if cells.last() != Some(&0) {
                let word =
                    cells.iter().rev().fold(0, |word, &cell| word << cell_bits | cell as u64);
                text.clear();
                text.extend(cells.iter().map(|&cell| symbols[cell]));
                out.write_all(&text)?;
                writeln!(out, ",{}", position(word).canonical_form(&known))?;
            }
            let Some(place) = cells.iter().rposition(|&cell| cell + 1 < symbols.len()) else {
                break;
            };
            cells[place] += 1;
            cells[place + 1..].fill(0);
        }
    }
    Ok(out.flush()?)
}

fn print_value<G: PartizanGame + Eq + Hash>(position: &G) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", position.canonical_form(&ParallelTranspositionTable::new()))?)
}

fn board<G: PartizanGame + Eq + Hash + FromStr>(rows: &str) -> Result<()> {
    print_value::<G>(&rows.replace('/', "|").parse().map_err(|_| "the peer cannot read this")?)
}

fn sides(text: &str) -> Result<(usize, usize)> {
    let (rows, columns) = text.split_once('x').ok_or("write the board as RxC")?;
    Ok((rows.parse()?, columns.parse()?))
}

fn domineering((rows, columns): (usize, usize)) -> Result<()> {
    board::<Domineering>(&vec![".".repeat(columns); rows].join("/"))
}

fn snort((rows, columns): (usize, usize)) -> Result<()> {
    let free = vec![VertexKind::Single(VertexColor::Empty); rows * columns];
    let mut graph = UndirectedGraph::empty(&free);
    let vertices: Vec<_> = graph.vertex_indices().collect();
    for (place, &vertex) in vertices.iter().enumerate() {
        let beside = vertices.get(place + 1).filter(|_| (place + 1) % columns > 0);
        for &neighbour in beside.into_iter().chain(vertices.get(place + columns)) {
            graph.connect(vertex, neighbour, true);
        }
    }
    print_value(&Snort::new(graph))
}

fn main() -> Result<()> {
    const USAGE: &str = "usage: peer turtles N | peer push N | peer GAME POSITION";
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [game, text] = &arguments[..] else { return Err(USAGE.into()) };
    match game.as_str() {
        "turtles" => table(text.parse()?, b"01", Turtles),
        "push" => table(text.parse()?, b".LR", Push),
        "domineering" => domineering(sides(text)?),
        "snort" => snort(sides(text)?),
        "amazons" => board::<Amazons>(text),
        "fission" => board::<Fission>(text),
        "konane" => board::<Konane>(text),
        "toads" => board::<ToadsAndFrogs>(text),
        _ => Err(USAGE.into()),
    }
}
