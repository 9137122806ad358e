//! Names, and the lines that ask for tables.

use cgt_core::notation::Notation;
use cgt_core::{ErrorKind, Result, Solver};
use cgt_report::html::captured;
use cgt_report::table::Format;
use cgt_report::worksheet::{Kind, Worksheet, outline};
use cgt_rulesets::Catalogue;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn after(lines: &[&str]) -> Worksheet {
    let (mut sheet, catalogue) = (Worksheet::default(), Catalogue::built_in());
    lines.iter().for_each(|line| sheet.run(line, &catalogue, &mut Solver::default()));
    sheet
}

fn answer(earlier: &[&str], line: &str) -> Result<String> {
    let mut solver = Solver::default();
    let read = after(earlier).read(line, &Catalogue::built_in(), solver.budget())?;
    read.answer(&mut solver)?.to_notation(Notation::Standard, solver.budget())
}

#[test]
fn a_name_is_a_term_like_any_other() {
    let names = ["G = {1|0}", "push = 3", "mean := -1", "Tiny = 2", "outcome = *", "γ_1 = *2 + *2"];
    for (line, expected) in [
        ("-G", "{0|-1}"),
        ("1 - (G + G)", "0"),
        ("2.G", "1"),
        ("push·G", "error"),
        ("{G|-G} - {1|0||0|-1}", "0"),
        (r"$2 \cdot G$", "1"),
        ("push + push(L)", "4"),
        ("mean(G) + mean", "-1/2"),
        ("Tiny(Tiny)", "Tiny(2)"),
        ("outcome", "*"),
        ("outcome(outcome)", "N"),
        // It stands for the sum as written, and not for 0.
        ("misere_outcome(γ_1)", "P"),
        ("g", "error"),
    ] {
        let found = answer(&names, line).unwrap_or("error".into());
        assert_eq!(found, expected, "{line}");
    }
}

#[test]
fn a_prime_makes_another_name_however_it_is_typed() {
    let names = ["G = 1", "G' = 0", "G’ = 2", "G″ = 4"];
    for (line, expected) in
        [("G", "1"), ("G'", "2"), ("G′ - G", "1"), ("2.G''", "8"), ("{G’’|G'}", "{4|2}")]
    {
        assert_eq!(answer(&names, line).unwrap(), expected, "{line}");
    }
    assert!(answer(&names, "G'''").unwrap_err().to_string().contains("unknown name `G'''`"));
}

#[test]
fn a_fault_is_named_at_its_place() {
    for (line, place, words) in [
        ("H = 1 + 1/3", "1/3", "not dyadic"),
        ("H = cool(G, *)", "cool(G, *)", "only by a number"),
        ("v = 1", "v ", "cannot be a name"),
        ("G^L = 1", "G^L", "cannot be a name"),
        ("G₁ = 1", "G₁", "cannot be a name"),
        ("let H = 1", "let H", "cannot be a name"),
        ("G + G = 2", "=", "compare"),
        ("Table G for n=1..2", "Table", "`cgt table`"),
        ("period octal(0.77;@n)", "period", "`cgt period`"),
        ("2G", "G", "`2·G`"),
        ("G + Game", "Game", "did you mean `game`"),
        ("G == G", "=", "compare"),
        ("1 + bad", "bad", "no value"),
    ] {
        let error =
            answer(&["G = 1", "game = 2", "bad = 1", "bad = outcome(*)"], line).unwrap_err();
        assert_eq!(&line[error.span().unwrap()], place, "{line}");
        assert!(error.to_string().contains(words), "{line}: {error}");
    }
}

#[test]
fn doubling_a_sum_soon_meets_a_limit() {
    let lines = [&["G = *"][..], &["G = G + G"; 20]].concat();
    assert_eq!(answer(&lines, "G = G + G").unwrap_err().kind(), ErrorKind::Limit);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(48) })]

    #[test]
    fn a_line_needs_no_others_than_the_outline_says(
        lines in prop::collection::vec("([AB]['’]? = )?([AB]['′]?|[1-3]|1/3)( [-+] (2\\.)?([AB]'?|\\*))?", 1..12),
    ) {
        let (sheet, all) = (lines.join("\n"), Vec::from_iter(lines.iter().map(String::as_str)));
        for entry in outline(&sheet)? {
            prop_assert_eq!(answer(&entry.needs, entry.text).ok(), answer(&all[..entry.number - 1], entry.text).ok());
        }
    }
}

#[test]
fn the_outline_tells_the_kinds_apart() -> Result<()> {
    let entries = outline(
        "## Title\n\n # note\n  G = domineering(#./..) # why\ntable = 1\nTable G for n=1..2\n@n",
    )?;
    let found = entries.iter().map(|it| (it.number, it.kind, it.text));
    assert!(found.eq([
        (1, Kind::Heading, "Title"),
        (3, Kind::Note, "note"),
        (4, Kind::Expression, "G = domineering(#./..)"),
        (5, Kind::Expression, "table = 1"),
        (6, Kind::Tabulation, "Table G for n=1..2"),
        (7, Kind::Tabulation, "@n"),
    ]));
    let entries = outline("table = 1\nG2 = 2\nslow = 3\ntable + 1\ntable G@n for n=2..2")?;
    assert_eq!(
        (entries[3].kind, &entries[4].needs[..]),
        (Kind::Expression, &["table = 1", "G2 = 2"][..])
    );
    assert!(outline(&"1\n".repeat(1001)).is_err());
    Ok(())
}

fn table(line: &str) -> cgt_report::Result<String> {
    let catalogue = Catalogue::built_in();
    let asked = after(&["G = {2|0}", "G' = 5"]).tabulation(line, &catalogue)?;
    captured(|out| asked.write(Format::Csv, &mut Solver::default(), out))
}

#[test]
fn a_table_is_read_as_people_write_it() {
    for line in [
        "table @n·G for n=1..2 with mean, outcome",
        "@n·G  FOR n = 1 .. 2  with mean and outcome",
        "table '@n·G' --for n=1..2 --columns mean,outcome",
    ] {
        assert_eq!(table(line).unwrap(), "n,value,mean,outcome\n1,{2|0},1,N\n2,2,2,L\n", "{line}");
    }
    for line in ["table @n·G' for n=1..1", "table '@n·G'' for n=1..1"] {
        assert_eq!(table(line).unwrap(), "n,value\n1,5\n", "{line}");
    }
    assert_eq!(
        table("table push size 1").unwrap(),
        "position,value,outcome\n,0,P\nL,1,L\nR,-1,R\n"
    );
}

#[test]
fn a_fault_in_a_table_is_named_at_its_place() {
    for (line, place, words) in [
        ("table 1/@n for n=1..3", "1/@n", "not dyadic"),
        ("table @n", "@n", "no range"),
        ("table push", "push", "no size"),
        ("table psuh size 2", "psuh", "`push`"),
        ("table @n for n=3..1", "for n=3..1", "empty"),
        ("table @n for n=1..3 with heat", "with heat", "unknown fact"),
        ("table @n + @m for n=1..3", "@m", "no range"),
        ("table @n for n=0..5000", "@n", "limit"),
    ] {
        let Err(cgt_report::Error::Work(error)) = table(line) else { panic!("{line}") };
        assert_eq!(&line[error.span().unwrap()], place, "{line}");
        assert!(error.to_string().contains(words), "{line}: {error}");
    }
}
