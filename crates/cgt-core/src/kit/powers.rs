//! Powers in positions: `T^3` is `TTT`, and `(LR)^2` is `LRLR`.

use std::ops::Range;

use ahash::AHashSet;

use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::limits;

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// What stands between cells, or around them.
const NO_CELLS: &str = "()[]{}/|,;:+-<>^'\"`";

const HELP: &str = "a power repeats a cell or a group of cells, as in `L^3` or `(LR)^{2}`";

/// What a digit is in a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Digits {
    /// A cell, which a power may repeat.
    Cells,
    /// A part of a number, of which a power is refused.
    Numbers,
}

/// One step in writing the text out. Each begins at some length of what is written.
enum Step {
    Copy { written: usize, source: Range<usize> },
    Repeat { written: usize, len: usize, count: usize },
}

/// Reads a position that is made of cells, once its powers are written out. The span of an error is in
/// the text as it was given. The kit's own positions do this already.
///
/// ```
/// use cgt_core::kit::{Digits, with_powers};
///
/// let written = |text| with_powers(text, Digits::Cells, |text| Ok(text.to_owned()));
/// assert_eq!(written("T^3(.F)²0^{2}1")?, "TTT.F.F001");
/// assert!(written("(L^100000)^100000").is_err());
/// # Ok::<(), cgt_core::Error>(())
/// ```
///
/// # Errors
/// If a power is malformed, or the whole is past [`limits::INPUT_BYTES`], or `read` fails.
#[inline]
pub fn with_powers<T>(
    text: &str,
    digits: Digits,
    read: impl FnOnce(&str) -> Result<T>,
) -> Result<T> {
    let Some((expanded, steps)) = expanded(text, digits)? else { return read(text) };
    read(&expanded).map_err(|error| as_given(error, &steps, text))
}

fn starts_exponent(c: char) -> bool {
    c == '^' || SUPERSCRIPTS.contains(&c)
}

fn expanded(text: &str, digits: Digits) -> Result<Option<(String, Vec<Step>)>> {
    if !text.contains(starts_exponent) {
        return Ok(None);
    }
    let budget = Budget::of_reading();
    let (steps, mut expanded) = (steps(text, digits, &budget)?, String::new());
    for step in &steps {
        match *step {
            Step::Copy { ref source, .. } => expanded += &text[source.clone()],
            Step::Repeat { written, len, count } => {
                budget.check_room(2 * len * count)?;
                let copies = expanded.split_off(written).repeat(count);
                expanded += &copies;
            }
        }
    }
    Ok(Some((expanded, steps)))
}

/// Works out every length before any text is built.
fn steps(text: &str, digits: Digits, budget: &Budget) -> Result<Vec<Step>> {
    let groups = groups(text);
    let (mut steps, mut open, mut written, mut next) = (Vec::new(), Vec::new(), 0_usize, 0);
    // Where the cell or the group just read starts, as written out and as given.
    let mut base = None::<(usize, usize)>;
    while let Some(c) = text[next..].chars().next() {
        let start = next;
        next += c.len_utf8();
        if starts_exponent(c) {
            let (count, end) = exponent(text, start)?;
            let refused =
                |cause: &str, from: usize| Error::input(cause).at(from..end).with_help(HELP);
            let (first, from) =
                base.take().ok_or_else(|| refused("this power repeats no cell", start))?;
            let (repeated, len) = (&text[from..start], written - first);
            if repeated.contains([',', ';']) {
                return Err(refused("a power cannot repeat a list", from));
            }
            if digits == Digits::Numbers && has_number(repeated) {
                return Err(refused("a power stands where a number belongs", from));
            }
            let total = len.checked_mul(count).and_then(|all| all.checked_add(first));
            let limit = || {
                Error::limit(
                    "the size of this power",
                    format_args!("{} MiB", limits::INPUT_BYTES >> 20),
                )
            };
            (written, next) = (
                total
                    .filter(|&it| it <= limits::INPUT_BYTES)
                    .ok_or_else(|| limit().at(from..end))?,
                end,
            );
            budget.push(&mut steps, Step::Repeat { written: first, len, count })?;
        } else if groups.contains(&start) && c == '(' {
            open.push((written, start));
            base = None;
        } else if groups.contains(&start) {
            base = open.pop();
        } else {
            if c.is_whitespace() {
                // A run of spaces is one step, so that a long one is read in linear time.
                next = text.len() - text[next..].trim_start().len();
                if text[next..].starts_with(starts_exponent) {
                    continue;
                }
            }
            base = (!c.is_whitespace() && !NO_CELLS.contains(c)).then_some((written, start));
            match steps.last_mut() {
                Some(Step::Copy { source, .. }) if source.end == start => source.end = next,
                _ => budget.push(&mut steps, Step::Copy { written, source: start..next })?,
            }
            written += next - start;
        }
    }
    Ok(steps)
}

