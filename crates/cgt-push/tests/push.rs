//! Push against known values.

use cgt_push::{Position, Push};

cgt_core::ruleset_tests!(cgt_push::ruleset(), size = 7);

fn value(strip: &str) -> String {
    strip.parse::<Push>().unwrap().value().unwrap().to_string()
}

#[test]
fn denominators_pass_a_machine_word() {
    assert_eq!(value("RR.RRRRRRRRL"), "15141387854737047809/9223372036854775808");
}

/// With n empty squares before it, a touching `RL` is worth `2 - 1/2^(n+1)`.
#[test]
fn strips_on_both_sides_of_the_packed_length_follow_one_formula() {
    for gaps in 25..40 {
        let expected = format!("{}/{}", (4_u64 << gaps) - 1, 2_u64 << gaps);
        assert_eq!(value(&format!("{}RL", ".".repeat(gaps))), expected);
    }
}
