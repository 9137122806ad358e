//! A form as text, and as a picture.

use std::fmt::{self, Write};

use super::{Compound, Form, Repr};
use crate::error::Result;
use crate::picture::{Draw, Picture, Sign};
use crate::platform::with_stack;
use crate::player::Player;

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_some() { f.pad(&format!("{self:?}")) } else { self.write(f) }
    }
}

impl fmt::Debug for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f)
    }
}

/// Rulesets' positions are drawn, and any other term is written out.
impl Draw for Form {
    fn picture(&self) -> Result<Picture> {
        let terms = self.terms().iter().take(Picture::MAX_PARTS + 1).map(|term| match &term.0 {
            Repr::Position { side, leaf } => {
                Ok((side.pick(Sign::Plus, Sign::Minus), leaf.0.picture()?))
            }
            _ => Ok((Sign::Plus, Picture::text(term)?)),
        });
        Picture::sum(terms.collect::<Result<Vec<_>>>()?)
    }
}

impl Form {
    fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, term) in self.terms().iter().enumerate() {
            f.write_str(match (place, term.side()) {
                (0, Player::Left) => "",
                (0, Player::Right) => "-",
                (_, Player::Left) => " + ",
                (_, Player::Right) => " - ",
            })?;
            term.write_unsigned(f)?;
        }
        Ok(())
    }

    fn side(&self) -> Player {
        match self.0 {
            Repr::Value(_) => Player::Left,
            Repr::Position { side, .. } | Repr::Compound { side, .. } => side,
        }
    }

    fn write_unsigned(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Value(value) => write!(f, "{value}"),
            Repr::Position { leaf, .. } => write!(f, "{}", leaf.0),
            Repr::Compound { compound, .. } => {
                let Compound::Braces(options) = &**compound else { return self.write(f) };
                for (opening, player) in ['{', '|'].into_iter().zip(Player::BOTH) {
                    f.write_char(opening)?;
                    for (place, option) in options[player].iter().enumerate() {
                        f.write_str(if place == 0 { "" } else { "," })?;
                        with_stack(|| option.write(f))?;
                    }
                }
                f.write_char('}')
            }
        }
    }
}
