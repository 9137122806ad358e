//! The subcommands. Each has its arguments and its help in one module.

pub(crate) mod draw;
pub(crate) mod explain;
pub(crate) mod info;
pub(crate) mod moves;
pub(crate) mod period;
pub(crate) mod prove;
pub(crate) mod rulesets;
pub(crate) mod simplify;
pub(crate) mod table;
pub(crate) mod value;
pub(crate) mod verify;
pub(crate) mod wins;
