//! What a command works with: its budget, its output, and the exit status so far.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};

use cgt_core::Budget;
use cgt_core::expression::Warning;
use cgt_report::Status;

use crate::failure::{Failure, Origin, Result, render_warning};
use crate::progress::Progress;

const BUFFER_BYTES: usize = 64 << 10;

/// Writing to it writes to standard output.
pub(crate) struct Console {
    budget: Budget,
    out: BufWriter<Stdout>,
    status: Status,
}

/// Standard output, which takes turns with the progress line when they share a terminal.
struct Stdout {
    stream: StdoutLock<'static>,
    is_terminal: bool,
    progress: Progress,
}

impl Console {
    pub(crate) fn new(budget: Budget) -> Self {
        let (stream, progress) = (io::stdout().lock(), Progress::watch(&budget));
        let out = Stdout { is_terminal: stream.is_terminal(), stream, progress };
        Self { budget, out: BufWriter::with_capacity(BUFFER_BYTES, out), status: Status::Done }
    }

    pub(crate) fn budget(&self) -> Budget {
        self.budget.clone()
    }

    pub(crate) fn progress(&self) -> &Progress {
        &self.out.get_ref().progress
    }

    /// Notes something for the exit status.
    pub(crate) fn record(&mut self, status: Status) {
        self.status = self.status.and(status);
    }

    /// Shows a failure on standard error, and notes its status.
    pub(crate) fn report(&mut self, failure: &Failure) {
        if failure.status() != Status::Done {
            self.record(failure.status());
            self.say(failure);
        }
    }

    /// Shows the warnings about `text` on standard error. They leave the status as it is.
    pub(crate) fn warn(&self, warnings: &[Warning], text: &str, origin: Origin<'_>) {
        warnings.iter().for_each(|warning| self.say(&render_warning(warning, text, origin)));
    }

    fn say(&self, message: &dyn Display) {
        // If standard error is gone too, the status is all that can be said.
        let _ = self.progress().hidden(|| writeln!(anstream::stderr(), "{message}"));
    }

    pub(crate) fn finish(mut self, result: Result<()>) -> u8 {
        self.progress().stop();
        let flushed = self.flush();
        if let Err(failure) = result.and(flushed.map_err(Failure::from)) {
            self.report(&failure);
        }
        self.status.code()
    }
}

impl Write for Console {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.out.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut write = || self.stream.write(bytes);
        if self.is_terminal { self.progress.hidden(write) } else { write() }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}

#[cfg(test)]
mod tests {
    use cgt_core::Error;

    use super::*;

    #[test]
    fn a_surprise_prevails_over_any_other_failure() {
        let mut console = Console::new(Budget::unlimited());
        console.record(Status::Undecided);
        console.record(Failure::Surprise.status());
        console.record(Failure::from(Error::input("bad")).status());
        let closed_pipe = io::Error::from(io::ErrorKind::BrokenPipe);
        assert_eq!(console.finish(Err(closed_pipe.into())), 1);
    }
}
