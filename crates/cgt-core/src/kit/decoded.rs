//! Refusing what a decoder made of bytes that were no text.

use crate::error::{Error, Result};

/// What is wrong with a file that cannot be decoded.
pub const NOT_TEXT: &str = "this is not UTF-8 text, nor UTF-16 with a byte-order mark";

/// The cure for [`NOT_TEXT`].
pub const HOW_TO_SAVE: &str = "save the file as UTF-8";

/// Refuses text that has a zero, or a decoder's stand-in for bytes that it could not read. `start`
/// is the place of the text in the whole, for the error's span.
pub fn check_decoded(text: &str, start: usize) -> Result<()> {
    let Some((at, found)) = text.match_indices(['\0', char::REPLACEMENT_CHARACTER]).next() else {
        return Ok(());
    };
    Err(Error::input(NOT_TEXT).at(start + at..start + at + found.len()).with_help(HOW_TO_SAVE))
}
