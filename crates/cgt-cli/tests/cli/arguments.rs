//! The command line itself.

use crate::run::{CGT, Run, assert_mentions, cgt, command};

const SUBCOMMANDS: [&str; 9] =
    ["value", "verify", "explain", "moves", "info", "table", "draw", "rulesets", "completions"];

#[test]
fn an_expression_may_begin_with_a_minus_sign() {
    let negatives = ["-1/2", "-v", "-*", "-push(L)", "-{1|0}", "--1", "-.5"];
    let values = "-1/2\n{0|{0|0}}\n{0|0}\n-1\n{0|-1}\n1\n-1/2\n";
    let flags = ["--notation", "braces", "--search"];
    assert_eq!(cgt(&[&["value"][..], &negatives, &flags].concat()).output(), values);
    assert_eq!(cgt(&[&["value"][..], &flags, &negatives].concat()).output(), values);
    assert_eq!(cgt(&["value", "1", "--search", "-2", "3", "--", "-4"]).output(), "1\n-2\n3\n-4\n");
    assert_mentions(&cgt(&["verify", "--from", "-1/2", "--threads", "1"]).output(), &["-1/2"]);
    for subcommand in ["explain", "moves", "info", "draw"] {
        assert_mentions(&cgt(&[subcommand, "-3", "--timeout", "60"]).output(), &["3"]);
    }
}

#[test]
fn a_misspelt_flag_is_reported_as_one() {
    let message = cgt(&["value", "-1/2", "--notaton", "braces"]).message(2);
    assert_mentions(&message, &["'--notaton'", "'--notation'"]);
    assert_mentions(&cgt(&["value", "-search", "1"]).message(2), &["unexpected argument"]);
    assert_mentions(&cgt(&["value", "1", "--notation"]).message(2), &["value is required"]);
}

#[test]
fn resources_are_given_before_or_after_the_subcommand() {
    let flags = ["--threads", "1", "--timeout", "60", "--max-memory", "500M"];
    assert_eq!(cgt(&[&flags[..], &["value", "-1"]].concat()).output(), "-1\n");
    assert_eq!(cgt(&[&["value", "-1"][..], &flags].concat()).output(), "-1\n");
    for [flag, bad] in [["--threads", "0"], ["--timeout", "-1"], ["--max-memory", "lots"]] {
        assert_mentions(&cgt(&["value", "1", flag, bad]).message(2), &[flag, bad]);
    }
}

#[test]
fn every_subcommand_has_help_with_examples() {
    assert_mentions(&cgt(&["--help"]).output(), &SUBCOMMANDS);
    for subcommand in SUBCOMMANDS {
        let example = format!("cgt {subcommand} ");
        let parts = ["Examples:", &example, "--threads", "--timeout", "--max-memory"];
        assert_mentions(&cgt(&[subcommand, "-h"]).output(), &parts);
        assert_mentions(&cgt(&["help", subcommand]).output(), &parts);
    }
    for flag in ["--version", "-V"] {
        assert_eq!(cgt(&[flag]).output(), format!("cgt {}\n", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn completions_know_every_subcommand() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert_mentions(&cgt(&["completions", shell]).output(), &SUBCOMMANDS);
    }
}

#[test]
fn colour_is_off_in_a_pipe_and_under_no_color() {
    let is_coloured = |variables: &[&str]| {
        let mut cgt = command(CGT);
        cgt.args(["value", "1/3"]).envs(variables.iter().map(|name| (name, "1")));
        Run::from(cgt.output().unwrap()).message(2).contains('\x1b')
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}
