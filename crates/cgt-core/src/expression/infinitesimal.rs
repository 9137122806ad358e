//! Stars and arrows: `*5`, `^`, `⇓`, `^3`, `^[2]` and `v<2>`.

use super::cursor::{Cursor, MINUS};
use super::function::Function;
use super::suggest::shortened;
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::limits;
use crate::player::Player;

const STARS: &str = "*∗⋆";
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

/// Reads one symbol with its count. `term_start` is where the values side by side began.
pub(super) fn read(cursor: &mut Cursor<'_>, term_start: usize, budget: &Budget) -> Result<Game> {
    if cursor.rest().starts_with("**") {
        let error = Error::input("`**` must stand between two whole numbers");
        let span = cursor.offset()..cursor.offset() + 2;
        return Err(error.at(span).with_help("for two stars, write `* + *`"));
    }
    if cursor.eat(STARS) {
        return Ok(Game::nimber(count(cursor, "the nimber", limits::NIMBER)?.unwrap_or(1)));
    }
    let before = *cursor;
    let player = if cursor.is_at(UPS) { Player::Left } else { Player::Right };
    let symbol = cursor.advance(cursor.next_span().len());
    let is_double = DOUBLE_ARROWS.contains(symbol);
    if cursor.is_at_digit() {
        if symbol == "^" && before.follows_digit() {
            return Err(power_or_ups(before, term_start));
        }
        if is_double || before.since(term_start).ends_with(symbol) {
            let error = Error::input("a count can follow only a single arrow");
            return Err(error.at(cursor.next_span()).with_help("six ups are `^6`"));
        }
    }
    if symbol == "^" {
        refuse_negative_power(before, term_start)?;
    }
    if !is_double && cursor.is_at("[<") {
        let uptimal = uptimal(cursor, budget)?;
        return if player == Player::Left { Ok(uptimal) } else { uptimal.try_neg(budget) };
    }
    let arrows = count(cursor, "the number of ups", limits::UPS)?;
    Game::ups(player.signed(arrows.unwrap_or(1 + u32::from(is_double)).into()))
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
        digits => match digits.parse() {
            Ok(count) if count <= limit => Ok(Some(count)),
            _ => Err(Error::limit(what, limit).at(start..cursor.offset())),
        },
    }
}

/// Reads the `[n]` or `<n>` after an up.
fn uptimal(cursor: &mut Cursor<'_>, budget: &Budget) -> Result<Game> {
    let (start, is_sum) = (cursor.offset(), cursor.is_at("["));
    cursor.advance(1);
    cursor.skip_spaces();
    let order = count(cursor, "the order of the uptimal", limits::UPTIMAL_ORDER)?;
    let order = order.ok_or_else(|| cursor.expected("a whole number"))?;
    let closer = if is_sum { "]" } else { ">" };
    if !cursor.eat_spaced(closer) {
        return Err(cursor.expected(format_args!("`{closer}`")));
    }
    let sum_to = |order| {
        (0..order)
            .try_fold(Game::ZERO, |sum, _| Game::try_from_options([sum], [Game::STAR], budget))
    };
    if is_sum {
        return sum_to(order);
    }
    let Some(previous) = order.checked_sub(1) else {
        return Err(Error::input("`^<n>` begins at n = 1").at(start..cursor.offset()));
    };
    // `^<n>` is `^[n] - ^[n-1]`, whose canonical form is `{0|v[n-1]*}`.
    Game::try_from_options([Game::ZERO], [Game::STAR.try_sub(&sum_to(previous)?, budget)?], budget)
}
