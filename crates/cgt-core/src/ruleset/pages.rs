//! Printing a table on every thread, a page of rows each, and writing the pages in order.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;

use super::table::{Batch, Table};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::platform;

const ROWS_A_PAGE: usize = 4096;

/// Text is passed on once there is this much, so long values do not pile up.
const FULL_BYTES: usize = 256 << 10;

/// Where rows are printed.
#[doc(hidden)]
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Page {
    /// The text so far.
    pub bytes: Vec<u8>,
    /// Room to print a value in, since allocating takes longer than its search.
    pub scratch: String,
}

type Print<'a> = &'a (dyn Fn(&str, &Game, &mut Page) -> Result<()> + Sync);

/// Takes some text, and says whether more is wanted.
type Sink<'a> = &'a mut dyn FnMut(&mut Vec<u8>) -> bool;

enum Sent {
    Text(Vec<u8>),
    EndOfPage(Result<()>),
}

impl Table {
    /// Has `print` add each position and its value to a page, and gives `write` the text in order.
    ///
    /// # Errors
    /// The first in the order of the rows. Nothing after it has been written.
    #[doc(hidden)]
    pub fn write_rows<E: From<Error>>(
        &self,
        print: impl Fn(&str, &Game, &mut Page) -> Result<()> + Sync,
        mut write: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut written = Ok(());
        let printed = self.print_pages(&print, platform::thread_count(), &mut |bytes| {
            written = write(bytes);
            written.is_ok()
        });
        written.and(printed.map_err(E::from))
    }

    fn print_pages(&self, print: Print<'_>, threads: usize, sink: Sink<'_>) -> Result<()> {
        let pages = self.count().div_ceil(ROWS_A_PAGE);
        let printers = if threads > 1 && pages > 2 { threads.min(pages) } else { 0 };
        let is_over = AtomicBool::new(false);
        let print: Print<'_> = &|position, value, page| match is_over.load(Relaxed) {
            true => Err(Error::cancelled()),
            false => print(position, value, page),
        };
        thread::scope(|scope| {
            let start = |first| {
                let (sender, receiver) = sync_channel(8);
                let work = move || {
                    let mut buffers = Default::default();
                    let sink: Sink<'_> = &mut |bytes| {
                        let bytes = std::mem::replace(bytes, Vec::with_capacity(bytes.len()));
                        sender.send(Sent::Text(bytes)).is_ok()
                    };
                    (first..pages).step_by(printers).try_for_each(|page| {
                        let end = self.print_page(page, print, &mut buffers, sink);
                        sender.send(Sent::EndOfPage(end)).ok()
                    });
                };
                platform::start_helper(scope, work).then_some(receiver)
            };
            let receivers = Vec::from_iter((0..printers).map(start));
            let mut buffers = Default::default();
            let printed =
                (0..pages).try_for_each(|page| match receivers.get(page % printers.max(1)) {
                    Some(Some(receiver)) => pass_on(receiver, sink),
                    _ => self.print_page(page, print, &mut buffers, sink),
                });
            is_over.store(true, Relaxed);
            printed
        })
    }

    fn print_page(
        &self,
        number: usize,
        print: Print<'_>,
        (batch, page): &mut (Batch, Page),
        sink: Sink<'_>,
    ) -> Result<()> {
        let mut flush = |page: &mut Page| {
            let is_wanted = page.bytes.is_empty() || sink(&mut page.bytes);
            page.bytes.clear();
            if is_wanted { Ok(()) } else { Err(Error::cancelled()) }
        };
        let rows = number * ROWS_A_PAGE..self.count().min((number + 1) * ROWS_A_PAGE);
        let printed = self.visit(rows, batch, |position, value| {
            print(position, value, page)?;
            if page.bytes.len() < FULL_BYTES { Ok(()) } else { flush(page) }
        });
        printed.and(flush(page))
    }
}

fn pass_on(receiver: &Receiver<Sent>, sink: Sink<'_>) -> Result<()> {
    for sent in receiver {
        match sent {
            Sent::Text(mut bytes) => sink(&mut bytes).then_some(()).ok_or_else(Error::cancelled)?,
            Sent::EndOfPage(result) => return result,
        }
    }
    // The printer has panicked, and the scope will pass that on.
    Err(Error::cancelled())
}
