//! Where the vertices of a grounded graph go: a tidy drawing of a breadth-first spanning forest,
//! adjusted for the other edges.

use std::collections::{BTreeMap, VecDeque};

use super::shape::spread;

/// The least distance between two nodes on a level.
pub(super) const SLOT: f64 = 24.0;
/// Larger graphs keep the order in which their edges were given.
const MOST_UNTANGLED: usize = 48;

/// A vertex, a place where an edge meets the ground, or the room for a loop.
pub(super) struct Node {
    pub(super) x: f64,
    pub(super) level: usize,
    pub(super) is_loop: bool,
    width: f64,
    /// The distinct nodes on the level below that it is joined to.
    supports: Vec<usize>,
}

pub(super) struct Layout {
    /// A node comes after its supports.
    pub(super) nodes: Vec<Node>,
    /// Each edge's index and its two nodes, of which the first is no higher.
    pub(super) links: Vec<(usize, [usize; 2])>,
    /// Each node's children in the spanning forest from left to right, and last the forest's roots.
    branches: Vec<Vec<usize>>,
    /// The nodes of each level from left to right.
    levels: Vec<Vec<usize>>,
}

impl Layout {
    /// Lays out edges given by their ends, with room for parallel edges to lie `apart`.
    pub(super) fn new(ends: &[[usize; 2]], apart: f64) -> Self {
        let mut layout =
            Self { nodes: Vec::new(), links: Vec::new(), branches: Vec::new(), levels: Vec::new() };
        layout.search(ends);
        layout.widen(apart);
        layout.place();
        if layout.links.len() <= MOST_UNTANGLED {
            layout.untangle();
        }
        layout
    }

    /// Whether no node lies between two on one level.
    pub(super) fn are_neighbours(&self, first: usize, second: usize) -> bool {
        let level = &self.levels[self.nodes[first].level];
        level.windows(2).any(|pair| pair == [first, second] || pair == [second, first])
    }

    fn add_node(&mut self, level: usize, is_loop: bool) -> usize {
        let node = self.nodes.len();
        self.nodes.push(Node { x: 0.0, level, is_loop, width: SLOT, supports: Vec::new() });
        self.branches.push(Vec::new());
        self.levels.resize_with(self.levels.len().max(level + 1), Vec::new);
        self.levels[level].push(node);
        node
    }

    fn search(&mut self, ends: &[[usize; 2]]) {
        let mut incident = BTreeMap::<usize, Vec<(usize, usize)>>::new();
        for (edge, &[from, to]) in ends.iter().enumerate() {
            incident.entry(from).or_default().push((edge, to));
            incident.entry(to).or_default().push((edge, from));
        }
        let mut is_linked = vec![false; ends.len()];
        let mut node_of = BTreeMap::new();
        let mut roots = Vec::new();
        let mut queue = VecDeque::from([0]);
        while let Some(vertex) = queue.pop_front() {
            for (edge, other) in incident.remove(&vertex).unwrap_or_default() {
                if std::mem::replace(&mut is_linked[edge], true) {
                    continue;
                }
                let known = node_of.get(&other).copied().filter(|_| other != vertex);
                // Each edge from the ground has a foot of its own.
                let low = node_of.get(&vertex).copied().unwrap_or_else(|| self.add_node(0, false));
                if vertex == 0 {
                    roots.push(low);
                }
                let above = self.nodes[low].level + 1;
                let high = known.unwrap_or_else(|| self.add_node(above, other == vertex));
                if known.is_none() {
                    self.branches[low].push(high);
                    if other != vertex {
                        node_of.insert(other, high);
                        queue.push_back(other);
                    }
                }
                if self.nodes[high].level == above && !self.nodes[high].supports.contains(&low) {
                    self.nodes[high].supports.push(low);
                }
                self.links.push((edge, [low, high]));
            }
        }
        self.branches.push(roots);
    }

    fn widen(&mut self, apart: f64) {
        let mut counts = BTreeMap::<[usize; 2], f64>::new();
        for &(_, pair) in &self.links {
            let count = counts.entry(pair).or_default();
            *count += 1.0;
            if self.nodes[pair[0]].level < self.nodes[pair[1]].level {
                let high = &mut self.nodes[pair[1]];
                high.width = high.width.max(apart * (*count + 1.0));
            }
        }
    }

    /// Sets every x from the order of the branches.
    fn place(&mut self) {
        let count = self.nodes.len();
        // Each subtree has a column of its own, and its root stands in the middle.
        let mut widths = vec![0.0; count + 1];
        let mut offsets = vec![0.0; count];
        for node in (0..count).rev().chain([count]) {
            let total: f64 = self.branches[node].iter().map(|&child| widths[child]).sum();
            let mut left = -total / 2.0;
            for &child in &self.branches[node] {
                offsets[child] = left + widths[child] / 2.0;
                left += widths[child];
            }
            widths[node] = self.nodes.get(node).map_or(total, |node| node.width.max(total));
        }
        for level in &mut self.levels {
            for &node in level.iter() {
                let supports = &self.nodes[node].supports;
                let sum: f64 = supports.iter().map(|&support| self.nodes[support].x).sum();
                let shared = supports.len() > 1;
                self.nodes[node].x =
                    if shared { sum / supports.len() as f64 } else { sum + offsets[node] };
            }
            level.sort_by(|&a, &b| self.nodes[a].x.total_cmp(&self.nodes[b].x).then(a.cmp(&b)));
            let wishes = level.iter().map(|&node| (self.nodes[node].x, self.nodes[node].width));
            for (&node, x) in level.iter().zip(spread(wishes)) {
                self.nodes[node].x = x;
            }
        }
    }

    /// Reorders runs of branches for as long as that helps.
    fn untangle(&mut self) {
        const CHANGES: [fn(&mut [usize]); 4] = [
            |run| run.rotate_left(1),
            |run| run.rotate_right(1),
            |run| run.reverse(),
            |run| run.swap(0, run.len() - 1),
        ];
        let mut least = self.tangle();
        let mut has_improved = true;
        while least.0 > 0 && std::mem::take(&mut has_improved) {
            for node in 0..self.branches.len() {
                let count = self.branches[node].len();
                for run in (0..count).flat_map(|last| (0..last).map(move |first| first..=last)) {
                    for change in CHANGES {
                        let before = self.branches[node].clone();
                        change(&mut self.branches[node][run.clone()]);
                        self.place();
                        let tangle = self.tangle();
                        if tangle < least {
                            (least, has_improved) = (tangle, true);
                        } else {
                            self.branches[node] = before;
                        }
                    }
                }
            }
        }
        self.place();
    }

    /// The number of crossings and of nodes that edges arch over, then the edges' total width.
    fn tangle(&self) -> (usize, f64) {
        let ends = |&(_, pair): &(usize, [usize; 2])| pair.map(|node| &self.nodes[node]);
        let (mut faults, mut width) = (0, 0.0);
        for (index, [a, b]) in self.links.iter().map(ends).enumerate() {
            width += (a.x - b.x).abs().round();
            faults += if a.level == b.level {
                let level = self.levels[a.level].iter().map(|&node| self.nodes[node].x);
                level.filter(|x| (x - a.x) * (x - b.x) < 0.0).count()
            } else {
                let crosses = |[c, d]: &[&Node; 2]| {
                    (c.level, d.level) == (a.level, b.level) && (a.x - c.x) * (b.x - d.x) < 0.0
                };
                self.links[..index].iter().map(ends).filter(crosses).count()
            };
        }
        (faults, width)
    }
}
