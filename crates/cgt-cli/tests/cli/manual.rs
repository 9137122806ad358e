//! The manual is held against the command.
//!
//! In `README.md` and `docs/*.md`, each line of a `console` block that starts with `$ ` is run by
//! `sh` from the root of the repository, with this build of `cgt` on the path. So a command may use
//! pipes, but should write no file. The lines below it must be what it prints, on standard output
//! and standard error together, except that:
//!
//! - a line of just `...` stands for any number of lines;
//! - times at the ends of lines, and the number of spaces between words, are ignored;
//! - `$ cargo …` is not run, since that would build the workspace again.
//!
//! The pictures in `docs/images` must be what `cgt draw` gives. `INSTA_UPDATE=always` redraws them.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::run::{CGT, cgt, command, without_time};

/// The root of the repository. A packaged crate has none, and so no manual to check.
fn repository() -> Option<&'static Path> {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    package.ancestors().nth(2).filter(|_| !package.join("Cargo.toml.orig").exists())
}

/// Each command in the page's `console` blocks, with the lines shown below it.
fn examples(page: &str) -> Vec<(&str, Vec<&str>)> {
    let mut examples = Vec::new();
    for block in page.split("```console").skip(1) {
        for line in block.lines().skip(1).take_while(|line| !line.starts_with("```")) {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push((command, Vec::new())),
                None => examples.last_mut().expect("a block starts with a command").1.push(line),
            }
        }
    }
    examples
}

fn agrees(shown: &[&str], printed: &[&str]) -> bool {
    let words = |line| without_time(line).split_whitespace().collect::<Vec<_>>().join(" ");
    match (shown, printed) {
        (["...", rest @ ..], _) => (0..=printed.len()).any(|skip| agrees(rest, &printed[skip..])),
        ([first, rest @ ..], [line, later @ ..]) => {
            words(first) == words(line) && agrees(rest, later)
        }
        _ => shown.iter().chain(printed).all(|line| line.is_empty()),
    }
}

#[test]
fn only_what_is_elided_may_differ() {
    assert!(agrees(&["a  0.10 s", "...", "d"], &["a 12.00 s", "b", "c", "d"]));
    assert!(!agrees(&["a", "...", "c"], &["a", "b", "c", "d"]));
    assert!(!agrees(&["a", "b"], &["a"]) && !agrees(&["1/2"], &["1/4"]));
}

#[test]
fn every_command_in_the_manual_prints_what_is_shown() {
    let Some(root) = repository() else { return };
    let others = env::var_os("PATH").unwrap_or_default();
    let ours = Path::new(CGT).parent().map(PathBuf::from);
    let path = env::join_paths(ours.into_iter().chain(env::split_paths(&others))).unwrap();

    let files = [root, &root.join("docs")].map(|folder| fs::read_dir(folder).unwrap());
    let files = files.into_iter().flatten().map(|entry| entry.unwrap().path());
    let (mut count, mut wrong) = (0, Vec::new());
    for page in files.filter(|file| file.extension().is_some_and(|extension| extension == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        for (line, shown) in examples(&text).iter().filter(|(line, _)| !line.starts_with("cargo "))
        {
            let mut shell = command("sh");
            shell.args(["-c", &format!("exec 2>&1; {line}")]).current_dir(root).env("PATH", &path);
            let printed = String::from_utf8(shell.output().unwrap().stdout).unwrap();
            if !agrees(shown, &Vec::from_iter(printed.lines())) {
                wrong.push(format!("{}:\n$ {line}\n{printed}", page.display()));
            }
            count += 1;
        }
    }
    assert!(count > 0, "the manual has no examples");
    assert!(wrong.is_empty(), "these print something else:\n\n{}", wrong.join("\n"));
}

#[test]
fn the_pictures_are_current() {
    let Some(root) = repository() else { return };
    let check = |name: &str, args: &[&str]| {
        let (file, drawn) = (root.join(format!("docs/images/{name}.svg")), cgt(args).output());
        if env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
            fs::write(&file, &drawn).unwrap();
        }
        let kept = fs::read_to_string(&file).unwrap_or_default();
        assert!(kept == drawn, "{name}.svg is out of date; INSTA_UPDATE=always redraws it");
    };
    for ruleset in crate::CATALOGUE.as_slice() {
        check(ruleset.name(), &["draw", &format!("{}({})", ruleset.name(), ruleset.example())]);
    }
    check("kayles", &["draw", "octal(0.77;@n)", "--for", "n=0..120"]);
    check("sum", &["draw", "hackenbush(L(L,RL)) + chomp(LR/XL) - push(RRL)"]);
    check("thermograph", &["draw", "--thermograph", "{4|2||-1}"]);

    // The lecture shows each of its figures below the command that draws it.
    let lecture = fs::read_to_string(root.join("docs/lecture.md")).unwrap();
    let figures = lecture.lines().filter_map(|line| line.strip_prefix("cgt ")?.split_once(" > "));
    let figures =
        Vec::from_iter(figures.filter_map(|(args, file)| Some((args, file.strip_suffix(".svg")?))));
    assert_eq!(figures.len(), lecture.matches("](images/").count());
    for (args, name) in figures {
        assert!(lecture.contains(&format!("](images/{name}.svg)")), "{name} is not shown");
        check(name, &Vec::from_iter(args.split(' ').map(|arg| arg.trim_matches('\''))));
    }
}
