//! Finding the steps.

use cgt_core::{Budget, ByPlayer, Error, Form, Game, Player, Position, Result, Solver};
use indexmap::IndexSet;

use super::order::Order;
use super::step::{Reason, Step};
use crate::options::distinct_options;
use cgt_core::limits;

pub(super) fn steps(form: &Form, solver: &mut Solver) -> Result<Vec<Step>> {
    let budget = solver.budget().clone();
    let mut working =
        Working { solver, budget: &budget, outer: Vec::new(), steps: Vec::new(), written: 0 };
    if form.as_value().is_none() {
        working.simplify(form)?;
    }
    Ok(working.steps)
}

type Set<T> = IndexSet<T, ahash::RandomState>;
type Options<T> = ByPlayer<Vec<T>>;

/// A form that waits while one of its options is simplified.
struct Outer {
    options: Options<Form>,
    player: Player,
    place: usize,
}

struct Working<'a> {
    solver: &'a mut Solver,
    budget: &'a Budget,
    /// From the whole form inwards.
    outer: Vec<Outer>,
    steps: Vec<Step>,
    /// How many options the steps have listed.
    written: usize,
}

impl Working<'_> {
    /// Simplifies the innermost form, and gives what it comes to.
    fn simplify(&mut self, form: &Form) -> Result<Form> {
        let mut options = ByPlayer::try_from_fn(|player| {
            distinct_options(form, player, self.budget, |option| self.count(option.terms().len()))
        })?;
        if Form::braces(options.clone()) != *form {
            self.record(Reason::Expanded, form.clone(), Form::braces(options.clone()))?;
        }
        for player in Player::BOTH {
            for place in 0..options[player].len() {
                let option = options[player][place].clone();
                if option.is_braces() {
                    self.outer.push(Outer { options, player, place });
                    let simplified = self.budget.recurse(|| self.simplify(&option))?;
                    options = self.outer.pop().map(|outer| outer.options).unwrap_or_default();
                    options[player][place] = simplified;
                }
            }
        }
        let mut options = self.evaluate(&options)?;
        let mut order = Order::new(options.clone(), self.budget);
        loop {
            for player in Player::BOTH {
                self.remove_dominated(&mut options, player)?;
            }
            if !self.bypass_one(&mut options, &mut order)? {
                return self.name(&options);
            }
        }
    }

    fn evaluate(&mut self, options: &Options<Form>) -> Result<Options<Game>> {
        let mut found = Set::default();
        let mut values = ByPlayer::try_from_fn(|player| {
            self.budget.collect(options[player].iter().map(|option| {
                if let Some(value) = option.as_value() {
                    return Ok(value.clone());
                }
                let value = self.solver.value(option)?;
                found.insert((option.clone(), value.clone()));
                Ok(value)
            }))
        })?;
        if !found.is_empty() {
            // Symmetry gives a position many options of one value, which deserve no step each.
            values = values.map(|values| Vec::from_iter(Set::from_iter(values)));
            let reason = Reason::Evaluated { values: Vec::from_iter(found) };
            self.record(reason, Form::braces(options.clone()), braces(&values))?;
        }
        Ok(values)
    }

    /// Of equal options, the first is kept.
    fn remove_dominated(&mut self, options: &mut Options<Game>, player: Player) -> Result<()> {
        let mut place = 0;
        while let Some(option) = options[player].get(place).cloned() {
            let mut best: Option<&Game> = None;
            for (other, rival) in options[player].iter().enumerate() {
                self.budget.check()?;
                let beats = |game| rival.as_good_for(player, game, self.budget);
                if (other < place || *rival != option) && beats(best.unwrap_or(&option))? {
                    best = Some(rival);
                }
            }
            let Some(by) = best.cloned() else {
                place += 1;
                continue;
            };
            let before = braces(options);
            options[player].remove(place);
            self.record(Reason::Dominated { player, option, by }, before, braces(options))?;
        }
        Ok(())
    }

    /// Bypasses the first reversible option, and tells whether there was one.
    fn bypass_one(&mut self, options: &mut Options<Game>, order: &mut Order<'_>) -> Result<bool> {
        for player in Player::BOTH {
            for (place, option) in options[player].clone().into_iter().enumerate() {
                let Some(through) = reversing_reply(&option, player.opponent(), order)? else {
                    continue;
                };
                let replacements = through.options(player).map(|next| self.count(1).map(|()| next));
                let replacements = replacements.collect::<Result<Vec<_>>>()?;
                let before = braces(options);
                options[player].splice(place..=place, replacements.iter().cloned());
                let reason = Reason::Reversible { player, option, through, replacements };
                return self.record(reason, before, braces(options)).map(|()| true);
            }
        }
        Ok(false)
    }

    /// Braces turn into a value only if they spell its canonical form. Were the steps to stop
    /// short, the braces would stay, and the whole would not be confirmed.
    fn name(&mut self, options: &Options<Game>) -> Result<Form> {
        let ByPlayer { left, right } = forms(options);
        let form = Form::try_from_options(left, right, self.budget)?;
        let Some(value) = form.as_value().cloned() else {
            return match self.outer.is_empty() {
                true => Ok(form),
                false => Err(Error::input("the steps stopped short of an option's canonical form")),
            };
        };
        self.record(Reason::Canonical { value }, braces(options), form.clone()).map(|()| form)
    }

    /// Adds the step that changes the innermost form from `before` to `after`.
    fn record(&mut self, reason: Reason, before: Form, after: Form) -> Result<()> {
        let mut size = Player::BOTH.into_iter().flat_map(|player| before.options(player)).count();
        let mut form = after;
        for Outer { options, player, place } in self.outer.iter_mut().rev() {
            options[*player][*place] = form;
            form = Form::braces(options.clone());
            size += options.left.len() + options.right.len();
        }
        self.count(size)?;
        let within = (!self.outer.is_empty()).then_some(before);
        self.budget.push(&mut self.steps, Step { reason, within, form })
    }

    fn count(&mut self, options: usize) -> Result<()> {
        self.written += options;
        if self.written > limits::WORKING {
            let limit = format!("{} options", limits::WORKING);
            return Err(Error::limit("the length of the working", limit));
        }
        self.budget.check()
    }
}

fn reversing_reply(option: &Game, replier: Player, order: &mut Order<'_>) -> Result<Option<Game>> {
    for reply in option.options(replier) {
        if order.is_matched_by(&reply, replier)? {
            return Ok(Some(reply));
        }
    }
    Ok(None)
}

fn forms(options: &Options<Game>) -> Options<Form> {
    ByPlayer::from_fn(|player| options[player].iter().cloned().map(Form::from).collect())
}

fn braces(options: &Options<Game>) -> Form {
    Form::braces(forms(options))
}
