//! The verifier's reports.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use cgt_core::verify::{self, Survey, ValueKind};
use cgt_core::{Budget, Dyadic, ErrorKind, Family, Form, Game, Player, Position, Result, limits};
use proptest::test_runner::TestRunner;

use super::graph::roots;
use super::heap::{COUNTDOWN, Heap, NIM, Rule, UpTo, ZIGZAG};
use super::referee;
use crate::naive::seeded;

#[test]
fn reports_on_random_graphs_follow_the_definitions() {
    let kinds = RefCell::new(HashMap::new());
    let check = |roots: Vec<_>| {
        *kinds.borrow_mut().entry(referee::check(&roots)).or_insert(0) += 1;
        Ok(())
    };
    TestRunner::new(seeded(500)).run(&roots(), check).unwrap();
    for kind in [ValueKind::Integers, ValueKind::Numbers, ValueKind::NotNumbers] {
        assert!(kinds.borrow()[&kind] >= 40, "too few graphs have {kind}: {kinds:?}");
    }
}

#[test]
fn numbers_that_outgrow_a_word_are_judged_alike() {
    let near: Rule =
        |size, player| Box::new(ZIGZAG(size, player).filter(move |left| left + 4 >= size));
    assert_eq!(referee::check(&[Heap::new(140, near)]), ValueKind::Numbers);
}

#[test]
fn the_report_is_the_same_on_any_number_of_threads() -> Result<()> {
    // Many heaps are `*`, so the lowest witness has rivals of its own height on every thread.
    let rule: Rule = |size, player| match size {
        0..3000 => Box::new([0].into_iter().filter(move |_| size > 900)),
        _ => Box::new([size / 2, size - 1 - player as u64 * 7].into_iter()),
    };
    let [alone, others @ ..] = [1, 2, 7].map(|threads| {
        let budget = Budget::unlimited().with_threads(threads.try_into().unwrap());
        Survey::new(UpTo(Heap::new(3300, rule)), &budget).unwrap().report().unwrap()
    });
    assert_eq!((alone.positions(), alone.pairs()), (3301, 2099 + 4 * 301));
    assert_eq!(alone.f1_witness().unwrap().position().text(), "#901");
    assert!(others.iter().all(|other| format!("{other:?}") == format!("{alone:?}")));
    Ok(())
}

#[test]
fn witnesses_print_the_position_the_pair_and_the_replies() -> Result<()> {
    let budget = Budget::unlimited();
    let rule: Rule = |size, player| match (size, player) {
        (4, Player::Left) => Box::new([3].into_iter()),
        (4, Player::Right) => Box::new([2].into_iter()),
        (2, Player::Left) => Box::new(0..2),
        _ => COUNTDOWN(size, player),
    };
    let report = verify::followers([Heap::new(4, rule)], &budget)?;
    assert_eq!(
        report.f1_witness().unwrap().to_string(),
        "from #4 = {3|2}:\n\
         Left moves to #3 = 3, and Right has no reply\n\
         Right moves to #2 = 2, and Left can reply to #0 = 0; #1 = 1"
    );
    assert_eq!(
        report.number_witness().unwrap().to_string(),
        "#4 = {3|2} is no number: adding -5/2 gives outcome N"
    );
    let report = verify::followers([Form::from(Game::from(Dyadic::new(1, 1)))], &budget)?;
    assert_eq!(report.integer_witness().unwrap().to_string(), "1/2");
    let kinds = [ValueKind::Integers, ValueKind::Numbers, ValueKind::NotNumbers];
    assert_eq!(kinds.map(|kind| kind.to_string()), ["integers", "numbers", "not numbers"]);
    Ok(())
}

#[test]
fn a_formula_is_never_used() -> Result<()> {
    let star = Heap::new(1, NIM).with_formula(|_| Game::ZERO);
    assert_eq!(verify::followers([star], &Budget::unlimited())?.values(), ValueKind::NotNumbers);
    Ok(())
}

#[test]
fn a_family_that_is_not_closed_is_refused() -> Result<()> {
    let leaky: Rule = |size, _| Box::new((size == 3).then_some(9).into_iter());
    let error = Survey::new(UpTo(Heap::new(5, leaky)), &Budget::unlimited()).unwrap_err();
    assert!(error.message().contains("`#9` is not a member"), "{error}");
    let survey = Survey::new(UpTo(Heap::new(5, NIM)), &Budget::unlimited())?;
    assert_eq!(survey.value(&Heap::new(6, NIM)).unwrap_err().kind(), ErrorKind::Input);
    Ok(())
}

/// The heaps up to 3, in which the heap 9 is given the number of this one.
struct Misnumbered(UpTo, usize);

impl Family for Misnumbered {
    type Position = Heap;

    fn count(&self) -> usize {
        self.0.count()
    }

    fn position(&self, index: usize) -> Heap {
        self.0.position(index)
    }

    fn index(&self, heap: &Heap) -> usize {
        if heap.size == 9 { self.1 } else { self.0.index(heap) }
    }
}

#[test]
fn a_stranger_with_the_number_of_a_member_is_refused_whether_or_not_that_is_solved() -> Result<()> {
    let leaky: Rule = |size, _| Box::new((size == 2).then_some(9).into_iter());
    let budget = Budget::unlimited();
    for stolen in 0..=3 {
        let family = |rule| Misnumbered(UpTo(Heap::new(3, rule)), stolen);
        let of_option = Survey::new(family(leaky), &budget).unwrap_err();
        let of_query = Survey::new(family(NIM), &budget)?.value(&Heap::new(9, NIM)).unwrap_err();
        for error in [of_option, of_query] {
            assert!(error.message().contains("`#9` is not a member"), "{stolen}: {error}");
        }
    }
    Ok(())
}

#[test]
fn rules_that_change_after_the_search_contradict_the_theorems() -> Result<()> {
    static IN_FORCE: AtomicUsize = AtomicUsize::new(0);
    let fickle: Rule =
        |size, player| [COUNTDOWN, ZIGZAG, NIM][IN_FORCE.load(Relaxed)](size, player);
    for (searched, checked) in [(0, 2), (1, 0), (2, 0)] {
        IN_FORCE.store(searched, Relaxed);
        let survey = Survey::new(UpTo(Heap::new(3, fickle)), &Budget::unlimited())?;
        IN_FORCE.store(checked, Relaxed);
        assert!(!survey.report()?.agrees_with_theorems());
    }
    Ok(())
}

/// A game worth `*`, whose name has this many bytes.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Named(Option<usize>);

impl Position for Named {
    fn options(&self, _: Player) -> impl Iterator<Item = Self> {
        self.0.map(|_| Self(None)).into_iter()
    }
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&"x".repeat(self.0.unwrap_or(1)))
    }
}

#[test]
fn a_witness_may_have_any_name_up_to_the_printed_limit() -> Result<()> {
    let report = |bytes| verify::followers([Named(Some(bytes))], &Budget::unlimited());
    assert_eq!(report(0)?.integer_witness().unwrap().to_string(), "(empty) = *");
    assert_eq!(
        report(limits::PRINTED_BYTES + 1).err().map(|error| error.kind()),
        Some(ErrorKind::Limit)
    );
    Ok(())
}
