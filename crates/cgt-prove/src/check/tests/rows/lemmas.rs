//! The automata of lemmas, and the rule that proves them, against the definitions.

use std::collections::{BTreeSet, HashMap};
use std::sync::OnceLock;

use cgt_core::{Budget, ErrorKind, Player};
use cgt_rules::Statement;
use cgt_rules::rows::{Edit, EditState, Edits, End, Form};
use fastrand::Rng;

use super::naive::Game;
use super::random::{a_move, games, splitting_games};
use super::{by_automata, checker, grounds, metered, on_rows, partners};
use crate::check::rows::relation::Relation;
use crate::check::rows::{Aim, View, edits};
use crate::meter::Meter;
use crate::{Proof, prove};

fn relation(view: &View, text: &str) -> Option<Relation> {
    let lemma = view.original().lemma(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    metered(|meter| checker(view).relations(&[lemma], meter))?.pop()
}

/// The pairs of rows of up to so many cells, as the file would write them.
fn pairs(relation: &Relation, view: &View, game: &Game, len: usize) -> BTreeSet<(String, String)> {
    let with_partners = |row: String| {
        let found = partners(relation, &view.oriented(&game.numbered(&row)), len);
        Vec::from_iter(found.iter().map(|partner| (row.clone(), view.spell(partner))))
    };
    game.rows(len).into_iter().flat_map(with_partners).collect()
}

#[test]
fn a_pattern_has_just_the_pairs_that_match_it() {
    let (game, mut followed) = (Game { cells: ".LR", moves: Vec::new() }, 0);
    let (rows, views) = (game.rows(4), game.views());
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let written = a_move(Player::Left, game.cells, rng);
        let [first, second] = written.sides();
        let (own, tails) =
            [("", 0..1), ("y", 0..121), ("y where y = [.]", 1..2)][rng.usize(..3)].clone();
        let mut expected = BTreeSet::new();
        for (row, result) in
            rows.iter().flat_map(|row| written.results(row).into_iter().map(move |it| (row, it)))
        {
            let longer = rows[tails.clone()].iter().map(|tail| format!("{result}{tail}"));
            expected.extend(longer.filter(|it| it.len() <= 4).map(|it| (row.clone(), it)));
        }
        let turned: BTreeSet<_> = expected.iter().cloned().map(|(high, low)| (low, high)).collect();
        let (sign, expected) =
            [(">=", expected.clone()), ("<=", turned.clone()), ("=", &expected | &turned)]
                [rng.usize(..3)]
            .clone();
        let text = format!("{first} {sign} {second} {own}");
        for view in &views[..2] {
            let Some(relation) = relation(view, &text) else { continue };
            assert_eq!(pairs(&relation, view, &game, 4), expected, "{text}");
            followed += 1;
        }
    }
    assert!((200..390).contains(&followed), "{followed}");
}

#[test]
fn the_lemma_on_rows_with_no_move_has_just_those() {
    for game in games(100) {
        let Some(view) = game.views().into_iter().find(|view| view.gap().is_none()) else {
            continue;
        };
        let rows = |player| {
            Vec::from_iter(
                game.rows(3).into_iter().filter(|row| game.options(player, row).is_empty()),
            )
        };
        let lows = rows(Player::Left);
        let expected = rows(Player::Right)
            .into_iter()
            .flat_map(|high| lows.iter().map(move |low| (high.clone(), low.clone())));
        assert_eq!(
            pairs(&relation(&view, Form::NO_MOVES).unwrap(), &view, &game, 3),
            expected.collect(),
            "{}",
            game.text()
        );
    }
}

fn spelled(
    edits: &Edits,
    state: usize,
    [high, low]: [Vec<u8>; 2],
    found: &mut BTreeSet<[Vec<u8>; 2]>,
) {
    for edit in &edits.states[state].steps {
        let longer = [(&high, edit.high), (&low, edit.low)].map(|(row, cell)| {
            Vec::from_iter(row.iter().copied().chain((cell != 0).then_some(cell)))
        });
        if longer.iter().all(|row| row.len() <= 4) {
            spelled(edits, edit.next, longer, found);
        }
    }
    found.extend(edits.states[state].can_end.then_some([high, low]));
}

