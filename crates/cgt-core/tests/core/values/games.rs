//! Canonical forms, order and sums against naive game trees.

use std::cmp::Ordering;
use std::collections::HashSet;

use cgt_core::{Budget, Dyadic, ErrorKind, Game, Player, limits};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::naive::{Tree, seeded};
use crate::samples::{any_dyadic, braces, game, next_day, tree, up_star, value};

fn stop(tree: Tree, player: Player) -> Dyadic {
    tree.number().unwrap_or_else(|| {
        let stops = tree.options(player).map(|option| stop(option, player.opponent()));
        stops.reduce(|a, b| player.best(a, b)).unwrap()
    })
}

#[track_caller]
fn assert_is(game: &Game, tree: Tree) {
    assert_eq!(Tree::of(game), tree.canonical(), "{game} is not the canonical form");
    assert_eq!(*game, value(tree.canonical()));
    assert_eq!(game.as_number(), tree.number().as_ref());
    assert_eq!(game.is_number(), tree.number().is_some());
    assert_eq!(game.is_integer(), tree.number().is_some_and(|number| number.is_integer()));
    for player in Player::BOTH {
        assert_eq!(game.options(player).count(), tree.canonical().options(player).count());
        assert_eq!(game.outcome().winner(player) == player, tree.wins_moving_first(player));
        assert_eq!(game.stop(player), stop(tree.canonical(), player));
    }
}

#[track_caller]
fn assert_ordered_as(g: &Game, h: &Game, a: Tree, b: Tree) {
    let [at_least, at_most] = Player::BOTH.map(|player| a.as_good_for(player, b));
    let order = match (at_least, at_most) {
        (true, true) => Some(Ordering::Equal),
        (true, false) => Some(Ordering::Greater),
        (false, true) => Some(Ordering::Less),
        (false, false) => None,
    };
    assert_eq!(g.partial_cmp(h), order, "{g} against {h}");
    assert_eq!((g >= h, g <= h, g == h), (at_least, at_most, at_least && at_most));
}

fn check_one(tree: Tree) {
    assert_is(&value(tree), tree);
    assert_is(&-value(tree), -tree);
}

fn check_two(a: Tree, b: Tree) {
    let (g, h) = (value(a), value(b));
    assert_ordered_as(&g, &h, a, b);
    assert_is(&(&g + &h), a.canonical() + b.canonical());
    assert_eq!(&g + &h - h, g);
}

fn day_two() -> Vec<Tree> {
    next_day(&next_day(&[Tree::zero()]))
}

fn day_two_values() -> Vec<Tree> {
    Vec::from_iter(day_two().into_iter().filter(|tree| *tree == tree.canonical()))
}

#[test]
fn the_256_forms_born_by_day_two_have_22_values() {
    let forms = day_two();
    assert_eq!(forms.len(), 256);
    assert_eq!(HashSet::<Game>::from_iter(forms.iter().copied().map(value)).len(), 22);
    for form in forms {
        check_one(form);
        day_two_values().into_iter().for_each(|other| check_two(form, other));
    }
}

#[test]
fn there_are_1474_values_born_by_day_three() {
    let mut antichains = vec![Vec::new()];
    for tree in day_two_values() {
        let confused = |other: &Tree| Player::BOTH.iter().all(|&p| !tree.as_good_for(p, *other));
        let open = antichains.iter().filter(|antichain| antichain.iter().all(confused));
        antichains.extend(Vec::from_iter(open.map(|rest| [&rest[..], &[tree]].concat())));
    }
    let mut values = HashSet::new();
    for left in &antichains {
        for right in &antichains {
            let tree = Tree::new(|player| player.pick(left, right).clone());
            assert_eq!(Tree::of(&value(tree)), tree.canonical());
            values.insert(value(tree));
        }
    }
    assert_eq!(values.len(), 1474);
}

#[test]
fn ups_and_nimbers_held_inline_are_the_sums_that_they_stand_for() {
    let nimber = |n| {
        (0..n).fold(Tree::zero(), |heap, _| Tree::new(|player| heap.options(player).chain([heap])))
    };
    let up = Tree::new(|player| [player.pick(nimber(0), nimber(1))]);
    let mut inline = Vec::new();
    for (ups, nim) in (-3..=3_i64).flat_map(|ups| (0..4).map(move |nim| (ups, nim))) {
        let arrow = if ups < 0 { -up } else { up };
        let tree = (0..ups.abs()).fold(nimber(nim), |sum, _| (sum + arrow).canonical());
        assert_is(&up_star(ups, nim), tree);
        inline.push(tree);
    }
    for &a in &inline {
        for &b in &inline {
            check_two(a, b);
            check_one(Tree::new(|player| [player.pick(a, b)]));
            check_one(Tree::new(|player| player.pick(vec![nimber(0), a], vec![b])));
        }
    }
    assert_eq!([Game::default(), Game::STAR, Game::UP], [nimber(0), nimber(1), up].map(value));
}

