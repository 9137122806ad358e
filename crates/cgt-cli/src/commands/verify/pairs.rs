//! `cgt verify --pairs`: every pair of moves, as CSV.

use std::ops::ControlFlow;

use cgt_core::ruleset::Domain;
use cgt_core::verify::{Survey, Working};
use cgt_core::{Family, Player};

use crate::commands::findings::{f1_reply, manner};
use crate::console::Console;
use crate::failure::Result;
use crate::text::write_csv;

const HEADER: [&str; 6] = ["position", "left", "right", "f1", "f2", "f1_replier"];

pub(super) fn of_survey(survey: &Survey<impl Family>, console: &mut Console) -> Result<()> {
    write_csv(console, HEADER)?;
    let family = survey.family();
    (0..family.count()).try_for_each(|row| write(&survey.working(&family.listed(row))?, console))
}

pub(super) fn of_domain(domain: &Domain, size: usize, console: &mut Console) -> Result<()> {
    // The header waits for the search, so that a refused size prints nothing.
    let mut header = Some(HEADER);
    let mut written = Ok(());
    domain.for_each_working(size, &console.budget(), |working| {
        let headed = header.take().map_or(Ok(()), |header| write_csv(console, header));
        written = headed.map_err(Into::into).and_then(|()| write(working, console));
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    header.map_or(written, |header| Ok(write_csv(console, header)?))
}

fn write(working: &Working, console: &mut Console) -> Result<()> {
    for pair in working.pairs() {
        let pair = pair?;
        let [left, right] = Player::BOTH.map(|player| pair.option(player).text());
        let replier = f1_reply(&pair).map_or("", |(player, _)| player.pick("left", "right"));
        let (f1, f2) = (manner(pair.f1()), manner(pair.f2()));
        write_csv(console, [working.position().text(), left, right, f1, f2, replier])?;
    }
    Ok(())
}
