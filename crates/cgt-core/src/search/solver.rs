//! The solver, which keeps one search for each type of position.

use std::any::{Any, TypeId};
use std::fmt;

use ahash::AHashMap;

use super::cell::Cell;
use super::engine::{Engine, Memo};
use super::position::Position;
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;

/// Finds exact values within a [`Budget`], and remembers every position that it has solved.
///
/// ```
/// use std::time::Duration;
/// use cgt_core::{Budget, Game, Solver};
///
/// let budget = Budget::unlimited().with_timeout(Duration::from_secs(10));
/// let mut solver = Solver::new(&budget).without_closed_forms();
/// assert_eq!(solver.value(&Game::STAR)?, Game::STAR);
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub struct Solver {
    budget: Budget,
    closed_forms: bool,
    /// The `HashEngine`s that are not at work.
    engines: AHashMap<Search, Box<dyn Any + Send + Sync>>,
    /// The types of position whose searches are waiting for a delegate.
    at_work: Vec<TypeId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Search {
    positions: TypeId,
    /// A delegate has led back to a type that is being searched. This second search delegates no
    /// followers, so the nesting ends here, and it sees the whole of any cycle.
    is_nested: bool,
}

type HashEngine<P> = Engine<P, AHashMap<P, Cell>>;

impl Solver {
    /// A solver that uses closed forms where they apply.
    pub fn new(budget: &Budget) -> Self {
        Self {
            budget: budget.clone(),
            closed_forms: true,
            engines: AHashMap::new(),
            at_work: Vec::new(),
        }
    }

    /// A solver that follows the rules alone, and so can check a formula.
    #[must_use]
    pub fn without_closed_forms(self) -> Self {
        Self { closed_forms: false, ..Self::new(&self.budget) }
    }

    /// The budget that the solver works within.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// The exact value of a position.
    ///
    /// # Errors
    /// If the budget runs out, or play can repeat a position. The solver then forgets what it knew
    /// of this type of position, and can be used again.
    pub fn value<P: Position>(&mut self, position: &P) -> Result<Game> {
        self.budget.check()?;
        if let Some(value) = position.delegate(self)? {
            return Ok(value);
        }
        let (search, known) = self.begin(TypeId::of::<P>());
        let known = known.and_then(|engine| engine.downcast().ok());
        let mut engine: Box<HashEngine<P>> =
            known.unwrap_or_else(|| Box::new(Engine::new(AHashMap::new())));
        let budget = self.budget.clone();
        let shortcut = |follower: &P| {
            let delegated = if search.is_nested { None } else { follower.delegate(self)? };
            match delegated {
                None if self.closed_forms => follower.closed_form(&budget),
                value => Ok(value),
            }
        };
        let value =
            engine.solve(position.clone(), shortcut, &budget).map(|cell| engine.pool.game(cell));
        self.end(search, value.is_ok().then_some(engine));
        value
    }

    fn begin(&mut self, positions: TypeId) -> (Search, Option<Box<dyn Any + Send + Sync>>) {
        let search = Search { positions, is_nested: self.at_work.contains(&positions) };
        self.at_work.push(positions);
        (search, self.engines.remove(&search))
    }

    fn end(&mut self, search: Search, engine: Option<Box<dyn Any + Send + Sync>>) {
        self.at_work.pop();
        self.engines.extend(engine.map(|engine| (search, engine)));
    }
}

/// A solver with no limits.
impl Default for Solver {
    fn default() -> Self {
        Self::new(&Budget::unlimited())
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("closed_forms", &self.closed_forms).finish_non_exhaustive()
    }
}

impl<P: Position> Memo<P> for AHashMap<P, Cell> {
    #[inline]
    fn key(&self, position: P) -> (P, bool) {
        let position = position.representative().unwrap_or(position);
        position.negative_representative().map_or((position, false), |negative| (negative, true))
    }

    #[inline]
    fn get(&self, position: &P) -> Cell {
        AHashMap::get(self, position).copied().unwrap_or(Cell::UNKNOWN)
    }

    #[inline]
    fn set(&mut self, position: &P, cell: Cell, budget: &Budget) -> Result<()> {
        if let Some(known) = self.get_mut(position) {
            *known = cell;
        } else {
            budget.make_room(self)?;
            self.insert(position.clone(), cell);
        }
        Ok(())
    }
}
