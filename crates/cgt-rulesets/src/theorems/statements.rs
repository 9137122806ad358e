//! Each statement of the paper, as a test of one form. A closed set is the followers of that form,
//! and "a number" is a form that equals one.

use cgt_core::verify::{Pair, ValueKind};
use cgt_core::{Dyadic, Form, Game, Player, Position, Result};

use super::Statement;
use super::referee::{Referee, all, any};
use super::sample::Subject;

pub(super) const THEOREMS: [Statement; 10] = [
    Statement {
        source: "Introduction",
        text: "negative incentives make a number",
        test: negative_incentives,
    },
    Statement {
        source: "Theorem 1.3",
        text: "a number lies simplest between its number options",
        test: simplicity,
    },
    Statement {
        source: "Theorem 1.4",
        text: "a win in x + H can start in H, if H is no number",
        test: number_avoidance,
    },
    Statement {
        source: "Theorem 3.1",
        text: "if all are numbers, no G + x is an N-position",
        test: numbers_give_no_first_player_win,
    },
    Statement {
        source: "Theorem 3.1",
        text: "if not all are numbers, some G + x is an N-position",
        test: others_give_a_first_player_win,
    },
    Statement {
        source: "Lemma 3.2",
        text: "if each pair is F1 or F2, all are numbers",
        test: f1_or_f2_gives_numbers,
    },
    Statement {
        source: "Lemma 3.3",
        text: "if all pairs are F2, all are F1, strictly",
        test: f2_gives_strict_f1,
    },
    Statement {
        source: "Theorem 3.4",
        text: "if all pairs are F1, all are numbers",
        test: |subject, _| Ok(subject.report.all_f1().then(|| all_numbers(subject))),
    },
    Statement {
        source: "Theorem 3.4",
        text: "if all are numbers, all pairs are F1",
        test: |subject, _| Ok(all_numbers(subject).then(|| subject.report.all_f1())),
    },
    Statement {
        source: "Theorem 3.5",
        text: "if all pairs are F2, all are integers",
        test: |subject, _| Ok(subject.report.all_f2().then(|| all_integers(subject))),
    },
];

/// The forms that separate the properties. Each has one pair.
pub(super) const EXAMPLES: [(&str, Statement); 3] = [
    (
        "{0|1}",
        Statement {
            source: "Section 3",
            text: "{0|1} is F1 and not F2",
            test: |subject, _| {
                only_pair(subject, |pair| pair.f1().is_some() && pair.f2().is_none())
            },
        },
    ),
    (
        "{{0,*|*}|{*|0,*}}",
        Statement {
            source: "Section 3",
            text: "the pair ({0,*|*}, {*|0,*}) is F2 and not F1",
            test: |subject, _| {
                only_pair(subject, |pair| pair.f2().is_some() && pair.f1().is_none())
            },
        },
    ),
    (
        "{-2|0}",
        Statement {
            source: "Observation 3.6",
            text: "{-2|0} has only integers, and fails F2",
            test: |subject, _| {
                only_pair(subject, |pair| all_integers(subject) && pair.f2().is_none())
            },
        },
    ),
];

fn negative_incentives(subject: &Subject, referee: &mut Referee) -> Result<Option<bool>> {
    Ok(options_are_worse(subject, referee)?.then(|| subject.value.is_number()))
}

/// Whether every move leaves the mover strictly worse off.
pub(super) fn options_are_worse(subject: &Subject, referee: &mut Referee) -> Result<bool> {
    all(Player::BOTH, |player| {
        all(subject.form.options(player), |option| referee.better(player, &subject.form, &option))
    })
}

fn simplicity(subject: &Subject, referee: &mut Referee) -> Result<Option<bool>> {
    let mut best = [None, None];
    for (best, player) in best.iter_mut().zip(Player::BOTH) {
        for option in subject.form.options(player) {
            let Some(number) = subject.survey.value(&option)?.as_number().cloned() else {
                return Ok(None);
            };
            *best = best.take().into_iter().chain([number]).reduce(|a, b| player.best(a, b));
        }
    }
    if !subject.value.is_number() {
        return Ok(None);
    }
    let [low, high] = best;
    let undominated = Form::from_options(low.clone().map(number), high.clone().map(number));
    let simplest = first_born_between(low.as_ref(), high.as_ref());
    let holds_integer = low.zip(high).is_none_or(|(low, high)| low.floor() + Dyadic::ONE < high);
    Ok(Some(
        referee.equal(&subject.form, &undominated)?
            && options_are_worse(subject, referee)?
            && subject.value.is_integer() == holds_integer
            && any(simplest, |simplest| referee.equal(&subject.form, &number(simplest)))?,
    ))
}

