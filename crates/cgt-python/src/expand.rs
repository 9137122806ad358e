//! Writes down every move of a game that is written in Python, before any search begins.
//!
//! `Position::options` cannot fail, so it never calls Python. Here an exception ends the call, and
//! the unfinished graph is dropped: no graph exists that lacks a move.

use cgt_core::picture::Picture;
use cgt_core::{Form, GraphBuilder, Link, MoveGraph, Node, Player};
use pyo3::intern;
use pyo3::prelude::*;

use crate::error::{Undecided, raised};
use crate::form::Written;
use crate::moves::{HasTerms, for_each_move};
use crate::objects::{Object, Objects, Source};
use crate::states::check_state;
use crate::sum::Sum;
use crate::value::Value;
use crate::work::Work;

/// Python code sees a signal by itself. This is for an endless iterator that is written in C.
const OPTIONS_A_SIGNAL_CHECK: usize = 256;

/// Few games that end have a line of play this long.
const SUSPICIOUS_DEPTH: usize = 1000;

/// What a graph is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Purpose {
    /// A position whose value is known need not be followed.
    Values,
    /// Every position is followed.
    Play,
    /// Every position is followed, and has its text.
    Reports,
    /// Only so many moves are followed, and each position has its text and its picture.
    Tree(usize),
}

/// A term of a `Position`, as the module `_terms` has it.
#[derive(FromPyObject)]
enum Term<'py> {
    Own(Object<'py>, Object<'py>, bool),
    Written(Written, #[expect(dead_code, reason = "only pickles need the rules")] Object<'py>),
}

/// A game, as far as its purpose needs.
pub(crate) struct Expansion<'py> {
    pub(crate) graph: MoveGraph,
    /// Each position that was asked about.
    pub(crate) roots: Vec<Node>,
    pub(crate) objects: Objects<'py>,
}

pub(crate) fn expand<'py>(
    work: &mut Work<'py>,
    positions: &[Object<'py>],
    purpose: Purpose,
) -> PyResult<Expansion<'py>> {
    let (graph, objects, terms, pictures) = Default::default();
    let mut expander = Expander { work, purpose, graph, objects, terms, pictures, options: 0 };
    let mut roots = Vec::new();
    for position in positions {
        expander.work.py.check_signals()?;
        expander.terms.clear();
        expander.add_terms(position)?;
        let links = expander.terms.clone();
        match purpose {
            Purpose::Tree(depth) => expander.open_levels(depth)?,
            _ => links.iter().try_for_each(|&link| expander.follow(link))?,
        }
        roots.push(links);
    }
    let Expander { work, graph, objects, pictures, .. } = expander;
    let names = if matches!(purpose, Purpose::Values | Purpose::Play) {
        Vec::new()
    } else {
        objects.names(work)?
    };
    let graph = graph.finish(names, pictures, "Sum([])");
    Ok(Expansion { roots: roots.iter().map(|links| graph.node(links)).collect(), graph, objects })
}

/// A form as it is, or a position that has terms of Python rulesets as a form.
pub(crate) fn form_of<'py>(
    work: &mut Work<'py>,
    game: Object<'py>,
    purpose: Purpose,
) -> PyResult<Form> {
    match game.extract::<Written>() {
        Ok(form) => Ok(form.0),
        Err(_) => Ok(Form::unnamed(expand(work, &[game], purpose)?.roots.remove(0))),
    }
}

struct Expander<'a, 'py> {
    work: &'a mut Work<'py>,
    purpose: Purpose,
    graph: GraphBuilder,
    objects: Objects<'py>,
    /// The terms of the option that is being read.
    terms: Vec<Link>,
    pictures: Vec<Option<Picture>>,
    /// How many have been read.
    options: usize,
}

