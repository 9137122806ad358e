//! Text as people type it is read as what they meant, or is refused with each thing it could mean.

use cgt_core::{Budget, Form, Result, Solver};

fn form(text: &str) -> Result<Form> {
    crate::CATALOGUE.parse(text, &Budget::unlimited())?.form(&mut Solver::default())
}

#[test]
fn another_spelling_is_the_same_position() -> Result<()> {
    for (typed, clean) in [
        ("snort(0 1,1 2)", "snort(0-1-2)"),
        ("snort(0 1; 2 3; 7; 2:L)", "snort(0-1,2-3,7,2:L)"),
        ("col(0 1\n1 2\r\n2 0)", "col(0-1-2-0)"),
        ("snort([(0, 1), (1, 2)])", "snort(0-1-2)"),
        ("snort([[0, 1], [1, 2]])", "snort(0-1-2)"),
        ("snort({{0,1},{1,2}})", "snort(0-1-2)"),
        ("snort((0,1),(1,2))", "snort(0-1-2)"),
        ("snort([(2, 3)])", "snort(2-3)"),
        ("snort(0-1 1-2 7 8)", "snort(0-1-2,7,8)"),
        ("snort(0,1,2,0-1)", "snort(0-1,2)"),
        ("snort(1, 2,\n3, 4)", "snort(1,2,3,4)"),
        ("pomax((0,1),0:L,1:R)", "pomax(0<1,0:L,1:R)"),
        ("domineering(. . . .)", "domineering(1x4)"),
        ("domineering(. . / . .)", "domineering(2x2)"),
        ("domineering(□□|□#)", "domineering(../.#)"),
        ("toads(TT . FF)", "toads(TT.FF)"),
        ("toads(TT .. FF)", "toads(TT..FF)"),
        ("snort(0 1 2; 0-1 1-2)", "snort(0-1-2)"),
        ("hackenbush(L ( L R , R ))", "hackenbush(L(LR,R))"),
        ("push(L□R)", "push(L.R)"),
        ("toppling(xoe)", "toppling(LRE)"),
        ("amazons(x.#.o)", "amazons(L.#.R)"),
        ("amazons(B.R)", "amazons(L.R)"),
        ("hackenbush(L R L)", "hackenbush(LRL)"),
    ] {
        assert_eq!(form(typed)?, form(clean)?, "{typed}");
    }
    Ok(())
}

#[test]
fn another_spelling_is_the_same_value() -> Result<()> {
    for (typed, clean) in [
        ("⧾⧾2", "Tiny(Tiny(2))"),
        ("⧿⧾2∗", "Miny(Tiny(2)) + *"),
        ("+_^", "Tiny(^)"),
        (r"{$1$, $\ast$ | $-\frac{1}{2}$}", "{1,*|-1/2}"),
        (r"$1$ + $\uparrow$", "1 + ^"),
        ("$1$ - 3", "-2"),
    ] {
        assert_eq!(cgt_rulesets::value(typed)?, cgt_rulesets::value(clean)?, "{typed}");
    }
    Ok(())
}

#[test]
fn text_with_two_readings_is_refused_with_both() {
    for (typed, offers) in [
        ("snort(2,3)", &["`2x3`", "`2;3`"][..]),
        ("col(3, 3)", &["`3x3`"]),
        ("snort(2 3)", &["`2x3`", "`2;3`", "`2-3`"]),
        ("snort((0,1))", &["`0;1`", "`0-1`"]),
        ("snort(0 1 2)", &["`0-1`", "`0;1`"]),
        ("snort(0,1;2,3)", &["`0-1`", "`0;1`"]),
        ("snort(0,1\n2,3)", &["`0-1`", "`0;1`"]),
        ("snort(0-1,2 3)", &["`2-3`", "`2;3`"]),
        ("snort(0,1,1,2)", &["twice", "`0-1,1-2`"]),
        ("domineering(.. ..)", &["`../..`", "`....`"]),
        ("domineering(... ..)", &["`.../..`", "`.....`"]),
        ("domineering(. .   . .)", &["`../..`", "`....`"]),
        ("clobber(L R\tR L)", &["`LR/RL`", "`LRRL`"]),
        ("pomax(L RL)", &["`L/RL`", "`LRL`"]),
        ("hackenbush(LR RL)", &["`LR,RL`", "`LRRL`"]),
        ("clockwise(L(L R))", &["`L,R`", "`LR`"]),
        ("amazons(L.X.R)", &["`L`", "`#`"]),
        ("toads(T.F T..F)", &["`T.F/T..F`", "`T.FT..F`"]),
        ("hackenbush(LR R)", &["`LR,R`", "`LRR`"]),
        ("hackenbush(L(L R,R))", &["`L,R`", "`LR`"]),
        ("pomax(0 1,0:R,1:L)", &["`0<1`", "`0;1`"]),
        ("snort(01,12)", &["`0-1`"]),
        ("amazons(x.X.o)", &["`#`"]),
        ("amazons(L.B.R)", &["`L`", "`#`"]),
        ("konane(LRo)", &["`R`", "`.`"]),
        ("col(L.x)", &["`L`", "`#`"]),
        ("toppling(LxR)", &["`L`"]),
        ("⧾↑∗", &["`⧾(↑∗)`", "`⧾(↑)∗`"]),
        ("${1|2}", &["`$`"]),
    ] {
        let error = form(typed).expect_err(typed);
        assert!(offers.iter().all(|offer| error.to_string().contains(offer)), "{typed}: {error}");
        assert!(error.span().and_then(|span| typed.get(span)).is_some(), "{typed}");
    }
}

#[test]
fn two_lone_vertices_are_printed_so_that_they_read_back() -> Result<()> {
    for text in ["snort(2;3)", "col(1;7)", "snort(0,1)", "snort(1,2,3)", "snort(2,3:L)"] {
        assert_eq!(form(text)?.to_string(), text);
    }
    Ok(())
}

#[test]
fn no_message_offers_a_product_of_two_games() -> Result<()> {
    let expression = crate::CATALOGUE.parse("^ * ^", &Budget::unlimited())?;
    for message in [expression.warnings()[0].to_string(), form("^·^").unwrap_err().to_string()] {
        assert!(message.contains("only by an integer") && !message.contains("norton"), "{message}");
    }
    Ok(())
}

#[test]
fn a_missing_comma_after_zero_gets_a_warning() -> Result<()> {
    for (text, count) in
        [("{0 *|0}", 1), (r"\{0 \, \uparrow \mid 0\}", 1), ("{0,*|0}", 0), ("1 *", 0)]
    {
        let expression = crate::CATALOGUE.parse(text, &Budget::unlimited())?;
        let about_commas = expression.warnings().iter().filter(|it| it.help().contains("comma"));
        assert_eq!(about_commas.count(), count, "{text}");
    }
    Ok(())
}
