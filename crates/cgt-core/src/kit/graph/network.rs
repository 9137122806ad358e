//! The bare structure of a graph, and its connected parts.

use crate::kit::grid::Square;

/// Vertices from 0, each with a mark, and the edges between them in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::kit) struct Network {
    pub(in crate::kit) marks: Vec<Square>,
    pub(in crate::kit) edges: Vec<[u32; 2]>,
}

/// Some of a network, and the index that each of its vertices has in the whole.
type Part = (Network, Vec<u32>);

impl Network {
    pub(in crate::kit) fn mark(&self, vertex: u32) -> Square {
        self.marks[vertex as usize]
    }

    pub(in crate::kit) fn vertices(&self) -> impl Iterator<Item = u32> + use<> {
        (0..).take(self.marks.len())
    }

    /// The vertices that are kept, with the edges between them.
    pub(in crate::kit) fn retained(&self, is_kept: impl Fn(u32) -> bool) -> Part {
        let mut kept = Vec::with_capacity(self.marks.len());
        kept.extend(self.vertices().filter(|&vertex| is_kept(vertex)));
        let mut places = vec![None; self.marks.len()];
        kept.iter().zip(0..).for_each(|(&vertex, place)| places[vertex as usize] = Some(place));
        let moved = |&[a, b]: &[u32; 2]| Some([places[a as usize]?, places[b as usize]?]);
        let mut edges = Vec::with_capacity(self.edges.len());
        edges.extend(self.edges.iter().filter_map(moved));
        (Self { marks: kept.iter().map(|&vertex| self.mark(vertex)).collect(), edges }, kept)
    }

    /// The connected parts, or `None` if there is just one.
    pub(in crate::kit) fn parts(&self) -> Option<Vec<Part>> {
        let (regions, count) = self.regions();
        (count != 1).then(|| self.split(&regions, count, |_| false))
    }

    /// The number of the connected part that each vertex is in, unless it is blocked, and how many
    /// there are. No edge may end at a blocked vertex.
    pub(in crate::kit) fn regions(&self) -> (Vec<Option<usize>>, usize) {
        // Each vertex points at a lower one of its part, or at itself.
        let mut lower: Vec<usize> = (0..self.marks.len()).collect();
        for ends in &self.edges {
            let [a, b] = ends.map(|end| {
                let mut vertex = end as usize;
                while lower[vertex] != vertex {
                    lower[vertex] = lower[lower[vertex]];
                    vertex = lower[vertex];
                }
                vertex
            });
            lower[a.max(b)] = a.min(b);
        }
        let (mut regions, mut count) = (vec![None; lower.len()], 0);
        for (vertex, &lower) in lower.iter().enumerate() {
            if lower < vertex {
                regions[vertex] = regions[lower];
            } else if self.marks[vertex] != Square::Blocked {
                regions[vertex] = Some(count);
                count += 1;
            }
        }
        (regions, count)
    }

    /// A part for each region. A shared vertex is in no region, and is copied into each part that
    /// it has an edge to.
    pub(in crate::kit) fn split(
        &self,
        regions: &[Option<usize>],
        count: usize,
        is_shared: fn(Square) -> bool,
    ) -> Vec<Part> {
        let mut parts = vec![Part::default(); count];
        for (vertex, region) in self.vertices().zip(regions) {
            region.iter().for_each(|&region| parts[region].1.push(vertex));
        }
        for &[a, b] in &self.edges {
            let (region, shared) = match (regions[a as usize], regions[b as usize]) {
                (Some(region), Some(other)) if region == other => (region, None),
                (Some(region), None) if is_shared(self.mark(b)) => (region, Some(b)),
                (None, Some(region)) if is_shared(self.mark(a)) => (region, Some(a)),
                _ => continue,
            };
            parts[region].0.edges.push([a, b]);
            parts[region].1.extend(shared);
        }
        let mut places = vec![0; self.marks.len()];
        for (part, vertices) in &mut parts {
            vertices.sort_unstable();
            vertices.dedup();
            vertices.iter().zip(0..).for_each(|(&vertex, place)| places[vertex as usize] = place);
            part.marks = vertices.iter().map(|&vertex| self.mark(vertex)).collect();
            part.edges.iter_mut().flatten().for_each(|end| *end = places[*end as usize]);
        }
        parts
    }

    /// A vertex from which the edges, each followed from its first end, lead back to itself.
    pub(in crate::kit) fn vertex_on_cycle(&self) -> Option<u32> {
        let mut entering = vec![0_usize; self.marks.len()];
        self.edges.iter().for_each(|&[_, to]| entering[to as usize] += 1);
        let mut ready: Vec<_> = self.vertices().filter(|&at| entering[at as usize] == 0).collect();
        while let Some(vertex) = ready.pop() {
            let leaving = &self.edges[self.edges.partition_point(|&[from, _]| from < vertex)..];
            for &[_, to] in leaving.iter().take_while(|&&[from, _]| from == vertex) {
                entering[to as usize] -= 1;
                ready.extend((entering[to as usize] == 0).then_some(to));
            }
        }
        // What is left lies on a cycle or after one, so going back far enough lands on one.
        let mut previous = vec![None; self.marks.len()];
        for &[from, to] in self.edges.iter().filter(|&&[from, _]| entering[from as usize] > 0) {
            previous[to as usize] = Some(from);
        }
        let start = previous.iter().find_map(|&vertex| vertex)?;
        self.vertices().try_fold(start, |vertex, _| previous[vertex as usize])
    }
}
