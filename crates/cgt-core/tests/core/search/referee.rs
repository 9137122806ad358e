//! F1 and F2 as the paper defines them, on whole game trees, and what a report must then say.

use std::collections::{BTreeSet, HashMap, HashSet};

use cgt_core::verify::{self, Evidence, Pair, PairWitness, Survey, ValueKind, Valued, Working};
use cgt_core::{Budget, Followers, Game, Player, Position, Solver};

use crate::naive::Tree;

/// The whole game tree of each position asked about.
pub(crate) struct Referee<P>(HashMap<P, Tree>);

impl<P: Position> Referee<P> {
    pub(crate) fn new() -> Self {
        Self(HashMap::new())
    }

    pub(crate) fn tree(&mut self, position: &P) -> Tree {
        self.0.get(position).copied().unwrap_or_else(|| {
            let tree = Tree::new(|player| {
                Vec::from_iter(position.options(player).map(|option| self.tree(&option)))
            });
            self.0.insert(position.clone(), tree);
            tree
        })
    }

    #[track_caller]
    pub(crate) fn assert_value(&mut self, position: &P, value: &Game) {
        assert_eq!(Tree::of(value), self.tree(position).canonical(), "the value of {position}");
    }

    #[track_caller]
    fn assert_shows(&mut self, shown: &Valued, position: &P) {
        assert_eq!(shown.text(), position.to_string());
        self.assert_value(position, shown.value());
    }

    /// Whether a pair meets F1, and whether it meets F2.
    fn judge(&mut self, [left, right]: &[P; 2]) -> [bool; 2] {
        let (left, right) = (self.tree(left), self.tree(right));
        let at_least = |high: Tree, low| high.as_good_for(Player::Left, low);
        let (rl, lr) = (right.options(Player::Left), left.options(Player::Right));
        let f1 =
            rl.clone().any(|rl| at_least(rl, left)) || lr.clone().any(|lr| at_least(right, lr));
        [f1, rl.into_iter().any(|rl| lr.clone().any(|lr| at_least(rl, lr)))]
    }

    fn check_pair(&mut self, pair: &Pair, options: &[P; 2]) {
        assert_eq!([pair.f1().is_some(), pair.f2().is_some()], self.judge(options));
        let replies = Player::BOTH.map(|player| {
            HashSet::<P>::from_iter(options[player.opponent() as usize].options(player))
        });
        for player in Player::BOTH {
            self.assert_shows(pair.option(player), &options[player as usize]);
            let texts = BTreeSet::from_iter(replies[player as usize].iter().map(P::to_string));
            assert_eq!(
                BTreeSet::from_iter(pair.replies(player).map(|reply| reply.text().to_owned())),
                texts
            );
        }
        let named = |evidence: &Evidence| {
            Player::BOTH.map(|player| {
                let reply = evidence.reply(player)?;
                assert!(pair.replies(player).any(|listed| listed == reply));
                Some(reply.clone())
            })
        };
        if let Some(evidence) = pair.f1() {
            assert_eq!(
                evidence.is_identical(),
                replies.iter().zip(options).any(|(all, own)| all.contains(own))
            );
            match named(evidence) {
                [Some(reply), None] => assert!(reply.value() >= pair.option(Player::Left).value()),
                [None, Some(reply)] => assert!(reply.value() <= pair.option(Player::Right).value()),
                other => panic!("F1 takes one reply, not {other:?}"),
            }
        }
        if let Some(evidence) = pair.f2() {
            assert_eq!(evidence.is_identical(), !replies[0].is_disjoint(&replies[1]));
            let [left, right] = named(evidence).map(Option::unwrap);
            assert!(left.value() >= right.value());
        }
    }

    fn check_working(&mut self, working: &Working, position: &P) {
        self.assert_shows(working.position(), position);
        for player in Player::BOTH {
            assert!(
                working
                    .options(player)
                    .map(Valued::text)
                    .eq(position.options(player).map(|option| option.to_string()))
            );
        }
        assert_eq!(working.pairs().count(), pairs(position).len());
        for (pair, options) in working.pairs().zip(pairs(position)) {
            self.check_pair(&pair.unwrap(), &options);
        }
    }

