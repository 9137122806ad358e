//! LaTeX's spellings of single symbols, so that the grammar can read `{\uparrow}` as it reads `↑`.

use std::ops::Range;

use crate::error::{Error, Result};

/// A symbol, and the bytes that spell it. A run of bars in one wrapper is one symbol.
#[derive(Clone, Copy)]
pub(super) struct Symbol {
    pub(super) meaning: char,
    pub(super) bytes: usize,
    /// How many bars it stands for.
    pub(super) bars: usize,
}

#[rustfmt::skip]
const COMMANDS: [(char, &[&str]); 16] = [
    ('↑', &["uparrow"]), ('↓', &["downarrow"]), ('⇑', &["Uparrow"]), ('⇓', &["Downarrow"]),
    ('∗', &["ast", "star"]), ('±', &["pm"]), ('·', &["cdot"]), ('×', &["times"]),
    ('{', &["{", "lbrace"]), ('}', &["}", "rbrace"]), ('∅', &["emptyset", "varnothing"]),
    ('|', &["mid", "vert", "lvert", "rvert"]), ('‖', &["|", "Vert", "lVert", "rVert", "parallel"]),
    ('≤', &["le", "leq", "leqslant"]), ('≥', &["ge", "geq", "geqslant"]),
    (' ', &[" ", ",", ":", ";", "!", "quad", "qquad", "displaystyle", "textstyle", "allowbreak"]),
];

/// These size the bracket or bar that follows.
#[rustfmt::skip]
const SIZES: [&str; 19] = [
    "left", "right", "middle", "big", "bigl", "bigr", "bigm", "Big", "Bigl", "Bigr", "Bigm",
    "bigg", "biggl", "biggr", "biggm", "Bigg", "Biggl", "Biggr", "Biggm",
];

/// These set the face or the spacing of their argument.
const WRAPPERS: [&str; 7] = ["boldsymbol", "mathbf", "bm", "pmb", "mathord", "mathbin", "mathrel"];

pub(super) const FRACTIONS: [&str; 5] = ["frac", "tfrac", "dfrac", "nicefrac", "sfrac"];

const DELIMITERS: [[&str; 2]; 4] = [["$$", "$$"], ["$", "$"], [r"\(", r"\)"], [r"\[", r"\]"]];

/// Nobody wraps one symbol more deeply, and this keeps a long run of braces linear.
const DEEPEST: usize = 4;

impl Symbol {
    pub(super) fn plain(meaning: char) -> Self {
        let bars = match meaning {
            '|' | '∣' => 1,
            '‖' | '∥' => 2,
            '⦀' => 3,
            _ => 0,
        };
        Self { meaning, bytes: meaning.len_utf8(), bars }
    }
}

/// The part of the text between the delimiters of math mode, or all of it if it has none. Any other
/// `$` is read as a space, so that each option may have a pair of its own.
pub(super) fn in_math_mode(text: &str, start: usize) -> Result<Range<usize>> {
    let opening = DELIMITERS.into_iter().find(|[open, _]| text[start..].starts_with(open));
    let Some([open, close]) = opening else { return Ok(start..text.len()) };
    let first = start + open.len();
    match text[first..].trim_end().strip_suffix(close) {
        Some(inside) => Ok(first..first + inside.len()),
        None if open == "$" && text[first..].contains('$') => Ok(start..text.len()),
        None => Err(Error::input(format_args!("this `{open}` needs a `{close}` at the very end"))
            .at(start..first)),
    }
}

/// The name of the command that starts the text.
pub(super) fn command(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('\\')?;
    let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
    Some(&rest[..letters.max(rest.chars().next()?.len_utf8())])
}

/// The symbol that starts the text. As in TeX, the spaces after a command belong to it.
pub(super) fn symbol(text: &str) -> Option<Symbol> {
    symbol_within(text, DEEPEST)
}

fn symbol_within(text: &str, depth: usize) -> Option<Symbol> {
    let first = text.chars().next()?;
    let spelled = match first {
        '~' | '$' => Some((Symbol::plain(' '), &text[1..])),
        '\\' => depth.checked_sub(1).and_then(|depth| after_command(text, depth)),
        // `{|}` is a game, and so is `{\mid}`.
        '{' => depth.checked_sub(1).and_then(|depth| group(text, depth)).filter(|s| s.0.bars == 0),
        _ => None,
    };
    Some(spelled.map_or(Symbol::plain(first), |(symbol, rest)| Symbol {
        bytes: text.len() - rest.trim_start().len(),
        ..symbol
    }))
}

/// What a command means, and the text after it.
fn after_command(text: &str, depth: usize) -> Option<(Symbol, &str)> {
    let name = command(text)?;
    let rest = text[1 + name.len()..].trim_start();
    if let Some(&(meaning, _)) = COMMANDS.iter().find(|(_, names)| names.contains(&name)) {
        return Some((Symbol::plain(meaning), rest));
    }
    let is_wrapper = WRAPPERS.contains(&name);
    if is_wrapper && rest.starts_with('{') {
        return group(rest, depth);
    }
    let next = (is_wrapper || SIZES.contains(&name)).then(|| symbol_within(rest, depth))??;
    (is_mark(next) || "(){}".contains(next.meaning)).then(|| (next, &rest[next.bytes..]))
}

/// The one mark in the group that starts the text, and the text after the group.
fn group(text: &str, depth: usize) -> Option<(Symbol, &str)> {
    let mut rest = text[1..].trim_start();
    let mut symbol = symbol_within(rest, depth).filter(|&symbol| is_mark(symbol))?;
    rest = &rest[symbol.bytes..];
    while symbol.bars > 0
        && let Some(bar) = symbol_within(rest, depth).filter(|next| next.bars > 0)
    {
        symbol.bars += bar.bars;
        rest = &rest[bar.bytes..];
    }
    Some((symbol, rest.trim_start().strip_prefix('}')?))
}

fn is_mark(symbol: Symbol) -> bool {
    symbol.bars > 0 || "↑↓⇑⇓∗*±·×+-⧾⧿".contains(symbol.meaning)
}
