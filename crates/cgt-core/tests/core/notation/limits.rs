//! These run on a test thread's ordinary stack.

use cgt_core::notation::Notation;
use cgt_core::{Budget, Error, ErrorKind, Game, limits};

use super::{game, refusal};

fn nested(open: &str, middle: &str, close: &str, depth: usize) -> String {
    [&open.repeat(depth), middle, &close.repeat(depth)].concat()
}

fn assert_names_limit(error: &Error, limit: impl ToString) {
    assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
    assert!(error.to_string().contains(&limit.to_string()), "{error}");
}

#[test]
fn nesting_is_read_up_to_its_limit() {
    let depth = limits::NESTING;
    assert_eq!(game(&nested("{", "0", "|}", depth)), Game::from(depth));
    assert_eq!(game(&nested("1+(", "0", ")", depth)), Game::from(depth));
    assert_eq!(game(&nested("mean(", "1", ")", depth)), Game::from(1));
    for (open, close) in
        [("{", "|}"), ("(", ")"), ("Tiny(", ")"), ("±±", ""), ("1·", ""), ("+_{", "}")]
    {
        assert_names_limit(&refusal(&nested(open, "0", close, depth + 1)), depth);
    }
}

#[test]
fn long_runs_need_no_nesting() {
    assert_eq!(game(&nested("-", "1", "", 2_000_001)), Game::from(-1));
    assert_eq!(game(&nested("1+", "1", "", 499_999)), Game::from(500_000));
    assert_eq!(game(&"v".repeat(100_000)), Game::ups(-100_000).unwrap());
    assert_eq!(game(&r"\uparrow ".repeat(100_000)), Game::ups(100_000).unwrap());
    assert_eq!(game(&format!("${}$", "^".repeat(100_000))), Game::ups(100_000).unwrap());
    assert_eq!(game("^200000 + {1|-1} - {1|-1} + v200000"), Game::ZERO);
}

#[test]
fn sizes_past_a_limit_are_refused() {
    assert_eq!(game("*4294967295"), Game::nimber(limits::NIMBER));
    assert_names_limit(&refusal("*4294967296"), limits::NIMBER);
    assert_names_limit(&refusal("^1000000001"), limits::UPS);
    assert_names_limit(&refusal("^1000000000 + ^"), limits::UPS);
    assert_names_limit(&refusal("v[10001]"), limits::UPTIMAL_ORDER);
    for number in ["1/2**8388609", "2**99999999999999999999", "9**9999999", &"7".repeat(3_000_000)]
    {
        assert_names_limit(&refusal(number), limits::NUMBER_BITS);
    }
    assert_names_limit(&refusal(&" ".repeat(limits::INPUT_BYTES + 1)), "64 MiB");
}

#[test]
fn astronomic_text_is_refused_before_it_is_built() {
    for value in ["*1000", "*4294967295", "^1000000000"] {
        let printed = game(value).to_notation(Notation::Braces, &Budget::unlimited());
        assert_names_limit(&printed.unwrap_err(), "64 MiB");
    }
}

#[test]
fn a_text_that_was_printed_before_still_counts_as_nested() {
    let print =
        |ups: usize| Game::ups(ups as i64)?.to_notation(Notation::Braces, &Budget::unlimited());
    let step = limits::NESTING / 4 + 1;
    assert!((1..4).all(|steps| print(steps * step).is_ok()));
    assert_names_limit(&print(4 * step).unwrap_err(), limits::NESTING);
}

#[test]
fn the_highest_uptimals_read_back() {
    for text in ["^[10000]", "v<10000>*"] {
        assert_eq!(game(text).to_string(), text);
    }
}
