//! A proof on whole numbers, in words.

use cgt_core::{Dyadic, Player};
use cgt_prove::{Branch, Certificate, Ending, Goal, Need, Pairs, Rules};
use cgt_rulesets::cgt_rules::PairTest;
use cgt_rulesets::cgt_rules::numbers::{File, shown_sum};
use cgt_rulesets::cgt_rules::terms::Guard;

use super::cases::{Paired, Shown};
use super::prose::{label, listed_move};
use crate::error::Result;
use crate::page::{Page, formula};

const MOVES: &str = "Each turns a position into a sum of positions. It is legal if its condition \
    holds and each part is a position.";

const LEMMAS: &str = "G is at most H unless some Left option of G is at least H, or G is at least some \
    Right option of H. Each such option is met by a reply, after which the parts on G's side pair off \
    with those on H's, each no greater than its partner. That rules it out. The parts are born earlier, \
    so by induction on the two birthdays the lemmas may be used for them.";

const AMONG_NUMBERS: &str = "Some cases have a reply on each side. That is enough among numbers, where \
    every move leaves its maker worse off. So the lemmas are proved for positions whose followers are \
    all numbers, which is all that the theorem's own induction asks of them.";

const FORMULA: &str = "Call it x. The checker has confirmed by arithmetic that some line applies \
    to each position, and that by the formula each Left option is below x and each Right option above. By \
    induction and the simplicity theorem, the value is then x unless a canonical option of x lies between \
    the options too. These moves rule that out.";

pub(super) fn write_moves(file: &File, rules: &Rules, page: &mut Page<'_>) -> Result<()> {
    let has_choice = file.moves.iter().any(|written| written.names.len() > file.arity());
    let choice = if has_choice {
        " A name that is no entry is any whole number that makes it legal."
    } else {
        ""
    };
    page.section("Moves", &format!("{MOVES}{choice}"))?;
    let rows =
        file.moves.iter().map(|written| [listed_move(rules, written.line), keyed(&written.text)]);
    Ok(page.table(None, &rows.collect::<Vec<_>>())?)
}

/// A line of arithmetic, after its key.
pub(super) fn keyed(line: &str) -> String {
    line.split_once(": ")
        .map_or_else(|| formula(line), |(key, rest)| format!("{key}: {}", formula(rest)))
}

pub(super) fn why_play_ends(ending: &Ending, file: &File) -> String {
    let ranks: Vec<_> =
        ending.ranks.iter().map(|rank| formula(rank.shown(&file.entries))).collect();
    let position = formula(format_args!("({})", file.entries.join(", ")));
    let falls = match &ranks[..] {
        [] => "No move leaves any position.".into(),
        [rank] => format!(
            "The rank of {position} is {rank}. It is never negative, and each part of each option has a lower rank."
        ),
        _ => format!(
            "The ranks of {position} are, in order: {}. None is ever negative, and in each part of each \
             option the first rank that differs is lower.",
            ranks.join("; ")
        ),
    };
    match file.moves.iter().any(|written| written.names.len() > file.arity()) {
        true => format!(
            "{falls} A position has finitely many moves, since no chosen number is above {}.",
            formula(ending.bound.simplified().shown(&file.entries))
        ),
        false => falls,
    }
}

pub(super) struct Writer<'a> {
    pub(super) certificate: &'a Certificate,
    pub(super) file: &'a File,
    pub(super) rules: &'a Rules,
}

fn option(goal: &Goal, player: Player) -> String {
    shown_sum(&goal.sums[player.opponent()], &goal.names)
}

