//! Text for people, as the crates of this workspace lay it out. It is no part of the stable API.

mod columns;
mod latex;

use std::borrow::Cow;

pub(crate) use columns::width;
pub use columns::{Columns, aligned};
pub use latex::typewriter_latex;
pub(crate) use latex::{code, latex, symbol};

/// How a position with no characters is shown, and may be written.
pub const EMPTY: &str = "(empty)";

/// The text, or its first characters and an ellipsis.
pub fn clipped(text: &str, characters: usize) -> Cow<'_, str> {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}...", &text[..end]).into(),
        None => text.into(),
    }
}

/// The text with every control escaped, so that it keeps to its line and reads in its own order.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return text.into();
    }
    let escaped = |c: char| if is_control(c) { c.escape_debug().to_string() } else { c.into() };
    text.chars().map(escaped).collect()
}

/// Whether the character moves the cursor, turns the direction of writing, or cannot be seen.
/// The joiners are left alone, since some scripts need them.
pub fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fff9}'..='\u{fffb}')
}

/// Whether the character is space in a file. Files that were joined have byte-order marks within
/// them, and old editors end with Ctrl-Z.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// A position as a person reads it.
pub fn position(text: &str) -> Cow<'_, str> {
    if text.is_empty() { EMPTY.into() } else { printable(text) }
}

/// `1 pair`, `2 pairs`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `1,234,567`.
pub fn grouped(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// The words in lines of at most `width` characters. A longer word has a line to itself.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                line.extend([" ", word]);
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}
