//! Lemmas that people can read: a few fixed cells, with runs around them.

use std::iter;

use ahash::{AHashMap, RandomState};
use cgt_core::Result;
use cgt_rules::rows::{Cells, Edit, EditState, Edits, End};
use indexmap::IndexSet;

use super::Guesser;
use super::spelling::set;
use super::values::Values;
use crate::check::rows::View;
use crate::check::rows::relation::Pair;
use crate::meter::Meter;

/// The most stretches of fixed cells in a template.
const STRETCHES: usize = 2;

/// How many templates that seem true are widened, before the broadest is chosen.
const WIDENED: usize = 6;

/// Runs that both rows share, with fixed cells between each two, and then a last run of each row's own.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Template {
    fixed: Vec<Pair>,
    /// The cells of the shared runs, and lastly of the two others. A run with none is absent.
    runs: Vec<Cells>,
}

impl Template {
    fn size(&self) -> usize {
        self.fixed.iter().flatten().map(Vec::len).sum()
    }

    fn shared(&self) -> &[Cells] {
        &self.runs[..self.runs.len() - 2]
    }

    fn tails(&self) -> [Cells; 2] {
        [2, 1].map(|back| self.runs[self.runs.len() - back])
    }

    fn edits(&self) -> Edits {
        let mut states = vec![EditState::default()];
        for (place, run) in self.shared().iter().enumerate() {
            let next = states.len() - 1;
            states[next].steps.extend(run.iter().map(|cell| Edit { next, high: cell, low: cell }));
            let Some([high, low]) = self.fixed.get(place) else { break };
            for column in 0..high.len().max(low.len()) {
                let [high, low] = [high, low].map(|row| row.get(column).copied().unwrap_or(0));
                let next = states.len();
                states[next - 1].steps.push(Edit { next, high, low });
                states.push(EditState::default());
            }
        }
        // The last runs go on side by side, and then one goes on alone.
        let (last, [highs, lows]) = (states.len() - 1, self.tails());
        let both = highs
            .iter()
            .flat_map(|high| lows.iter().map(move |low| Edit { next: last + 1, high, low }));
        let only_high = highs.iter().map(|high| Edit { next: last + 2, high, low: 0 });
        let only_low = lows.iter().map(|low| Edit { next: last + 3, high: 0, low });
        let any: Vec<Edit> = both.chain(only_high.clone()).chain(only_low.clone()).collect();
        states[last].steps.extend(&any);
        states[last].can_end = true;
        let ends = [any, only_high.collect(), only_low.collect()];
        states.extend(ends.map(|steps| EditState { can_end: true, steps }));
        Edits { from: End::First, states }
    }

