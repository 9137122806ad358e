//! The lemmas and pairs of a proof on rows, in words.

use cgt_core::Player;
use cgt_core::text::position;
use cgt_prove::{Aim, Case, Clauses, Closing, Condition, Example, RowGrounds, Rules, Test};
use cgt_rulesets::cgt_rules::rows::{Form, Lemma};

use super::prose::label;
use crate::error::Result;
use crate::page::{Page, code, formula};

const PAIRS: &str = "From one row, let Left move to A and Right to B. The pair is F1, identical, if Left \
    can move from B to A, or Right from A to B. It is F2, identical, if Left from B and Right from A can \
    reach one row.";

const PAIRS_BY_LEMMAS: &str = "From one row, let Left move to A and Right to B. The pair is F1 if Left can \
    move from B to at least A, or Right from A to at most B. It is F2 if Left can move from B to at least \
    what Right can move to from A. Each comparison is of identical rows, or is one use of a lemma.";

const EXAMINED: &str = "Finite automata have examined every pair of every row.";

const TABLE: &str = "For each two moves, the table gives the tests that close their pairs, each with a \
    shortest row that needs it.";

const LEMMAS: &str = "Each says that some rows G are at least some rows H. That holds unless a Right option \
    of G is at most H, or a Left option of H is at least G. Each such option is met by a reply, which \
    leaves two rows that are identical, or are compared by one lemma. Those are born earlier, so this is an \
    induction on the two birthdays.";

const AMONG_NUMBERS: &str = "A reply on each side is enough among numbers, where every move leaves its maker \
    worse off. So the lemmas are proved for rows whose followers are all numbers, which is all that the \
    theorem's own induction asks of them.";

const EDITS: &str = "Edits spell G and H together, starting in the first state. A step `L a` adds `L` to both \
    rows and goes to the state `a`. `L/R` adds `L` to G and `R` to H, where either may be absent. Brackets \
    hold a choice of cells, and `end` lets both rows end.";

pub(super) fn write(grounds: &RowGrounds, rules: &Rules, page: &mut Page<'_>) -> Result<()> {
    let (lemmas, cases) = (grounds.lemmas(), grounds.cases.as_ref());
    let is_of_numbers = grounds.argument.as_ref().is_some_and(|it| it.aim() > Aim::Lemmas);
    if !lemmas.is_empty() {
        let mut examples =
            cases.iter().flat_map(|it| &it.lemmas).flatten().flat_map(|it| &it.examples);
        let has_two = examples.any(|it| it.closing.as_ref().is_some_and(|it| it.test == Test::F2));
        let has_edits =
            lemmas.iter().flat_map(|it| &it.forms).any(|it| matches!(it, Form::Edits(_)));
        let parts = [
            (LEMMAS, true),
            (AMONG_NUMBERS, has_two || (is_of_numbers && cases.is_none())),
            (EDITS, has_edits),
        ];
        page.section(
            "Lemmas",
            &Vec::from_iter(parts.iter().filter(|it| it.1).map(|it| it.0)).join(" "),
        )?;
    }
    for (place, lemma) in lemmas.iter().enumerate() {
        write_lemma(place + 1, lemma, cases.map(|it| &it.lemmas[place][..]), rules, page)?;
    }
    let tests = if is_of_numbers && !lemmas.is_empty() { PAIRS_BY_LEMMAS } else { PAIRS };
    let Some(cases) = cases.map(|it| &it.pairs) else {
        return Ok(page.section("Pairs", &format!("{tests} {EXAMINED}"))?);
    };
    if cases.iter().all(|case| case.examples.is_empty()) {
        return Ok(page.section("Pairs", "There are none: in no row can both players move.")?);
    }
    page.section("Pairs", &format!("{tests} {EXAMINED} {TABLE}"))?;
    write_pairs(cases, rules, page)
}

fn write_lemma(
    number: usize,
    lemma: &Lemma,
    cases: Option<&[Case]>,
    rules: &Rules,
    page: &mut Page<'_>,
) -> Result<()> {
    let is_plain = lemma.forms == [Form::NoMoves];
    let statement = match lemma.text.split_once(" if ").filter(|_| is_plain) {
        Some((inequality, condition)) => format!("{} if {condition}", formula(inequality)),
        None => code(&lemma.text),
    };
    page.lemma(number, &statement)?;
    let mut rows = Vec::new();
    for case in cases.unwrap_or_default() {
        for (player, line) in
            Player::BOTH.into_iter().filter_map(|player| Some((player, case.lines[player]?)))
        {
            rows.extend(case.examples.iter().map(|example| {
                let (own, other) = (&example.row, &example.options[player.opponent()]);
                let [g, h] = player.pick([other, own], [own, other]).map(|row| shown(row));
                let reply = example
                    .closing
                    .as_ref()
                    .map(|it| reply(it, player.pick(["G", "the option"], ["the option", "H"])));
                [
                    format!("{player}, {}", label(rules, line)),
                    g,
                    h,
                    shown(&example.options[player]),
                    reply.unwrap_or_default(),
                ]
            }));
        }
    }
    let examined = "Finite automata have found a reply to every such option";
    page.proof(&match (cases, &rows[..]) {
        (Some(_), []) => "There is no such option.".into(),
        (None, _) => format!("{examined}."),
        _ => format!("{examined}. The table has a shortest example of each kind."),
    })?;
    if !rows.is_empty() {
        page.table(Some(["move", "G", "H", "option", "reply"]), &rows)?;
    }
    Ok(page.end("proof")?)
}