#[test]
fn edits_have_just_the_pairs_that_they_spell_or_are_refused() {
    let (game, mut counts) = (Game { cells: "LR", moves: Vec::new() }, [0; 2]);
    for seed in 0..600 {
        let rng = &mut Rng::with_seed(seed);
        let count = rng.usize(1..5);
        let state = |place: usize| {
            let (can_end, steps) = (rng.bool(), 0..rng.usize(..4));
            let edit = |_| Edit {
                next: rng.usize(place.saturating_sub(1)..count),
                high: rng.u8(..3),
                low: rng.u8(..3),
            };
            EditState {
                can_end,
                steps: steps.map(edit).filter(|it| it.high + it.low > 0).collect(),
            }
        };
        let written = Edits { from: End::First, states: (0..count).map(state).collect() };
        let found = edits::relation(&written, 2, &mut Meter::new(usize::MAX, &Budget::unlimited()));
        counts[usize::from(found.is_ok())] += 1;
        let Ok(relation) = found.map_err(|error| assert_eq!(error.kind(), ErrorKind::Limit)) else {
            continue;
        };
        let (mut expected, simple) = (BTreeSet::new(), metered(|meter| relation.simplified(meter)));
        spelled(&written, 0, Default::default(), &mut expected);
        for high in game.rows(4).iter().map(|row| game.numbered(row)) {
            let lows =
                Vec::from_iter(expected.iter().filter(|it| it[0] == high).map(|it| it[1].clone()));
            assert_eq!(partners(&relation, &high, 4), lows, "{written:?}");
            assert!(
                game.rows(3)
                    .iter()
                    .map(|row| game.numbered(row))
                    .all(|low| simple.has(&[high.clone(), low.clone()]) == lows.contains(&low))
            );
        }
    }
    assert!(counts.iter().all(|&count| count >= 200), "{counts:?}");
}

/// The strongest aim that the checker accepts with these lemmas, in the game's first view.
fn accepted(lines: &str, lemmas: &[&str]) -> Option<Aim> {
    let game = on_rows(lines.replace("; ", "\n").parse().unwrap());
    let (checker, lemmas) = (
        checker(&View::all(&game)[0]),
        Vec::from_iter(lemmas.iter().map(|it| game.lemma(it).unwrap())),
    );
    let found = [Aim::Integers, Aim::Numbers, Aim::Lemmas]
        .into_iter()
        .find_map(|aim| metered(|meter| checker.check(&lemmas, aim, meter)))?;
    let proves = |statement| found.proves(&statement, &checker.view);
    assert_eq!(
        [proves(Statement::Numbers), proves(Statement::Integers)],
        [found.aim() != Aim::Lemmas, found.aim() == Aim::Integers]
    );
    assert!(
        lemmas.iter().all(|lemma| proves(Statement::RowLemma(lemma.clone())))
            && found.lemmas() == lemmas
    );
    assert!(
        !proves(Statement::RowLemma(game.lemma("a >= b").unwrap())) && !proves(Statement::Formula)
    );
    Some(found.aim())
}

#[test]
fn lenres_needs_both_its_lemmas_and_bears_no_false_one() {
    let lenres = "cells: 0 1; left: a 0 b 1 c -> a b 0 c; right: a 1 b 0 c -> a b 1 c";
    let (first, second) = ("1 1 a >= 1 a", "0 0 a <= 0 a");
    assert_eq!(accepted(lenres, &[first, second]), Some(Aim::Numbers));
    assert_eq!(accepted(lenres, &[]), Some(Aim::Lemmas));
    assert!(accepted(lenres, &[first]) < Some(Aim::Numbers));
    for wrong in [
        "1 1 a <= 1 a",
        "a >= 1 a 0 0 b",
        "a 1 b >= b",
        "1 + 1 0 >= 1",
        "1 >= 1 + 0 1",
        "1 >= r where r = [01+]*",
    ] {
        assert_eq!(accepted(lenres, &[first, second, wrong]), None, "{wrong}");
    }
    for unfollowed in [
        "edits from the right: a = 1/ b, b = end",
        "edits from the left: a = /+ b, b = /0 c, c = /1 d, d = end",
    ] {
        assert_eq!(accepted(lenres, &[unfollowed]), None, "{unfollowed}");
    }
}

#[test]
fn lemmas_are_not_chained_and_take_two_replies_only_among_numbers() {
    let halves = "cells: A B C H N Z; left: A -> Z; right: A -> B; left: B -> C; left: C -> Z; right: C -> H; \
                  left: H -> Z; left: N -> H; right: N -> B";
    assert_eq!(accepted(halves, &["C >= A", "H >= B", "C >= Z", "A >= H"]), None);
    let up = "cells: U N Z; both: N -> Z; left: U -> Z; right: U -> N";
    assert_eq!(accepted(up, &["U >= N"]), None);
    assert_eq!(accepted(up, &["U >= Z"]), Some(Aim::Lemmas));
    assert_eq!(accepted("cells: L R; left: a L -> a L L", &[]), None);
}