/// Walks down the tree of numbers from 0, so as not to rely on the core's simplicity rule.
fn first_born_between(low: Option<&Dyadic>, high: Option<&Dyadic>) -> Option<Dyadic> {
    if low.zip(high).is_some_and(|(low, high)| low >= high) {
        return None;
    }
    let (mut here, mut step, mut first_turn) = (Dyadic::ZERO, Dyadic::ONE, None);
    loop {
        let turn = match (low, high) {
            (Some(low), _) if here <= *low => Player::Left,
            (_, Some(high)) if here >= *high => Player::Right,
            _ => return Some(here),
        };
        if step < Dyadic::ONE || *first_turn.get_or_insert(turn) != turn {
            step = step.halved(1);
        }
        here += turn.signed(step.clone());
    }
}

/// The set of x is symmetric, so `H + x` is tried as `H - x`.
fn number_avoidance(subject: &Subject, referee: &mut Referee) -> Result<Option<bool>> {
    if subject.value.is_number() {
        return Ok(None);
    }
    let avoids = |x: Form| {
        all(Player::BOTH, |player| {
            let wins_moving_first = !referee.as_good(player, &x, &subject.form)?;
            Ok(!wins_moving_first || referee.can_reach(player, &subject.form, &x)?)
        })
    };
    all(trial_numbers(), avoids).map(Some)
}

/// Each follower is in the sample too, and has its own turn.
fn numbers_give_no_first_player_win(
    subject: &Subject,
    referee: &mut Referee,
) -> Result<Option<bool>> {
    all_numbers(subject)
        .then(|| all(trial_numbers(), |x| Ok(!referee.confused(&subject.form, &x)?)))
        .transpose()
}

fn others_give_a_first_player_win(
    subject: &Subject,
    referee: &mut Referee,
) -> Result<Option<bool>> {
    let Some(witness) = subject.report.number_witness() else { return Ok(None) };
    let minus_x = number(-witness.shift());
    any(subject.followers(), |follower| referee.confused(&follower, &minus_x)).map(Some)
}

fn f1_or_f2_gives_numbers(subject: &Subject, _: &mut Referee) -> Result<Option<bool>> {
    let hypothesis = all(subject.followers(), |follower| {
        all(subject.survey.working(&follower)?.pairs(), |pair| {
            pair.map(|pair| pair.f1().or(pair.f2()).is_some())
        })
    })?;
    Ok(hypothesis.then(|| all_numbers(subject)))
}

fn f2_gives_strict_f1(subject: &Subject, referee: &mut Referee) -> Result<Option<bool>> {
    let form = &subject.form;
    let can_improve = |player: Player| {
        all(form.options(player), |own| {
            all(form.options(player.opponent()), |opponents| {
                any(opponents.options(player), |reply| referee.better(player, &reply, &own))
            })
        })
    };
    subject.report.all_f2().then(|| all(Player::BOTH, can_improve)).transpose()
}

fn only_pair(subject: &Subject, test: impl Fn(&Pair) -> bool) -> Result<Option<bool>> {
    let pair = subject.survey.working(&subject.form)?.pairs().next().transpose()?;
    Ok(pair.as_ref().map(test))
}

fn all_numbers(subject: &Subject) -> bool {
    subject.report.values() != ValueKind::NotNumbers
}

fn all_integers(subject: &Subject) -> bool {
    subject.report.values() == ValueKind::Integers
}

fn number(value: Dyadic) -> Form {
    Game::from(value).into()
}

fn trial_numbers() -> impl Iterator<Item = Form> {
    (-16..=16).map(|quarters| number(Dyadic::new(quarters, 2)))
}
