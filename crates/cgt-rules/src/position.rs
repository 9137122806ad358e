//! A position of any kind of file.

use std::fmt;

use cgt_core::kit::unpaced;
use cgt_core::{Budget, Player, Position, Result, Visitor};

use crate::boards::BoardPosition;
use crate::numbers::NumberPosition;
use crate::rows::RowPosition;

/// The steps of [`Position::paced_options`], each option with the line that makes it. They are boxed,
/// so that the moves of a file are compiled once and not into each search.
pub(crate) type Steps<'a, P> = Box<dyn Iterator<Item = Result<Option<(usize, P)>>> + 'a>;

/// A position under the [`Rules`](crate::Rules) that made it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum RulesPosition {
    /// A row of cells.
    Row(RowPosition),
    /// Tuples of whole numbers.
    Numbers(NumberPosition),
    /// Some cells of a board.
    Board(BoardPosition),
}

impl RulesPosition {
    fn steps(&self, player: Player) -> Steps<'_, Self> {
        fn wrapped<'a, P: 'a>(
            steps: impl Iterator<Item = Result<Option<(usize, P)>>> + 'a,
            wrap: fn(P) -> RulesPosition,
        ) -> Steps<'a, RulesPosition> {
            Box::new(steps.map(move |step| Ok(step?.map(|(line, option)| (line, wrap(option))))))
        }
        match self {
            Self::Row(position) => wrapped(position.steps(player), Self::Row),
            Self::Numbers(position) => wrapped(position.steps(player), Self::Numbers),
            Self::Board(position) => wrapped(position.steps(player), Self::Board),
        }
    }

    /// For each of the player's options, the number of the first line of the file that makes it.
    ///
    /// ```
    /// use cgt_rules::{Budget, Player, Rules};
    ///
    /// let rules: Rules = "cells: L R\nleft: L a -> a\nleft: a L -> a".parse()?;
    /// let lines = |row| rules.position(row)?.lines_of_options(Player::Left, &Budget::unlimited());
    /// assert_eq!((lines("LRL")?, lines("LL")?), (vec![2, 3], vec![2]));
    /// # Ok::<(), cgt_rules::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the budget runs out, or a move leads past a limit.
    pub fn lines_of_options(&self, player: Player, budget: &Budget) -> Result<Vec<usize>> {
        let line = |step: Result<Option<(usize, _)>>| budget.check().and(step).transpose();
        self.steps(player).filter_map(line).map(|found| Ok(found?.0)).collect()
    }
}

/// The steps without their lines.
#[inline]
pub(crate) fn unlined<P>(
    steps: impl Iterator<Item = Result<Option<(usize, P)>>>,
) -> impl Iterator<Item = Result<Option<P>>> {
    steps.map(|step| Ok(step?.map(|(_, option)| option)))
}

impl Position for RulesPosition {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        unpaced(self.paced_options(player))
    }

    fn paced_options(&self, player: Player) -> impl Iterator<Item = Result<Option<Self>>> {
        unlined(self.steps(player))
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        let components: Box<dyn Iterator<Item = Self>> = match self {
            Self::Row(position) => Box::new(position.components()?.map(Self::Row)),
            Self::Numbers(position) => Box::new(position.components()?.map(Self::Numbers)),
            Self::Board(_) => return None,
        };
        Some(components)
    }

    fn delegate<V: Visitor>(&self, visitor: V) -> Option<V::Output> {
        Some(match self {
            Self::Row(position) => visitor.visit(position),
            Self::Numbers(position) => visitor.visit(position),
            Self::Board(position) => visitor.visit(position),
        })
    }
}

impl fmt::Display for RulesPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(position) => position.fmt(f),
            Self::Numbers(position) => position.fmt(f),
            Self::Board(position) => position.fmt(f),
        }
    }
}
