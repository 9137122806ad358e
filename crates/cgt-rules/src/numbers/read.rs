//! Reading the lines of a game on whole numbers.

use cgt_core::expression::Warning;
use cgt_core::{Budget, Error, Result};

use super::plan::Plan;
use super::{File, Formula, Lemma, Move, Part, doubts};
use crate::limits;
use crate::read::{Fraction, Kind, Line, Lines, Parser};
use crate::stated::{PairTest, Stated, Statement};
use crate::terms::{Guard, Term};

const PART_HELP: &str = "a move leaves a sum of positions, as `(k) + (n - k)`; `2 * (k)` is two copies, and `0` is none";

pub(super) struct Read {
    pub(super) file: File,
    pub(super) plans: Vec<Plan>,
    pub(super) stated: Vec<Stated>,
    pub(super) warnings: Vec<Warning>,
}

pub(super) fn file(lines: &Lines<'_>, budget: &Budget) -> Result<Read> {
    let mut first = Parser::new(lines.first().rest)?;
    let guard = first.definition(limits::ENTRIES, "a position")?;
    let (entries, mut warnings) = (first.spelled_names(), first.warnings);
    let mut file = File { entries, guard, moves: Vec::new(), formula: None };
    let (mut plans, mut doubt) = (Vec::new(), None);
    for line in lines.all.iter().filter(|line| line.is_move()) {
        budget.check()?;
        let mut parser = Parser::new(line.rest)?;
        let written = read_move(line, file.arity(), &mut parser)?;
        let plan = Plan::new(&file, &written).map_err(|name| unbounded(&parser, name))?;
        // One is enough, and a file may have thousands of moves.
        doubt = doubt.or_else(|| doubts::about(&written, &plan, &file, &parser));
        plans.push(plan);
        file.moves.push(written);
        warnings.append(&mut parser.warnings);
    }
    warnings.extend(doubt);
    let mut cases = Vec::new();
    let stated = lines.stated(|line| {
        let mut parser = Parser::new(line.rest)?;
        let statement = match line.key {
            "lemma" => read_lemma(file.arity(), &mut parser)?,
            "value" => {
                cases.push(read_value(file.arity(), &mut parser)?);
                Statement::Formula
            }
            _ => {
                parser.names.clone_from(&first.names);
                read_claim(&mut parser)?
            }
        };
        warnings.append(&mut parser.warnings);
        Ok(statement)
    })?;
    file.formula = formula(cases);
    Ok(Read { file, plans, stated, warnings })
}

fn unbounded(parser: &Parser<'_>, name: usize) -> Error {
    let (name, text) = parser.names[name];
    let entry = parser.names.iter().map(|it| it.0).find(|it| !it.is_empty() && *it != name);
    let cure = format!(
        "a name that is no entry takes every value that makes the move legal, so give it a bound, \
         as in `if {name} <= {}`",
        entry.unwrap_or("10")
    );
    text.fault(format!("no bound is found for `{name}`"), cure)
}

fn read_move(line: &Line<'_>, arity: usize, parser: &mut Parser<'_>) -> Result<Move> {
    parser.name_entries(0, arity);
    let pattern = parser.pattern(0, arity)?;
    parser.expect("->", "write a move as `(n) -> (n - 1)`, and its condition last, after `if`")?;
    let mut parts = Vec::from_iter(read_part(arity, parser)?);
    while parser.eat("+") {
        parts.extend(read_part(arity, parser)?);
    }
    if parser.is_at(",") || parser.is_at("or") {
        let cure = "each option has a line of its own, and `+` joins the parts of one";
        return Err(parser.expected("`+`, `if` or the end of the line", cure));
    }
    if parts.len() > limits::PARTS {
        return Err(Error::limit("the number of parts", limits::PARTS).at(line.rest.span()));
    }
    let guard = pattern & parser.defined() & parser.condition()?;
    parser.check_names_from(arity)?;
    let (text, names) = (line.text(), parser.spelled_names());
    Ok(Move { line: line.number, text, is_open_to: line.players(), names, guard, parts })
}

