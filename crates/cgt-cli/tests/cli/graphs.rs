//! Games given as graphs.

use serde_json::json;

use crate::run::{assert_mentions, cgt, cgt_reading, csv_rows, json_lines};

const VERIFY: [&str; 5] = ["verify", "--graph", "-", "--format", "json"];

#[test]
fn a_faulty_graph_is_refused_with_the_name_at_fault() {
    let faults = [
        (r#"{"start": {"left": ["strat"]}}"#, "unknown position `strat`"),
        (r#"{"a": {}, "b": {}, "\u0061": {}}"#, "`a` is defined twice"),
        (r#"{"a": {"lefts": []}}"#, "unknown key `lefts`"),
        (r#"{"a": {"left": [], "Left": []}}"#, "`Left` is repeated"),
        (r#"{"a": {"right": ["a"]}}"#, "short: a -> a"),
        (r#"{"z": {"left": ["a"]}, "a": {"left": ["b"]}, "b": {"right": ["a"]}}"#, ": a -> b -> a"),
        (r#"{"a": {"left": "a"}}"#, "expected a sequence"),
        (r#"{"a": {"left": [[["a"]]]}}"#, "expected a string"),
        (r#"{"a": {"left": [["b", "a"]]}, "b": {}}"#, "short: a -> a"),
        (r#"{"a": {"left": [["b", "c"]]}, "b": {}}"#, "unknown position `c`"),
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
    assert_eq!(
        csv_rows(&run(&["verify", "--pairs"]))[0][..3],
        [r#"a,"b"\n\u{1b}[0m"#, plain, plain]
    );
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
    assert_mentions(&cgt_reading(&VERIFY, ring).message(2), &["(999981 more) -> 1000000"]);
}

#[test]
fn no_name_acts_on_a_spreadsheet_or_a_terminal() {
    let names = [
        ("=1+1", "'=1+1"),
        ("@a", "'@a"),
        ("-cmd", "'-cmd"),
        ("+1|2", "'+1|2"),
        ("-(1)", "'-(1)"),
        ("-1/2", "-1/2"),
        ("a=b", "a=b"),
        ("\t=1", r"'\t=1"),
        ("a\u{202e}b", r"a\u{202e}b"),
        ("`|$_é", "`|$_é"),
    ];
    for (name, field) in names {
        let graph = json!({name: {"left": [[]], "right": [[]]}}).to_string();
        let run = |args: &[&str]| cgt_reading(&[args, &["--graph", "-"]].concat(), &graph).output();
        assert_eq!(csv_rows(&run(&["verify", "--pairs"]))[0][0], field);
        assert_eq!(csv_rows(&run(&["table", "--format", "csv"])), [[field, "*", "N"]]);
        assert_eq!(json_lines(&run(&["table", "--format", "json"]))[0]["position"], name);
        assert!(run(&["table", "--format", "latex"]).is_ascii());
        for args in [&["value"][..], &["table"], &["table", "--format", "markdown"]] {
            assert!(
                !run(args).contains(['\u{202e}', '\u{1b}']) && run(args).matches('\t').count() <= 1
            );
        }
    }
    let markdown =
        cgt_reading(&["table", "--graph", "-", "--format", "markdown"], r#"{"`a|b": {}}"#);
    assert_mentions(&markdown.output(), &[r"| `` `a\|b `` | `0` | P |"]);
}

#[test]
fn the_empty_name_reads_back_as_it_prints() {
    let value = |graph| cgt_reading(&["value", "--graph", "-", "(empty)"], graph);
    assert_eq!(value(r#"{"": {"left": [[]]}}"#).output(), "1\n");
    assert_eq!(value(r#"{"": {"left": [[]]}, "(empty)": {}}"#).output(), "0\n");
    assert_mentions(&value(r#"{"a": {}}"#).message(2), &["unknown position"]);
    assert_eq!(cgt(&["value", "push((empty))"]).output(), "0\n");
}

#[test]
fn cutcake_as_a_graph_of_sums_is_cutcake() {
    let cake = |rows: u32, columns: u32| {
        let name = |rows, columns| format!("{rows}x{columns}");
        let left = (1..=columns / 2).map(|cut| [name(rows, cut), name(rows, columns - cut)]);
        let right = (1..=rows / 2).map(|cut| [name(cut, columns), name(rows - cut, columns)]);
        (name(rows, columns), json!({"left": Vec::from_iter(left), "right": Vec::from_iter(right)}))
    };
    let cakes = (1..=6).flat_map(|rows| (1..=6).map(move |columns| cake(rows, columns)));
    let graph = serde_json::Value::Object(cakes.collect()).to_string();
    let both = |args: &[&str]| {
        let built_in = cgt(&[args, &["cutcake", "--size", "6"]].concat()).output();
        [cgt_reading(&[args, &["--graph", "-"]].concat(), &graph).output(), built_in]
    };
    let [ours, built_in] = both(&["table", "--format", "csv"]);
    assert_eq!(ours, built_in);
    let [ours, built_in] =
        both(&["verify", "--format", "json"]).map(|text| json_lines(&text).remove(0));
    for key in ["values", "positions", "pairs", "f1_pairs", "f2_pairs"] {
        assert_eq!(ours[key], built_in[key], "{key}");
    }
    let moves = cgt_reading(&["moves", "2x3", "--graph", "-"], &graph).output();
    assert_mentions(&moves, &["2x1 + 2x2", "1x3 + 1x3"]);
}

#[test]
fn a_graph_is_simplified_and_drawn_as_the_game_that_it_lists() {
    // Left's `1` is dominated, and its name is not its value.
    let graph = r#"{"g": {"left": ["1", ["<2>", "<2>"]], "right": ["1"]}, "1": {}, "<2>": {"left": ["1"]}}"#;
    let run =
        |arguments: &[&str]| cgt_reading(&[arguments, &["g", "--graph", "-"]].concat(), graph);
    let steps = &json_lines(&run(&["simplify", "--format", "json"]).output())[0];
    assert_eq!((&steps["value"], &steps["confirmed"]), (&json!("{2|0}"), &json!(true)));
    let equations = ["position(1) = 0", "position(<2> + <2>) = 2", "0 is dominated by 2"];
    assert_mentions(&run(&["simplify"]).output(), &equations);

    let tree = run(&["draw", "--tree", "--depth", "1", "--values"]).output();
    assert_mentions(&tree, &[">g<", ">&lt;2&gt;<", ">= {2 | 0}<", ">= 2<", ">= 0<"]);
    assert_eq!(
        run(&["draw", "--thermograph"]).output(),
        cgt(&["draw", "--thermograph", "{2|0}"]).output()
    );
}
