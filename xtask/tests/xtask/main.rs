//! The tasks, the guide to adding a ruleset, and the layout of the workspace.

mod guide;
mod packages;
mod verify;
