//! The obligations of a proof in SMT-LIB, for another solver to decide.
//!
//! Terms are written as the checker stated them, before any of our arithmetic. A product of names, or
//! a division by one, is a function of which the solver knows only the facts that are asserted. Each
//! fact that is used is an obligation too, with true multiplication. That a fact is applied to the
//! terms of a division is plain to see in the script, and is not asked.

use std::collections::BTreeSet;
use std::fmt::Write;

use cgt_core::text::printable;
use cgt_core::{Error, Result};
use cgt_rules::terms::{Guard, Operator, Relation, Term};

use crate::check::arithmetic::facts::{self, Fact};
use crate::proof::{Grounds, Proof};

const PREAMBLE: &str = "\
; Each (check-sat) must give unsat.
(set-logic ALL)
(declare-fun product (Int Int) Int)
(declare-fun quotient (Int Int) Int)
(declare-fun remainder (Int Int) Int)
";

/// A script for which `z3 FILE` prints one `unsat` for each obligation of a proof about whole numbers
/// or a board. It is `None` if neither the verdict nor any stated line is proved that way.
///
/// ```
/// let rules = "position: (n)\nleft: (n) -> (n - 1)".parse()?;
/// let proof = cgt_prove::prove(&rules, &cgt_prove::Budget::unlimited())?;
/// assert!(cgt_prove::to_smt2(&proof)?.unwrap().contains("(check-sat)"));
/// # Ok::<(), cgt_prove::Error>(())
/// ```
///
/// # Errors
/// If the game is of another kind.
pub fn to_smt2(proof: &Proof) -> Result<Option<String>> {
    let met = match proof.grounds() {
        Grounds::Numbers(argument) => argument.as_ref().map(|it| &it.met),
        Grounds::Board(removal) => removal.as_ref().map(|it| &it.met),
        Grounds::Rows { .. } | Grounds::Search => {
            let error =
                Error::input("only games on whole numbers and on boards are stated in SMT-LIB");
            return Err(error.with_help("a game on rows is exported by `--format mona`"));
        }
    };
    let proved = proof.claims().iter().filter(|claim| claim.holds() == Some(true));
    let verdict =
        proof.verdict().is_proved().then(|| format!("all values are {}", proof.verdict()));
    let shown =
        verdict.into_iter().chain(proved.map(|it| format!("line {}, {}", it.line(), it.text())));
    let heading: String =
        shown.map(|it| format!("; In {}: {}\n", proof.name(), printable(&it))).collect();
    Ok(met.filter(|_| !heading.is_empty()).map(|met| heading + &script(met)))
}

pub(crate) fn script(met: &[crate::check::Met]) -> String {
    let (mut script, facts) = (PREAMBLE.to_owned(), facts::all());
    let used: BTreeSet<_> =
        met.iter().flat_map(|(_, instances)| instances).map(|it| it.fact).collect();
    script.extend(used.into_iter().map(|number| fact(number, &facts[number])));
    for (obligation, instances) in met {
        let names: Vec<_> = obligation.names.iter().enumerate().map(symbol).collect();
        let used =
            instances.iter().map(|it| format!("(fact{} {})", it.fact, terms(&it.terms, &names)));
        let parts = obligation.fault.conjuncts().iter().map(|part| guard(part, &names));
        script += &question(&obligation.about, &names, used.chain(parts));
    }
    script
}

/// The place keeps it apart from every other name, and from the solver's own.
fn symbol((place, name): (usize, &String)) -> String {
    format!(
        "{}.{place}",
        name.chars().map(|c| if c.is_ascii_alphanumeric() { c } else { '_' }).collect::<String>()
    )
}

fn question(about: &str, names: &[String], assertions: impl Iterator<Item = String>) -> String {
    let mut text = format!("\n; {about}\n(push 1)\n");
    names.iter().for_each(|name| _ = writeln!(text, "(declare-const {name} Int)"));
    assertions.for_each(|assertion| _ = writeln!(text, "(assert {assertion})"));
    text + "(check-sat)\n(pop 1)\n"
}

/// z3 does not find by itself that a multiple of a multiple is one. So for a fact that rests on that,
/// these are the divisions that are exact, each with its quotient.
fn exact_divisions(fact: &Fact) -> Vec<(usize, &'static str)> {
    let all = [(2, "(* q2 q)"), (3, "q2")].into_iter();
    all.filter(|&(place, _)| fact.is_chain && place < fact.divisions()).collect()
}

