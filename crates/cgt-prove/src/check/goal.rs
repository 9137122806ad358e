//! The places in a proof that call for a reply, and what makes a reply good.

use cgt_core::{ByPlayer, Player};
use cgt_rules::PairTest;
use cgt_rules::numbers::{File, Formula, Lemma, Part};
use cgt_rules::terms::{Guard, Term};

use super::certificate::{Branch, Link, Pairs, Reply, Usable};

/// Two sums, of which the lower is to be shown not to be at least the higher. Right may reply in the
/// lower, and Left in the higher. For a formula there is one position, and a value to reach.
#[derive(Clone, Debug)]
pub struct Goal {
    /// The names of its terms.
    pub names: Vec<String>,
    /// What is known of them.
    pub given: Guard,
    /// The place in the file of each player's first move, if they have made one.
    pub moves: ByPlayer<Option<usize>>,
    /// The sum in which each player may reply.
    pub sums: ByPlayer<Vec<Part>>,
    /// What the replies must do.
    pub need: Need,
}

/// What the replies of a [`Goal`] must do.
#[derive(Clone, Debug)]
pub enum Need {
    /// Leave the lower sum at most the higher. For F1 one player replies, and for F2 both do.
    Test(Option<PairTest>),
    /// Reach an option that, by the formula, is at least as good for this player as a canonical
    /// option of the position's value. That value is a fraction with 2 to this power below.
    Reach(Player, u32),
}

impl Goal {
    fn new(names: &[String], given: Guard, [low, high]: [Vec<Part>; 2], need: Need) -> Self {
        let (moves, sums) = (ByPlayer::default(), ByPlayer { left: high, right: low });
        Self { names: names.to_vec(), given, moves, sums, need }
    }

    pub(crate) fn at_position(file: &File, guard: Guard, need: Need) -> Self {
        let entries = Term::names(0..file.arity());
        let given = file.is_position(&entries) & guard;
        Self::new(&file.entries, given, [(); 2].map(|()| vec![Part::one(entries.clone())]), need)
    }

    /// The player makes any move of one line in the sum where the other may reply, which is one
    /// position. Each name that they choose is a new one.
    pub(crate) fn after(mut self, file: &File, player: Player, place: usize) -> Self {
        let (written, known) = (&file.moves[place], self.names.len());
        for name in &written.names[file.arity()..] {
            let mut spellings =
                std::iter::successors(Some(name.clone()), |it| Some(format!("{it}'")));
            self.names.extend(spellings.find(|spelling| !self.names.contains(spelling)));
        }
        let sum = &mut self.sums[player.opponent()];
        let (legal, parts) =
            file.play(written, &sum[0].entries, &Term::names(known..self.names.len()));
        (*sum, self.given, self.moves[player]) = (parts, self.given & legal, Some(place));
        self
    }

    /// One for each of Left's lines with each of Right's.
    pub(crate) fn of_pairs(file: &File, pairs: &Pairs) -> impl Iterator<Item = Self> {
        let start = Self::at_position(file, pairs.guard.clone(), Need::Test(pairs.test));
        file.moves_of(Player::Left).flat_map(move |left| {
            let half = start.clone().after(file, Player::Left, left);
            file.moves_of(Player::Right)
                .map(move |right| half.clone().after(file, Player::Right, right))
        })
    }

    /// G ≤ H unless some Left option of G is at least H, or G is at least some Right option of H.
    /// One reply rules out either. Among numbers so do two, since each makes its mover worse off.
    pub(crate) fn of_lemma(
        file: &File,
        lemma: &Lemma,
        among_numbers: bool,
    ) -> impl Iterator<Item = Self> {
        let need = Need::Test((!among_numbers).then_some(PairTest::F1));
        let start = Self::new(&lemma.names, lemma.applies(file), lemma.sums(), need);
        let movers = Player::BOTH
            .into_iter()
            .filter(|player| player.pick(&lemma.low, &lemma.high).is_some());
        let moves =
            movers.flat_map(|player| file.moves_of(player).map(move |place| (player, place)));
        moves.map(move |(player, place)| start.clone().after(file, player, place))
    }

    /// One for each player and each denominator. An integer has a canonical option only for the
    /// player whom it favours.
    pub(crate) fn of_formula(file: &File, formula: &Formula) -> impl Iterator<Item = Self> {
        let aims =
            Player::BOTH.into_iter().flat_map(|it| (0..=formula.halvings).map(move |h| (it, h)));
        aims.map(|(player, halvings)| {
            let (value, step) = (formula.numerator.clone(), 1 << (formula.halvings - halvings));
            let rest = |divisor| value.clone().remainder(Term::Number(divisor));
            let guard = match halvings {
                0 => rest(step).equals(Term::ZERO) & worse(player, Term::ZERO, value),
                _ => rest(2 * step).equals(Term::Number(step)),
            };
            Self::at_position(file, guard, Need::Reach(player, halvings))
        })
    }

