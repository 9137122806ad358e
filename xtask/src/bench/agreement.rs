//! Whether two programs printed the same values.

use std::{fmt, io};

use anyhow::ensure;
use cgt_core::Game;

/// The peer's arithmetic is of a fixed width, and is seen to fail on denominators from here up.
const PEER_PLACES: u64 = 32;

#[derive(Default)]
pub(super) struct Agreement {
    values: usize,
    /// Differences where our value is a number that is too fine for the peer.
    past_the_peer: usize,
    unexplained: Vec<String>,
}

impl Agreement {
    /// Each side is one value a line, or a table that starts with the columns `position,value`.
    pub(super) fn of(
        ours: impl Iterator<Item = io::Result<String>>,
        mut theirs: impl Iterator<Item = io::Result<String>>,
    ) -> anyhow::Result<Self> {
        let (mut agreement, mut is_table) = (Self::default(), false);
        for line in ours {
            let (line, rival) = (line?, theirs.next().transpose()?.unwrap_or_default());
            if line.starts_with("position,value") {
                is_table = true;
                continue;
            }
            let [(position, value), (rival_position, rival_value)] = [&line, &rival].map(|line| {
                let mut columns = line.split(',');
                if is_table { (columns.next(), columns.next()) } else { (None, Some(&**line)) }
            });
            ensure!(position == rival_position, "the rows `{line}` and `{rival}` do not match");
            let value: Game = value.unwrap_or_default().parse()?;
            agreement.values += 1;
            if rival_value.unwrap_or_default().parse().as_ref() == Ok(&value) {
                continue;
            }
            match value.as_number() {
                Some(number) if number.exponent() >= PEER_PLACES => agreement.past_the_peer += 1,
                _ => agreement.unexplained.push(format!("{line} against {rival}")),
            }
        }
        ensure!(theirs.next().is_none() && agreement.values > 0, "the outputs differ in length");
        Ok(agreement)
    }

    pub(super) fn is_explained(&self) -> bool {
        self.unexplained.is_empty()
    }
}

impl fmt::Display for Agreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { values, past_the_peer, unexplained } = self;
        write!(f, "{} of {values} values agree", values - past_the_peer - unexplained.len())?;
        if *past_the_peer > 0 {
            write!(f, "; {past_the_peer} differ, with denominators of 2^{PEER_PLACES} or more")?;
        }
        match unexplained.first() {
            Some(first) => write!(f, "; {} DIFFER, first {first}", unexplained.len()),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn agreement(ours: &str, theirs: &str) -> anyhow::Result<Agreement> {
        let [ours, theirs] = [ours, theirs].map(|text| text.lines().map(|line| Ok(line.into())));
        Agreement::of(ours, theirs)
    }

    #[test]
    fn values_are_compared_and_not_their_spellings() {
        assert!(agreement("+-{*,^}", "{^, *|v, *}").unwrap().is_explained());
        assert!(!agreement("+-1", "{1|-2}").unwrap().is_explained());
        let ours = "position,value,outcome\nL,1,L\nR,1/2**40,L";
        let found = agreement(ours, "position,value\nL,1\nR,0").unwrap();
        assert!(found.is_explained() && found.past_the_peer == 1);
        assert!(agreement(ours, "position,value\nL,1").is_err());
    }
}
