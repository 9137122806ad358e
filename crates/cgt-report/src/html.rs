//! The reports as fragments of HTML.
//!
//! Mathematics is LaTeX within `<span class="math">`, for the reader's typesetter. A position is `<code>`,
//! and a picture is SVG. No text of a user's is ever markup.
//!
//! ```
//! use cgt_core::expression::Answer;
//!
//! let half = cgt_report::html::answer(&Answer::Value("1/2".parse()?), &Default::default())?;
//! assert_eq!(half, r#"<span class="math">\frac{1}{2}</span>"#);
//! # Ok::<(), cgt_report::Error>(())
//! ```

use std::cmp::Ordering;
use std::io::{self, Write};

use cgt_core::expression::Answer;
use cgt_core::notation::Notation;
use cgt_core::picture::Draw;
use cgt_core::ruleset::{Domain, Ruleset};
use cgt_core::verify::Working;
use cgt_core::{Budget, ByPlayer, Convention, Error, Form, Player, Solver};
use cgt_prove::Proof;

use crate::error::Result;
use crate::explain::{explain, show_pair};
use crate::info::Facts;
use crate::moves::Analysis;
use crate::narrator::Narrator;
use crate::output::{Format, who_wins};
use crate::page::{Page, Style, drawing, html, tex};
use crate::printed::Printed;
use crate::sequence::Finding;
use crate::wins::Wins;

/// A browser takes seconds to lay out more than this.
const MOST_BYTES: usize = 2 << 20;

/// Later moves are listed with no picture.
const MOST_DRAWN: usize = 80;

