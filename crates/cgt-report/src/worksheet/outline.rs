//! What each line of a worksheet is, and which others it rests on.

use std::collections::{BTreeMap, BTreeSet};

use cgt_core::expression::Names;
use cgt_core::text::is_blank;
use cgt_core::{Error, Result};
use serde::Serialize;

use super::naming;
use super::tabulation::verb;
use crate::lines::content;

/// A longer worksheet is a job for `cgt value --file`.
const MOST_LINES: usize = 1000;

/// The kinds of line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// A comment that starts with `##`.
    Heading,
    /// Any other comment on a line of its own.
    Note,
    /// An expression, perhaps with a name.
    Expression,
    /// A [`Tabulation`](super::Tabulation).
    Tabulation,
}

/// A line that is not blank.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Entry<'a> {
    /// Its number, from 1.
    pub number: usize,
    /// What it is.
    pub kind: Kind,
    /// The line without its comment, or else the words of the comment.
    pub text: &'a str,
    /// How many characters of its line come before the text.
    pub indent: usize,
    /// The earlier lines that must be [run](super::Worksheet::run) before it, in order.
    pub needs: Vec<&'a str>,
}

/// The lines of a worksheet, so that each can be answered by itself, and again only if it must.
///
/// # Errors
/// If there are more than 1,000.
pub fn outline(sheet: &str) -> Result<Vec<Entry<'_>>> {
    // For each name, the entries that its latest line needs, and that line's own.
    let mut givers = BTreeMap::<String, BTreeSet<usize>>::new();
    let mut entries = Vec::<Entry<'_>>::new();
    for (line, number) in sheet.lines().zip(1..).filter(|(line, _)| !line.chars().all(is_blank)) {
        if entries.len() == MOST_LINES {
            return Err(Error::limit("the number of lines", MOST_LINES));
        }
        let (span, whole) = (content(line), line.trim_matches(is_blank));
        let (kind, text) = match &line[span.clone()] {
            "" if whole.starts_with("##") => (Kind::Heading, whole.trim_start_matches('#').trim()),
            "" => (Kind::Note, whole.trim_start_matches('#').trim()),
            text if verb(text).is_some() && !is_about_a_name(text, &givers) => {
                (Kind::Tabulation, text)
            }
            text => (Kind::Expression, text),
        };
        let named = naming(text).filter(|_| kind == Kind::Expression);
        let mut needed: BTreeSet<usize> = match kind {
            Kind::Expression => {
                let used = words(&text[named.map_or(0, |it| it.1)..]);
                used.iter().filter_map(|word| givers.get(word)).flatten().copied().collect()
            }
            // A variable can supply the digits of a name, as in `G@n`.
            Kind::Tabulation => {
                let text = Names::plain(text);
                let may_stand = |name: &str| {
                    name.split(|c: char| c.is_ascii_digit()).all(|part| text.contains(part))
                };
                givers.iter().filter(|it| may_stand(it.0)).flat_map(|it| it.1).copied().collect()
            }
            _ => BTreeSet::new(),
        };
        let needs = needed.iter().map(|&place| entries[place].text).collect();
        if let Some((name, _)) = named {
            needed.insert(entries.len());
            givers.insert(Names::plain(name), needed);
        }
        entries.push(Entry {
            number,
            kind,
            text,
            indent: line[..span.start].chars().count(),
            needs,
        });
    }
    Ok(entries)
}

/// After `table = 1`, the line `table + 1` is a sum.
fn is_about_a_name(text: &str, givers: &BTreeMap<String, BTreeSet<usize>>) -> bool {
    givers.contains_key(&Names::plain(Names::word(text)))
        && !text.contains('@')
        && !words(text).contains("size")
}

fn words(mut text: &str) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    while let Some(first) = text.chars().next() {
        let word = Names::word(text);
        words.insert(Names::plain(word));
        text = &text[word.len().max(first.len_utf8())..];
    }
    words
}
