//! The two sides of a move.

use cgt_core::{ByPlayer, Error, Result};

use super::names::{Names, can_be_cell};
use crate::limits;
use crate::read::Text;
use crate::rows::{Cells, Item, Map, Move, Piece, Sides};

const MOVE_HELP: &str = "write the row before the move and after it, as in `a L b -> a . b`";

pub(super) fn read(
    line: usize,
    is_open_to: ByPlayer<bool>,
    written: Text<'_>,
    names: &Names,
) -> Result<Move> {
    let (left, right) =
        written.split_at_arrow().ok_or_else(|| written.fault("the move has no `->`", MOVE_HELP))?;
    if left.split_at_arrow().or(right.split_at_arrow()).is_some() {
        return Err(written.fault("the move has two arrows", "give each move a line of its own"));
    }
    let sides = patterns(left, right, names, Unmatched::Refused)?;
    if let Some(comma) = splitting_comma(left, right, names)
        .filter(|&it| !left.as_str().contains(',') && !is_between_cells(it, right))
    {
        let cure =
            "write `+` to split the row into a sum, or leave the comma out to join the parts";
        return Err(comma.fault("a comma does not split a row", cure));
    }
    let text = format!("{} -> {}", as_read(left, names), as_read(right, names)).trim().to_owned();
    Ok(Move { line, text, is_open_to, sides })
}

/// What becomes of a variable that stands only on the right side.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unmatched {
    Refused,
    Free,
}

pub(super) fn patterns(
    left: Text<'_>,
    right: Text<'_>,
    names: &Names,
    unmatched: Unmatched,
) -> Result<Sides> {
    for side in [left, right] {
        if let Some((_, place)) = side.symbols().nth(limits::PATTERN_LENGTH) {
            return Err(
                Error::limit("the length of a side", limits::PATTERN_LENGTH).at(place.span())
            );
        }
    }
    let before = left_side(left, names)?;
    let after = right_side(right, &before, names, unmatched)?;
    let mut sides = Sides { before, after };
    if sides.splits() && sides.after.split(|&piece| piece == Piece::SPLIT).any(<[_]>::is_empty) {
        let cure = "`+` stands between two rows; a run of one or more is named by `let r = [LR]+`";
        return Err(right.fault("a part of this sum is missing", cure));
    }
    join_runs(&mut sides, names);
    Ok(sides)
}

/// Makes one run of two that lie side by side and share their fate, as the letters of `rest` do.
/// Every place between them would give the same row.
fn join_runs(written: &mut Sides, names: &Names) {
    for second in (1..written.before.len()).rev() {
        let copy_of = |wanted| {
            let is_copy =
                |piece: &Piece| matches!(*piece, Piece::Copy { item, .. } if item == wanted);
            written.after.iter().position(is_copy)
        };
        let copy = copy_of(second);
        let share_their_fate = copy_of(second - 1).map(|place| place + 1) == copy
            && written.map_of(second - 1) == written.map_of(second);
        if !share_their_fate
            || !written.before[second - 1..=second].iter().all(|it| names.is_free(it))
        {
            continue;
        }
        written.before.remove(second);
        if let Some(place) = copy {
            written.after.remove(place);
        }
        for piece in &mut written.after {
            match piece {
                Piece::Copy { item, .. } if *item > second => *item -= 1,
                _ => {}
            }
        }
    }
}

/// A comma that may be meant to split the right side: it has a run on each side, and is not one of
/// a list of cells.
pub(super) fn splitting_comma<'a>(
    left: Text<'_>,
    right: Text<'a>,
    names: &Names,
) -> Option<Text<'a>> {
    let text = right.as_str();
    let is_run = |c: char| c.is_ascii_lowercase() && names.items(c).iter().any(|it| it.is_run);
    let (first, last) = (text.find(is_run)?, text.rfind(is_run)?);
    let comma = first + text[first..last].find(',')?;
    let lists_its_cells = text.contains(can_be_cell)
        && text.split(',').all(|part| part.contains('(') || part.trim().len() <= 1);
    let parts_two_runs = text[..comma].trim_end().ends_with(is_run)
        && text[comma + 1..].trim_start().starts_with(is_run);
    let is_separator = if left.as_str().contains(',') {
        text.contains(can_be_cell) || !parts_two_runs
    } else {
        lists_its_cells
    };
    (!is_separator).then(|| right.part(comma..comma + 1))
}

fn is_between_cells(comma: Text<'_>, side: Text<'_>) -> bool {
    let (before, after) = side.as_str().split_at(comma.span().start - side.span().start);
    before.trim_end().ends_with(can_be_cell) && after[1..].trim_start().starts_with(can_be_cell)
}

/// A side with a space between each two symbols, which shows a word to be several variables.
fn as_read(mut side: Text<'_>, names: &Names) -> String {
    let mut text = String::new();
    loop {
        side.skip_separators();
        let symbol = match opening_of_map(&mut side, names) {
            Ok(Some((name, _))) => format!("{}(", name.as_str()),
            _ => match side.next_symbol() {
                Some((symbol, _)) => symbol.to_string(),
                None => return text,
            },
        };
        let is_tight = text.is_empty() || text.ends_with('(') || symbol == ")";
        text.extend([if is_tight { "" } else { " " }, &symbol]);
    }
}

