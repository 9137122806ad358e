//! Where the vertices of a graph or an order go, in lengths of one edge. The lowest is at y = 0.

use crate::picture::shape::{Point, spread};

const ORIGIN: Point = Point::new(0.0, 0.0);

/// How many pairs of vertices a layout may weigh, over all its rounds.
const EFFORT: usize = 30_000_000;

/// Each vertex's neighbours, by edges followed both ways or only from their first end.
fn neighbours(count: usize, edges: &[[usize; 2]], both_ways: bool) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); count];
    for &[from, to] in edges {
        neighbours[from].push(to);
        neighbours[to].extend(both_ways.then_some(from));
    }
    neighbours
}

/// The number of steps to each vertex from the nearest of `starts`.
fn distances(neighbours: &[Vec<usize>], starts: &[usize]) -> Vec<Option<u32>> {
    let mut distances = vec![None; neighbours.len()];
    let mut ring = starts.to_vec();
    for distance in 0.. {
        ring.retain(|&vertex| {
            let is_new = distances[vertex].is_none();
            distances[vertex].get_or_insert(distance);
            is_new
        });
        if ring.is_empty() {
            break;
        }
        ring = ring.iter().flat_map(|&vertex| neighbours[vertex].iter().copied()).collect();
    }
    distances
}

/// Lays each connected part out by `place`, which is given its vertices, and sets them in a row.
fn side_by_side(neighbours: &[Vec<usize>], place: impl Fn(&[usize]) -> Vec<Point>) -> Vec<Point> {
    let (mut placed, mut left) = (vec![None; neighbours.len()], 0.0);
    while let Some(start) = placed.iter().position(Option::is_none) {
        let reached = distances(neighbours, &[start]);
        let part: Vec<_> = (0..reached.len()).filter(|&at| reached[at].is_some()).collect();
        let points = place(&part);
        let least = |along: fn(&Point) -> f64| points.iter().map(along).fold(f64::MAX, f64::min);
        let shift = Point::new(left - least(|point| point.x), -least(|point| point.y));
        left = shift.x - least(|point| -point.x) + 0.8;
        part.iter().zip(&points).for_each(|(&vertex, &point)| placed[vertex] = Some(point + shift));
    }
    placed.into_iter().flatten().collect()
}

/// Puts vertices about as far apart as they are in the graph, by stress majorisation.
pub(super) fn by_distance(count: usize, edges: &[[usize; 2]]) -> Vec<Point> {
    let neighbours = neighbours(count, edges, true);
    side_by_side(&neighbours, |part| {
        let row = |&from: &usize| {
            let all = distances(&neighbours, &[from]);
            part.iter().map(|&to| all[to].map_or(0.0, f64::from)).collect()
        };
        let apart: Vec<Vec<f64>> = part.iter().map(row).collect();
        let (mut points, ends) = first_guess(&apart);
        for _ in 0..(EFFORT / part.len() / count).clamp(1, 2000) {
            for (vertex, apart) in apart.iter().enumerate().filter(|_| part.len() > 1) {
                let (mut sum, mut weights) = (ORIGIN, 0.0);
                for (&other, &wanted) in points.iter().zip(apart).filter(|(_, to)| **to > 0.0) {
                    let away = points[vertex] - other;
                    let weight = 1.0 / (wanted * wanted);
                    sum = sum + (other + away * (wanted / away.length().max(1e-9))) * weight;
                    weights += weight;
                }
                points[vertex] = sum * (1.0 / weights);
            }
        }
        levelled(&points, ends)
    })
}

