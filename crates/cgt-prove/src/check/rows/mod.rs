//! The checker for games on rows.
//!
//! Let S be identity together with some lemmas, each a set of pairs of rows. Write B ▷ A if some
//! B^L S A, or B S some A^R, or some B^L S some A^R. Suppose that play ends, and that:
//!
//! 1. G^R ▷ G^L for every pair of every row;
//! 2. whenever G S H, every G^R ▷ H, and G ▷ every H^L.
//!
//! Call a row *good* if it and its followers are numbers. For good G S H, G ≥ H follows by induction on
//! their heights, since each ▷ gives >. Then every row is good, by induction and (1). If the last way,
//! F2, closes every pair in (1), all rows are integers.
//!
//! Without (1), only the first two ways may be used in (2). They show that B ≤ A fails, for any games,
//! while a reply on each side would give ↑ ≥ *. And S is never chained with itself, which would give
//! 1/2 ≥ 1.

pub(crate) mod edits;
mod ending;
pub(crate) mod machine;
pub(crate) mod obstacle;
pub(crate) mod relation;
pub(crate) mod replies;
mod view;

use cgt_core::{ByPlayer, Player, Result};
use cgt_rules::Statement;
use cgt_rules::rows::{Form, Lemma};

pub use self::ending::{Dictionary, Measure};
use self::relation::{Pair, Relation, START, Step};
use self::replies::{Found, Replies, Test, Wanted};
pub use self::view::View;
use crate::meter::Meter;

/// What is to be shown. Each shows those before it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aim {
    /// The lemmas hold, whatever the values are.
    Lemmas,
    /// Every row is a number.
    Numbers,
    /// Every row is an integer.
    Integers,
}

/// A set of pairs (B, A) for which B ▷ A must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Duty {
    /// Right's option and Left's, from one row.
    Pairs,
    /// The two rows of a lemma, after Right has moved in the greater or Left in the lesser.
    Lemmas(Player),
}

impl Duty {
    /// The pair of a lemma that gave rise to this one.
    pub(crate) fn source(self, found: &Found) -> Option<Pair> {
        let Self::Lemmas(player) = self else { return None };
        Some(player.pick([&found.first, &found.via], [&found.via, &found.second]).map(Vec::clone))
    }
}

impl Aim {
    /// The tests that may meet a duty, or `None` if it need not be met.
    pub(crate) fn tests(self, duty: Duty) -> Option<&'static [Test]> {
        match (self, duty) {
            (Self::Lemmas, Duty::Pairs) => None,
            (Self::Lemmas, Duty::Lemmas(_)) => {
                Some(&[Test::F1(Player::Left), Test::F1(Player::Right)])
            }
            (Self::Integers, Duty::Pairs) => Some(&[Test::F2]),
            _ => Some(&Test::ALL),
        }
    }
}

/// What the checker has confirmed about a game on rows.
#[derive(Clone, Debug, PartialEq)]
pub struct RowArgument {
    aim: Aim,
    lemmas: Vec<Lemma>,
}

impl RowArgument {
    /// What is shown.
    pub fn aim(&self) -> Aim {
        self.aim
    }

    /// The lemmas, which are all proved.
    pub fn lemmas(&self) -> &[Lemma] {
        &self.lemmas
    }

    pub(crate) fn proves(&self, statement: &Statement, view: &View) -> bool {
        match statement {
            Statement::Numbers => self.aim >= Aim::Numbers,
            Statement::Integers => self.aim == Aim::Integers,
            Statement::RowLemma(lemma) => {
                let in_place = view.gap().and_then(|gap| lemma.in_place(gap));
                self.lemmas.iter().any(|it| it == lemma || Some(it) == in_place.as_ref())
            }
            _ => false,
        }
    }
}

pub(crate) struct Checker {
    pub(crate) view: View,
    /// Why play ends, or what is missing.
    pub(crate) measure: Result<Measure, String>,
    /// Each move of the view, from a row to its option.
    pub(crate) lines: Vec<Relation>,
    /// All of Left's moves, and the inverse of all of Right's.
    left: Relation,
    right_undone: Relation,
    pairs: Relation,
}

/// The relation S, and the pairs (B, A) that meet each of [`Test::ALL`] by it.
pub(crate) struct Order {
    lemmas: Relation,
    tests: [Relation; 3],
}

impl Order {
    pub(crate) fn replies(&self, allowed: &[Test]) -> Replies<'_> {
        Replies::new(
            Test::ALL.into_iter().zip(&self.tests).filter(|it| allowed.contains(&it.0)).collect(),
        )
    }
}