/// What `write` writes, if a page has room for it.
///
/// # Errors
/// If `write` fails, or writes more than 2 MiB.
pub fn captured(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<String> {
    struct Bounded(Vec<u8>);

    impl Write for Bounded {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            match self.0.len() + bytes.len() {
                ..=MOST_BYTES => self.0.write(bytes),
                _ => Err(io::ErrorKind::StorageFull.into()),
            }
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    let mut out = Bounded(Vec::new());
    match write(&mut out) {
        Err(crate::Error::Output(_)) => {
            let error = Error::limit("the size of this report", "2 MiB on a page");
            Err(error.with_help("the command `cgt` has no such limit").into())
        }
        written => written.map(|()| String::from_utf8_lossy(&out.0).into_owned()),
    }
}

fn page(body: impl FnOnce(&mut Page<'_>) -> Result<()>) -> Result<String> {
    captured(|out| Page::write(Style::Html, out, body))
}

/// Some lines of plain text as one paragraph, with what stands between backticks as code.
pub fn paragraph(text: &str) -> String {
    format!("<p>{}</p>", html::sentence(&cgt_core::text::printable(&text.replace('\n', " "))))
}

/// A value, or an outcome or an order with what it means.
///
/// # Errors
/// If the budget runs out.
pub fn answer(answer: &Answer, budget: &Budget) -> Result<String> {
    let (symbol, meaning) = match answer {
        Answer::Value(value) => {
            return Ok(match Printed::new(value, Notation::Latex, budget)? {
                Printed::Whole(tex) if tex.len() <= html::LONGEST_MATH => html::math(&tex),
                _ => html::code(&Printed::new(value, Notation::Standard, budget)?.shortened()),
            });
        }
        Answer::Outcome(outcome) => (format!(r"\mathcal{{{outcome}}}"), who_wins(*outcome)),
        Answer::Order(Some(Ordering::Less)) => ("<".into(), "the first is less"),
        Answer::Order(Some(Ordering::Equal)) => ("=".into(), "they are equal"),
        Answer::Order(Some(Ordering::Greater)) => (">".into(), "the first is greater"),
        _ => (r"\parallel".into(), "they are confused"),
    };
    Ok(format!("{} <small>{meaning}</small>", html::math(&symbol)))
}

/// Who wins, and how.
///
/// # Errors
/// Like all that follow, if the work fails or the report is [too long](captured).
pub fn wins(form: &Form, solver: &mut Solver) -> Result<String> {
    page(|page| Ok(Wins::of(form, Convention::Normal, solver)?.set(page)?))
}

/// Every move from a form, with its picture. The form was reached from the `earlier` ones.
///
/// # Errors
/// As for [`wins`].
pub fn moves(form: &Form, earlier: &[Form], solver: &mut Solver) -> Result<String> {
    let (line, mut drawn) = (Vec::from_iter(earlier.iter().chain([form])), 0);
    let mut draw = |option: &Form| {
        drawn += 1;
        let picture =
            (drawn <= MOST_DRAWN && option.has_picture()).then(|| option.picture_after(&line).ok());
        picture.flatten().as_ref().map(drawing).unwrap_or_default()
    };
    page(|page| Ok(Analysis::drawn(form, solver, Notation::Latex, &mut draw)?.set(page)?))
}

/// What the standard theory says of a form's value.
///
/// # Errors
/// As for [`wins`].
pub fn facts(form: &Form, solver: &mut Solver) -> Result<String> {
    page(|page| Ok(Facts::of(&solver.value(form)?, Notation::Latex, solver.budget())?.set(page)?))
}

/// How a form's pairs of moves meet F1 and F2, and what follows.
///
/// # Errors
/// As for [`wins`].
pub fn working(form: &Form, budget: &Budget) -> Result<String> {
    page(|page| explain(form.clone(), Solver::new(budget), Notation::Latex, false, page).map(drop))
}

/// How the moves to these two options, as they print, meet F1 and F2.
///
/// # Errors
/// As for [`wins`], or if the form has no such options.
pub fn pair(form: &Form, options: ByPlayer<&str>, solver: &mut Solver) -> Result<String> {
    for pair in Working::of(form, solver)?.pairs() {
        let pair = pair?;
        if Player::BOTH.into_iter().all(|player| pair.option(player).text() == options[player]) {
            let narrator = Narrator::new(Notation::Latex, false, solver.budget());
            return page(|page| show_pair(&pair, &narrator.for_page(page), page));
        }
    }
    Err(Error::input("the position has no such pair of moves").into())
}

/// A proof, or what stands in its way.
///
/// # Errors
/// As for [`wins`].
pub fn proof(proof: &Proof, budget: &Budget) -> Result<String> {
    page(|page| crate::proof::prose::write(proof, budget, page))
}

pub(crate) fn period(finding: &Finding) -> Result<String> {
    captured(|out| Ok(finding.write(Format::Text, Notation::Unicode, out)?))
        .map(|text| paragraph(&text))
}

/// The claims about a ruleset's main family, but for that its formula is right.
pub fn claims(ruleset: &Ruleset) -> String {
    let items = |domain: &Domain| {
        let size = domain.size_for(None);
        String::from_iter(
            domain.claims().iter().filter(|claim| claim.source() != "closed form").map(|claim| {
                let doubt = if claim.is_expected_to_hold(size) { "" } else { "; refuted" };
                let [statement, source] = [claim.statement(), claim.source()].map(html::sentence);
                format!("<li>{statement} <small>({source}{doubt})</small></li>")
            }),
        )
    };
    format!("<ul>{}</ul>", ruleset.domains().first().map(items).unwrap_or_default())
}

/// What F1 and F2 are, for someone who has not read the paper.
pub fn the_tests() -> String {
    let [a, b] = ["A", "B"].map(tex);
    let [left, right, both] = [r"B^L \ge A", r"A^R \le B", r"B^L \ge A^R"].map(tex);
    let paragraphs = [
        "Left and Right take turns, each with moves of their own, and whoever cannot move loses. A position's value \
         says how it behaves in any sum of games. A number counts spare moves for Left, but most values are not numbers."
            .to_owned(),
        format!("Take a pair of moves from one position: Left's to {a}, and Right's to {b}. Now let each reply to the other."),
    ];
    let tests = [
        (
            "F1",
            format!(
                "One reply makes up for the move that was missed: Left has one with {left}, or Right has one with {right}."
            ),
            "a number",
        ),
        (
            "F2",
            format!("The order of the two moves does Left no harm: there are replies with {both}."),
            "an integer",
        ),
    ];
    let test = |(name, statement, kind): (&str, String, &str)| {
        let statement = html::sentence(&statement);
        format!(
            "<div><dt>{name}</dt><dd>{statement}</dd><dd>If every pair that play can reach passes, every position is {kind}.</dd></div>"
        )
    };
    let paragraphs = paragraphs.map(|text| format!("<p>{}</p>", html::sentence(&text)));
    format!("{}<dl>{}</dl>", paragraphs.concat(), tests.map(test).concat())
}