/// Coordinates from the distances to far-flung vertices, and the two that are farthest apart.
fn first_guess(apart: &[Vec<f64>]) -> (Vec<Point>, [usize; 2]) {
    let farthest = |from: &[usize]| {
        let nearest =
            |vertex: usize| from.iter().map(|&at| apart[at][vertex]).fold(f64::MAX, f64::min);
        (0..apart.len()).max_by(|&a, &b| nearest(a).total_cmp(&nearest(b))).unwrap_or(0)
    };
    let east = farthest(&[0]);
    let west = farthest(&[east]);
    let north = farthest(&[west, east]);
    let is_path = apart[west][east] + 1.0 == apart.len() as f64;
    let guess = |(vertex, to): (usize, &Vec<f64>)| {
        // A nudge parts the vertices that are as far as each other from all three.
        let nudge = |period: usize| (vertex * 37 % period) as f64 / period as f64 * 0.3;
        let along = (to[west] - to[east]) / 2.0;
        match is_path {
            true => Point::new(along, 0.0),
            false => Point::new(along + nudge(101), nudge(59) - to[north]),
        }
    };
    (apart.iter().enumerate().map(guess).collect(), [west, east])
}

/// Turns the points so that these two are level, and spreads them if any two are crowded.
fn levelled(points: &[Point], [west, east]: [usize; 2]) -> Vec<Point> {
    let axis = points[east] - points[west];
    if axis.length() == 0.0 {
        return points.to_vec();
    }
    let gaps =
        (0..points.len()).flat_map(|i| (0..i).map(move |j| (points[i] - points[j]).length()));
    let axis = axis * (0.7 / gaps.fold(0.7, f64::min).max(0.1) / axis.length());
    let turn =
        |at: &Point| Point::new(at.x * axis.x + at.y * axis.y, at.y * axis.x - at.x * axis.y);
    points.iter().map(turn).collect()
}

/// The edges whose upper end cannot be reached by way of another.
pub(super) fn covers(count: usize, edges: &[[usize; 2]]) -> Vec<[usize; 2]> {
    let above = neighbours(count, edges, false);
    let covers_of = |low: usize| {
        let next: Vec<_> = above[low].iter().flat_map(|&up| above[up].iter().copied()).collect();
        let beyond = distances(&above, &next);
        above[low].iter().filter(move |&&high| beyond[high].is_none()).map(move |&high| [low, high])
    };
    (0..count).flat_map(covers_of).collect()
}

/// Puts each element at the height of the longest chain below it, and near those that it is joined to.
pub(super) fn by_rank(count: usize, edges: &[[usize; 2]]) -> Vec<Point> {
    let mut ranks = vec![0; count];
    for _ in 0..count {
        edges.iter().for_each(|&[low, high]| ranks[high] = ranks[high].max(ranks[low] + 1));
    }
    let neighbours = neighbours(count, edges, true);
    side_by_side(&neighbours, |part| {
        let mut by_rank = part.to_vec();
        by_rank.sort_by_key(|&vertex| ranks[vertex]);
        let levels: Vec<_> = by_rank.chunk_by(|&a, &b| ranks[a] == ranks[b]).collect();
        let mut xs = vec![0.0; count];
        // Sweep up, down and up again, each time towards the levels that are behind.
        for is_upward in [true, false, true, false, true] {
            for step in 0..levels.len() {
                let level = levels[if is_upward { step } else { levels.len() - 1 - step }];
                let wish = |&vertex: &usize| {
                    let is_behind = |&&other: &&usize| (ranks[other] < ranks[vertex]) == is_upward;
                    let behind = neighbours[vertex].iter().filter(is_behind).map(|&at| xs[at]);
                    let (sum, count) = behind.fold((0.0, 0.0), |(sum, n), x| (sum + x, n + 1.0));
                    (if count > 0.0 { sum / count } else { xs[vertex] }, vertex)
                };
                let mut wishes: Vec<(f64, usize)> = level.iter().map(wish).collect();
                wishes.sort_by(|a, b| a.0.total_cmp(&b.0));
                let places = spread(wishes.iter().map(|&(x, _)| (x, 0.9)));
                wishes.iter().zip(places).for_each(|(&(_, vertex), x)| xs[vertex] = x);
            }
        }
        part.iter().map(|&vertex| Point::new(xs[vertex], 0.9 * f64::from(ranks[vertex]))).collect()
    })
}
