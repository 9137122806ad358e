//! A place in a graph, as a position.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use smallvec::SmallVec;

use super::{Entry, Link, MoveGraph};
use crate::error::Result;
use crate::picture::{Draw, Picture, Sign};
use crate::player::Player;
use crate::position::{Form, Position, Visitor, unpaced};

/// A position of a [`MoveGraph`], or a sum of them. It equals only nodes of the very same graph.
#[derive(Clone)]
pub struct Node {
    graph: MoveGraph,
    /// The graph's own come first and in order, so that the order of a sum does not matter.
    parts: Parts,
}

type Parts = SmallVec<[Part; 1]>;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Part {
    Own(Link),
    Form(Arc<Form>),
}

/// An option, with its number in the graph unless the move is in a form.
type Move = (Option<usize>, Node);

impl Part {
    #[inline]
    fn of(graph: &MoveGraph, link: Link) -> Self {
        match &graph.0.entries[link.number()] {
            Entry::Moves(_) => Self::Own(link),
            Entry::Form(form) if link.is_negated() => Self::Form(Arc::new(-&**form)),
            Entry::Form(form) => Self::Form(Arc::clone(form)),
        }
    }
}

impl Node {
    pub(super) fn new(graph: &MoveGraph, links: &[Link]) -> Self {
        Self::of_parts(graph, links.iter().map(|&link| Part::of(graph, link)).collect())
    }

    #[inline]
    fn of_parts(graph: &MoveGraph, mut parts: Parts) -> Self {
        parts.sort_by_key(|part| match part {
            Part::Own(link) => (false, Some(*link)),
            Part::Form(_) => (true, None),
        });
        Self { graph: graph.clone(), parts }
    }

    /// The position that it is, unless it is a sum or a form.
    pub fn link(&self) -> Option<Link> {
        if let [Part::Own(link)] = self.parts[..] { Some(link) } else { None }
    }

    pub(super) fn link_in(&self, graph: &MoveGraph) -> Option<Link> {
        self.link().filter(|_| Arc::ptr_eq(&self.graph.0, &graph.0))
    }

    /// The player's options, each with its number in the graph unless the move is in a form.
    pub fn numbered_options(&self, player: Player) -> impl Iterator<Item = (Option<usize>, Self)> {
        unpaced(self.paced_moves(player))
    }

    fn paced_moves(&self, player: Player) -> impl Iterator<Item = Result<Option<Move>>> {
        self.parts.iter().enumerate().flat_map(move |(moved, part)| {
            let (own, form) = match part {
                &Part::Own(link) => (Some(self.own_moves(moved, link, player)), None),
                Part::Form(form) => (None, Some(form.paced_options(player))),
            };
            let in_form = form.into_iter().flatten().map(move |step| {
                Ok(step?.map(|it| (None, self.with(moved, [Part::Form(Arc::new(it))]))))
            });
            own.into_iter().flatten().map(|it| Ok(Some(it))).chain(in_form)
        })
    }

    fn own_moves(&self, moved: usize, link: Link, player: Player) -> impl Iterator<Item = Move> {
        let (graph, is_negated) = (&self.graph.0, link.is_negated());
        let Entry::Moves(options) = &graph.entries[link.number()] else {
            unreachable!("a form is never an own part")
        };
        options[if is_negated { player.opponent() } else { player }].clone().map(move |option| {
            let links = &graph.links[graph.start(option)..graph.ends[option]];
            let parts = links.iter().map(|link| Part::of(&self.graph, link.negated_if(is_negated)));
            (Some(option), self.with(moved, parts))
        })
    }

    #[inline]
    fn with(&self, moved: usize, replacement: impl IntoIterator<Item = Part>) -> Self {
        let (before, after) = (&self.parts[..moved], &self.parts[moved + 1..]);
        let parts = before.iter().cloned().chain(replacement).chain(after.iter().cloned());
        Self::of_parts(&self.graph, parts.collect())
    }

    fn name(&self, link: Link) -> &str {
        self.graph.names().get(link.number()).map_or("?", String::as_str)
    }
}

impl Position for Node {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.numbered_options(player).map(|(_, option)| option)
    }

    fn paced_options(&self, player: Player) -> impl Iterator<Item = Result<Option<Self>>> {
        self.paced_moves(player).map(|step| Ok(step?.map(|(_, option)| option)))
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        match &self.parts[..] {
            [Part::Own(_)] => return None,
            [Part::Form(form)] if form.components().is_none() => return None,
            _ => {}
        }
        let parts = self.parts.iter().flat_map(|part| {
            let split = if let Part::Form(form) = part { form.components() } else { None };
            let whole = split.is_none().then(|| part.clone());
            split.into_iter().flatten().map(|form| Part::Form(Arc::new(form))).chain(whole)
        });
        Some(parts.map(|part| Self { graph: self.graph.clone(), parts: [part].into() }))
    }

    fn negative_representative(&self) -> Option<Self> {
        let negated = self.link().filter(|link| link.is_negated())?;
        Some(self.graph.node(&[negated.negated_if(true)]))
    }

    fn delegate<V: Visitor>(&self, visitor: V) -> Option<V::Output> {
        if let [Part::Form(form)] = &self.parts[..] { Some(visitor.visit_form(form)) } else { None }
    }
}

impl Draw for Node {
    fn picture(&self) -> Result<Picture> {
        let term = |part: &Part| match part {
            &Part::Own(link) => {
                let own = self.graph.0.pictures.get(link.number()).cloned().flatten();
                let sign = if link.is_negated() { Sign::Minus } else { Sign::Plus };
                Ok((sign, own.map_or_else(|| Picture::text(self.name(link)), Ok)?))
            }
            Part::Form(form) => Ok((Sign::Plus, form.picture()?)),
        };
        let terms = self.parts.iter().take(Picture::MAX_PARTS + 1).map(term);
        Picture::sum(terms.collect::<Result<Vec<_>>>()?)
    }
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.graph.0, &other.graph.0) && self.parts == other.parts
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.graph.0).hash(state);
        self.parts.iter().for_each(|part| part.hash(state));
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.parts.is_empty() {
            return f.write_str(self.graph.0.empty_sum);
        }
        self.parts.iter().enumerate().try_for_each(|(place, part)| {
            let is_negated = matches!(part, Part::Own(link) if link.is_negated());
            f.write_str(match (place, is_negated) {
                (0, false) => "",
                (0, true) => "-",
                (_, false) => " + ",
                (_, true) => " - ",
            })?;
            match part {
                &Part::Own(link) => f.write_str(self.name(link)),
                Part::Form(form) => write!(f, "{form}"),
            }
        })
    }
}

impl fmt::Debug for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Node({self})")
    }
}
