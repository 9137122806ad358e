//! Powers in positions, for every ruleset.

use cgt_core::{Budget, ErrorKind, Form, Result, Solver};

use crate::CATALOGUE;

fn form(text: &str) -> Result<Form> {
    let mut catalogue = CATALOGUE.clone();
    catalogue.add_rules("name: row\ncells: 0 1 L\nleft: a 1 b -> a + b".parse()?)?;
    catalogue
        .add_rules("name: board\nboard: (i, j)\ntake: (x, y) removes (i, j) if i > x".parse()?)?;
    catalogue.parse(text, &Budget::unlimited())?.form(&mut Solver::default())
}

#[test]
fn a_power_is_its_cells_written_out() {
    for (name, power, cells) in [
        ("toads", "T^3.^2F^3", "TTT..FFF"),
        ("toads", "T³ . F ^ { 2 }", "TTT.FF"),
        ("clobber", "(LR)^5", "LRLRLRLRLR"),
        ("clobber", "((xo)^2/)^2(ox)²", "xoxo/xoxo/oxox"),
        ("turtles", "0^{2}1(01)^0", "001"),
        ("turtles", "1^10", "1111111111"),
        ("lenres", "(01)^2", "0101"),
        ("push", "(L.^2)^2R", "L..L..R"),
        ("shove", "L^2R", "LLR"),
        ("cherries", "L^0R^2", "RR"),
        ("toppling", "LE^2", "LEE"),
        ("hackenbush", "(RL)^2", "RLRL"),
        ("hackenbush", "L^2((RL)^2,R^2)", "LL(RLRL,RR)"),
        ("clockwise", "L(L^2,R)", "L(LL,R)"),
        ("chomp", "L^3/XR^2", "LLL/XRR"),
        ("domineering", ".^3/#.^2", ".../#.."),
        ("amazons", "L.^2R", "L..R"),
        ("konane", "(LR)^2.", "LRLR."),
        ("fission", ".^2x.", "..x."),
        ("nogo", ".^4", "...."),
        ("col", "L.^3", "L..."),
        ("snort", "(.^2/)^2.R", "../../.R"),
        ("pomax", "L/R^2", "L/RR"),
        ("row", "1^3+(0L)^2", "111+0L0L"),
        ("board", "L^2/R^2", "LL/RR"),
    ] {
        let [short, long] =
            [power, cells].map(|it| form(&format!("{name}({it})")).unwrap().to_string());
        assert_eq!(short, long);
    }
}

#[test]
fn a_fault_points_at_what_was_typed() {
    for (text, place, cause) in [
        ("toads(T^50Q.F)", "Q", "unknown"),
        ("toads(T^50(.Q)^7F)", "Q", "unknown"),
        ("toads(T^2(é)^3)", "é", "unknown"),
        ("toads(T^)", "^", "whole number"),
        ("toads(T^n)", "^", "whole number"),
        ("toads(T^-1)", "^", "whole number"),
        ("toads(T^{2)", "^", "whole number"),
        ("toads(^2)", "^2", "no cell"),
        ("toads(T^2^3)", "^3", "no cell"),
        ("toads(T/^2)", "^2", "no cell"),
        ("hackenbush(L(R,L)^2)", "(R,L)^2", "list"),
        ("domineering(2^3x4)", "2^3", "number belongs"),
        ("snort(0-1^2)", "1^2", "number belongs"),
        ("erosion(2^5,1)", "^", ""),
        ("octal(0.7^2;5)", "^", ""),
    ] {
        let error = form(text).unwrap_err();
        assert!(
            error.message().contains(cause) && &text[error.span().unwrap()] == place,
            "{text}: {error:?}"
        );
    }
}

#[test]
fn a_power_past_the_limit_is_refused() {
    for text in
        ["push(L^99999999999999999999999)", "push(((L^9999)^9999)^9999)", "push((L^70000000)^0)"]
    {
        assert_eq!(form(text).unwrap_err().kind(), ErrorKind::Limit, "{text}");
    }
}

#[test]
fn a_long_run_of_spaces_is_skipped_in_one_step() {
    let spaces = " ".repeat(2_000_000);
    assert_eq!(form(&format!("toads(T{spaces}^2{spaces}.F)")), form("toads(TT.F)"));
}
