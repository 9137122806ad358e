//! Limits hold while positions are read, over many lines, and under a cap on the address space.

use std::io::{BufRead, BufReader, Write};
use std::{fs, thread};

use crate::run::{CGT, HUGE, Run, assert_mentions, command, saved};

const MIB: usize = 1 << 20;

/// The answers to these lines. The peak memory must be within 1.5 times the limit, the longest line
/// and 10 MB.
fn answers_within(limit: usize, lines: &str, flags: &[&str]) -> Vec<String> {
    let mut cgt = command(CGT);
    cgt.args(["value", "--file", "-", "--max-memory", &format!("{limit}M")]).args(flags);
    let mut child = cgt.stderr(std::process::Stdio::null()).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let answers = thread::scope(|scope| {
        scope.spawn(|| writeln!(stdin, "{lines}").unwrap());
        BufReader::new(stdout).lines().take(lines.lines().count()).map(Result::unwrap).collect()
    });
    // The command is waiting for more, so its peak can still be read.
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).expect("it is alive");
    let peak = peak.trim_end_matches("kB").trim().parse::<usize>().unwrap() << 10;
    drop(stdin);
    child.wait().unwrap();
    let allowed = limit * MIB * 3 / 2 + lines.lines().map(str::len).max().unwrap() + 10_000_000;
    assert!(peak <= allowed, "{} MiB for {}", peak / MIB, &lines[..20]);
    answers
}

#[test]
fn a_huge_position_is_read_and_built_within_the_limit() {
    let graph =
        |edges: usize| (0..edges).map(|end| format!("{end}-{}:L,", end + 1)).collect::<String>();
    let positions = [
        (200, format!("hackenbush({})", "LR".repeat(2_000_000))),
        (200, format!("hackenbush({})", "LR".repeat(10_000_000))),
        (50, format!("hackenbush({}0-0:R)", graph(500_000))),
        (50, format!("hackenbush({}L{})", "L(".repeat(3_000_000), ")".repeat(3_000_000))),
        (100, format!("chomp({}X)", "L/".repeat(30_000_000))),
        (50, format!("chomp(X{})", "LR".repeat(10_000_000))),
        (100, format!("shave({}1:2)", "1:2,".repeat(15_000_000))),
        (50, format!("push({})", "LR".repeat(5_000_000))),
        (50, format!("cutcake({}2x3)", "2x3+".repeat(5_000_000))),
        (50, format!("splittles(1;2;{}3)", "3+".repeat(10_000_000))),
    ];
    for (limit, position) in positions {
        assert_eq!(answers_within(limit, &position, &[]), ["undecided"], "{}", &position[..20]);
    }
}

#[test]
fn reading_a_huge_position_stops_when_time_is_up() {
    // The fault at the end would be found if reading went on.
    for position in [
        format!("chomp({}?)", "L/".repeat(30_000_000)),
        format!("shave({}?)", "1:2,".repeat(15_000_000)),
    ] {
        assert_eq!(answers_within(2000, &position, &["--timeout", "0.02"]), ["undecided"]);
    }
}

#[test]
fn an_answer_never_depends_on_the_lines_before() {
    let lines: String = (9..60_009).map(|n| format!("{{{n}|4||-1}}+{{2|0}}\n")).collect();
    let answers = answers_within(20, lines.trim_end(), &[]);
    assert!(answers.len() == 60_000 && answers.iter().all(|answer| answer.starts_with('{')));
}

#[test]
fn the_limit_does_not_creep() {
    let sum: String = (1..14).map(|n| format!("{{{n}^|*||-{n}*}}+")).collect();
    let lines = format!("{HUGE}\nsplittles(1,3;2,3;200)\n{sum}^99999\n^1000000000+{{1|-1}}\n");
    let answers = answers_within(20, &format!("{}push(RRL)", lines.repeat(10)), &[]);
    assert_eq!(answers, [vec!["undecided"; 40], vec!["13/8"]].concat());
}

#[test]
fn a_cap_on_the_address_space_causes_no_panic() {
    let capped = |args: &[&str]| {
        let mut shell = command("sh");
        shell.args(["-c", r#"ulimit -v 200000; exec "$0" "$@""#, CGT]).args(args);
        Run::from(shell.output().unwrap())
    };
    for threads in [&[][..], &["--threads", "128"]] {
        let run = capped(&[&["verify", "push", "--size", "8"], threads].concat());
        assert_mentions(&run.output(), &["proved"]);
    }
    for job in ["^1000000000 + {1|-1}", HUGE, "splittles(1,3;2,3;200)"] {
        let message = capped(&["value", job, "--max-memory", "1G"]).message(3);
        assert_mentions(&message, &["out of memory", "ulimit -v"]);
    }
    // No thread watches the clock here.
    let endless = saved("cap", "slow.rules", "cells: X\nleft: a X b X c -> a b c");
    let row = format!("slow({})", "X".repeat(500));
    let message = capped(&["value", &row, "--rules", &endless, "--timeout", "0.05"]).message(3);
    assert_mentions(&message, &["out of time"]);
}

#[test]
fn the_search_for_who_wins_goes_on_in_a_full_table() {
    let lines = "outcome(domineering(7x7))\noutcome(nogo(4x4))\nmisere_outcome(2**100 - 2**100)\noutcome(*)";
    assert_eq!(answers_within(20, lines, &[]), ["N", "P", "undecided", "N"]);
    let lines = "outcome(clobber(LRLRLR) + *100000000)\noutcome(maundy(1000000007(2x1)))";
    assert_eq!(answers_within(10, lines, &[]), ["N", "R"]);
}

#[test]
fn a_list_that_is_copied_as_it_grows_stays_within_the_limit() {
    // The options of the nimber fill the list. Whether it moves depends on what the allocator holds.
    for _ in 0..20 {
        assert_eq!(answers_within(10, "outcome(clobber(LRLRLR) + *100000000)", &[]), ["N"]);
    }
}
