//! Values that stand side by side, and so are added: `3/4v*`, `1Tiny(2)`, `1+_2`.

use super::cursor::{Cursor, MINUS};
use super::function::Function;
use super::parser::Parser;
use super::program::Step;
use super::suggest::quoted;
use super::{infinitesimal, numeral};
use crate::error::{Error, Result};
use crate::player::Player;

/// A star that follows another value, and so stands where a sign of multiplication would.
#[derive(Clone, Copy)]
struct InnerStar<'a> {
    at: Cursor<'a>,
    /// Whether only a number and plain arrows come before it, as in the values that we print.
    follows_plain: bool,
}

impl Parser<'_> {
    pub(super) fn is_value_at(&self, cursor: Cursor<'_>) -> bool {
        infinitesimal::starts_at(cursor)
            || self.is_tiny_at(cursor)
            || Function::named(cursor.word()).is_some_and(Function::is_named_value)
    }

    /// Whether one of `⧾`, `⧿`, `+_` and `-_` comes next. A ruleset's name may start with `_` too.
    pub(super) fn is_tiny_at(&self, mut cursor: Cursor<'_>) -> bool {
        cursor.is_at("⧾⧿")
            || (cursor.eat("+") || cursor.eat(MINUS))
                && cursor.is_at("_")
                && !self.is_position_at(cursor)
    }

    /// Reads the infinitesimals that follow `count` values, which began at `start`. It gives the
    /// place of the second value, if there is one. A run of one arrow, as in `^^`, counts as one.
    pub(super) fn side_by_side(&mut self, start: usize, mut count: usize) -> Result<Option<usize>> {
        let (mut second, mut star, mut is_plain, mut previous) = (None, None, true, None);
        while self.is_value_at(self.cursor.past_spaces()) {
            self.cursor.skip_spaces();
            let at = self.cursor;
            if count == 1 {
                self.warn_of_missing_comma(start, at);
            }
            if infinitesimal::starts_at(at) {
                let value = infinitesimal::read(&mut self.cursor, start, self.budget)?;
                is_plain &= value.as_number_up_star().is_some();
                self.emit(Step::Form(value.into()))?;
            } else {
                is_plain = false;
                if self.is_tiny_at(at) { self.tiny() } else { self.named() }?;
            }
            let arrow = infinitesimal::lone_arrow(at, self.cursor);
            if count > 0 && (arrow.is_none() || arrow != previous) {
                second.get_or_insert(at.offset());
            }
            if count > 0 && at.is_at(infinitesimal::STARS) {
                star.get_or_insert(InnerStar { at, follows_plain: is_plain });
            }
            (count, previous) = (count + 1, arrow);
        }
        if let Some(star) = star {
            self.warn_of_product(start, star);
        }
        self.gather(count, Step::SideBySide).map(|()| second)
    }

    /// Reads a tiny's sign and its subscript, which is one number, one infinitesimal or one
    /// bracketed group.
    fn tiny(&mut self) -> Result<()> {
        let start = self.cursor.offset();
        let player = if self.cursor.is_at("+⧾") { Player::Left } else { Player::Right };
        self.cursor.bump();
        self.cursor.eat("_");
        self.cursor.skip_spaces();
        if self.cursor.is_at("{") || self.cursor.rest().starts_with('{') {
            self.braces(1)?;
        } else if self.cursor.is_at("(") {
            self.enclosed(['(', ')'], Self::bare_form)?;
        } else if let Some(digits) = self.cursor.small_digits(numeral::SUBSCRIPTS) {
            self.emit(Step::Form(numeral::whole(&digits, self.budget)?.into()))?;
        } else if numeral::starts_at(self.cursor) {
            self.number(Player::Left)?;
        } else if self.cursor.is_at("⧾⧿") {
            self.nested(Self::tiny)?;
        } else if infinitesimal::starts_at(self.cursor) {
            let subscript = self.cursor.offset();
            let value = infinitesimal::read(&mut self.cursor, subscript, self.budget)?;
            if self.is_value_at(self.cursor.past_spaces()) {
                let error = Error::input("it is ambiguous where this subscript ends");
                let help = "put it in parentheses, as in `⧾(↑∗)` or `⧾(↑)∗`";
                return Err(error.at(self.cursor.span_from(start)).with_help(help));
            }
            self.emit(Step::Form(value.into()))?;
        } else {
            return Err(self.cursor.expected("a number or a bracketed group as the subscript"));
        }
        self.emit(Step::Call(Function::Tiny(player), self.cursor.span_from(start)))
    }

    /// Nobody adds a value to 0, so `{0 *|0}` was meant as two options.
    fn warn_of_missing_comma(&mut self, start: usize, next: Cursor<'_>) {
        let mut ahead = next;
        ahead.bump();
        let digits =
            next.since(start).trim_end_matches(|c: char| c.is_whitespace() || "\\,;~".contains(c));
        if digits == "0" && next.since(start) != digits {
            let message = "values that stand side by side are added".to_owned();
            self.warn(start..ahead.offset(), message, "put a comma between two options".into());
        }
    }

    /// Warns if the values that began at `start` look like a product, in a way that we never print.
    fn warn_of_product(&mut self, start: usize, InnerStar { at, follows_plain }: InnerStar<'_>) {
        let mut after = at;
        after.bump();
        let (before, mut end) = (at.since(start), self.cursor.offset());
        let rest = self.cursor.since(after.offset()).trim();
        let is_whole = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        if rest.is_empty() {
            // `2*-1` and `2*±1`, but not `2* - 1`.
            let mut sign = self.cursor;
            if !(sign.eat_spaced(MINUS) || sign.eat_spaced("±")) || sign.is_at_space() {
                return;
            }
            sign.take_while(|next| !next.is_whitespace() && !"+-,|(){}".contains(next));
            end = sign.offset();
            // `^*-^` is a plain difference, with no count in it.
            let has_count = |text: &str| text.trim_end().ends_with(|c: char| c.is_ascii_digit());
            if !has_count(before) && !has_count(at.slice(after.offset()..end)) {
                return;
            }
        } else if rest.starts_with('_') {
            return;
        } else if is_whole(rest) && follows_plain && !matches!(rest, "0" | "1") {
            // `1*2` is how we print 1 + `*2`, and TeX ignores the space in `1 \ast 2`.
            if !before.ends_with(char::is_whitespace) || at.is_latex() {
                return;
            }
        }
        let (first, second) = (quoted(before), quoted(at.slice(after.offset()..end)));
        let times = |count: &str, game: &str| match game.trim_start_matches('-').chars().count() {
            0 => format!("{count}·{game}G"),
            1 => format!("{count}·{game}"),
            _ => format!("{count}·({game})"),
        };
        let help = match (is_whole(&first), is_whole(&second)) {
            (true, _) => format!("for a product, write `{}`", times(&first, &second)),
            (_, true) => format!("for a product, write `{}`", times(&second, &first)),
            _ => "a game can be multiplied only by an integer, as in `2·G`".to_owned(),
        };
        let written = quoted(at.slice(start..end));
        let message = format!("`{written}` is a sum, since `*` is a star, not a times sign");
        self.warn(start..end, message, help);
    }
}