impl Writer<'_> {
    pub(super) fn write(&self, page: &mut Page<'_>) -> Result<()> {
        self.lemmas(page)?;
        for section in &self.certificate.pairs {
            self.pairs(&section.shown, &Certificate::goals_of_pairs(self.file, section), page)?;
        }
        if self.certificate.formula.is_some() { self.formula(page) } else { Ok(()) }
    }

    fn move_of(&self, goal: &Goal, player: Player) -> String {
        label(self.rules, goal.moves[player].map_or(0, |place| self.file.moves[place].line))
    }

    fn lemmas(&self, page: &mut Page<'_>) -> Result<()> {
        let lemmas = &self.certificate.lemmas;
        if !lemmas.is_empty() {
            let mut branches = lemmas.iter().flat_map(|it| it.branches.iter().flatten());
            let has_two =
                branches.any(|it| it.replies.left.is_some() && it.replies.right.is_some());
            page.section(
                "Lemmas",
                &format!("{LEMMAS} {}", if has_two { AMONG_NUMBERS } else { "" }),
            )?;
        }
        for (number, section) in (1..).zip(lemmas) {
            let lemma = &section.shown.lemma;
            let [low, high] = lemma.sums().map(|sum| shown_sum(&sum, &lemma.names));
            page.lemma(number, &formula(lemma))?;
            page.proof(&format!("Let {}.", formula(format_args!("G = {low} and H = {high}"))))?;
            for (goal, branches) in self.certificate.goals_of_lemma(self.file, section) {
                let player = if goal.moves.left.is_some() { Player::Left } else { Player::Right };
                let (side, by) = (formula(player.pick("G", "H")), self.move_of(&goal, player));
                let start = match branches {
                    [] => {
                        format!("Where the lemma applies, {player} has no move in {side} by {by}.")
                    }
                    _ => format!(
                        "By {by}, {player} moves in {side} to {}.",
                        formula(option(&goal, player))
                    ),
                };
                self.goal(&start, &goal, branches, ["G", "H"], page)?;
            }
            page.end("proof")?;
        }
        Ok(())
    }

    fn pairs(&self, pairs: &Pairs, goals: &[(Goal, &[Branch])], page: &mut Page<'_>) -> Result<()> {
        let entries = &self.file.entries;
        let from = formula(format_args!(
            "({}){}",
            entries.join(", "),
            pairs.guard.shown_after_if(entries)
        ));
        if goals.iter().all(|(_, branches)| branches.is_empty()) {
            let none = format!("There are none: from {from}, the players can never both move.");
            return Ok(page.section("Pairs", &none)?);
        }
        let f1 = "It is F1 if Left can move from B to at least A, or Right from A to at most B.";
        let f2 = "It is F2 if Left can move from B to at least what Right can move to from A.";
        let tests = match pairs.test {
            Some(PairTest::F1) => f1.to_owned(),
            Some(PairTest::F2) => f2.to_owned(),
            None => format!("{f1} {f2}"),
        };
        let sums = match pairs.guard == Guard::TRUE {
            true => " Moves in different parts of a sum can be made in either order, which is F2.",
            false => "",
        };
        let start = format!("From {from}, let Left move to A and Right to B. This is a pair.");
        page.section("Pairs", &format!("{start} {tests}{sums}"))?;
        for (goal, branches) in goals {
            let [left, right] = Player::BOTH.map(|player| self.move_of(goal, player));
            let [a, b] = Player::BOTH.map(|player| {
                formula(format_args!("{} = {}", player.pick("A", "B"), option(goal, player)))
            });
            let start = match branches {
                [] => format!("Left's {left} and Right's {right} are never both legal."),
                _ => format!("By {left}, Left moves to {a}.\nBy {right}, Right moves to {b}."),
            };
            self.goal(&start, goal, branches, ["A", "B"], page)?;
        }
        Ok(())
    }

    fn formula(&self, page: &mut Page<'_>) -> Result<()> {
        page.section("Formula", FORMULA)?;
        for (goal, branches) in self.certificate.goals_of_formula(self.file) {
            let (Need::Reach(player, halvings), [_, ..]) = (goal.need.clone(), branches) else {
                continue;
            };
            let kind = match halvings {
                0 => format!("is a {} integer", player.pick("positive", "negative")),
                _ => format!("has the denominator {}", 1_u64 << halvings),
            };
            let bound = formula(format_args!(
                "x {} {}",
                player.pick("-", "+"),
                Dyadic::ONE.halved(halvings.into())
            ));
            let start = format!(
                "Where x {kind}, {player} can move to at {} {bound}.",
                player.pick("least", "most")
            );
            self.goal(&start, &goal, branches, ["", ""], page)?;
        }
        Ok(())
    }

    /// `sides` names the lower sum and the higher, unless there is only one position.
    fn goal(
        &self,
        start: &str,
        goal: &Goal,
        branches: &[Branch],
        sides: [&str; 2],
        page: &mut Page<'_>,
    ) -> Result<()> {
        page.gap()?;
        start.lines().try_for_each(|line| page.indented(2, line))?;
        for (place, branch) in branches.iter().enumerate() {
            let case = Shown::new(goal, branch, self.file);
            let condition = match (case.condition.as_ref().map(formula), place) {
                (Some(condition), 0) => format!("If {condition}"),
                (Some(condition), _) => format!("Otherwise, if {condition}"),
                (None, 0) => "Always".into(),
                (None, _) => "Otherwise".into(),
            };
            let is_pair = goal.moves.left.is_some() && goal.moves.right.is_some();
            page.indented(
                4,
                &if is_pair {
                    format!("{condition}, {}:", case.test)
                } else {
                    format!("{condition}:")
                },
            )?;
            for (player, side) in [Player::Right, Player::Left].into_iter().zip(sides) {
                let Some(reply) = case.reply(player) else { continue };
                let verb = if side.is_empty() {
                    "moves".to_owned()
                } else {
                    format!("replies in {}", formula(side))
                };
                let (by, from, to) =
                    (label(self.rules, reply.line), formula(&reply.from), formula(&reply.to));
                page.indented(6, &format!("{player} {verb} by {by}, from {from} to {to}."))?;
            }
            for Paired { low, high, lemma } in &case.pairing {
                page.indented(
                    6,
                    &match lemma {
                        Some(lemma) => format!(
                            "{}, by Lemma {lemma}.",
                            formula(format_args!("{low} <= {high}"))
                        ),
                        None if low == high => format!("{} is on both sides.", formula(low)),
                        None => {
                            format!("{} are the same.", formula(format_args!("{low} and {high}")))
                        }
                    },
                )?;
            }
        }
        Ok(())
    }
}
