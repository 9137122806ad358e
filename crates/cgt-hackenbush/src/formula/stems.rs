//! The strings that cuts leave of a block. They share their lower edges, and so the work on them.

use std::iter;

use ahash::AHashMap;
use cgt_core::{Budget, ByPlayer, Game, Held, Player, Result, Workbench};

use crate::edge::Colour;

/// The place of a string among [`Stems`].
pub(super) type StemId = usize;

/// The [`StemId`] of the string with no edges.
const BARE: StemId = 0;

/// Every string that has been met, each after those that it starts with.
pub(super) struct Stems<'a> {
    bench: &'a Workbench,
    stems: Vec<Stem>,
    loaded: AHashMap<(StemId, Held), Held>,
}

/// A player who cuts an edge of their own does better to cut any that is open higher up. So the
/// cuts that matter are the green ones, and each player's highest if it is above those.
#[derive(Default)]
struct Stem {
    value: Held,
    /// What is left by cutting the highest green edge.
    green_cut: Option<StemId>,
    own_cut: ByPlayer<Option<StemId>>,
    /// This string with one more edge, of each colour.
    longer: [Option<StemId>; 3],
}

impl<'a> Stems<'a> {
    pub(super) fn new(bench: &'a Workbench) -> Self {
        Self { bench, stems: vec![Stem::default()], loaded: AHashMap::new() }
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
        stem.value =
            self.bench.with_options(ByPlayer::from_fn(|player| self.cuts(&stem, player)))?;
        self.stems[below].longer[colour.index()] = Some(self.stems.len());
        self.stems.push(stem);
        Ok(self.stems.len() - 1)
    }

    fn cuts(&self, stem: &Stem, player: Player) -> Vec<Held> {
        let green = iter::successors(stem.green_cut, |&cut| self.stems[cut].green_cut);
        let cuts = stem.own_cut[player].into_iter().chain(green);
        cuts.map(|cut| self.stems[cut].value).collect()
    }

    /// The value of a string with a load on top: their ordinal sum.
    pub(super) fn value(&mut self, stem: StemId, load: Held, budget: &Budget) -> Result<Held> {
        if load == Held::ZERO {
            return Ok(self.stems[stem].value);
        }
        if let Some(&known) = self.loaded.get(&(stem, load)) {
            return Ok(known);
        }
        let (bench, top) = (self.bench, self.bench.game(load)?);
        let mut options = ByPlayer::from_fn(|player| self.cuts(&self.stems[stem], player));
        let value = if top.is_number() && self.stems[stem].green_cut.is_none() {
            let cuts = ByPlayer::try_from_fn(|player| {
                options[player].first().map(|&cut| bench.game(cut)).transpose()
            })?;
            bench.hold(Game::ordinal_sum(
                cuts.left.as_slice(),
                cuts.right.as_slice(),
                &top,
                budget,
            )?)?
        } else {
            for player in Player::BOTH {
                for option in top.options(player) {
                    options[player]
                        .push(budget.recurse(|| self.value(stem, bench.hold(option)?, budget))?);
                }
            }
            bench.with_options(options)?
        };
        budget.make_room(&mut self.loaded)?;
        self.loaded.insert((stem, load), value);
        Ok(value)
    }
}
