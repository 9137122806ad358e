//! The working for one position: each pair of moves, and the replies that meet F1 and F2.

use std::fmt::{self, Write};
use std::sync::Arc;

use ahash::AHashMap;
use indexmap::IndexMap;

use super::bits::Bits;
use super::pair::{Contested, f1_reply, f2_replies};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::Game;
use crate::limits;
use crate::player::{ByPlayer, Player};
use crate::position::Position;
use crate::solve::Solver;

/// A position as it prints, with its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Valued {
    text: Arc<str>,
    value: Game,
}

impl Valued {
    pub(super) fn new(position: &dyn fmt::Display, value: Game, budget: &Budget) -> Result<Self> {
        Ok(Self { text: bounded_text(position, budget)?.into(), value })
    }

    /// The position, as it prints.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its value.
    pub fn value(&self) -> &Game {
        &self.value
    }
}

/// Prints something whose text may be astronomically long.
pub(crate) fn bounded_text(shown: &dyn fmt::Display, budget: &Budget) -> Result<String> {
    struct Bounded<'a>(String, &'a Budget);

    impl Write for Bounded<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            let fits = self.0.len() + text.len() <= limits::PRINTED_BYTES && self.1.check().is_ok();
            fits.then(|| self.0.push_str(text)).ok_or(fmt::Error)
        }
    }

    let mut out = Bounded(String::new(), budget);
    let written = write!(out, "{shown}");
    budget.check()?;
    let too_long =
        |_| Error::limit("the printed size", format_args!("{} bytes", limits::PRINTED_BYTES));
    written.map(|()| out.0).map_err(too_long)
}

/// An option and the opponent's replies. Identical positions share an id.
#[derive(Debug)]
struct Choice {
    id: usize,
    position: Valued,
    replies: IndexMap<usize, Valued, ahash::RandomState>,
    values: Contested,
}

impl Choice {
    fn new(
        (id, position): (usize, Valued),
        listed: Vec<(usize, Valued)>,
        mover: Player,
        hasher: &ahash::RandomState,
        budget: &Budget,
    ) -> Result<Arc<Self>> {
        let values = listed.iter().map(|(_, reply)| reply.value.clone()).collect();
        let values = Contested::new(position.value.clone(), values, mover.opponent(), budget)?;
        let mut replies = IndexMap::with_capacity_and_hasher(listed.len(), hasher.clone());
        replies.extend(listed);
        Ok(Arc::new(Self { id, position, replies, values }))
    }
}

/// The options of one position and the replies to them, from which its [`Pair`]s are judged.
///
/// ```
/// use cgt_core::verify::Working;
/// use cgt_core::{Dyadic, Game, Player, Solver};
///
/// let half = Game::from(Dyadic::new(1, 1));
/// let working = Working::of(&half, &mut Solver::default())?;
/// let pair = working.pairs().next().unwrap()?;
/// assert_eq!(pair.f1().unwrap().reply(Player::Left).unwrap().text(), "0");
/// assert!(pair.f2().is_none());
/// # Ok::<(), cgt_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Working {
    position: Valued,
    options: ByPlayer<Vec<Arc<Choice>>>,
    /// How many distinct positions have an id.
    ids: usize,
    budget: Budget,
}

impl Working {
    /// Finds the values of a position, its options and the replies to them.
    ///
    /// # Errors
    /// Those of [`Solver::value`], or if a position is too long to print.
    pub fn of<P: Position>(position: &P, solver: &mut Solver) -> Result<Self> {
        let budget = solver.budget().clone();
        Self::with_values(position, &mut |position| solver.value(position), &budget)
    }

    pub(super) fn with_values<P: Position>(
        position: &P,
        value: &mut dyn FnMut(&P) -> Result<Game>,
        budget: &Budget,
    ) -> Result<Self> {
        // Making a hasher takes as long as filling a small table.
        let hasher = ahash::RandomState::new();
        let mut seen: AHashMap<P, (usize, Valued)> = AHashMap::with_hasher(hasher.clone());
        let mut identify = |position: P| -> Result<(usize, Valued)> {
            if let Some(known) = seen.get(&position) {
                return Ok(known.clone());
            }
            let known = (seen.len(), Valued::new(&position, value(&position)?, budget)?);
            seen.insert(position, known.clone());
            Ok(known)
        };
        // Behind `dyn`, it is compiled once for the three places that call it.
        let identify: &mut dyn FnMut(P) -> Result<(usize, Valued)> = &mut identify;
        let (root, mut options) = (identify(position.clone())?.1, ByPlayer::<Vec<_>>::default());
        for player in Player::BOTH {
            for option in position.options_within(player, budget) {
                let option = option?;
                let replies = option.options_within(player.opponent(), budget);
                let replies = budget.collect(replies.map(|reply| identify(reply?)))?;
                let choice = Choice::new(identify(option)?, replies, player, &hasher, budget)?;
                budget.push(&mut options[player], choice)?;
            }
        }
        Ok(Self { position: root, options, ids: seen.len(), budget: budget.clone() })
    }

