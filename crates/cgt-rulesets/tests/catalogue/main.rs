//! The built-in rulesets, reached by name.

mod audit;
mod classics;
mod powers;
mod readings;
mod reference;
mod wins;

use std::sync::LazyLock;

use cgt_rulesets::Catalogue;

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::built_in);
