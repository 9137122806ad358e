//! Hackenbush against known values.

cgt_core::ruleset_tests!(cgt_hackenbush::ruleset(), size = 10);
