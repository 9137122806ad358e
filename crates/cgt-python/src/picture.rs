//! Pictures.

use cgt_core::picture::{Cell, Draw, Picture, Sign};
use cgt_core::{Player, Result};
use cgt_report::Figure;
use pyo3::prelude::*;

use crate::error::raised;
use crate::expand::{Purpose, form_of};
use crate::form::Written;
use crate::value::Value;
use crate::work::Work;

/// A picture, ready to be written as SVG or TikZ.
#[pyclass(frozen, from_py_object, module = "partizan._native")]
#[derive(Clone)]
pub(crate) struct Drawing(pub(crate) Picture);

#[pymethods]
impl Drawing {
    #[staticmethod]
    fn of_form(py: Python<'_>, form: &Written) -> PyResult<Self> {
        form.ask(py, |form, _| form.picture().map(Self))
    }

    #[staticmethod]
    fn of_tree(game: Bound<'_, PyAny>, depth: Option<usize>) -> PyResult<Self> {
        let mut work = Work::new(game.py())?;
        let form = form_of(&mut work, game, Purpose::Tree(depth.unwrap_or(Figure::USUAL_DEPTH)))?;
        work.run(move |solver| Figure::tree(depth).draw(&form, solver).map(Self))
    }

    #[staticmethod]
    fn of_thermograph(py: Python<'_>, value: &Value) -> PyResult<Self> {
        value.ask(py, |game, budget| Picture::thermograph(&game.thermograph(budget)?).map(Self))
    }

    #[staticmethod]
    fn of_text(text: &str) -> PyResult<Self> {
        drawing(Picture::text(text))
    }

    #[staticmethod]
    fn of_board(rows: Vec<String>) -> PyResult<Self> {
        let cell = |symbol| match symbol {
            'L' => Cell::Piece(Player::Left),
            'R' => Cell::Piece(Player::Right),
            '.' => Cell::Empty,
            '#' => Cell::Blocked,
            _ => Cell::Label(symbol),
        };
        drawing(Picture::board(rows.iter().map(|row| row.chars().map(cell))))
    }

    /// Each term comes with whether it is subtracted.
    #[staticmethod]
    fn of_sum(terms: Vec<(Self, bool)>) -> PyResult<Self> {
        let sign = |is_negated| if is_negated { Sign::Minus } else { Sign::Plus };
        drawing(Picture::sum(terms.into_iter().map(|(term, negated)| (sign(negated), term.0))))
    }

    fn svg(&self) -> String {
        self.0.to_svg()
    }

    fn tikz(&self) -> String {
        self.0.to_tikz()
    }
}

fn drawing(picture: Result<Picture>) -> PyResult<Drawing> {
    picture.map(Drawing).map_err(raised)
}
