use cgt_core::expression::Expression;
use cgt_core::notation::Notation;
use cgt_core::{Budget, Dyadic, ErrorKind, Form, Game, Solver};

use super::{game, refusal};

pub(crate) fn assert_alike(cases: &[(&str, &str)]) {
    for (spelling, plainly) in cases {
        assert_eq!(game(spelling), game(plainly), "{spelling}");
    }
}

/// Each case is a text, the part that its error points at, and some words of that error.
pub(crate) fn assert_refused(cases: &[(&str, &str, &str)]) {
    for &(text, place, cause) in cases {
        let error = refusal(text);
        assert_eq!(error.kind(), ErrorKind::Input, "{text}");
        assert_eq!(&text[error.span().unwrap()], place, "{text}");
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn numbers_have_many_spellings() {
    let spellings =
        ["3/4", "0.75", ".750", "¾", "6 / 8", "3/2**2", "3/(2 ** 2)", "9/12", "3⁄4", "+03/4"];
    for text in spellings {
        assert_eq!(text.parse(), Ok(Dyadic::new(3, 2)), "{text}");
    }
    assert_eq!("-1½".parse(), Ok(Dyadic::new(-3, 1)));
    assert_eq!("−2 ⅛".parse(), Ok(Dyadic::new(-17, 3)));
    assert_eq!("6**5/2**70".parse(), Ok(Dyadic::new(7776, 70)));
    assert_eq!("0**0 + 0**9 + 1**99999999999 + 0/3 + 0.0".parse(), Ok(Dyadic::from(2)));
    assert!("*".parse::<Dyadic>().is_err());
}

#[test]
fn a_sign_belongs_to_the_number_and_a_binary_minus_to_the_term() {
    assert_alike(&[
        ("-1^", "(-1) + ^"),
        ("0 - 1^", "(-1) + v"),
        ("0 -1^", "(-1) + v"),
        ("0 - -1^", "1 + v"),
        ("--1^", "1 + v"),
        ("-(1^)", "(-1) + v"),
        ("-^^*", "vv + *"),
        ("1 - (2 - (3^ - 4))", "(-2) + ^"),
        ("+-1^", "{1|-1} + ^"),
        ("+-(1^)", "{1^|-1v}"),
    ]);
}

#[test]
fn names_and_bars_stand_for_their_definitions() {
    assert_alike(&[
        ("{2|1||0}", "{{2|1}|0}"),
        ("{0||0|-1|||-2,*}", "{{0|{0|-1}}|-2,*}"),
        ("{3‖2|1}", "{3|{2|1}}"),
        ("{||}", "0"),
        ("{|||0|}", "{|{0|}}"),
        ("+-{*,^}", "{*,^|*,v}"),
        ("±{2|1}", "{{2|1}|{-1|-2}}"),
        ("1 ± 1", "{2|0}"),
        ("1 + +-1", "{2|0}"),
        ("Tiny(2)", "{0|{0|-2}}"),
        ("1/2miny(2)", "1/2 + {{2|0}|0}"),
        ("vvTiny(1)", "v + v + Tiny(1)"),
        ("^3*2", "^ + ^ + ^ + {0,*|0,*}"),
        ("1*2", "1 + *2"),
        ("2↑3", "2 + ^3"),
        ("3/4 ⇓∗", "3/4 + v + v + *"),
        ("^[0] + *0 + ^0", "0"),
        ("LeftStop({3|1}) - right_stop({3|1})", "2"),
        ("ordinal_sum({-1|1}, 1)", "1/2"),
        ("ordinal_sum(0, 1)", "1"),
        ("ordinal_sum(1 - 1, 1)", "1/2"),
    ]);
    for n in 1..12 {
        let previous = n - 1;
        assert_alike(&[
            (&format!("^[{n}]"), &format!("{{^[{previous}]|*}}")),
            (&format!("^<{n}>"), &format!("^[{n}] - ^[{previous}]")),
            (&format!("v<{n}> + v[{n}]"), &format!("-^<{n}> - ^[{n}]")),
        ]);
    }
}

#[test]
fn forms_keep_what_was_written() {
    for text in ["{-2|0}", "1/2 + 1/2", "{0,1|} - {-2|0}", "1* + *"] {
        assert_eq!(text.parse::<Form>().unwrap().to_string(), text);
    }
    assert_eq!("mean({-2|0}) + {|}".parse::<Form>().unwrap().to_string(), "-1 + 0");
}

#[test]
fn questions_are_answered() {
    let budget = Budget::unlimited();
    let questions = [
        ("outcome(^)", "L"),
        ("outcome(-1)", "R"),
        ("outcome(^*)", "N"),
        (" Outcome (* + *) ", "P"),
        ("compare(v, 0)", "<"),
        ("compare(^^, *)", ">"),
        ("compare({0,*|1}, 1/2)", "="),
        ("compare(^, *)", "||"),
    ];
    for (question, expected) in questions {
        let expression = Expression::parse(question, &[], &budget).unwrap();
        let answer = expression.evaluate(&mut Solver::default()).unwrap();
        assert_eq!(answer.to_notation(Notation::Standard, &budget).unwrap(), expected);
        assert!(expression.form(&mut Solver::default()).is_err());
    }
}

#[test]
fn a_refusal_names_the_cause_and_the_place() {
    let cases = [
        ("1 + 1/3", "1/3", "not dyadic"),
        ("⅓", "⅓", "not dyadic"),
        ("0.1", "0.1", "not dyadic"),
        ("{1/0|}", "1/0", "zero denominator"),
        ("1/2^3", "^3", "`1/2**3` for a power, or `1/2+^3` for ups"),
        ("{2^-3|}", "^-3", "`1/2**3` for a negative power of 2, or `2^ - 3` for an up"),
        ("1 > 0", ">", "`compare(G, H)`"),
        ("1:1", ":", "`ordinal_sum(G, H)`"),
        ("star", "star", "`*`"),
        ("1 \"", "\"", "found `\"`"),
        ("1+-1", "+-", "`1 + -1` to add a negative, or `1±1`"),
        ("{* +−1|}", "+−", "ambiguous"),
        ("^^3", "3", "single arrow"),
        ("2**-3", "-", "exponent"),
        ("2**3**2", "**", "between two whole numbers"),
        ("2 * 3", "3", "no multiplication"),
        ("(1+1)*2", "*", "no multiplication"),
        ("1 1/2", "1", "the end of the expression"),
        ("{0|{1|2}", "{", "unclosed brace"),
        ("mean(1", "(", "unclosed parenthesis"),
        ("{0|1)", ")", "`}`"),
        ("{0}", "{0}", "no bar"),
        ("+-{}", "{}", "no bar"),
        ("{0|1|2}", "|", "outer"),
        ("{0,|1}", "|", "expected a term"),
        ("", "", "expected a term"),
        ("temprature(1)", "temprature", "did you mean `temperature`?"),
        ("value(1)", "value", "unknown"),
        ("cool(1)", "cool(1)", "two arguments"),
        ("1 + cool(1, -1)", "cool(1, -1)", "negative"),
        ("cool(1, *)", "cool(1, *)", "number"),
        ("atomic_weight(1)", "atomic_weight(1)", "all-small"),
        ("outcome(1) + 1", "outcome", "whole expression"),
        ("-compare(1, 2)", "compare", "whole expression"),
        ("^<0>", "<0>", "n = 1"),
    ];
    assert_refused(&cases);
    assert!("outcome(1)".parse::<Game>().is_err());
}
