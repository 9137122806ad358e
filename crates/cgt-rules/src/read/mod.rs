//! Reading a rules file. Its lines may come in any order.

mod comments;
mod doubts;
mod names;
mod sides;
mod text;

use cgt_core::expression::{Warning, unknown_name};
use cgt_core::text::undecoded;
use cgt_core::{Budget, ByPlayer, Error, Result};

use self::names::Names;
use self::text::Text;
use crate::limits;
use crate::syntax::File;

const KEYS: [&str; 7] = ["name", "cells", "let", "map", "left", "right", "both"];
const KEYS_HELP: &str =
    "a line starts with `name:`, `cells:`, `let`, `map`, `left:`, `right:` or `both:`";

struct Line<'a> {
    number: usize,
    key: &'static str,
    whole: Text<'a>,
    /// What follows the key and its colon.
    rest: Text<'a>,
    /// From the first `#` on.
    comment: Text<'a>,
}

pub(crate) fn file(text: &str, budget: &Budget) -> Result<(File, Vec<Warning>)> {
    let lines = text::lines(text).map(|(number, line)| budget.check().and(Line::new(number, line)));
    let lines = lines.collect::<Result<Vec<_>>>()?;
    let Some(cells) = only(&lines, "cells")? else {
        let error = Error::input("the rules have no line `cells:`");
        let start = lines.first().map_or(0..0, |line| line.whole.span());
        return Err(error.at(start).with_help("list the kinds of cell, as in `cells: . L R`"));
    };
    let name = only(&lines, "name")?.map(|line| name(line.rest)).transpose()?;
    let mut warnings = Vec::from_iter(comments::check(cells, &lines, budget)?);
    let mut names = Names::with_cells(cells.rest)?;
    for line in &lines {
        budget.check()?;
        match line.key {
            "let" => {
                names.add_variable(line.rest)?;
                warnings.extend(doubts::bare_dot(line.rest));
            }
            "map" => names.add_map(line.rest)?,
            _ => {}
        }
    }
    let (mut moves, mut written) = (Vec::new(), Vec::new());
    for line in lines.iter().filter(|line| line.is_move()) {
        budget.check()?;
        if moves.len() == limits::MOVES {
            return Err(Error::limit("the number of moves", limits::MOVES).at(line.whole.span()));
        }
        let is_open_to = ByPlayer { left: line.key != "right", right: line.key != "left" };
        moves.push(sides::read(line.number, is_open_to, line.rest, &names)?);
        written.push(line.rest);
    }
    warnings.extend(doubts::about(&moves, &written, &names, budget)?);
    Ok((names.into_file(name, moves), warnings))
}

impl<'a> Line<'a> {
    fn new(number: usize, (whole, comment): (Text<'a>, Text<'a>)) -> Result<Self> {
        if let Some(bytes) = undecoded(whole.as_str()) {
            let start = whole.span().start;
            return Err(Error::not_text().at(start + bytes.start..start + bytes.end));
        }
        let mut rest = whole;
        let word = rest.take_while(char::is_alphabetic);
        let Some(key) = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word.as_str())) else {
            if word.is_empty() || !rest.as_str().starts_with(':') {
                return Err(whole.fault("this line has no key", KEYS_HELP));
            }
            let error = unknown_name("key", word.as_str(), KEYS).at(word.span());
            let is_near = error.help().is_some_and(|help| help.starts_with("did you mean"));
            return Err(if is_near { error } else { error.with_help(KEYS_HELP) });
        };
        if rest.as_str().starts_with(':') {
            rest = rest.after(1);
        } else if !["let", "map"].contains(&key) {
            return Err(word.fault(format!("no `:` follows `{key}`"), format!("write `{key}:`")));
        }
        Ok(Self { number, key, whole, rest, comment })
    }

    fn is_move(&self) -> bool {
        ["left", "right", "both"].contains(&self.key)
    }
}

fn only<'a, 'b>(lines: &'a [Line<'b>], key: &str) -> Result<Option<&'a Line<'b>>> {
    let mut found = lines.iter().filter(|line| line.key == key);
    match (found.next(), found.next()) {
        (Some(first), Some(second)) => Err(second.whole.fault(
            format!("`{key}` is given twice"),
            format!("keep this line or line {}; a file holds one game", first.number),
        )),
        (first, _) => Ok(first),
    }
}

fn name(written: Text<'_>) -> Result<String> {
    let name = usable_name(written.as_str());
    if name.eq_ignore_ascii_case(written.as_str()) {
        return Ok(name);
    }
    let cure = "a name has letters from a to z, digits and `_`, and starts with no digit";
    Err(match written.is_empty() {
        true => written.fault("the name is missing", cure),
        false => written.fault(format!("{} cannot be a name", written.quoted()), cure),
    })
}

/// The text in lower case, with `_` for each character that a name cannot hold there.
pub(crate) fn usable_name(text: &str) -> String {
    let usable = |(place, c): (usize, char)| match c {
        'a'..='z' | 'A'..='Z' => c.to_ascii_lowercase(),
        '0'..='9' if place > 0 => c,
        _ => '_',
    };
    if text.is_empty() { "game".into() } else { text.char_indices().map(usable).collect() }
}