#[test]
fn ups_may_reach_the_limit_and_not_pass_it() {
    let budget = Budget::unlimited();
    for player in Player::BOTH {
        let most = player.signed(i64::from(limits::UPS));
        let (game, arrow) = (up_star(most, u32::MAX), player.signed(Game::UP));
        let [left, right] = Player::BOTH.map(|player| game.options(player));
        assert_eq!(Game::from_options(left, right), game);
        assert_eq!(game.partial_cmp(&-&game), Some(most.cmp(&0)));
        assert_eq!(&game - &arrow + &arrow, game);

        let (own, other) = player.orient(Game::ZERO, game.clone());
        let one_more = Game::try_from_options([own], [other], &budget);
        for refused in [game.try_add(&arrow, &budget), Game::ups(most + most.signum()), one_more] {
            assert_eq!(refused.unwrap_err().kind(), ErrorKind::Limit);
        }
    }
    assert_eq!(Game::ups(i64::MIN).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn options_are_listed_simplest_first_whenever_they_were_made() {
    let switch = |left: Game, right: Game| braces(left + Game::from(2), right - Game::from(2));
    let two_threats = Game::from_options([2.into(), Game::from(2) + Game::STAR], [(-2).into()]);
    let antichains = [
        vec![Game::ZERO, Game::STAR, Game::nimber(2)],
        vec![Game::STAR, Game::UP],
        vec![Game::ZERO, up_star(1, 1)],
        vec![Game::STAR, up_star(-1, 0)],
        vec![Game::from(1), braces(2, -2), braces(4, -3), braces(braces(9, 5), -9)],
        vec![switch(Game::STAR, Game::STAR), switch(Game::nimber(2), Game::ZERO), two_threats],
    ];
    for listed in antichains {
        let game = Game::from_options(listed.iter().rev().cloned(), [Game::from(-99)]);
        assert_eq!(Vec::from_iter(game.options(Player::Left)), listed);
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn canonical_forms_are_the_naive_ones(tree in tree()) {
        check_one(tree);
    }

    #[test]
    fn a_game_is_compared_with_its_near_neighbours_as_by_play(a in tree(), ups in -2..=2_i64, nim in 0..3_u32) {
        let g = value(a);
        let near = Player::BOTH.into_iter().flat_map(|player| {
            g.options(player).chain([g.stop(player).into()])
        });
        for h in near.map(|h| h + up_star(ups, nim)) {
            assert_ordered_as(&g, &h, a, Tree::of(&h));
        }
    }

    #[test]
    fn the_order_of_options_as_given_changes_nothing(left in vec(game(), 0..4), right in vec(game(), 0..4)) {
        let game = Game::from_options(left.clone(), right.clone());
        assert_eq!(Game::from_options(left.into_iter().rev(), right.into_iter().rev()), game);
    }

    #[test]
    fn a_number_of_any_size_translates_the_options(g in game(), x in any_dyadic()) {
        let shift = Game::from(x.clone());
        let moved = &g + &shift;
        let [left, right] = Player::BOTH.map(|player| g.options(player).map(|option| option + &shift));
        assert!(g.is_number() || moved == Game::from_options(left, right));
        assert_eq!(moved.partial_cmp(&g), Some(x.cmp(&Dyadic::ZERO)));
        assert_eq!(moved.stop(Player::Right), g.stop(Player::Right) + x);
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn order_and_sums_are_the_naive_ones(a in tree(), b in tree()) {
        check_two(a, b);
    }

    #[test]
    fn games_form_a_group(g in game(), h in game(), k in game()) {
        assert_eq!([&g, &h, &k].into_iter().sum::<Game>(), &k + &h + &g);
        assert_eq!((&g - &h).partial_cmp(&Game::ZERO), g.partial_cmp(&h));
    }
}

#[test]
fn many_options_that_differ_by_nimbers_are_told_apart() {
    let run = |ups, count| (0..count).rev().map(move |nim| crate::samples::up_star(ups, nim));
    let options = |left: Vec<Game>| {
        let game = Game::from_options(left, [Game::from(-5)]);
        game.options(Player::Left).count()
    };
    assert_eq!(options(run(3, 5000).chain(run(3, 5000)).collect()), 5000);
    assert_eq!(options(run(2, 5000).chain(run(3, 2)).collect()), 2);
    // One up more dominates every nimber but the one that makes the difference `^*`.
    assert_eq!(options(run(2, 5000).chain(run(3, 1)).collect()), 2);
}
