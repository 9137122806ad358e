//! Printing a table on every thread, a page of rows each, and writing the pages in order.

use std::io::{self, Write};
use std::ops::Range;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use cgt_core::{Budget, Error};

use crate::error::Result;

const ROWS_A_PAGE: usize = 4096;

/// How many writes a thread may be ahead by, so that long values do not pile up.
const WRITES_AHEAD: usize = 8;

/// Prints some rows, in large writes, while the budget lasts.
pub(super) type Print<'a> =
    &'a (dyn Fn(Range<usize>, &mut dyn Write, &Budget) -> Result<()> + Sync);

enum Sent {
    Text(Vec<u8>),
    EndOfPage(Result<()>),
}

struct Outbox(SyncSender<Sent>);

/// Prints `count` rows. An error is the first in their order, and nothing after it is written.
pub(super) fn write(
    count: usize,
    print: Print<'_>,
    budget: &Budget,
    out: &mut dyn Write,
) -> Result<()> {
    let pages = count.div_ceil(ROWS_A_PAGE);
    let printers = budget.threads().min(pages);
    if printers < 2 || pages < 3 {
        return print(0..count, out, budget);
    }
    let rows = |page: usize| page * ROWS_A_PAGE..count.min((page + 1) * ROWS_A_PAGE);
    let channels = (0..printers).map(|_| sync_channel(WRITES_AHEAD));
    let (senders, receivers): (Vec<_>, Vec<_>) =
        channels.map(|(sender, receiver)| (Mutex::new(Some(sender)), receiver)).unzip();
    let help = |printer: usize, budget: &Budget| {
        // Taken, so that a panic here hangs up.
        let sender = senders[printer].lock().ok().and_then(|mut sender| sender.take());
        let Some(mut outbox) = sender.map(Outbox) else { return };
        (printer..pages).step_by(printers).try_for_each(|page| {
            let end = print(rows(page), &mut outbox, budget);
            outbox.0.send(Sent::EndOfPage(end)).ok()
        });
    };
    // The receivers are moved, so that they hang up as soon as no more is wanted.
    budget.with_helpers(printers, &help, move |started| {
        (0..pages).try_for_each(|page| match receivers[..started].get(page % printers) {
            Some(receiver) => pass_on(receiver, budget, out),
            None => print(rows(page), out, budget),
        })
    })
}

fn pass_on(receiver: &Receiver<Sent>, budget: &Budget, out: &mut dyn Write) -> Result<()> {
    for sent in receiver {
        budget.check()?;
        match sent {
            Sent::Text(bytes) => out.write_all(&bytes)?,
            Sent::EndOfPage(result) => return result,
        }
    }
    Err(Error::input("a thread that was printing has panicked").into())
}

impl Write for Outbox {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let sent = self.0.send(Sent::Text(bytes.to_vec()));
        sent.map(|()| bytes.len()).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
