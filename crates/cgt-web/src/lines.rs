//! Requests about one line of a worksheet.

use cgt_core::notation::Notation;
use cgt_core::picture::{Draw, Picture};
use cgt_core::{Form, Solver};
use cgt_report::simplify::{self, Simplification};
use cgt_report::worksheet::{self, Worksheet};
use cgt_report::{Result, explain, html, table};
use cgt_rulesets::Catalogue;
use serde_json::{Value, json};

use crate::remark::Remark;
use crate::request::{Figure, Line, Report, TableFormat};

/// Longer text is not offered for copying, or for play.
const LONGEST_TEXT: usize = 1 << 20;

fn sheet(line: &Line, catalogue: &Catalogue, solver: &mut Solver) -> Result<Worksheet> {
    let mut sheet = Worksheet::default();
    line.needs.iter().for_each(|earlier| sheet.run(earlier, catalogue, solver));
    Ok(solver.budget().check().map(|()| sheet)?)
}

fn read(line: &Line, catalogue: &Catalogue, solver: &mut Solver) -> Result<worksheet::Line> {
    Ok(sheet(line, catalogue, solver)?.read(&line.text, catalogue, solver.budget())?)
}

fn form(line: &Line, catalogue: &Catalogue, solver: &mut Solver) -> Result<Form> {
    Ok(read(line, catalogue, solver)?.form(solver)?)
}

fn offered(text: cgt_core::Result<String>) -> Option<String> {
    text.ok().filter(|text| text.len() <= LONGEST_TEXT)
}

fn drawn(picture: &Picture) -> Value {
    json!({ "svg": picture.to_svg(), "tikz": picture.to_tikz() })
}

/// What can be shown while the value is sought.
pub(crate) fn glance(line: &Line, catalogue: &Catalogue, solver: &mut Solver) -> Result<Value> {
    let read = read(line, catalogue, solver)?;
    let is_game = !read.expression().is_question() || read.name().is_some();
    let game = is_game.then(|| read.form(solver)).transpose()?;
    let shown = game.as_ref().or(read.expression().lone_form().map(|it| it.0));
    let picture = shown.filter(|form| form.has_picture()).and_then(|form| form.picture().ok());
    Ok(json!({
        "isGame": is_game,
        "mayHidePositions": read.expression().may_hide_positions(),
        "position": game.and_then(|form| offered(form.to_notation(Notation::Standard, solver.budget()))),
        "svg": picture.map(|picture| picture.to_svg()),
        "warnings": Remark::of_warnings(&read.warnings(), &line.text),
    }))
}

pub(crate) fn answer(
    line: &Line,
    in_braces: bool,
    catalogue: &Catalogue,
    solver: &mut Solver,
) -> Result<Value> {
    let answer = read(line, catalogue, solver)?.answer(solver)?;
    let printed = |notation| offered(answer.to_notation(notation, solver.budget()));
    Ok(json!({
        "html": html::answer(&answer, solver.budget())?,
        "latex": printed(Notation::Latex),
        "text": printed(if in_braces { Notation::Braces } else { Notation::Standard }),
    }))
}

pub(crate) fn report(
    line: &Line,
    report: Report,
    catalogue: &Catalogue,
    solver: &mut Solver,
) -> Result<Value> {
    let (form, budget) = (&form(line, catalogue, solver)?, &solver.budget().clone());
    let steps = |format: simplify::Format, solver| {
        let steps = Simplification::of(form, solver)?;
        html::captured(|out| simplify::write(&steps, format, format.notation(), budget, out))
    };
    let text = match report {
        Report::Wins => html::wins(form, solver),
        Report::Moves => html::moves(form, &[], solver),
        Report::Facts => html::facts(form, solver),
        Report::Steps => steps(simplify::Format::Html, solver),
        Report::StepsInLatex => steps(simplify::Format::Latex, solver),
        Report::Working => html::working(form, budget),
        Report::WorkingInLatex => html::captured(|out| {
            explain::write_latex(form.clone(), Solver::new(budget), false, out).map(drop)
        }),
    };
    Ok(text?.into())
}

pub(crate) fn figure(
    line: &Line,
    figure: Figure,
    catalogue: &Catalogue,
    solver: &mut Solver,
) -> Result<Value> {
    let form = form(line, catalogue, solver)?;
    let (figure, has_values) = match figure {
        Figure::Position { values } => (cgt_report::Figure::default(), values),
        Figure::Tree { values, depth } => (cgt_report::Figure::tree(depth), values),
        Figure::Thermograph => {
            return Ok(drawn(&Picture::thermograph(
                &solver.value(&form)?.thermograph(solver.budget())?,
            )?));
        }
    };
    Ok(drawn(&if has_values { figure.with_values() } else { figure }.draw(&form, solver)?))
}

pub(crate) fn tabulate(
    line: &Line,
    format: TableFormat,
    catalogue: &Catalogue,
    solver: &mut Solver,
) -> Result<Value> {
    let asked = sheet(line, catalogue, solver)?.tabulation(&line.text, catalogue)?;
    let format = match format {
        TableFormat::Html => table::Format::Html,
        TableFormat::Latex => table::Format::Latex,
        TableFormat::Csv => table::Format::Csv,
    };
    Ok(json!({
        "warnings": Remark::of_warnings(&asked.warnings(solver.budget()), &line.text),
        "isTable": asked.is_table(),
        "plot": asked.plot(solver)?.as_ref().map(drawn),
        "text": html::captured(|out| asked.write(format, solver, out))?,
    }))
}
