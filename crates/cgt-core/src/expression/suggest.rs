//! Naming what the user probably meant.

use crate::error::{Error, visible};

/// Longer text is cut short in a message.
const LONGEST_QUOTE: usize = 40;

/// The error "unknown `what` `name`", with the nearest of the known names as help, or all of them.
///
/// ```
/// let error = cgt_core::expression::unknown_name("ruleset", "psuh", ["push", "shove"]);
/// assert_eq!(error.to_string(), "unknown ruleset `psuh`; did you mean `push`?");
/// ```
pub fn unknown_name<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
    let known: Vec<_> = known.into_iter().collect();
    let name = shortened(name);
    let error = Error::input(format_args!("unknown {what} `{}`", visible(&name)));
    match nearest(&name.to_lowercase(), &known) {
        Some(near) => error.with_help(format_args!("did you mean `{}`?", visible(near))),
        None if known.is_empty() || known.len() > 40 => error,
        None => error.with_help(format_args!("the names are {}", visible(known.join(", ")))),
    }
}

fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let distance = |known: &str| {
        let known = shortened(known).to_lowercase();
        let overlaps = name.len() >= 4 && (known.starts_with(name) || name.ends_with(&known));
        if overlaps { 1 } else { strsim::osa_distance(name, &known) }
    };
    let distances = known.iter().map(|&known| (distance(known), known));
    distances
        .min()
        .filter(|&(distance, _)| distance <= name.len().div_ceil(3))
        .map(|(_, near)| near)
}

pub(super) fn shortened(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A part of an expression, as a message quotes it.
pub(super) fn quoted(text: &str) -> String {
    visible(shortened(text.trim()))
}
