//! A form as text.

use std::fmt;

use super::{Form, Repr};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::limits;
use crate::notation::Notation;
use crate::platform::with_stack;
use crate::player::Player;
use crate::text::typewriter_latex;

/// A piece of a form's text.
enum Piece<'a> {
    Mark(&'static str),
    Value(&'a Game),
    Position(&'a dyn fmt::Display),
}

type Out<'a, E> = dyn FnMut(Piece<'_>) -> Result<(), E> + 'a;

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.width().is_some() { f.pad(&format!("{self:?}")) } else { fmt::Debug::fmt(self, f) }
    }
}

impl fmt::Debug for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Repr::Sum(sum) = &self.0
            && !sum.changes.is_empty()
            && let Some(printed) = sum.list.print(&sum.changes, f)
        {
            return printed;
        }
        self.terms().enumerate().try_for_each(|(place, term)| term.print_at(place, f))
    }
}

impl Form {
    /// The form as text, with its values in this notation. LaTeX sets a position in typewriter type.
    ///
    /// ```
    /// use cgt_core::{Budget, Form, notation::Notation};
    ///
    /// let text = "{^,0|} + *".parse::<Form>()?.to_notation(Notation::Unicode, &Budget::unlimited())?;
    /// assert_eq!(text, "{↑,0|} + ∗");
    /// # Ok::<(), cgt_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Game::to_notation`].
    pub fn to_notation(&self, notation: Notation, budget: &Budget) -> Result<String> {
        let mut text = String::new();
        self.write(&mut |piece| {
            match piece {
                Piece::Mark(mark) => text += notation.mark(mark),
                Piece::Value(value) => value.write_notation(&mut text, notation, budget)?,
                Piece::Position(position) if notation == Notation::Latex => {
                    text += &typewriter_latex(&position.to_string());
                }
                Piece::Position(position) => text += &position.to_string(),
            }
            if text.len() > limits::PRINTED_BYTES {
                let limit = format!("{} MiB", limits::PRINTED_BYTES >> 20);
                return Err(Error::limit("the printed size of the form", limit));
            }
            budget.check()
        })?;
        Ok(text)
    }

    /// Prints a term as it stands at this place in a sum.
    pub(super) fn print_at(&self, place: usize, out: &mut dyn fmt::Write) -> fmt::Result {
        self.write_at(place, &mut |piece| match piece {
            Piece::Mark(mark) => out.write_str(mark),
            Piece::Value(value) => write!(out, "{value}"),
            Piece::Position(position) => write!(out, "{position}"),
        })
    }

    fn write<E>(&self, out: &mut Out<'_, E>) -> Result<(), E> {
        self.terms().enumerate().try_for_each(|(place, term)| term.write_at(place, out))
    }

    fn write_at<E>(&self, place: usize, out: &mut Out<'_, E>) -> Result<(), E> {
        out(Piece::Mark(match (place, self.side()) {
            (0, Player::Left) => "",
            (0, Player::Right) => "-",
            (_, Player::Left) => " + ",
            (_, Player::Right) => " - ",
        }))?;
        self.write_unsigned(out)
    }

    fn side(&self) -> Player {
        match self.0 {
            Repr::Value(_) | Repr::Sum(_) => Player::Left,
            Repr::Position { side, .. } | Repr::Braces { side, .. } => side,
        }
    }

    fn write_unsigned<E>(&self, out: &mut Out<'_, E>) -> Result<(), E> {
        match &self.0 {
            Repr::Value(value) => out(Piece::Value(value)),
            Repr::Position { leaf, .. } => out(Piece::Position(&leaf.0)),
            Repr::Sum(_) => self.write(out),
            Repr::Braces { options, .. } => {
                for (opening, player) in ["{", "|"].into_iter().zip(Player::BOTH) {
                    out(Piece::Mark(opening))?;
                    for (place, option) in options[player].iter().enumerate() {
                        out(Piece::Mark(if place == 0 { "" } else { "," }))?;
                        with_stack(|| option.write(out))?;
                    }
                }
                out(Piece::Mark("}"))
            }
        }
    }
}
