//! The games that a command is about: expressions, graphs and rules files.

use std::path::{Path, PathBuf};

use cgt_core::{Budget, Error, Form, MoveGraph, Node, Solver};
use cgt_report::sequence::{Sweep, Variable};
use cgt_rulesets::cgt_rules::Rules;
use cgt_rulesets::{Catalogue, graph};
use clap::Args;

use crate::console::Console;
use crate::failure::{Failure, Origin, Result};
use crate::input::WholeFile;

#[derive(Debug, Args)]
pub(crate) struct SubjectArgs {
    /// An expression or, with --graph, the name of a position
    #[arg(value_name = "EXPR")]
    pub(crate) expression: String,
    /// Read the game from a JSON graph; - is standard input
    #[arg(long, value_name = "FILE")]
    graph: Option<PathBuf>,
}

impl SubjectArgs {
    /// A graph's position prints as its name.
    pub(crate) fn read(
        &self,
        catalogue: &Catalogue,
        solver: &mut Solver,
        console: &Console,
    ) -> Result<Form> {
        match self.node(solver.budget())? {
            Some(node) => Ok(Form::unnamed(node)),
            None => read_form(&self.expression, catalogue, solver, console),
        }
    }

    /// The position that is named, if the game is a graph.
    pub(crate) fn node(&self, budget: &Budget) -> Result<Option<Node>> {
        let find = |path: &PathBuf| Ok(graph::find(&read_graph(path, budget)?, &self.expression)?);
        self.graph.as_ref().map(find).transpose()
    }
}

/// The game tree of an argument, as it is written.
pub(crate) fn read_form(
    text: &str,
    catalogue: &Catalogue,
    solver: &mut Solver,
    console: &Console,
) -> Result<Form> {
    let form = catalogue.parse(text, solver.budget()).and_then(|expression| {
        console.warn(expression.warnings(), text, Origin::Argument);
        expression.form(solver)
    });
    form.map_err(|error| in_argument(error, text))
}

/// An argument with variables. If none has a range, its one variable has no end.
pub(crate) fn read_sweep(
    text: &str,
    variables: &[Variable],
    catalogue: &Catalogue,
    console: &Console,
) -> Result<Sweep> {
    let sweep = Sweep::among(text, variables.to_vec(), catalogue.as_slice(), &Default::default());
    let sweep = sweep.map_err(|error| in_argument(error, text))?;
    console.warn(&sweep.warnings(catalogue.as_slice(), &console.budget()), text, Origin::Argument);
    Ok(sweep)
}

pub(crate) fn in_argument(error: Error, text: &str) -> Failure {
    Failure::within(error, text, Origin::Argument)
}

pub(crate) fn read_graph(path: &Path, budget: &Budget) -> Result<MoveGraph> {
    let file = WholeFile::read(path, budget)?.without_comments()?;
    graph::from_json(&file.text, budget).map_err(|error| file.failure(error))
}

/// The built-in rulesets, and the games of these rules files.
pub(crate) fn read_catalogue(paths: &[PathBuf], console: &Console) -> Result<Catalogue> {
    let (mut catalogue, budget) = (Catalogue::built_in(), &console.budget());
    for path in paths {
        let stem = path.file_stem().filter(|_| path != Path::new("-")).unwrap_or_default();
        let file = WholeFile::read(path, budget)?;
        let rules = Rules::read(&file.text, &stem.to_string_lossy(), budget);
        let rules = rules.map_err(|error| file.failure(error))?;
        console.warn(rules.warnings(), &file.text, file.origin());
        catalogue.add_rules(rules)?;
    }
    Ok(catalogue)
}

/// The ruleset that is named, or else that of the one rules file.
pub(crate) fn chosen_ruleset<'a>(
    name: Option<&'a str>,
    catalogue: &'a Catalogue,
) -> Result<&'a str> {
    let (cause, cure) = match (name, catalogue.added()) {
        (Some(name), _) if catalogue.find(name).is_err() && Path::new(name).is_file() => {
            ("this is a file, and no ruleset's name", format!("write --rules {name}"))
        }
        (Some(name), _) => return Ok(name),
        (None, [only]) => return Ok(only.name()),
        (None, []) => ("no game is given", "name one ruleset, or give --rules FILE".to_owned()),
        (None, several) => {
            let names: Vec<_> = several.iter().map(|ruleset| ruleset.name()).collect();
            ("there is more than one rules file", format!("name one ruleset: {}", names.join(", ")))
        }
    };
    Err(Error::input(cause).with_help(cure).into())
}
