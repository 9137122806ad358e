//! One walk over a value, made twice: to measure its text, and then to write it.

use super::decimal;
use super::names::{Name, Names, Uptimal};
use super::recent::{LONGEST_KEPT, Listings, Recent, Texts};
use super::symbols::{Brackets, Symbols};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::limits;
use crate::number::Dyadic;
use crate::player::Player;

/// In a value that is too long to keep, a shorter text is written again rather than remembered.
const WORTH_REMEMBERING: usize = 256;

/// Each up adds at least `{0|` and `}`.
const BYTES_PER_UP: usize = 4;

pub(super) fn print(
    game: &Game,
    symbols: &Symbols,
    recent: &mut Recent,
    out: &mut String,
    budget: &Budget,
) -> Result<()> {
    let mut printer = Printer {
        symbols,
        budget,
        names: Names::new(&mut recent.names, budget),
        earlier: &recent.texts,
        out: None,
        start: 0,
        len: 0,
        depth: 0,
        deepest: 0,
        seen: Listings::new(),
        digits: String::new(),
    };
    printer.game(game)?;

    budget.check_room(printer.len)?;
    out.try_reserve(printer.len).map_err(|_| budget.allocation_failed())?;
    printer.seen.clear();
    let (start, end) = (out.len(), out.len() + printer.len);
    (printer.start, printer.len, printer.out) = (start, start, Some(&mut *out));
    printer.game(game)?;

    // Big numbers are measured roughly, and what is refused must not depend on what was kept.
    let seen = printer.seen;
    if out.len() == end {
        recent.texts.keep(out, start, seen);
    }
    Ok(())
}

struct Printer<'a> {
    symbols: &'a Symbols,
    budget: &'a Budget,
    names: Names<'a>,
    earlier: &'a Texts,
    /// There is none while measuring.
    out: Option<&'a mut String>,
    /// Where the value's text starts.
    start: usize,
    len: usize,
    depth: usize,
    deepest: usize,
    /// Where a subposition's options were first listed, and how deep they nest. So the time taken
    /// follows the distinct subpositions, and not the game tree.
    seen: Listings,
    digits: String,
}

