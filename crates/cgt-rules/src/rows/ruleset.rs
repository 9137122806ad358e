//! Rules as a ruleset, with its family of all rows.

use cgt_core::kit::{Packed, Row, RowNumbering, RowSpelling};
use cgt_core::ruleset::{Domain, Ruleset};
use cgt_core::{Budget, Family, Followers, Player, Result};

use super::{RowGame, RowPosition};

const FAMILY: &str = "rows";
const COVERS: &str = "all rows of up to N cells, with their followers";

/// The default size is the largest that has at most this many of its longest rows.
const DEFAULT_ROWS: usize = 20_000;

impl RowGame {
    pub(crate) fn ruleset(&self) -> Ruleset {
        let moves = self.syntax().moves.iter().map(|it| format!("{}: {}", it.key(), it.text));
        let cells: Vec<String> = self.cells().map(String::from).collect();
        // Where rows can grow, no row is sure to have a value.
        let example = if self.0.can_lengthen { String::new() } else { cells.concat() };
        let rules = self.clone();
        Ruleset::from_parser(&self.heading().name, move |text| rules.position(text))
            .with_rules(&moves.collect::<Vec<_>>().join("; "))
            .with_notation(&format!("A row of the cells {}", cells.join(" ")), &example)
            .with_domain(self.domain())
    }

    fn domain(&self) -> Domain {
        let (rules, kinds) = (self.clone(), self.cells().len());
        let default_size = DEFAULT_ROWS.ilog(kinds.max(2)) as usize;
        if self.0.can_be_packed() && kinds > 1 {
            let family = move |size, _: &Budget| PackedRows::new(&rules, size);
            return Domain::builder(FAMILY, COVERS, default_size, family).into();
        }
        let family = move |size, budget: &Budget| {
            Followers::of(rules.rows().take_while(|position| position.row.len() <= size), budget)
        };
        Domain::builder(FAMILY, COVERS, default_size, family).into()
    }
}

/// All rows up to a length, where no move makes a longer one.
struct PackedRows {
    rules: RowGame,
    numbering: RowNumbering,
    spelling: RowSpelling,
}

impl PackedRows {
    fn new(rules: &RowGame, size: usize) -> Result<Self> {
        let kinds = u8::try_from(rules.cells().len()).unwrap_or(u8::MAX);
        let numbering = RowNumbering::new::<Packed<2>>(size, kinds, false)?;
        let spelling = RowSpelling::new::<Packed<2>>(&rules.syntax().symbols);
        Ok(Self { rules: rules.clone(), numbering, spelling })
    }
}

impl Family for PackedRows {
    type Position = RowPosition<Packed<2>>;

    fn count(&self) -> usize {
        self.numbering.count()
    }

    #[inline]
    fn position(&self, index: usize) -> Self::Position {
        self.rules.with_row(self.numbering.row(index))
    }

    #[inline]
    fn index(&self, position: &Self::Position) -> usize {
        self.numbering.index(position.row)
    }

    #[inline]
    fn is_member_at(&self, _: usize, _: &Self::Position) -> bool {
        true
    }

    /// Counting a reference to the rules for each option would take a third of a table's time.
    #[inline]
    fn fold_options<T>(
        &self,
        member: &Self::Position,
        player: Player,
        start: T,
        mut step: impl FnMut(T, &Self::Position) -> T,
    ) -> T {
        let mut option = member.clone();
        member.option_rows(player).fold(start, |so_far, row| {
            option.row = row;
            step(so_far, &option)
        })
    }

    fn listed(&self, row: usize) -> Self::Position {
        self.rules.with_row(self.numbering.listed(row))
    }

    fn spell(&self, member: &Self::Position, text: &mut Vec<u8>) {
        self.spelling.spell(member.row, text);
    }
}
