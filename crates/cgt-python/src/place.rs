//! A place in a graph, as a position that the libraries can play.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use cgt_core::{Form, Game, Player, Position, Result, Solver};
use smallvec::SmallVec;

use crate::graph::{Graph, Link, Node};

#[derive(Clone, PartialEq, Eq, Hash)]
enum Part {
    Own(Link),
    Form(Arc<Form>),
}

impl Part {
    fn of(graph: &Graph, link: Link) -> Self {
        match &graph.nodes[link.node()] {
            Node::Moves(_) => Self::Own(link),
            Node::Form(form) if link.is_negated() => Self::Form(Arc::new(-&**form)),
            Node::Form(form) => Self::Form(Arc::clone(form)),
        }
    }
}

/// A sum of a graph's nodes and of forms. It equals only places in the very same graph.
#[derive(Clone)]
pub(crate) struct Place {
    graph: Arc<Graph>,
    /// Nodes come first and in order, so that the order of a sum does not matter.
    parts: SmallVec<[Part; 2]>,
}

impl Place {
    pub(crate) fn new(graph: &Arc<Graph>, links: &[Link]) -> Self {
        Self::of_parts(graph, links.iter().map(|&link| Part::of(graph, link)).collect())
    }

    fn of_parts(graph: &Arc<Graph>, mut parts: SmallVec<[Part; 2]>) -> Self {
        parts.sort_by_key(|part| match part {
            Part::Own(link) => (false, Some(*link)),
            Part::Form(_) => (true, None),
        });
        Self { graph: Arc::clone(graph), parts }
    }

    /// The node, if the place is just one.
    pub(crate) fn node(&self) -> Option<usize> {
        if let [Part::Own(link)] = self.parts[..] { Some(link.node()) } else { None }
    }

    /// The player's options, each with its number in the graph unless the move is in a form.
    pub(crate) fn moves(&self, player: Player) -> impl Iterator<Item = (Option<usize>, Self)> {
        self.paced_moves(player).flatten()
    }

    fn paced_moves(&self, player: Player) -> impl Iterator<Item = Option<(Option<usize>, Self)>> {
        self.parts.iter().enumerate().flat_map(move |(moved, part)| {
            let (own, form) = match part {
                &Part::Own(link) => (Some(self.moves_in_node(moved, link, player)), None),
                Part::Form(form) => (None, Some(self.moves_in_form(moved, form, player))),
            };
            own.into_iter().flatten().map(Some).chain(form.into_iter().flatten())
        })
    }

    fn moves_in_node(
        &self,
        moved: usize,
        link: Link,
        player: Player,
    ) -> impl Iterator<Item = (Option<usize>, Self)> {
        self.graph.moves(link, player).map(move |number| {
            let links = self.graph.option(number).iter();
            let parts = links.map(|term| Part::of(&self.graph, term.negated_if(link.is_negated())));
            (Some(number), self.with(moved, parts))
        })
    }

    fn moves_in_form(
        &self,
        moved: usize,
        form: &Form,
        player: Player,
    ) -> impl Iterator<Item = Option<(Option<usize>, Self)>> {
        let steps = form.paced_options(player);
        steps.map(move |step| Some((None, self.with(moved, [Part::Form(Arc::new(step?))]))))
    }

    fn with(&self, moved: usize, replacement: impl IntoIterator<Item = Part>) -> Self {
        let mut parts: SmallVec<_> = self.parts[..moved].iter().cloned().collect();
        parts.extend(replacement);
        parts.extend(self.parts[moved + 1..].iter().cloned());
        Self::of_parts(&self.graph, parts)
    }
}

impl Position for Place {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.moves(player).map(|(_, option)| option)
    }

    fn paced_options(&self, player: Player) -> impl Iterator<Item = Option<Self>> {
        self.paced_moves(player).map(|step| Some(step?.1))
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        match &self.parts[..] {
            [Part::Own(_)] => return None,
            [Part::Form(form)] if form.components().is_none() => return None,
            _ => {}
        }
        let mut parts = SmallVec::<[Part; 4]>::new();
        for part in &self.parts {
            let form = if let Part::Form(form) = part { Some(form) } else { None };
            match form.and_then(|form| form.components()) {
                Some(split) => parts.extend(split.map(|form| Part::Form(Arc::new(form)))),
                None => parts.push(part.clone()),
            }
        }
        Some(parts.into_iter().map(|part| Self::of_parts(&self.graph, smallvec::smallvec![part])))
    }

    fn delegate(&self, solver: &mut Solver) -> Result<Option<Game>> {
        match &self.parts[..] {
            [Part::Form(form)] => solver.value(&**form).map(Some),
            _ => Ok(None),
        }
    }
}

impl PartialEq for Place {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.graph, &other.graph) && self.parts == other.parts
    }
}

impl Eq for Place {}

impl Hash for Place {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.graph).hash(state);
        self.parts.iter().for_each(|part| part.hash(state));
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.parts.is_empty() {
            return f.write_str("Sum([])");
        }
        for (place, part) in self.parts.iter().enumerate() {
            let is_negated = matches!(part, Part::Own(link) if link.is_negated());
            f.write_str(match (place, is_negated) {
                (0, false) => "",
                (0, true) => "-",
                (_, false) => " + ",
                (_, true) => " - ",
            })?;
            match part {
                Part::Own(link) => {
                    f.write_str(self.graph.names.get(link.node()).map_or("?", |it| it))
                }
                Part::Form(form) => write!(f, "{form}"),
            }?;
        }
        Ok(())
    }
}
