//! The files that the command reads.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use cgt_core::Budget;
use cgt_core::text::undecoded;
use cgt_report::lines::{Lines, content, unreadable};

use crate::failure::{Failure, Origin, Result};

/// How often a wait for a pipe looks at the budget.
const PATIENCE: Duration = Duration::from_millis(10);

/// A file of expressions, read a line at a time.
pub(crate) struct TextFile {
    lines: Lines<Box<dyn BufRead>>,
    /// Waiting for a line is no work, so it takes nothing from the budget.
    unlimited: Budget,
}

/// A line without its comment, and with nothing invisible at either end.
pub(crate) struct Line {
    pub(crate) number: usize,
    pub(crate) text: String,
    may_be_damaged: bool,
}

/// All of a rules file or a graph.
pub(crate) struct WholeFile {
    name: String,
    pub(crate) text: String,
    may_be_damaged: bool,
}

fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

/// Opens a file, or standard input for `-`.
fn open(path: &Path) -> cgt_core::Result<Lines<Box<dyn BufRead>>> {
    let name = name_of(path);
    let source: Box<dyn BufRead> = match path == Path::new("-") {
        true => Box::new(io::stdin().lock()),
        false => Box::new(BufReader::new(File::open(path).map_err(|it| unreadable(&name, &it))?)),
    };
    Ok(Lines::new(&name, source))
}

impl TextFile {
    pub(crate) fn open(path: &Path) -> Result<Self> {
        Ok(Self { lines: open(path)?, unlimited: Budget::unlimited() })
    }

    pub(crate) fn name(&self) -> &str {
        self.lines.name()
    }

    pub(crate) fn next_line(&mut self) -> Result<Option<Line>> {
        let Some(mut text) = self.lines.next_line(&self.unlimited)? else { return Ok(None) };
        // A line may be far larger than the limit on memory, so it is never copied.
        let kept = content(&text);
        text.truncate(kept.end);
        text.drain(..kept.start);
        Ok(Some(Line {
            number: self.lines.lines_read(),
            text,
            may_be_damaged: self.lines.is_damaged(),
        }))
    }
}

fn check_decoded(text: &str) -> cgt_core::Result<()> {
    undecoded(text).map_or(Ok(()), |bytes| Err(cgt_core::Error::not_text().at(bytes)))
}

impl Line {
    /// Fails if the line has bytes that are not text, outside its comment.
    pub(crate) fn check(&self) -> cgt_core::Result<()> {
        if self.may_be_damaged { check_decoded(&self.text) } else { Ok(()) }
    }
}

impl WholeFile {
    pub(crate) fn read(path: &Path, budget: &Budget) -> Result<Self> {
        let (own_path, own_budget) = (path.to_owned(), budget.clone());
        let read = move || {
            let mut lines = open(&own_path)?;
            let text = lines.join(&own_budget)?;
            Ok(Self { name: lines.name().into(), text, may_be_damaged: lines.is_damaged() })
        };
        if path != Path::new("-") && path.is_file() {
            return Ok(read()?);
        }
        // A pipe may stall, and a read cannot be interrupted.
        let (sender, receiver) = mpsc::channel::<cgt_core::Result<Self>>();
        let reader = thread::Builder::new().spawn(move || sender.send(read()).is_ok());
        reader.map_err(|cause| unreadable(&name_of(path), &cause))?;
        loop {
            match receiver.recv_timeout(PATIENCE) {
                Ok(file) => return Ok(file?),
                Err(RecvTimeoutError::Timeout) => budget.check()?,
                Err(cause) => return Err(unreadable(&name_of(path), &cause).into()),
            }
        }
    }

    /// The file with no comments, for a format that has none of its own.
    pub(crate) fn without_comments(self) -> Result<Self> {
        let lines = self.text.lines().map(|line| &line[content(line)]);
        let mut text = String::from_iter(lines.flat_map(|line| [line, "\n"]));
        text.truncate(text.trim_end().len());
        let file = Self { text, ..self };
        if file.may_be_damaged {
            check_decoded(&file.text).map_err(|error| file.failure(error))?;
        }
        Ok(file)
    }

    pub(crate) fn origin(&self) -> Origin<'_> {
        Origin::File(&self.name, 1)
    }

    /// An error from reading the text, shown at its place if it has one.
    pub(crate) fn failure(&self, error: cgt_core::Error) -> Failure {
        match error.span() {
            Some(_) => Failure::within(error, &self.text, self.origin()),
            None => error.into(),
        }
    }
}
