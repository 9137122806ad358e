//! Text files as people save them: UTF-8, or UTF-16 with a byte-order mark, with any line ends.

use std::io::BufRead;
use std::ops::Range;

use cgt_core::limits::LINE_BYTES;
use cgt_core::text::is_blank;
use cgt_core::{Budget, Error, Result};

/// A file, read a line at a time, so that another program can hold a dialogue through a pipe.
///
/// ```
/// use cgt_core::Budget;
/// use cgt_report::lines::Lines;
///
/// let utf16 = b"\xff\xfe1\0\r\0\n\0*\0";
/// assert_eq!(Lines::new("saved.txt", &utf16[..]).join(&Budget::unlimited())?, "1\n*\n");
/// # Ok::<(), cgt_core::Error>(())
/// ```
pub struct Lines<R> {
    name: String,
    source: R,
    /// There is none once the source has ended.
    decoder: Option<encoding_rs::Decoder>,
    decoded: String,
    /// How much of `decoded` has been given out.
    taken: usize,
    lines_read: usize,
    is_after_carriage_return: bool,
    is_damaged: bool,
}

impl<R: BufRead> Lines<R> {
    /// `name` is what errors call the file.
    pub fn new(name: &str, source: R) -> Self {
        Self {
            name: name.into(),
            source,
            decoder: Some(encoding_rs::UTF_8.new_decoder()),
            decoded: String::new(),
            taken: 0,
            lines_read: 0,
            is_after_carriage_return: false,
            is_damaged: false,
        }
    }

    /// What errors call the file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many lines have been read.
    pub fn lines_read(&self) -> usize {
        self.lines_read
    }

    /// Whether some bytes so far were not text. Each such place holds U+FFFD, or a zero.
    pub fn is_damaged(&self) -> bool {
        self.is_damaged
    }

    /// The next line, whether it ends in LF, CRLF, CR or nothing.
    ///
    /// # Errors
    /// If the file cannot be read or is no text, the line is too long, or the budget runs out.
    pub fn next_line(&mut self, budget: &Budget) -> Result<Option<String>> {
        let mut line = String::new();
        while self.taken < self.decoded.len() || self.decode_more()? {
            let rest = &self.decoded[self.taken..];
            let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
            let mark = rest[end..].chars().next();
            if rest[..end].contains('\0') {
                // A stray zero later on spoils only its own line.
                if self.lines_read == 0 {
                    return Err(unreadable(&self.name, &Error::not_text()));
                }
                self.is_damaged = true;
            }
            line.push_str(&rest[..end]);
            self.taken += end + usize::from(mark.is_some());
            self.check_size(line.len(), budget)?;
            match mark {
                Some('\n') if self.is_after_carriage_return && line.is_empty() => {
                    self.is_after_carriage_return = false;
                }
                Some(mark) => {
                    self.is_after_carriage_return = mark == '\r';
                    self.lines_read += 1;
                    return Ok(Some(line));
                }
                None => {}
            }
        }
        self.lines_read += usize::from(!line.is_empty());
        Ok(Some(line).filter(|line| !line.is_empty()))
    }

    /// All the lines that are left, each ended by LF.
    ///
    /// # Errors
    /// As for [`next_line`](Self::next_line), with the same limit on the whole.
    pub fn join(&mut self, budget: &Budget) -> Result<String> {
        let mut text = String::new();
        while let Some(line) = self.next_line(budget)? {
            text.extend([&line, "\n"]);
            self.check_size(text.len(), budget)?;
        }
        Ok(text)
    }

    /// Decodes the bytes that have arrived. It is false once there are no more.
    fn decode_more(&mut self) -> Result<bool> {
        let Some(decoder) = &mut self.decoder else { return Ok(false) };
        let bytes = self.source.fill_buf().map_err(|cause| unreadable(&self.name, &cause))?;
        self.decoded.clear();
        self.decoded.reserve(PIECE_BYTES);
        let is_last = bytes.is_empty();
        let (_, read, is_damaged) = decoder.decode_to_string(bytes, &mut self.decoded, is_last);
        self.source.consume(read);
        self.taken = 0;
        self.is_damaged |= is_damaged;
        self.decoder.take_if(|_| is_last);
        Ok(true)
    }

    fn check_size(&self, bytes: usize, budget: &Budget) -> Result<()> {
        if bytes > LINE_BYTES {
            let limit = format!("{} MiB for one line, graph or rules file", LINE_BYTES >> 20);
            return Err(Error::limit(format!("the size of {}", self.name), limit));
        }
        budget.check()
    }
}

/// The bytes of a line that are left without its comment, and with nothing invisible at either end.
pub fn content(line: &str) -> Range<usize> {
    let kept = without_comment(line).trim_end_matches(is_blank);
    kept.len() - kept.trim_start_matches(is_blank).len()..kept.len()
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

/// The most text that is decoded at a time.
const PIECE_BYTES: usize = 16 << 10;

/// The error for a file that cannot be opened or read.
pub fn unreadable(name: &str, cause: &dyn std::fmt::Display) -> Error {
    Error::input(format_args!("cannot read {name}: {cause}"))
}

impl<R> std::fmt::Debug for Lines<R> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Lines").field("name", &self.name).finish_non_exhaustive()
    }
}
