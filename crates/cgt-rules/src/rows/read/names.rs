//! What a file declares: its cells, its variables and its maps.

use std::collections::{BTreeMap, HashMap};

use cgt_core::{Error, Result};

use crate::limits;
use crate::read::Text;
use crate::rows::{Cells, File, Item, Map, Move};

const MARKS: &str = "._!?%&";
const LET_HELP: &str = "write `let p = [LR]` for one cell, `[LR]*` for a run, or `[LR]+`";
const MAP_HELP: &str = "write a map as `map f = L>R R>L`";

#[derive(Clone)]
pub(in crate::rows) struct Names {
    symbols: Vec<u8>,
    /// What `+` stands for, if anything.
    gap: Option<u8>,
    variables: HashMap<char, Vec<Item>>,
    maps: BTreeMap<String, Map>,
}

pub(super) fn can_be_cell(symbol: char) -> bool {
    matches!(symbol, 'A'..='Z' | '0'..='9') || MARKS.contains(symbol)
}

impl Names {
    pub(super) fn with_cells(list: Text<'_>) -> Result<Self> {
        let mut symbols = vec![b'+'];
        for (symbol, place) in list.symbols() {
            let Some(symbol) = u8::try_from(symbol).ok().filter(|_| can_be_cell(symbol)) else {
                let cure = "a cell is a capital, a digit or one of `. _ ! ? % &`; \
                            lower-case letters are variables";
                return Err(place.fault(format!("{} cannot be a cell", place.quoted()), cure));
            };
            if symbols.contains(&symbol) {
                let cause = format!("the cell {} is listed twice", place.quoted());
                return Err(place.fault(cause, "a cell is one character, and is listed once"));
            }
            if symbols.len() > limits::CELLS {
                return Err(Error::limit("the number of cells", limits::CELLS).at(place.span()));
            }
            symbols.push(symbol);
        }
        if symbols.len() == 1 {
            return Err(list.fault("no cell is listed", "list them, as in `cells: . L R`"));
        }
        Ok(Self { symbols, gap: None, variables: HashMap::new(), maps: BTreeMap::new() })
    }

    pub(super) fn file(&self, moves: Vec<Move>) -> File {
        File { symbols: self.symbols.clone(), maps: self.maps.clone(), moves }
    }

