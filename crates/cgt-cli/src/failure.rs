//! Why a command could not answer: what is shown, and the exit status.

use std::ops::Range;
use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use cgt_core::expression::Warning;
use cgt_core::text::{clipped, printable};
use cgt_core::{Error, ErrorKind};
use cgt_report::Status;

/// How many characters are shown on each side of the place at fault, and of the place itself.
const CONTEXT: usize = 40;
/// A message that quotes a huge name is cut to this many characters.
const LONGEST_MESSAGE: usize = 600;

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

#[derive(Debug)]
pub(crate) enum Failure {
    /// The input or the work failed, perhaps at a known place.
    Work(Error, Option<Box<Place>>),
    /// A claim, or one of the paper's theorems, did not come out as expected.
    Surprise,
    /// A proof was to be exported, and there is none.
    NothingProved,
    /// Standard output could not be written.
    Output(io::Error),
}

/// Where some text came from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Origin<'a> {
    Argument,
    /// A file, and the number of the text's first line in it.
    File(&'a str, usize),
}

/// The line of input at fault, or a window on it if it is long.
#[derive(Debug)]
pub(crate) struct Place {
    file: Option<String>,
    line: usize,
    window: String,
    /// The bytes of the window that are at fault.
    span: Range<usize>,
    /// Which character of the line that is, if the window hides the start of the line.
    column: Option<usize>,
}

impl Failure {
    /// An error that arose from `text`, to which its span refers.
    pub(crate) fn within(error: Error, text: &str, origin: Origin<'_>) -> Self {
        let place = Place::new(text, error.span().unwrap_or(0..text.len()), origin);
        Self::Work(error, Some(Box::new(place)))
    }

    /// A reader that has seen enough, such as `head`, is no failure.
    pub(crate) fn status(&self) -> Status {
        match self {
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::Done,
            Self::Output(_) => Status::BadInput,
            Self::Surprise => Status::Surprise,
            Self::NothingProved => Status::Undecided,
            Self::Work(error, _) => Status::of_error(error),
        }
    }
}

impl Place {
    fn new(text: &str, span: Range<usize>, origin: Origin<'_>) -> Self {
        let boundary = |at: usize| (0..=at).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0);
        let start = boundary(span.start.min(text.len()));
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |length| start + length);
        let end = boundary(span.end.clamp(start, line_end));

        let before = &text[line_start..start];
        let cut = before.char_indices().rev().nth(CONTEXT).map(|(cut, _)| cut);
        let mut window = cut.map_or_else(|| before.into(), |cut| format!("...{}", &before[cut..]));
        let marked = window.len();
        window.push_str(&clipped(&text[start..end], 2 * CONTEXT));
        let span = marked..window.len();
        window.push_str(&clipped(&text[end..line_end], CONTEXT));

        let (file, first_line) = match origin {
            Origin::Argument => (None, 1),
            Origin::File(name, line) => (Some(name.to_owned()), line),
        };
        let line = first_line + text[..start].matches('\n').count();
        Self { file, line, window, span, column: cut.map(|_| before.chars().count() + 1) }
    }

    fn snippet(&self) -> Snippet<'_, annotate_snippets::Annotation<'_>> {
        let label = self.column.map(|column| format!("at character {column}"));
        let mark = AnnotationKind::Primary.span(self.span.clone()).label(label);
        Snippet::source(&self.window).line_start(self.line).annotation(mark)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Work(error, None)
    }
}

impl From<cgt_report::Error> for Failure {
    fn from(error: cgt_report::Error) -> Self {
        match error {
            cgt_report::Error::Work(error) => error.into(),
            cgt_report::Error::Output(error) => error.into(),
            other => Error::input(other).into(),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

/// Prints with colours, which the stream removes where they are not wanted.
impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (error, place) = match self {
            Self::Work(error, place) => (error.clone(), place.as_deref()),
            Self::Surprise => {
                (Error::input("a claim or theorem did not come out as expected"), None)
            }
            Self::NothingProved => {
                let error = Error::input("nothing is proved, so there is no proof to export");
                (error.with_help("without --format, `cgt prove` says why"), None)
            }
            Self::Output(cause) => {
                (Error::input(format!("cannot write the output: {cause}")), None)
            }
        };
        let help = match error.kind() {
            ErrorKind::OutOfTime => error.help().or(Some("raise --timeout")),
            ErrorKind::OutOfMemory => error.help().or(Some("raise --max-memory")),
            _ => error.help(),
        };
        let level = Level::ERROR.with_name(self.status().word());
        f.write_str(&render(level, error.message(), place, help))
    }
}

/// A warning about `text`, laid out as a failure is.
pub(crate) fn render_warning(warning: &Warning, text: &str, origin: Origin<'_>) -> String {
    let place = Place::new(text, warning.span(), origin);
    render(Level::WARNING, warning.message(), Some(&place), Some(warning.help()))
}

fn render(level: Level<'_>, message: &str, place: Option<&Place>, help: Option<&str>) -> String {
    let shown = |text: &str| printable(&clipped(text, LONGEST_MESSAGE)).into_owned();
    let title = match place {
        Some(Place { file: Some(file), line, .. }) => format!("{file}, line {line}: {message}"),
        _ => message.to_owned(),
    };
    let group = Group::with_title(level.primary_title(shown(&title)))
        .elements(place.filter(|place| !place.window.is_empty()).map(Place::snippet))
        .elements(help.map(|help| Level::HELP.message(shown(help))));
    Renderer::styled().term_width(5 * CONTEXT).render(&[group])
}