fn fact(number: usize, fact: &Fact) -> String {
    let names: Vec<_> =
        facts::NAMES[..4 * fact.divisions()].iter().map(|&name| name.to_owned()).collect();
    let (divisions, exact) = (names.as_chunks().0, exact_divisions(fact));
    let parameters: Vec<_> = names.iter().map(|name| format!("({name} Int)")).collect();
    let mut text = format!(
        "\n(define-fun fact{number} ({}) Bool\n  {})\n",
        parameters.join(" "),
        guard(&fact.guard, &names)
    );
    let mut given = vec![format!("(not (fact{number} {}))", names.join(" "))];
    for (place, [x, y, q, r]) in divisions.iter().enumerate() {
        let Some((_, quotient)) = exact.iter().find(|it| it.0 == place) else {
            given.push(format!(
                "(and (= {x} (+ (* {q} {y}) {r})) (=> (> {y} 0) (and (<= 0 {r}) (< {r} {y}))))"
            ));
            continue;
        };
        let denial = format!("(not (and (> {y} 0) (= {x} (* {quotient} {y}))))");
        let about =
            format!("where that fails, {x} divided by {y} is {quotient}, with no remainder");
        text += &question(&about, &names, given.iter().cloned().chain([denial]));
        given.push(format!("(and (= {q} {quotient}) (= {r} 0))"));
    }
    text + &question("that is true of all divisions", &names, given.into_iter())
}

fn terms(all: &[Term], names: &[String]) -> String {
    all.iter().map(|it| term(it, names)).collect::<Vec<_>>().join(" ")
}

fn constant(term: &Term) -> Option<Term> {
    Some(term.simplified()).filter(|it| matches!(it, Term::Number(_)))
}

fn term(whole: &Term, names: &[String]) -> String {
    let (operator, operands) = match whole {
        &Term::Name(place) => return names[place].clone(),
        Term::Number(number @ 0..) => return number.to_string(),
        Term::Number(number) => return format!("(- {})", number.unsigned_abs()),
        Term::If(choice) => {
            return format!("(ite {} {})", guard(&choice.0, names), terms(&choice.1, names));
        }
        Term::Apply(operator, operands) => (operator, &**operands),
    };
    let [x, y] = operands.clone();
    let (function, operands) = match (operator, constant(&x), constant(&y)) {
        (Operator::Plus, ..) => ("+", [x, y]),
        (Operator::Minus, ..) => ("-", [x, y]),
        (Operator::Times, Some(factor), _) => ("*", [factor, y]),
        (Operator::Times, _, Some(factor)) => ("*", [factor, x]),
        (Operator::Times, ..) => ("product", [x, y]),
        (Operator::Div, _, Some(divisor @ Term::Number(1..))) => ("div", [x, divisor]),
        (Operator::Mod, _, Some(divisor @ Term::Number(1..))) => ("mod", [x, divisor]),
        (Operator::Div | Operator::Mod, Some(_), Some(_)) => {
            return term(&whole.simplified(), names);
        }
        (Operator::Div, ..) => ("quotient", [x, y]),
        (Operator::Mod, ..) => ("remainder", [x, y]),
    };
    format!("({function} {})", terms(&operands, names))
}

fn guard(whole: &Guard, names: &[String]) -> String {
    let list = |function: &str, parts: &[Guard], empty: &str| match parts {
        [] => empty.to_owned(),
        [only] => guard(only, names),
        _ => format!(
            "({function} {})",
            parts.iter().map(|it| guard(it, names)).collect::<Vec<_>>().join(" ")
        ),
    };
    let (x, relation, y) = match whole {
        Guard::All(parts) => return list("and", parts, "true"),
        Guard::Any(parts) => return list("or", parts, "false"),
        Guard::Compare(x, relation, y) => (x.clone(), relation, y.clone()),
    };
    let function = match relation {
        Relation::Equal => "=",
        Relation::Unequal => "distinct",
        Relation::Below => "<",
        Relation::AtMost => "<=",
        Relation::AtLeast => ">=",
        Relation::Above => ">",
        Relation::Divides => {
            return guard(
                &(x.clone().above(Term::ZERO) & y.remainder(x).equals(Term::ZERO)),
                names,
            );
        }
        Relation::DoesNotDivide => return format!("(not {})", guard(&x.divides(y), names)),
    };
    format!("({function} {})", terms(&[x, y], names))
}
