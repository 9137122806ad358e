//! A game as strings, played by trying every way to match.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use cgt_core::{Game as Value, Player};
use cgt_rules::Rules;

/// The variables that have a `let`: the cells of each, and its least and greatest length.
const VARIABLES: [(char, &str, &str, usize, usize); 5] = [
    ('p', "LR", "", 1, 1),
    ('q', "L.", "", 1, 1),
    ('r', "LR", "*", 0, usize::MAX),
    ('s', "L", "+", 1, usize::MAX),
    ('t', "R.", "+", 1, usize::MAX),
];

/// Each map's name, and what `L` and `R` become.
const MAPS: [(char, char, char); 2] = [('f', 'R', 'L'), ('g', 'R', 'R')];

/// The line of the first move in [`Game::text`].
const FIRST_LINE: usize = 2 + VARIABLES.len() + MAPS.len();

#[derive(Clone)]
pub(super) struct Move {
    pub(super) player: Player,
    pub(super) before: Vec<char>,
    /// A cell or a variable, and the name of any map on it.
    pub(super) after: Vec<(char, Option<char>)>,
}

pub(super) struct Game {
    pub(super) cells: &'static str,
    pub(super) moves: Vec<Move>,
}

impl Game {
    pub(super) fn text(&self) -> String {
        let mut text = format!("cells: {}\n", self.cells);
        for (name, cells, repeat, ..) in VARIABLES {
            let cells: String = cells.chars().filter(|&cell| self.cells.contains(cell)).collect();
            text += &format!("let {name} = [{cells}]{repeat}\n");
        }
        text.extend(MAPS.map(|(name, l, r)| format!("map {name} = L>{l} R>{r}\n")));
        for written in &self.moves {
            text += &format!("{}: {}\n", written.player, written.sides().join(" -> "));
        }
        text
    }

    pub(super) fn rules(&self) -> Rules {
        self.text().parse().unwrap_or_else(|error| panic!("{error}\n{}", self.text()))
    }

    /// All rows up to a length, shortest first.
    pub(super) fn rows(&self, len: usize) -> Vec<String> {
        let longer = |rows: &Vec<String>| {
            let each = |row| self.cells.chars().map(move |cell| format!("{row}{cell}"));
            Some(rows.iter().flat_map(each).collect())
        };
        std::iter::successors(Some(vec![String::new()]), longer).take(len + 1).flatten().collect()
    }

    /// The length up to which there are a few hundred rows.
    pub(super) fn reach(&self) -> usize {
        [7, 5, 4][self.cells.len() - 2]
    }

    pub(super) fn lines(&self, player: Player) -> impl Iterator<Item = usize> {
        (FIRST_LINE..).zip(&self.moves).filter(move |(_, it)| it.player == player).map(|it| it.0)
    }

    /// A move is made in one part of a sum.
    pub(super) fn by_line(&self, line: usize, row: &str) -> BTreeSet<String> {
        let (written, parts) = (&self.moves[line - FIRST_LINE], Vec::from_iter(row.split('+')));
        let in_part = |place: usize| {
            let parts = &parts;
            written.results(parts[place]).into_iter().map(move |result| {
                tidied(&[&parts[..place], &[&*result], &parts[place + 1..]].concat().join("+"))
            })
        };
        (0..parts.len()).flat_map(in_part).collect()
    }

    /// By the definition, with no sum taken apart.
    pub(super) fn value(&self, row: &str, known: &mut HashMap<String, Value>) -> Value {
        if let Some(value) = known.get(row) {
            return value.clone();
        }
        let [left, right] = Player::BOTH.map(|player| -> Vec<_> {
            self.options(player, row).iter().map(|option| self.value(option, known)).collect()
        });
        known.entry(row.to_owned()).or_insert(Value::from_options(left, right)).clone()
    }

    pub(super) fn options(&self, player: Player, row: &str) -> BTreeSet<String> {
        self.lines(player).flat_map(|line| self.by_line(line, row)).collect()
    }
}

/// A sum with no empty part.
pub(super) fn tidied(row: &str) -> String {
    Vec::from_iter(row.split('+').filter(|part| !part.is_empty())).join("+")
}

impl Move {
    pub(super) fn results(&self, row: &str) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        self.matches(&self.before, row, &mut BTreeMap::new(), &mut found);
        found
    }

    pub(super) fn sides(&self) -> [String; 2] {
        let written = |&(symbol, map): &(char, Option<char>)| {
            map.map_or(symbol.to_string(), |map| format!("{map}({symbol})"))
        };
        [self.before.iter().collect(), self.after.iter().map(written).collect()]
    }

    fn matches<'a>(
        &self,
        pattern: &[char],
        row: &'a str,
        bound: &mut BTreeMap<char, &'a str>,
        found: &mut BTreeSet<String>,
    ) {
        let Some((&first, rest)) = pattern.split_first() else {
            found.extend(row.is_empty().then(|| self.result(bound)));
            return;
        };
        for (taken, after) in (0..=row.len()).map(|len| row.split_at(len)) {
            let fits = match VARIABLES.iter().find(|variable| variable.0 == first) {
                Some(&(_, cells, _, least, most)) => {
                    (least..=most).contains(&taken.len())
                        && taken.chars().all(|c| cells.contains(c))
                }
                None => first.is_lowercase() || taken.chars().eq([first]),
            };
            if fits {
                bound.insert(first, taken);
                self.matches(rest, after, bound, found);
            }
        }
    }

    fn result(&self, bound: &BTreeMap<char, &str>) -> String {
        let piece = |&(symbol, map): &(char, Option<char>)| {
            let text =
                if symbol.is_lowercase() { bound[&symbol].into() } else { symbol.to_string() };
            let changed = |cell| match (cell, MAPS.iter().find(|it| Some(it.0) == map)) {
                ('L', Some(&(_, image, _))) | ('R', Some(&(_, _, image))) => image,
                _ => cell,
            };
            text.chars().map(changed).collect::<String>()
        };
        self.after.iter().map(piece).collect()
    }
}
