//! A proof on whole numbers, in words.

use std::io::Write;

use cgt_core::{Dyadic, Player};
use cgt_prove::{Branch, Certificate, Ending, Goal, Need, Pairs};
use cgt_rulesets::cgt_rules::PairTest;
use cgt_rulesets::cgt_rules::numbers::{File, shown_sum};
use cgt_rulesets::cgt_rules::terms::Guard;

use super::cases::Shown;
use super::prose::{indented, paragraph, table};
use crate::error::Result;

const MOVES: &str = "Moves. Each turns a position into a sum of positions. It is legal if its condition \
    holds and each part is a position.";

const LEMMAS: &str = "G <= H holds unless some Left option of G is at least H, or G is at least some \
    Right option of H. Each such option is met by a reply, after which the parts on G's side pair off \
    with those on H's, each no greater than its partner. That rules it out. The parts are born earlier, \
    so by induction on the two birthdays the lemmas may be used for them.";

const AMONG_NUMBERS: &str = "Some cases have a reply on each side. That is enough among numbers, where \
    every move leaves its maker worse off. So the lemmas are proved for positions whose followers are \
    all numbers, which is all that the theorem's own induction asks of them.";

const FORMULA: &str = "Formula. Call it x. The checker has confirmed by arithmetic that some line applies \
    to each position, and that by the formula each Left option is below x and each Right option above. By \
    induction and the simplicity theorem, the value is then x unless a canonical option of x lies between \
    the options too. These moves rule that out.";

pub(super) fn write_moves(file: &File, out: &mut dyn Write) -> Result<()> {
    let has_choice = file.moves.iter().any(|written| written.names.len() > file.arity());
    let choice = if has_choice {
        " A name that is no entry is any whole number that makes it legal."
    } else {
        ""
    };
    paragraph(out, &format!("{MOVES}{choice}"))?;
    let rows =
        file.moves.iter().map(|written| [format!("line {}", written.line), written.text.clone()]);
    table(out, &rows.collect::<Vec<_>>())
}

pub(super) fn why_play_ends(ending: &Ending, file: &File) -> String {
    let ranks: Vec<_> =
        ending.ranks.iter().map(|rank| rank.shown(&file.entries).to_string()).collect();
    let position = file.entries.join(", ");
    let falls = match &ranks[..] {
        [] => "No move leaves any position.".into(),
        [rank] => format!(
            "The rank of ({position}) is {rank}. It is never negative, and each part of each option has a lower rank."
        ),
        _ => format!(
            "The ranks of ({position}) are, in order: {}. None is ever negative, and in each part of each \
             option the first rank that differs is lower.",
            ranks.join("; ")
        ),
    };
    match file.moves.iter().any(|written| written.names.len() > file.arity()) {
        true => format!(
            "{falls} A position has finitely many moves, since no chosen number is above {}.",
            ending.bound.simplified().shown(&file.entries)
        ),
        false => falls,
    }
}

pub(super) fn write_argument(
    certificate: &Certificate,
    file: &File,
    out: &mut dyn Write,
) -> Result<()> {
    if !certificate.lemmas.is_empty() {
        let mut branches = certificate.lemmas.iter().flat_map(|it| it.branches.iter().flatten());
        let has_two = branches.any(|it| it.replies.left.is_some() && it.replies.right.is_some());
        paragraph(out, &format!("Lemmas. {LEMMAS} {}", if has_two { AMONG_NUMBERS } else { "" }))?;
    }
    for (number, section) in (1..).zip(&certificate.lemmas) {
        let lemma = &section.shown.lemma;
        let [low, high] = lemma.sums().map(|sum| shown_sum(&sum, &lemma.names));
        writeln!(out)?;
        indented(out, 0, &format!("Lemma {number}. {lemma}"))?;
        indented(out, 0, &format!("Proof. Let G = {low} and H = {high}."))?;
        for (goal, branches) in certificate.goals_of_lemma(file, section) {
            let player = if goal.moves.left.is_some() { Player::Left } else { Player::Right };
            let (side, line) = (player.pick("G", "H"), line_of(&goal, player, file));
            let start = match branches {
                [] => format!(
                    "Where the lemma applies, {player} has no move in {side} by line {line}."
                ),
                _ => format!(
                    "By line {line}, {player} moves in {side} to {}.",
                    option(&goal, player)
                ),
            };
            write_goal(&start, &goal, branches, ["G", "H"], file, out)?;
        }
    }
    for section in &certificate.pairs {
        write_pairs(&section.shown, &Certificate::goals_of_pairs(file, section), file, out)?;
    }
    if certificate.formula.is_some() {
        write_formula(certificate, file, out)?;
    }
    Ok(())
}

