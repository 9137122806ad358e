//! Partizan Splittles and partizan subtraction, games whose positions are not all numbers.
//!
//! # Rules
//! Each player has a set of amounts, and moves by taking one of them from a heap. In [`Splittles`]
//! the player may then split what is left of that heap in two. In [`Subtraction`] heaps are never
//! split. These rules agree with CGSuite.
//!
//! # Notation
//! Left's set, Right's set and the heap, with `;` between them: `1,3;2,3;4`, or `{1,3}; {2,3}; 4`.
//! A set may be empty, an amount is from 1 to 2^64 − 1, and `+` joins heaps. From that position Left
//! takes 1 and leaves the heaps `1+2` or `3`, or takes 3 and leaves `1`.
//!
//! ```
//! use cgt_splittles::{Player, Position, Rules, Splittles, Subtraction};
//!
//! let heap: Splittles = "1,3;2,3;2".parse()?;
//! assert_eq!(heap.value()?.to_string(), "{1|0}");
//!
//! let heap = Splittles::new(Rules::new([1, 3], [2, 3])?, 4);
//! let options: Vec<_> = heap.options(Player::Left).map(|option| option.to_string()).collect();
//! assert_eq!(options, ["1,3;2,3;1+2", "1,3;2,3;3", "1,3;2,3;1"]);
//!
//! let heap: Subtraction = "1,2;1,2;1001".parse()?;
//! assert_eq!(heap.value()?.to_string(), "*2");
//! # Ok::<(), cgt_splittles::Error>(())
//! ```
//!
//! # Formula
//! None is used. With splitting, the canonical forms can grow very fast with the heap, so give the
//! [`Solver`] a [`Budget`].

mod rules;

pub use cgt_core::prelude::*;
pub use rules::Rules;

use cgt_core::Followers;
use cgt_core::kit::SumPosition;
use cgt_core::ruleset::{Check, Claim, Domain, RulesFile, Ruleset};

/// Heaps that a move may split, with the players' sets.
pub type Splittles = Heaps<true>;

/// Heaps that are never split, with the players' sets.
pub type Subtraction = Heaps<false>;

type Heaps<const SPLITS: bool> = SumPosition<Rules<SPLITS>>;

/// Splittles by name, with its claims, and with subtraction as a variant.
pub fn ruleset() -> Ruleset {
    const ALL_NUMBERS: Claim = Claim::new("all values are numbers", "Section 2");
    const LARGE_HEAPS: Claim =
        Claim::new("F2 if the heap is at least twice any amount; identical", "Section 2");
    let description = "heaps up to N, for the sets {1,3} and {2,3}";
    let splittles = Domain::builder("heaps", description, 12, |size, budget| {
        heaps::<true>(&[Rules::new([1, 3], [2, 3])?], size, budget)
    })
    .claim(ALL_NUMBERS.refuted_from(2), Check::numbers())
    .claim(
        Claim::new("large heaps are still F2, identical, with splitting", "Section 2, extended")
            .refuted_from(6),
        large_heaps_are_f2(),
    )
    .snapshot(7);
    let description = "heaps up to N, for all pairs of non-empty sets within {1,2,3,4}";
    let subtraction = Domain::builder("subtraction", description, 20, |size, budget| {
        heaps::<false>(&small_sets()?, size, budget)
    })
    .claim(ALL_NUMBERS.refuted_from(1), Check::numbers())
    .claim(LARGE_HEAPS, large_heaps_are_f2())
    .rules_file(two_amounts());
    Ruleset::new::<Splittles>("splittles")
        .with_parser("subtraction", str::parse::<Subtraction>)
        .with_rules(
            "A player takes an amount in their set from one heap, and may split what is left of it \
             in two. subtraction(...) is the same game without splitting.",
        )
        .with_notation("Left's set; Right's set; the heap. + joins heaps.", "1,3;2,3;2")
        .with_play(
            "1,4;2,3;11",
            "Choose the first token to take, and then the last. For one token, choose it twice.",
        )
        .with_domain(splittles)
        .with_domain(subtraction)
}

/// A pair of moves and its replies take just two amounts, so the file speaks for any sets.
fn two_amounts() -> RulesFile {
    let heap = |entries: &str| match entries.split(',').collect::<Vec<_>>()[..] {
        [heap, left, right, _] => format!("{left};{right};{heap}"),
        _ => entries.to_owned(),
    };
    let entries = |heap: &str| {
        let numbers: Vec<u64> = heap.split(';').map(|it| it.parse().ok()).collect::<Option<_>>()?;
        let [left, right, heap] = numbers.try_into().ok()?;
        Some(format!("{heap},{left},{right},{}", left.max(right)))
    };
    RulesFile::new(include_str!("../subtraction.rules"), "heaps with one amount for each player")
        .spelled(heap)
        .reading(entries)
        .not_all_numbers(&[])
}

/// Every single heap up to `size`, under each of these rules.
fn heaps<const SPLITS: bool>(
    rules: &[Rules<SPLITS>],
    size: usize,
    budget: &Budget,
) -> Result<Followers<Heaps<SPLITS>>> {
    let roots = rules
        .iter()
        .flat_map(|rules| (0..=size as u64).map(|heap| Heaps::new(rules.clone(), heap)));
    Followers::of(roots, budget)
}

/// Every pair of non-empty sets within {1,2,3,4}.
fn small_sets() -> Result<Vec<Rules<false>>> {
    let sets = || (1..16).map(|bits| (1..=4).filter(move |amount| bits >> (amount - 1) & 1 == 1));
    sets().flat_map(|left| sets().map(move |right| Rules::new(left.clone(), right))).collect()
}

fn large_heaps_are_f2<const SPLITS: bool>() -> Check<Followers<Heaps<SPLITS>>> {
    Check::each_pair(|position: &Heaps<SPLITS>, pair| {
        let amounts = Player::BOTH.into_iter().flat_map(|player| position.rules().amounts(player));
        (position.pieces()[0] / 2 >= *amounts.max()?)
            .then(|| pair.f2().is_some_and(|evidence| evidence.is_identical()))
    })
}