fn write_pairs(cases: &[Case], rules: &Rules, page: &mut Page<'_>) -> Result<()> {
    let (mut rows, mut sentences) = (Vec::new(), Vec::new());
    for case in cases {
        let [left, right] =
            Player::BOTH.map(|player| label(rules, case.lines[player].unwrap_or(0)));
        let row = |[test, row, a, b, reply]: [String; 5]| {
            [left.clone(), right.clone(), test, row, a, b, reply]
        };
        rows.extend(case.examples.iter().map(columns).map(row));
        if case.examples.is_empty() {
            rows.push(row(["-", "-", "-", "-", "no row allows both moves"].map(String::from)));
        }
        sentences.extend(
            case.clauses
                .as_ref()
                .map(|it| format!("Left's {left} with Right's {right} is {}.", condition(it))),
        );
    }
    page.table(Some(["Left", "Right", "test", "row", "A", "B", "reply"]), &rows)?;
    if !sentences.is_empty() {
        page.section("Conditions", "The cells of a move are those that it matches one by one, and not by a run. The automata have checked each of these sentences too.")?;
        page.gap()?;
    }
    Ok(sentences.iter().try_for_each(|sentence| page.indented(2, sentence))?)
}

/// `F1 if the two moves share a cell, and F2 otherwise`.
pub(super) fn condition(clauses: &Clauses) -> String {
    let has_two_f1 = clauses.iter().filter(|it| it.1 != [Test::F2]).count() > 1;
    let clause = |&(condition, tests): &(Option<Condition>, &[Test])| {
        let test = match *tests {
            [Test::F1(player)] if has_two_f1 => format!("F1 by {player}'s reply"),
            _ => tests[0].to_string(),
        };
        let condition = match condition {
            None => return format!("and {test} otherwise"),
            Some(Condition::Share) => "the two moves share a cell".into(),
            Some(Condition::Overlap) => "the two moves overlap".into(),
            Some(Condition::Apart(player)) => {
                format!("{player}'s move lies wholly to the left of {}'s", player.opponent())
            }
            Some(Condition::Further(player, end)) => {
                format!("{player}'s move reaches further to the {}", end.side())
            }
            Some(Condition::Level(end)) => {
                format!("the two moves have the same {}most cell", end.side())
            }
        };
        format!("{test} if {condition}")
    };
    clauses.iter().map(clause).collect::<Vec<_>>().join(", ").replacen(", F", ", else F", 1)
}

fn shown(row: &str) -> String {
    code(position(row))
}

/// `names` are those of the row that Left replies in, and of Right's.
fn reply(closing: &Closing, names: [&str; 2]) -> String {
    let (left, right) = (shown(&closing.rows.left), shown(&closing.rows.right));
    let Some(lemma) = closing.lemma.map(|place| place + 1) else {
        return match closing.test {
            Test::F1(player) => {
                let (own, other) = player.orient(names[0], names[1]);
                format!("{player} moves from {own} to {other}")
            }
            _ => format!("both reach {left}"),
        };
    };
    let (at_least, at_most) = (formula(">="), formula("<="));
    match closing.test {
        Test::F1(Player::Left) => {
            format!("Left reaches {left} {at_least} {right}, by Lemma {lemma}")
        }
        Test::F1(Player::Right) => {
            format!("Right reaches {right} {at_most} {left}, by Lemma {lemma}")
        }
        _ => format!("they reach {left} {at_least} {right}, by Lemma {lemma}"),
    }
}

fn columns(example: &Example) -> [String; 5] {
    let [row, a, b] =
        [&example.row, &example.options.left, &example.options.right].map(|row| shown(row));
    match &example.closing {
        Some(closing) => [closing.test.to_string(), row, a, b, reply(closing, ["B", "A"])],
        None => ["open".into(), row, a, b, "neither test is met".into()],
    }
}
