//! The functions and questions that go by name.

use num_bigint::BigInt;

use crate::error::{Error, Result};
use crate::game::Game;
use crate::notation::decimal;
use crate::player::{ByPlayer, Player};
use crate::position::Form;
use crate::position::Position;
use crate::solve::{Convention, Solver};

#[derive(Clone, Copy, Debug)]
pub(super) enum Function {
    Birthday,
    Stop(Player),
    Mean,
    Temperature,
    Cool,
    Heat,
    AtomicWeight,
    Reduced,
    OrdinalSum,
    Norton,
    Overheat,
    Freeze,
    Companion,
    FollowerCount,
    /// `n·G`, which has no name.
    Multiple,
    /// `Tiny` for Left, and `Miny` for Right.
    Tiny(Player),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Question {
    Outcome(Convention),
    Compare,
}

const FUNCTIONS: [(&str, Function); 17] = [
    ("birthday", Function::Birthday),
    ("left_stop", Function::Stop(Player::Left)),
    ("right_stop", Function::Stop(Player::Right)),
    ("mean", Function::Mean),
    ("temperature", Function::Temperature),
    ("cool", Function::Cool),
    ("heat", Function::Heat),
    ("atomic_weight", Function::AtomicWeight),
    ("reduced", Function::Reduced),
    ("ordinal_sum", Function::OrdinalSum),
    ("norton", Function::Norton),
    ("overheat", Function::Overheat),
    ("freeze", Function::Freeze),
    ("companion", Function::Companion),
    ("follower_count", Function::FollowerCount),
    ("Tiny", Function::Tiny(Player::Left)),
    ("Miny", Function::Tiny(Player::Right)),
];

const QUESTIONS: [Question; 3] = [
    Question::Outcome(Convention::Normal),
    Question::Outcome(Convention::Misere),
    Question::Compare,
];

pub(super) fn names<'a>() -> impl Iterator<Item = &'a str> {
    FUNCTIONS.into_iter().map(|(name, _)| name).chain(QUESTIONS.map(Question::name))
}

/// How the function or question of this name is called, as in `cool(G, t)`.
pub(super) fn usage(word: &str) -> Option<String> {
    let name = names().find(|name| spells(word, name))?;
    let parameters = match (Function::named(name), Question::named(name)) {
        (Some(function), _) => function.parameters(),
        (None, question) => question?.parameters(),
    };
    Some(format!("{name}({})", parameters.join(", ")))
}

/// Case and underscores don't matter, so CGSuite's `LeftStop` is `left_stop`.
pub(super) fn spells(word: &str, name: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = u8> {
        text.bytes().filter(|&letter| letter != b'_').map(|letter| letter.to_ascii_lowercase())
    }
    letters(word).eq(letters(name))
}

impl Question {
    pub(super) fn named(word: &str) -> Option<Self> {
        QUESTIONS.into_iter().find(|question| spells(word, question.name()))
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Outcome(Convention::Normal) => "outcome",
            Self::Outcome(Convention::Misere) => "misere_outcome",
            Self::Compare => "compare",
        }
    }

    pub(super) fn arity(self) -> usize {
        self.parameters().len()
    }

    fn parameters(self) -> &'static [&'static str] {
        match self {
            Self::Outcome(_) => &["G"],
            Self::Compare => &["G", "H"],
        }
    }
}

impl Function {
    pub(super) fn named(word: &str) -> Option<Self> {
        FUNCTIONS.into_iter().find(|(name, _)| spells(word, name)).map(|(_, function)| function)
    }

    /// Whether it may stand side by side with a number, as in `1/2Tiny(2)`.
    pub(super) fn is_named_value(self) -> bool {
        matches!(self, Self::Tiny(_))
    }

    pub(super) fn arity(self) -> usize {
        self.parameters().len()
    }

    fn parameters(self) -> &'static [&'static str] {
        match self {
            Self::Cool => &["G", "t"],
            Self::Heat => &["G", "T"],
            Self::OrdinalSum => &["G", "H"],
            Self::Norton => &["G", "U"],
            Self::Overheat => &["G", "S", "T"],
            Self::Multiple => &["n", "G"],
            _ => &["G"],
        }
    }

    pub(super) fn apply(self, arguments: &[Form], solver: &mut Solver) -> Result<Game> {
        let budget = &solver.budget().clone();
        let mut value = |place: usize| solver.value(&arguments[place]);
        Ok(match self {
            Self::Birthday => BigInt::from(value(0)?.birthday(budget)?).into(),
            Self::Stop(player) => value(0)?.stop(player).into(),
            Self::Mean => value(0)?.mean(budget)?.into(),
            Self::Temperature => value(0)?.temperature(budget)?.into(),
            Self::Cool => match value(1)?.as_number() {
                Some(t) => value(0)?.cool(t, budget)?,
                None => return Err(Error::input("a game can be cooled only by a number")),
            },
            Self::Heat => value(0)?.heat(&value(1)?, budget)?,
            Self::AtomicWeight => value(0)?.atomic_weight(budget)?,
            Self::Reduced => value(0)?.reduced(budget)?,
            Self::OrdinalSum => {
                let branch = value(1)?;
                let base = ByPlayer::try_from_fn(|player| {
                    let options = arguments[0].options_within(player, budget);
                    budget.collect(options.map(|option| solver.value(&option?)))
                })?;
                Game::ordinal_sum(&base.left, &base.right, &branch, budget)?
            }
            Self::Norton => value(0)?.norton(&value(1)?, budget)?,
            Self::Overheat => value(0)?.overheat(&value(1)?, &value(2)?, budget)?,
            Self::Freeze => value(0)?.freeze(budget)?,
            Self::Companion => value(0)?.companion(budget)?,
            Self::FollowerCount => BigInt::from(value(0)?.follower_count(budget)?).into(),
            Self::Multiple => match value(0)?.as_number().filter(|count| count.is_integer()) {
                Some(count) => {
                    let multiple = value(1)?.times(count.numerator(), budget)?;
                    // Each factor is within the limit, and a chain of them must stay so.
                    decimal::checked_bits(multiple.centre()).map(|_| multiple)?
                }
                None => {
                    return Err(Error::input("the number of copies is not an integer")
                        .with_help("for Norton's product, write `norton(G, U)`"));
                }
            },
            Self::Tiny(player) => {
                let threat = value(0)?.try_neg(budget)?;
                let reply = Game::try_from_options([Game::ZERO], [threat], budget)?;
                let tiny = Game::try_from_options([Game::ZERO], [reply], budget)?;
                if player == Player::Left { tiny } else { tiny.try_neg(budget)? }
            }
        })
    }
}
