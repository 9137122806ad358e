//! Parity against known values.

cgt_core::ruleset_tests!(cgt_parity::ruleset(), size = 20);

#[test]
fn a_heap_of_four_is_worth_five_eighths() -> cgt_core::Result<()> {
    use cgt_parity::{Parity, Position};

    assert_eq!("4".parse::<Parity>()?.value()?.to_string(), "5/8");
    Ok(())
}

#[path = "parity.rs"]
#[allow(unreachable_pub, unused_imports, reason = "in the guide this is a crate of its own")]
mod cgt_parity;

#[test]
fn the_guide_shows_the_code_that_is_tested_here() {
    let words = |text: &str| text.split_whitespace().collect::<String>();
    let tested = words(concat!(include_str!("parity.rs"), include_str!("mod.rs")));
    let blocks: Vec<_> =
        include_str!("../../../../docs/adding-a-ruleset.md").split("```rust").collect();
    assert_eq!(blocks.len(), 4);
    for block in &blocks[1..] {
        assert!(tested.contains(&words(block.split("```").next().unwrap())), "{block}");
    }
}
