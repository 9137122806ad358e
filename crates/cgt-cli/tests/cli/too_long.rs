//! A value that is too long to print hides nothing else.

use serde_json::json;

use crate::run::{assert_mentions, cgt, cgt_reading, csv_rows, json_lines};

const LONG: &str = "subtraction(1,3;2,3;60)";

#[test]
fn info_moves_and_explain_abbreviate_it() {
    for (command, part) in [("info", "temperature"), ("moves", "Right moves to"), ("explain", "F2")]
    {
        assert_mentions(&cgt(&[command, LONG]).output(), &["{...|...} (too long to print)", part]);
    }
    let json = |command| json_lines(&cgt(&[command, LONG, "--format", "json"]).output()).remove(0);
    let (facts, analysis) = (json("info"), json("moves"));
    let temperature = cgt(&["value", &format!("temperature({LONG})")]).output();
    assert_eq!(
        (&facts["value"], &facts["temperature"]),
        (&json!(null), &json!(temperature.trim()))
    );
    assert_eq!((&analysis["value"], &analysis["outcome"]), (&json!(null), &facts["outcome"]));
    assert_eq!(analysis["left"][0]["winning"], true);
}

#[test]
fn a_listing_marks_it_and_goes_on() {
    // In braces, a Nim heap of n takes 3^n characters.
    let heap = |n: usize| {
        let smaller = json!(Vec::from_iter(0..n));
        format!(r#""{n}": {{"left": {smaller}, "right": {smaller}}}"#)
    };
    let heaps: Vec<_> = [30].into_iter().chain(0..30).map(heap).collect();
    let graph = format!(r#"{{{}, "last": {{"left": [0]}}}}"#, heaps.join(","));
    let run = |args: &[&str]| {
        let run = cgt_reading(&[args, &["--graph", "-", "--notation", "braces"]].concat(), &graph);
        assert_eq!(run.status, 2);
        assert_mentions(&run.stderr, &["64 MiB"]);
        run.stdout
    };
    let listed = run(&["value"]);
    assert!(listed.starts_with("30\terror\n0\t0\n1\t{0|0}\n") && listed.ends_with("last\t1\n"));
    let rows = csv_rows(&run(&["table", "--format", "csv"]));
    assert_eq!(rows[0], ["30", "{...|...} (too long to print)", "N"]);
    assert_eq!(rows[31], ["last", "1", "L"]);
}
