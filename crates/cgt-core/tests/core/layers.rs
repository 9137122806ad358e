//! The modules depend on each other as `docs/architecture.md` draws them, and so have no cycle.

use std::fs;
use std::path::Path;

const LAYERS: [&[&str]; 14] = [
    &["intern", "limits", "operators", "player", "text"],
    &["error"],
    &["platform"],
    &["budget"],
    &["number", "shared_map"],
    &["game"],
    &["notation", "theory"],
    &["picture"],
    &["position"],
    &["solve"],
    &["verify"],
    &["ruleset"],
    &["expression", "kit"],
    &["stored"],
];

/// The start of `Position::value` and the like, conveniences that users reach through the trait.
const SHORTHAND: &str = "crate::Solver::default()";

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// All the code at a path, less its comments.
fn code(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code(&entry.unwrap().path())).collect(),
        Err(_) => {
            let text = fs::read_to_string(path).unwrap();
            text.split_inclusive('\n').filter(|line| !line.trim().starts_with("//")).collect()
        }
    }
}

#[test]
fn a_module_uses_only_the_layers_before_it() {
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if module == "lib" {
            continue;
        }
        let own = layer(module).unwrap_or_else(|| panic!("`{module}` is in no layer"));
        // `$crate::` is a path in a macro, for use in other crates.
        for after in
            code(&path).replacen(SHORTHAND, "", 3).replace("$crate::", "").split("crate::").skip(1)
        {
            let used =
                after.split(|next: char| !next.is_alphanumeric() && next != '_').next().unwrap();
            let is_earlier = layer(used).is_some_and(|layer| layer < own);
            assert!(used == module || is_earlier, "`{module}` uses `{used}`");
            assert!(used != "theory" || !["solve", "verify"].contains(&module), "{module}");
        }
    }
}
