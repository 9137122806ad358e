//! Errors for what other programs read and we don't, each with our way to say it.

use super::cursor::{Cursor, TIMES};
use super::function::{self, Question};
use super::names::Names;
use super::suggest::{quoted, unknown_name};
use crate::error::Error;
use crate::ruleset::Ruleset;

const LOOPY: [&str; 10] =
    ["on", "off", "over", "under", "pass", "dud", "upon", "downon", "tis", "tisn"];

/// CGSuite's methods whose names are not ours.
const METHODS: [(&str, &str); 5] = [
    ("ReducedCanonicalForm", "reduced"),
    ("Rcf", "reduced"),
    ("OutcomeClass", "outcome"),
    ("NortonProduct", "norton"),
    ("NortonMultiply", "norton"),
];

/// The error for text that follows a whole term, where `end` or another term was wanted.
pub(super) fn after_a_term(cursor: Cursor<'_>, names: &Names, end: &str) -> Error {
    let ahead = cursor.past_spaces();
    if let Some(error) = method_call(ahead) {
        return error;
    }
    let error = cursor.expected(format_args!("`+`, `-` or {end}"));
    if ahead.is_at("<>=≤≥") {
        error.with_help("to compare two games, write `compare(G, H)`")
    } else if ahead.is_at(":") {
        error.with_help("an ordinal sum is written `ordinal_sum(G, H)`")
    } else if ahead.is_at(TIMES) {
        error.with_help(
            "a game is multiplied only by an integer, with the integer first, as in `2·G`",
        )
    } else if ahead.is_at_bar() {
        error.with_help("put braces round a form that is an argument, as in `{2|0}`")
    } else if ahead.is_at("*∗") || cursor.since(0).ends_with(['*', '∗']) {
        error.with_help(
            "`*` is a star, and no multiplication: write `2·G` for two copies, or `+ *2` to add a \
             nimber",
        )
    } else if cursor.follows_digit() && names.at(ahead).is_some() {
        error.with_help("a multiple needs its sign, as in `2·G` or `2.G`")
    } else {
        error
    }
}

/// The error for CGSuite's `G.Name`, if the cursor is at its dot.
pub(super) fn method_call(mut cursor: Cursor<'_>) -> Option<Error> {
    let start = cursor.offset();
    let word = cursor.eat(".").then(|| cursor.word()).filter(|word| !word.is_empty())?;
    let renamed = METHODS.into_iter().find(|(theirs, _)| function::spells(word, theirs));
    let help = match function::usage(renamed.map_or(word, |(_, ours)| ours)) {
        Some(usage) => format!("write `{usage}`"),
        None if function::spells(word, "CanonicalForm") => {
            "leave it out, since every value is printed in canonical form".to_owned()
        }
        None => format!("the functions are {}", Vec::from_iter(function::names()).join(", ")),
    };
    let name = quoted(word);
    let error = Error::input(format_args!("`.{name}` is a method, and there are only functions"));
    Some(error.at(start..cursor.offset() + word.len()).with_help(help))
}

/// The error for the word at the cursor, which names nothing.
pub(super) fn unknown_word(cursor: Cursor<'_>, rulesets: &[Ruleset], names: &Names) -> Error {
    let word = cursor.word();
    let known = rulesets.iter().flat_map(Ruleset::position_names).chain(function::names());
    let mut after = cursor;
    after.advance(word.len());
    let error = match after.eat_spaced("(") || names.words().len() == 0 {
        true => unknown_name("ruleset or function", word, known),
        false => unknown_name("name", word, names.words()),
    };
    let error = match word.to_lowercase().as_str() {
        "star" | "nim" | "nimber" => error.with_help("nimbers are written `*`, `*2`, `*3`"),
        "up" | "down" => error.with_help("up is written `^`, and down `v`"),
        name if LOOPY.contains(&name) => {
            let role = if name == "pass" { "makes" } else { "is" };
            Error::input(format_args!("`{word}` {role} a loopy game, whose play need not end"))
                .with_help("only short games are supported")
        }
        _ => error,
    };
    error.at(cursor.offset()..cursor.offset() + word.len())
}

pub(super) fn unclosed(bracket: char) -> Error {
    let name = if bracket == '{' { "brace" } else { "parenthesis" };
    Error::input(format_args!("unclosed {name} `{bracket}`"))
}

pub(super) fn not_outermost(question: Question, cursor: Cursor<'_>) -> Error {
    let name = question.name();
    Error::input(format_args!("`{name}` is a question, so it must be the whole expression"))
        .at(cursor.offset()..cursor.offset() + cursor.word().len())
}