    /// The position itself.
    pub fn position(&self) -> &Valued {
        &self.position
    }

    /// The player's options, one for each move.
    pub fn options(&self, player: Player) -> impl ExactSizeIterator<Item = &Valued> {
        self.options[player].iter().map(|choice| &choice.position)
    }

    /// Each Left move with each Right move. An item is an error if the budget runs out.
    pub fn pairs(&self) -> impl Iterator<Item = Result<Pair>> {
        self.options.left.iter().flat_map(move |left| {
            let answers = Bits::new(self.ids, left.replies.keys().copied());
            let judge = move |right| Pair::judge(ByPlayer { left, right }, &answers, &self.budget);
            self.options.right.iter().map(judge)
        })
    }
}

/// One Left move and one Right move from the same position, judged for F1 and F2.
#[derive(Clone, Debug)]
pub struct Pair {
    options: ByPlayer<Arc<Choice>>,
    f1: Option<Evidence>,
    f2: Option<Evidence>,
}

impl Pair {
    /// `answers` holds the ids of Right's replies.
    fn judge(options: ByPlayer<&Arc<Choice>>, answers: &Bits, budget: &Budget) -> Result<Self> {
        budget.check()?;
        let replies = |player: Player| &options[player.opponent()].replies;
        let worth =
            |player, value: &Game| replies(player).values().find(|reply| reply.value == *value);
        let values = options.map(|choice| &choice.values);

        let same_position = ByPlayer::from_fn(|player| replies(player).get(&options[player].id));
        let f1 = match Player::BOTH.into_iter().find(|&player| same_position[player].is_some()) {
            Some(replier) => Some(Evidence::new(true, |player| {
                same_position[player].filter(|_| player == replier)
            })),
            None => f1_reply(values, budget)?.map(|(replier, value)| {
                Evidence::new(false, |player| worth(player, value).filter(|_| player == replier))
            }),
        };
        let f2 = match replies(Player::Left).iter().find(|(id, _)| answers.contains(**id)) {
            Some((_, reply)) => Some(Evidence::new(true, |_| Some(reply))),
            None => f2_replies(values, budget)?
                .map(|values| Evidence::new(false, |player| worth(player, values[player]))),
        };
        Ok(Self { options: options.map(Arc::clone), f1, f2 })
    }

    /// The position after the player's move.
    pub fn option(&self, player: Player) -> &Valued {
        &self.options[player].position
    }

    /// The distinct positions that the player can reach by replying to the opponent's move.
    pub fn replies(&self, player: Player) -> impl ExactSizeIterator<Item = &Valued> {
        self.options[player.opponent()].replies.values()
    }

    /// One player's reply that meets F1, or `None` if the pair fails F1.
    pub fn f1(&self) -> Option<&Evidence> {
        self.f1.as_ref()
    }

    /// Both players' replies that meet F2, or `None` if the pair fails F2.
    pub fn f2(&self) -> Option<&Evidence> {
        self.f2.as_ref()
    }
}

/// The replies by which a [`Pair`] meets F1 or F2. Identical positions are preferred.
#[derive(Clone, Debug)]
pub struct Evidence {
    replies: ByPlayer<Option<Valued>>,
    identical: bool,
}

impl Evidence {
    fn new<'a>(identical: bool, reply: impl Fn(Player) -> Option<&'a Valued>) -> Self {
        Self { replies: ByPlayer::from_fn(|player| reply(player).cloned()), identical }
    }

    /// The position after the player's reply, if the player's reply is part of the evidence.
    pub fn reply(&self, player: Player) -> Option<&Valued> {
        self.replies[player].as_ref()
    }

    /// Whether the property is met by the very same position, with no values compared.
    pub fn is_identical(&self) -> bool {
        self.identical
    }
}
