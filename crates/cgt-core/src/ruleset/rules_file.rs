//! A domain's rules as a rules file.

/// The rules of a [`Domain`](super::Domain) written as a rules file, so that they can be proved for
/// every size. `docs/rules-files.md` has the formats.
///
/// ```
/// use cgt_core::ruleset::RulesFile;
///
/// let file = RulesFile::new("cells: U D\nleft: a U -> a\nright: a D -> a", "stacks")
///     .spelled(|row| row.replace('U', "1").replace('D', "0"));
/// assert_eq!(file.position("UUD"), "110");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct RulesFile {
    text: &'static str,
    covers: &'static str,
    position: fn(&str) -> String,
    member: fn(&str) -> Option<String>,
    has_only_numbers: bool,
    false_lines: &'static [&'static str],
}

impl RulesFile {
    /// A file whose positions are written as the ruleset's are. `covers` says which positions
    /// they are, such as `blue-red strings`.
    pub fn new(text: &'static str, covers: &'static str) -> Self {
        let (position, member) = (str::to_owned, |member: &str| Some(member.to_owned()));
        Self { text, covers, position, member, has_only_numbers: true, false_lines: &[] }
    }

    /// Says how the ruleset writes a position of the file, where that differs.
    #[must_use]
    pub fn spelled(self, position: fn(&str) -> String) -> Self {
        Self { position, ..self }
    }

    /// For a file on whole numbers or on a board, says how it writes a member of the domain, where that
    /// differs. It is `None` for a member that the file does not cover.
    #[must_use]
    pub fn reading(self, member: fn(&str) -> Option<String>) -> Self {
        Self { member, ..self }
    }

    /// Expects some position to be no number, and these of the file's stated lines to be false.
    #[must_use]
    pub fn not_all_numbers(self, false_lines: &'static [&'static str]) -> Self {
        Self { has_only_numbers: false, false_lines, ..self }
    }

    /// Whether every position is expected to be a number.
    pub fn has_only_numbers(&self) -> bool {
        self.has_only_numbers
    }

    /// Whether a line that the file states is expected to hold.
    pub fn expects(&self, line: &str) -> bool {
        !self.false_lines.contains(&line)
    }

    /// The file.
    pub fn text(&self) -> &'static str {
        self.text
    }

    /// Which positions it is about.
    pub fn covers(&self) -> &'static str {
        self.covers
    }

    /// A position of the file, as the ruleset writes it.
    pub fn position(&self, row: &str) -> String {
        (self.position)(row)
    }

    /// A member of the domain as the file writes it, if the file covers it.
    pub fn member(&self, member: &str) -> Option<String> {
        (self.member)(member)
    }
}
