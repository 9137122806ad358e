//! Thermographs, cooling and heating against their definitions and their laws.

use cgt_core::{Budget, Dyadic, ErrorKind, Game, Player};
use proptest::prelude::*;

use crate::naive::{Tree, seeded};
use crate::samples::{any_dyadic, braces, game, small_number, tree, up_star, value};

/// Every corner of a sampled tree's thermograph is at one of these taxes.
fn taxes() -> impl Iterator<Item = Dyadic> + Clone {
    (0..400).map(|step| Dyadic::new(step, 5))
}

/// A thermograph, with each player's wall at each of the [`taxes`].
struct Sampled {
    walls: [Vec<Dyadic>; 2],
    temperature: Dyadic,
    mean: Dyadic,
}

fn sampled(tree: Tree) -> Sampled {
    if let Some(mean) = tree.number() {
        let walls = Player::BOTH.map(|_| taxes().map(|_| mean.clone()).collect());
        return Sampled { walls, temperature: -Dyadic::new(1, mean.exponent()), mean };
    }
    let mut walls = Player::BOTH.map(|player| {
        let options = Vec::from_iter(tree.options(player).map(sampled));
        Vec::from_iter(taxes().enumerate().map(|(step, tax)| {
            let offers =
                options.iter().map(|option| &option.walls[player.opponent() as usize][step]);
            offers.reduce(|a, b| player.best(a, b)).unwrap() - player.signed(tax)
        }))
    });
    let frozen = walls[0].iter().zip(&walls[1]).position(|(left, right)| left == right).unwrap();
    let mean = walls[0][frozen].clone();
    walls.iter_mut().for_each(|wall| wall[frozen..].fill(mean.clone()));
    Sampled { walls, temperature: taxes().nth(frozen).unwrap(), mean }
}

fn cooled(tree: Tree, tax: &Dyadic) -> Game {
    let Sampled { temperature, mean, .. } = sampled(tree);
    if temperature < *tax {
        return mean.into();
    }
    let [left, right] = Player::BOTH.map(|player| {
        tree.options(player)
            .map(move |option| cooled(option, tax) - player.signed(Game::from(tax.clone())))
    });
    Game::from_options(left, right)
}

/// Below 0, a game is frozen just if it is an integer, or a lower tax has left it next to a number.
fn thawed(game: &Game, tax: &Dyadic) -> Game {
    let taxed = |tax: &Dyadic| {
        let [left, right] = Player::BOTH.map(|player| {
            game.options(player)
                .map(move |option| thawed(&option, tax) - player.signed(Game::from(tax.clone())))
        });
        Game::from_options(left, right)
    };
    if game.is_integer() {
        return game.clone();
    }
    let lower = (1..4)
        .map(|places| Dyadic::new(-1, places))
        .filter(|lower| lower < tax && game.is_number());
    let frozen = lower
        .map(|lower| taxed(&lower))
        .find(|game| game.stop(Player::Left) == game.stop(Player::Right));
    frozen.map_or_else(|| taxed(tax), |game| game.stop(Player::Left).into())
}

fn heated(game: &Game, reward: &Game) -> Game {
    if game.is_number() {
        return game.clone();
    }
    let [left, right] = Player::BOTH.map(|player| {
        game.options(player)
            .map(move |option| heated(&option, reward) + player.signed(reward.clone()))
    });
    Game::from_options(left, right)
}

