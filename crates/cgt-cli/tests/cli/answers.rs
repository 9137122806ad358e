//! Answers held against known results, and against each other.

use serde_json::json;

use crate::run::{cgt, cgt_reading, csv_rows, json_lines};

#[test]
fn every_table_reads_back_through_value() {
    for ruleset in crate::CATALOGUE.as_slice() {
        for family in ruleset.domains() {
            let table = ["table", ruleset.name(), "--family", family.name(), "--size", "3"];
            let run = |flags: &[&str]| cgt(&[&table, flags].concat()).output();
            let csv = run(&["--format", "csv"]);
            assert!(csv.starts_with("position,value,outcome\n"));
            assert_eq!(csv, run(&["--format", "csv", "--search"]));

            let rows = csv_rows(&csv);
            let name = ruleset.name_for(family);
            let positions: String =
                rows.iter().map(|row| format!("{name}({})\n", row[0])).collect();
            let values = cgt_reading(&["value", "--file", "-", "--format", "json"], positions);
            let (values, listed) =
                (json_lines(&values.output()), json_lines(&run(&["--format", "json"])));
            assert_eq!((values.len(), listed.len()), (rows.len(), rows.len()));
            for ((row, value), listed) in rows.iter().zip(values).zip(listed) {
                let expected = json!({"position": row[0], "value": value["value"], "outcome": value["outcome"]});
                assert_eq!(listed, expected);
                assert_eq!((&value["value"], &value["outcome"]), (&json!(row[1]), &json!(row[2])));
            }
        }
    }
}

#[test]
fn a_table_has_each_position_once_and_the_empty_one_too() {
    let rows = csv_rows(&cgt(&["table", "push", "--size", "7", "--format", "csv"]).output());
    let positions: std::collections::BTreeSet<_> = rows.iter().map(|row| &row[0]).collect();
    assert_eq!((rows.len(), positions.len()), (3_usize.pow(7), 3_usize.pow(7)));
    assert_eq!(rows[0], ["", "0", "P"]);
}

#[test]
fn the_listed_pairs_add_up_to_the_report() {
    let games: [&[&str]; 3] =
        [&["turtles", "--size", "6"], &["--from", "{0,*|*} + push(LR)"], &["--from", "{-2|0}"]];
    for game in games {
        let run = |flags: &[&str]| cgt(&[&["verify"], game, flags].concat()).output();
        let report = &json_lines(&run(&["--format", "json"]))[0];
        let pairs = csv_rows(&run(&["--pairs"]));
        let meeting = |column: usize| pairs.iter().filter(|pair| pair[column] != "failing").count();
        assert_eq!(report["pairs"], pairs.len());
        assert_eq!(report["f1_pairs"], meeting(3));
        assert_eq!(report["f2_pairs"], meeting(4));
    }
}

#[test]
fn verify_takes_a_sum_literally() {
    let report =
        &json_lines(&cgt(&["verify", "--from", "1/2 + 1/2", "--format", "json"]).output())[0];
    let found = ["values", "all_f1", "all_f2", "positions", "pairs"].map(|key| &report[key]);
    assert_eq!(json!(found), json!(["numbers", true, false, 3, 1]));
}

#[test]
fn tables_and_values_are_the_same_at_any_thread_count() {
    let formats = ["text", "csv", "json", "markdown", "latex"];
    let tables =
        formats.map(|it| vec!["table", "turtles", "--size", "15", "--search", "--format", it]);
    let others = [
        vec!["table", "toads", "--size", "9"],
        vec!["value", "domineering(4x6)", "toads(TTTT....FFFF)"],
    ];
    for command in tables.into_iter().chain(others) {
        let run = |threads| cgt(&[&command[..], &["--threads", threads]].concat()).output();
        let alone = run("1");
        assert!(alone == run("2") && alone == run("8"), "{command:?}");
    }
}

#[test]
fn verify_prints_one_object_for_each_ruleset_at_any_thread_count() {
    let run = |threads| cgt(&["verify", "--size", "4", "--format", "json", "--threads", threads]);
    let output = run("1").output();
    assert_eq!(output, run("3").output());
    let mut reports = json_lines(&output);
    let theorems = reports.pop().unwrap();
    let keys =
        |object: &serde_json::Value| Vec::from_iter(object.as_object().unwrap().keys().cloned());
    assert_eq!((&theorems["ruleset"], keys(&theorems)), (&json!("(forms)"), keys(&reports[0])));
    assert_eq!(keys(&theorems["claims"][0]), keys(&reports[0]["claims"][0]));
    let claims = theorems["claims"].as_array().unwrap();
    assert!(claims.iter().any(|claim| claim["source"] == "Theorem 3.5"));
    assert!(claims.iter().all(|claim| claim["holds"] == true));
    assert_eq!(reports.len(), crate::CATALOGUE.as_slice().len());
    for (report, ruleset) in reports.iter().zip(crate::CATALOGUE.as_slice()) {
        assert_eq!(report["ruleset"], ruleset.name());
        assert_eq!(report["all_f1"], report["values"] != "not numbers");
        let claims = report["claims"].as_array().unwrap();
        assert!(
            !claims.is_empty() && claims.iter().all(|claim| claim["holds"] == claim["expected"])
        );
    }
}

#[test]
fn the_winning_moves_in_nim_are_those_of_bouton() {
    let analysis = &json_lines(&cgt(&["moves", "*3 + *5 + *7", "--format", "json"]).output())[0];
    let moves = analysis["left"].as_array().unwrap();
    let winning = moves.iter().filter(|it| it["winning"] == true).map(|it| &it["position"]);
    assert_eq!(moves.len(), 3 + 5 + 7);
    assert_eq!(
        json!(Vec::from_iter(winning)),
        json!(["*2 + *5 + *7", "*3 + *4 + *7", "*3 + *5 + *6"])
    );
}

#[test]
fn info_gives_huge_numbers_exactly() {
    let huge = "1180591620717411303424";
    let facts = &json_lines(&cgt(&["info", huge, "--format", "json"]).output())[0];
    let found = ["birthday", "mean", "temperature", "sign_expansion"].map(|key| &facts[key]);
    assert_eq!(json!(found), json!([huge, huge, "-1", null]));
}

#[test]
fn explain_summarises_unless_asked_for_all() {
    let shown = |flags: &[&str]| {
        let output = cgt(&[&["explain", "*6"], flags].concat()).output();
        output.lines().filter(|line| line.starts_with("Pair ")).count()
    };
    assert!(shown(&[]) < 12);
    assert_eq!(shown(&["--all"]), 36);
}

#[test]
fn a_latex_table_is_ascii_in_every_notation() {
    for notation in ["standard", "unicode", "latex", "braces"] {
        let args = ["table", "euclid", "--size", "5", "--format", "latex", "--notation", notation];
        let table = cgt(&args).output();
        assert!(table.is_ascii(), "{table}");
        assert_eq!(table.contains(r"\Uparrow"), ["unicode", "latex"].contains(&notation));
    }
}
