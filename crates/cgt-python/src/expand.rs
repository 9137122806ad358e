//! Writes down every move of a game that is written in Python, before any search begins.
//!
//! `Position::options` cannot fail, so it never calls Python. Here an exception ends the call, and
//! the unfinished graph is dropped: no graph exists that lacks a move.

use std::ops::Range;
use std::sync::Arc;

use cgt_core::{ByPlayer, Error, Form};
use pyo3::exceptions::PyValueError;
use pyo3::intern;
use pyo3::prelude::*;

use crate::error::{Undecided, raised};
use crate::form::Written;
use crate::graph::{Graph, Link, Node};
use crate::moves::{HasTerms, for_each_move};
use crate::objects::{Object, Objects, Source};
use crate::place::Place;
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
    /// Every position is followed, and has its text.
    Reports,
}

/// A term of a `Position`, as the module `_terms` has it.
#[derive(FromPyObject)]
enum Term<'py> {
    Own(Object<'py>, Object<'py>, bool),
    Written(Written, #[expect(dead_code, reason = "only pickles need the rules")] Object<'py>),
}

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Waiting,
    Open,
    Done,
}

/// A whole game.
pub(crate) struct Expansion<'py> {
    pub(crate) graph: Arc<Graph>,
    /// Each position that was asked about, as a sum of nodes.
    pub(crate) roots: Vec<Vec<Link>>,
    /// The nodes that were followed, each after its followers.
    pub(crate) order: Vec<usize>,
    pub(crate) objects: Objects<'py>,
}

impl Expansion<'_> {
    pub(crate) fn places(&self) -> Vec<Place> {
        self.roots.iter().map(|links| Place::new(&self.graph, links)).collect()
    }
}

pub(crate) fn expand<'py>(
    work: &mut Work<'py>,
    positions: &[Object<'py>],
    purpose: Purpose,
) -> PyResult<Expansion<'py>> {
    let (graph, objects, visits, order) = Default::default();
    let mut expander = Expander { work, purpose, graph, objects, visits, order };
    let mut roots = Vec::new();
    for position in positions {
        expander.work.py.check_signals()?;
        let start = expander.graph.links.len();
        expander.add_terms(position)?;
        let links = expander.graph.links.split_off(start);
        links.iter().try_for_each(|&link| expander.follow(link))?;
        roots.push(links);
    }
    if purpose == Purpose::Reports {
        expander.graph.names = expander.objects.names(expander.work)?;
    }
    let Expander { graph, objects, order, .. } = expander;
    Ok(Expansion { graph: Arc::new(graph), roots, order, objects })
}

struct Expander<'a, 'py> {
    work: &'a mut Work<'py>,
    purpose: Purpose,
    graph: Graph,
    objects: Objects<'py>,
    visits: Vec<Visit>,
    order: Vec<usize>,
}

impl<'py> Expander<'_, 'py> {
    /// Depth first, so that a cycle is met even in a game without end.
    fn follow(&mut self, root: Link) -> PyResult<()> {
        // Each position on the line of play, with the links that are still to be followed.
        let mut line: Vec<(Link, Range<usize>)> = Vec::new();
        let mut next = root;
        loop {
            match self.visits[next.node()] {
                Visit::Waiting => match self.open(next.node()) {
                    Ok(links) => line.push((next, links)),
                    Err(error) => return Err(self.with_depth(error, line.len(), next.node())),
                },
                Visit::Open => {
                    let nodes = line.iter().map(|(link, _)| link.node());
                    let cycle: Vec<_> = nodes.skip_while(|&node| node != next.node()).collect();
                    return Err(PyValueError::new_err(self.objects.describe_cycle(&cycle)?));
                }
                Visit::Done => {}
            }
            next = loop {
                let Some((link, rest)) = line.last_mut() else { return Ok(()) };
                if let Some(place) = rest.next() {
                    break self.graph.links[place];
                }
                self.visits[link.node()] = Visit::Done;
                self.order.push(link.node());
                line.pop();
            };
        }
    }

    /// Adds the likely cause to a limit that was passed far down one line of play.
    fn with_depth(&self, error: PyErr, depth: usize, node: usize) -> PyErr {
        let py = self.work.py;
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

    /// Asks for a node's options, and says where their links are.
    fn open(&mut self, node: usize) -> PyResult<Range<usize>> {
        if self.graph.ends.is_empty() {
            self.work.budget().begin_counting("positions", "found", None);
        }
        self.work.check()?;
        self.work.report()?;
        self.visits[node] = Visit::Open;
        let (source, state) = self.objects.states[node].clone().expect("a form is never waiting");
        let Source { function, players, .. } = &self.objects.sources[source];
        let (function, players, start) =
            (function.clone(), players.clone(), self.graph.links.len());
        let options = ByPlayer::try_from_fn(|player| -> PyResult<_> {
            let first = self.graph.ends.len();
            for_each_move(&function, &state, &players[player], |(label, option)| {
                if self.graph.ends.len().is_multiple_of(OPTIONS_A_SIGNAL_CHECK) {
                    self.work.check()?;
                }
                self.work.budget().check().map_err(raised)?;
                match option.cast_exact::<Sum>() {
                    Ok(sum) => (sum.get().parts.bind(option.py()).iter())
                        .try_for_each(|part| self.add_part(source, part))?,
                    Err(_) => self.add_part(source, option)?,
                }
                self.graph.ends.push(self.graph.links.len());
                if self.purpose == Purpose::Reports {
                    self.objects.labels.push(label);
                }
                Ok(())
            })?;
            Ok(first..self.graph.ends.len())
        })?;
        self.objects.check_unchanged(node)?;
        self.graph.nodes[node] = Node::Moves(options);
        self.work.budget().advance(1);
        Ok(start..self.graph.links.len())
    }

    fn add_part(&mut self, source: usize, part: Object<'py>) -> PyResult<()> {
        if part.is_instance_of::<HasTerms>() {
            return self.add_terms(&part);
        }
        let link = self.link(source, part)?;
        self.graph.links.push(link);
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
            self.graph.links.push(link);
        }
        Ok(())
    }

    fn link(&mut self, source: usize, state: Object<'py>) -> PyResult<Link> {
        let Source { nodes, known, .. } = &self.objects.sources[source];
        if let Some(node) = nodes.get_item(&state)? {
            return link_to(node.extract()?);
        }
        check_state(&state)?;
        let known = if self.purpose == Purpose::Values { known.get_item(&state)? } else { None };
        let link = match known {
            Some(value) => self.add_form(value.extract::<Value>()?.0.into())?,
            None => {
                self.add_node(Node::Moves(ByPlayer::default()), Some((source, state.clone())))?
            }
        };
        self.objects.sources[source].nodes.set_item(state, link.node())?;
        Ok(link)
    }

    fn add_form(&mut self, form: Form) -> PyResult<Link> {
        self.add_node(Node::Form(Arc::new(form)), None)
    }

    fn add_node(&mut self, node: Node, state: Option<(usize, Object<'py>)>) -> PyResult<Link> {
        self.visits.push(if state.is_some() { Visit::Waiting } else { Visit::Done });
        self.objects.states.push(state);
        self.graph.nodes.push(node);
        link_to(self.visits.len() - 1)
    }
}

fn link_to(node: usize) -> PyResult<Link> {
    Link::to(node).ok_or_else(|| raised(Error::limit("the number of positions", "2^31")))
}
