//! Seeded random games: what is proved is held against search, and against z3.

use cgt_core::verify::Working;
use cgt_core::{Dyadic, Game, Solver};
use cgt_prove::{Grounds, Proof, Rules, Verdict, to_smt2};
use cgt_rules::numbers::{NumberGame, tuples_by_size};
use cgt_rules::{PairTest, Statement};
use fastrand::Rng;

use super::{answer_of, proof, rules};

const RESULTS: [&str; 10] = [
    "(m, n - 1)",
    "(m, n - 2)",
    "(m, n div 2)",
    "(m, n - m)",
    "(m, k)",
    "(m - 1, k)",
    "(m, k) + (m, n - k)",
    "(m, 1) + (m, n - 1)",
    "2 * (m, k)",
    "k * (m, 1)",
];

const CONDITIONS: [&str; 8] =
    ["n > 1", "n > 1", "n > 3", "m mod 2 = 1", "n > m", "n != m", "n <= m", "n < 17"];

const LEMMAS: [&str; 6] = [
    "(m, n) <= (m, n + 1)",
    "(m + 1, n) <= (m, n)",
    "(m, n) <= (m, n + 2)",
    "(m, n) <= 0 if m >= n",
    "(n, n) = 0",
    "0 <= (m, n) if n > 3m",
];

/// The same move for Right, with the entries swapped.
fn mirrored(result: &str, condition: &str) -> String {
    let swap = |text: &str| {
        text.replace("mod", "%")
            .replace('m', "#")
            .replace('n', "m")
            .replace('#', "n")
            .replace('%', "mod")
    };
    let parts = result.split(") + ").map(|part| {
        let (count, entries) = part.trim_end_matches(')').split_once('(').unwrap();
        let (first, second) = entries.split_once(", ").unwrap();
        format!("{count}({}, {})", swap(second), swap(first))
    });
    let conditions: Vec<_> = condition.split(" and ").map(swap).collect();
    format!("{} if {}", parts.collect::<Vec<_>>().join(" + "), conditions.join(" and "))
}

fn game_on_pairs(seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let mut random_move = || {
        let (result, condition) = (rng.choice(RESULTS).unwrap(), rng.choice(CONDITIONS).unwrap());
        (result, format!("{condition}{}", if result.contains('k') { " and 0 < k < n" } else { "" }))
    };
    let (left, other) = (random_move(), random_move());
    let right = if rng.bool() { &left } else { &other };
    format!(
        "position: (m, n) if m > 0 and n > 0; left: (m, n) -> {} if {}; right: (m, n) -> {}; lemma: {}; claim: F{} if m > n",
        left.0,
        left.1,
        mirrored(right.0, &right.1),
        rng.choice(LEMMAS).unwrap(),
        rng.u8(1..3),
    )
}

/// Left and Right each use up a heap of their own. The formula is right, or is off by a little.
fn game_with_a_formula(seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let [left, right, own, other] = [(); 4].map(|()| rng.u32(1..4));
    let [own, other] = [[left, own], [right, other]].map(|it| it[usize::from(rng.u8(..5) == 0)]);
    let exception =
        if rng.u8(..4) == 0 { format!(" if l != {}", rng.u32(..40)) } else { String::new() };
    format!(
        "position: (l, r); left: (l, r) -> (l - {left}, r){exception}; right: (l, r) -> (l, r - {right}); \
         value: (l, r) = l div {own} - r div {other}"
    )
}

fn board(seed: u64) -> String {
    let mut rng = Rng::with_seed(seed);
    let atoms = [
        "i >= x",
        "j >= y",
        "i > x",
        "j > y",
        "i = x",
        "j = y",
        "i + j > x + y",
        "i <= x + 1",
        "x + 1 divides i + 1",
    ];
    let [first, second] = [(); 2].map(|()| rng.choice(atoms).unwrap());
    let word = if rng.u8(..4) == 0 { "or" } else { "and" };
    format!("board: (i, j); take: (x, y) removes (i, j) if {first} {word} {second}")
}

/// Past the sizes that the guesses are made from.
const SIZE: u64 = 22;

