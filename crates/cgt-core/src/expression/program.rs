//! An expression as a flat list of steps on a stack of forms, so that no depth is a danger.

use std::ops::Range;

use super::function::Function;
use crate::error::Result;
use crate::game::Game;
use crate::position::Form;
use crate::solve::Solver;

/// Each step takes its operands off the stack, and leaves one form there.
#[derive(Clone, Debug)]
pub(super) enum Step {
    Form(Form),
    Negate,
    /// The literal sum of so many terms.
    Sum(usize),
    /// The value of the sum of so many terms.
    SideBySide(usize),
    /// So many options for each player.
    Braces {
        left: usize,
        right: usize,
    },
    /// So many options for Left, and their negatives for Right.
    Switch(usize),
    Call(Function, Range<usize>),
}

/// The forms that are left on the stack.
pub(super) fn run(steps: &[Step], solver: &mut Solver) -> Result<Vec<Form>> {
    let budget = &solver.budget().clone();
    let mut stack: Vec<Form> = Vec::new();
    for step in steps {
        let mut take = |count: usize| stack.split_off(stack.len() - count);
        let form = match step {
            Step::Form(form) => form.clone(),
            Step::Negate => take(1).swap_remove(0).try_neg(budget)?,
            &Step::Sum(terms) => {
                // The terms are copied into the sum, and a name may stand for very many.
                let terms = take(terms);
                let count = terms.iter().map(|it| it.terms().len()).fold(0, usize::saturating_add);
                budget.check_room(count.saturating_mul(2 * size_of::<Form>()))?;
                Form::sum(terms)
            }
            &Step::SideBySide(terms) => {
                Game::try_sum(take(terms).iter().map(|term| solver.value(term)), budget)?.into()
            }
            &Step::Braces { left, right } => {
                let right = take(right);
                Form::try_from_options(take(left), right, budget)?
            }
            &Step::Switch(options) => {
                let left = take(options);
                let right = budget.collect(left.iter().map(|option| option.try_neg(budget)))?;
                Form::try_from_options(left, right, budget)?
            }
            Step::Call(function, span) => {
                let result = function.apply(&take(function.arity()), solver);
                result.map_err(|error| error.or_at(span.clone()))?.into()
            }
        };
        budget.push(&mut stack, form)?;
    }
    Ok(stack)
}
