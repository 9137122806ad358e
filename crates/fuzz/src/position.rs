//! A position of any ruleset reads back as itself, and so do its options and components. It draws,
//! and has one value with or without its closed form. The first byte picks the ruleset.

#![no_main]

use cgt_core::picture::Draw;
use cgt_core::{Budget, Player, Position, Solver};
use fuzz::{CATALOGUE, accepted, brief_budget, in_time};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&pick, Ok(text))) =
        data.split_first().map(|(pick, text)| (pick, str::from_utf8(text)))
    else {
        return;
    };
    let names: Vec<_> = CATALOGUE.rulesets().flat_map(|game| game.position_names()).collect();
    let name = names[usize::from(pick) % names.len()];
    let ruleset = CATALOGUE.find(name).unwrap();
    let parse = |text: &str| ruleset.parse(name, text, &Budget::unlimited());
    let Some(position) = accepted(parse(text), text) else { return };

    let options = Player::BOTH.map(|player| position.options(player).next());
    let parts: Vec<_> = position.components().into_iter().flatten().take(4).collect();
    for part in &parts {
        assert!(part.components().is_none_or(|own| own.eq([part.clone()])), "{part} splits again");
    }
    for form in options.iter().flatten().chain(&parts).chain([&position]) {
        let printed = form.to_string();
        let read = parse(&printed[name.len() + 1..printed.len() - 1]);
        assert_eq!(read.as_ref(), Ok(form));
    }
    if let Ok(picture) = position.picture() {
        assert!(!picture.to_svg().contains("NaN") && !picture.to_tikz().contains("NaN"));
    }
    let budget = brief_budget();
    if let Some(value) = in_time(Solver::new(budget).value(&position))
        && let Some(searched) = in_time(Solver::new(budget).without_closed_forms().value(&position))
    {
        assert!(value == searched, "{position}");
    }
});