fn left_side(side: Text<'_>, names: &Names) -> Result<Vec<Item>> {
    let mut items: Vec<Item> = Vec::new();
    for (symbol, place) in side.symbols() {
        match symbol {
            'a'..='z' if items.iter().any(|item| item.variable == Some(symbol)) => {
                return Err(repeated(place, side, "left"));
            }
            'a'..='z' => items.extend(names.items(symbol)),
            '(' | ')' => {
                let cure = "a map can stand only on the right side";
                return Err(place.fault("there is a parenthesis on the left side", cure));
            }
            _ => {
                let cells = Cells::from_iter([names.cell(symbol, place)?]);
                items.push(Item { cells, is_run: false, variable: None });
            }
        }
    }
    Ok(items)
}

fn right_side(
    whole: Text<'_>,
    before: &[Item],
    names: &Names,
    unmatched: Unmatched,
) -> Result<Vec<Piece>> {
    let (mut side, mut pieces, mut copied) = (whole, Vec::new(), Vec::new());
    // For each parenthesis that is open: where it is, and the change that is made within it.
    let mut open: Vec<(Text<'_>, Map)> = Vec::new();
    loop {
        let map = open.last().map_or(Map::IDENTITY, |&(_, map)| map);
        side.skip_separators();
        if let Some((place, inner)) = opening_of_map(&mut side, names)? {
            open.push((place, map.after(&inner)));
            continue;
        }
        match side.next_symbol() {
            None => break,
            Some((')', place)) => {
                open.pop().ok_or_else(|| place.fault("this `)` closes nothing", "remove it"))?;
            }
            Some(('(', place)) => {
                return Err(place.fault("no map comes before this `(`", "write `f(b)`"));
            }
            Some(('a'..='z', place)) if copied.contains(&place.as_str()) => {
                return Err(repeated(place, whole, "right"));
            }
            Some((variable @ 'a'..='z', place)) => {
                copied.push(place.as_str());
                match items_of(variable, place, before) {
                    Err(_) if unmatched == Unmatched::Free => {
                        let image = |item: Item| Item {
                            cells: item.cells.iter().map(|cell| map.of(cell)).collect(),
                            ..item
                        };
                        pieces.extend(names.items(variable).into_iter().map(image).map(Piece::Any));
                    }
                    items => {
                        pieces.extend(items?.into_iter().map(|item| Piece::Copy { item, map }))
                    }
                }
            }
            Some((symbol, _)) if names.is_split(symbol) => pieces.push(Piece::SPLIT),
            Some((symbol, place)) => pieces.push(Piece::Cell(map.of(names.cell(symbol, place)?))),
        }
    }
    match open.last() {
        Some((place, _)) => Err(place.fault("unclosed parenthesis", "close it, as in `f(b)`")),
        None => Ok(pieces),
    }
}

/// Takes a map's name and its `(` off the front. In `af(b)`, the `a` is a variable.
fn opening_of_map<'a>(side: &mut Text<'a>, names: &Names) -> Result<Option<(Text<'a>, Map)>> {
    let mut ahead = *side;
    let word = ahead.take_while(|c| c.is_ascii_lowercase());
    if word.is_empty() || !ahead.as_str().starts_with('(') {
        return Ok(None);
    }
    let name = word.as_str();
    if let Some(map) = names.map(name) {
        *side = ahead.after(1);
        return Ok(Some((word, map)));
    }
    if (1..name.len()).any(|start| names.map(&name[start..]).is_some()) {
        return Ok(None);
    }
    let cure = "define it on a line of its own, as in `map f = L>R R>L`";
    Err(word.fault(format!("unknown map {}", word.quoted()), cure))
}

fn items_of(variable: char, place: Text<'_>, before: &[Item]) -> Result<Vec<usize>> {
    let items: Vec<_> =
        (0..before.len()).filter(|&item| before[item].variable == Some(variable)).collect();
    if items.is_empty() {
        let cure = "the right side can only copy the left side's variables; a cell is a capital";
        return Err(place.fault(format!("`{variable}` is not on the left side"), cure));
    }
    Ok(items)
}

fn repeated(variable: Text<'_>, side: Text<'_>, which: &str) -> Error {
    let cause = format!("{} stands twice on the {which} side", variable.quoted());
    let mut words = side.as_str().split(|c: char| !c.is_ascii_lowercase());
    let cure = match words.find(|word| word.len() > 1 && word.contains(variable.as_str())) {
        Some(word) => format!(
            "a variable is one letter, so `{word}` is {} of them; write one letter for each run",
            word.len()
        ),
        None => "use another letter; for two cells that must be equal, write a line for each kind"
            .into(),
    };
    variable.fault(cause, cure)
}