impl Printer<'_> {
    fn game(&mut self, game: &Game) -> Result<()> {
        if let Some(number) = game.as_number() {
            return self.number(number);
        }
        let Some(name) = self.name(game)? else {
            return self.within(self.symbols.braces, |printer| printer.options(game));
        };
        if !game.centre().is_zero() {
            self.number(game.centre())?;
            if matches!(name, Name::UpStar { ups: 3.., .. }) {
                self.text(self.symbols.before_counted_ups);
            }
        }
        match name {
            Name::UpStar { ups, nim } => self.up_star(ups, nim),
            Name::Uptimal(uptimal) => self.uptimal(uptimal),
            Name::Tiny(player, size) => {
                self.within(self.symbols.tiny[player], |printer| printer.game(&size))?;
            }
            Name::Switch => self.switch(game)?,
        }
        Ok(())
    }

    fn name(&mut self, game: &Game) -> Result<Option<Name>> {
        if self.symbols.abbreviates {
            return self.names.of(game);
        }
        if let Some((_, ups, _)) = game.as_number_up_star() {
            check_size((ups.unsigned_abs() as usize).saturating_mul(BYTES_PER_UP))?;
        }
        Ok(None)
    }

    fn up_star(&mut self, ups: i32, nim: u32) {
        let player = if ups > 0 { Player::Left } else { Player::Right };
        match ups.unsigned_abs() {
            2 => self.text(self.symbols.double_arrow[player]),
            count => self.counted(self.symbols.arrow[player], count),
        }
        self.counted(self.symbols.star, nim);
    }

    fn counted(&mut self, symbol: &str, count: u32) {
        if count > 0 {
            self.text(symbol);
        }
        if count > 1 {
            self.text(itoa::Buffer::new().format(count));
        }
    }

    fn uptimal(&mut self, Uptimal { player, is_sum, order, star }: Uptimal) {
        let Symbols { arrow, sum_order, power_order, .. } = self.symbols;
        let [open, close] = if is_sum { sum_order[player] } else { power_order[player] };
        for text in [arrow[player], open, itoa::Buffer::new().format(order), close] {
            self.text(text);
        }
        self.counted(self.symbols.star, star.into());
    }

    fn switch(&mut self, game: &Game) -> Result<()> {
        self.text(self.symbols.plus_minus);
        let brackets = match only_option(game, Player::Left) {
            None => self.symbols.braces,
            Some(option) if option.is_number() || self.name(&option)?.is_none() => ["", ""],
            Some(_) => ["(", ")"],
        };
        self.within(brackets, |printer| printer.list(game, Player::Left))
    }

    /// What stands between a game's braces.
    fn options(&mut self, game: &Game) -> Result<()> {
        if let Some((text, height)) = self.earlier.get(game) {
            self.text(text);
            return self.reach(self.depth + height);
        }
        if let Some((range, height)) = self.seen.get(game).cloned() {
            self.len += range.len();
            if let Some(out) = &mut self.out {
                out.extend_from_within(range);
            }
            return self.reach(self.depth + height);
        }
        let (start, deepest_before) = (self.len, std::mem::replace(&mut self.deepest, self.depth));
        let most_bars = if self.symbols.abbreviates { self.symbols.bars.len() } else { 0 };
        let bars = self.bars(game, most_bars)?;
        for player in Player::BOTH {
            match bars.and_then(|_| self.unbraced(game, player).transpose()).transpose()? {
                Some(option) => self.options(&option)?,
                None => self.list(game, player)?,
            }
            if player == Player::Left {
                self.text(self.symbols.bars[bars.unwrap_or(1) - 1]);
            }
        }
        if self.len - start >= WORTH_REMEMBERING || self.len - self.start <= LONGEST_KEPT {
            self.seen.insert(game.clone(), (start..self.len, self.deepest - self.depth));
        }
        self.reach(deepest_before)
    }

    /// The bars that the game needs if every lone option drops its braces, unless that is too many.
    fn bars(&mut self, game: &Game, most: usize) -> Result<Option<usize>> {
        let Some(most_inside) = most.checked_sub(1) else { return Ok(None) };
        let mut inside = 0;
        for player in Player::BOTH {
            if let Some(option) = self.unbraced(game, player)? {
                let Some(bars) = self.bars(&option, most_inside)? else { return Ok(None) };
                inside = inside.max(bars);
            }
        }
        Ok(Some(inside + 1))
    }

    /// The player's option, if it is alone and has no name.
    fn unbraced(&mut self, game: &Game, player: Player) -> Result<Option<Game>> {
        let Some(option) = only_option(game, player) else { return Ok(None) };
        Ok(self.names.of(&option)?.is_none().then_some(option))
    }

    fn list(&mut self, game: &Game, player: Player) -> Result<()> {
        for (index, option) in game.options(player).enumerate() {
            self.text(if index == 0 { "" } else { "," });
            self.game(&option)?;
        }
        Ok(())
    }

    fn within(
        &mut self,
        [open, close]: Brackets,
        inside: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.text(open);
        self.depth += 1;
        self.reach(self.depth)?;
        self.budget.recurse(|| inside(self))?;
        self.depth -= 1;
        self.text(close);
        self.check_size()
    }

    fn reach(&mut self, depth: usize) -> Result<()> {
        self.deepest = self.deepest.max(depth);
        if depth > limits::NESTING {
            return Err(Error::limit("the nesting of the printed value", limits::NESTING));
        }
        Ok(())
    }

    fn number(&mut self, number: &Dyadic) -> Result<()> {
        let mut digits = std::mem::take(&mut self.digits);
        digits.clear();
        if decimal::is_inline(number) {
            decimal::write_inline(number, &mut digits);
        } else if self.out.is_some() {
            decimal::write(number, &mut digits, self.budget)?;
        } else {
            self.len += decimal::most_bytes(number)?;
        }
        match digits.split_once('/') {
            None => self.text(&digits),
            Some((numerator, denominator)) => {
                let (sign, numerator) = numerator.split_at(number.is_negative().into());
                let [open, between, close] = self.symbols.fraction;
                for text in [sign, open, numerator, between, denominator, close] {
                    self.text(text);
                }
            }
        }
        self.digits = digits;
        self.check_size()
    }

    fn text(&mut self, text: &str) {
        self.len += text.len();
        if let Some(out) = &mut self.out {
            out.push_str(text);
        }
    }

    fn check_size(&self) -> Result<()> {
        if self.out.is_some() { Ok(()) } else { check_size(self.len) }
    }
}

fn check_size(bytes: usize) -> Result<()> {
    if bytes <= limits::PRINTED_BYTES {
        return Ok(());
    }
    let limit = format!("{} MiB", limits::PRINTED_BYTES >> 20);
    Err(Error::limit("the printed size of the value", limit))
}

fn only_option(game: &Game, player: Player) -> Option<Game> {
    let mut options = game.options(player);
    options.next().filter(|_| options.next().is_none())
}
