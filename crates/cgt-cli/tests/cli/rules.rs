//! Rules files on every subcommand, and proofs.

use serde_json::{Value, json};

use crate::files::as_saved;
use crate::run::{CGT, assert_mentions, cgt, cgt_reading, command, csv_rows, json_lines, saved};

const STALK: &str = "cells: L R\nleft: a L b -> a\nright: a R b -> a";
const PROVED: [&str; 7] = ["lenres", "hackenbush", "push", "shove", "turtles", "cherries", "shave"];

pub(crate) fn with_rules(args: &[&str], rules: &str) -> crate::run::Run {
    cgt_reading(&[args, &["--rules", "-"]].concat(), rules)
}

#[test]
fn every_subcommand_answers_as_it_does_for_the_built_in_game() {
    let jobs: [&[&str]; 7] = [
        &["value", "@(LRL) + push(RRL) - @(r)"],
        &["info", "@(LRRL)"],
        &["moves", "@(LRL)", "--format", "json"],
        &["explain", "@(LRL)"],
        &["verify", "--from", "@(LRLL)"],
        &["table", "@", "--size", "4", "--format", "csv"],
        &["draw", "--thermograph", "@(LR) + {1|0}"],
    ];
    for job in jobs {
        let named = |name| job.iter().map(|arg| arg.replace('@', name)).collect::<Vec<_>>();
        let [ours, built_in] = [named("game"), named("hackenbush")];
        let ours = with_rules(&Vec::from_iter(ours.iter().map(|it| &**it)), STALK).output();
        let built_in = cgt(&Vec::from_iter(built_in.iter().map(|it| &**it))).output();
        assert_eq!(ours, built_in.replace("hackenbush", "game"));
    }
    assert_eq!(with_rules(&["draw", "game(LRL)"], STALK).output().matches("<circle").count(), 3);
    assert_mentions(&with_rules(&["rulesets"], STALK).output(), &["game(LR) = 1/2", "push"]);
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    for file in as_saved("# Strings\ncells: L, R\n\nleft: aLb → a # cut\nright: a R b -> a") {
        assert_eq!(cgt_reading(&["value", "game(LRL)", "--rules", "-"], file).output(), "3/4\n");
    }
    for file in as_saved("cells: L R\n\n# A note\n  left: a X -> a") {
        let message = cgt_reading(&["prove", "--rules", "-"], file).message(2);
        assert_mentions(&message, &["line 4: unknown cell `X`", "help: the cells are `L R`"]);
    }
}

#[test]
fn a_users_game_hides_whatever_has_its_name() {
    for name in ["push", "subtraction", "mean", "outcome", "tiny", "v", "vv2"] {
        let rules = format!("name: {name}\n{STALK}");
        let sum = format!("{name}(LR) - {name}(RL) + v + left_stop({name}(L))");
        assert_eq!(with_rules(&["value", &sum], &rules).output(), "2v\n", "{name}");
    }
    let proof = with_rules(&["prove", "push", "--format", "json"], &format!("name: push\n{STALK}"));
    assert_eq!(json_lines(&proof.output())[0]["covers"], "rows over {L, R}");
}

#[test]
fn several_files_keep_their_own_values() {
    let file = |name, player| saved("several", name, format!("cells: X\n{player}: a X -> a"));
    let (blue, red) = (file("Blue heap.rules", "left"), file("red.rules", "right"));
    let run = |args: &[&str]| cgt(&[&["--rules", &blue], args, &["--rules", &red]].concat());
    assert_eq!(run(&["value", "blue_heap(XXX)", "red(XXX)"]).output(), "3\n-3\n");
    let reports = json_lines(&run(&["verify", "--size", "4", "--format", "json"]).output());
    let found = reports.iter().map(|it| json!([it["ruleset"], it["values"], it["positions"]]));
    assert_eq!(
        json!(Vec::from_iter(found)),
        json!([["blue_heap", "integers", 5], ["red", "integers", 5]])
    );
    for job in [&["prove"][..], &["table", "--size", "2"], &["verify", "--pairs"]] {
        assert_mentions(&run(job).message(2), &["blue_heap, red"]);
    }
    assert_mentions(&run(&["prove", "red"]).output(), &["red: integers"]);
    assert_mentions(
        &run(&["value", "1", "--rules", &red]).message(2),
        &["two games have the name `red`"],
    );
}

