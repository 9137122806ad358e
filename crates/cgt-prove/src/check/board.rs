//! What a game on a board must meet to have only numbers.
//!
//! Let Left take the cell a, and Right the cell b. If neither removes the other, the moves commute,
//! which is F2. Suppose that a removes b. If b does not remove a, then Left can still take a after
//! b. If also a removes all that b does, she reaches what she would have at once, which is F1.

use cgt_core::Result;
use cgt_rules::Statement;
use cgt_rules::boards::File;
use cgt_rules::terms::{Guard, Term};

use super::arithmetic::Arithmetic;
use super::{Met, Obligation, Unmet, meet};

/// A proof about a game on a board that the checker has accepted.
#[derive(Clone, Debug)]
pub struct Removal {
    pub(crate) met: Vec<Met>,
    removes_nothing: bool,
}

impl Removal {
    /// With `removes_nothing`, checks that no cell removes another, so that every pair is F2.
    /// Otherwise checks that removal is antisymmetric and transitive.
    pub(crate) fn check(
        file: &File,
        removes_nothing: bool,
        arithmetic: &mut Arithmetic<'_>,
    ) -> Result<Result<Self, Unmet>> {
        let width = file.coordinates.len();
        let cell = |place: usize| Term::names(place * width..(place + 1) * width);
        let removes = |taken, other| {
            file.is_cell(&cell(taken))
                & file.is_cell(&cell(other))
                & !Guard::same(&cell(taken), &cell(other))
                & file.removes.at(&[cell(taken), cell(other)].concat())
        };
        let obligation = |about: &str, cells: usize, fault| {
            let spell =
                |it: usize| format!("{}{}", file.coordinates[it % width], "'".repeat(it / width));
            Obligation {
                about: about.into(),
                names: (0..cells * width).map(spell).collect(),
                fault,
            }
        };
        let obligations = match removes_nothing {
            true => vec![obligation("no cell removes another", 2, removes(0, 1))],
            false => vec![
                obligation("removal is antisymmetric", 2, removes(0, 1) & removes(1, 0)),
                obligation(
                    "removal is transitive",
                    3,
                    removes(0, 1) & removes(1, 2) & !removes(0, 2),
                ),
            ],
        };
        Ok(meet(obligations, arithmetic)?.map(|met| Self { met, removes_nothing }))
    }

    /// Whether it shows that a statement holds for every position.
    pub fn proves(&self, statement: &Statement) -> bool {
        match statement {
            Statement::Numbers => true,
            Statement::Integers => self.removes_nothing,
            _ => false,
        }
    }
}
