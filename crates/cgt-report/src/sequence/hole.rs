//! The places in an expression where a number is put: `@n`, or `@{2n + 1}`.

use std::ops::Range;

use cgt_core::{Error, Result};
use cgt_rulesets::cgt_rules::terms::{Operator, Term};

#[derive(Clone, Debug)]
pub(super) struct Hole {
    pub(super) span: Range<usize>,
    /// Its names are the places of the variables.
    pub(super) term: Term,
    /// It is an exponent with a digit after it, which would otherwise be taken for a part of it.
    needs_braces: bool,
}

impl Hole {
    /// Those of a text, in order. A letter that is not among the `letters` is added to them.
    pub(super) fn all_in(text: &str, letters: &mut Vec<(char, Range<usize>)>) -> Result<Vec<Self>> {
        let mut holes = Vec::<Self>::new();
        for (start, _) in text.match_indices('@') {
            let rest = &text[start + 1..];
            let (inside, end) = match rest.chars().next() {
                Some('{') => {
                    let unclosed = || Error::input("this `{` is never closed").at(start..start + 2);
                    let close = start + 1 + rest.find('}').ok_or_else(unclosed)?;
                    (start + 2..close, close + 1)
                }
                Some(letter) if letter.is_alphabetic() => {
                    (start + 1..start + 1 + letter.len_utf8(), start + 1 + letter.len_utf8())
                }
                _ => {
                    let error = Error::input("a variable's letter must follow the `@`")
                        .at(start..start + 1);
                    return Err(error.with_help("write `@n`, or for arithmetic `@{2n + 1}`"));
                }
            };
            let within = |span: Range<usize>| inside.start + span.start..inside.start + span.end;
            let (term, names) = Term::read(&text[inside.clone()]).map_err(|error| {
                let span = error.span().map_or(start..end, within);
                error.at(span)
            })?;
            let place_of = |name: Range<usize>| {
                let span = if rest.starts_with('{') { within(name.clone()) } else { start..end };
                let letter = text[within(name)].parse::<char>().map_err(|_| {
                    Error::input("a variable must be one letter")
                        .at(span.clone())
                        .with_help("write `*` for a product")
                })?;
                let known = letters.iter().position(|it| it.0 == letter);
                letters.extend(known.is_none().then_some((letter, span)));
                Ok(Term::Name(known.unwrap_or(letters.len() - 1)))
            };
            let places = names.into_iter().map(place_of).collect::<Result<Vec<_>>>()?;
            let is_cell = |c: char| c.is_alphanumeric() || c == ')';
            let is_exponent = text[..start]
                .trim_end()
                .strip_suffix('^')
                .is_some_and(|base| base.trim_end().ends_with(is_cell));
            let needs_braces =
                is_exponent && text[end..].starts_with(|c: char| c.is_ascii_digit() || c == '@');
            holes.push(Self { span: start..end, term: term.at(&places), needs_braces });
        }
        Ok(holes)
    }

    /// What stands here at a point.
    pub(super) fn text_at(&self, point: &[u64]) -> Result<String> {
        let point = Vec::from_iter(point.iter().copied().map(i128::from));
        let mut divides_badly = false;
        self.term.visit(&mut |term| {
            if let Term::Apply(Operator::Div | Operator::Mod, operands) = term {
                divides_badly |= operands[1].exact(&point) <= 0.into();
            }
        });
        let value = self.term.exact(&point);
        let fault = match () {
            () if divides_badly => "this divides by a number that is not positive",
            () if value < 0.into() => "this is negative",
            () if self.needs_braces => return Ok(format!("{{{value}}}")),
            () => return Ok(value.to_string()),
        };
        Err(Error::input(fault).at(self.span.clone()))
    }
}