#[test]
fn pairs_name_the_first_line_that_makes_each_move() {
    let cherries = "cells: L R\nleft: L a -> a\nleft: a L -> a\nright: R a -> a\nboth: a R -> a";
    let listed = with_rules(&["verify", "--pairs", "--size", "2"], cherries).output();
    assert!(listed.starts_with("position,left,right,f1,f2,f1_replier,left_line,right_line\n"));
    let lines = |listed: &str| -> Vec<String> {
        csv_rows(listed).iter().map(|row| [&row[..3], &row[6..]].concat().join(" ")).collect()
    };
    assert_eq!(lines(&listed), ["R   5 4", "LR R L 2 5", "LR L L 5 5", "RL R L 3 4", "RR R R 5 4"]);
    let negated = with_rules(&["verify", "--pairs", "--from", "-game(RL)"], cherries).output();
    assert_eq!(lines(&negated)[0], "-game(RL) -game(L) -game(R) 4 3");
}

fn proof(rules: &str, status: i32) -> Value {
    let run = with_rules(&["prove", "--format", "json"], rules);
    assert_eq!((run.status, with_rules(&["prove"], rules).status), (status, status));
    json_lines(&run.stdout).remove(0)
}

#[test]
fn each_verdict_has_its_status_and_its_keys() {
    assert_eq!(proof(STALK, 0)["verdict"], "numbers");
    let green = proof("cells: E\nboth: a E b -> a", 0);
    assert_eq!(
        json!([green["verdict"], green["witness"]]),
        json!(["not numbers", {"position": "E", "value": "*"}])
    );
    let backwards = "cells: L\nleft: a L b -> b a";
    let unknown = proof(backwards, 3);
    assert!(
        unknown["verdict"] == "unknown" && unknown["reason"].as_str().unwrap().contains("line 2")
    );
    assert_mentions(&with_rules(&["prove", "--format", "mona"], backwards).message(2), &["line 2"]);
    let cyclic = "cells: L R\nleft: L -> R\nright: R -> L";
    for job in [&["prove"][..], &["value", "game(L)"], &["verify"], &["table", "--size", "1"]] {
        assert_mentions(&with_rules(job, cyclic).message(2), &["cycle"]);
    }
}

#[test]
fn a_proof_that_runs_out_is_unknown() {
    let far = format!("cells: L R\nleft: a {} b -> a b", "LLR".repeat(14));
    for (flag, limit) in [("--timeout", "0.1"), ("--max-memory", "8M")] {
        let run = with_rules(&["prove", "--format", "json", flag, limit], &far);
        assert_eq!((run.status, &json_lines(&run.stdout)[0]["verdict"]), (3, &json!("unknown")));
        assert_mentions(&run.stderr, &[flag]);
    }
}

#[test]
fn each_built_in_ruleset_is_proved_or_searched() {
    for name in crate::CATALOGUE.as_slice().iter().map(|ruleset| ruleset.name()) {
        let run = cgt(&["prove", name, "--format", "json"]);
        let expected = match name {
            "cherries" | "erosion" | "cutcake" | "maundy" => (0, "integers"),
            "divisors" | "chomp" => (0, "numbers"),
            _ if PROVED.contains(&name) => (0, "numbers"),
            "clockwise" | "pomax" => (3, "unknown"),
            "euclid" => (1, "not numbers"),
            _ => (0, "not numbers"),
        };
        let found = json_lines(&run.stdout).remove(0);
        assert_eq!((run.status, found["verdict"].as_str().unwrap()), expected, "{name}");
        if let Some(position) = found["witness"]["position"].as_str() {
            let witness = format!("{}({position})", found["ruleset"].as_str().unwrap());
            assert_mentions(&cgt(&["value", "--notation", "braces", &witness]).output(), &["{"]);
        }
    }
    let report =
        &json_lines(&cgt(&["verify", "shove", "--size", "3", "--format", "json"]).output())[0];
    assert_eq!(
        json!([report["proof"]["proved"], report["proof"]["compared_to_size"]]),
        json!([true, 3])
    );
}

