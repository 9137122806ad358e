//! The rulesets that come with the library.

use cgt_core::ruleset::Ruleset;

/// In the order of the report.
pub(crate) fn of_the_paper() -> Vec<Ruleset> {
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

pub(crate) fn others() -> Vec<Ruleset> {
    vec![
        cgt_domineering::ruleset(),
        cgt_clobber::ruleset(),
        cgt_amazons::ruleset(),
        cgt_konane::ruleset(),
        cgt_fission::ruleset(),
        cgt_nogo::ruleset(),
        cgt_toads::ruleset(),
        cgt_toppling::ruleset(),
        cgt_col::ruleset(),
        cgt_snort::ruleset(),
        cgt_maundy::ruleset(),
        cgt_clockwise::ruleset(),
        cgt_pomax::ruleset(),
        cgt_octal::ruleset(),
    ]
}
