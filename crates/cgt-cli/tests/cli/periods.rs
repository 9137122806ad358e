//! Sequences and their periods.

use serde_json::{Value, json};

use crate::run::{assert_mentions, cgt};

fn period(arguments: &[&str]) -> (Value, i32) {
    let run = cgt(&[&["period", "--format", "json"], arguments].concat());
    let found: Value =
        serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{}", run.stderr));
    (
        Value::from_iter(["period", "preperiod", "saltus", "proved"].map(|key| found[key].clone())),
        run.status,
    )
}

/// The answers come from a separate plain mex loop, and the periodicity theorem.
#[test]
fn the_table_of_periods() {
    for row in include_str!("periods.tsv").lines().skip(1) {
        let [sequence, length, start] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let [length, start] = [length, start].map(|it| it.parse::<u64>().unwrap());
        assert_eq!(
            period(&[sequence, "--timeout", "600"]),
            (json!([length, start, "0", true]), 0),
            "{sequence}"
        );
    }
}

#[test]
fn a_proved_period_of_a_partizan_game_holds_for_ten_times_as_many_terms() {
    let mut proved = 0;
    for seed in 0..30 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let [left, right] = [(); 2].map(|()| format!("{},{}", rng.u8(1..6), rng.u8(1..8)));
        let sequence = match seed % 4 {
            0 => format!("outcome(subtraction({left};{right};@n))"),
            1 => format!("misere_outcome(subtraction({left};{right};@n))"),
            2 => format!("subtraction({left};{left};@n)"),
            _ => format!("splittles({0};{0};@n)", rng.u8(1..3)),
        };
        let (found, 0) = period(&[&sequence, "--for", "n=0..200"]) else { continue };
        let [length, start] =
            [0, 1].map(|place| usize::try_from(found[place].as_u64().unwrap()).unwrap());
        let range = format!("n=0..{}", if seed % 4 == 3 { 200 } else { 10 * (start + length + 8) });
        let table = cgt(&["table", &sequence, "--for", &range, "--format", "csv"]).output();
        let terms = Vec::from_iter(table.lines().skip(1).map(|row| row.split_once(',').unwrap().1));
        assert!(
            terms[start..].iter().zip(&terms[start + length..]).all(|(a, b)| a == b),
            "{sequence}"
        );
        assert!(start == 0 || terms[start - 1] != terms[start - 1 + length], "{sequence}");
        proved += 1;
    }
    assert!(proved >= 23, "{proved}");
}

#[test]
fn nothing_is_proved_unless_the_variable_is_the_one_heap() {
    for sequence in [
        "octal(0.3;@{n+1})",
        "octal(0.3;1@n)",
        "octal(0.3;@n+1)",
        "octal(0.3;@n+@n)",
        "octal(0.3;@n) + *",
        "-octal(0.3;@n)",
        "reduced(octal(0.3;@n))",
        "outcome(octal(0.7;@n))",
        "outcome(splittles(1;1;@n))",
        "subtraction(1;@{n+1};1)",
    ] {
        let (found, status) = period(&[sequence, "--for", "n=0..24"]);
        assert!(found[0].is_u64() && found[3] == false && status == 3, "{sequence}: {found}");
    }
}

#[test]
fn too_few_terms_prove_nothing() {
    assert_eq!(period(&["octal(0.77;@n)", "--for", "n=0..167"]), (json!([12, 71, "0", true]), 0));
    assert_eq!(period(&["octal(0.77;@n)", "--for", "n=0..166"]), (json!([12, 71, "0", false]), 3));
    assert_eq!(period(&["octal(0.77;@k)", "--for", "k=80..500"]), (json!([12, 80, "0", true]), 0));
    assert_eq!(
        period(&["octal(0.6;@n)", "--timeout", "0.3"]),
        (json!([null, null, null, false]), 3)
    );
    let last_heaps = format!("n={}..{}", u64::MAX - 5, u64::MAX);
    assert_eq!(
        period(&["octal(0.77;@n)", "--for", &last_heaps]),
        (json!([null, null, null, false]), 3)
    );
    assert_eq!(period(&["domineering(1x@n)"]), (json!([2, 1, "-1", false]), 3));
}

#[test]
fn arithmetic_stands_for_a_number_or_an_exponent() {
    let row = |text: &str, range: &str| cgt(&["table", text, "--for", range, "--format", "csv"]);
    assert_eq!(row("@{2n+1} - @{ (n·n) div 2 }", "n=3..4").output(), "n,value\n3,3\n4,1\n");
    for text in [
        "turtles(0^@n1)",
        "turtles(0^ @n1)",
        "turtles(0 ^@n1)",
        "turtles(0^{@n}1)",
        "turtles(0^@{n}1)",
    ] {
        assert_eq!(
            row(text, "n=2").output(),
            format!("n,value\n2,{}", cgt(&["value", "turtles(001)"]).output())
        );
    }
    for (text, cause) in [
        ("@{n-4}", "negative"),
        ("@{7 div (n-3)}", "divides by"),
        ("@{n/2}", "div"),
        ("@{n+m}", "`m` has no range"),
        ("@{nn}", "one letter"),
        ("@{n", "never closed"),
        ("@{n 2}", "expected"),
    ] {
        assert_mentions(&row(text, "n=3..4").stderr, &[cause]);
    }
}

#[test]
fn text_shortens_a_long_value_and_finds_the_period_of_each_column() {
    let table = |format| {
        cgt(&[
            "table",
            "subtraction(1,3;2,3;@n)",
            "--for",
            "n=0..24",
            "--columns",
            "temperature,outcome",
            "--format",
            format,
        ])
        .output()
    };
    let text = table("text");
    assert!(text.lines().all(|line| line.len() < 140), "{text}");
    assert_mentions(
        &text,
        &["--format csv", "under `outcome` have period", "under `temperature` have period"],
    );
    assert!(table("csv").lines().any(|line| line.len() > 1000));
}

#[test]
fn what_may_not_mean_what_it_seems_to_is_pointed_out() {
    assert_mentions(&cgt(&["value", "octal(0,77)"]).message(2), &["this comma"]);
    assert_eq!(cgt(&["value", "octal(0.77,5)", "octal(4;3)"]).output(), "*4\n0\n");
    assert_mentions(
        &cgt(&["table", "octal(0.77;@n+1)", "--for", "n=0..1"]).stderr,
        &["two heaps", "`@{n+1}`"],
    );
    assert_mentions(&cgt(&["value", "toads(T^n.F)"]).message(2), &["`L^@n`"]);
    assert_mentions(&cgt(&["value", "1 + @n"]).message(2), &["--for"]);
    assert_mentions(&cgt(&["period", "*@{n/2}"]).message(2), &["`div`"]);
    assert_mentions(&cgt(&["period", "*@{n+}"]).message(2), &["the term ends"]);
}

#[test]
fn search_alone_proves_the_same_period() {
    assert_eq!(
        period(&["octal(0.77;@n)", "--search", "--timeout", "600"]),
        (json!([12, 71, "0", true]), 0)
    );
}
