//! Games given as graphs.

use serde_json::json;

use crate::run::{assert_mentions, cgt_reading, csv_rows, json_lines};

const VERIFY: [&str; 5] = ["verify", "--graph", "-", "--format", "json"];

#[test]
fn a_faulty_graph_is_refused_with_the_name_at_fault() {
    let faults = [
        (r#"{"start": {"left": ["strat"]}}"#, "unknown position `strat`"),
        (r#"{"a": {}, "b": {}, "\u0061": {}}"#, "`a` is defined twice"),
        (r#"{"a": {"lefts": []}}"#, "unknown key `lefts`"),
        (r#"{"a": {"left": [], "Left": []}}"#, "`Left` is repeated"),
        (r#"{"a": {"right": ["a"]}}"#, "cycle: a -> a"),
        (r#"{"z": {"left": ["a"]}, "a": {"left": ["b"]}, "b": {"right": ["a"]}}"#, ": a -> b -> a"),
        (r#"{"a": {"left": "a"}}"#, "expected a sequence"),
        (r#"{"a": {"left": [["a"]]}}"#, "expected a string"),
        (r#"{"a": [[], []]}"#, "expected an object"),
        (r#"{"a": {}} {"b": {}}"#, "trailing characters"),
        (r#"{"é": {"#, "EOF"),
    ];
    for (graph, cause) in faults {
        let message = cgt_reading(&VERIFY, format!("\r\n\r\n{graph}")).message(2);
        assert_mentions(&message, &[cause, "line 3:"]);
    }
    for empty in ["", "{}"] {
        assert_mentions(&cgt_reading(&VERIFY, empty).message(2), &["a graph looks like"]);
    }
}

#[test]
fn a_graph_may_be_written_as_other_languages_write_it() {
    let graph =
        r#"{"0": {"left": null}, "-1": {"Right": [0]}, "1": {"left": [-1], "right": [0, 0]}}"#;
    assert_eq!(cgt_reading(&["value", "--graph", "-", "1", "-1"], graph).output(), "-1/2\n-1\n");
}

#[test]
fn names_stay_text() {
    let (odd, plain) = ("a,\"b\"\n\u{1b}[0m", "push(L)");
    let graph = json!({odd: {"left": [plain], "right": [plain]}, plain: {}}).to_string();
    let run = |args: &[&str]| cgt_reading(&[args, &["--graph", "-"]].concat(), &graph).output();
    assert_eq!(run(&["value", odd, plain]), "*\n0\n");
    assert_eq!(csv_rows(&run(&["verify", "--pairs"]))[0][..3], [odd, plain, plain]);
    assert_eq!(json_lines(&run(&["moves", odd, "--format", "json"]))[0]["position"], odd);
    for args in [&["value"][..], &["verify"], &["explain", odd], &["moves", odd]] {
        assert_mentions(&run(args), &[r#"a,"b"\n\u{1b}[0m"#]);
    }
}

#[test]
fn a_chain_may_be_a_million_moves_deep() {
    const DEPTH: usize = 1_000_000;
    let links: String =
        (1..=DEPTH).rev().map(|n| format!(r#""{n}":{{"left":["{}"]}},"#, n - 1)).collect();
    let chain = format!(r#"{{{links}"0":{{}}}}"#);
    assert_eq!(cgt_reading(&["value", "--graph", "-", "1000000"], &chain).output(), "1000000\n");
    let report = &json_lines(&cgt_reading(&VERIFY, &chain).output())[0];
    assert_eq!((&report["values"], &report["positions"]), (&json!("integers"), &json!(DEPTH + 1)));

    let ring = format!(r#"{{{links}"0":{{"right":["{DEPTH}"]}}}}"#);
    assert_mentions(&cgt_reading(&VERIFY, ring).message(2), &["(999991 more) -> 1000000"]);
}
