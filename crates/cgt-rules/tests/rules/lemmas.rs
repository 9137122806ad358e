//! Reading lemmas on rows.

use cgt_rules::rows::Form;
use cgt_rules::{Rules, Statement};

use crate::assert_refused;

const GAME: &str = "cells: 0 1\nlet r = [1]*\nmap f = 0>1\nleft: a 0 -> a\nlemma: ";

fn forms(lemma: &str) -> Vec<Form> {
    let rules: Rules =
        format!("{GAME}{lemma}").parse().unwrap_or_else(|error| panic!("{lemma}: {error}"));
    let Statement::RowLemma(found) = &rules.stated()[0].statement else { panic!("{lemma}") };
    found.forms.clone()
}

#[test]
fn a_lemma_reads_as_people_type_it() {
    for same in
        ["0r≥r0", "0, r  >=  r, 0 # a note", "0 r ⩾ r 0 where r = [1]*", "0 r >= r 0, where r=1*"]
    {
        assert_eq!(forms(same), forms("0 r >= r 0"), "{same}");
    }
    assert_ne!(forms("0 r >= r 0 where r = [0]*"), forms("0 r >= r 0"));
    assert_eq!(forms("r s >= s where r = [0, 1], s = 1*"), forms("r s >= s where s=[1]*, r=[01]"));
    assert_eq!([forms("a >= empty"), forms("a >= (empty)")], [forms("a >="), forms("a >=")]);
    assert_eq!(forms("f(a) >= a"), forms("a <= f(a)"));
    assert_eq!(forms("a 0 == a"), [forms("a 0 >= a"), forms("a 0 <= a")].concat());
    assert_eq!(forms(&Form::NO_MOVES.to_lowercase().replace(',', "")), [Form::NoMoves]);
    assert_eq!(
        forms("Edits from the left: s=[01] s|1/0 s|end"),
        forms("edits from the left: a = 0 a | 1 a | 1/0 a | end")
    );
    assert!(matches!(&forms("0 >=")[0], Form::Patterns { sides, .. } if sides.after.is_empty()));
}

#[test]
fn a_fault_in_a_lemma_is_refused_at_its_place() {
    for (lemma, place, cause) in [
        ("a 0 > a", "a 0 > a", "strict"),
        ("a 0 -> a", "a 0 -> a", "compares nothing"),
        ("a 0 0 >= a 0 >= a", ">", "one sign"),
        ("a 0 => a", ">", "one sign"),
        ("a 2 >= a", "2", "unknown cell"),
        ("a 0 a >= a", "a", "twice"),
        ("f(a) 0 >= f(a)", "f(a) 0 >= f(a)", "both sides"),
        ("a >= b where b", "b", "defines nothing"),
        ("a >= b if b = 0", "if", "no condition"),
        ("edits: a = end", "edits", "edits from the left"),
        ("edits from the left: a = 0 a, b = end", "a = 0 a, b = end", "never end"),
        ("a r >= a where q = [0]*", "q", "not in the lemma"),
        ("r s >= r where r = [0]* and s = [1]*", "and", "no definitions"),
        ("edits from the left: a = 0 b", "b", "is defined"),
        ("edits from the left: a = 00 a", "00", "at most one cell"),
        ("edits from the left: a = / a", "/", "no cell"),
        ("edits from the left: a = end, a = end", "a", "twice"),
    ] {
        assert_refused(&format!("{GAME}{lemma}"), place, cause);
    }
    assert_refused("cells: L\nleft: -> L\nlemma: L + L >= L", "+", "about sums");
}
