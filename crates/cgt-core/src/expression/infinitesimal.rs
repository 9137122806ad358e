//! Stars and arrows: `*5`, `^`, `⇓`, `^3`, `^[2]`, `v<2>`, `↑²` and `\downarrow_{[2]}`.

use std::ops::Range;

use super::cursor::{Cursor, MINUS};
use super::function::Function;
use super::numeral::{SUBSCRIPTS, SUPERSCRIPTS};
use super::suggest::shortened;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::limits;
use crate::player::Player;

pub(super) const STARS: &str = "*∗⋆";
const UPS: &str = "^↑⇑";
const DOWNS: &str = "v↓⇓";
const DOUBLE_ARROWS: &str = "⇑⇓";

pub(super) fn starts_at(cursor: Cursor<'_>) -> bool {
    if cursor.is_at("v") {
        // Looking past a few letters is enough to tell `vv` from a name, and keeps a long run linear.
        let word: String = cursor.rest().chars().take(64).collect();
        let after = Cursor::new(&word).word();
        let after = after.trim_start_matches(|next: char| next == 'v' || next.is_ascii_digit());
        return after.is_empty() || Function::named(after).is_some_and(Function::is_named_value);
    }
    [STARS, UPS, DOWNS].into_iter().any(|symbols| cursor.is_at(symbols))
}

/// The arrow, if one alone lies between these places.
pub(super) fn lone_arrow(mut start: Cursor<'_>, end: Cursor<'_>) -> Option<char> {
    let symbol = start.peek()?;
    ((start.eat(UPS) || start.eat(DOWNS)) && start.offset() == end.offset()).then_some(symbol)
}

/// Reads one symbol with its count. `term_start` is where the values side by side began.
pub(super) fn read(cursor: &mut Cursor<'_>, term_start: usize, budget: &Budget) -> Result<Game> {
    if cursor.rest().starts_with("**") {
        let error = Error::input("`**` must stand between two whole numbers");
        let span = cursor.offset()..cursor.offset() + 2;
        return Err(error.at(span).with_help("for two stars, write `* + *`"));
    }
    if cursor.eat(STARS) {
        let nim = match cursor.eat("_") {
            true => cursor.grouped(|cursor| required(cursor, "the nimber", limits::NIMBER))?,
            false => count(cursor, "the nimber", limits::NIMBER)?.unwrap_or(1),
        };
        return Ok(Game::nimber(nim));
    }
    let before = *cursor;
    let player = if cursor.is_at(UPS) { Player::Left } else { Player::Right };
    let is_double = cursor.is_at(DOUBLE_ARROWS);
    let symbol = cursor.bump();
    if symbol == "^" {
        refuse_superscript(before, term_start)?;
        refuse_negative_power(before, term_start)?;
    }
    if cursor.is_at_digit() {
        if symbol == "^" && before.follows_digit() {
            return Err(power_or_ups(before, term_start));
        }
        let earlier = before.since(term_start);
        let earlier = if symbol.contains('\\') { earlier.trim_end() } else { earlier };
        if is_double || earlier.ends_with(symbol) {
            let error = Error::input("a count can follow only a single arrow");
            return Err(error.at(cursor.next_span()).with_help("six ups are `^6`"));
        }
    }
    if !is_double && let Some(order) = order(cursor, symbol, player)? {
        let uptimal = order.value(budget).map_err(|error| error.or_at(order.span))?;
        return if player == Player::Left { Ok(uptimal) } else { uptimal.try_neg(budget) };
    }
    let arrows = count(cursor, "the number of ups", limits::UPS)?;
    Game::ups(player.signed(arrows.unwrap_or(1 + u32::from(is_double)).into()))
}

/// In LaTeX, `^` after a command, a digit or a star is a superscript and no up. Only a single arrow takes one.
fn refuse_superscript(cursor: Cursor<'_>, term_start: usize) -> Result<()> {
    // Looking back a few characters is enough to find a command, and keeps a long run linear.
    let mut earlier = cursor.since(term_start).trim_end().chars().rev().take(64);
    let has_base = earlier.clone().next().is_some_and(|last| last == '*' || last.is_ascii_digit());
    if !(cursor.is_latex() && (has_base || earlier.any(|symbol| "\\}".contains(symbol)))) {
        return Ok(());
    }
    Err(Error::input("in LaTeX `^` is a superscript, and none can stand here")
        .at(cursor.next_span())
        .with_help(r"an up is `\uparrow`, and only a single arrow takes a superscript"))
}