fn tax() -> impl Strategy<Value = Dyadic> {
    small_number().prop_map(|tax| tax.abs())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn thermographs_follow_the_definition(tree in tree()) {
        let (thermograph, expected) = (value(tree).thermograph(&Budget::unlimited())?, sampled(tree.canonical()));
        assert_eq!((thermograph.temperature(), thermograph.mean()), (expected.temperature, expected.mean));
        for (player, wall) in Player::BOTH.into_iter().zip(expected.walls) {
            assert_eq!(Vec::from_iter(taxes().flat_map(|tax| thermograph.wall_at(player, &tax))), wall);
            assert_eq!(thermograph.wall_at(player, &Dyadic::new(-1, 70)), None);

            let slope = |step: usize| &wall[step + 1] - &wall[step];
            let points = taxes().zip(wall.clone()).take(wall.len() - 1).enumerate();
            let turns = points.filter(|&(step, _)| step == 0 || slope(step - 1) != slope(step));
            let corners = thermograph.corners(player).map(|corner| (corner.temperature, corner.value));
            assert_eq!(Vec::from_iter(corners), Vec::from_iter(turns.map(|(_, point)| point)));
        }
    }

    #[test]
    fn cooling_follows_the_definition(tree in tree(), tax in tax()) {
        let (game, budget) = (value(tree), Budget::unlimited());
        for tax in [tax, game.temperature(&budget)?.abs()] {
            assert_eq!(game.cool(&tax, &budget)?, cooled(tree.canonical(), &tax));
        }
    }

    #[test]
    fn cooling_below_zero_follows_the_definition_and_adds(g in game(), x in small_number(), eighths in -7..0) {
        let (tax, x, budget) = (Dyadic::new(eighths, 3), Game::from(x), Budget::unlimited());
        assert_eq!(g.cool(&tax, &budget)?, thawed(&g, &tax));
        assert_eq!((&g + &x).cool(&tax, &budget)?, g.cool(&tax, &budget)? + x.cool(&tax, &budget)?);
    }

    #[test]
    fn freezing_leaves_the_mean_and_an_infinitesimal(game in game()) {
        let rest = game.freeze(&Budget::unlimited())? - Game::from(game.mean(&Budget::unlimited())?);
        assert!(rest.is_infinitesimal() && (rest == Game::ZERO) == game.is_integer());
    }

    #[test]
    fn heating_follows_the_definition(game in game(), reward in small_number(), gain in -1..2, ups in -1..2_i64) {
        for reward in [Game::from(reward.clone()) + up_star(ups, 0), braces(&reward + Dyadic::from(gain), reward)] {
            assert_eq!(game.heat(&reward, &Budget::unlimited())?, heated(&game, &reward));
        }
    }

    #[test]
    fn means_add_and_a_sum_is_no_hotter_than_its_hottest_part(g in game(), h in game()) {
        let (sum, budget) = (&g + &h, Budget::unlimited());
        assert_eq!(sum.mean(&budget)?, g.mean(&budget)? + h.mean(&budget)?);
        assert!(sum.temperature(&budget)? <= g.temperature(&budget)?.max(h.temperature(&budget)?));
    }

    #[test]
    fn cooling_is_additive_in_the_game_and_in_the_tax(g in game(), h in game(), t in tax(), u in tax()) {
        let budget = Budget::unlimited();
        assert_eq!((&g + &h).cool(&t, &budget)?, g.cool(&t, &budget)? + h.cool(&t, &budget)?);
        assert_eq!(g.cool(&t, &budget)?.cool(&u, &budget)?, g.cool(&(t + u), &budget)?);
    }

    #[test]
    fn heat_of_any_size_is_measured_and_cooled_exactly(g in game(), x in any_dyadic(), t in any_dyadic()) {
        let (g, t, budget) = (g + Game::from(x), t.abs(), Budget::unlimited());
        let hot = braces(&g + Game::from(t.clone()), &g - Game::from(t.clone()));
        if g.is_number() {
            assert_eq!(Some(&hot.mean(&budget)?), g.as_number());
            assert_eq!(hot.temperature(&budget)?, t);
        }
        assert_eq!(g.heat(&t.clone().into(), &budget)?.cool(&t, &budget)?, g);
    }
}

#[test]
fn a_tax_of_minus_one_is_refused() {
    let error = Game::STAR.cool(&-Dyadic::ONE, &Budget::unlimited()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Input);
}