fn check_by_search(found: &Proof, game: &NumberGame, rules: &Rules, solver: &mut Solver) {
    let mut statements: Vec<_> = rules
        .stated()
        .iter()
        .zip(found.claims())
        .filter(|it| it.1.holds() == Some(true))
        .map(|it| it.0.statement.clone())
        .collect();
    statements.extend(found.verdict().is_proved().then_some(Statement::Numbers));
    statements.extend((found.verdict() == Verdict::Integers).then_some(Statement::Integers));
    if let Grounds::Numbers(Some(argument)) = found.grounds() {
        statements.push(Statement::Lemmas(
            argument.certificate().lemmas.iter().map(|it| it.shown.lemma.clone()).collect(),
        ));
    }
    // Values that are no numbers grow too fast to go as far.
    let size = if found.verdict().is_proved() { SIZE } else { 7 };
    let wide = |entries: &[u64]| Vec::from_iter(entries.iter().map(|&it| i128::from(it)));
    let positions = || {
        tuples_by_size(2)
            .take_while(|it| !it.contains(&size))
            .filter_map(|it| Some((wide(&it), game.single(&it)?)))
    };
    for statement in statements {
        if let Statement::Lemmas(lemmas) = &statement {
            let mut rng = Rng::with_seed(0);
            for lemma in lemmas.iter().flat_map(|lemma| std::iter::repeat_n(lemma, 1000)) {
                let point = wide(&Vec::from_iter(lemma.names.iter().map(|_| rng.u64(..size))));
                let mut value = |side: &Option<Vec<cgt_rules::terms::Term>>| {
                    let Some(terms) = side else { return Some(Game::ZERO) };
                    let entries: Option<Vec<u64>> =
                        terms.iter().map(|it| it.value(&point)?.try_into().ok()).collect();
                    solver.value(&game.single(&entries?)?).ok()
                };
                let sides =
                    lemma.guard.holds(&point).then(|| value(&lemma.low).zip(value(&lemma.high)));
                assert!(
                    sides.flatten().is_none_or(|(low, high)| low <= high),
                    "{lemma} at {point:?} in {}",
                    rules.text()
                );
            }
            continue;
        }
        for (point, position) in positions() {
            let value = solver.value(&position).unwrap();
            let holds = match (&statement, &game.syntax().formula) {
                (Statement::Formula, Some(it)) => {
                    value == Dyadic::new(it.numerator.exact(&point), it.halvings.into()).into()
                }
                (Statement::Pairs(test, guard), _) if guard.holds(&point) && point[0] < 10 => {
                    let meets = |pair: cgt_core::verify::Pair| {
                        if *test == PairTest::F1 {
                            pair.f1().is_some()
                        } else {
                            pair.f2().is_some()
                        }
                    };
                    Working::of(&position, solver).unwrap().pairs().all(|pair| meets(pair.unwrap()))
                }
                (Statement::Numbers, _) => value.is_number(),
                (Statement::Integers, _) => value.is_integer(),
                _ => true,
            };
            assert!(holds, "{statement:?} at {position} in {}", rules.text());
        }
    }
}

/// Counts the verdicts that are proved, and the stated lines that are true and false.
fn check_games(games: impl Iterator<Item = String>) -> [usize; 3] {
    let mut counts = [0; 3];
    for lines in games {
        let (found, rules) = (proof(&lines).unwrap(), rules(&lines));
        let Rules::Numbers(game) = &rules else { panic!("{lines}") };
        check_by_search(&found, game, &rules, &mut Solver::default());
        counts[0] += usize::from(found.verdict().is_proved());
        for holds in found.claims().iter().filter_map(|claim| claim.holds()) {
            counts[if holds { 1 } else { 2 }] += 1;
        }
    }
    counts
}

#[test]
fn what_is_proved_of_games_on_pairs_holds_by_search() {
    let counts = check_games((0..40).map(game_on_pairs));
    assert!(counts.iter().all(|&count| count >= 15), "{counts:?}");
}

#[test]
fn a_formula_is_proved_or_refuted_as_search_bears_out() {
    let [proved, true_lines, false_lines] = check_games((0..40).map(game_with_a_formula));
    assert!(
        proved == 40 && true_lines >= 15 && false_lines >= 10 && true_lines + false_lines == 40
    );
}

#[test]
fn a_board_is_proved_just_when_search_finds_only_numbers() {
    let mut proved = 0;
    for lines in (0..30).map(board) {
        let (found, ruleset) = (proof(&lines).unwrap(), rules(&lines).ruleset());
        let table = ruleset.domains()[0].table(3, &cgt_core::Budget::unlimited()).unwrap();
        let values: Vec<_> = (0..table.count()).map(|row| table.value(row).unwrap()).collect();
        match found.verdict() {
            Verdict::Integers => assert!(values.iter().all(Game::is_integer), "{lines}"),
            verdict => assert_eq!(
                values.iter().all(Game::is_number),
                verdict != Verdict::NotNumbers,
                "{lines}"
            ),
        }
        proved += usize::from(found.verdict().is_proved());
    }
    assert!((8..25).contains(&proved), "{proved}");
}

#[test]
#[ignore = "needs the program `z3`"]
fn z3_agrees_with_the_proofs_of_random_games_and_of_the_tables() {
    let tables = [include_str!("heaps.tsv"), include_str!("claims.tsv")]
        .into_iter()
        .flat_map(|it| it.lines().skip(1));
    let tables = tables.filter(|row| !row.starts_with("cells:"));
    let tables = tables.filter_map(|row| Some(row.split_once('\t')?.0.to_owned()));
    let random =
        (100..130).flat_map(|seed| [game_on_pairs(seed), game_with_a_formula(seed), board(seed)]);
    let mut confirmed = 0;
    for lines in tables.chain(random) {
        let Some(script) = to_smt2(&proof(&lines).unwrap()).unwrap() else { continue };
        let expected = "unsat\n".repeat(script.matches("\n(check-sat)").count());
        assert_eq!(answer_of("z3", "-T:60", &script), expected, "{lines}");
        confirmed += 1;
    }
    assert!(confirmed > 100, "{confirmed}");
}
