//! Runs the Rust examples in the README and in `docs/` as doctests. Those of the guide to adding
//! a ruleset make up a crate, and are run by `tests/guide`.

macro_rules! pages {
    ($($name:ident: $path:literal,)*) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../", $path))]
        mod $name {}
    )*};
}

pages! {
    readme: "README.md",
    limits: "docs/limits.md",
    rules_files: "docs/rules-files.md",
    notation: "docs/notation.md",
    who_wins: "docs/who-wins.md",
}
