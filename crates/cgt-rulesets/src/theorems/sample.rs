//! The forms that the theorems are tried on.

use ahash::AHashSet;
use cgt_core::verify::{Report, Survey};
use cgt_core::{Budget, Family, Followers, Form, Game, Result};
use fastrand::Rng;

pub(super) const DEEPER_FORMS: usize = 4000;
const SEED: u64 = 2020;

/// A form with more followers than this is not built upon, which keeps the forms printable.
const MOST_FOLLOWERS: u64 = 12;

/// A form, and what the verifier finds over its followers.
pub(super) struct Subject {
    pub(super) form: Form,
    pub(super) value: Game,
    pub(super) survey: Survey<Followers<Form>>,
    pub(super) report: Report,
}

impl Subject {
    pub(super) fn new(form: Form, budget: &Budget) -> Result<Self> {
        let survey = Survey::new(Followers::of([form.clone()], budget)?, budget)?;
        Ok(Self { value: survey.value(&form)?, report: survey.report()?, form, survey })
    }

    /// The form itself, and all that can be reached from it.
    pub(super) fn followers(&self) -> impl Iterator<Item = Form> {
        let family = self.survey.family();
        (0..family.count()).map(|index| family.position(index))
    }
}

/// Distinct forms. Uniform draws are almost never numbers, so each draw aims at a class in turn,
/// and takes its options from the forms of that class.
#[derive(Default)]
pub(super) struct Sample {
    subjects: Vec<Subject>,
    seen: AHashSet<Form>,
    classes: [Vec<Form>; CLASSES.len()],
}

const CLASSES: [fn(&Report) -> bool; 3] = [|_| true, Report::all_f1, Report::all_f2];

impl Sample {
    pub(super) fn draw(budget: &Budget) -> Result<Self> {
        let mut sample = Self::default();
        let day_1 = next_day(&[Game::ZERO.into()]);
        for form in next_day(&day_1) {
            sample.add(Subject::new(form, budget)?);
        }
        let mut rng = Rng::with_seed(SEED);
        for class in (0..CLASSES.len()).cycle().take(DEEPER_FORMS) {
            let subject = sample.draw_from(class, &mut rng, budget)?;
            sample.add(subject);
        }
        Ok(sample)
    }

    pub(super) fn subjects(&self) -> &[Subject] {
        &self.subjects
    }

    fn draw_from(&self, class: usize, rng: &mut Rng, budget: &Budget) -> Result<Subject> {
        let pool = &self.classes[class];
        loop {
            // A side is seldom empty, since a form with no pairs meets F1 and F2 for nothing.
            let [left, right] = [(); 2].map(|()| -> Vec<Form> {
                let count = [0, 1, 1, 1, 1, 2, 2, 3][usize::from(rng.u8(..8))];
                (0..count).map(|_| pool[usize::from(rng.u16(..)) % pool.len()].clone()).collect()
            });
            let form = Form::try_from_options(left, right, budget)?;
            if !self.seen.contains(&form) {
                let subject = Subject::new(form, budget)?;
                if CLASSES[class](&subject.report) {
                    return Ok(subject);
                }
            }
        }
    }

    fn add(&mut self, subject: Subject) {
        for (pool, belongs) in self.classes.iter_mut().zip(CLASSES) {
            if belongs(&subject.report) && subject.report.positions() <= MOST_FOLLOWERS {
                pool.push(subject.form.clone());
            }
        }
        self.seen.insert(subject.form.clone());
        self.subjects.push(subject);
    }
}

/// Every form whose options are among these.
fn next_day(forms: &[Form]) -> Vec<Form> {
    let subset = |bits: usize| {
        (0..forms.len())
            .filter(move |place| bits >> place & 1 == 1)
            .map(|place| forms[place].clone())
    };
    let subsets = 1 << forms.len();
    (0..subsets * subsets)
        .map(|both| Form::from_options(subset(both / subsets), subset(both % subsets)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_starts_with_day_2_and_has_no_repeats() {
        let sample = Sample::draw(&Budget::unlimited()).unwrap();
        let day_2_values: AHashSet<_> =
            sample.subjects[..256].iter().map(|subject| &subject.value).collect();
        assert_eq!(day_2_values.len(), 22);
        assert_eq!(sample.seen.len(), 256 + DEEPER_FORMS);
        let has_f2_pairs =
            |subject: &&Subject| subject.report.all_f2() && subject.report.pairs() > 0;
        assert!(sample.subjects.iter().filter(has_f2_pairs).count() > 1000);
    }
}
