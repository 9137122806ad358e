//! Exit statuses, and what is said with them.

use crate::run::{CGT, HUGE, Run, assert_mentions, cgt, command, json_lines};

#[test]
fn bad_input_is_2() {
    let faults: [(&[&str], &str); 10] = [
        (&["value"], "required"),
        (&["value", "hackenbsh(LR)"], "hackenbush"),
        (&["value", "*1000", "--notation", "braces"], "limit"),
        (&["verify", "psuh"], "`push`"),
        (&["verify", "push", "--from", "1"], "cannot be used with"),
        (&["verify", "--pairs"], "one ruleset"),
        (&["verify", "push", "--pairs", "--size", "999"], "limit"),
        (&["table", "push", "--size", "999", "--format", "csv"], "limit"),
        (&["table", "push", "--size", "2", "--family", "rings"], "strips"),
        (&["moves", "outcome(1)"], "question"),
    ];
    for (args, cause) in faults {
        assert_mentions(&cgt(args).message(2), &[cause]);
    }
}

#[test]
fn running_out_is_3_and_names_the_flag_to_raise() {
    let jobs: [&[&str]; 8] = [
        &["value", HUGE],
        &["verify", "--from", HUGE],
        &["verify", "--from", HUGE, "--pairs"],
        &["explain", HUGE],
        &["moves", HUGE],
        &["info", HUGE],
        &["draw", "--thermograph", HUGE],
        &["table", "push", "--size", "16"],
    ];
    for job in jobs {
        for (flag, limit) in [("--timeout", "0.1"), ("--max-memory", "8M")] {
            let message = cgt(&[job, &[flag, limit]].concat()).message(3);
            assert_mentions(&message, &["undecided: ", " positions ", &format!("raise {flag}")]);
        }
    }
}

#[test]
fn a_claim_that_ran_out_is_neither_true_nor_false() {
    let run = cgt(&["verify", "push", "--size", "16", "--max-memory", "8M", "--format", "json"]);
    assert_eq!(run.status, 3);
    let report = &json_lines(&run.stdout)[0];
    let claim = &report["claims"][0];
    assert!(
        report["all_f1"].is_null() && claim["holds"].is_null() && claim["undecided"].is_string()
    );
}

#[test]
fn a_game_that_fails_f1_is_still_0() {
    assert_mentions(&cgt(&["verify", "--from", "*"]).output(), &["not numbers"]);
}

#[test]
fn a_bad_argument_keeps_its_place_among_the_answers() {
    let run = cgt(&["value", "1", "1/3", "2"]);
    assert_eq!((run.status, &*run.stdout), (2, "1\nerror\n2\n"));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let jobs: [&[&str]; 6] = [
        &["value", "1"],
        &["table", "turtles", "--size", "30", "--format", "json"],
        &["table", "push", "--size", "8"],
        &["verify", "turtles", "--size", "14", "--pairs"],
        &["completions", "bash"],
        &["--help"],
    ];
    for job in jobs {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::from(command(CGT).args(job).stdout(writer).output().unwrap());
        assert_eq!((run.status, &*run.stderr), (0, ""), "{job:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_not_passed_over() {
    for job in [&["value", "1"][..], &["--help"], &["--version"], &["table", "--help"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let run = Run::from(command(CGT).args(job).stdout(full).output().unwrap());
        assert_mentions(&run.message(2), &["cannot write"]);
    }
}

#[test]
fn work_that_is_stopped_quotes_its_own_progress() {
    let run = cgt(&["verify", "--size", "25", "--timeout", "0.05"]);
    assert_eq!(run.status, 3);
    assert_mentions(&run.stderr, &[" statements checked"]);
    let stopped = run.stdout.lines().filter(|line| line.contains("out of time"));
    let quoted: Vec<_> = stopped.filter(|line| !line.starts_with("theorems")).collect();
    assert!(quoted.len() > 13 && quoted.iter().all(|line| line.contains("with 0 ")), "{quoted:?}");
}
