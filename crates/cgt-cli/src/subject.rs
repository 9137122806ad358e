//! The game that a command is about: an expression, or a position of a graph.

use std::path::{Path, PathBuf};

use cgt_core::{Budget, Form, Solver};
use cgt_rulesets::graph::{Graph, Node};
use clap::Args;

use crate::failure::{Failure, Origin, Result};
use crate::input::TextFile;

#[derive(Debug, Args)]
pub(crate) struct SubjectArgs {
    /// An expression or, with --graph, the name of a position
    #[arg(value_name = "EXPR")]
    expression: String,
    /// Read the game from a JSON graph; - is standard input
    #[arg(long, value_name = "FILE")]
    graph: Option<PathBuf>,
}

pub(crate) enum Subject {
    Form(Form),
    Node(Node),
}

impl SubjectArgs {
    pub(crate) fn read(&self, solver: &mut Solver) -> Result<Subject> {
        Ok(match &self.graph {
            Some(path) => Subject::Node(read_graph(path, solver.budget())?.node(&self.expression)?),
            None => Subject::Form(read_form(&self.expression, solver)?),
        })
    }
}

/// The game tree of an argument, as it is written.
pub(crate) fn read_form(text: &str, solver: &mut Solver) -> Result<Form> {
    let form =
        cgt_rulesets::parse(text, solver.budget()).and_then(|expression| expression.form(solver));
    form.map_err(|error| Failure::within(error, text, Origin::Argument))
}

pub(crate) fn read_graph(path: &Path, budget: &Budget) -> Result<Graph> {
    let mut file = TextFile::open(path)?;
    let text = file.read_to_end(budget)?;
    Graph::from_json(&text, budget).map_err(|error| match error.span() {
        Some(_) => Failure::within(error, &text, Origin::File(file.name(), 1)),
        None => error.into(),
    })
}
