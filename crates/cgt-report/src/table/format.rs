//! The formats of a table.

use cgt_core::notation::Notation;

use crate::markup::Markup;

/// The formats of a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Aligned columns, or a grid where a position is two numbers.
    #[default]
    Text,
    /// A record for each position, after a header.
    Csv,
    /// An object for each position.
    Json,
    /// As text, in GitHub's Markdown.
    Markdown,
    /// As text, in one `tabular`. It needs the package `amsmath`.
    Latex,
    /// As text, in a fragment that [`html`](crate::html) describes.
    Html,
}

impl Format {
    /// The notation that suits the format.
    pub fn notation(self) -> Notation {
        if matches!(self, Self::Latex | Self::Html) { Notation::Latex } else { Notation::Standard }
    }

    pub(super) fn markup(self) -> Option<Markup> {
        match self {
            Self::Markdown => Some(Markup::Markdown),
            Self::Latex => Some(Markup::Latex),
            Self::Html => Some(Markup::Html),
            _ => None,
        }
    }
}
