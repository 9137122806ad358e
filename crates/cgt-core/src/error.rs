//! The one error type.

use std::fmt;
use std::ops::Range;

use crate::text;

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why there is no answer. It prints as one line that names the cause, and the cure if known.
///
/// ```
/// use cgt_core::{Error, ErrorKind};
///
/// let error = Error::input("unknown piece `X`").at(1..2).with_help("write L or R");
/// assert_eq!(error.kind(), ErrorKind::Input);
/// assert_eq!(error.to_string(), "unknown piece `X`; write L or R");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}", .0.message, .0.help.as_ref().map(|help| format!("; {help}")).unwrap_or_default())]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    help: Option<String>,
    span: Option<Range<usize>>,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is malformed, or outside the domain of a function.
    Input,
    /// The input or the answer is past a stated limit.
    Limit,
    /// Play can repeat a position, so the game is not short.
    Cycle,
    /// The budget's time ran out.
    OutOfTime,
    /// The budget's memory, or the machine's, ran out.
    OutOfMemory,
    /// The budget was cancelled.
    Cancelled,
}

/// A user's text as a message quotes it: what cannot be seen is escaped, and nothing else is.
pub(crate) fn visible(text: impl fmt::Display) -> String {
    let shown = |symbol: char| match symbol {
        '"' | '\'' | '\\' => symbol.to_string(),
        _ => symbol.escape_debug().to_string(),
    };
    text.to_string().chars().map(shown).collect()
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self(Box::new(Details { kind, message: message.to_string(), help: None, span: None }))
    }

    pub(crate) fn cancelled() -> Self {
        Self::new(ErrorKind::Cancelled, "cancelled")
    }

    /// `position` prints the position after so many of the cycle's moves.
    pub(crate) fn cycle(moves: usize, position: &mut dyn FnMut(usize) -> String) -> Self {
        const SHOWN: usize = 20;
        let mut shown = |step| text::position(&position(step)).into_owned();
        let mut steps: Vec<String> = (0..moves.min(SHOWN)).map(&mut shown).collect();
        steps.extend((moves > SHOWN).then(|| format!("({} more)", moves - SHOWN)));
        steps.push(shown(0));
        let cause = "play can go round a cycle, so the game is not short";
        Self::new(ErrorKind::Cycle, format_args!("{cause}: {}", steps.join(" -> ")))
    }

    /// An error of the kind [`ErrorKind::Input`].
    pub fn input(message: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Input, message)
    }

    /// An error of the kind [`ErrorKind::Limit`]: "`what` is past the limit of `limit`".
    pub fn limit(what: impl fmt::Display, limit: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Limit, format_args!("{what} is past the limit of {limit}"))
    }

    /// The error for a file that cannot be decoded.
    pub fn not_text() -> Self {
        Self::input("this is not UTF-8 text, nor UTF-16 with a byte-order mark")
            .with_help("save the file as UTF-8")
    }

    /// Points the error at these bytes of the text that was being read.
    #[must_use]
    pub fn at(mut self, span: Range<usize>) -> Self {
        self.0.span = Some(span);
        self
    }

    /// As [`at`](Self::at), unless the error has a place already, or is no fault of the text.
    pub(crate) fn or_at(self, span: Range<usize>) -> Self {
        if self.0.span.is_some() || self.is_undecided() { self } else { self.at(span) }
    }

    /// Adds to the end of the message.
    #[must_use]
    pub fn continued(mut self, more: impl fmt::Display) -> Self {
        self.0.message += &more.to_string();
        self
    }

    /// Adds what the user could do instead.
    #[must_use]
    pub fn with_help(mut self, help: impl fmt::Display) -> Self {
        self.0.help = Some(help.to_string());
        self
    }

    /// What kind of error this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// Whether the work was stopped, so that a larger budget might give an answer.
    pub fn is_undecided(&self) -> bool {
        matches!(self.kind(), ErrorKind::OutOfTime | ErrorKind::OutOfMemory | ErrorKind::Cancelled)
    }

    /// Whether the fault lies in what was asked, so that no budget would give an answer.
    pub(crate) fn is_fault(&self) -> bool {
        !self.is_undecided()
    }

    /// The cause, without the help.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What the user could do instead.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The bytes of the input that are at fault.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }
}
