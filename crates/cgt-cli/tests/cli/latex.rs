//! Proofs and explanations for a paper.

use std::path::Path;

use crate::rules::with_rules;
use crate::run::{assert_mentions, cgt, cgt_reading, command, saved};

const PAPER: [&str; 13] = [
    "hackenbush",
    "cutcake",
    "push",
    "shove",
    "divisors",
    "turtles",
    "chomp",
    "lenres",
    "cherries",
    "erosion",
    "euclid",
    "splittles",
    "shave",
];

/// Each has what LaTeX would take for markup, or a verdict of another kind.
const ODD_FILES: [&str; 6] = [
    "name: a_b\ncells: _ % & ! ?\nmap f = _>%\nleft x_1 -- été α: a _ b -> a f(b)\nright: a & -> a\nlemma: a & <= a\nlemma: % >= _",
    "cells: L R\nleft: a L b -> a + b\nright: a R b -> a + b\nlemma: edits from the left: a = [LR] a | L/R b, b = end",
    "cells: L R\nleft: a L b -> b a",
    "position: (first_heap, n) if n ≥ 0\nleft take: (first_heap, n) → (first_heap, n − k) if k in {1, 3}\nvalue: (a, b) = b\nclaim: F2 if n ≠ 2",
    "position: (n)\nboth: (n) -> (k) if k < n",
    "board: (i)\ntake: (x) removes (i) if i > x",
];

#[test]
fn a_proof_is_a_theorem_with_its_lemmas() {
    let tex = cgt(&["prove", "cutcake", "--format", "latex"]).output();
    assert_mentions(
        &tex,
        &[r"\begin{theorem}", r"\begin{lemma}", r"$( m , n ) \le ( p , q )$ if $m \ge p$"],
    );
    assert_eq!([r"\begin{proof}", r"\end{proof}"].map(|mark| tex.matches(mark).count()), [2, 2]);
    let tex = cgt(&["explain", "push(RRL)", "--format", "latex"]).output();
    assert_mentions(&tex, &[r"\begin{example}", r"\texttt{push(RRL)} = $\frac{13}{8}$"]);
}

#[test]
fn a_proof_calls_moves_by_their_names() {
    let files = [
        "cells: L R\nleft cut blue: a L b -> a\nright cut red: a R b -> a",
        "position: (n)\nleft cut blue: (n) -> (n - 1) if n > 1\nright cut red: (n) -> (n - 1) if n = 1",
    ];
    for file in files {
        assert_mentions(
            &with_rules(&["prove"], file).output(),
            &["line 2, \"cut blue\"", "line 3, \"cut red\""],
        );
    }
    assert_mentions(
        &with_rules(&["prove"], &format!("{}\nleft cut blue: L ->", files[0])).output(),
        &["Left's line 2 with Right's \"cut red\"", "line 4, \"cut blue\""],
    );
    assert_mentions(
        &with_rules(&["prove"], files[0]).output(),
        &["Left's \"cut blue\" with Right's \"cut red\""],
    );
}

#[test]
#[ignore = "needs the program `pdflatex`"]
fn pdflatex_sets_every_proof_and_explanation() {
    let proofs = PAPER.map(|name| cgt(&["prove", name, "--format", "latex"]));
    let odd = ODD_FILES.map(|file| with_rules(&["prove", "--format", "latex"], file));
    let explained = ["push(RRL)", "{1|-1} + ^*", "turtles(0110111)", "tiny(2) + *3"]
        .map(|game| cgt(&["explain", game, "--format", "latex"]));
    let graph = r#"{"$a_{\\end`": {"left": ["[*#%~^\u0002"]}, "[*#%~^\u0002": {}}"#;
    let named = cgt_reading(&["explain", r"$a_{\end`", "--graph", "-", "--format", "latex"], graph);
    for (place, run) in proofs.into_iter().chain(odd).chain(explained).chain([named]).enumerate() {
        assert!(run.stdout.ends_with("\\end{document}\n"), "{}", run.stderr);
        let path = saved(&format!("latex{place}"), "proof.tex", &run.stdout);
        let mut pdflatex = command("pdflatex");
        pdflatex.current_dir(Path::new(&path).parent().unwrap());
        let output = pdflatex
            .args(["-halt-on-error", "-no-shell-escape", "-draftmode", "proof.tex"])
            .output()
            .expect("`pdflatex` runs");
        let log = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && !log.contains("Overfull"), "{log}\n{}", run.stdout);
    }
}