    /// The names of a lemma, in which `+` is the gap, and these definitions replace the file's.
    pub(super) fn for_lemma(&self, gap: Option<u8>, definitions: &[Text<'_>]) -> Result<Self> {
        let mut own = Self { gap, variables: HashMap::new(), ..self.clone() };
        definitions.iter().try_for_each(|&definition| own.add_variable(definition))?;
        own.variables = self.variables.clone().into_iter().chain(own.variables).collect();
        Ok(own)
    }

    /// Whether the symbol is the `+` of a move.
    pub(super) fn is_split(&self, symbol: char) -> bool {
        symbol == '+' && self.gap.is_none()
    }

    pub(super) fn cell(&self, symbol: char, place: Text<'_>) -> Result<u8> {
        let found = self.numbered().find(|&(_, known)| known == symbol);
        found.map(|(cell, _)| cell).or(self.gap.filter(|_| symbol == '+')).ok_or_else(|| {
            let known: Vec<_> = self.numbered().map(|(_, known)| known.to_string()).collect();
            let hint = match symbol {
                '+' => "; only a right side or a lemma can have a sum, and a run is named by `let r = [LR]+`",
                ':' => "; a move's name comes before the first colon, as in `left jump:`",
                '|' | ';' => "; each option has a line of its own, and `+` joins the parts of one",
                '*' | '[' | ']' => "; a run of some of them is named by `let r = [LR]*`",
                'A'..='Z' => "; add it to them, or write a variable in lower case",
                _ => "",
            };
            let cure = format!("the cells are `{}`{hint}", known.join(" "));
            place.fault(format!("unknown cell {}", place.quoted()), cure)
        })
    }

    fn numbered(&self) -> impl Iterator<Item = (u8, char)> {
        (0..).zip(self.symbols.iter().copied().map(char::from)).skip(1)
    }

    /// What a variable matches. Without a `let` that is any run.
    pub(super) fn items(&self, variable: char) -> Vec<Item> {
        self.variables.get(&variable).cloned().unwrap_or_else(|| {
            let cells = self.numbered().map(|(cell, _)| cell).collect();
            vec![Item { cells, is_run: true, variable: Some(variable) }]
        })
    }

    /// Whether the symbol is a variable with no `let`.
    pub(in crate::rows) fn is_any_run(&self, symbol: char) -> bool {
        symbol.is_ascii_lowercase() && !self.variables.contains_key(&symbol)
    }

    /// Whether the item is a variable with no `let`.
    pub(super) fn is_free(&self, item: &Item) -> bool {
        item.variable.is_some_and(|variable| self.is_any_run(variable))
    }

    pub(super) fn map(&self, name: &str) -> Option<Map> {
        self.maps.get(name).copied()
    }

    pub(super) fn add_variable(&mut self, definition: Text<'_>) -> Result<()> {
        let (name, pattern) = name_and_value(definition, LET_HELP)?;
        let &[variable] = name.as_str().as_bytes() else {
            let cure = "a variable is one lower-case letter, with a `let` of its own";
            return Err(name.fault(format!("{} cannot be a variable", name.quoted()), cure));
        };
        let symbols: Vec<_> = pattern.symbols().collect();
        let (listed, runs): (_, &[bool]) = match &symbols[..] {
            [listed @ .., ('*', _)] => (listed, &[true]),
            [listed @ .., ('+', _)] => (listed, &[false, true]),
            listed => (listed, &[false]),
        };
        let listed = match listed {
            [('[', _), inside @ .., (']', _)] if !inside.is_empty() => inside,
            [_] => listed,
            _ => return Err(pattern.fault("this is no set of cells", LET_HELP)),
        };
        let (cells, variable) = (self.set_of(listed)?, char::from(variable));
        let items = runs.iter().map(|&is_run| Item { cells, is_run, variable: Some(variable) });
        self.variables
            .insert(variable, items.collect())
            .map_or(Ok(()), |_| Err(defined_twice(name)))
    }

    pub(super) fn set_of(&self, listed: &[(char, Text<'_>)]) -> Result<Cells> {
        let mut cells = Vec::new();
        for &(symbol, place) in listed {
            let cell = self.cell(symbol, place)?;
            if cells.contains(&cell) {
                let cause = format!("the cell {} is listed twice in a set", place.quoted());
                let cure = "brackets hold the kinds that one cell may be, and no sequence of \
                            cells; a run of even length cannot be written";
                return Err(place.fault(cause, cure));
            }
            cells.push(cell);
        }
        Ok(Cells::from_iter(cells))
    }

    pub(super) fn add_map(&mut self, definition: Text<'_>) -> Result<()> {
        let (name, mut changes) = name_and_value(definition, MAP_HELP)?;
        let (mut map, mut listed) = (Map::IDENTITY, Vec::new());
        while let Some((symbol, place)) = changes.next_symbol() {
            let cell = self.cell(symbol, place)?;
            let Some((image, image_place)) =
                changes.eat_arrow().then(|| changes.next_symbol()).flatten()
            else {
                let cause = format!("the map does not say what {} becomes", place.quoted());
                return Err(place.fault(cause, MAP_HELP));
            };
            if listed.contains(&cell) {
                let cause = format!("the map changes {} twice", place.quoted());
                return Err(place.fault(cause, "for a choice of changes, write a move for each"));
            }
            listed.push(cell);
            map.set(cell, self.cell(image, image_place)?);
        }
        self.maps.insert(name.as_str().into(), map).map_or(Ok(()), |_| Err(defined_twice(name)))
    }
}

/// The two sides of `name = value`. The name is of lower-case letters, and the value is not empty.
fn name_and_value<'a>(definition: Text<'a>, help: &str) -> Result<(Text<'a>, Text<'a>)> {
    let sides =
        definition.split_once("=").filter(|(name, value)| !name.is_empty() && !value.is_empty());
    let (name, value) = sides.ok_or_else(|| definition.fault("this defines nothing", help))?;
    if !name.as_str().bytes().all(|letter| letter.is_ascii_lowercase()) {
        let cause = format!("{} is no name in lower-case letters", name.quoted());
        return Err(name.fault(cause, help));
    }
    Ok((name, value))
}

fn defined_twice(name: Text<'_>) -> Error {
    let cure = "a letter has one meaning, so give this one another";
    name.fault(format!("{} is defined twice", name.quoted()), cure)
}
