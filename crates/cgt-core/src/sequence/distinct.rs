//! Each value once.

use std::hash::Hash;

use ahash::AHashMap;

use crate::budget::Budget;
use crate::error::Result;

/// The distinct values among many, in the order that they first came, each with its count and the
/// place where it first came.
///
/// ```
/// use cgt_core::{Budget, Game, sequence::Distinct};
///
/// let mut distinct = Distinct::default();
/// for n in 1..=5 {
///     distinct.add(&Game::nimber(n % 2), || n, &Budget::unlimited())?;
/// }
/// assert_eq!(Vec::from_iter(distinct.iter()), [(&Game::STAR, 3, &1), (&Game::ZERO, 2, &2)]);
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Distinct<Value, Place> {
    rows: Vec<(Value, u64, Place)>,
    row_of: AHashMap<Value, usize>,
}

impl<Value, Place> Default for Distinct<Value, Place> {
    fn default() -> Self {
        Self { rows: Vec::new(), row_of: AHashMap::new() }
    }
}

impl<Value: Clone + Eq + Hash, Place> Distinct<Value, Place> {
    /// Counts a value. Its place is asked for only if it is new.
    ///
    /// # Errors
    /// If the budget runs out.
    pub fn add(
        &mut self,
        value: &Value,
        place: impl FnOnce() -> Place,
        budget: &Budget,
    ) -> Result<()> {
        if let Some(&row) = self.row_of.get(value) {
            self.rows[row].1 += 1;
            return Ok(());
        }
        budget.make_room(&mut self.row_of)?;
        budget.push(&mut self.rows, (value.clone(), 1, place()))?;
        self.row_of.insert(value.clone(), self.rows.len() - 1);
        Ok(())
    }

    /// Each value, its count and its first place.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&Value, u64, &Place)> {
        self.rows.iter().map(|(value, count, place)| (value, *count, place))
    }
}
