//! Tests that run the `cgt` command as its users do.

mod answers;
mod arguments;
mod files;
mod graphs;
#[cfg(unix)]
mod latex;
mod manual;
#[cfg(target_os = "linux")]
mod memory;
mod numbers;
mod periods;
mod rules;
mod run;
mod snapshots;
mod statuses;
mod teaching;
mod threads;
mod too_long;

use std::sync::LazyLock;

use cgt_rulesets::Catalogue;

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::built_in);
