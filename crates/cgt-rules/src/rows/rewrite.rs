//! The same game, written so that an automaton may follow it: from its other end, or in place.
//!
//! In place, `+` is one more cell, called the *gap*. A row with gaps is the sum of the parts between
//! them. Each move is made within one part, and leaves gaps where cells went.

use super::{Cells, Edits, File, Form, Item, Lemma, Map, Move, Piece, Sides};
use crate::limits;

impl File {
    /// The game in which each row is reversed.
    pub(super) fn mirrored(&self) -> Self {
        let moves = self.moves.iter().map(|it| Move { sides: it.sides.mirrored(), ..it.clone() });
        Self { moves: moves.collect(), ..self.clone() }
    }

    /// The cell that stands for `+` in a lemma, and in place. There is none if the cells are all
    /// taken, or if an empty part would have a move.
    pub fn gap(&self) -> Option<u8> {
        let is_possible = self.symbols.len() <= limits::CELLS
            && !self.moves.iter().any(|written| written.sides.matches_the_empty_row());
        u8::try_from(self.symbols.len()).ok().filter(|_| is_possible)
    }

    /// A line may become several moves, for a part at either end of the row or within it.
    pub(super) fn in_place(&self) -> Option<Self> {
        let (gap, mut moves) = (self.gap()?, Vec::new());
        for written in &self.moves {
            let variants = written.sides.in_place(gap)?;
            moves.extend(variants.into_iter().map(|sides| Move { sides, ..written.clone() }));
        }
        Some(Self { symbols: [&self.symbols[..], b"+"].concat(), moves, maps: self.maps.clone() })
    }
}

impl Lemma {
    /// The same lemma about reversed rows.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let mirrored = |form: &Form| match form {
            Form::Patterns { sides, is_reversed } => {
                Form::Patterns { sides: sides.mirrored(), is_reversed: *is_reversed }
            }
            Form::Edits(edits) => {
                Form::Edits(Edits { from: edits.from.opposite(), ..edits.clone() })
            }
            Form::NoMoves => Form::NoMoves,
        };
        Self { text: self.text.clone(), forms: self.forms.iter().map(mirrored).collect() }
    }

    /// The same lemma about any one part of a sum, with gaps where cells went, as for a move.
    pub fn in_place(&self, gap: u8) -> Option<Self> {
        let mut forms = Vec::new();
        for form in &self.forms {
            let &Form::Patterns { ref sides, is_reversed } = form else { return None };
            let variants = sides.in_place(gap)?.into_iter();
            forms.extend(variants.map(|sides| Form::Patterns { sides, is_reversed }));
        }
        Some(Self { text: self.text.clone(), forms })
    }
}

fn copy(item: usize) -> Piece {
    Piece::Copy { item, map: Map::IDENTITY }
}

impl Sides {
    fn mirrored(&self) -> Self {
        let after = self.renumbered(|item| self.before.len() - 1 - item).rev().collect();
        Self { before: self.before.iter().rev().copied().collect(), after }
    }

    fn renumbered(&self, new: impl Fn(usize) -> usize) -> impl DoubleEndedIterator<Item = Piece> {
        self.after.iter().map(move |&piece| match piece {
            Piece::Copy { item, map } => Piece::Copy { item: new(item), map },
            other => other,
        })
    }

    fn in_place(&self, gap: u8) -> Option<Vec<Self>> {
        let at_start = self.with_gaps(gap)?.after_other_parts(gap);
        let at_end = at_start.iter().flat_map(|sides| sides.mirrored().after_other_parts(gap));
        Some(at_end.map(|sides| sides.mirrored()).collect())
    }

    fn kept_run(&self, piece: Piece) -> Option<usize> {
        match piece {
            Piece::Copy { item, .. } if self.before[item].is_run => Some(item),
            _ => None,
        }
    }

    /// The same sum, in which every run is kept, in order. One that was dropped is turned into gaps.
    fn with_gaps(&self, gap: u8) -> Option<Self> {
        if self.after.iter().any(|piece| matches!(piece, Piece::Any(_))) {
            return None;
        }
        // The order of the parts is free, and that of the runs is not.
        let mut parts: Vec<_> = self.after.split(|&piece| piece == Piece::SPLIT).collect();
        if !self.after.iter().filter_map(|&piece| self.kept_run(piece)).is_sorted() {
            parts.sort_by_key(|part| part.iter().find_map(|&piece| self.kept_run(piece)));
        }
        let pieces = parts.join(&Piece::SPLIT);
        let kept: Vec<usize> = pieces.iter().filter_map(|&piece| self.kept_run(piece)).collect();
        let erased = Map::constant(gap);
        let (mut after, mut first_item) = (Vec::new(), 0);
        for (place, stretch) in pieces.split(|&it| self.kept_run(it).is_some()).enumerate() {
            let next_run = kept.get(place).copied();
            let end = next_run.unwrap_or(self.before.len());
            let items = self.before.get(first_item..end)?;
            let dropped: Vec<_> = (first_item..end).filter(|&it| self.before[it].is_run).collect();
            // Gaps change nothing at the edge of a part.
            let edge = (stretch.iter().position(|&piece| piece == Piece::SPLIT))
                .or(next_run.is_none().then_some(stretch.len()))
                .or((place == 0).then_some(0));
            let (early, late) = stretch.split_at(edge.or(dropped.is_empty().then_some(0))?);
            let padding =
                edge.map_or(0, |_| (items.len() - dropped.len()).saturating_sub(stretch.len()));
            after.extend(early);
            after.extend(dropped.iter().map(|&item| Piece::Copy { item, map: erased }));
            after.extend(std::iter::repeat_n(Piece::SPLIT, padding));
            after.extend(late);
            after.extend(
                next_run.and_then(|item| Some(Piece::Copy { item, map: self.map_of(item)? })),
            );
            first_item = end + 1;
        }
        let after =
            after.into_iter().map(|it| if it == Piece::SPLIT { Piece::Cell(gap) } else { it });
        Some(Self { before: self.before.clone(), after: after.collect() })
    }

    /// These sides for a part that is first in its row, or that follows a gap.
    fn after_other_parts(mut self, gap: u8) -> Vec<Self> {
        let anything = Item { cells: (1..=gap).collect(), is_run: true, variable: None };
        let is_free = |item: &Item| item.is_run && item.cells == (1..gap).collect();
        if self.before.first().is_some_and(is_free) && self.after.first() == Some(&copy(0)) {
            self.before[0].cells = anything.cells;
            return vec![self];
        }
        let edge = Item { cells: Cells::default().with(gap), is_run: false, variable: None };
        let before = [anything, edge].into_iter().chain(self.before.iter().copied()).collect();
        let after = [copy(0), Piece::Cell(gap)].into_iter().chain(self.renumbered(|item| item + 2));
        let later = Self { before, after: after.collect() };
        vec![self, later]
    }
}
