//! The grammar of terms and guards.

use std::sync::Arc;

use cgt_core::{Error, Result};

use super::parser::Parser;
use super::tokens::{CONGRUENCE, Kind};
use crate::limits;
use crate::terms::{Guard, Operator, Relation, Term};

const RELATIONS: [(&str, Relation); 7] = [
    ("=", Relation::Equal),
    ("!=", Relation::Unequal),
    ("<", Relation::Below),
    ("<=", Relation::AtMost),
    (">=", Relation::AtLeast),
    (">", Relation::Above),
    ("divides", Relation::Divides),
];

/// A term over a power of 2.
pub(crate) struct Fraction {
    numerator: Term,
    pub(crate) halvings: u32,
    /// The most operations on the way down to a name or a number.
    depth: usize,
}

impl Fraction {
    fn whole(numerator: Term) -> Self {
        Self { numerator, halvings: 0, depth: 0 }
    }

    /// The numerator over 2^halvings, which is no less than its own denominator.
    pub(crate) fn over(self, halvings: u32) -> Term {
        match halvings - self.halvings {
            0 => self.numerator,
            more => Term::Number(1 << more) * self.numerator,
        }
    }
}

impl Parser<'_> {
    pub(crate) fn term(&mut self) -> Result<Term> {
        self.whole(|parser| parser.fraction())
    }

    /// A product that ends at a given token.
    pub(crate) fn factor_before(&mut self, end: usize) -> Result<Term> {
        self.whole(|parser| parser.product(end))
    }

    fn whole(&mut self, read: impl FnOnce(&mut Self) -> Result<Fraction>) -> Result<Term> {
        let first = self.next;
        let term = read(self)?.numerator;
        match self.tokens[first..self.next].iter().find(|token| token.kind == Kind::Sign("/")) {
            None => Ok(term),
            Some(slash) => Err(slash.text.fault(
                "`/` is only for the right side of a line `value:`",
                "write `div`, which rounds down; `d divides n` says that it is exact",
            )),
        }
    }

    pub(crate) fn fraction(&mut self) -> Result<Fraction> {
        let (first, mut sum) = (self.next, self.product(usize::MAX)?);
        while let Some(Kind::Sign(sign @ ("+" | "-"))) = self.kind_at(self.next) {
            self.next += 1;
            let other = self.product(usize::MAX)?;
            sum = self.joined(first, sum, sign, other)?;
        }
        Ok(sum)
    }

    fn product(&mut self, end: usize) -> Result<Fraction> {
        let (first, is_negated) = (self.next, self.is_at("-"));
        let mut product = self.unit(end)?;
        while let Some(Kind::Sign(sign @ ("*" | "/" | "div" | "mod"))) = self.kind_at(self.next)
            && self.next < end
        {
            self.next += 1;
            let other = self.unit(end)?;
            if is_negated && ["div", "mod"].contains(&sign) {
                self.warnings.push(self.text_from(first).warning(
                    format!("the minus is taken first, as in `(-a) {sign} b`"),
                    format!("write that, or `-(a {sign} b)`"),
                ));
            }
            product = self.joined(first, product, sign, other)?;
        }
        Ok(product)
    }

    fn unit(&mut self, end: usize) -> Result<Fraction> {
        let first = self.next;
        let Some(kind @ (Kind::Number(_) | Kind::Name | Kind::Sign("-" | "("))) =
            self.kind_at(first)
        else {
            let cure = if self.is_at("mod") { CONGRUENCE } else { "terms have `+ - * div mod`" };
            return Err(self.expected("a number or a name", cure));
        };
        self.next += 1;
        let text = self.tokens[first].text;
        match kind {
            Kind::Number(number) => {
                let number = Fraction::whole(Term::Number(number));
                // A word after a space, as in `1 where`, is no factor.
                let is_factor = self.tokens.get(self.next).is_some_and(|next| {
                    let is_close = next.text.span().start == text.span().end;
                    let is_letter = next.text.as_str().chars().count() == 1;
                    next.kind == Kind::Sign("(")
                        || next.kind == Kind::Name && (is_close || is_letter)
                });
                if !is_factor || self.next >= end {
                    return Ok(number);
                }
                let factor = self.nested(|parser| parser.unit(end))?;
                self.joined(first, number, "*", factor)
            }
            Kind::Name if self.is_at("(") && self.next < end => Err(text.fault(
                format!("{} stands before `(`, and there are no functions", text.quoted()),
                "write `*` for a product, and spell out the cases of a maximum, a minimum or a distance",
            )),
            Kind::Name => self.name(text).map(Fraction::whole),
            Kind::Sign("-") => {
                let negated = self.nested(|parser| parser.unit(end))?;
                self.joined(first, Fraction::whole(Term::ZERO), "-", negated)
            }
            Kind::Sign(_) => {
                let inner = self.nested(Self::fraction)?;
                let cure = match self.is_at(",") {
                    true => "compare one entry at a time, as `i > 0 or j > 0`",
                    false => "close the parenthesis",
                };
                self.expect(")", cure).map(|()| inner)
            }
        }
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.depth += 1;
        if self.depth > limits::NESTING {
            return Err(too_deep().at(self.tokens[self.next - 1].text.span()));
        }
        read(self).inspect(|_| self.depth -= 1)
    }

    fn joined(&mut self, first: usize, x: Fraction, sign: &str, y: Fraction) -> Result<Fraction> {
        let (text, depth) = (self.text_from(first), x.depth.max(y.depth) + 1);
        let apply = |operator, x, y| Term::Apply(operator, Arc::new([x, y]));
        let common = x.halvings.max(y.halvings);
        let (halvings, numerator) = match sign {
            "+" => (common, x.over(common) + y.over(common)),
            "-" => (common, x.over(common) - y.over(common)),
            "*" => (x.halvings + y.halvings, x.numerator * y.numerator),
            "/" => match y.numerator.simplified() {
                Term::Number(power @ 1..) if power.count_ones() == 1 && y.halvings == 0 => {
                    (x.halvings + power.ilog2(), x.numerator)
                }
                _ => {
                    let cure = "write `div` to round down; values have no other denominators";
                    return Err(text.fault("`/` divides only by a constant power of 2", cure));
                }
            },
            _ if common > 0 => {
                let cause = format!("`{sign}` takes whole numbers, and `/` gives a fraction");
                return Err(text.fault(cause, "write `div` in place of `/`"));
            }
            _ => {
                self.divisors.push(y.numerator.clone());
                let operator = if sign == "div" { Operator::Div } else { Operator::Mod };
                (0, apply(operator, x.numerator, y.numerator))
            }
        };
        if halvings > limits::HALVINGS {
            let limit = format_args!("2^{}", limits::HALVINGS);
            return Err(Error::limit("the denominator", limit).at(text.span()));
        }
        if depth > limits::NESTING {
            return Err(too_deep().at(text.span()));
        }
        Ok(Fraction { numerator, halvings, depth })
    }

    pub(super) fn guard(&mut self) -> Result<Guard> {
        let all = |parser: &mut Self| parser.list("and", Self::negation).map(Guard::all);
        self.list("or", all).map(Guard::any)
    }

    fn list<T>(
        &mut self,
        sign: &'static str,
        read: impl Fn(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = vec![read(self)?];
        while self.eat(sign) {
            items.push(read(self)?);
        }
        Ok(items)
    }

    fn negation(&mut self) -> Result<Guard> {
        if self.eat("not") {
            let denied = self.nested(Self::negation)?;
            self.denied
                .extend((0..self.names.len()).filter(|&place| denied.mentions(|it| it == place)));
            return Ok(!denied);
        }
        if !self.is_at("(") || !self.has_relation(self.next..self.closing(self.next)) {
            return self.comparison();
        }
        self.next += 1;
        let inner = self.nested(Self::guard)?;
        self.expect(")", "close the parenthesis").map(|()| inner)
    }

    fn has_relation(&self, mut places: std::ops::Range<usize>) -> bool {
        places
            .any(|it| self.relation_at(it).is_some() || self.kind_at(it) == Some(Kind::Sign("in")))
    }

    fn relation_at(&self, place: usize) -> Option<Relation> {
        let found = RELATIONS.iter().find(|it| self.kind_at(place) == Some(Kind::Sign(it.0)));
        found.map(|it| it.1)
    }

    fn comparison(&mut self) -> Result<Guard> {
        let mut last = self.term()?;
        let is_denied = self.eat("not");
        let mut links = Vec::new();
        if self.eat("in") {
            let cure = "write a set as `{1, 3}`";
            self.expect("{", cure)?;
            let members = if self.is_at("}") { Vec::new() } else { self.list(",", Self::term)? };
            self.expect("}", cure)?;
            links.push(Guard::any(members.into_iter().map(|member| last.clone().equals(member))));
        } else if !is_denied || self.is_at("divides") {
            while let Some(relation) = self.relation_at(self.next) {
                self.next += 1;
                let (first, next) = (self.next, self.term()?);
                let kinds: Vec<_> =
                    self.tokens[first..self.next].iter().map(|it| it.kind).collect();
                if let [Kind::Number(_), Kind::Sign("mod"), Kind::Number(_)] = kinds[..] {
                    return Err(self
                        .text_from(first)
                        .fault("this is a constant, and no congruence", CONGRUENCE));
                }
                links.push(Guard::Compare(
                    std::mem::replace(&mut last, next.clone()),
                    relation,
                    next,
                ));
            }
        }
        if links.is_empty() {
            let cure = "each condition has its own `< <= = != >= >`, `divides` or `in`, as `a > 0 and b mod 2 = 0`";
            return Err(self.expected("a comparison", cure));
        }
        let guard = self.defined() & Guard::all(links);
        Ok(if is_denied { !guard } else { guard })
    }
}

fn too_deep() -> Error {
    Error::limit("the nesting of a term", limits::NESTING)
}

impl Term {
    /// Reads a term alone. It comes with where each name first stands, in the order of their places.
    ///
    /// # Errors
    /// If the text is no term. The error's span is within it.
    pub fn read(text: &str) -> Result<(Self, Vec<std::ops::Range<usize>>)> {
        let mut parser = Parser::new(super::text::Text::whole(text))?;
        let help = "terms have `+ - * div mod`, and `div` rounds down";
        if let Some(slash) = parser.tokens.iter().find(|token| token.kind == Kind::Sign("/")) {
            return Err(slash.text.fault("`/` means nothing here", help));
        }
        parser.whole_is = "term";
        let term = parser.term()?;
        if parser.next < parser.tokens.len() {
            return Err(parser.expected("the end of the term", help));
        }
        Ok((term, parser.names.iter().map(|(_, text)| text.span()).collect()))
    }
}