/// Each short pair of each lemma is true, and so is the verdict.
fn hold_against_search(game: &Game, view: &View, lemmas: &[cgt_rules::rows::Lemma], aim: Aim) {
    let (known, len) = (&mut HashMap::new(), game.reach());
    for row in game.rows(len).iter().filter(|_| aim > Aim::Lemmas) {
        let value = game.value(row, known);
        assert!(
            value.is_integer() || (value.is_number() && aim == Aim::Numbers),
            "{row} in\n{}",
            game.text()
        );
    }
    for (lemma, relation) in
        lemmas.iter().zip(metered(|meter| checker(view).relations(lemmas, meter)).unwrap())
    {
        for (high, low) in pairs(&relation, view, game, len - usize::from(view.gap().is_some())) {
            assert!(
                game.value(&high, known) >= game.value(&low, known),
                "{}: {high}, {low} in\n{}",
                lemma.text,
                game.text()
            );
        }
    }
}

fn ends(game: &Game) -> bool {
    by_automata(game).is_some_and(|proof| grounds(&proof).measure.is_some())
}

#[test]
fn a_random_lemma_that_the_checker_accepts_is_true() {
    let mut counts = [0; 3];
    for (game, seed) in games(500).filter(|game| game.cells.len() < 4 && ends(game)).zip(0..) {
        let (rng, view) = (&mut Rng::with_seed(seed), game.views().swap_remove(0));
        let checker = checker(&view);
        for _ in 0..12 {
            let mut cells = || {
                String::from_iter((0..rng.usize(..3)).map(|_| ['L', 'R'][usize::from(rng.bool())]))
            };
            let (high, low, [start, end]) =
                (cells(), cells(), [["a", ""], ["", "z"], ["a", "z"], ["", ""]][rng.usize(..4)]);
            let lemmas = [view
                .original()
                .lemma(&format!("{start}{high}{end} >= {start}{low}{end}"))
                .unwrap()];
            let is_accepted =
                |&aim: &Aim| metered(|meter| checker.check(&lemmas, aim, meter)).is_some();
            let Some(aim) = [Aim::Integers, Aim::Numbers, Aim::Lemmas]
                .into_iter()
                .filter(|_| high != low)
                .find(is_accepted)
            else {
                continue;
            };
            hold_against_search(&game, &view, &lemmas, aim);
            counts[aim as usize] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count >= 10), "{counts:?}");
}

/// Games that identical rows leave open though their short rows are numbers, with all that is found of them.
pub(super) fn with_lemmas() -> &'static [(Game, Proof)] {
    static FOUND: OnceLock<Vec<(Game, Proof)>> = OnceLock::new();
    let is_open = |game: &Game| {
        let known = &mut HashMap::new();
        ends(game)
            && by_automata(game).is_some_and(|it| it.open_pair().is_some())
            && game.rows(game.reach()).iter().all(|row| game.value(row, known).is_number())
    };
    FOUND.get_or_init(|| {
        // With more kinds of cell, most turn out to have a longer row that is no number.
        let all = games(40_000).zip(splitting_games(40_000)).flat_map(<[_; 2]>::from);
        let open = all.filter(|game| game.cells.len() == 2 && is_open(game)).take(24);
        open.map(|game| (prove(&game.rules(), &Budget::unlimited()).unwrap(), game))
            .map(|(proof, game)| (game, proof))
            .collect()
    })
}

#[test]
fn guessed_lemmas_are_true_and_prove_the_game_again_when_pasted() {
    let proved = with_lemmas().iter().filter(|it| it.1.verdict().is_proved());
    for (game, proof) in proved.clone() {
        let (view, argument) = (&grounds(proof).view, grounds(proof).argument.as_ref().unwrap());
        hold_against_search(game, view, argument.lemmas(), argument.aim());
        let lines = argument.lemmas().iter().map(|lemma| format!("lemma: {}\n", lemma.text));
        let again = prove(
            &(game.text() + &lines.collect::<String>()).parse().unwrap(),
            &Budget::unlimited(),
        )
        .unwrap();
        assert!(
            again.verdict().is_proved() && again.claims().iter().all(|it| it.holds() == Some(true)),
            "{again:?}"
        );
    }
    let count = proved.count();
    assert!(count >= 10, "{count} of {}", with_lemmas().len());
}