fn power_or_ups(mut cursor: Cursor<'_>, term_start: usize) -> Error {
    let (base, start) = (shortened(cursor.since(term_start)), cursor.offset());
    cursor.eat("^");
    let count = shortened(cursor.digits());
    Error::input(format_args!("`{base}^{count}` is ambiguous"))
        .at(start..cursor.offset())
        .with_help(format_args!(
            "write `{base}**{count}` for a power, or `{base}+^{count}` for ups"
        ))
}

/// `2^-3` reads as `2^ - 3`, but is far more likely to mean 1/8.
fn refuse_negative_power(mut cursor: Cursor<'_>, term_start: usize) -> Result<()> {
    let (base, start) = (cursor.since(term_start), cursor.offset());
    let is_two = base == "2" || base.ends_with("/2");
    if !(is_two && cursor.eat("^") && cursor.eat(MINUS) && cursor.is_at_digit()) {
        return Ok(());
    }
    let (base, count) = (shortened(base), shortened(cursor.digits()));
    Err(Error::input(format_args!("`{base}^-{count}` is ambiguous"))
        .at(start..cursor.offset())
        .with_help(format_args!(
            "write `1/2**{count}` for a negative power of 2, or `{base}^ - {count}` for an up"
        )))
}

fn count(cursor: &mut Cursor<'_>, what: &str, limit: u32) -> Result<Option<u32>> {
    let start = cursor.offset();
    match cursor.digits() {
        "" => Ok(None),
        digits => within(digits, what, limit, cursor.span_from(start)).map(Some),
    }
}

fn required(cursor: &mut Cursor<'_>, what: &str, limit: u32) -> Result<u32> {
    cursor.skip_spaces();
    count(cursor, what, limit)?.ok_or_else(|| cursor.expected("a whole number"))
}

fn within(digits: &str, what: &str, limit: u32, span: Range<usize>) -> Result<u32> {
    let count = digits.parse().ok().filter(|&count| count <= limit);
    count.ok_or_else(|| Error::limit(what, limit).at(span))
}

/// The `n` of an uptimal, as it was written.
struct Order {
    n: u32,
    /// `^[n]`, and not `^<n>`.
    is_sum: bool,
    span: Range<usize>,
}

/// Reads the order after a single arrow, if it has one: `[n]`, `<n>`, or a script.
fn order(cursor: &mut Cursor<'_>, arrow: &str, player: Player) -> Result<Option<Order>> {
    const WHAT: &str = "the order of the uptimal";
    let start = cursor.offset();
    let bracketed = |cursor: &mut Cursor<'_>| {
        let closer = [("[", "]"), ("<", ">")].into_iter().find(|(open, _)| cursor.eat_spaced(open));
        let n = required(cursor, WHAT, limits::UPTIMAL_ORDER)?;
        closer.map_or(Ok(()), |(_, closer)| cursor.expect(closer))?;
        Ok((n, closer == Some(("[", "]"))))
    };
    // Books lower a down's order. `↑^2` is three ups, but `↑^{2}` can be nothing but a script.
    let is_down = player == Player::Right;
    let is_raised = arrow.contains('\\') || !arrow.is_ascii() && cursor.rest().starts_with("^{");
    let small = cursor.small_digits(SUPERSCRIPTS);
    let small = small.or_else(|| is_down.then(|| cursor.small_digits(SUBSCRIPTS))?);
    let (n, is_sum) = if let Some(digits) = small {
        (within(&digits, WHAT, limits::UPTIMAL_ORDER, cursor.span_from(start))?, false)
    } else if is_raised && cursor.eat("^") || is_down && cursor.eat("_") {
        cursor.grouped(bracketed)?
    } else if cursor.is_at("[<") {
        bracketed(cursor)?
    } else {
        return Ok(None);
    };
    Ok(Some(Order { n, is_sum, span: cursor.span_from(start) }))
}

impl Order {
    fn value(&self, budget: &Budget) -> Result<Game> {
        let sum_to = |order| {
            (0..order)
                .try_fold(Game::ZERO, |sum, _| Game::try_from_options([sum], [Game::STAR], budget))
        };
        if self.is_sum {
            return sum_to(self.n);
        }
        let previous =
            self.n.checked_sub(1).ok_or_else(|| Error::input("`^<n>` begins at n = 1"))?;
        // `^<n>` is `^[n] - ^[n-1]`, whose canonical form is `{0|v[n-1]*}`.
        let reply = Game::STAR.try_sub(&sum_to(previous)?, budget)?;
        Game::try_from_options([Game::ZERO], [reply], budget)
    }
}