impl<'py> Expander<'_, 'py> {
    fn follow(&mut self, root: Link) -> PyResult<()> {
        while let Some(node) =
            self.graph.open_next(root).map_err(|cycle| self.objects.cycle_error(&cycle))?
        {
            self.add_options(node).map_err(|error| self.with_depth(error, node))?;
        }
        Ok(())
    }

    /// Opens the positions within `depth` moves, but for any level that no picture could hold.
    fn open_levels(&mut self, depth: usize) -> PyResult<()> {
        for _ in 0..=depth {
            let level = self.pictures.len()..self.objects.states.len();
            if level.is_empty() || level.end > Picture::MAX_PARTS {
                break;
            }
            for node in level {
                self.pictures.push(self.objects.picture(node)?);
                if self.graph.open(Link::to(node)) {
                    self.add_options(node)?;
                }
            }
        }
        Ok(())
    }

    /// Adds the likely cause to a limit that was passed far down one line of play.
    fn with_depth(&self, error: PyErr, node: usize) -> PyErr {
        let (py, depth) = (self.work.py, self.graph.depth());
        if depth < SUSPICIOUS_DEPTH || !error.is_instance_of::<Undecided>(py) {
            return error;
        }
        self.objects.shown(node).map_or(error.clone_ref(py), |position| {
            Undecided::new_err(format!(
                "{}, unless the function lacks a base case: one line of play has gone on for \
                 {depth} moves, to {position}, and play ends only where it gives no option",
                error.value(py)
            ))
        })
    }

    /// Asks for the options of the node that has just been opened.
    fn add_options(&mut self, node: usize) -> PyResult<()> {
        if self.options == 0 {
            self.work.budget().begin_counting("positions", "found", None);
        }
        self.work.check()?;
        self.work.report()?;
        let (source, state) = self.objects.states[node].clone().expect("a form is never opened");
        let Source { function, players, .. } = &self.objects.sources[source];
        let (function, players) = (function.clone(), players.clone());
        for player in Player::BOTH {
            for_each_move(&function, &state, &players[player], |(label, option)| {
                if self.options.is_multiple_of(OPTIONS_A_SIGNAL_CHECK) {
                    self.work.check()?;
                }
                self.work.budget().check().map_err(raised)?;
                self.terms.clear();
                match option.cast_exact::<Sum>() {
                    Ok(sum) => (sum.get().parts.bind(option.py()).iter())
                        .try_for_each(|part| self.add_part(source, part))?,
                    Err(_) => self.add_part(source, option)?,
                }
                self.graph.add_option(player, &self.terms);
                self.options += 1;
                if self.purpose == Purpose::Reports {
                    self.objects.labels.push(label);
                }
                Ok(())
            })?;
        }
        self.objects.check_unchanged(node)?;
        self.work.budget().advance(1);
        Ok(())
    }

    fn add_part(&mut self, source: usize, part: Object<'py>) -> PyResult<()> {
        if part.is_instance_of::<HasTerms>() {
            return self.add_terms(&part);
        }
        let link = self.link(source, part)?;
        self.terms.push(link);
        Ok(())
    }

    fn add_terms(&mut self, position: &Object<'py>) -> PyResult<()> {
        for term in position.getattr(intern!(position.py(), "_terms"))?.try_iter()? {
            let link = match term?.extract()? {
                Term::Written(form, _) => self.add_form(form.0)?,
                Term::Own(source, state, is_negated) => {
                    let source = self.objects.source(source)?;
                    self.link(source, state)?.negated_if(is_negated)
                }
            };
            self.terms.push(link);
        }
        Ok(())
    }

    fn link(&mut self, source: usize, state: Object<'py>) -> PyResult<Link> {
        let Source { nodes, known, .. } = &self.objects.sources[source];
        if let Some(node) = nodes.get_item(&state)? {
            return node.extract().map(Link::to);
        }
        check_state(&state)?;
        let known = if self.purpose == Purpose::Values { known.get_item(&state)? } else { None };
        let link = match known {
            Some(value) => self.add_form(value.extract::<Value>()?.0.into())?,
            None => {
                self.objects.states.push(Some((source, state.clone())));
                self.graph.add_position().map_err(raised)?
            }
        };
        self.objects.sources[source].nodes.set_item(state, link.number())?;
        Ok(link)
    }

    fn add_form(&mut self, form: Form) -> PyResult<Link> {
        self.objects.states.push(None);
        self.graph.add_form(form).map_err(raised)
    }
}
