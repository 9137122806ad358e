//! Multiples, the books' symbols and LaTeX, and the warnings that keep them from misleading.

use cgt_core::expression::Expression;
use cgt_core::picture::Draw;
use cgt_core::ruleset::Ruleset;
use cgt_core::{Budget, Form, Player, Position, Solver};

use super::reading::{assert_alike, assert_refused};

#[test]
fn a_multiple_takes_the_next_term() {
    assert_alike(&[
        ("3·^", "^3"),
        ("3 × ^ + *", "^3*"),
        ("3.^", "^3"),
        ("3.v", "v3"),
        ("2.{2|0}", "2"),
        ("2.(^*)", "^^"),
        ("2.Tiny(1)", "Tiny(1) + Tiny(1)"),
        ("2.mean(1)", "2"),
        ("3.5", "7/2"),
        ("1 - 2·^", "1vv"),
        ("-2·-^", "^^"),
        ("2·3·^", "^6"),
        ("2·^^", "^4"),
        ("2·^3", "^6"),
        ("3·±1", "±1"),
        ("2·1±1", "{3|1}"),
        ("0 - (1 + 2)·^", "v3"),
    ]);
}

#[test]
fn the_books_symbols_are_read() {
    assert_alike(&[
        ("⧾2 + ⧿1/2", "Tiny(2) + Miny(1/2)"),
        ("⧾₁₂", "Tiny(12)"),
        ("+_2*", "Tiny(2) + *"),
        ("+_(2*)", "Tiny(2*)"),
        ("-_{2|1}", "Miny({2|1})"),
        ("1+_2", "1 + Tiny(2)"),
        ("1 - -_{2}", "1 + Tiny(2)"),
        ("{1|0}+_2", "{1|0} + Tiny(2)"),
        ("↑²∗", "^<2>*"),
        ("↓₁₀ + ↓³", "v<10> + v<3>"),
        ("↑^2", "^3"),
        ("↑^{2}", "^<2>"),
        ("{∅|∅} + {1|·}", "2"),
        ("∅|0", "-1"),
        ("±(1,1*)", "{1,1*|-1,-1*}"),
        ("±(2|1)", "±{2|1}"),
        ("3|1‖0", "{{3|1}|0}"),
        ("0,*|0", "^*"),
        ("-3|-4", "{-3|-4}"),
        ("1 - (3 - 1,*|0)", "1 - {2,*|0}"),
        ("temperature(3|1)", "1"),
    ]);
}

#[test]
fn latex_is_read_as_people_type_it() {
    assert_alike(&[
        (r"$1$", "1"),
        (r" \[ \frac12 + \dfrac{3}{16} + \tfrac 1{4} \] ", "15/16"),
        (r"\(-1\frac{1}{2}\)", "-3/2"),
        (r"\frac{-1}{2}\uparrow", "-1/2^"),
        (r"\frac{1}{2^{10}} + \frac1{2^3} + 1/2^{2}", "1/1024 + 3/8"),
        (r"\bigl\{\,1 \bigm| {-1}\,\bigr\}", "±1"),
        (r"\left\{ 2 \middle| 1 \middle\| 0 \right\}", "{2|1||0}"),
        (r"\{2 \mid 1 \mid\!\mid 0\}", "{2|1||0}"),
        (r"\{\cdot \mid \varnothing\} + \{\mid\} + {\mid}", "0"),
        (r"{\ast|\ast} + {0|\uparrow}", "^^*"),
        (r"\ast 2 + \ast_3 + {*}4", "*5"),
        (r"\uparrow ^ 2 \ast", "^<2>*"),
        (r"\uparrow^{[3]} + \downarrow_2 + \downarrow^{2}", "^[3] + v<2> + v<2>"),
        (r"\uparrow\uparrow~\ast", "^^*"),
        (r"\pm\left(1, 1\ast\right)", "±(1,1*)"),
        (r"2 \times \left( \uparrow\ast \right)", "^^"),
        (r"+_\frac12 + \mathbf{-}_{\uparrow}", "Tiny(1/2) + Miny(^)"),
    ]);
}

