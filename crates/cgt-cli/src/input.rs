//! Text files as people save them. Every file that the command reads comes through here.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::ops::Range;
use std::path::Path;

use cgt_core::limits::LINE_BYTES;
use cgt_core::text::is_blank;
use cgt_core::{Budget, Error};

use crate::failure::{Failure, Origin, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Little,
    Utf16Big,
}

/// A file, read a line at a time, so that another program can hold a dialogue through a pipe.
pub(crate) struct TextFile {
    name: String,
    bytes: io::Bytes<BufReader<Box<dyn Read>>>,
    encoding: Encoding,
    lines_read: usize,
    after_carriage_return: bool,
}

/// A line without its comment, and with nothing invisible at either end.
pub(crate) struct Line {
    pub(crate) number: usize,
    pub(crate) text: String,
    /// The first stand-in for bytes that are not text.
    damage: Option<Range<usize>>,
}

impl TextFile {
    /// Opens a file, or standard input for `-`.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let is_stdin = path == Path::new("-");
        let name = if is_stdin { "standard input".into() } else { path.display().to_string() };
        let opened = || {
            let source: Box<dyn Read> =
                if is_stdin { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
            let mut source = BufReader::new(source);
            let mut head = Vec::new();
            source.by_ref().take(2).read_to_end(&mut head)?;
            head.extend(source.buffer());
            source.consume(source.buffer().len());
            let encoding = Encoding::of(&head)?;
            let whole: Box<dyn Read> = Box::new(Cursor::new(head).chain(source));
            Ok((encoding, BufReader::new(whole).bytes()))
        };
        let (encoding, bytes) = opened().map_err(|cause| unreadable(&name, &cause))?;
        Ok(Self { name, bytes, encoding, lines_read: 0, after_carriage_return: false })
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The next line, whether it ends in LF, CRLF, CR or nothing.
    pub(crate) fn next_line(&mut self, budget: &Budget) -> Result<Option<Line>> {
        let mut bytes = Vec::new();
        loop {
            let unit =
                self.next_unit(&mut bytes).map_err(|cause| unreadable(&self.name, &cause))?;
            let after_return = std::mem::replace(&mut self.after_carriage_return, unit == Some(CR));
            match unit {
                None if bytes.is_empty() => return Ok(None),
                Some(LF) if after_return => bytes.clear(),
                None | Some(LF | CR) => break,
                Some(_) if bytes.len() % (1 << 20) == 0 => self.check_size(bytes.len(), budget)?,
                Some(_) => {}
            }
        }
        self.lines_read += 1;
        let (text, is_sound) = self.encoding.decode(bytes);
        Ok(Some(Line::new(self.lines_read, text, is_sound)))
    }

    /// All the lines, joined by LF.
    pub(crate) fn read_to_end(&mut self, budget: &Budget) -> Result<String> {
        let mut text = String::new();
        while let Some(line) = self.next_line(budget)? {
            let origin = Origin::File(&self.name, line.number);
            line.check().map_err(|error| Failure::within(error, &line.text, origin))?;
            text.extend([&line.text, "\n"]);
            self.check_size(text.len(), budget)?;
        }
        text.truncate(text.trim_end().len());
        Ok(text)
    }

    /// Appends the bytes of one code unit. There is none if the file ends first.
    fn next_unit(&mut self, bytes: &mut Vec<u8>) -> io::Result<Option<u16>> {
        let mut pair = [0; 2];
        for slot in &mut pair[..if self.encoding == Encoding::Utf8 { 1 } else { 2 }] {
            let Some(byte) = self.bytes.next().transpose()? else { return Ok(None) };
            *slot = byte;
            bytes.push(byte);
        }
        Ok(Some(self.encoding.unit(pair)))
    }

    fn check_size(&self, bytes: usize, budget: &Budget) -> Result<()> {
        if bytes > LINE_BYTES {
            let what = format!("the size of {}", self.name);
            let limit = format!("{} MiB for one line, graph or rules file", LINE_BYTES >> 20);
            return Err(Error::limit(what, limit).into());
        }
        Ok(budget.check()?)
    }
}

const LF: u16 = b'\n' as u16;
const CR: u16 = b'\r' as u16;

fn unreadable(name: &str, cause: &io::Error) -> Failure {
    Error::input(format_args!("cannot read {name}: {cause}")).into()
}

impl Encoding {
    /// Without a byte-order mark, UTF-16 shows by the zero byte in each ASCII character.
    fn of(head: &[u8]) -> io::Result<Self> {
        let zeros = |side: usize| head.chunks_exact(2).filter(|pair| pair[side] == 0).count();
        let often_zero = |side| zeros(side) > (head.len() / 8).max(4 * zeros(1 - side));
        Ok(match head {
            [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => {
                return Err(io::Error::other("it is UTF-32; save it as UTF-8"));
            }
            [0xFF, 0xFE, ..] => Self::Utf16Little,
            [0xFE, 0xFF, ..] => Self::Utf16Big,
            _ if often_zero(1) => Self::Utf16Little,
            _ if often_zero(0) => Self::Utf16Big,
            _ => Self::Utf8,
        })
    }

    fn unit(self, pair: [u8; 2]) -> u16 {
        if self == Self::Utf16Big { u16::from_be_bytes(pair) } else { u16::from_le_bytes(pair) }
    }

    /// The text, and whether all of it could be decoded.
    fn decode(self, bytes: Vec<u8>) -> (String, bool) {
        if self == Self::Utf8 {
            return match String::from_utf8(bytes) {
                Ok(text) => (text, true),
                Err(error) => (String::from_utf8_lossy(error.as_bytes()).into_owned(), false),
            };
        }
        // Half a unit at the end of the file becomes a lone surrogate, which is invalid too.
        let unit = |pair: &[u8]| pair.try_into().map_or(0xD800, |pair| self.unit(pair));
        let mut is_sound = true;
        let decoded = char::decode_utf16(bytes.chunks(2).map(unit)).map(|decoded| {
            is_sound &= decoded.is_ok();
            decoded.unwrap_or(char::REPLACEMENT_CHARACTER)
        });
        (decoded.collect(), is_sound)
    }
}

impl Line {
    fn new(number: usize, mut text: String, is_sound: bool) -> Self {
        // A line may be far larger than the limit on memory, so it is never copied.
        text.truncate(without_comment(&text).trim_end_matches(is_blank).len());
        text.drain(..text.len() - text.trim_start_matches(is_blank).len());
        let stand_in = text.find(char::REPLACEMENT_CHARACTER).filter(|_| !is_sound);
        let damage = stand_in.map(|at| at..at + char::REPLACEMENT_CHARACTER.len_utf8());
        Self { number, text, damage }
    }

    /// Fails if the line has bytes that are not text, outside its comment.
    pub(crate) fn check(&self) -> cgt_core::Result<()> {
        let error = Error::input("this is not UTF-8 or UTF-16 text");
        self.damage.clone().map_or(Ok(()), |span| Err(error.at(span).with_help("save as UTF-8")))
    }
}

/// A comment starts at a `#` that begins a word, outside double quotes and parentheses, where
/// it is a blocked square.
fn without_comment(line: &str) -> &str {
    let (mut quoted, mut escaped, mut previous) = (false, false, ' ');
    let mut depth = 0_usize;
    for (at, character) in line.char_indices() {
        match character {
            '#' if !quoted && depth == 0 && is_blank(previous) => return &line[..at],
            '(' if !quoted => depth += 1,
            ')' if !quoted => depth = depth.saturating_sub(1),
            '"' if !escaped => quoted = !quoted,
            _ => {}
        }
        escaped = character == '\\' && !escaped;
        previous = character;
    }
    line
}
