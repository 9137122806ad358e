//! The terms that a sum shares with its followers, and the work on them that is done once for all.

use std::fmt::{self, Write};
use std::sync::Arc;

use ahash::AHashSet;
use indexmap::IndexSet;
use once_cell::race::OnceBox;

use super::{Form, Repr};
use crate::budget::Budget;
use crate::error::Result;
use crate::game::Game;
use crate::platform::with_stack;

/// The text of a list is kept only if it takes no more than this for each term.
const KEPT_BYTES_PER_TERM: usize = 256;

pub(super) struct List {
    pub(super) terms: Box<[Form]>,
    text: OnceBox<Option<Text>>,
    subtotal: OnceBox<Subtotal>,
}

/// Terms as they print, each with the sign before it.
struct Text {
    whole: String,
    /// Where each term starts, and lastly the end.
    starts: Vec<usize>,
    most_bytes: usize,
}

/// The sum of the terms that are worth a number, ups and a nimber, and so are cheap to take away.
/// It leaves out rulesets' positions, whose values each solver must find in its own way.
struct Subtotal {
    total: Game,
    /// The value of each term that is in the total.
    values: Vec<Option<Game>>,
    /// The place of each other term, and a number below `kinds` that only equal terms share.
    others: Vec<(usize, usize)>,
    kinds: usize,
}

impl List {
    pub(super) fn new(terms: Box<[Form]>) -> Arc<Self> {
        Arc::new(Self { terms, text: OnceBox::new(), subtotal: OnceBox::new() })
    }

    /// Prints the sum with these changes, or gives `None` if it must be printed term by term.
    pub(super) fn print(
        &self,
        changes: &[(usize, Form)],
        out: &mut dyn Write,
    ) -> Option<fmt::Result> {
        let Text { whole, starts, .. } =
            self.text.get_or_init(|| Box::new(Text::of(&self.terms))).as_ref()?;
        let rest = changes.iter().try_fold(0, |from, (place, term)| {
            out.write_str(&whole[from..starts[*place]])?;
            term.print_at(*place, out).map(|()| starts[place + 1])
        });
        Some(rest.and_then(|from| out.write_str(&whole[from..])))
    }

    /// The value of the sum with these changes. `value` gives that of one term.
    pub(super) fn value(
        &self,
        changes: &[(usize, Form)],
        value: &mut dyn FnMut(&Form) -> Result<Game>,
        budget: &Budget,
    ) -> Result<Game> {
        let subtotal = match self.subtotal.get() {
            Some(subtotal) => subtotal,
            None => {
                let subtotal = Subtotal::of(&self.terms, value, budget)?;
                self.subtotal.get_or_init(|| Box::new(subtotal))
            }
        };
        let mut gone = changes.iter().filter_map(|&(place, _)| subtotal.values[place].as_ref());
        let total = gone.try_fold(subtotal.total.clone(), |total, it| total.try_sub(it, budget))?;
        let mut of_kind = vec![None; subtotal.kinds];
        let mut values = Vec::with_capacity(subtotal.others.len() + changes.len());
        for &(place, kind) in &subtotal.others {
            if changes.iter().all(|change| change.0 != place) {
                if of_kind[kind].is_none() {
                    of_kind[kind] = Some(value(&self.terms[place])?);
                }
                values.extend(of_kind[kind].clone());
            }
        }
        let changed = changes.iter().map(|(_, term)| value(term));
        Game::try_sum(values.into_iter().map(Ok).chain(changed).chain([Ok(total)]), budget)
    }
}

impl Text {
    fn of(terms: &[Form]) -> Option<Self> {
        let most_bytes = terms.len() * KEPT_BYTES_PER_TERM;
        let mut text = Self { whole: String::new(), starts: vec![0], most_bytes };
        for (place, term) in terms.iter().enumerate() {
            term.print_at(place, &mut text).ok()?;
            text.starts.push(text.whole.len());
        }
        Some(text)
    }
}

impl Write for Text {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let fits = self.whole.len() + text.len() <= self.most_bytes;
        fits.then(|| self.whole.push_str(text)).ok_or(fmt::Error)
    }
}

impl Subtotal {
    fn of(
        terms: &[Form],
        value: &mut dyn FnMut(&Form) -> Result<Game>,
        budget: &Budget,
    ) -> Result<Self> {
        let mut plain = AHashSet::new();
        let values = budget.collect(terms.iter().map(|term| {
            let value = is_plain(term, &mut plain).then(|| value(term)).transpose()?;
            Ok(value.filter(|value| value.as_number_up_star().is_some()))
        }))?;
        let total = Game::try_sum(values.iter().flatten().cloned().map(Ok), budget)?;
        let mut kinds = IndexSet::<_, ahash::RandomState>::default();
        let others = (0..terms.len()).filter(|&place| values[place].is_none());
        let others = others.map(|place| (place, kinds.insert_full(&terms[place]).0)).collect();
        Ok(Self { total, values, others, kinds: kinds.len() })
    }
}

/// Whether no ruleset's position is written in the form. `plain` holds braces known to have none.
fn is_plain(form: &Form, plain: &mut AHashSet<u64>) -> bool {
    form.terms().all(|term| match &term.0 {
        Repr::Braces { options, .. } if !plain.contains(&options.id()) => {
            let mut all = options.left.iter().chain(&options.right);
            with_stack(|| all.all(|option| is_plain(option, plain))) && plain.insert(options.id())
        }
        Repr::Position { .. } => false,
        _ => true,
    })
}
