//! The strings that cuts leave of a block. They share their lower edges, and so the work on them.

use std::iter;

use ahash::AHashMap;
use cgt_core::{Budget, ByPlayer, Game, Player, Result};

use crate::edge::Colour;

/// The place of a string among [`Stems`].
pub(super) type StemId = usize;

/// The [`StemId`] of the string with no edges.
const BARE: StemId = 0;

/// Every string that has been met, each after those that it starts with.
pub(super) struct Stems {
    stems: Vec<Stem>,
    loaded: AHashMap<(StemId, Game), Game>,
}

/// A player who cuts an edge of their own does better to cut any that is open higher up. So the
/// cuts that matter are the green ones, and each player's highest if it is above those.
#[derive(Default)]
struct Stem {
    value: Game,
    /// What is left by cutting the highest green edge.
    green_cut: Option<StemId>,
    own_cut: ByPlayer<Option<StemId>>,
    /// This string with one more edge, of each colour.
    longer: [Option<StemId>; 3],
}

impl Stems {
    pub(super) fn new() -> Self {
        Self { stems: vec![Stem::default()], loaded: AHashMap::new() }
    }

    /// The string with these edges, from the foot up.
    pub(super) fn find(
        &mut self,
        mut edges: impl Iterator<Item = Colour>,
        budget: &Budget,
    ) -> Result<StemId> {
        edges.try_fold(BARE, |below, colour| match self.stems[below].longer[colour.index()] {
            Some(known) => Ok(known),
            None => self.extend(below, colour, budget),
        })
    }

    fn extend(&mut self, below: StemId, colour: Colour, budget: &Budget) -> Result<StemId> {
        let mut stem = Stem { green_cut: Some(below), ..Stem::default() };
        if let Some(owner) = colour.owner() {
            Stem { green_cut: stem.green_cut, own_cut: stem.own_cut, .. } = self.stems[below];
            stem.own_cut[owner] = Some(below);
        }
        budget.check()?;
        let [left, right] = Player::BOTH.map(|player| self.cuts(&stem, player));
        stem.value = Game::try_from_options(left, right, budget)?;
        self.stems[below].longer[colour.index()] = Some(self.stems.len());
        self.stems.push(stem);
        Ok(self.stems.len() - 1)
    }

    fn cuts(&self, stem: &Stem, player: Player) -> Vec<Game> {
        let green = iter::successors(stem.green_cut, |&cut| self.stems[cut].green_cut);
        let cuts = stem.own_cut[player].into_iter().chain(green);
        cuts.map(|cut| self.stems[cut].value.clone()).collect()
    }

    /// The value of a string with a load on top: their ordinal sum.
    pub(super) fn value(&mut self, stem: StemId, load: &Game, budget: &Budget) -> Result<Game> {
        if *load == Game::ZERO {
            return Ok(self.stems[stem].value.clone());
        }
        let key = (stem, load.clone());
        if let Some(known) = self.loaded.get(&key) {
            return Ok(known.clone());
        }
        let mut options = ByPlayer::from_fn(|player| self.cuts(&self.stems[stem], player));
        let value = if load.is_number() && self.stems[stem].green_cut.is_none() {
            Game::ordinal_sum(&options.left, &options.right, load, budget)?
        } else {
            for player in Player::BOTH {
                for option in load.options(player) {
                    options[player].push(budget.recurse(|| self.value(stem, &option, budget))?);
                }
            }
            Game::try_from_options(options.left, options.right, budget)?
        };
        budget.make_room(&mut self.loaded)?;
        self.loaded.insert(key, value.clone());
        Ok(value)
    }
}