/// A part is `0`, or ends with a position, before which may stand the number of copies.
fn read_part(arity: usize, parser: &mut Parser<'_>) -> Result<Option<Part>> {
    let (first, mut end, mut last_group) = (parser.next, parser.next, None);
    while !matches!(parser.kind_at(end), None | Some(Kind::Sign("+" | "if" | "," | "or" | "->"))) {
        let is_word = parser.kind_at(end) == Some(Kind::Name);
        if is_word && last_group.is_some() {
            break;
        }
        last_group = (parser.kind_at(end) == Some(Kind::Sign("("))).then_some(end);
        end = last_group.map_or(end, |opening| parser.closing(opening)) + 1;
    }
    let Some(opening) = last_group else {
        if end == first + 1 && parser.kind_at(first) == Some(Kind::Number(0)) {
            parser.next = end;
            return Ok(None);
        }
        if end == first {
            return Err(parser.expected("a position", PART_HELP));
        }
        parser.next = end;
        return Err(parser.text_from(first).fault("this is no position", PART_HELP));
    };
    let mut count = Term::ONE;
    if opening > first {
        let has_sign = parser.kind_at(opening - 1) == Some(Kind::Sign("*"));
        let is_plain =
            opening == first + 1 && matches!(parser.kind_at(first), Some(Kind::Number(_)));
        if !has_sign && !is_plain {
            parser.next = end.min(parser.tokens.len());
            return Err(parser.text_from(first).fault("this is no position", PART_HELP));
        }
        count = parser.factor_before(opening - usize::from(has_sign))?;
        if has_sign {
            parser.expect("*", PART_HELP)?;
        }
    }
    Ok(Some(Part { count, entries: parser.tuple(Some(arity))? }))
}

fn read_lemma(arity: usize, parser: &mut Parser<'_>) -> Result<Statement> {
    let cure = "each side of a lemma is one position, as `(m, n)`, or 0: it has no sum or negative, and \
                a line `value:` states a number";
    let side = |parser: &mut Parser<'_>| {
        let entries = match parser.kind_at(parser.next) {
            Some(Kind::Sign("(")) => Some(parser.tuple(Some(arity))?),
            Some(Kind::Number(0)) => {
                parser.next += 1;
                None
            }
            _ => return Err(parser.expected("a position or 0", cure)),
        };
        match parser.is_at("+") || parser.is_at("-") {
            true => Err(parser.expected("the end of this side", cure)),
            false => Ok(entries),
        }
    };
    let first = side(parser)?;
    let Some(sign) = ["<=", ">=", "="].into_iter().find(|sign| parser.eat(sign)) else {
        let cure = "a lemma compares two positions, or one with 0, and is never strict";
        return Err(parser.expected("`<=`, `>=` or `=`", cure));
    };
    let second = side(parser)?;
    let known = parser.names.len();
    let guard = parser.defined() & parser.condition()?;
    parser.check_names_from(known)?;
    let lemma = |low: &Option<_>, high: &Option<_>| Lemma {
        names: parser.spelled_names(),
        low: low.clone(),
        high: high.clone(),
        guard: guard.clone(),
    };
    let rising = (sign != ">=").then(|| lemma(&first, &second));
    let falling = (sign != "<=").then(|| lemma(&second, &first));
    Ok(Statement::Lemmas(rising.into_iter().chain(falling).collect()))
}

fn read_value(arity: usize, parser: &mut Parser<'_>) -> Result<(Guard, Fraction)> {
    parser.name_entries(0, arity);
    parser.no_new_names = Some(
        "a value has only the names of its entries; for `(2k) = k`, write `(n) = n/2 if n mod 2 = 0`",
    );
    let pattern = parser.pattern(0, arity)?;
    parser.expect("=", "write a value as `(a, b) = a - 1/2 if b = 1`")?;
    if parser.is_at("*") || parser.is_at("{") {
        return Err(parser
            .expected("a number", "a formula gives only numbers; a `lemma:` compares any values"));
    }
    let value = parser.fraction()?;
    Ok((pattern & parser.defined() & parser.condition()?, value))
}

/// The first line that applies counts.
fn formula(cases: Vec<(Guard, Fraction)>) -> Option<Formula> {
    let halvings = cases.iter().map(|(_, value)| value.halvings).max()?;
    let covers = Guard::any(cases.iter().map(|(guard, _)| guard.clone()));
    let mut from_last = cases.into_iter().rev().map(|(guard, value)| (guard, value.over(halvings)));
    let (_, last) = from_last.next()?;
    let numerator = from_last.fold(last, |others, (guard, value)| value.if_else(guard, others));
    Some(Formula { covers, numerator, halvings })
}

fn read_claim(parser: &mut Parser<'_>) -> Result<Statement> {
    parser.no_new_names = Some("a claim has only the names of the line `position:`");
    let word = parser.tokens.first().map(|token| token.text.as_str().to_ascii_uppercase());
    let test = match word.as_deref() {
        Some("F1") => PairTest::F1,
        Some("F2") => PairTest::F2,
        _ => {
            let cure =
                "write `integers` or `numbers` alone, or `F1` or `F2` and perhaps a condition";
            return Err(parser.expected("a claim", cure));
        }
    };
    parser.next = 1;
    Ok(Statement::Pairs(test, parser.condition()?))
}
