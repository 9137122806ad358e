//! The games on graphs, orders, trees and rows.

use cgt_core::Player;
use fastrand::Rng;

use super::referee::{Plain, Referee};

fn letter(player: Player) -> char {
    player.pick('L', 'R')
}

/// A list in which each edge stands alone, and then each vertex, with its colour if it has one.
fn listed(text: &str) -> String {
    let (mut edges, mut vertices) = (Vec::new(), std::collections::BTreeMap::new());
    for item in text.split([',', ';']).filter(|item| !item.is_empty()) {
        let (chain, colour) = item.split_at(item.find(':').unwrap_or(item.len()));
        let sign = if chain.contains('<') { "<" } else { "-" };
        let ends: Vec<_> = chain.split(sign).collect();
        edges.extend(ends.windows(2).map(|pair| pair.join(sign)));
        ends.iter().for_each(|&end| *vertices.entry(end).or_insert_with(String::new) += colour);
    }
    edges.extend(vertices.into_iter().map(|(vertex, colour)| format!("{vertex}{colour}")));
    // Two bare numbers with a comma could be a board.
    let is_two_numbers = edges.len() == 2 && edges.iter().all(|item| item.parse::<u64>().is_ok());
    edges.join(if is_two_numbers { ";" } else { "," })
}

fn painting(text: &str, player: Player, barring: Player) -> Vec<String> {
    let items: Vec<_> = text.split([',', ';']).collect();
    let is_painted = |vertex| items.contains(&&*format!("{vertex}:{}", letter(barring)));
    let is_open = |vertex: &&&str| {
        let mut edges = items.iter().filter_map(|item| item.split_once('-'));
        let bars = |(a, b)| (a == **vertex && is_painted(b)) || (b == **vertex && is_painted(a));
        !vertex.contains(['-', ':']) && !edges.any(bars)
    };
    let painted = |vertex| listed(&format!("{text},{vertex}:{}", letter(player)));
    items.iter().filter(is_open).map(painted).collect()
}

fn pomax(text: &str, player: Player) -> Vec<String> {
    let items = || text.split(',');
    let own = items().filter_map(|item| item.strip_suffix(letter(player))?.strip_suffix(':'));
    let maximal = own.filter(|own| items().all(|item| !item.starts_with(&format!("{own}<"))));
    let without = |element| {
        let kept = items().filter(|item| item.split(['<', ':']).all(|own| own != element));
        kept.collect::<Vec<_>>().join(",")
    };
    maximal.map(without).collect()
}

fn diagram(text: &str, player: Player) -> Vec<String> {
    let rows: Vec<_> = text.split('/').collect();
    let is_corner = |&row: &usize| {
        rows[row].ends_with(letter(player)) && (row == 0 || rows[row - 1].len() < rows[row].len())
    };
    let without = |row: usize| {
        let mut rows = rows.clone();
        rows[row] = &rows[row][..rows[row].len() - 1];
        rows.join("/").trim_start_matches('/').to_owned()
    };
    (0..rows.len()).filter(is_corner).map(without).collect()
}

fn toppling(text: &str, player: Player) -> Vec<String> {
    let pushed = text.match_indices([letter(player), 'E']);
    pushed.flat_map(|(at, _)| [&text[..at], &text[at + 1..]]).map(String::from).collect()
}

/// The trees that stand side by side in a forest.
fn trees(forest: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_gap = |next| {
        depth += i32::from(next == '(') - i32::from(next == ')');
        depth == 0 && next == ','
    };
    forest.split(is_gap).filter(|tree| !tree.is_empty()).collect()
}

fn clockwise(text: &str, player: Player) -> Vec<String> {
    let mut earlier = trees(text);
    let Some(last) = earlier.pop() else { return Vec::new() };
    let (edge, above) = last.split_at(1);
    let above = above.strip_prefix('(').map_or(above, |above| &above[..above.len() - 1]);
    let regrown = |above: String| {
        let tree = if above.is_empty() { edge.to_owned() } else { format!("{edge}({above})") };
        [&earlier[..], &[&tree]].concat().join(",")
    };
    let cut = edge.contains([letter(player), 'E']).then(|| earlier.join(","));
    clockwise(above, player).into_iter().map(regrown).chain(cut).collect()
}

fn check(
    name: &'static str,
    plain: Plain,
    spelled: fn(&str) -> String,
    make: fn(&mut Rng) -> String,
) {
    let (mut referee, mut random) = (Referee::new(name, plain), Rng::with_seed(3));
    (0..150).for_each(|_| referee.check(&make(&mut random), spelled));
    referee.assert_variety(150, 100);
}

/// Vertices with shuffled numbers, and edges from earlier ones to later ones.
fn graph(random: &mut Rng, most: usize, sign: char, colours: &[&str]) -> String {
    let mut numbers = [0, 1, 2, 3, 4, 5, 6, 10, 11, 99, u64::MAX];
    random.shuffle(&mut numbers);
    let (numbers, density) = (&numbers[..random.usize(1..=most)], random.u8(40..200));
    let mut items = Vec::new();
    for (place, high) in numbers.iter().enumerate() {
        items.push(format!("{high}{}", random.choice(colours).unwrap()));
        let lows = numbers[..place].iter().filter(|_| random.u8(..) < density);
        items.extend(lows.map(|low| format!("{low}{sign}{high}")));
    }
    listed(&items.join(","))
}

fn word(random: &mut Rng, letters: &[char], len: usize) -> String {
    (0..len).map(|_| random.choice(letters).unwrap()).collect()
}

fn forest(random: &mut Rng, edges: usize) -> String {
    let carried = random.usize(0..edges);
    let mut text = word(random, &['L', 'L', 'R', 'R', 'E'], 1);
    if carried > 0 {
        text += &format!("({})", forest(random, carried));
    }
    if carried + 1 < edges {
        text += &format!(",{}", forest(random, edges - carried - 1));
    }
    text
}

#[test]
fn col_and_snort_on_graphs_are_plain() {
    let make = |random: &mut Rng| graph(random, 7, '-', &["", "", "", "", "", ":L", ":R"]);
    check("col", |text, player| painting(text, player, player), listed, make);
    check("snort", |text, player| painting(text, player, player.opponent()), listed, make);
}

#[test]
fn pomax_is_plain() {
    check("pomax", pomax, listed, |random| graph(random, 9, '<', &[":L", ":R"]));
    check("pomax", diagram, str::to_owned, |random| {
        let mut lengths: Vec<_> = (0..random.usize(1..5)).map(|_| random.usize(1..6)).collect();
        lengths.sort_unstable();
        lengths.into_iter().map(|len| word(random, &['L', 'R'], len)).collect::<Vec<_>>().join("/")
    });
}

#[test]
fn toppling_is_plain_at_either_side_of_a_word() {
    check("toppling", toppling, str::to_owned, |random| {
        let len = random.choice([2, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 30, 31, 32, 33]).unwrap();
        word(random, &['L', 'L', 'L', 'R', 'R', 'R', 'E'], len)
    });
}

#[test]
fn clockwise_is_plain() {
    check("clockwise", clockwise, str::to_owned, |random| forest(random, 14));
}
