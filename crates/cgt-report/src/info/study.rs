//! Finding one fact at a time, so that a table pays only for its columns.

use cgt_core::notation::Notation;
use cgt_core::theory::{Thermograph, Uptimal};
use cgt_core::{Budget, Dyadic, ErrorKind, Game, Player, Result};

use super::fact::Fact;
use crate::entry::{Corner, Entry};
use crate::printed::Printed;

/// A large integer has a sign for each unit, so longer expansions are left out.
const MOST_SIGNS: usize = 1000;
/// Nobody reads more incentives, or more digits of an uptimal.
const MOST_LISTED: usize = 100;
/// An incentive pairs off the subpositions of two games, so it is found only for small ones.
const MOST_MOVES_TO_SUBTRACT: usize = 300;
/// Adding ups to a game costs less, but more than any other fact does.
const MOST_MOVES_TO_ADD_UPS: usize = 20_000;

const TOO_LARGE: Entry = Entry::Missing("left out: the game is too large");

/// One game, and what has been found of it.
pub(crate) struct Study<'a> {
    game: &'a Game,
    notation: Notation,
    budget: &'a Budget,
    thermograph: Option<Thermograph>,
}

impl<'a> Study<'a> {
    pub(crate) fn new(game: &'a Game, notation: Notation, budget: &'a Budget) -> Self {
        Self { game, notation, budget, thermograph: None }
    }

    /// The fact, if it is one that is a value for every game.
    pub(crate) fn value(&mut self, fact: Fact) -> Result<Option<Game>> {
        let (game, budget) = (self.game, self.budget);
        Ok(Some(match fact {
            Fact::Value => game.clone(),
            Fact::Birthday => Dyadic::new(game.birthday(budget)?, 0).into(),
            Fact::Stop(player) => game.stop(player).into(),
            Fact::Mean => self.thermograph()?.mean().into(),
            Fact::Temperature => self.thermograph()?.temperature().into(),
            Fact::Reduced => game.reduced(budget)?,
            _ => return Ok(None),
        }))
    }

    pub(crate) fn find(&mut self, fact: Fact) -> Result<Entry> {
        let (game, budget) = (self.game, self.budget);
        match fact {
            Fact::Outcome => Ok(Entry::Word(game.try_outcome(budget)?.as_str())),
            Fact::Number => Ok(Entry::Flag(game.is_number())),
            Fact::Integer => Ok(Entry::Flag(game.is_integer())),
            Fact::Nimber => Ok(Entry::Flag(game.is_nimber())),
            Fact::Infinitesimal => Ok(Entry::Flag(game.is_infinitesimal())),
            Fact::AllSmall => game.is_all_small(budget).map(Entry::Flag),
            Fact::Wall(player) => self.wall(player),
            Fact::AtomicWeight => self.atomic_weight(),
            Fact::SignExpansion => Ok(self.signs()),
            Fact::Incentives(player) => self.incentives(player),
            Fact::Uptimal => self.uptimal(),
            _ => {
                let value = self.value(fact)?.expect("every other fact is a value");
                self.print(value).map(Entry::Value)
            }
        }
    }

    fn print(&self, value: impl Into<Game>) -> Result<Printed> {
        Printed::new(&value.into(), self.notation, self.budget)
    }

    fn thermograph(&mut self) -> Result<&Thermograph> {
        let known = self.thermograph.take();
        Ok(self.thermograph.insert(known.map_or_else(|| self.game.thermograph(self.budget), Ok)?))
    }

    fn wall(&mut self, player: Player) -> Result<Entry> {
        let corners = Vec::from_iter(self.thermograph()?.corners(player)).into_iter().map(|at| {
            Ok(Corner { temperature: self.print(at.temperature)?, value: self.print(at.value)? })
        });
        corners.collect::<Result<_>>().map(Entry::Wall)
    }

    fn atomic_weight(&self) -> Result<Entry> {
        if !self.game.is_infinitesimal() {
            return Ok(Entry::Missing("not infinitesimal"));
        }
        if !self.game.is_all_small(self.budget)? && !self.is_small(MOST_MOVES_TO_ADD_UPS) {
            return Ok(TOO_LARGE);
        }
        match self.game.atomic_weight(self.budget) {
            Err(error) if error.kind() == ErrorKind::Input => Ok(Entry::Missing("none found")),
            weight => self.print(weight?).map(Entry::Value),
        }
    }

    /// Whether sums of the game and its own followers are quick.
    fn is_small(&self, most_moves: usize) -> bool {
        self.game.as_number_up_star().is_some() || self.game.has_few_moves(most_moves)
    }

    fn signs(&self) -> Entry {
        let Some(number) = self.game.as_number() else { return Entry::Missing("not a number") };
        let signs: String =
            number.signs().take(MOST_SIGNS + 1).map(|it| it.pick('+', '-')).collect();
        if signs.len() > MOST_SIGNS {
            Entry::Missing("too many signs")
        } else {
            Entry::Verbatim(signs)
        }
    }

    fn incentives(&self, player: Player) -> Result<Entry> {
        let has_many = self.game.options(player).nth(MOST_LISTED).is_some();
        if has_many || !self.is_small(MOST_MOVES_TO_SUBTRACT) {
            return Ok(TOO_LARGE);
        }
        let incentives = self.game.incentives(player, self.budget)?.into_iter();
        incentives.map(|it| self.print(it)).collect::<Result<_>>().map(Entry::Values)
    }

    fn uptimal(&self) -> Result<Entry> {
        let is_hot = self.game.stop(Player::Left) != self.game.stop(Player::Right);
        if !is_hot && !self.is_small(MOST_MOVES_TO_ADD_UPS) {
            return Ok(TOO_LARGE);
        }
        match self.game.uptimal(self.budget)? {
            None => Ok(Entry::Missing("none")),
            Some(uptimal) if uptimal.digits().len() > MOST_LISTED => Ok(TOO_LARGE),
            Some(uptimal) => self.as_sum(&uptimal).map(Entry::Value),
        }
    }

    /// Such as `1/2 + 2·^ - ^<2> + *`, which reads back, as the books' `.21` would not.
    fn as_sum(&self, uptimal: &Uptimal) -> Result<Printed> {
        let (notation, times) = match self.notation {
            Notation::Latex => (Notation::Latex, r" \cdot "),
            Notation::Braces => (Notation::Standard, "·"),
            notation => (notation, "·"),
        };
        let mut text = match self.print(uptimal.number().clone())? {
            Printed::Whole(_) if uptimal.number().is_zero() => String::new(),
            Printed::Whole(number) => number,
            abbreviated => return Ok(abbreviated),
        };
        let ups = (1..).zip(uptimal.digits()).map(|(place, &count)| (count, format!("^<{place}>")));
        let star = (i64::from(uptimal.nimber() > 0), format!("*{}", uptimal.nimber()));
        for (count, term) in ups.chain([star]).filter(|(count, _)| *count != 0) {
            text += match (text.is_empty(), count < 0) {
                (true, false) => "",
                (true, true) => "-",
                (false, false) => " + ",
                (false, true) => " - ",
            };
            if count.abs() > 1 {
                text += &format!("{}{times}", count.abs());
            }
            term.parse::<Game>()?.write_notation(&mut text, notation, self.budget)?;
        }
        Ok(Printed::Whole(if text.is_empty() { "0".to_owned() } else { text }))
    }
}