    /// The witness must be the first failing pair of the first member that has one.
    fn check_witness(&mut self, witness: Option<&PairWitness>, members: &[P], property: usize) {
        let mut all = members
            .iter()
            .flat_map(|member| pairs(member).into_iter().map(move |pair| (member, pair)));
        let first = all.find(|(_, pair)| !self.judge(pair)[property]);
        assert_eq!(witness.is_some(), first.is_some());
        if let Some((witness, (position, pair))) = witness.zip(first) {
            self.assert_shows(witness.position(), position);
            self.check_pair(witness.pair(), &pair);
        }
    }
}

fn pairs<P: Position>(position: &P) -> Vec<[P; 2]> {
    let with = |left: P| position.options(Player::Right).map(move |right| [left.clone(), right]);
    position.options(Player::Left).flat_map(with).collect()
}

/// The components of the roots and of all their followers.
fn members<P: Position>(roots: &[P]) -> Vec<P> {
    let (mut found, mut waiting) = (HashSet::new(), roots.to_vec());
    while let Some(position) = waiting.pop() {
        let parts = position.components().map_or_else(|| vec![position.clone()], Vec::from_iter);
        for part in parts.into_iter().filter(|part| found.insert(part.clone())) {
            waiting.extend(Player::BOTH.into_iter().flat_map(|player| part.options(player)));
        }
    }
    found.into_iter().collect()
}

/// Holds every value, working, count and witness for these roots against the definitions.
pub(crate) fn check<P: Position>(roots: &[P]) -> ValueKind {
    let (mut referee, mut members, budget) = (Referee::new(), members(roots), Budget::unlimited());
    members.sort_by_cached_key(|member| {
        (referee.tree(member).height(), member.to_string().len(), member.to_string())
    });
    let survey = Survey::new(Followers::of(roots.to_vec(), &budget).unwrap(), &budget).unwrap();
    let mut solver = Solver::default();
    for root in roots {
        referee.assert_value(root, &solver.value(root).unwrap());
        referee.assert_value(root, &survey.value(root).unwrap());
        referee.check_working(&survey.working(root).unwrap(), root);
    }
    referee.check_working(&Working::of(&roots[0], &mut solver).unwrap(), &roots[0]);

    let report = verify::followers(roots.to_vec(), &budget).unwrap();
    let judged = Vec::from_iter(members.iter().flat_map(pairs).map(|pair| referee.judge(&pair)));
    let [f1, f2] = [0, 1].map(|property| judged.iter().filter(|met| met[property]).count());
    assert_eq!(
        [report.positions(), report.pairs(), report.f1_pairs(), report.f2_pairs()],
        [members.len(), judged.len(), f1, f2].map(|count| count as u64),
    );
    assert_eq!([report.all_f1(), report.all_f2()], [f1 == judged.len(), f2 == judged.len()]);
    referee.check_witness(report.f1_witness(), &members, 0);
    referee.check_witness(report.f2_witness(), &members, 1);

    let not_number = members.iter().find(|member| referee.tree(member).number().is_none());
    let not_integer =
        members.iter().find(|member| referee.tree(member).number().is_none_or(|x| !x.is_integer()));
    assert_eq!(
        report.integer_witness().map(Valued::text),
        not_integer.map(P::to_string).as_deref()
    );
    assert_eq!(report.number_witness().is_some(), not_number.is_some());
    if let Some((witness, position)) = report.number_witness().zip(not_number) {
        referee.assert_shows(witness.position(), position);
        let sum = referee.tree(position) + Tree::of(&witness.shift().clone().into());
        assert!(Player::BOTH.into_iter().all(|player| sum.wins_moving_first(player)));
    }
    let kind = match (not_number, not_integer) {
        (Some(_), _) => ValueKind::NotNumbers,
        (_, Some(_)) => ValueKind::Numbers,
        _ => ValueKind::Integers,
    };
    assert_eq!(report.values(), kind);
    assert!(report.agrees_with_theorems());
    kind
}
