//! Hackenbush against known values, and against its rules applied naively.

use std::collections::HashMap;

use cgt_hackenbush::Player::{Left, Right};
use cgt_hackenbush::{Dyadic, Game, Hackenbush, Player, Position, Solver};
use fastrand::Rng;

cgt_core::ruleset_tests!(cgt_hackenbush::ruleset(), size = 10);

type Edge = (usize, usize, Option<Player>);

const BLUE_RED: [Option<Player>; 2] = [Some(Left), Some(Right)];

fn value(text: &str) -> Game {
    text.parse::<Hackenbush>().unwrap().value().unwrap()
}

/// The value of the edges whose bits are in `present`, with no theory at all.
fn naive(edges: &[Edge], present: u32, known: &mut HashMap<u32, Game>) -> Game {
    let (mut grounded, mut standing) = (1_u32, 0_u32);
    while let Some((index, (from, to, _))) = edges.iter().enumerate().find(|(index, edge)| {
        (present & !standing) >> index & 1 == 1 && grounded & (1 << edge.0 | 1 << edge.1) != 0
    }) {
        grounded |= 1 << from | 1 << to;
        standing |= 1 << index;
    }
    if let Some(value) = known.get(&standing) {
        return value.clone();
    }
    let [left, right] = Player::BOTH.map(|player| {
        let cuts = (0..edges.len())
            .filter(|&cut| standing >> cut & 1 == 1 && edges[cut].2 != Some(player.opponent()));
        Vec::from_iter(cuts.map(|cut| naive(edges, standing ^ 1 << cut, known)))
    });
    known.entry(standing).or_insert(Game::from_options(left, right)).clone()
}

/// A spanning tree and some more edges, among which may be loops and parallel ones.
fn random_graph(count: usize, owners: &[Option<Player>], random: &mut Rng) -> Vec<Edge> {
    let last = random.usize(count / 4..=count);
    let edge = |index: usize| {
        let to = if index < last { index + 1 } else { random.usize(..=last) };
        (random.usize(..=index.min(last)), to, *random.choice(owners).unwrap())
    };
    (0..count).map(edge).collect()
}

fn assert_random_graphs_agree(graphs: usize, most_edges: usize, owners: &[Option<Player>]) {
    let mut random = Rng::with_seed(1);
    for _ in 0..graphs {
        let edges = random_graph(random.usize(2..=most_edges), owners, &mut random);
        let expected = naive(&edges, u32::MAX, &mut HashMap::new());
        let graph = Hackenbush::from_edges(edges).unwrap();
        for mut solver in [Solver::default(), Solver::default().without_closed_forms()] {
            assert_eq!(solver.value(&graph).unwrap(), expected, "{graph}");
        }
        assert_eq!(graph.to_string().parse(), Ok(graph));
    }
}

#[test]
fn pruning_keeps_the_value_of_blue_red_graphs() {
    assert_random_graphs_agree(600, 12, &BLUE_RED);
    assert_random_graphs_agree(200, 12, &[Some(Left), Some(Right), Some(Right), Some(Right)]);
}

#[test]
fn fusion_keeps_the_value_of_green_graphs() {
    assert_random_graphs_agree(200, 10, &[None]);
}

#[test]
fn loads_keep_the_value_of_graphs_of_all_colours() {
    assert_random_graphs_agree(400, 8, &[Some(Left), Some(Right), None]);
    assert_random_graphs_agree(200, 8, &[Some(Left), Some(Right), None, None, None, None]);
}

/// Long stems with the odd fork, in which green edges come in runs or alone.
#[test]
fn stems_of_all_colours_keep_their_value() {
    let mut random = Rng::with_seed(1);
    for _ in 0..600 {
        let (mut owner, mut forks) = (None, random.usize(..3));
        let edges =
            Vec::from_iter((0..random.usize(1..=if forks == 0 { 30 } else { 14 })).map(|top| {
                if random.bool() {
                    owner = *random.choice(&[Some(Left), Some(Right), None]).unwrap();
                }
                let is_fork = forks > 0 && random.usize(..4) == 0;
                forks -= usize::from(is_fork);
                (if is_fork { random.usize(..=top) } else { top }, top + 1, owner)
            }));
        let expected = naive(&edges, u32::MAX, &mut HashMap::new());
        let tree = Hackenbush::from_edges(edges).unwrap();
        assert_eq!(tree.value().unwrap(), expected, "{tree}");
    }
}

