//! One fact, or one cell of a table, before it has a format.

use cgt_core::text;
use serde::{Serialize, Serializer};

use crate::printed::Printed;

/// It serialises as its JSON.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Entry {
    Flag(bool),
    Count(u64),
    /// A word of our own, which is the same in every markup.
    Word(&'static str),
    /// Text that may be empty, or may look like markup.
    Verbatim(String),
    Value(Printed),
    Values(Vec<Printed>),
    Wall(Vec<Corner>),
    /// Why there is none.
    #[serde(serialize_with = "null")]
    Missing(&'static str),
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Corner {
    pub(crate) temperature: Printed,
    pub(crate) value: Printed,
}

fn null<S: Serializer>(_: &&str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_none()
}

impl Entry {
    /// Whether there is such a fact, which is not given.
    pub(crate) fn is_left_out(&self) -> bool {
        matches!(self, Self::Missing(why) if !why.starts_with("not "))
            || matches!(self, Self::Value(Printed::Abbreviated(_)))
    }

    /// As a person reads it in plain text.
    pub(crate) fn plain(&self) -> String {
        self.marked_up(&Printed::to_string, &|text| text::printable(text).into_owned())
    }

    /// As a person reads it, with values and verbatim text as these give them.
    pub(crate) fn marked_up(
        &self,
        value: &dyn Fn(&Printed) -> String,
        verbatim: &dyn Fn(&str) -> String,
    ) -> String {
        match self {
            Self::Flag(flag) => if *flag { "yes" } else { "no" }.to_owned(),
            Self::Count(count) => count.to_string(),
            Self::Word(word) => (*word).to_owned(),
            Self::Verbatim(text) if text.is_empty() => text::EMPTY.to_owned(),
            Self::Verbatim(text) => verbatim(text),
            Self::Value(printed) => value(printed),
            Self::Values(values) if values.is_empty() => "(none)".to_owned(),
            Self::Values(values) => Vec::from_iter(values.iter().map(value)).join(", "),
            Self::Wall(corners) => {
                let corner =
                    |at: &Corner| format!("{} at t = {}", value(&at.value), value(&at.temperature));
                Vec::from_iter(corners.iter().map(corner)).join(", ")
            }
            Self::Missing(why) => format!("({why})"),
        }
    }

    /// As a field of CSV, where what is missing is empty.
    pub(crate) fn field(&self) -> String {
        match self {
            Self::Flag(flag) => flag.to_string(),
            Self::Verbatim(text) => text.clone(),
            Self::Values(values) if values.is_empty() => String::new(),
            Self::Missing(_) => String::new(),
            _ => self.plain(),
        }
    }
}
