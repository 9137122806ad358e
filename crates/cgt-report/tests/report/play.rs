//! Moves on pictures, and the machine.

use std::collections::HashSet;
use std::time::Duration;

use cgt_core::{Budget, Player, Result, Solver};
use cgt_report::play::{Certainty, Match, suggest};
use cgt_rulesets::Catalogue;

const AMPLE: Duration = Duration::from_secs(600);

fn catalogue() -> Result<Catalogue> {
    let mut catalogue = Catalogue::built_in();
    for rules in [
        "name: row\ncells: . L R\nleft: a L R b -> a + L b\nright: a . R b -> a R . b",
        "name: behead\ncells: . L R\nlet r = [LR]*\nleft: a L b -> b\nright: a . r R b -> a r R . b",
        "name: pins\ncells: 1\nleft: a 1 b -> a + b\nright: a 1 1 b -> a + b",
        "name: pair\nposition: (m, n)\nleft: (m, n) -> (k, n) if k < m\nright: (m, n) -> (m, 1) + (m, n - 1) if n > 1",
        "name: bar\nboard: (i, j)\ntake: (x, y) removes (i, j) if i >= x and j >= y",
    ] {
        catalogue.add_rules(rules.parse()?)?;
    }
    Ok(catalogue)
}

fn begun(position: &str, starter: Player) -> Result<Match> {
    Ok(Match::new(catalogue()?.form(position, &mut Solver::default())?, starter))
}

/// The options that pointing at the spots with these names makes.
fn pointed(position: &str, player: Player, names: &[&str]) -> Result<Vec<String>> {
    let board = begun(position, player)?.board(&Budget::unlimited())?;
    let spots =
        Vec::from_iter(board.picture.iter().flat_map(|it| it.spots()).map(|it| it.to_string()));
    let is_named = |gesture: &Vec<usize>| gesture.iter().map(|&spot| &spots[spot]).eq(names);
    Ok(board
        .choices
        .into_iter()
        .filter(|it| it.gestures.iter().any(is_named))
        .map(|it| it.option)
        .collect())
}

#[test]
fn a_gesture_makes_the_move_that_it_points_at() -> Result<()> {
    use Player::{Left, Right};
    let cases: &[(&str, Player, &[&str], &str)] = &[
        ("hackenbush(L(R,LR))", Right, &["edge 4"], "hackenbush(L(R,L))"),
        ("hackenbush(0-1:L,1-2:R,2-0:L)", Left, &["edge 3"], "hackenbush(LR)"),
        ("clockwise(L(L,R))", Right, &["edge 3"], "clockwise(LL)"),
        ("cutcake(2x2+3x5)", Left, &["part 2, after column 4"], "cutcake(2x2+3x1+3x4)"),
        ("cutcake(2x2+2x2)", Right, &["part 2, after row 1"], "cutcake(1x2+1x2+2x2)"),
        ("cutcake(1x1+1x1+1x2)", Left, &["part 3, after column 1"], "cutcake(1x1+1x1+1x1+1x1)"),
        ("maundy(2(6x2)+1x1)", Right, &["part 3, after row 2"], "maundy(1x1+3(2x2)+6x2)"),
        ("push(RRL)", Right, &["row 1, column 2"], "push(R.L)"),
        ("lenres(0101)", Left, &["row 1, column 1", "row 1, column 4"], "lenres(100)"),
        ("turtles(011)", Right, &["row 1, column 3", "row 1, column 1"], "turtles(11)"),
        ("toppling(LRLL)", Right, &["row 1, column 2", "row 1, column 3"], "toppling(L)"),
        ("chomp(LR/XL)", Left, &["row 1, column 1"], "chomp(XL)"),
        ("divisors(5,4)", Left, &["token 3"], "divisors(2,4)"),
        ("erosion(3,80)", Right, &["part 2, the heap"], "erosion(3,77)"),
        ("shave(2:4,1:2)", Left, &["row 1, column 2"], "shave(2:4)"),
        ("octal(0.77;2+7)", Left, &["part 2, token 6", "part 2, token 5"], "octal(0.77;1+2+4)"),
        ("subtraction(1;2;5)", Left, &["token 5", "token 5"], "subtraction(1;2;4)"),
        (
            "amazons(L../..R)",
            Left,
            &["row 1, column 1", "row 2, column 2", "row 1, column 1"],
            "amazons(#../.LR)",
        ),
        ("konane(LR.R.)", Left, &["row 1, column 1", "row 1, column 5"], "konane(....L)"),
        ("toads(.TF)", Right, &["row 1, column 3"], "toads(FT.)"),
        ("fission(.x.)", Right, &["row 1, column 2"], "fission(x.x)"),
        ("snort(#./..)", Right, &["row 2, column 1"], "snort(#./R.)"),
        ("col(3-7)", Left, &["vertex 7"], "col(3-7,7:L)"),
        ("pomax(L/RL)", Left, &["row 2, column 2"], "pomax(L/R)"),
        (
            "row(RL+.LRL)",
            Left,
            &["part 2, row 1, column 2", "part 2, row 1, column 3"],
            "row(RL+.+LL)",
        ),
        ("behead(LLR)", Left, &["row 1, column 1"], "behead(LR)"),
        ("behead(LLR)", Left, &["row 1, column 2"], "behead(R)"),
        ("behead(.RR)", Right, &["row 1, column 3"], "behead(RR.)"),
        ("pins(11111)", Left, &["row 1, column 1"], "pins(1111)"),
        ("pins(11111)", Left, &["row 1, column 5"], "pins(1111)"),
        ("pins(11111)", Right, &["row 1, column 3", "row 1, column 2"], "pins(1+11)"),
        ("pair((1,1)+(3,2))", Left, &["part 3, token 2"], "pair((1,1)+(1,2))"),
        ("bar(L./RL)", Left, &["row 1, column 1"], "bar(RL)"),
        (
            "* + divisors(1,1) - push(LR)",
            Left,
            &["part 4, row 1, column 2"],
            "* + divisors(1,1) - push(R)",
        ),
    ];
    for &(position, player, names, option) in cases {
        assert_eq!(pointed(position, player, names)?, [option], "{position}");
    }
    Ok(())
}

