//! The claims engine passes what is true, and catches each kind of mistake with a witness.

use cgt_core::ruleset::{Case, Check, Claim, Domain, DomainBuilder, Verdict};
use cgt_core::verify::Pair;
use cgt_core::{Budget, Dyadic, Game, Player};

use super::heap::{COUNTDOWN, Heap, NIM, Rule, UpTo, ZIGZAG};

const CLAIM: Claim = Claim::new("the claim", "the test");

fn heaps(heap: impl Fn(u64) -> Heap + Send + Sync + 'static) -> DomainBuilder<UpTo> {
    Domain::builder("heaps", "heaps of up to N", 12, move |size, _| Ok(UpTo(heap(size as u64))))
}

fn verdict(domain: DomainBuilder<UpTo>, size: usize) -> Verdict {
    let verification = Domain::from(domain).verify(size, &Budget::unlimited()).unwrap();
    let [verdict] = verification.verdicts() else { panic!("there is one claim") };
    assert_eq!(verification.is_as_expected(), verdict.is_as_expected());
    verdict.clone()
}

fn judged(rule: Rule, check: Check<UpTo>) -> Verdict {
    verdict(heaps(move |size| Heap::new(size, rule)).claim(CLAIM, check), 12)
}

#[track_caller]
fn assert_caught(verdict: Verdict, position: &str, reason: &str) {
    assert!(!verdict.holds() && !verdict.is_as_expected());
    let counterexample = verdict.counterexample().unwrap();
    assert_eq!(counterexample.position(), position);
    assert!(counterexample.reason().contains(reason), "{}", counterexample.reason());
}

/// The lower edge wipes out the higher, so it can be cut after it just as well.
fn lower_edge(_: &Heap, left: u64, right: u64) -> Case<u64> {
    if left < right { Case::F1(Player::Left, left) } else { Case::F1(Player::Right, right) }
}

fn zigzag_value(size: u64) -> Game {
    Dyadic::from_signs(Player::BOTH.into_iter().cycle().take(size.try_into().unwrap())).into()
}

#[test]
fn true_claims_hold_and_count_their_pairs() {
    let pairs = (0..=12_u64).map(|size| size.div_ceil(2) * (size / 2)).sum();
    let checks = [
        Check::numbers(),
        Check::all_f1(),
        Check::cases(lower_edge),
        Check::cases(|_, _, _| Case::F1ByValue),
        Check::each_pair(|_, pair| Some(pair.f1().is_some_and(|f1| f1.is_identical()))),
    ];
    for verdict in checks.map(|check| judged(ZIGZAG, check)) {
        assert!(verdict.holds() && verdict.is_as_expected());
        assert_eq!(verdict.pairs(), Some(pairs));
    }
    assert!(
        judged(COUNTDOWN, Check::integers()).holds() && judged(COUNTDOWN, Check::all_f2()).holds()
    );
    assert!(
        verdict(heaps(|size| Heap::new(size, ZIGZAG).with_formula(zigzag_value)).formula(), 12)
            .holds()
    );
}

#[test]
fn a_split_answers_for_just_the_pairs_that_it_covers() {
    let commuting = |_: &Heap, left: u64, right: u64| match left.min(right) {
        0 => Case::Uncovered,
        _ => Case::F2(0, 0),
    };
    let by_value =
        |_: &Heap, left, right| if left * right == 0 { Case::Uncovered } else { Case::F2ByValue };
    for check in [Check::cases(commuting), Check::cases(by_value)] {
        let verdict = judged(NIM, check);
        assert_eq!((verdict.holds(), verdict.pairs()), (true, Some((0..12).map(|n| n * n).sum())));
    }
}

#[test]
fn a_broken_rule_is_caught() {
    // From seven edges up, Right can also cut Left's lowest.
    let broken: Rule = |size, player| {
        Box::new(ZIGZAG(size, player).chain((size >= 7 && player == Player::Right).then_some(0)))
    };
    assert_caught(judged(broken, Check::numbers()), "#7", "{21/32|0} is no number");
    assert_caught(judged(broken, Check::all_f1()), "#7", "this pair is not F1");
    assert_caught(
        judged(broken, Check::cases(lower_edge)),
        "#7",
        "Right's move to `#0` are not F1",
    );
    assert_caught(judged(broken, Check::cases(|_, _, _| Case::F1ByValue)), "#7", "are not F1");
}

