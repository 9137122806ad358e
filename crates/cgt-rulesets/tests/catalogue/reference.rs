//! Every row of the reference tables. `reference/README.md` says where their answers come from.

use cgt_core::expression::Answer;
use cgt_core::notation::Notation;
use cgt_core::{Budget, ErrorKind, Result, Solver, verify};

fn rows<const COLUMNS: usize>(table: &str) -> Vec<[String; COLUMNS]> {
    let path = format!("{}/tests/reference/{table}.tsv", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let row =
        |line: &str| line.split('\t').map(String::from).collect::<Vec<_>>().try_into().unwrap();
    let rows: Vec<_> = text.lines().skip(1).map(row).collect();
    assert!(!rows.is_empty(), "{table} is empty");
    rows
}

/// One spelling for a value in braces, whatever the order of its options. It works on the text, so
/// that the expected values never pass through the code under test.
fn with_sorted_options(text: &str) -> String {
    let Some(inside) = text.strip_prefix('{').and_then(|text| text.strip_suffix('}')) else {
        return text.to_owned();
    };
    let sorted = |side: &str| {
        let mut options: Vec<_> =
            split_outside_braces(side, ',').map(with_sorted_options).collect();
        options.sort();
        options.join(",")
    };
    format!("{{{}}}", split_outside_braces(inside, '|').map(sorted).collect::<Vec<_>>().join("|"))
}

fn split_outside_braces(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let parts = text.split(move |next| {
        depth += i32::from(next == '{') - i32::from(next == '}');
        depth == 0 && next == separator
    });
    parts.collect::<Vec<_>>().into_iter()
}

fn answer(expression: &str, solver: &mut Solver) -> Result<Answer> {
    crate::CATALOGUE.parse(expression, solver.budget())?.evaluate(solver)
}

fn check_values(table: &str, mut solver: Solver) {
    let budget = Budget::unlimited();
    for [expression, expected] in rows(table) {
        let found = answer(&expression, &mut solver);
        let found = found.unwrap_or_else(|error| panic!("{expression}: {error}"));
        let printed = |notation| found.to_notation(notation, &budget).unwrap();
        let braces = with_sorted_options(&printed(Notation::Braces));
        assert_eq!(braces, with_sorted_options(&expected), "{expression}");
        if matches!(found, Answer::Value(_)) {
            for text in [Notation::Standard, Notation::Unicode, Notation::Latex, Notation::Braces]
                .map(printed)
            {
                assert_eq!(answer(&text, &mut solver).as_ref(), Ok(&found), "{text}");
            }
        }
    }
}

macro_rules! value_tables {
    ($($table:ident),*) => {$(
        #[test]
        fn $table() {
            check_values(&stringify!($table).replace('_', "-"), Solver::default());
        }
    )*};
}

value_tables!(
    positions,
    classics,
    outcomes,
    misere,
    families,
    trees,
    wide,
    corners,
    spellings,
    theory,
    theory_corners,
    notation,
    operators,
    typed
);

#[test]
fn positions_by_search_alone() {
    for table in ["positions", "trees", "classics"] {
        check_values(table, Solver::default().without_closed_forms());
    }
}

#[test]
fn readings_give_what_was_meant_or_offer_a_choice() {
    for [typed, expected, may_refuse] in rows("readings") {
        match answer(&typed, &mut Solver::default()) {
            Ok(found) => {
                let braces = found.to_notation(Notation::Braces, &Budget::unlimited()).unwrap();
                assert_eq!(with_sorted_options(&braces), with_sorted_options(&expected), "{typed}");
            }
            Err(error) => {
                let offers_a_choice = error.help().is_some_and(|help| help.contains(", or "));
                assert!(may_refuse == "yes" && offers_a_choice, "{typed}: {error}");
            }
        }
    }
}

#[test]
fn closed_sets() -> Result<()> {
    let budget = Budget::unlimited();
    let tables = ["closed-sets", "closed-set-corners", "classic-sets"];
    for [root, expected @ ..] in tables.map(rows::<4>).concat() {
        let form = crate::CATALOGUE.parse(&root, &budget)?.form(&mut Solver::default())?;
        let report = verify::followers([form], &budget)?;
        let (values, f1, f2) = (report.values(), report.all_f1(), report.all_f2());
        assert_eq!([values.to_string(), f1.to_string(), f2.to_string()], expected, "{root}");
        assert!(report.agrees_with_theorems(), "{root}");
    }
    Ok(())
}

#[test]
fn refusals_point_at_their_cause() {
    for [expression, cause] in rows("refusals") {
        let error = answer(&expression, &mut Solver::default()).expect_err(&expression);
        let kind = if cause.contains("limit") { ErrorKind::Limit } else { ErrorKind::Input };
        assert_eq!(error.kind(), kind, "{expression}: {error}");
        assert!(error.span().and_then(|span| expression.get(span)).is_some(), "{expression}");
    }
}

#[test]
fn refusals_name_their_cause() {
    let message = |[expression, cause]: [String; 2]| {
        let error = answer(&expression, &mut Solver::default()).expect_err(&expression);
        format!("{expression}\n    cause: {cause}\n    error: {error}\n")
    };
    insta::assert_snapshot!(rows("refusals").into_iter().map(message).collect::<String>());
}
