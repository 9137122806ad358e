//! The games on boards, at either side of one word's size and of two.

use std::collections::BTreeMap;

use cgt_core::{Game, Player};
use fastrand::Rng;

use super::referee::{Plain, Referee};

type At = (i32, i32);

const STRAIGHT: [At; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONAL: [At; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// M rows and N columns take M(N + 1) − 1 bits: 63 to 66 of them, 127 to 131, and some others.
#[rustfmt::skip]
const SIZES: [At; 22] = [
    (3, 3), (2, 5), (1, 10), (4, 4), (8, 7), (5, 12), (13, 4), (1, 64), (32, 1), (1, 65), (33, 1),
    (6, 10), (8, 8), (8, 15), (3, 42), (43, 2), (1, 128), (1, 129), (10, 12), (65, 1), (11, 11),
    (3, 70),
];

/// The squares that are not blocked, and the text that they stand in.
#[derive(Clone)]
struct Grid {
    text: Vec<u8>,
    places: BTreeMap<At, usize>,
}

impl Grid {
    fn new(text: &str) -> Self {
        let width = text.find('/').unwrap_or(text.len()) + 1;
        let open = text.bytes().enumerate().filter(|(_, symbol)| !b"#/".contains(symbol));
        let at =
            |place: usize| [place / width, place % width].map(|n| n.try_into().unwrap()).into();
        Self { text: text.into(), places: open.map(|(place, _)| (at(place), place)).collect() }
    }

    fn get(&self, at: At) -> u8 {
        self.places.get(&at).map_or(b'#', |&place| self.text[place])
    }

    fn holding(&self, symbol: u8) -> Vec<At> {
        self.places.keys().copied().filter(|&at| self.get(at) == symbol).collect()
    }

    fn with(&self, changes: &[(At, u8)]) -> Self {
        let mut grid = self.clone();
        changes.iter().for_each(|&(at, symbol)| grid.text[self.places[&at]] = symbol);
        grid
    }

    fn in_sight(&self, from: At) -> Vec<At> {
        let ray =
            |step| (1..).map(move |n| go(from, step, n)).take_while(|&at| self.get(at) == b'.');
        STRAIGHT.into_iter().chain(DIAGONAL).flat_map(ray).collect()
    }

    fn breathes(&self, stone: At) -> bool {
        let mut group = vec![stone];
        let mut next = 0;
        while let Some(&at) = group.get(next) {
            for beside in STRAIGHT.map(|step| go(at, step, 1)) {
                if self.get(beside) == b'.' {
                    return true;
                } else if self.get(beside) == self.get(stone) && !group.contains(&beside) {
                    group.push(beside);
                }
            }
            next += 1;
        }
        false
    }

    fn is_legal_go(&self) -> bool {
        [b'L', b'R'].into_iter().flat_map(|own| self.holding(own)).all(|at| self.breathes(at))
    }
}

fn go(from: At, step: At, times: i32) -> At {
    (from.0 + times * step.0, from.1 + times * step.1)
}

/// The options that `moves` finds from each square that holds `symbol`.
fn from_each(text: &str, symbol: u8, moves: impl Fn(&Grid, At) -> Vec<Grid>) -> Vec<String> {
    let grid = Grid::new(text);
    let options = grid.holding(symbol).into_iter().flat_map(|at| moves(&grid, at));
    options.map(|option| String::from_utf8(option.text).unwrap()).collect()
}

fn domineering(text: &str, player: Player) -> Vec<String> {
    from_each(text, b'.', |grid, at| {
        let other = go(at, player.pick((1, 0), (0, 1)), 1);
        Vec::from_iter((grid.get(other) == b'.').then(|| grid.with(&[(at, b'#'), (other, b'#')])))
    })
}

fn clobber(text: &str, player: Player) -> Vec<String> {
    let (own, enemy) = player.orient(b'L', b'R');
    from_each(text, own, |grid, at| {
        let targets = STRAIGHT.map(|step| go(at, step, 1)).into_iter();
        let targets = targets.filter(|&to| grid.get(to) == enemy);
        targets.map(|to| grid.with(&[(at, b'.'), (to, own)])).collect()
    })
}

fn amazons(text: &str, player: Player) -> Vec<String> {
    let own = player.pick(b'L', b'R');
    from_each(text, own, |grid, at| {
        let shots = |to| {
            let moved = grid.with(&[(at, b'.'), (to, own)]);
            moved.in_sight(to).into_iter().map(move |hit| moved.with(&[(hit, b'#')]))
        };
        grid.in_sight(at).into_iter().flat_map(shots).collect()
    })
}

fn konane(text: &str, player: Player) -> Vec<String> {
    let (own, enemy) = player.orient(b'L', b'R');
    from_each(text, own, |grid, start| {
        let mut options = Vec::new();
        for step in STRAIGHT {
            let (mut grid, mut at) = (grid.clone(), start);
            while [1, 2].map(|n| grid.get(go(at, step, n))) == [enemy, b'.'] {
                grid = grid.with(&[(at, b'.'), (go(at, step, 1), b'.'), (go(at, step, 2), own)]);
                at = go(at, step, 2);
                options.push(grid.clone());
            }
        }
        options
    })
}

fn fission(text: &str, player: Player) -> Vec<String> {
    from_each(text, b'x', |grid, at| {
        let [first, second] = [-1, 1].map(|n| go(at, player.pick((1, 0), (0, 1)), n));
        let split = || grid.with(&[(at, b'.'), (first, b'x'), (second, b'x')]);
        Vec::from_iter((grid.get(first) == b'.' && grid.get(second) == b'.').then(split))
    })
}

fn nogo(text: &str, player: Player) -> Vec<String> {
    from_each(text, b'.', |grid, at| {
        Vec::from_iter(Some(grid.with(&[(at, player.pick(b'L', b'R'))])).filter(Grid::is_legal_go))
    })
}

fn toads(text: &str, player: Player) -> Vec<String> {
    let ((own, enemy), step) = (player.orient(b'T', b'F'), (0, player.signed(1)));
    from_each(text, own, |grid, at| {
        let to = go(at, step, if grid.get(go(at, step, 1)) == enemy { 2 } else { 1 });
        Vec::from_iter((grid.get(to) == b'.').then(|| grid.with(&[(at, b'.'), (to, own)])))
    })
}

fn painting(text: &str, player: Player, barring: Player) -> Vec<String> {
    from_each(text, b'.', |grid, at| {
        let is_open =
            STRAIGHT.iter().all(|&step| grid.get(go(at, step, 1)) != barring.pick(b'L', b'R'));
        Vec::from_iter(is_open.then(|| grid.with(&[(at, player.pick(b'L', b'R'))])))
    })
}

fn in_full(text: &str) -> String {
    match text.split_once('x').map(|(rows, columns)| (rows.parse(), columns.parse())) {
        Some((Ok(rows), Ok(columns))) => vec![".".repeat(columns); rows].join("/"),
        _ => text.to_owned(),
    }
}

fn text_of((rows, columns): At, symbol: impl Fn(At) -> char) -> String {
    let row = |row| (0..columns).map(|column| symbol((row, column))).collect::<String>();
    (0..rows).map(row).collect::<Vec<_>>().join("/")
}

/// Checks blocked boards with a random walk of about `squares` open ones, often at the first corner
/// or the last, and their mirror images. `symbols` are drawn evenly.
fn check(name: &'static str, plain: Plain, symbols: &str, squares: usize) {
    let (mut referee, mut random) = (Referee::new(name, plain), Rng::with_seed(7));
    for size @ (rows, columns) in SIZES.repeat(6) {
        let anywhere = (random.i32(0..rows), random.i32(0..columns));
        let mut at = random.choice([(0, 0), (rows - 1, columns - 1), anywhere]).unwrap();
        let mut open = BTreeMap::new();
        for _ in 0..200 {
            if open.len() < squares {
                open.insert(at, char::from(*random.choice(symbols.as_bytes()).unwrap()));
            }
            let (row, column) = go(at, random.choice(STRAIGHT).unwrap(), 1);
            at = (row.clamp(0, rows - 1), column.clamp(0, columns - 1));
        }
        let get = |at| open.get(&at).copied().unwrap_or('#');
        let mirrored = text_of(size, |(row, column)| get((row, columns - 1 - column)));
        let turned = text_of((columns, rows), |(row, column)| get((column, row)));
        for text in [text_of(size, get), mirrored, turned] {
            let is_legal = name != "nogo" || Grid::new(&text).is_legal_go();
            assert_eq!(referee.read(&text).is_some(), is_legal, "{text}");
            if is_legal {
                referee.check(&text, in_full);
            }
        }
    }
    referee.assert_variety(200, 40);
}

/// One long group of stones joins opposite corners, so that cropping cannot shrink the board.
#[test]
fn parts_that_fill_their_words_are_plain() {
    let (mut referee, mut random) = (Referee::new("nogo", nogo), Rng::with_seed(11));
    for size @ (rows, columns) in SIZES.repeat(2) {
        let ends: Vec<_> = (0..6).map(|_| *random.choice(b"....LR").unwrap()).collect();
        let text = text_of(size, |(row, column)| {
            let [from_start, from_end] =
                [row + column, rows + columns - 2 - row - column].map(i32::unsigned_abs);
            match (from_start as usize, from_end as usize) {
                _ if row > 0 && column < columns - 1 => '#',
                (near @ 0..3, _) => char::from(ends[near]),
                (_, near @ 0..3) => char::from(ends[3 + near]),
                _ => 'L',
            }
        });
        if referee.read(&text).is_some() {
            referee.check(&text, in_full);
        }
    }
    referee.assert_variety(20, 10);
}

macro_rules! games {
    ($($name:ident: $plain:expr, $symbols:literal, $squares:literal;)*) => {$(
        #[test]
        fn $name() {
            check(stringify!($name).trim_end_matches("_is_plain"), $plain, $symbols, $squares);
        }
    )*};
}

games! {
    domineering_is_plain: domineering, ".......#", 14;
    clobber_is_plain: clobber, "LLLRRR.#", 9;
    amazons_is_plain: amazons, "....LR#", 6;
    konane_is_plain: konane, "LLRR...", 16;
    fission_is_plain: fission, "...x", 22;
    nogo_is_plain: nogo, ".....LR#", 7;
    toads_is_plain: toads, "TF.", 10;
    col_is_plain: |text, player| painting(text, player, player), "......LR#", 7;
    snort_is_plain: |text, player| painting(text, player, player.opponent()), "......LR#", 7;
}

/// Domineering on a hook is one part from corner to corner, and has few followers once it is split.
#[test]
fn hooks_have_the_values_of_their_images() {
    let value = |text: String| cgt_rulesets::value(&format!("domineering({text})")).unwrap();
    for size @ (rows, columns) in SIZES {
        let hook = |(row, column)| if row == 0 || column == 0 { '.' } else { '#' };
        let expected = hook_value(rows, columns, &mut BTreeMap::new());
        assert_eq!(value(text_of(size, hook)), expected);
        assert_eq!(value(text_of(size, |(y, x)| hook((rows - 1 - y, columns - 1 - x)))), expected);
        assert_eq!(value(text_of((columns, rows), hook)), -expected);
    }
}

/// A domino leaves a strip, and either a shorter hook or the strip of the other arm.
fn hook_value(rows: i32, columns: i32, known: &mut BTreeMap<At, Game>) -> Game {
    if let Some(value) = known.get(&(rows, columns)) {
        return value.clone();
    }
    let [left, right] = Player::BOTH.map(|player| {
        let (own, other) = player.orient(rows, columns);
        let strip = |squares: i32| Game::from(player.signed(squares / 2));
        let after = |kept: i32| match player.orient(kept, other) {
            _ if kept == 0 => strip(own - 2) - strip(other - 1),
            (rows, columns) => hook_value(rows, columns, known) + strip(own - 2 - kept),
        };
        (0..own - 1).map(after).collect::<Vec<_>>()
    });
    known.entry((rows, columns)).or_insert(Game::from_options(left, right)).clone()
}
