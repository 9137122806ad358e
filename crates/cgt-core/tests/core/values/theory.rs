//! Birthdays, small games, reduced forms, atomic weights and ordinal sums against their definitions.

use std::collections::BTreeSet;

use cgt_core::{Budget, Dyadic, ErrorKind, Game, Player};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::naive::{Tree, seeded};
use crate::samples::{all_small_game, braces, game, small_number, tree, up_star, value};

pub(crate) fn subpositions(tree: Tree) -> BTreeSet<Tree> {
    let (mut found, mut waiting) = (BTreeSet::new(), vec![tree]);
    while let Some(tree) = waiting.pop() {
        if found.insert(tree) {
            waiting.extend(Player::BOTH.into_iter().flat_map(|player| tree.options(player)));
        }
    }
    found
}

/// Smaller than any positive stop of the sampled games and their sums.
fn speck() -> Game {
    Dyadic::new(1, 20).into()
}

/// Whether `game` is as good for the player as `rival`, give or take an infinitesimal.
fn nearly_as_good(player: Player, game: &Game, rival: &Game) -> bool {
    player.signed(game - rival) + speck() > Game::ZERO
}

/// The conditions that only one form among those infinitesimally close to each other meets.
fn is_reduced(game: &Game) -> bool {
    let stays = |player: Player, option: Game| {
        is_reduced(&option)
            && game.options(player).filter(|rival| nearly_as_good(player, rival, &option)).count()
                == 1
            && !option.options(player.opponent()).any(|reply| nearly_as_good(player, game, &reply))
    };
    game.is_number()
        || game.stop(Player::Left) > game.stop(Player::Right)
            && Player::BOTH
                .iter()
                .all(|&player| game.options(player).all(|option| stays(player, option)))
}

/// Norton's product of a game and `^`.
pub(crate) fn times_up(weight: &Game) -> Game {
    if let Some(integer) = weight.as_number().filter(|number| number.is_integer()) {
        return up_star(integer.numerator().try_into().unwrap(), 0);
    }
    let [left, right] = Player::BOTH.map(|player| {
        weight.options(player).map(move |option| times_up(&option) + up_star(player.signed(2), 1))
    });
    Game::from_options(left, right)
}

fn ordinal_sum(base: Tree, branch: Tree) -> Tree {
    let mut sums = std::collections::HashMap::new();
    // A tree is made after its options, so it sorts after them.
    for part in subpositions(branch) {
        let sum = Tree::new(|player| {
            Vec::from_iter(base.options(player).chain(part.options(player).map(|next| sums[&next])))
        });
        sums.insert(part, sum);
    }
    sums[&branch]
}

fn check_ordinal_sum(left: &[Game], right: &[Game], branch: Tree) {
    let base = Tree::new(|player| player.pick(left, right).iter().map(Tree::of));
    let sum = Game::ordinal_sum(left, right, &value(branch), &Budget::unlimited()).unwrap();
    assert_eq!(Tree::of(&sum), ordinal_sum(base, branch).canonical());
}

/// All-small games whose options differ by enough ups for the weight to be hot or fractional.
fn weighty_game() -> impl Strategy<Value = Game> {
    let option = || (all_small_game(), -5..=5_i64).prop_map(|(game, ups)| game + up_star(ups, 0));
    let weighty = (option(), option()).prop_map(|(left, right)| braces(left, right));
    let deeper = (weighty, -6..=6_i64, any::<bool>()).prop_map(|(game, ups, as_left)| {
        if as_left { braces(game, up_star(ups, 0)) } else { braces(up_star(ups, 1), game) }
    });
    prop_oneof![all_small_game(), deeper]
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_birthday_is_the_height_of_the_canonical_form(g in game(), x in small_number(), ups in -5..=5_i64, nim in 0..9_u32) {
        for game in [g, Game::from(x) + up_star(ups, nim)] {
            assert_eq!(game.birthday(&Budget::unlimited())?, Tree::of(&game).height().into());
        }
    }

    #[test]
    fn kinds_of_small_game_follow_their_definitions(game in game()) {
        let parts = subpositions(Tree::of(&game));
        let can_move = |part: &Tree, player| part.options(player).next().is_some();
        let all_small = parts.iter().all(|part| can_move(part, Player::Left) == can_move(part, Player::Right));
        let impartial = parts.iter().all(|part| part.options(Player::Left).eq(part.options(Player::Right)));
        assert_eq!(game.is_all_small(&Budget::unlimited())?, all_small);
        assert_eq!(game.is_nimber(), impartial);
        assert_eq!(game.is_infinitesimal(), -speck() < game && game < speck());
        assert!(game.atomic_weight(&Budget::unlimited()).is_ok() || !all_small);
    }

    #[test]
    fn ordinal_sums_follow_the_definition(left in vec(game(), 0..3), right in vec(game(), 0..3), branch in tree()) {
        check_ordinal_sum(&left, &right, branch);
    }

    #[test]
    fn ordinal_sums_with_a_number_on_top_follow_the_definition(
        [left, right] in [0, 1].map(|_| vec(prop_oneof![3 => small_number().prop_map(Game::from), 1 => game()], 0..3)),
        branch in small_number(),
    ) {
        check_ordinal_sum(&left, &right, Tree::of(&branch.into()));
    }

    #[test]
    fn ordinal_sums_of_nimbers_follow_the_definition(
        heaps in vec((0..6_u32).prop_map(Game::nimber), 0..5),
        missing in 0..2_usize,
        branch in 0..6_u32,
    ) {
        check_ordinal_sum(&heaps, &heaps[missing.min(heaps.len())..], Tree::of(&Game::nimber(branch)));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_reduced_form_is_reduced_and_infinitesimally_close(g in game(), h in game()) {
        for game in [&g + h, g] {
            let reduced = game.reduced(&Budget::unlimited())?;
            assert!((&game - &reduced).is_infinitesimal(), "{game} is far from {reduced}");
            assert!(is_reduced(&reduced), "{reduced} can be reduced further");
        }
    }

    #[test]
    fn a_game_is_its_atomic_weight_in_ups_as_far_as_a_remote_star_can_tell(game in weighty_game()) {
        let error = &game - times_up(&game.atomic_weight(&Budget::unlimited())?);
        assert!(up_star(-1, 16) < error && error < up_star(1, 16));
    }

    #[test]
    fn atomic_weights_add(g in weighty_game(), h in all_small_game()) {
        let weight = |game: &Game| game.atomic_weight(&Budget::unlimited());
        assert_eq!(weight(&(&g + &h))?, weight(&g)? + weight(&h)?);
    }
}

#[test]
fn atomic_weight_says_why_a_game_is_outside_its_domain() {
    let threats = braces(braces(1, up_star(2, 0)), 0);
    for (game, reason) in [(threats, "recursion fails"), (braces(1, 0), "not even infinitesimal")] {
        let error = game.atomic_weight(&Budget::unlimited()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Input);
        assert!(error.message().contains(reason), "{error}");
    }
}

#[test]
fn an_ordinal_sum_past_the_largest_nimber_is_refused() {
    let star_under =
        |n| Game::ordinal_sum(&[Game::ZERO], &[Game::ZERO], &Game::nimber(n), &Budget::unlimited());
    assert_eq!(star_under(u32::MAX - 1), Ok(Game::nimber(u32::MAX)));
    assert_eq!(star_under(u32::MAX).unwrap_err().kind(), ErrorKind::Limit);
}
