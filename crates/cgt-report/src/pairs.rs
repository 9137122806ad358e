//! Every pair of moves, as CSV. It is the way to find the case split for a new game.

use std::borrow::Cow;
use std::io::Write;
use std::ops::ControlFlow;

use cgt_core::verify::{Survey, Working};
use cgt_core::{Budget, ByPlayer, Family, Followers, Form, MoveGraph, Player};
use cgt_rulesets::Catalogue;
use cgt_rulesets::cgt_rules::Rules;

use crate::csv::{self, inert};
use crate::error::Result;
pub use crate::narrator::{f1_reply, manner};

const COLUMNS: [&str; 8] =
    ["position", "left", "right", "f1", "f2", "f1_replier", "left_line", "right_line"];

/// The columns that every listing has.
const USUAL_COLUMNS: usize = 6;

/// For each player, the line of a rules file that makes each of their options, in order.
type Lines = ByPlayer<Vec<String>>;

/// Writes the pairs of a ruleset's family up to a size, or to its default size. For a rules file,
/// the last two columns give the first line that makes each move.
///
/// ```
/// use cgt_core::Budget;
/// use cgt_rulesets::Catalogue;
///
/// let (catalogue, mut out) = (Catalogue::built_in(), Vec::new());
/// cgt_report::pairs::write_family(&catalogue, "push", None, Some(2), &Budget::unlimited(), &mut out)?;
/// assert!(out.ends_with(b"RL,L,.L,identical,failing,left\n"));
/// # Ok::<(), cgt_report::Error>(())
/// ```
///
/// # Errors
/// If there is no such family, or its search or the writer fails.
pub fn write_family(
    catalogue: &Catalogue,
    ruleset: &str,
    family: Option<&str>,
    size: Option<usize>,
    budget: &Budget,
    out: &mut dyn Write,
) -> Result<()> {
    let (domain, rules) = (catalogue.domain(ruleset, family)?, catalogue.added_rules(ruleset));
    let mut listing = Listing::new(rules.is_some(), out);
    let mut written = Ok(());
    domain.for_each_working(size.unwrap_or(domain.size_for(None)), budget, |working| {
        let lines = rules.map(|rules| lines(rules, working.position().text(), budget));
        written = lines.transpose().and_then(|lines| listing.write(working, lines));
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    written.and_then(|()| listing.finish())
}

/// Writes the pairs of a form's followers. If the catalogue has a rules file, the last two columns
/// give the lines that make the moves in its positions.
///
/// # Errors
/// If the search or the writer fails.
pub fn write_followers(
    catalogue: &Catalogue,
    root: Form,
    budget: &Budget,
    out: &mut dyn Write,
) -> Result<()> {
    let has_file = catalogue.added().iter().any(|it| catalogue.added_rules(it.name()).is_some());
    let lines_of = |text: &str| {
        let (name, row) = text.strip_suffix(')')?.split_once('(')?;
        let rules = catalogue.added_rules(name.trim_start_matches('-'))?;
        // A sum has parentheses within, and its moves are those of no one position.
        let lines = (!row.contains(['(', ')'])).then(|| lines(rules, row, budget))?;
        Some(lines.map(|ByPlayer { left, right }| match name.starts_with('-') {
            true => ByPlayer { left: right, right: left },
            false => ByPlayer { left, right },
        }))
    };
    let survey = Survey::new(Followers::of([root], budget)?, budget)?;
    Listing::new(has_file, out).write_survey(&survey, lines_of)
}

/// Writes the pairs of a graph. Its names are written so that they stay text in a spreadsheet.
///
/// # Errors
/// If the search or the writer fails.
pub fn write_graph(graph: &MoveGraph, budget: &Budget, out: &mut dyn Write) -> Result<()> {
    let survey = Survey::new(graph.clone(), budget)?;
    Listing { field: inert, ..Listing::new(false, out) }.write_survey(&survey, |_| None)
}

fn lines(rules: &Rules, row: &str, budget: &Budget) -> Result<Lines> {
    let position = rules.position(row)?;
    ByPlayer::try_from_fn(|player| {
        Ok(position.lines_of_options(player, budget)?.iter().map(usize::to_string).collect())
    })
}

struct Listing<'a> {
    out: ::csv::Writer<&'a mut dyn Write>,
    columns: usize,
    field: fn(&str) -> Cow<'_, str>,
    /// The header waits for the search, so that a refused size prints nothing.
    has_header: bool,
}

impl<'a> Listing<'a> {
    fn new(has_lines: bool, out: &'a mut dyn Write) -> Self {
        let columns = if has_lines { COLUMNS.len() } else { USUAL_COLUMNS };
        Self { out: csv::writer(out), columns, field: |text| text.into(), has_header: false }
    }

    fn start(&mut self) -> Result<()> {
        if !std::mem::replace(&mut self.has_header, true) {
            self.out.write_record(&COLUMNS[..self.columns]).map_err(csv::failure)?;
        }
        Ok(())
    }

    fn write_survey(
        mut self,
        survey: &Survey<impl Family>,
        lines_of: impl Fn(&str) -> Option<Result<Lines>>,
    ) -> Result<()> {
        (0..survey.family().count()).try_for_each(|row| {
            let working = survey.working(&survey.family().listed(row))?;
            self.write(&working, lines_of(working.position().text()).transpose()?)
        })?;
        self.finish()
    }

    fn finish(mut self) -> Result<()> {
        self.start()?;
        Ok(self.out.flush()?)
    }

    fn write(&mut self, working: &Working, lines: Option<Lines>) -> Result<()> {
        self.start()?;
        let position = (self.field)(working.position().text());
        let rights = working.options(Player::Right).len();
        for (place, pair) in working.pairs().enumerate() {
            let pair = pair?;
            let [left, right] = Player::BOTH.map(|player| (self.field)(pair.option(player).text()));
            let replier = f1_reply(&pair).map_or("", |(player, _)| player.pick("left", "right"));
            let (f1, f2) = (manner(pair.f1()), manner(pair.f2()));
            let [left_line, right_line] = lines.as_ref().map_or([""; 2], |lines| {
                [&lines.left[place / rights], &lines.right[place % rights]]
            });
            let fields = [&position, &left, &right, f1, f2, replier, left_line, right_line];
            self.out.write_record(&fields[..self.columns]).map_err(csv::failure)?;
        }
        Ok(())
    }
}