#[test]
fn a_long_green_stem_keeps_the_value_of_what_it_carries() {
    for top in ["L", "(E,EE)", "(E,L)", "(EL,R)", "(L,L,L)", "R(E,EE)", "LE(E,EE)", "LRE"] {
        let tree: Hackenbush = format!("{}{top}", "E".repeat(12)).parse().unwrap();
        let expected = naive(&Vec::from_iter(tree.edges()), u32::MAX, &mut HashMap::new());
        assert_eq!(tree.value().unwrap(), expected, "{tree}");
    }
}

/// Long rings with the odd chord, twin or tail, whose cuts leave long strings.
#[test]
fn rings_keep_their_value() {
    let mut random = Rng::with_seed(1);
    let mixed = [Some(Left), Some(Right), None];
    for (owners, longest) in [(&BLUE_RED[..], 26), (&mixed, 9)] {
        for _ in 0..150 {
            let count = random.usize(longest / 2..=longest);
            let mut ends = Vec::from_iter((0..count).map(|from| (from, (from + 1) % count)));
            for tail in count..count + random.usize(..3) {
                let (from, to) = ends[random.usize(..ends.len())];
                ends.push(*random.choice(&[(from, to), (to, tail), (from, count / 2)]).unwrap());
            }
            let edge = |(from, to)| (from, to, *random.choice(owners).unwrap());
            let edges = Vec::from_iter(ends.into_iter().map(edge));
            let expected = naive(&edges, u32::MAX, &mut HashMap::new());
            let ring = Hackenbush::from_edges(edges).unwrap();
            assert_eq!(ring.value().unwrap(), expected, "{ring}");
        }
    }
}

/// The bed of Winning Ways, with its vertices numbered at random.
#[test]
fn the_redwood_bed_has_its_published_value() {
    let joints = ["AB", "AD", "AF", "CF", "CG", "BDE", "EFG"];
    let mut edges = Vec::new();
    for (leg, joint) in (1..).zip(joints) {
        edges.extend([(0, leg, Some(Left)), (leg, 7 + leg, Some(Right))]);
        let tops = joint.bytes().map(|top| 8 + usize::from(top - b'A'));
        edges.extend(tops.map(|top| (top, 14 + leg, Some(Right))));
    }
    let (mut names, mut random) = (Vec::from_iter(0..22), Rng::with_seed(1));
    random.shuffle(&mut names[1..]);
    random.shuffle(&mut edges);
    assert_eq!(edges.len(), 30);
    let renamed = edges.into_iter().map(|(from, to, owner)| (names[from], names[to], owner));
    assert_eq!(Hackenbush::from_edges(renamed).unwrap().value().unwrap().to_string(), "1/128");
}

#[test]
fn huge_positions_are_exact() {
    let one_change = format!("L{}", "R".repeat(999_999));
    assert!(value(&one_change) == Game::from(Dyadic::new(1, 999_999)));
    let deep = format!("{}L{}", "L(R,".repeat(100_000), ")".repeat(100_000));
    assert_eq!(value(&deep), Game::from(1));
    let green = format!("LR{}", "E".repeat(100_000));
    assert_eq!(value(&green), Game::from(Dyadic::new(1, 1)) + Game::nimber(100_000));
    let ring: Vec<_> = (0..1001).map(|from| format!("{from}-{}:E", (from + 1) % 1001)).collect();
    assert_eq!(value(&ring.join(",")), Game::STAR);
}

#[test]
fn errors_point_at_their_cause() {
    let faults = [("LRX", 2..3), ("L(L,)", 4..5), ("0-1:L,5-6:R", 6..11), ("0-1:L,1:R", 7..8)];
    for (text, span) in faults {
        assert_eq!(text.parse::<Hackenbush>().unwrap_err().span(), Some(span), "{text}");
    }
}

#[test]
fn a_semicolon_parts_branches_as_a_comma_does() {
    let read = |text: &str| text.parse::<Hackenbush>().unwrap();
    assert_eq!(read("l(r;l(l;e));r"), read("L(R,L(L,E)),R"));
}
