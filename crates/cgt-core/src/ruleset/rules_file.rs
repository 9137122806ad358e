//! A domain's rules as a rules file, and the check that the two have the same moves.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use ahash::AHashMap;

use super::claim::Counterexample;
use crate::budget::Budget;
use crate::error::Result;
use crate::player::Player;
use crate::position::{Family, Position};
use crate::text;

/// The rules of a [`Domain`](super::Domain) written as a rules file, so that they can be proved for
/// every length. `docs/rules-files.md` has the format.
///
/// ```
/// use cgt_core::ruleset::RulesFile;
///
/// let file = RulesFile::new("cells: U D\nleft: a U -> a\nright: a D -> a", "stacks")
///     .spelled(|row| row.replace('U', "1").replace('D', "0"));
/// assert_eq!(file.position("UUD"), "110");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct RulesFile {
    text: &'static str,
    covers: &'static str,
    position: fn(&str) -> String,
}

impl RulesFile {
    /// A file whose rows are written as the ruleset's positions are. `covers` says which positions
    /// they are, such as `blue-red strings`.
    pub fn new(text: &'static str, covers: &'static str) -> Self {
        Self { text, covers, position: str::to_owned }
    }

    /// Says how a row of the file is written as a position, where that differs.
    #[must_use]
    pub fn spelled(self, position: fn(&str) -> String) -> Self {
        Self { position, ..self }
    }

    /// The file.
    pub fn text(&self) -> &'static str {
        self.text
    }

    /// Which positions its rows are.
    pub fn covers(&self) -> &'static str {
        self.covers
    }

    /// A row of the file, as a position of the ruleset.
    pub fn position(&self, row: &str) -> String {
        (self.position)(row)
    }
}

/// A family whose positions go by their numbers alone.
pub(super) trait Numbered: Sync {
    fn len(&self) -> usize;
    fn text(&self, index: usize) -> String;
    fn push_options(&self, index: usize, player: Player, options: &mut Vec<usize>);
}

impl<F: Family> Numbered for F {
    fn len(&self) -> usize {
        self.count()
    }

    fn text(&self, index: usize) -> String {
        self.position(index).to_string()
    }

    fn push_options(&self, index: usize, player: Player, options: &mut Vec<usize>) {
        self.position(index).options(player).for_each(|option| options.push(self.index(&option)));
    }
}

/// Gives the text of the member that a row of a file stands for.
pub(super) type Translate<'a> = dyn Fn(&str) -> Result<String> + Sync + 'a;

/// The first place where the rows and the members differ: a row that is no member, a member that
/// is no row, or a move that only one of them has. Several rows may stand for one member.
pub(super) fn difference(
    members: &dyn Numbered,
    rows: &dyn Numbered,
    translate: &Translate<'_>,
    budget: &Budget,
) -> Result<Option<Counterexample>> {
    let fault =
        |position, reason: &str| Ok(Some(Counterexample { position, reason: reason.into() }));
    let images = match images(members, rows, translate, budget)? {
        Ok(images) => images,
        Err(row) => return fault(rows.text(row), "this row of the rules file is no position"),
    };
    let mut has_row = budget.filled(false, members.len())?;
    images.iter().for_each(|&member| has_row[member] = true);
    if let Some(member) = has_row.iter().position(|has_row| !has_row) {
        return fault(members.text(member), "the rules file has no row for this position");
    }
    let differs = |[by_file, by_crate]: &mut [Vec<usize>; 2], row: usize| {
        budget.advance(1);
        Player::BOTH.into_iter().find_map(|player| {
            by_file.clear();
            by_crate.clear();
            rows.push_options(row, player, by_file);
            by_file.iter_mut().for_each(|option| *option = images[*option]);
            members.push_options(images[row], player, by_crate);
            let (option, source) = only_in_one(by_file, by_crate)?;
            let option = text::position(&members.text(option)).into_owned();
            Some((row, format!("{player} can move to `{option}` only by the {source}")))
        })
    };
    budget.begin("compared", Some(rows.len()));
    let first = budget.find_first(rows.len(), &|mut run| {
        let mut lists = Default::default();
        run.find_map(|row| budget.check().map(|()| differs(&mut lists, row)).transpose())
    });
    let first = first.transpose()?;
    first.map_or(Ok(None), |(row, reason)| fault(members.text(images[row]), &reason))
}

/// The member that each row stands for, or else the first row that stands for none.
fn images(
    members: &dyn Numbered,
    rows: &dyn Numbered,
    translate: &Translate<'_>,
    budget: &Budget,
) -> Result<Result<Vec<usize>, usize>> {
    let mut by_text = AHashMap::new();
    for member in 0..members.len() {
        budget.check()?;
        budget.make_room(&mut by_text)?;
        by_text.insert(members.text(member), member);
    }
    let images: Box<[AtomicUsize]> = budget.defaults(rows.len())?;
    let stray = budget.find_first(rows.len(), &|mut run| {
        run.find(|&row| {
            let text = budget.check().and_then(|()| translate(&rows.text(row)));
            let member = text.ok().and_then(|text| by_text.get(&text));
            member.inspect(|&&member| images[row].store(member, Relaxed)).is_none()
        })
    });
    budget.check()?;
    Ok(stray.map_or_else(|| Ok(images.into_iter().map(AtomicUsize::into_inner).collect()), Err))
}

/// An option that is in just one of the lists, and which that is.
fn only_in_one(
    by_file: &mut Vec<usize>,
    by_crate: &mut Vec<usize>,
) -> Option<(usize, &'static str)> {
    for options in [&mut *by_file, &mut *by_crate] {
        options.sort_unstable();
        options.dedup();
    }
    if by_file == by_crate {
        return None;
    }
    let extra = |own: &[usize], other: &[usize]| own.iter().copied().find(|it| !other.contains(it));
    let in_file = extra(by_file, by_crate).map(|option| (option, "rules file"));
    in_file.or(extra(by_crate, by_file).map(|option| (option, "crate")))
}