/// Whether it has a digit that is in no exponent.
fn has_number(text: &str) -> bool {
    let is_in_exponent = |c: char| c.is_ascii_digit() || c.is_whitespace() || c == '{';
    let mut parts = text.split('^').enumerate();
    parts.any(|(place, part)| {
        let cells = if place == 0 { part } else { part.trim_start_matches(is_in_exponent) };
        cells.contains(|c: char| c.is_ascii_digit())
    })
}

/// The places of the parentheses that have an exponent after them.
fn groups(text: &str) -> AHashSet<usize> {
    let (mut open, mut groups) = (Vec::new(), AHashSet::new());
    for (place, bracket) in text.match_indices(['(', ')']) {
        if bracket == "(" {
            open.push(place);
        } else if let Some(start) = open.pop()
            && text[place + 1..].trim_start().starts_with(starts_exponent)
        {
            groups.extend([start, place]);
        }
    }
    groups
}

/// The exponent that starts here, and where it ends. One that is too large is the largest.
fn exponent(text: &str, start: usize) -> Result<(usize, usize)> {
    let raised = |c| SUPERSCRIPTS.iter().position(|&it| it == c);
    let plain = |c: char| c.to_digit(10).map(|digit| digit as usize);
    let (rest, digit): (_, &dyn Fn(char) -> Option<usize>) = match text[start..].strip_prefix('^') {
        Some(rest) => (rest.trim_start(), &plain),
        None => (&text[start..], &raised),
    };
    let inside = rest.strip_prefix('{').map(str::trim_start);
    let number = inside.unwrap_or(rest);
    let after = number.trim_start_matches(|c| digit(c).is_some());
    let end = if inside.is_some() { after.trim_start().strip_prefix('}') } else { Some(after) };
    let Some(end) = end.filter(|_| after.len() < number.len()) else {
        return Err(Error::input("an exponent must be a whole number")
            .at(start..start + 1)
            .with_help(format_args!("{HELP}; over a range of n, write `L^@n` or `L^@{{n+1}}`")));
    };
    let count = number
        .chars()
        .map_while(digit)
        .fold(0_usize, |all, it| all.saturating_mul(10).saturating_add(it));
    Ok((count, text.len() - end.len()))
}

fn as_given(error: Error, steps: &[Step], text: &str) -> Error {
    let Some(span) = error.span() else { return error };
    let source_of = |mut offset: usize| {
        for step in steps.iter().rev() {
            match *step {
                Step::Copy { written, ref source } if offset >= written => {
                    return Some(source.start + offset - written).filter(|it| source.contains(it));
                }
                Step::Repeat { written, len, count } if offset >= written => {
                    offset = written
                        + (offset - written)
                            .checked_rem(len)
                            .filter(|_| offset - written < len * count)?;
                }
                _ => {}
            }
        }
        None
    };
    let start = source_of(span.start).unwrap_or(text.len());
    let end =
        span.clone().last().map_or(start, |last| source_of(last).map_or(text.len(), |it| it + 1));
    // A span over several copies may seem to run backwards.
    let next = text.ceil_char_boundary(start + usize::from(!span.is_empty()));
    error.at(start..end.max(next))
}
