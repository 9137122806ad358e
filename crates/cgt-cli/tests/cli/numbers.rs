//! Rules files on whole numbers and on boards.

use serde_json::json;

use crate::files::as_saved;
use crate::rules::with_rules;
use crate::run::{assert_mentions, cgt, cgt_reading, command, json_lines, saved};

const EROSION: &str =
    "position: (l, r) if l > 0 and r > 0\nleft: (l, r) -> (l - r, r)\nright: (l, r) -> (l, r - l)";
const CUTCAKE: &str = "position: (M, N) if M > 0 and N > 0\n\
    left: (m, n) -> (m, k) + (m, n - k)\nright: (m, n) -> (k, n) + (m - k, n)";
const CHOMP: &str = "board: (i, j) if i + j > 0\ntake: (x, y) removes (i, j) if i >= x and j >= y";

#[test]
fn every_subcommand_answers_as_it_does_for_the_built_in_game() {
    let jobs = [
        ("erosion", EROSION, "value @(8,3)+push(RRL)-@(2,7)"),
        ("erosion", EROSION, "info @(8,3)"),
        ("erosion", EROSION, "moves @(8,3)-@(1,4) --format json"),
        ("erosion", EROSION, "explain @(8,3)+@(1,4)"),
        ("erosion", EROSION, "simplify @(8,3)"),
        ("erosion", EROSION, "table @ --size 9 --format csv"),
        ("erosion", EROSION, "table %(@n,5) --for n=1..30"),
        ("cutcake", CUTCAKE, "table @ --size 12"),
        ("cutcake", CUTCAKE, "verify --from @(4,6)"),
    ];
    for (name, rules, job) in jobs {
        let named = |name: &str| {
            if job.contains('%') { job.replace('%', name) } else { job.replace('@', name) }
        };
        let ours = with_rules(&Vec::from_iter(named("game").split(' ')), rules).output();
        let built_in = cgt(&Vec::from_iter(named(name).split(' '))).output().replace(name, "game");
        assert!(ours.split_whitespace().eq(built_in.split_whitespace()), "{ours}\n{built_in}");
    }
    let value =
        |board: &str| cgt(&["value", &format!("chomp({})", board.replace('.', "X"))]).output();
    assert_eq!(with_rules(&["value", "game(LRR/RLL/.RL)"], CHOMP).output(), value("LRR/RLL/.RL"));
    for (rules, position) in [(CUTCAKE, "game((1,2)+2*(2,2))"), (CHOMP, "game(LR/.L)")] {
        assert_mentions(&with_rules(&["draw", "--tree", position], rules).output(), &["<svg"]);
        assert_mentions(
            &with_rules(&["verify", "--pairs", "--size", "2"], rules).output(),
            &[",2,"],
        );
        assert_mentions(&with_rules(&["rulesets"], rules).output(), &["game("]);
    }
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    for (text, position, value) in [(CUTCAKE, "game(4,13)", "2\n"), (CHOMP, "game(LR/.L)", "3/2\n")]
    {
        for file in as_saved(&format!("# A game\n\n{}", text.replace(">=", "≥"))) {
            assert_eq!(cgt_reading(&["value", position, "--rules", "-"], file).output(), value);
        }
    }
    for file in as_saved("position: (n)\n\nleft: (n) -> (k)") {
        let message = cgt_reading(&["prove", "--rules", "-"], file).message(2);
        assert_mentions(&message, &["line 3: no bound is found for `k`", "if k <= n"]);
    }
}

#[test]
fn a_move_past_the_limit_is_an_error_in_every_subcommand() {
    let doubling = "position: (n)\nleft: (n) -> (2n + 1)";
    for job in ["value", "explain", "moves", "info", "simplify", "verify --from", "draw --tree"] {
        let position = format!("{job} game(18446744073709551615)+*");
        assert_mentions(
            &with_rules(&Vec::from_iter(position.split(' ')), doubling).message(2),
            &["line 2", "2^64 - 1"],
        );
    }
    assert_mentions(&with_rules(&["table", "--size", "1"], doubling).message(2), &["2^64 - 1"]);
}

#[test]
fn stated_lines_set_the_status_in_every_format() {
    let far = "position: (n)\nleft: (n) -> (n - 1)\nlemma: (n) <= (9000000)";
    for (rules, status, holds) in [
        (format!("{CUTCAKE}\nclaim: F2"), 0, json!([true])),
        (format!("{CUTCAKE}\nlemma: (m, n) <= 0\nclaim: integers"), 1, json!([false, true])),
        (far.to_owned(), 3, json!([null])),
    ] {
        let runs = ["json", "text", "smt2"]
            .map(|format| with_rules(&["prove", "--format", format], &rules));
        assert_eq!(runs.each_ref().map(|run| run.status), [status; 3], "{rules}");
        let found = json_lines(&runs[0].stdout).remove(0);
        let claims = found["claims"].as_array().unwrap();
        assert_eq!(json!(Vec::from_iter(claims.iter().map(|it| &it["holds"]))), holds);
        assert_eq!(
            (claims[0]["counterexample"].is_object(), &found["rules"]),
            (status == 1, &json!(rules + "\n"))
        );
    }
}

#[test]
fn a_guessed_lemma_can_be_pasted_into_the_file() {
    let proof = |rules: &str| {
        json_lines(&with_rules(&["prove", "--format", "json"], rules).output()).remove(0)
    };
    let lemmas = proof(CUTCAKE)["lemmas"].clone();
    let again = proof(&format!("{CUTCAKE}\nlemma: {}", lemmas[0].as_str().unwrap()));
    assert_eq!((&again["claims"][0]["holds"], &again["lemmas"]), (&json!(true), &lemmas));
}

#[test]
fn an_export_says_when_there_is_nothing_for_it() {
    let nim = "position: (n)\nboth: (n) -> (k) if k < n";
    assert_mentions(
        &with_rules(&["prove", "--format", "smt2"], nim).message(3),
        &["nothing is proved"],
    );
    assert_mentions(&cgt(&["prove", "push", "--format", "smt2"]).message(2), &["--format mona"]);
    assert_mentions(&cgt(&["prove", "cutcake", "--format", "mona"]).message(2), &["--format smt2"]);
}

#[test]
#[ignore = "needs the program `z3`"]
fn z3_agrees_on_the_papers_games() {
    for name in ["erosion", "cutcake", "divisors", "chomp", "euclid", "splittles", "maundy"] {
        let script = cgt(&["prove", name, "--format", "smt2"]).stdout;
        let questions = script.matches("\n(check-sat)").count();
        let output = command("z3").args(["-T:60", &saved("z3", "proof.smt2", script)]).output();
        let answers = String::from_utf8(output.expect("`z3` runs").stdout).unwrap();
        assert!(questions > 0 && answers == "unsat\n".repeat(questions), "{name}: {answers}");
    }
}
