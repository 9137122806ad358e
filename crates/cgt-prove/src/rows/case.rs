//! A proof on rows, case by case, with examples. No verdict rests on this.

use std::collections::BTreeMap;

use cgt_core::{ByPlayer, Player, Result};
use cgt_rules::rows::Lemma;

use super::condition::{Clauses, clauses};
use super::search::replies;
use crate::check::rows::relation::Relation;
use crate::check::rows::replies::{Found, Replies, Test, Wanted};
use crate::check::rows::{Aim, Checker, Duty};
use crate::meter::Meter;

/// The work that may go into saying one case by conditions, and all of them.
const CONDITIONS: usize = 3_000_000;
const ALL_CONDITIONS: usize = 20_000_000;

/// All the pairs (B, A) that one line of Left's makes with one of Right's, or one line with a lemma.
#[derive(Clone, Debug)]
pub struct Case {
    /// The line that takes Left to A, and Right to B. In a case of a lemma, one of those is its own row.
    pub lines: ByPlayer<Option<usize>>,
    /// The fewest tests that close the pairs, each as a shortest pair that needs it, and lastly a
    /// shortest pair that none closes. There is no example if no row allows the moves.
    pub examples: Vec<Example>,
    /// Which test closes a pair, if that takes several tests and can be said in a few words.
    pub clauses: Option<Clauses>,
}

/// One pair of a case.
#[derive(Clone, Debug)]
pub struct Example {
    /// The row that the moves are from.
    pub row: String,
    /// A for Left, and B for Right.
    pub options: ByPlayer<String>,
    /// What closes the pair, or `None` if it is open.
    pub closing: Option<Closing>,
}

/// The replies that close a pair.
#[derive(Clone, Debug)]
pub struct Closing {
    /// The test that they meet.
    pub test: Test,
    /// What Left reaches from B, and Right from A. A player with no reply leaves the row as it is.
    pub rows: ByPlayer<String>,
    /// The place of the lemma that says Left's row is at least Right's, unless the two are identical.
    pub lemma: Option<usize>,
}

/// Every case of a proof.
#[derive(Clone, Debug)]
pub struct Cases {
    /// Each of Left's lines with each of Right's.
    pub pairs: Vec<Case>,
    /// For each lemma, Right's lines and then Left's.
    pub lemmas: Vec<Vec<Case>>,
}

struct Describer<'a> {
    checker: &'a Checker,
    lemmas: &'a [Relation],
}

impl Cases {
    /// Pairs are described even if the aim is only the lemmas. Those cannot close them then.
    pub(super) fn new(
        checker: &Checker,
        lemmas: &[Lemma],
        aim: Aim,
        meter: &mut Meter<'_>,
    ) -> Result<Self> {
        let relations = checker.relations(lemmas, meter)?.unwrap_or_default();
        let file = checker.view.game().syntax();
        let lines = ByPlayer::from_fn(|player| {
            let mut variants = BTreeMap::<_, Vec<_>>::new();
            file.moves_of(player).for_each(|(place, it)| {
                variants.entry(it.line).or_default().push(&checker.lines[place])
            });
            Vec::from_iter(variants.into_iter().map(|(line, all)| (line, Relation::union(all))))
        });
        let for_pairs = if aim == Aim::Lemmas { &[] } else { &relations[..] };
        Ok(Self {
            pairs: Describer { checker, lemmas: for_pairs }.pairs(&lines, meter)?,
            lemmas: Describer { checker, lemmas: &relations }.lemmas(&lines, aim, meter)?,
        })
    }
}

/// Each player's lines, by number.
type Lines = ByPlayer<Vec<(usize, Relation)>>;

