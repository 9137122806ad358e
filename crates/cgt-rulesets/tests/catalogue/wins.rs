//! Who wins, against full values and against the definition of misère play.

use std::collections::HashMap;
use std::sync::LazyLock;

use cgt_core::{Budget, Convention, Form, Game, Outcome, Player, Position, Result, Solver};
use fastrand::Rng;

use crate::CATALOGUE;

const VALUES: [&str; 14] = [
    "0", "1", "-2", "1/2", "-3/8", "1/2**70", "*", "*3", "^", "v*", "+-1", "{2|-1/2}", "Tiny(1)",
    "{3|1||0}",
];

/// Some small positions of each ruleset.
static POSITIONS: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| {
    let of_ruleset = |ruleset: &cgt_core::ruleset::Ruleset| {
        let mut texts = Vec::new();
        for domain in ruleset.domains() {
            let table = domain.table(domain.size_for(None).min(4), &Budget::unlimited()).unwrap();
            let list = |text: &str, _: &Game| {
                texts.push(format!("{}({text})", ruleset.name_for(domain)));
                Result::<()>::Ok(())
            };
            table.for_each_row(list).unwrap();
        }
        texts
    };
    CATALOGUE.rulesets().map(of_ruleset).collect()
});

fn form(text: &str) -> Form {
    let expression = CATALOGUE.parse(text, &Budget::unlimited()).unwrap();
    expression.form(&mut Solver::default()).unwrap()
}

fn on_threads(threads: usize) -> Solver {
    Solver::new(&Budget::unlimited().with_threads(threads.try_into().unwrap()))
}

/// The usual solver, and the search alone: with room, and with a table that is always full.
fn solvers() -> [Solver; 4] {
    [
        on_threads(2),
        on_threads(1).without_closed_forms().searching_alone(1 << 16),
        on_threads(1).searching_alone(24),
        on_threads(3).without_closed_forms().searching_alone(48),
    ]
}

/// Every solver finds these winners, and the same move, which wins.
fn assert_winners(
    form: &Form,
    convention: Convention,
    solvers: &mut [Solver],
    mut starter_wins: impl FnMut(&Form, Player) -> bool,
) {
    for solver in &mut *solvers {
        let outcome = solver.outcome(form, convention).unwrap();
        for player in Player::BOTH {
            assert_eq!(
                outcome.winner(player) == player,
                starter_wins(form, player),
                "{form}: {player}"
            );
        }
    }
    for player in Player::BOTH {
        let winning =
            Vec::from_iter(form.options(player).filter(|it| !starter_wins(it, player.opponent())));
        let moves = Vec::from_iter(
            solvers.iter_mut().map(|it| it.winning_move(form, player, convention).unwrap()),
        );
        let is_right = |found: &Option<Form>| {
            found.as_ref().map_or(winning.is_empty(), |it| winning.contains(it))
        };
        assert!(moves.iter().all(is_right), "{form}: {player}");
    }
}

fn assert_as_values_say(text: &str, solvers: &mut [Solver], values: &mut Solver) {
    let starter_wins =
        |form: &Form, player| values.value(form).unwrap().outcome().winner(player) == player;
    assert_winners(&form(text), Convention::Normal, solvers, starter_wins);
}

fn chosen<'a>(texts: &'a [impl AsRef<str>], rng: &mut Rng) -> &'a str {
    texts[rng.usize(..texts.len())].as_ref()
}

/// The position less a stop of its own, so that the contest is close.
fn balanced(text: &str, values: &mut Solver, rng: &mut Rng) -> String {
    let stop = values.value(&form(text)).unwrap().stop(Player::BOTH[rng.usize(..2)]);
    format!("{text} - ({stop}) + {}", chosen(&VALUES, rng))
}

#[test]
fn each_ruleset_has_the_outcomes_of_its_values() {
    let (solvers, values, rng) = (&mut solvers(), &mut Solver::default(), &mut Rng::with_seed(1));
    for texts in POSITIONS.iter() {
        for _ in 0..6 {
            let text = chosen(texts, rng);
            assert_as_values_say(text, solvers, values);
            assert_as_values_say(&balanced(text, values, rng), solvers, values);
        }
    }
}

