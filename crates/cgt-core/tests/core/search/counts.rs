//! The counts of pairs in positions with many options, which are not visited one by one.

use cgt_core::verify;
use cgt_core::{Budget, Dyadic, Family, Followers, Form, Game, Player, Position, Solver};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::heap::{Heap, NIM, ZIGZAG};
use super::referee;
use crate::naive::seeded;

/// Every pair of every member, with every reply to each of its moves.
fn assert_counts<P: Position>(root: P) {
    let (budget, mut solver) = (Budget::unlimited(), Solver::default());
    let members = Followers::of([root.clone()], &budget).unwrap();
    let mut expected = [0; 3];
    for member in (0..members.count()).map(|index| members.position(index)) {
        let [lefts, rights] = Player::BOTH.map(|player| {
            Vec::from_iter(member.options(player).map(|option| {
                let replies = option.options(player.opponent());
                let replies = Vec::from_iter(replies.map(|reply| solver.value(&reply).unwrap()));
                (solver.value(&option).unwrap(), replies)
            }))
        });
        for (a, a_replies) in &lefts {
            for (b, b_replies) in &rights {
                let f1 = b_replies.iter().any(|bl| bl >= a) || a_replies.iter().any(|ar| ar <= b);
                let f2 = b_replies.iter().any(|bl| a_replies.iter().any(|ar| bl >= ar));
                for (count, met) in expected.iter_mut().zip([true, f1, f2]) {
                    *count += u64::from(met);
                }
            }
        }
    }
    let report = verify::followers([root], &budget).unwrap();
    assert_eq!([report.pairs(), report.f1_pairs(), report.f2_pairs()], expected);
}

/// Braces round a number on each side, or fewer, which are worth a number.
fn number_form(places: u64) -> impl Strategy<Value = Form> + Clone {
    let number = move |m: i32| Form::from(Game::from(Dyadic::new(m, places)));
    (-25..25, 1..20, 0..20).prop_map(move |(low, gap, kind)| {
        let left = (kind != 0).then(|| number(low));
        Form::from_options(left, (kind != 1).then(|| number(low + gap)))
    })
}

/// Braces round some of these values, many of which are confused with each other.
fn confused_form() -> impl Strategy<Value = Form> + Clone {
    let nimbers = (0..9).map(Game::nimber);
    let others = ["^", "v*", "^^*2", "v*3", "1", "-1/2*", "+-1", "{1|0}"];
    let others = Vec::from_iter(others.map(|text| text.parse::<Game>().unwrap()));
    let value = prop_oneof![6 => select(Vec::from_iter(nimbers)), 1 => select(others)];
    let side = vec(value.prop_map(Form::from), 0..8);
    (side.clone(), side).prop_map(|(left, right)| Form::from_options(left, right))
}

/// Braces round up to `most` options a side, some of which are sums with equal or unequal terms.
fn wide(option: impl Strategy<Value = Form> + Clone, most: usize) -> impl Strategy<Value = Form> {
    let option = (option.clone(), option, 0..12).prop_map(|(a, b, kind)| match kind {
        0 => a + b,
        1 => &a + &a + b,
        _ => a,
    });
    let side = vec(option, 0..most);
    (side.clone(), side).prop_map(|(left, right)| Form::from_options(left, right))
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn pairs_of_small_numbers_are_counted_exactly(root in wide(number_form(2), 200)) {
        assert_counts(root);
    }

    #[test]
    fn pairs_of_fine_numbers_are_counted_exactly(root in wide(number_form(70), 160)) {
        assert_counts(root);
    }

    #[test]
    fn pairs_of_confused_games_are_counted_exactly(root in wide(confused_form(), 50)) {
        assert_counts(root);
    }
}

#[test]
fn long_heaps_are_counted_exactly() {
    assert_counts(Heap::new(70, NIM));
    assert_counts(Heap::new(75, ZIGZAG));
    referee::check(&[Heap::new(12, NIM)]);
}
