//! The rulesets that come with the library.

use cgt_core::ruleset::Ruleset;

/// In the order of the report.
pub(crate) fn rulesets() -> Vec<Ruleset> {
    vec![
        cgt_hackenbush::ruleset(),
        cgt_cutcake::ruleset(),
        cgt_push::ruleset(),
        cgt_shove::ruleset(),
        cgt_lenres::ruleset(),
        cgt_divisors::ruleset(),
        cgt_turtles::ruleset(),
        cgt_chomp::ruleset(),
        cgt_cherries::ruleset(),
        cgt_erosion::ruleset(),
        cgt_euclid::ruleset(),
        cgt_splittles::ruleset(),
        cgt_shave::ruleset(),
    ]
}