#[test]
#[ignore = "needs the program `mona`"]
fn mona_agrees_on_the_papers_games() {
    let answer = |sentence: String| {
        let mut mona = command("mona");
        let output = mona.args(["-q", &saved("mona", "claim.mona", sentence)]).output();
        String::from_utf8(output.expect("`mona` runs").stdout).unwrap()
    };
    for name in PROVED {
        let sentence = cgt(&["prove", name, "--format", "mona"]).output();
        assert!(answer(sentence).starts_with("Formula is valid"), "{name}");
    }
    let sentence =
        with_rules(&["prove", "--format", "mona"], "cells: E\nboth: a E b -> a").output();
    assert!(answer(sentence).starts_with("Formula is unsatisfiable"));
}

#[test]
fn every_subcommand_says_when_no_longer_row_has_a_move() {
    let file = saved("no-run", "hop.rules", "cells: . T F\nleft: T . -> . T\nright: . F -> F .");
    let said = |args: &[&str]| {
        let run = cgt(&[args, &["--rules", &file]].concat());
        assert_eq!(run.status, 0, "{args:?}");
        let cure = "`a T . b -> a . T b`";
        assert_mentions(&run.stderr, &["line 2", "no row of more than 2 cells has a move", cure]);
        run.stdout
    };
    for subcommand in ["value", "explain", "moves", "info", "simplify", "draw"] {
        said(&[subcommand, "hop(T.)"]);
    }
    for args in [&["verify"][..], &["table", "--size", "2"], &["rulesets"]] {
        said(args);
    }
    let first = "hop: integers, proved for every length; no row of more than 2 cells has a move";
    assert_eq!(said(&["prove"]).lines().next(), Some(first));
}

#[test]
fn a_proof_with_cells_in_lower_case_names_them_and_ends() {
    let file = "cells: . X O\nleft: a x o b -> a . x b\nright: a o x b -> a . o b";
    let run = cgt_reading(&["prove", "--rules", "-"], file);
    assert_mentions(&run.stderr, &["`o` and `x` are variables"]);
    assert_eq!((run.status, run.stdout.lines().next()), (3, Some("game: unknown")));
}

#[test]
fn a_mark_that_was_meant_as_a_cell_is_not_cut_off_as_a_comment() {
    let run = cgt_reading(&["prove", "--rules", "-"], "cells: . L R #\nleft: a L . b -> a # L b");
    assert_mentions(&run.message(2), &["line 2", "cannot be a cell"]);
}

#[test]
fn the_timeout_holds_inside_one_move_in_every_subcommand() {
    let moves = "cells: X L\nleft: a X b X c X d L -> a X b X c X d";
    let file = saved("one-move", "slow.rules", moves);
    let row = format!("slow({}L)", "X".repeat(20_000));
    for subcommand in ["value", "explain", "moves", "info", "simplify", "verify --from"] {
        let mut args = Vec::from_iter(subcommand.split(' '));
        args.extend([&row, "--rules", &file, "--timeout", "0.1"]);
        assert_eq!(cgt(&args).status, 3, "{subcommand}");
    }
}

#[test]
fn the_timeout_holds_while_a_pipe_stalls() {
    let mut child =
        command(CGT).args(["prove", "--rules", "-", "--timeout", "0.1"]).spawn().unwrap();
    let _held_open = child.stdin.take();
    assert_eq!(child.wait().unwrap().code(), Some(3));
}
