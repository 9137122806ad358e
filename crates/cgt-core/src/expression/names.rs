//! Games that go by a name in later expressions.

use std::collections::BTreeMap;

use super::cursor::Cursor;
use super::infinitesimal;
use super::suggest::quoted;
use crate::error::{Error, Result};
use crate::limits;
use crate::position::Form;

/// Games by name. A name stands for its game as that was written, and its letter case matters.
///
/// A word before `(` is never a name, so no ruleset or function can clash with one.
///
/// ```
/// use cgt_core::expression::{Answer, Expression, Names};
/// use cgt_core::{Game, Solver};
///
/// let (mut names, mut solver) = (Names::default(), Solver::default());
/// names.set("G", "{1|0}".parse()?)?;
/// let twice = Expression::parse_among("G + G", &[], &names, solver.budget())?;
/// assert_eq!(twice.evaluate(&mut solver)?, Answer::Value(Game::from(1)));
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Names(BTreeMap<String, Option<Form>>);

impl Names {
    /// The word that a text starts with, which may be empty: a letter or `_`, and then digits and primes too.
    pub fn word(text: &str) -> &str {
        Cursor::new(text).word()
    }

    /// The text with each prime as `'`. Words that are then equal are one name.
    pub fn plain(text: &str) -> String {
        text.replace(['’', '′'], "'").replace('″', "''")
    }

    /// Lets a word stand for a game, in place of any that it stood for.
    ///
    /// # Errors
    /// As for [`check`](Self::check).
    pub fn set(&mut self, word: &str, form: Form) -> Result<()> {
        Self::check(word, &form)?;
        self.0.insert(Self::plain(word), Some(form));
        Ok(())
    }

    /// Asks whether a word can stand for a game.
    ///
    /// # Errors
    /// If the word is a value, as `v` is, or the game is past [`limits::NAMED_TERMS`].
    pub fn check(word: &str, form: &Form) -> Result<()> {
        if !is_name(word) {
            let error = Error::input(format_args!("`{}` cannot be a name", quoted(word)));
            return Err(error.with_help("`v` is down; choose another word, such as `V`"));
        }
        if form.terms().len() > limits::NAMED_TERMS {
            return Err(Error::limit("the number of terms in a named sum", limits::NAMED_TERMS));
        }
        Ok(())
    }

    /// Makes each use of a word an error, since what it was to stand for could not be found.
    pub fn spoil(&mut self, word: &str) {
        if is_name(word) {
            self.0.insert(Self::plain(word), None);
        }
    }

    /// What the name at the cursor stands for, if one is there.
    pub(super) fn at(&self, mut cursor: Cursor<'_>) -> Option<Result<&Form>> {
        if self.0.is_empty() {
            return None;
        }
        let (start, word) = (cursor.offset(), cursor.word());
        let form = self.0.get(&Self::plain(word))?;
        cursor.advance(word.len());
        let spoiled = || {
            Error::input(format_args!(
                "`{}` has no value, since its own line has none",
                quoted(word)
            ))
            .at(start..start + word.len())
        };
        (!cursor.past_spaces().is_at("(")).then(|| form.as_ref().ok_or_else(spoiled))
    }

    pub(super) fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

fn is_name(word: &str) -> bool {
    !word.is_empty() && Names::word(word) == word && !infinitesimal::starts_at(Cursor::new(word))
}
