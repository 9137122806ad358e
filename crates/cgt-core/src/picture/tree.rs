//! Game trees, with a picture at each node.

use super::Picture;
use super::shape::{Bounds, Colour, Outline, Pen, Point};
use crate::error::Result;
use crate::player::{ByPlayer, Player};

/// The space between neighbours in a row.
const GAP: f64 = 14.0;
/// The least height of an edge.
const DROP: f64 = 26.0;
/// The least that an edge leans, so that it shows whose move it is.
const LEAN: f64 = 14.0;
/// The space between a node and the end of an edge.
const CLEARANCE: f64 = 3.0;
/// The mark of moves that are left out.
const STUB: Point = Point::new(8.0, -9.0);

/// A game tree that is being drawn. Its nodes are added depth first, and from left to right.
#[derive(Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    /// It has the count of parts, and no shapes yet.
    whole: Picture,
}

#[derive(Debug)]
struct Node {
    picture: Picture,
    bounds: Bounds,
    level: usize,
    children: Vec<(usize, Player)>,
    /// Whether the player has moves that are left out.
    is_cut: ByPlayer<bool>,
}

/// How far a subtree reaches to the left and right of its root, in each of its rows.
type Outlines = Vec<[f64; 2]>;

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: Vec::new(), whole: Picture::blank() }
    }
}

impl Tree {
    /// Adds the root, or the player's option from a node, and gives its number. `is_cut` says whose
    /// moves from it are left out.
    ///
    /// # Errors
    /// If the tree is past [`Picture::MAX_PARTS`].
    pub fn add(
        &mut self,
        picture: Picture,
        parent: Option<(usize, Player)>,
        is_cut: ByPlayer<bool>,
    ) -> Result<usize> {
        self.whole.count(picture.parts.max(1))?;
        let (number, bounds) = (self.nodes.len(), picture.bounds());
        let level = parent.map_or(0, |(parent, player)| {
            self.nodes[parent].children.push((number, player));
            self.nodes[parent].level + 1
        });
        self.nodes.push(Node { picture, bounds, level, children: Vec::new(), is_cut });
        Ok(number)
    }

    /// Counts the edge to a node that is still to come.
    ///
    /// # Errors
    /// As for [`add`](Self::add).
    pub fn reserve_edge(&mut self) -> Result<()> {
        self.whole.count(1)
    }

    /// The tree, laid out.
    pub fn into_picture(self) -> Picture {
        let offsets = self.offsets();
        let rows = self.rows(&offsets);
        let Self { nodes, whole: mut picture } = self;
        let mut middles = vec![0.0; nodes.len()];
        for (number, node) in nodes.into_iter().enumerate() {
            let (x, [top, bottom]) = (middles[number], rows[node.level]);
            let foot = Point::new(x, top - node.bounds.size().y - CLEARANCE);
            // Edges fan out from below the row's tallest node, so that they cross none.
            let fork = Point::new(x, bottom - CLEARANCE);
            if !node.children.is_empty() && foot.y > fork.y + CLEARANCE {
                picture.add(Outline::line(foot, fork).stroked(Pen::solid(Colour::Grey, 0.6)));
            }
            for (child, player) in node.children {
                middles[child] = x + offsets[child];
                let head = Point::new(middles[child], rows[node.level + 1][0] + CLEARANCE);
                picture.add(Outline::line(fork, head).stroked(pen(player)));
            }
            for player in Player::BOTH.into_iter().filter(|&player| node.is_cut[player]) {
                let end = foot + Point::new(-player.signed(STUB.x), STUB.y);
                let dotted = Pen { dashes: Some([0.4, 2.4]), ..pen(player) };
                picture.add(Outline::line(foot, end).stroked(dotted));
            }
            let Bounds { min, max } = node.bounds;
            let shift = Point::new(x - (min.x + max.x) / 2.0, top - max.y);
            picture
                .shapes
                .extend(node.picture.shapes.into_iter().map(|shape| shape.shifted(shift)));
        }
        picture
    }