impl Checker {
    pub(crate) fn new(view: &View, meter: &mut Meter<'_>) -> Result<Self> {
        let file = view.game().syntax();
        let lines = file.moves.iter().map(|it| machine::relation(&it.sides, view.kinds(), meter));
        let lines = lines.collect::<Result<Vec<_>>>()?;
        let mut of = |player| {
            Relation::union(file.moves_of(player).map(|it| &lines[it.0])).simplified(meter)
        };
        let (left, right_undone) = (of(Player::Left)?, of(Player::Right)?.inverse());
        let pairs = right_undone.then(&left, meter)?;
        let measure = ending::measure(view, &lines, meter.budget)?;
        Ok(Self { view: view.clone(), measure, lines, left, right_undone, pairs })
    }

    /// The argument, if play ends and the lemmas meet every duty.
    pub(crate) fn check(
        &self,
        lemmas: &[Lemma],
        aim: Aim,
        meter: &mut Meter<'_>,
    ) -> Result<Option<RowArgument>> {
        let Some(relations) = self.relations(lemmas, meter)? else { return Ok(None) };
        let is_met = self.measure.is_ok()
            && self.first_unmet(&self.order(&relations, meter)?, aim, meter)?.is_none();
        Ok(is_met.then(|| RowArgument { aim, lemmas: lemmas.to_vec() }))
    }

    /// The pairs (greater, lesser) of each lemma, if automata can follow them all.
    pub(crate) fn relations(
        &self,
        lemmas: &[Lemma],
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<Relation>>> {
        let mut relations = Vec::new();
        for lemma in lemmas {
            let Some(forms) = self.view.forms(lemma) else { return Ok(None) };
            let parts =
                forms.iter().map(|form| self.relation(form, meter)).collect::<Result<Vec<_>>>()?;
            relations.push(Relation::union(&parts).simplified(meter)?);
        }
        Ok(Some(relations))
    }

    fn relation(&self, form: &Form, meter: &mut Meter<'_>) -> Result<Relation> {
        let kinds = self.view.kinds();
        match form {
            Form::Patterns { sides, is_reversed } => {
                let relation = machine::relation(sides, kinds, meter)?;
                Ok(if *is_reversed { relation.inverse() } else { relation })
            }
            Form::Edits(edits) => edits::relation(edits, kinds, meter),
            Form::NoMoves => {
                let high = rows_with_no_move(&self.right_undone.inverse(), kinds, meter)?;
                high.then(&rows_with_no_move(&self.left, kinds, meter)?.inverse(), meter)
            }
        }
    }

    pub(crate) fn order<'a>(
        &self,
        lemmas: impl IntoIterator<Item = &'a Relation>,
        meter: &mut Meter<'_>,
    ) -> Result<Order> {
        let lemmas = Relation::union(lemmas).simplified(meter)?;
        let at_least =
            Relation::union([&lemmas, &Relation::identity(self.view.kinds())]).simplified(meter)?;
        let by_left = self.left.then(&at_least, meter)?.simplified(meter)?;
        let by_right = at_least.then(&self.right_undone, meter)?.simplified(meter)?;
        let by_both = by_left.then(&self.right_undone, meter)?.simplified(meter)?;
        Ok(Order { lemmas, tests: [by_both, by_left, by_right] })
    }

    /// A pair (B, A) that a duty asks for and no test meets. It goes via the row that was moved from.
    pub(crate) fn first_unmet(
        &self,
        order: &Order,
        aim: Aim,
        meter: &mut Meter<'_>,
    ) -> Result<Option<(Duty, Found)>> {
        let after_move = ByPlayer {
            left: order.lemmas.then(&self.left, meter)?,
            right: self.right_undone.then(&order.lemmas, meter)?,
        };
        let duties = Player::BOTH.map(|player| (Duty::Lemmas(player), &after_move[player]));
        for (duty, pairs) in duties.into_iter().chain([(Duty::Pairs, &self.pairs)]) {
            let Some(tests) = aim.tests(duty) else { continue };
            if let Some(open) = order.replies(tests).walk(pairs, Wanted::Open, meter)?.pop() {
                return Ok(Some((duty, open)));
            }
        }
        Ok(None)
    }
}

/// Each row that these moves, [simplified](Relation::simplified), have none from, with the empty row.
fn rows_with_no_move(moves: &Relation, kinds: u8, meter: &mut Meter<'_>) -> Result<Relation> {
    Relation::explore(vec![START], meter, |states, found| {
        let step = |first, next| Step { first, second: 0, via: 0, next };
        // Every step leads on to the end, so a step past the row's last cell completes a move.
        found.extend(moves.after(states, 0, |_| true).is_empty().then(|| step(0, None)));
        found.extend((1..=kinds).map(|cell| step(cell, Some(moves.after(states, cell, |_| true)))));
        Ok(())
    })
}
