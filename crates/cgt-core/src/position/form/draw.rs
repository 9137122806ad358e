//! A form as a picture, and its moves on that.

use super::leaf::Leaf;
use super::{Form, Repr};
use crate::budget::Budget;
use crate::error::Result;
use crate::notation::Notation;
use crate::picture::{Draw, Gesture, Picture, Sign};
use crate::player::Player;
use crate::position::Position;

/// Rulesets' positions are drawn, and any other term is written out.
impl Draw for Form {
    fn picture(&self) -> Result<Picture> {
        self.picture_after(&[])
    }

    fn picture_after(&self, earlier: &[&Self]) -> Result<Picture> {
        self.picture_by(earlier, |term, own| own.map_or_else(|| term.written(), Ok))
    }
}

impl Form {
    /// The terms' pictures, as `draw` gives them, with their signs between. It is shown each term
    /// and, if that is a ruleset's position, its own picture [after](Draw::picture_after) the `earlier`
    /// forms. A position is shown without its sign.
    ///
    /// # Errors
    /// If `draw` fails, or the picture is past [`Picture::MAX_PARTS`].
    pub fn picture_by(
        &self,
        earlier: &[&Self],
        mut draw: impl FnMut(&Self, Option<Picture>) -> Result<Picture>,
    ) -> Result<Picture> {
        // A term keeps its place for as long as no move turns one into a sum.
        let alike = earlier.iter().rev().take_while(|it| it.terms().len() == self.terms().len());
        let mut pasts = Vec::from_iter(alike.map(|it| it.terms()));
        let terms = self.terms().take(Picture::MAX_PARTS + 1).map(|term| {
            let past = Vec::from_iter(pasts.iter_mut().filter_map(Iterator::next));
            let Repr::Position { side, leaf } = &term.0 else {
                return Ok((Sign::Plus, draw(term, None)?));
            };
            let past = Vec::from_iter(past.into_iter().map_while(Self::as_leaf));
            let unsigned = Self::leaf(Player::Left, leaf.0.clone());
            Ok((side.pick(Sign::Plus, Sign::Minus), draw(&unsigned, Some(leaf.0.picture(&past)?))?))
        });
        Picture::sum(terms.collect::<Result<Vec<_>>>()?)
    }

    /// How the player's moves are made on the form's picture, as [`Draw::gestures`] says for each term.
    ///
    /// # Errors
    /// If the budget runs out, or a term is too large to draw.
    pub fn gestures_within(&self, player: Player, budget: &Budget) -> Result<Vec<Gesture>> {
        let (mut gestures, mut options, mut parts) = (Vec::new(), 0, 0);
        for term in self.terms() {
            let earlier_parts = parts;
            parts += 1;
            if let Repr::Position { side, leaf } = &term.0 {
                parts = earlier_parts + leaf.0.picture(&[])?.spotted_parts();
                let own = leaf.0.gestures(side.pick(player, player.opponent()), budget)?;
                let placed = |it: Gesture| {
                    Gesture { option: options + it.option, ..it }.in_part(earlier_parts)
                };
                gestures.extend(own.into_iter().map(placed));
            }
            options += budget.collect(term.options_within(player, budget))?.len();
        }
        Ok(gestures)
    }

    /// Whether some term is a ruleset's position, and so has a picture of its own.
    pub fn has_picture(&self) -> bool {
        self.terms().any(|term| term.as_leaf().is_some())
    }

    fn as_leaf(&self) -> Option<&dyn Leaf> {
        if let Repr::Position { leaf, .. } = &self.0 { Some(&*leaf.0) } else { None }
    }

    fn written(&self) -> Result<Picture> {
        // This refuses a huge form before all its text is built.
        Picture::text(self)?;
        Picture::formula(self.to_notation(Notation::Unicode, &Budget::unlimited())?)
    }
}
