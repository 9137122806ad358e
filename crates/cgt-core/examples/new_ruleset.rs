//! A new ruleset, verified. Left takes a heap down to any smaller even size, and Right to an odd.
use cgt_core::{Budget, Player, Position, verify};

#[derive(Clone, PartialEq, Eq, Hash)]
struct Heap(u32);

impl Position for Heap {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        (player.pick(0, 1)..self.0).step_by(2).map(Heap)
    }
}

impl std::fmt::Display for Heap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

fn main() -> cgt_core::Result<()> {
    println!("A heap of 6 is worth {}.", Heap(6).value()?);
    let report = verify::followers([Heap(100)], &Budget::unlimited())?;
    let (f1, pairs) = (report.f1_pairs(), report.pairs());
    println!("Heaps up to 100 are {}, and {f1} of {pairs} pairs are F1.", report.values());
    Ok(())
}
