//! Files as people save them.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::run::{CGT, HUGE, assert_mentions, cgt, cgt_reading, command, json_lines};

const VALUE: [&str; 3] = ["value", "--file", "-"];

/// The text with each kind of line ending, in each encoding, with and without a byte-order mark.
pub(crate) fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for ending in ["\n", "\r\n", "\r"] {
        for (mark, last) in [("", ""), ("", ending), ("\u{feff}", ""), ("\u{feff}", ending)] {
            let text = format!("{mark}{}{last}", text.replace('\n', ending));
            if !mark.is_empty() {
                files.extend(as_utf16(&text));
            }
            files.push(text.into_bytes());
        }
    }
    files
}

fn as_utf16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|bytes| text.encode_utf16().flat_map(bytes).collect())
}

#[test]
fn utf16_with_no_mark_is_told_how_to_be_saved() {
    for file in ["1\n2\n", "# A game\ncells: L R\n"].into_iter().flat_map(as_utf16) {
        for args in [&VALUE[..], &["value", "--graph", "-"], &["prove", "--rules", "-"]] {
            let message = cgt_reading(args, &file).message(2);
            assert_mentions(&message, &["byte-order mark", "save the file as UTF-8"]);
        }
    }
}

#[test]
fn expressions_are_read_however_they_were_saved() {
    for file in as_saved("# Values\n\n  push(RRL)\t\n\u{a0}½ + ↑ # a note\n1/3\n \n-1") {
        let run = cgt_reading(&VALUE, &file);
        assert_eq!((run.status, &*run.stdout), (2, "13/8\n1/2^\nerror\n-1\n"), "{file:?}");
        assert_mentions(&run.stderr, &["line 5:"]);
    }
}

#[test]
fn graphs_are_read_however_they_were_saved() {
    let graph = "# A game\n{\n\n \"é #1\": {\"left\": [\"\\\" #\"]}, # a note\n \"\\\" #\": {}\n}";
    for file in as_saved(graph) {
        assert_eq!(cgt_reading(&["value", "--graph", "-"], file).output(), "é #1\t1\n\" #\t0\n");
    }
}

#[test]
fn bytes_that_are_not_text_spoil_only_their_own_line() {
    let run = cgt_reading(&VALUE, b"1 # caf\xe9\n\xb12\n3\n\0\n5");
    assert_eq!((run.status, &*run.stdout), (2, "1\nerror\n3\nerror\n5\n"));
    assert_mentions(&run.stderr, &["line 2: this is not UTF-8", "line 4:"]);

    let cut_short = cgt_reading(&VALUE, b"\xff\xfe1\0\n\x002\x003");
    assert_eq!((cut_short.status, &*cut_short.stdout), (2, "1\nerror\n"));
    let graph = cgt_reading(&["value", "--graph", "-"], b"{\n\"\xe9\": {}}");
    assert_mentions(&graph.message(2), &["line 2: this is not UTF-8"]);
    assert_mentions(
        &cgt_reading(&VALUE, b"\xff\xfe\0\x001\0\0\0").message(2),
        &["save the file as UTF-8"],
    );
}

#[test]
fn a_line_that_is_over_budget_spoils_no_other() {
    let file = format!("1\n{HUGE}\npush(RRL)\n{HUGE}\n* + *\n");
    for (flag, limit) in [("--timeout", "0.5"), ("--max-memory", "16M")] {
        let run = cgt_reading(&[&VALUE[..], &[flag, limit]].concat(), &file);
        assert_eq!((run.status, &*run.stdout), (3, "1\nundecided\n13/8\nundecided\n0\n"));
        assert_mentions(&run.stderr, &["line 2:", "line 4:", flag]);
    }
}

#[test]
fn json_ties_each_result_to_its_line() {
    let args = [&VALUE[..], &["--format", "json", "--max-memory", "16M"]].concat();
    let run = cgt_reading(&args, format!("\n1/3\n# a note\n{HUGE}\n1/2\n"));
    let records = json_lines(&run.stdout);
    let summary = records.iter().map(|record| {
        let has = |key| record.get(key).is_some();
        json!([record["line"], record["value"], has("error"), has("undecided")])
    });
    let expected =
        json!([[2, null, true, false], [4, null, false, true], [5, "1/2", false, false]]);
    assert_eq!((run.status, json!(Vec::from_iter(summary))), (2, expected));
}

#[test]
fn each_line_is_answered_before_the_next_is_read() {
    let mut child = command(CGT).args(VALUE).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (question, answer) in [("1\n", "1"), ("* + *\r", "0"), ("\n1/2 + 1/2\n", "1")] {
        child.stdin.as_mut().unwrap().write_all(question.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn an_error_shows_only_a_window_of_a_huge_line() {
    let ones = "1 + ".repeat(50_000);
    let run = cgt_reading(&VALUE, format!("{ones}½ + ?{ones}"));
    assert!(run.stderr.len() < 1000, "{}", run.stderr);
    assert_mentions(&run.stderr, &["½ + ?1 + 1", "at character 200005"]);
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    for flag in ["--file", "--graph"] {
        assert_mentions(&cgt(&["value", flag, "no such file"]).message(2), &["no such file"]);
        assert_mentions(&cgt(&["value", flag, "."]).message(2), &["cannot read"]);
    }
}

#[cfg(unix)]
#[test]
fn an_endless_line_is_refused() {
    assert_mentions(&cgt(&["value", "--file", "/dev/zero"]).message(2), &["not UTF-8"]);
    assert_mentions(&cgt_reading(&VALUE, vec![b'1'; 257 << 20]).message(2), &["limit of 256 MiB"]);
}

#[test]
fn a_blocked_square_starts_no_comment() {
    let file = "domineering(.. / #. / # .) # a note (of sorts\n(1) #)";
    let expected = cgt(&["value", "domineering(../#./#.)", "1"]).output();
    assert_eq!(cgt_reading(&VALUE, file).output(), expected);
}

#[test]
fn a_line_may_name_a_game_for_later_ones() {
    let file =
        "G = {1|0}  # a switch\r\nG + G\nH:=G - 1/2\nG = 2·G\ncompare(G, H)\nG = 1/3\nG\nH\n";
    let run = cgt_reading(&VALUE, file);
    assert_eq!((run.status, &*run.stdout), (2, "{1|0}\n1\n+-1/2\n1\n>\nerror\nerror\n+-1/2\n"));
    assert_mentions(&run.stderr, &["line 6: `1/3` is not dyadic", "line 7: `G` has no value"]);
    let record =
        &json_lines(&cgt_reading(&[&VALUE[..], &["--format", "json"]].concat(), "G = *").output())
            [0];
    assert_eq!((&record["expression"], &record["value"]), (&json!("G = *"), &json!("*")));
}

#[test]
fn a_name_stands_even_if_its_value_is_out_of_reach() {
    let run =
        cgt(&["value", "--timeout", "1", &format!("G = {HUGE}"), "G = {G|}", "H = 1", "H + H"]);
    assert_eq!((run.status, &*run.stdout), (3, "undecided\nundecided\n1\n2\n"));
}