#[test]
fn from_each_start_left_wins_and_every_move_has_a_gesture_of_its_own() -> Result<()> {
    for ruleset in Catalogue::built_in().rulesets() {
        let (name, mut solver) = (ruleset.name(), Solver::default());
        assert!(ruleset.pointing().starts_with("Choose"), "{name}");
        for seed in 1..4 {
            let mut game = begun(&format!("{name}({})", ruleset.start()), Player::Left)?;
            for turn in 0.. {
                let choices = game.board(solver.budget())?.choices;
                let mut taken = HashSet::new();
                for choice in &choices {
                    let own = HashSet::<_>::from_iter(&choice.gestures);
                    assert!(
                        !own.is_empty() && own.into_iter().all(|it| taken.insert(it)),
                        "{}",
                        game.position()
                    );
                }
                let Some(advice) = game.advice(AMPLE, &mut solver)? else {
                    assert_eq!(turn % 2, 1, "Left has lost in {name}");
                    break;
                };
                assert_eq!(
                    advice.certainty,
                    [Certainty::Wins, Certainty::Loses][turn % 2],
                    "{name}"
                );
                let blind = &choices[seed * (turn + 4) % choices.len()].option;
                game.play(if turn % 2 == 0 { &advice.option } else { blind }, solver.budget())?;
            }
        }
    }
    Ok(())
}

#[test]
fn with_no_time_the_machine_guesses_a_legal_move() -> Result<()> {
    let (mut game, mut solver) = (begun("domineering(9x9)", Player::Right)?, Solver::default());
    let advice = game.advice(Duration::ZERO, &mut solver)?.unwrap();
    assert_eq!(advice.certainty, Certainty::Guess);
    game.play(&advice.option, solver.budget())?;
    assert!(game.play(&advice.option, solver.budget()).is_err());
    Ok(())
}

#[test]
fn what_has_no_picture_or_too_many_moves() -> Result<()> {
    let budget = Budget::unlimited();
    let choices = begun("*2", Player::Left)?.board(&budget)?.choices;
    assert!(choices.len() == 2 && choices.iter().all(|it| it.gestures.is_empty()));
    let board = begun("cherries(L^3000)", Player::Left)?.board(&budget)?;
    assert!(board.picture.is_none() && board.choices.len() == 1);
    assert!(begun("*100000", Player::Left)?.board(&budget).is_err());
    Ok(())
}

#[test]
fn a_rules_file_gets_a_start_in_which_both_players_have_a_choice() -> Result<()> {
    let budget = Budget::unlimited();
    for ruleset in catalogue()?.added() {
        let start = format!("{}({})", ruleset.name(), suggest(ruleset, AMPLE, &budget).start);
        for player in Player::BOTH {
            let choices = begun(&start, player)?.board(&budget)?.choices.len();
            // In `pair`, Right never has more than one move.
            let fewest = if (ruleset.name(), player) == ("pair", Player::Right) { 1 } else { 2 };
            assert!(choices >= fewest, "{start}");
        }
    }
    Ok(())
}
