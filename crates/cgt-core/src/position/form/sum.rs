//! The terms of a sum, held so that a move in one of them takes constant time and space.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use smallvec::SmallVec;

use super::list::List;
use super::{Form, Repr};
use crate::platform::Lazy;

/// A move and a reply share the list of the sum that they are made in. A further move copies it.
const MOST_CHANGES: usize = 2;

/// Two or more terms, none of them a sum: those of a list, but for a few changes.
#[derive(Clone)]
pub(super) struct Sum {
    pub(super) list: Arc<List>,
    /// Distinct places, in order, each with the term that stands there instead.
    pub(super) changes: SmallVec<[(usize, Form); MOST_CHANGES]>,
    /// The total of [`hash_at`] over the terms, which a move can update.
    hash: u64,
}

fn hash_at(place: usize, term: &Form) -> u64 {
    static HASHER: Lazy<ahash::RandomState> = Lazy::new(ahash::RandomState::new);
    HASHER.hash_one((place, term))
}

impl Sum {
    pub(super) fn new(terms: Box<[Form]>) -> Self {
        let hashes = terms.iter().enumerate().map(|(place, term)| hash_at(place, term));
        let hash = hashes.fold(0, u64::wrapping_add);
        Self { list: List::new(terms), changes: SmallVec::new(), hash }
    }

    pub(super) fn into_form(self) -> Form {
        Form(Repr::Sum(Arc::new(self)))
    }

    pub(super) fn len(&self) -> usize {
        self.list.terms.len()
    }

    pub(super) fn term(&self, place: usize) -> &Form {
        let change = self.changes.iter().find(|change| change.0 == place);
        change.map_or(&self.list.terms[place], |(_, term)| term)
    }

    fn terms(&self) -> impl Iterator<Item = &Form> {
        (0..self.len()).map(|place| self.term(place))
    }

    /// The same sum, with room for one more change.
    pub(super) fn with_room(&self) -> Self {
        if self.changes.len() < MOST_CHANGES {
            return self.clone();
        }
        let list = List::new(self.terms().cloned().collect());
        Self { list, changes: SmallVec::new(), hash: self.hash }
    }

    /// The sum with this form in place of one term.
    pub(super) fn changed(&self, place: usize, form: Form) -> Form {
        if form.terms().len() > 1 {
            let term = |at| if at == place { &form } else { self.term(at) };
            return Form::sum((0..self.len()).map(term).cloned());
        }
        let mut sum = self.clone();
        sum.hash = sum.hash.wrapping_sub(hash_at(place, self.term(place)));
        sum.hash = sum.hash.wrapping_add(hash_at(place, &form));
        match sum.changes.binary_search_by_key(&place, |change| change.0) {
            Ok(at) => sum.changes[at].1 = form,
            Err(at) => sum.changes.insert(at, (place, form)),
        }
        sum.into_form()
    }
}

impl PartialEq for Sum {
    fn eq(&self, other: &Self) -> bool {
        if self.hash != other.hash {
            false
        } else if Arc::ptr_eq(&self.list, &other.list) {
            let mut changes = self.changes.iter().chain(&other.changes);
            changes.all(|&(place, _)| self.term(place) == other.term(place))
        } else {
            self.terms().eq(other.terms())
        }
    }
}

impl Eq for Sum {}

impl Hash for Sum {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash.hash(state);
    }
}
