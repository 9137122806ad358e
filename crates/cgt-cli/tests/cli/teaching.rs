//! Questions put to tables, steps of simplification, figures and warnings.

use serde_json::json;

use crate::run::{assert_mentions, cgt, cgt_reading, csv_rows, json_lines};

/// Each player removes a cell of their own and all after it, so a row is worth its sign expansion.
const STACK: &str = "name: stack\ncells: L R\nleft: a L b -> a\nright: a R b -> a";

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

fn output(command: &str) -> String {
    cgt(&words(command)).output()
}

#[test]
fn a_period_is_reported_only_where_it_was_seen_often_enough() {
    let table = |range| output(&format!("table reduced(subtraction(1,3;2,3;@n)) --for {range}"));
    assert_mentions(&table("n=0..24"), &["period 3 from n = 0", "(n = 24)"]);
    assert_mentions(&table("n=10..18"), &["period 3 from n = 10"]);
    assert!(!table("n=0..7").contains("period"));
    assert_mentions(&output("table cutcake(1x@n) --for n=1..9"), &["period 1, plus 1 each"]);
    assert_mentions(&output("table outcome(@n·*) --for n=0..9"), &["period 2 from"]);
    assert!(!output("table 1/2**@n --for n=0..40").contains("period"));
}

#[test]
fn distinct_values_agree_with_the_whole_table() {
    let rows = csv_rows(&output("table push --size 6 --format csv"));
    let mut expected: Vec<(&String, usize, &String)> = Vec::new();
    for row in &rows {
        match expected.iter_mut().find(|seen| *seen.0 == row[1]) {
            Some(seen) => seen.1 += 1,
            None => expected.push((&row[1], 1, &row[0])),
        }
    }
    let expected = expected.iter().map(|it| vec![it.0.clone(), it.1.to_string(), it.2.clone()]);
    let distinct = output("table push --size 6 --distinct --format csv");
    assert!(distinct.starts_with("value,count,first\n"));
    assert_eq!(csv_rows(&distinct), Vec::from_iter(expected));
    assert_eq!(output("table push --size 10 --distinct").lines().count(), 1 + 22_701);
}

#[test]
fn every_fact_of_info_can_be_a_column() {
    for game in ["{4|2||-1}", "3/4", "^[2]*", "Tiny(1)"] {
        let mut facts = json_lines(&cgt(&["info", game, "--format", "json"]).output()).remove(0);
        let keys = Vec::from_iter(facts.as_object().unwrap().keys().cloned()).join(",");
        let table = output(&format!("table {game}+@n --for n=0 --columns {keys} --format json"));
        facts["n"] = json!(0);
        assert_eq!(json_lines(&table), [facts]);
    }
}

#[test]
fn an_uptimal_expansion_reads_back_in_each_notation() {
    let game = "-1/2 - ^[2] - ^<2> + 3·^<4> + *2";
    for notation in ["standard", "unicode", "latex"] {
        let facts = cgt(&["info", game, "--format", "json", "--notation", notation]).output();
        let sum = json_lines(&facts)[0]["uptimal"].as_str().unwrap().to_owned();
        assert_eq!(cgt(&["value", &sum]).output(), cgt(&["value", game]).output(), "{sum}");
        assert!(notation != "standard" || sum == "-1/2 - ^ - 2·^<2> + 3·^<4> + *2", "{sum}");
    }
}

#[test]
fn questions_work_with_a_rules_file_in_every_format() {
    let run = |command: &str| cgt_reading(&words(&format!("{command} --rules -")), STACK).output();
    let grid = "table @a·stack(LR)+@b --for a=1..2 --for b=0..1";
    assert_eq!(run(&format!("{grid} --format csv")), "a,b,value\n1,0,1/2\n1,1,3/2\n2,0,1\n2,1,2\n");
    for format in ["text", "csv", "json", "markdown", "latex"] {
        let flags = format!("--format {format} --notation standard");
        assert_mentions(&run(&format!("{grid} {flags}")), &["3/2"]);
        let distinct = run(&format!("table --size 3 --distinct --columns temperature {flags}"));
        assert_mentions(&distinct, &["count", "temperature", "3/4", "LRL", "-1/4"]);
    }
}