fn line_of(goal: &Goal, player: Player, file: &File) -> usize {
    goal.moves[player].map_or(0, |place| file.moves[place].line)
}

fn option(goal: &Goal, player: Player) -> String {
    shown_sum(&goal.sums[player.opponent()], &goal.names)
}

fn write_pairs(
    pairs: &Pairs,
    goals: &[(Goal, &[Branch])],
    file: &File,
    out: &mut dyn Write,
) -> Result<()> {
    let from =
        format!("({}){}", file.entries.join(", "), pairs.guard.shown_after_if(&file.entries));
    let is_all = pairs.guard == Guard::TRUE;
    if goals.iter().all(|(_, branches)| branches.is_empty()) {
        return paragraph(
            out,
            &format!("Pairs. There are none: from {from}, the players can never both move."),
        );
    }
    let f1 = "It is F1 if Left can move from B to at least A, or Right from A to at most B.";
    let f2 = "It is F2 if Left can move from B to at least what Right can move to from A.";
    let tests = match pairs.test {
        Some(PairTest::F1) => f1.to_owned(),
        Some(PairTest::F2) => f2.to_owned(),
        None => format!("{f1} {f2}"),
    };
    let sums = if is_all {
        " Moves in different parts of a sum can be made in either order, which is F2."
    } else {
        ""
    };
    paragraph(
        out,
        &format!(
            "Pairs. From {from}, let Left move to A and Right to B. This is a pair. {tests}{sums}"
        ),
    )?;
    for (goal, branches) in goals {
        let [left, right] = Player::BOTH.map(|player| line_of(goal, player, file));
        let [a, b] = Player::BOTH.map(|player| option(goal, player));
        let start = match branches {
            [] => format!("Left's line {left} and Right's line {right} are never both legal."),
            _ => format!(
                "By line {left}, Left moves to A = {a}.\nBy line {right}, Right moves to B = {b}."
            ),
        };
        write_goal(&start, goal, branches, ["A", "B"], file, out)?;
    }
    Ok(())
}

fn write_formula(certificate: &Certificate, file: &File, out: &mut dyn Write) -> Result<()> {
    paragraph(out, FORMULA)?;
    for (goal, branches) in certificate.goals_of_formula(file) {
        let (Need::Reach(player, halvings), [_, ..]) = (goal.need.clone(), branches) else {
            continue;
        };
        let kind = match halvings {
            0 => format!("is a {} integer", player.pick("positive", "negative")),
            _ => format!("has the denominator {}", 1_u64 << halvings),
        };
        let (bound, step) =
            (player.pick("least x -", "most x +"), Dyadic::ONE.halved(halvings.into()));
        write_goal(
            &format!("Where x {kind}, {player} can move to at {bound} {step}."),
            &goal,
            branches,
            ["", ""],
            file,
            out,
        )?;
    }
    Ok(())
}

/// `sides` names the lower sum and the higher, unless there is only one position.
fn write_goal(
    start: &str,
    goal: &Goal,
    branches: &[Branch],
    sides: [&str; 2],
    file: &File,
    out: &mut dyn Write,
) -> Result<()> {
    writeln!(out)?;
    start.lines().try_for_each(|line| indented(out, 2, line))?;
    for (place, branch) in branches.iter().enumerate() {
        let case = Shown::new(goal, branch, file);
        let condition = match (&case.condition, place) {
            (Some(condition), 0) => format!("If {condition}"),
            (Some(condition), _) => format!("Otherwise, if {condition}"),
            (None, 0) => "Always".into(),
            (None, _) => "Otherwise".into(),
        };
        let is_pair = goal.moves.left.is_some() && goal.moves.right.is_some();
        indented(
            out,
            4,
            &if is_pair { format!("{condition}, {}:", case.test) } else { format!("{condition}:") },
        )?;
        for (player, side) in [Player::Right, Player::Left].into_iter().zip(sides) {
            let Some(reply) = case.reply(player) else { continue };
            let verb =
                if side.is_empty() { "moves".to_owned() } else { format!("replies in {side}") };
            indented(
                out,
                6,
                &format!(
                    "{player} {verb} by line {}, from {} to {}.",
                    reply.line, reply.from, reply.to
                ),
            )?;
        }
        for paired in &case.pairing {
            let (low, high) = (&paired.low, &paired.high);
            indented(
                out,
                6,
                &match paired.lemma {
                    Some(lemma) => format!("{low} <= {high}, by Lemma {lemma}."),
                    None if low == high => format!("{low} is on both sides."),
                    None => format!("{low} and {high} are the same."),
                },
            )?;
        }
    }
    Ok(())
}