impl Describer<'_> {
    fn pairs(&self, lines: &Lines, meter: &mut Meter<'_>) -> Result<Vec<Case>> {
        let order = self.checker.order(self.lemmas, meter)?;
        let (mut replies, mut cases) = (order.replies(&Test::ALL), Vec::new());
        let mut for_conditions = Meter::new(ALL_CONDITIONS, meter.budget);
        for (left_line, left) in &lines.left {
            for (right_line, right) in &lines.right {
                let examples =
                    self.examples(&right.inverse().then(left, meter)?, &mut replies, meter)?;
                let say = |meter: &mut Meter<'_>| {
                    clauses(ByPlayer { left, right }, &self.checker.view, &mut replies, meter)
                };
                let is_mixed = examples.len() > 1 && examples.iter().all(|it| it.closing.is_some());
                let clauses =
                    if is_mixed { for_conditions.allow(CONDITIONS, say)?.flatten() } else { None };
                cases.push(Case {
                    lines: ByPlayer { left: Some(*left_line), right: Some(*right_line) },
                    examples,
                    clauses,
                });
            }
        }
        Ok(cases)
    }

    fn lemmas(&self, lines: &Lines, aim: Aim, meter: &mut Meter<'_>) -> Result<Vec<Vec<Case>>> {
        if self.lemmas.is_empty() {
            return Ok(Vec::new());
        }
        let (order, mut all) = (self.checker.order(self.lemmas, meter)?, Vec::new());
        let mut replies = order.replies(aim.tests(Duty::Lemmas(Player::Left)).unwrap_or_default());
        for lemma in self.lemmas {
            let mut cases = Vec::new();
            for player in [Player::Right, Player::Left] {
                for (line, moves) in &lines[player] {
                    let pairs = match player {
                        Player::Left => lemma.then(moves, meter)?,
                        Player::Right => moves.inverse().then(lemma, meter)?,
                    };
                    let lines = ByPlayer::from_fn(|mover| (mover == player).then_some(*line));
                    cases.push(Case {
                        lines,
                        examples: self.examples(&pairs, &mut replies, meter)?,
                        clauses: None,
                    });
                }
            }
            all.push(cases);
        }
        Ok(all)
    }

    fn examples(
        &self,
        pairs: &Relation,
        replies: &mut Replies<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Example>> {
        let found = replies.walk(pairs, Wanted::EachKind, meter)?;
        let cover = fewest_tests(&found);
        let mut examples = Vec::new();
        for test in cover.iter().copied().map(Some).chain([None]) {
            let needs_it =
                |pair: &&Found| pair.tests.iter().copied().filter(|it| cover.contains(it)).eq(test);
            let Some(pair) = found.iter().find(needs_it) else { continue };
            let [row, left, right] =
                [&pair.via, &pair.second, &pair.first].map(|row| self.checker.view.spell(row));
            let closing = test.map(|test| self.closing(test, pair, meter)).transpose()?;
            examples.push(Example { row, options: ByPlayer { left, right }, closing });
        }
        Ok(examples)
    }

    /// The replies are found by playing the moves, which checks the automata.
    fn closing(&self, test: Test, pair: &Found, meter: &mut Meter<'_>) -> Result<Closing> {
        let view = &self.checker.view;
        let [highs, mut lows] = replies(view.game(), test, pair, meter.budget)?;
        lows.sort_unstable();
        let closing = |high, low, lemma| Closing {
            test,
            rows: ByPlayer { left: view.spell(high), right: view.spell(low) },
            lemma,
        };
        if let Some(row) = highs.iter().find(|row| lows.binary_search(row).is_ok()) {
            return Ok(closing(row, row, None));
        }
        for (high, low) in highs.iter().flat_map(|high| lows.iter().map(move |low| (high, low))) {
            meter.spend(20 * high.len() * self.lemmas.len())?;
            let rows = [high.clone(), low.clone()];
            if let Some(lemma) = self.lemmas.iter().position(|lemma| lemma.has(&rows)) {
                return Ok(closing(high, low, Some(lemma)));
            }
        }
        unreachable!("the automata accept only what the moves can do")
    }
}

/// The fewest tests of which each pair meets one, unless it meets none at all.
fn fewest_tests(pairs: &[Found]) -> Vec<Test> {
    let subset = |bits: u8| {
        Vec::from_iter((0..).zip(Test::ALL).filter(|it| bits >> it.0 & 1 == 1).map(|it| it.1))
    };
    let covers = |tests: &Vec<Test>| {
        pairs
            .iter()
            .all(|it| it.tests.is_empty() || it.tests.iter().any(|test| tests.contains(test)))
    };
    (0..8).map(subset).filter(covers).min_by_key(Vec::len).unwrap_or_default()
}