    /// How far each node is to the right of its parent. Subtrees are packed as close as they go.
    fn offsets(&self) -> Vec<f64> {
        let mut offsets = vec![0.0; self.nodes.len()];
        let mut outlines = vec![Outlines::new(); self.nodes.len()];
        for (number, node) in self.nodes.iter().enumerate().rev() {
            let mut below = Outlines::new();
            let mut nearest = ByPlayer::<Option<f64>>::default();
            for &(child, player) in &node.children {
                let outline = std::mem::take(&mut outlines[child]);
                let clear =
                    below.iter().zip(&outline).map(|(so_far, own)| so_far[1] - own[0] + GAP);
                let lean = nearest.left.filter(|_| player == Player::Right).map(|x| x + 2.0 * LEAN);
                let x = clear.chain(lean).fold(0.0, f64::max);
                for (row, [left, right]) in outline.into_iter().enumerate() {
                    match below.get_mut(row) {
                        Some(so_far) => so_far[1] = x + right,
                        None => below.push([x + left, x + right]),
                    }
                }
                offsets[child] = x;
                nearest[player] = player.pick(Some(x), nearest.right.or(Some(x)));
            }
            let half = (node.bounds.size().x / 2.0).max(STUB.x);
            let middle = match (nearest.left, nearest.right) {
                (Some(left), Some(right)) => (left + right) / 2.0,
                (Some(left), None) => left + LEAN,
                (None, right) => right.unwrap_or(0.0) - LEAN,
            };
            node.children.iter().for_each(|&(child, _)| offsets[child] -= middle);
            let below = below.into_iter().map(|row| row.map(|x| x - middle));
            outlines[number] = [[-half, half]].into_iter().chain(below).collect();
        }
        offsets
    }

    /// The top and the bottom of each row. Rows are further apart where edges are long.
    fn rows(&self, offsets: &[f64]) -> Vec<[f64; 2]> {
        let levels = self.nodes.iter().map(|node| node.level + 1).max().unwrap_or(0);
        let mut sizes = vec![Point::new(0.0, 0.0); levels];
        for (node, offset) in self.nodes.iter().zip(offsets) {
            let size = &mut sizes[node.level];
            *size = Point::new(size.x.max(offset.abs()), size.y.max(node.bounds.size().y));
        }
        let rows = sizes.into_iter().scan(0.0, |bottom: &mut f64, size| {
            let top = *bottom - DROP.max(size.x / 4.0) - 2.0 * CLEARANCE;
            *bottom = top - size.y;
            Some([top, *bottom])
        });
        rows.collect()
    }
}

fn pen(player: Player) -> Pen {
    Pen::solid(player.pick(Colour::Blue, Colour::Red), 1.0)
}

#[cfg(test)]
mod tests {
    use super::super::shape::Shape;
    use super::super::tests::{assert_labels_apart, labels};
    use super::*;

    /// Grows a tree whose shape and labels follow from the digits of `seed`.
    fn grow(tree: &mut Tree, parent: Option<(usize, Player)>, seed: u64, depth: u64) -> Result<()> {
        let mixed = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 20;
        let label = Picture::text(mixed % [7, 1000, 10_000_000][(mixed % 3) as usize])?;
        let node = tree.add(label, parent, ByPlayer::default())?;
        for (player, count) in Player::BOTH.into_iter().zip([mixed / 3 % 3, mixed / 9 % 3]) {
            for child in (0..count).filter(|_| depth > 0) {
                grow(tree, Some((node, player)), mixed + 2 * child + player as u64, depth - 1)?;
            }
        }
        Ok(())
    }

    #[test]
    fn nodes_keep_apart_and_each_edge_leans_to_its_player() -> Result<()> {
        for seed in 1..200 {
            let mut tree = Tree::default();
            grow(&mut tree, None, seed, 4)?;
            let picture = tree.into_picture();
            assert_labels_apart(&picture);
            let leans = Vec::from_iter(picture.shapes.iter().filter_map(|shape| match shape {
                Shape::Path { outline: Outline::Lines(ends), pen, .. } => Some(
                    if pen.colour == Colour::Blue { -1.0 } else { 1.0 } * (ends[1] - ends[0]).x,
                ),
                _ => None,
            }));
            assert_eq!(leans.len() + 1, labels(&picture).len());
            assert!(leans.iter().all(|&lean| lean > LEAN - 0.01), "{seed}: {leans:?}");
        }
        Ok(())
    }
}
