//! The words and signs of arithmetic.

use cgt_core::{Error, Result};

use super::text::Text;
use crate::limits;

/// Each sign, and how else it is typed or pasted. Longer spellings come first.
const SIGNS: [(&str, &[&str]); 21] = [
    ("->", &super::text::ARROWS),
    ("<=", &["<=", "≤", "⩽", "≦"]),
    (">=", &[">=", "≥", "⩾", "≧"]),
    ("!=", &["!=", "≠", "<>"]),
    ("=", &["==", "="]),
    ("<", &["<"]),
    (">", &[">"]),
    ("+", &["+"]),
    ("-", &["-", "−", "–", "‐", "‑"]),
    ("*", &["*", "×", "·", "⋅", "∗"]),
    ("/", &["/"]),
    ("(", &["("]),
    (")", &[")"]),
    ("{", &["{"]),
    ("}", &["}"]),
    (",", &[","]),
    ("in", &["∈"]),
    ("divides", &["∣"]),
    ("and", &["∧"]),
    ("or", &["∨"]),
    ("not", &["¬"]),
];

const WORDS: [&str; 9] = ["if", "and", "or", "not", "in", "divides", "div", "mod", "removes"];

pub(super) const CONGRUENCE: &str = "write a congruence as `n mod 2 = 1`, or `a mod 3 = b mod 3`";

/// What people bring from elsewhere, and what to write for it.
const FOREIGN: [(&str, &str); 15] = [
    ("≡", CONGRUENCE),
    ("//", "write `div`, which rounds down"),
    ("%", "write `mod`"),
    ("&", "write `and`"),
    ("||", "write `or`"),
    ("|", "write `d divides n`, or `or`; each move has a line of its own"),
    ("=>", "write `->` for a move, and `>=` for at least"),
    ("=<", "write `<=`"),
    ("**", "there are no powers: write `n*n`"),
    ("^", "there are no powers: write `n*n`"),
    ("²", "there are no powers: write `n*n`"),
    ("..", "write a range as `1 <= k <= 3`"),
    (".", "numbers are whole; in a line `value:`, write a half as `1/2`"),
    ("[", "write a position as `(m, n)`, a set as `{1, 3}`, and a range as `1 <= k <= 3`"),
    (";", "each move has a line of its own"),
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Number(i128),
    Name,
    /// A sign or a word, in its usual spelling.
    Sign(&'static str),
}

#[derive(Clone, Copy)]
pub(crate) struct Token<'a> {
    pub(crate) kind: Kind,
    pub(crate) text: Text<'a>,
}

pub(super) fn tokens(mut text: Text<'_>) -> Result<Vec<Token<'_>>> {
    if text.as_str().chars().nth(limits::LINE_LENGTH).is_some() {
        return Err(Error::limit("the length of a line", limits::LINE_LENGTH).at(text.span()));
    }
    let mut tokens = Vec::new();
    while !text.is_empty() {
        tokens.push(token(&mut text)?);
    }
    Ok(tokens)
}

fn token<'a>(rest: &mut Text<'a>) -> Result<Token<'a>> {
    let ahead = rest.as_str();
    if ahead.starts_with(|c: char| c.is_ascii_digit()) {
        let text = rest.take_while(|c| c.is_ascii_digit());
        let too_large = |_| Error::limit("this number", "2^127 - 1").at(text.span());
        return Ok(Token { kind: Kind::Number(text.as_str().parse().map_err(too_large)?), text });
    }
    if ahead.starts_with(char::is_alphabetic) {
        let is_within = |c: char| c.is_alphabetic() || c.is_ascii_digit() || "_'′’".contains(c);
        let text = rest.take_while(is_within);
        let word = WORDS.into_iter().find(|word| word.eq_ignore_ascii_case(text.as_str()));
        return Ok(Token { kind: word.map_or(Kind::Name, Kind::Sign), text });
    }
    if let Some((found, cure)) = FOREIGN.into_iter().find(|(sign, _)| ahead.starts_with(sign)) {
        return Err(rest.part(0..found.len()).fault(format!("`{found}` means nothing here"), cure));
    }
    for (sign, spellings) in SIGNS {
        if let Some(spelling) = spellings.iter().find(|&spelling| ahead.starts_with(spelling)) {
            let text = rest.part(0..spelling.len());
            *rest = rest.after(spelling.len());
            return Ok(Token { kind: Kind::Sign(sign), text });
        }
    }
    let text = rest.part(0..ahead.chars().next().map_or(0, char::len_utf8));
    let cure = "terms have `+ - * div mod`, and guards have `< <= = != >= > divides in and or not`";
    Err(text.fault(format!("{} means nothing here", text.quoted()), cure))
}