#[test]
fn a_table_that_cannot_start_prints_nothing_and_one_that_cannot_end_stops() {
    let refusals = [
        ("table push(@n) --for n=1 --format latex", "unknown piece"),
        ("table outcome(@n) --for n=1 --columns mean --format csv", "question"),
        ("table @m --for n=1", "`m` has no range"),
        ("table @m+@n --for m=1 --for n=0..9999999999", "limit"),
        ("table push --size 1 --columns tempreture", "`temperature`"),
    ];
    for (command, cause) in refusals {
        assert_mentions(&cgt(&words(command)).message(2), &[cause]);
    }
    let endless = "table @n --for n=0..18446744073709551615 --distinct --timeout 0.1";
    assert_mentions(&cgt(&words(endless)).message(3), &["undecided"]);
}

#[test]
fn each_printed_step_has_the_value_of_the_position() {
    for notation in ["standard", "latex"] {
        let command = "simplify {^,*,{-1,0|}|1,*+*2+1} --format json --notation";
        let steps = json_lines(&output(&format!("{command} {notation}"))).remove(0);
        assert_eq!(steps["confirmed"], json!(true));
        let forms = steps["steps"].as_array().unwrap().iter().map(|step| step["form"].as_str());
        let forms = Vec::from_iter(forms.flatten());
        let values = cgt_reading(&["value", "--file", "-"], forms.join("\n")).output();
        assert!(forms.len() > 4 && values == "1*\n".repeat(forms.len()), "{forms:?}: {values}");
    }
}

#[test]
fn a_tree_has_a_caption_for_each_position_to_its_depth() {
    let captions = |depth: usize| {
        let svg = output(&format!("draw --tree --values --depth {depth} hackenbush(LRL)"));
        let captions = svg.split(">= ").skip(1).map(|rest| rest.split('<').next().unwrap());
        Vec::from_iter(captions).join(" ")
    };
    assert_eq!([0, 1, 9].map(captions), ["3/4", "3/4 0 1/2 1", "3/4 0 1/2 0 1 0 1 0"]);
    assert_mentions(&output("draw --values push(RRL)-hackenbush(LR)"), &["13/8", "1/2", "9/8"]);
    assert_mentions(&cgt(&words("draw --tree --depth 9 *99")).message(2), &["smaller depth"]);
    assert!(output("draw --tree *99").contains("∗98"));
}

#[test]
fn values_are_set_as_mathematics_unless_a_typewritten_notation_is_asked_for() {
    assert_mentions(&output("draw --values domineering(2x2)"), &[">= ±1<"]);
    assert_mentions(&output("draw {2|1||-1/2}"), &[">{2 | 1 || −1/2}<"]);
    assert_mentions(&output("draw --values domineering(2x2) --notation standard"), &[">= +-1<"]);
    assert_mentions(
        &output("draw --values domineering(2x3) --format tikz"),
        &[r"{${=}\;\{2\;|\;{-}1/2\}$}"],
    );
}

#[test]
fn a_tree_shows_its_dominoes_and_no_mirror_image() {
    let count = |command: &str, parts: &[&str]| {
        let svg = output(command);
        Vec::from_iter(parts.iter().map(|part| svg.matches(part).count()))
    };
    let [blue, pink, grey] = [r##"fill="#1c4596""##, r##"fill="#fdddd6""##, r##"fill="#808080""##];
    // Left takes an end or the middle, and all four of Right's moves are alike.
    assert_eq!(
        count("draw --tree --depth 1 --values domineering(2x3)", &[">= ", blue, pink, grey]),
        [4, 2, 1, 0]
    );
    assert_eq!(count("draw --tree --depth 1 domineering(#./..)", &[blue, pink, grey]), [1, 1, 3]);
    // Equal values are not enough, and a mirror changes Push.
    assert_eq!(count("draw --tree --depth 1 --values {{-1|1},0|}", &[">= "]), [2]);
    assert_eq!(count("draw --tree --depth 1 --values push(L.L)", &[">= "]), [3]);
}

#[test]
fn a_warning_goes_to_standard_error_once_and_changes_nothing_else() {
    let commands = ["value", "info", "moves", "explain", "simplify", "draw", "verify --from"];
    for command in commands {
        let run = cgt(&words(&format!("{command} 2*^")));
        assert_eq!((run.status, run.stdout), (0, output(&format!("{command} 2^*"))));
        assert_eq!(run.stderr.matches("`2·^`").count(), 1, "{command}");
    }
    assert_eq!(cgt(&words("table @n*^ --for n=1..9")).stderr.matches("warning").count(), 1);
    let file = cgt_reading(&["value", "--file", "-"], "1\n2*^\n");
    assert_mentions(&file.stderr, &["warning", "line 2"]);
}
