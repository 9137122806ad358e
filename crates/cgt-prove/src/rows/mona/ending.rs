//! That every move lowers the measure.

use cgt_core::Player;
use cgt_rules::rows::{Cells, End};

use super::rows::{Steps, Writer, accepts, any};
use crate::check::rows::Measure;

impl Writer<'_> {
    /// Some definitions, and what is claimed with them.
    pub(super) fn ending(&self, measure: &Measure) -> (Vec<String>, Vec<String>) {
        let (mut definitions, mut claims, mut kept) = (Vec::new(), Vec::new(), Vec::new());
        let mut claim = |lines: &[usize], facts: &[String]| {
            for (line, fact) in
                lines.iter().flat_map(|line| facts.iter().map(move |fact| (line, fact)))
            {
                let (moves, fact) =
                    (self.call(&format!("line{line}"), "XY"), self.call(fact, "XY"));
                claims.push(format!("(all2 {}: {moves} => {fact})", self.sets("XY")));
            }
        };
        for (number, (cells, lines)) in (1..).zip(&measure.counts) {
            let listed = self.file.spell(cells.iter());
            let [no_more, fewer] = ["noMore", "fewer"].map(|name| format!("{name}{number}"));
            definitions.push(self.define(
                &format!("Y has no more of [{listed}]."),
                &no_more,
                &self.falls(*cells, 0),
            ));
            definitions.push(self.define(
                &format!("Y has fewer of [{listed}]."),
                &fewer,
                &self.falls(*cells, 1),
            ));
            claim(lines, &[&kept[..], &[fewer]].concat());
            kept.push(no_more);
        }
        definitions.push(self.define(
            "Y is shorter, or as long and earlier in the dictionary.",
            "lower",
            &self.lower(measure),
        ));
        claim(&measure.others, &[kept, vec!["lower".into()]].concat());
        // No move may escape by being left out of the measure.
        let listed = measure.counts.iter().flat_map(|it| &it.1).chain(&measure.others);
        let listed = any(listed.map(|line| self.call(&format!("line{line}"), "XY")));
        let moves =
            any(Player::BOTH.into_iter().map(|player| self.call(&format!("move{player}"), "XY")));
        claims.push(format!("(all2 {}: {moves} => {listed})", self.sets("XY")));
        (definitions, claims)
    }

    /// That `X` has at least so many more of some cells than `Y`. WS1S cannot count, so this follows the
    /// difference from the left. It stops rising at a bound, which can only understate it.
    fn falls(&self, cells: Cells, least: isize) -> String {
        let singles = |written: &cgt_rules::rows::Move| {
            written.sides.before.len() + written.sides.after.len()
        };
        let bound = self.file.moves.iter().map(singles).max().unwrap_or(0).cast_signed() + 1;
        // The differences 0, -1, 1, -2 and so on are the states from 1.
        let state =
            |difference: isize| 2 * difference.unsigned_abs() + usize::from(difference >= 0);
        let [in_x, in_y] = ["X", "Y"].map(|row| self.is_among(cells, row, "i"));
        let ended = format!("{} & {}", self.is(0, "X", "i"), self.is(0, "Y", "i"));
        let mut steps: Steps = vec![Vec::new(); state(bound) + 1];
        steps[0].push((ended.clone(), 0));
        for difference in -bound..=bound {
            let changes = [
                (format!("({in_x} <=> {in_y})"), 0),
                (format!("{in_x} & ~{in_y}"), 1),
                (format!("~{in_x} & {in_y}"), -1),
            ];
            let next = changes
                .into_iter()
                .map(|(condition, change)| (condition, bound.min(difference + change)));
            let own = &mut steps[state(difference)];
            own.extend(
                next.filter(|it| it.1 >= -bound)
                    .map(|(condition, next)| (format!("~({ended}) & {condition}"), state(next))),
            );
            own.extend((difference >= least).then(|| (ended.clone(), 0)));
        }
        accepts(&steps)
    }

    fn lower(&self, measure: &Measure) -> String {
        let [x_ended, y_ended] = ["X", "Y"].map(|row| self.is(0, row, "i"));
        let shorter = format!("(ex1 i: {y_ended} & ~{x_ended})");
        let Some(dictionary) = &measure.dictionary else { return shorter };
        let order = &dictionary.order;
        let falls = any((0..order.len()).map(|rank| {
            let lesser = self.is_among(order[..rank].iter().copied().collect(), "Y", "k");
            format!("({} & {lesser})", self.is(order[rank], "X", "k"))
        }));
        let same = any([0]
            .iter()
            .chain(order)
            .map(|&cell| format!("({} & {})", self.is(cell, "X", "i"), self.is(cell, "Y", "i"))));
        let earlier = if dictionary.from == End::First { "i < k" } else { "i > k" };
        format!(
            "{shorter}\n  | ((all1 i: {x_ended} <=> {y_ended})\n    & (ex1 k: {falls} & (all1 i: {earlier} => {same})))"
        )
    }
}
