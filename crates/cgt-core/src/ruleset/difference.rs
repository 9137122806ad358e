//! The check that a rules file has the same moves as a domain.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use ahash::{AHashMap, RandomState};
use indexmap::IndexSet;
use smallvec::SmallVec;

use super::claim::Counterexample;
use crate::budget::Budget;
use crate::error::Result;
use crate::player::Player;
use crate::position::{Family, Position, for_each_component};
use crate::text;

/// The numbers of an option's components. One that has none is `usize::MAX`.
type Parts = SmallVec<[usize; 2]>;

/// Some positions that go by their numbers alone.
pub(super) trait Numbered: Sync {
    fn len(&self) -> usize;
    fn text(&self, index: usize) -> String;
    fn push_options(
        &self,
        index: usize,
        player: Player,
        options: &mut Vec<Parts>,
        budget: &Budget,
    ) -> Result<()>;
}

fn push_options<P: Position>(
    options: impl Iterator<Item = Result<P>>,
    number: impl Fn(&P) -> usize,
    list: &mut Vec<Parts>,
    budget: &Budget,
) -> Result<()> {
    for option in options {
        let mut parts = Parts::new();
        for_each_component(option?, |part| {
            parts.push(number(&part));
            budget.check()
        })?;
        list.push(parts);
    }
    Ok(())
}

impl<F: Family> Numbered for F {
    fn len(&self) -> usize {
        self.count()
    }

    fn text(&self, index: usize) -> String {
        self.position(index).to_string()
    }

    fn push_options(
        &self,
        index: usize,
        player: Player,
        options: &mut Vec<Parts>,
        budget: &Budget,
    ) -> Result<()> {
        push_options(
            self.position(index).options_within(player, budget),
            |it| self.index(it),
            options,
            budget,
        )
    }
}

/// Positions of a file, which may have options that are not among them.
struct Listed<P>(IndexSet<P, RandomState>);

impl<P: Position> Numbered for Listed<P> {
    fn len(&self) -> usize {
        self.0.len()
    }

    fn text(&self, index: usize) -> String {
        self.0[index].to_string()
    }

    fn push_options(
        &self,
        index: usize,
        player: Player,
        options: &mut Vec<Parts>,
        budget: &Budget,
    ) -> Result<()> {
        let number = |part: &P| self.0.get_index_of(part).unwrap_or(usize::MAX);
        push_options(self.0[index].options_within(player, budget), number, options, budget)
    }
}

/// Gives the text of the member that a row of a file stands for.
pub(super) type Translate<'a> = dyn Fn(&str) -> Result<String> + Sync + 'a;

fn fault(position: String, reason: impl ToString) -> Result<Option<Counterexample>> {
    Ok(Some(Counterexample { position, reason: reason.to_string() }))
}

/// The first place where the rows and the members differ: a row that is no member, a member that
/// is no row, or a move that only one of them has. Several rows may stand for one member.
pub(super) fn from_rows(
    members: &dyn Numbered,
    rows: &dyn Numbered,
    translate: &Translate<'_>,
    budget: &Budget,
) -> Result<Option<Counterexample>> {
    let images = match images(members, rows, translate, budget)? {
        Ok(images) => images,
        Err(row) => return fault(rows.text(row), "this row of the rules file is no position"),
    };
    let mut has_row = budget.filled(false, members.len())?;
    images.iter().for_each(|&member| has_row[member] = true);
    if let Some(member) = has_row.iter().position(|has_row| !has_row) {
        return fault(members.text(member), "the rules file has no row for this position");
    }
    in_moves(members, rows, &images, budget)
}

/// The first member that the file cannot read, or whose moves differ there. The file may have other
/// positions too.
pub(super) fn from_members<P: Position>(
    members: &dyn Numbered,
    read: &dyn Fn(&str) -> Option<Result<P>>,
    budget: &Budget,
) -> Result<Option<Counterexample>> {
    let (mut listed, mut images) = (Listed(IndexSet::default()), Vec::new());
    for member in 0..members.len() {
        budget.check()?;
        let text = members.text(member);
        match read(&text).map(|position| position.map(|it| listed.0.insert(it))) {
            None => {}
            Some(Ok(true)) => budget.push(&mut images, member)?,
            Some(Ok(false)) => {
                return fault(text, "in the rules file, another position is written alike");
            }
            Some(Err(error)) if error.is_undecided() => return Err(error),
            Some(Err(error)) => return fault(text, format_args!("in the rules file, {error}")),
        }
    }
    if images.is_empty() && members.len() > 0 {
        return fault(members.text(0), "the rules file covers no position");
    }
    in_moves(members, &listed, &images, budget)
}

/// `images` has the member that each position of the file stands for.
fn in_moves(
    members: &dyn Numbered,
    file: &dyn Numbered,
    images: &[usize],
    budget: &Budget,
) -> Result<Option<Counterexample>> {
    let differs = |[by_file, by_crate]: &mut [Vec<Parts>; 2], place: usize| -> Result<_> {
        budget.advance(1);
        for player in Player::BOTH {
            by_file.clear();
            by_crate.clear();
            file.push_options(place, player, by_file, budget)?;
            let image = |part: &mut usize| *part = images.get(*part).copied().unwrap_or(usize::MAX);
            by_file.iter_mut().flatten().for_each(image);
            members.push_options(images[place], player, by_crate, budget)?;
            if let Some((option, source)) = only_in_one(by_file, by_crate) {
                let spelled = |&part: &usize| (part < members.len()).then(|| members.text(part));
                let parts: Option<Vec<_>> = option.iter().map(spelled).collect();
                let option = parts.map_or("a position outside the family".into(), |parts| {
                    format!("`{}`", text::position(&parts.join("+")))
                });
                return Ok(Some((
                    place,
                    format!("{player} can move to {option} only by the {source}"),
                )));
            }
        }
        Ok(None)
    };
    budget.begin("compared", Some(file.len()));
    let first = budget.find_first(file.len(), &|mut run| {
        let mut lists = Default::default();
        run.find_map(|place| budget.check().and_then(|()| differs(&mut lists, place)).transpose())
    });
    first
        .transpose()?
        .map_or(Ok(None), |(place, reason)| fault(members.text(images[place]), reason))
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
    by_file: &mut Vec<Parts>,
    by_crate: &mut Vec<Parts>,
) -> Option<(Parts, &'static str)> {
    for options in [&mut *by_file, &mut *by_crate] {
        options.iter_mut().for_each(|parts| parts.sort_unstable());
        options.sort_unstable();
        options.dedup();
    }
    if by_file == by_crate {
        return None;
    }
    let extra = |own: &[Parts], other: &[Parts]| own.iter().find(|it| !other.contains(it)).cloned();
    let in_file = extra(by_file, by_crate).map(|option| (option, "rules file"));
    in_file.or(extra(by_crate, by_file).map(|option| (option, "crate")))
}