#[test]
fn mixed_sums_have_the_outcomes_of_their_values() {
    let (solvers, values, rng) = (&mut solvers(), &mut Solver::default(), &mut Rng::with_seed(2));
    for _ in 0..150 {
        let [first, second] =
            [(); 2].map(|()| chosen(&POSITIONS[rng.usize(..POSITIONS.len())], rng));
        let text = match rng.u8(..4) {
            0 => format!("{first} + {second}"),
            1 => format!("{} - {first} + {}", chosen(&VALUES, rng), chosen(&VALUES, rng)),
            2 => format!("{{{first} | {}}} - {second}", chosen(&VALUES, rng)),
            _ => format!("{first} - {second}"),
        };
        assert_as_values_say(&balanced(&text, values, rng), solvers, values);
    }
}

/// A random board, unless it is no position.
fn board(name: &str, squares: &str, most: usize, rng: &mut Rng) -> Option<String> {
    let rows = rng.usize(1..=5);
    let columns = rng.usize((most / rows / 2).max(1)..=most / rows);
    let mut row = || {
        String::from_iter(
            (0..columns).map(|_| rng.choice(squares.as_bytes()).map_or('#', |&it| it.into())),
        )
    };
    let text = format!("{name}({})", Vec::from_iter((0..rows).map(|_| row())).join("/"));
    CATALOGUE.parse(&text, &Budget::unlimited()).is_ok().then_some(text)
}

const HINTED: [(&str, &str, usize); 4] = [
    ("domineering", ".....#", 28),
    ("domineering", "..#", 40),
    ("nogo", "....LR#", 15),
    ("clobber", "LLRR.", 14),
];

#[test]
fn hints_hold_on_random_boards() -> Result<()> {
    let (values, rng) = (&mut Solver::default(), &mut Rng::with_seed(3));
    for (name, squares, most) in HINTED {
        (0..300)
            .filter_map(|_| board(name, squares, most, rng))
            .try_for_each(|it| values.check_hints(&form(&it)))?;
    }
    Ok(())
}

#[test]
fn boards_with_hints_have_the_outcomes_of_their_values() {
    let (solvers, values, rng) = (&mut solvers(), &mut Solver::default(), &mut Rng::with_seed(4));
    for (name, squares, most) in HINTED {
        for _ in 0..40 {
            let Some(text) = board(name, squares, most * 3 / 4, rng) else { continue };
            assert_as_values_say(&balanced(&text, values, rng), solvers, values);
        }
    }
}

/// The winners are those that Breuker, Uiterwijk and van den Herik published in "Solving 8×8 Domineering".
#[test]
fn threads_and_a_full_table_change_no_winner_and_no_move() -> Result<()> {
    use Outcome::*;
    for (board, expected) in
        [("5x5", Previous), ("6x6", Next), ("5x7", Right), ("7x4", Right), ("3x9", Right)]
    {
        let board = form(&format!("domineering({board})"));
        let mut moves = Vec::new();
        for mut solver in [on_threads(1), on_threads(4), on_threads(4).searching_alone(200)] {
            assert_eq!(solver.outcome(&board, Convention::Normal)?, expected, "{board}");
            moves.push(solver.winning_move(&board, Player::Right, Convention::Normal)?);
        }
        assert!(moves.iter().all(|it| *it == moves[0]), "{board}");
    }
    Ok(())
}

fn wins_in_misere_play(
    form: &Form,
    player: Player,
    known: &mut HashMap<(String, Player), bool>,
) -> bool {
    if let Some(&wins) = known.get(&(form.to_string(), player)) {
        return wins;
    }
    let options = Vec::from_iter(form.options(player));
    let wins = options.is_empty()
        || options.iter().any(|it| !wins_in_misere_play(it, player.opponent(), known));
    *known.entry((form.to_string(), player)).or_insert(wins)
}

#[test]
fn misere_play_follows_its_definition() {
    let (solvers, known, rng) = (&mut solvers(), &mut HashMap::new(), &mut Rng::with_seed(5));
    for texts in POSITIONS.iter() {
        let (first, second) =
            (chosen(&texts[..texts.len().min(80)], rng), chosen(&texts[..texts.len().min(8)], rng));
        let value = chosen(&["1", "-1/2", "*", "*2", "^", "+-1", "{-1|1}"], rng);
        for text in [first.to_owned(), format!("{value} - {first}"), format!("{second} - {second}")]
        {
            assert_winners(&form(&text), Convention::Misere, solvers, |it, player| {
                wins_in_misere_play(it, player, known)
            });
        }
    }
}