    /// The condition that a reply can be made, and the sum that it leaves.
    pub fn replied(
        &self,
        file: &File,
        player: Player,
        reply: Option<&Reply>,
    ) -> (Guard, Vec<Part>) {
        let mut sum = self.sums[player].clone();
        let Some(reply) = reply else { return (Guard::TRUE, sum) };
        let (written, part) = (&file.moves[reply.written], &mut sum[reply.part]);
        let (legal, parts) = file.play(written, &part.entries, &reply.chosen);
        let is_there = part.count.clone().above(Term::ZERO);
        part.count = part.count.clone() - Term::ONE;
        sum.extend(parts);
        (if written.is_open_to[player] { is_there & legal } else { Guard::FALSE }, sum)
    }

    /// The condition under which a case does what is needed.
    pub(crate) fn is_met_by(&self, branch: &Branch, file: &File, lemmas: &[&Usable]) -> Guard {
        let ByPlayer { left: (left_is_legal, high), right: (right_is_legal, low) } =
            ByPlayer::from_fn(|player| self.replied(file, player, branch.replies[player].as_ref()));
        let repliers = Player::BOTH.iter().filter(|&&player| branch.replies[player].is_some());
        let is_enough = match (&self.need, repliers.count(), &file.formula) {
            (Need::Test(None | Some(PairTest::F1)), 1, _)
            | (Need::Test(None | Some(PairTest::F2)), 2, _) => {
                pair_off(&low, &high, &branch.links, file.arity(), lemmas)
            }
            (&Need::Reach(player, halvings), _, Some(formula))
                if branch.replies[player].is_some() =>
            {
                reaches(player, halvings, formula, player.pick(&high, &low))
            }
            _ => Guard::FALSE,
        };
        left_is_legal & right_is_legal & is_enough
    }
}

/// The first is strictly worse for the player than the second.
pub(super) fn worse(player: Player, first: Term, second: Term) -> Guard {
    let (low, high) = player.orient(first, second);
    low.below(high)
}

/// The numerator of a sum's value by the formula.
pub(super) fn worth(sum: &[Part], formula: &Formula) -> Term {
    sum.iter().map(|part| part.count.clone() * formula.numerator.at(&part.entries)).sum()
}

/// A canonical option of a number whose denominator is 2^h is worse by just 1/2^h.
pub(crate) fn reaches(player: Player, halvings: u32, formula: &Formula, option: &[Part]) -> Guard {
    let step = Term::Number(player.signed(1 << (formula.halvings - halvings)));
    !worse(player, worth(option, formula), formula.numerator.clone() - step)
}

/// The condition that the links use each copy of each part once, and that each link holds.
fn pair_off(
    low: &[Part],
    high: &[Part],
    links: &[Link],
    arity: usize,
    lemmas: &[&Usable],
) -> Guard {
    let is_used_up = |sum: &[Part], end: fn(&Link) -> Option<usize>| {
        Guard::all(sum.iter().enumerate().map(|(place, part)| {
            let own = links.iter().filter(|link| end(link) == Some(place));
            own.map(|link| link.count.clone()).sum::<Term>().equals(part.count.clone())
        }))
    };
    let holds = |link: &Link| {
        let (x, y) = (link.low.map(|it| &*low[it].entries), link.high.map(|it| &*high[it].entries));
        let is_at_most = match link.lemma {
            Some(lemma) => lemmas[lemma].gives(x, y, arity),
            None => is_same(x, y),
        };
        link.count.clone().equals(Term::ZERO) | (link.count.clone().above(Term::ZERO) & is_at_most)
    };
    is_used_up(low, |link| link.low)
        & is_used_up(high, |link| link.high)
        & Guard::all(links.iter().map(holds))
}

/// No position has no entries, so none is taken for 0.
fn is_same(first: Option<&[Term]>, second: Option<&[Term]>) -> Guard {
    Guard::same(first.unwrap_or_default(), second.unwrap_or_default())
}

impl Usable {
    /// The condition that the lemma says x ≤ y, where each is a position or 0.
    pub(crate) fn gives(&self, x: Option<&[Term]>, y: Option<&[Term]>, arity: usize) -> Guard {
        let entries =
            [x, y].map(|side| side.map_or(vec![Term::ZERO; arity], <[_]>::to_vec)).concat();
        let at = |terms: &[Term], values: &[Term]| {
            terms.iter().map(|it| it.at(values)).collect::<Vec<_>>()
        };
        let arguments = at(&self.arguments, &entries);
        let [low, high] =
            [&self.lemma.low, &self.lemma.high].map(|it| Some(at(it.as_ref()?, &arguments)));
        Guard::whole(&arguments)
            & self.lemma.guard.at(&arguments)
            & is_same(low.as_deref(), x)
            & is_same(high.as_deref(), y)
    }
}
