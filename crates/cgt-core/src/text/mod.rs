//! Users' text, made safe to show.

mod latex;

use std::borrow::Cow;
use std::ops::Range;

pub use latex::typewriter_latex;
pub(crate) use latex::{code, latex, math_latex, symbol};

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

/// The text as it stands between the tags of HTML or SVG. It is not fit for an attribute.
pub fn html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Whether the character moves the cursor, turns the direction of writing, or cannot be seen.
/// The joiners are left alone, since some scripts need them.
pub(crate) fn is_control(c: char) -> bool {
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

/// The place of the first zero, or of a decoder's stand-in for bytes that it could not read. Either
/// shows that a file was no text.
pub fn undecoded(text: &str) -> Option<Range<usize>> {
    let (at, found) = text.match_indices(['\0', char::REPLACEMENT_CHARACTER]).next()?;
    Some(at..at + found.len())
}