    /// As it would follow `lemma:`.
    fn written(&self, view: &View) -> String {
        let (file, original) = (view.game().syntax(), view.original());
        let (mut sides, shared) = ([Vec::new(), Vec::new()], self.shared().len());
        let present: Vec<_> =
            (0..self.runs.len()).filter(|&run| self.runs[run] != Cells::default()).collect();
        let mut letters: Vec<char> = ('a'..='z').collect();
        letters.sort_by_key(|&letter| !original.is_any_run(letter));
        letters.truncate(present.len());
        if view.from() == End::Last {
            letters.reverse();
        }
        let mut definitions = Vec::new();
        for (run, &cells) in self.runs.iter().enumerate() {
            let letter = present.iter().position(|&it| it == run).map(|place| letters[place]);
            for (side, symbols) in sides.iter_mut().enumerate() {
                symbols.extend(
                    letter.filter(|_| run < shared || run == shared + side).map(String::from),
                );
                symbols.extend(
                    self.fixed
                        .get(run)
                        .into_iter()
                        .flat_map(|it| &it[side])
                        .map(|&cell| file.spell([cell])),
                );
            }
            let is_plain =
                |letter: &char| cells == original.syntax().cells() && original.is_any_run(*letter);
            definitions.extend(
                letter
                    .filter(|it| !is_plain(it))
                    .map(|letter| format!("{letter} = {}*", set(cells, file))),
            );
        }
        if view.from() == End::Last {
            sides.iter_mut().for_each(|symbols| symbols.reverse());
        }
        definitions.sort();
        let [high, low] = sides;
        let condition =
            (!definitions.is_empty()).then(|| format!("where {}", definitions.join(", ")));
        high.into_iter()
            .chain([">=".into()])
            .chain(low)
            .chain(condition)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

pub(super) struct Templates {
    /// The most fixed cells in a template.
    most_cells: usize,
    /// Whether each row may end with a run of its own.
    has_tails: bool,
    breadths: AHashMap<Template, Option<usize>>,
}

impl Templates {
    pub(super) fn new(most_cells: usize, has_tails: bool) -> Self {
        Self { most_cells, has_tails, breadths: AHashMap::new() }
    }

    /// Each way to finish a template so that it has what is left of a pair, with no cell to spare.
    fn finish(
        &self,
        start: &Template,
        [high, low]: [&[u8]; 2],
        found: &mut IndexSet<Template, RandomState>,
    ) {
        let kinds = |cells: &[u8]| Cells::from_iter(cells.iter().copied());
        let common = iter::zip(high, low).take_while(|(x, y)| x == y).count();
        let room = if start.fixed.len() < STRETCHES { self.most_cells - start.size() } else { 0 };
        for len in 0..=common {
            let mut longer = start.clone();
            longer.runs.push(kinds(&high[..len]));
            let (high, low) = (&high[len..], &low[len..]);
            if self.has_tails || (high.is_empty() && low.is_empty()) {
                let runs = [&longer.runs[..], &[kinds(high), kinds(low)]].concat();
                found.insert(Template { runs, ..longer.clone() });
            }
            for in_high in 0..=room.min(high.len()) {
                for in_low in usize::from(in_high == 0)..=(room - in_high).min(low.len()) {
                    longer.fixed.push([high[..in_high].into(), low[..in_low].into()]);
                    self.finish(&longer, [&high[in_high..], &low[in_low..]], found);
                    longer.fixed.pop();
                }
            }
        }
    }

    fn breadth(
        &mut self,
        template: &Template,
        values: &mut Values<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<usize>> {
        meter.spend(20)?;
        let breadth = match self.breadths.get(template) {
            Some(None) => return Ok(None),
            Some(&known) => {
                meter.spend(100 + 20 * values.banned.len())?;
                known.filter(|_| !values.is_banned(&template.edits()))
            }
            None => {
                meter.spend(150)?;
                values.breadth(&template.edits(), meter)?
            }
        };
        self.breadths.insert(template.clone(), breadth);
        Ok(breadth)
    }

    /// Lets the runs have more kinds of cell, for as long as the template seems true.
    fn widened(
        &mut self,
        mut best: (usize, Template),
        values: &mut Values<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<(usize, Template)> {
        for run in 0..if self.has_tails { best.1.runs.len() } else { best.1.shared().len() } {
            for cell in 1..=values.view.kinds() {
                let mut wider = best.1.clone();
                wider.runs[run] = wider.runs[run].with(cell);
                best =
                    self.breadth(&wider, values, meter)?.map_or(best, |breadth| (breadth, wider));
            }
        }
        Ok(best)
    }
}

impl Guesser for Templates {
    type Guess = Vec<Template>;

    fn edits(guess: &Self::Guess) -> Vec<Edits> {
        guess.iter().map(Template::edits).collect()
    }

    fn written(guess: &Self::Guess, view: &View) -> Vec<String> {
        guess.iter().map(|template| template.written(view)).collect()
    }

    fn narrower(guess: &Self::Guess, place: usize) -> Option<Self::Guess> {
        let mut narrower = guess.clone();
        let Some(run) = place.checked_sub(guess.len()) else {
            narrower.remove(place);
            return Some(narrower);
        };
        let runs = narrower.iter_mut().flat_map(|template| &mut template.runs);
        *runs.filter(|cells| **cells != Cells::default()).nth(run)? = Cells::default();
        Some(narrower)
    }

    fn extended(
        &mut self,
        guess: &Self::Guess,
        wanted: &[Pair],
        values: &mut Values<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self::Guess>> {
        let mut found = IndexSet::default();
        for [high, low] in wanted {
            let before = found.len();
            self.finish(&Template { fixed: Vec::new(), runs: Vec::new() }, [high, low], &mut found);
            meter.spend(100 * (1 + found.len() - before))?;
        }
        found.sort_by_cached_key(|template| (template.size(), template.fixed.len()));
        let mut candidates = Vec::new();
        for template in found {
            if let Some(breadth) = self.breadth(&template, values, meter)? {
                candidates.push(self.widened((breadth, template), values, meter)?);
            }
            if candidates.len() == WIDENED {
                break;
            }
        }
        let best = candidates.into_iter().rev().max_by_key(|it| it.0);
        Ok(best.map(|(_, template)| [&guess[..], &[template]].concat()))
    }
}