#[test]
fn what_could_be_misread_is_refused_at_its_place() {
    assert_refused(&[
        ("1 + 4·^*", "4·^*", "write `4·(^*)`, or `4·^ + *`"),
        ("2·1*", "2·1*", "ambiguous"),
        ("2·±1*", "2·±1*", "ambiguous"),
        (r"4 \cdot \uparrow\ast + 1", r"4 \cdot \uparrow\ast", "ambiguous"),
        ("1/2·^", "1/2·^", "`norton(G, U)`"),
        ("^·2", "·", "integer first"),
        ("3. + 1", "+", "digit after the point"),
        ("3.-1", "-", "digit after the point"),
        ("1|", "", "expected a term"),
        ("1,5", ",", "no bar"),
        ("cool(2|0, 1)", "|", "braces"),
        ("{∅}", "∅", "expected a term"),
        ("{*}", "{*}", "no bar"),
        (r"\{1\}", r"\{1\}", "no bar"),
        ("+_x", "x", "subscript"),
        (r"\frac{1}{2}^3", "^", "superscript"),
        (r"\ast^2", "^", "superscript"),
        (r"\Uparrow^2", "^", "superscript"),
        (r"\uparrow^\ast", r"\ast", "whole number"),
        (r"\uparrow\uparrow 3", "3", "single arrow"),
        (r"\{ \frac13 \mid \}", r"\frac13", "not dyadic"),
        (r"1 + \omega", r"\omega", "not read"),
        (r"\left\{ 1 \mid 0", r"\left\{", "unclosed brace"),
        (r"\uparrow \geq 0", r"\geq", "compare"),
        ("$1 + 1", "$", "at the very end"),
        ("^^*.AtomicWeight", ".AtomicWeight", "`atomic_weight(G)`"),
        ("3.Mean", ".Mean", "`mean(G)`"),
        ("{2|0}.Cool(1)", ".Cool", "`cool(G, t)`"),
        ("{2|0}.ReducedCanonicalForm", ".ReducedCanonicalForm", "`reduced(G)`"),
        ("on", "on", "loopy"),
        ("1 + Over", "Over", "loopy"),
        ("{0|pass}", "pass", "loopy"),
        ("overheat(1, 1)", "overheat(1, 1)", "three arguments"),
    ]);
}

fn warnings(text: &str) -> Vec<(&str, String)> {
    let expression = Expression::parse(text, &[], &Budget::unlimited()).unwrap();
    expression
        .warnings()
        .iter()
        .map(|warning| (&text[warning.span()], warning.help().into()))
        .collect()
}

#[test]
fn a_sum_that_looks_like_a_product_is_read_with_a_warning() {
    let cases = [
        ("2*^", "2*^", "`2·^`"),
        ("1 + 2 * v", "2 * v", "`2·v`"),
        (r"2\ast\uparrow", r"2\ast\uparrow", r"`2·(\uparrow)`"),
        ("3*Tiny(1)", "3*Tiny(1)", "`3·(Tiny(1))`"),
        ("Tiny(1)*3", "Tiny(1)*3", "`3·(Tiny(1))`"),
        ("2*1", "2*1", "`2·1`"),
        ("2 *3", "2 *3", "`2·3`"),
        ("2*-1", "2*-1", "`2·-1`"),
        ("1/2*^", "1/2*^", "only by an integer"),
        ("^ || *", "||", "`compare(G, H)`"),
        ("2|0 + 1", "2|0 + 1", "`{2|0} + 1`"),
    ];
    for (text, place, offer) in cases {
        let warnings = warnings(text);
        assert!(
            matches!(&warnings[..], [(at, help)] if *at == place && help.contains(offer)),
            "{warnings:?}"
        );
    }
    assert_alike(&[("2*^", "2 + * + ^")]);
    for text in ["*^", "2* - 1", "^*-^", "1*2", r"1 \ast 2", r"1\ast_2", "{1 + 1|0}", "(1 + 1)|0"] {
        assert_eq!(warnings(text), [], "{text}");
    }
}

/// A position that is only its text.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Verbatim(String);

impl Position for Verbatim {
    fn options(&self, _: Player) -> impl Iterator<Item = Self> {
        std::iter::empty()
    }
}

impl std::fmt::Display for Verbatim {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl Draw for Verbatim {}

#[test]
fn a_position_keeps_its_text_amid_latex() -> cgt_core::Result<()> {
    let rulesets = ["raw", "_2", "on"]
        .map(|name| Ruleset::from_parser(name, |text| Ok(Verbatim(text.into()))));
    let form = |text: &str| -> cgt_core::Result<Form> {
        Expression::parse(text, &rulesets, &Budget::unlimited())?.form(&mut Solver::default())
    };
    let marks = r"._!?%&#| ~$\mid{\ast}+_2";
    assert_eq!(
        form(&format!(r"$\{{raw({marks}) \mid\}}$"))?.to_string(),
        format!("{{raw({marks})|}}")
    );
    assert_eq!(form("1+_2(.) -on(.)")?.to_string(), "1 + _2(.) - on(.)");
    Ok(())
}

#[test]
fn in_math_mode_a_raised_star_is_no_up() {
    for text in ["$1^*$", r"$1^\ast$", r"\{1^*\mid 0\}", "$*^2$"] {
        let error = text.parse::<cgt_core::Game>().unwrap_err();
        assert!(error.message().contains("superscript"), "{text}: {error}");
    }
}