#[test]
fn a_false_claim_is_caught() {
    assert_caught(judged(ZIGZAG, Check::integers()), "#2", "#2 = 1/2 is no integer");
    assert_caught(judged(ZIGZAG, Check::all_f2()), "#2", "this pair is not F2");
    let short = |heap: &Heap, pair: &Pair| (heap.size > 4).then(|| pair.f2().is_some());
    assert_caught(judged(ZIGZAG, Check::each_pair(short)), "#5", "Left moves to #0");
    let small =
        Check::each_position(|heap: &Heap, _| Ok((heap.size >= 9).then(|| "too large".into())));
    assert_caught(judged(ZIGZAG, small), "#9", "too large");
}

#[test]
fn a_wrong_case_split_is_caught() {
    type Split = fn(&Heap, u64, u64) -> Case<u64>;
    let splits: [(Split, _, _); 5] = [
        (
            |_, left, _| Case::F1(Player::Left, left),
            "#3",
            "`#2` and Right's move to `#1` are not F1",
        ),
        // This reply is legal, but reaches another position.
        (
            |heap, left, right| lower_edge(heap, if left < right { 0 } else { left }, right),
            "#4",
            "`#2` and Right's move to `#3`",
        ),
        // Two illegal replies do not reach the same position.
        (|_, _, _| Case::F2(99, 99), "#2", "not F2 by the named replies"),
        (
            |heap, left, right| {
                if left > 0 { Case::F2(0, 1) } else { lower_edge(heap, left, right) }
            },
            "#3",
            "not F2 by the named",
        ),
        (|_, _, _| Case::F2ByValue, "#2", "are not F2"),
    ];
    for (split, position, reason) in splits {
        assert_caught(judged(ZIGZAG, Check::cases(split)), position, reason);
    }
}

#[test]
fn the_first_wrong_pair_is_named_wherever_it_is_among_many() {
    let pairs =
        Vec::from_iter((0..12).step_by(2).flat_map(|l| (1..12).step_by(2).map(move |r| (l, r))));
    for (place, &first) in pairs.iter().enumerate() {
        let (later, uncovered) = (pairs[(place + 5).min(35)], pairs[(place + 35) % 36]);
        let split = move |heap: &Heap, left, right| match (heap.size, (left, right)) {
            (12, pair) if pair == first || pair == later => Case::F2(99, 99),
            (12, pair) if pair == uncovered => Case::Uncovered,
            _ => lower_edge(heap, left, right),
        };
        let verdict = judged(ZIGZAG, Check::cases(split));
        let all: u64 = (0..=12_u64).map(|size| size.div_ceil(2) * (size / 2)).sum();
        assert_eq!(verdict.pairs(), Some(all - u64::from(uncovered != later)));
        let (left, right) = first;
        assert_caught(verdict, "#12", &format!("`#{left}` and Right's move to `#{right}` are"));
    }
}

#[test]
fn a_wrong_or_missing_formula_is_caught() {
    let rounded = |size| Heap::new(size, ZIGZAG).with_formula(|size| zigzag_value(size.min(5)));
    assert_caught(
        verdict(heaps(rounded).formula(), 12),
        "#6",
        "the formula gives 11/16, but search gives 21/32",
    );
    assert_caught(
        verdict(heaps(|size| Heap::new(size, ZIGZAG)).formula(), 12),
        "#0",
        "does not apply",
    );
}

#[test]
fn a_claim_expected_to_fail_must_fail_from_just_that_size() {
    for (expected_from, size, as_expected) in
        [(2, 1, true), (2, 2, true), (1, 1, false), (3, 2, false)]
    {
        let domain = heaps(|size| Heap::new(size, ZIGZAG))
            .claim(CLAIM.refuted_from(expected_from), Check::integers());
        assert_eq!(verdict(domain, size).is_as_expected(), as_expected);
    }
}

#[test]
fn a_check_stops_with_its_budget() {
    let budget = Budget::unlimited();
    let canceller = budget.clone();
    let cancel = Check::each_position(move |_, _| {
        canceller.cancel();
        Ok(None)
    });
    let domain = Domain::from(heaps(|size| Heap::new(size, ZIGZAG)).claim(CLAIM, cancel));
    assert!(domain.verify(12, &budget).unwrap_err().is_undecided());
}
