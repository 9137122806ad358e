//! What each subcommand prints, for a person to review.

use std::fmt::Write;

use crate::run::{cgt_reading, without_time};

/// Standard input for every command here.
const GRAPH: &str =
    r#"{"a": {"left": ["b", "c"], "right": ["c"]}, "b": {"right": ["c"]}, "c": {}}"#;

/// Each command, with its arguments separated by single spaces, and all that it prints.
fn transcript(commands: &[&str]) -> String {
    let mut transcript = String::new();
    for command in commands {
        let run = cgt_reading(&Vec::from_iter(command.split(' ')), GRAPH);
        writeln!(transcript, "$ cgt {command}").unwrap();
        for line in run.stdout.lines().chain(run.stderr.lines()) {
            writeln!(transcript, "{}", without_time(line)).unwrap();
        }
        writeln!(transcript, "[status {}]\n", run.status).unwrap();
    }
    transcript
}

macro_rules! snapshots {
    ($($name:ident: $commands:expr,)*) => {$(
        #[test]
        fn $name() {
            let transcript = transcript(&$commands);
            insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                insta::assert_snapshot!(stringify!($name), transcript);
            });
        }
    )*};
}

snapshots! {
    help: ["--help", "value --help", "verify --help", "table --help", "prove --help"],
    value: [
        "value push(RRL)+hackenbush(LR)-{1|0} outcome(*) compare(*,0)",
        "value 3/4v* +-1 --notation unicode",
        "value 3/4v* +-1 --notation latex",
        "value 3/4v* +-1 --notation braces",
        "value 1/2**70 outcome(*) 1/3 --format json",
        "value --graph -",
    ],
    wins: [
        "wins domineering(3x4)",
        "wins nogo(1x5)-1/2 --format json",
        "wins 1 --misere",
        "wins a --graph - --format json",
        "wins outcome(*)",
    ],
    errors: [
        "value 1+push(LXR)",
        "value hackenbsh(LR)",
        "value {0|1",
        "value 1/2^3",
        "value atomic_weight(1)",
        "moves d --graph -",
        "value 1 + 2",
        "value Cargo.toml",
        "verify push(LR)",
        "verify push --size 64",
    ],
    verify: [
        "verify push euclid --size 6",
        "verify push --size 2 --format json",
        "verify --from {-2|0}",
        "verify --from euclid(3,2) --format json",
        "verify --from erosion(8,3)",
        "verify col cherries --size 2",
        "verify --from col(1x3)+snort(1x2)",
        "verify --from clobber(LLR) --format json",
        "verify --graph -",
        "verify push --size 3 --pairs",
    ],
    prove: ["prove cherries", "prove hackenbush --format json", "prove hackenbush --format mona", "prove lenres"],
    prove_numbers: ["prove cutcake", "prove divisors", "prove maundy", "prove euclid --format json", "prove chomp", "prove erosion --format smt2"],
    explain: ["explain push(RRL)", "explain cutcake(2x2)", "explain *4", "explain a --graph -"],
    moves: ["moves push(RRL)-hackenbush(LLR)", "moves 1", "moves a --graph - --format json"],
    info: ["info {4|2||-1}", "info ^*", "info 3/4 --format json"],
    table: [
        "table push --size 2",
        "table cutcake --size 4",
        "table euclid --size 3 --format csv",
        "table turtles --size 2 --format json",
        "table splittles --size 3 --format markdown",
        "table euclid --size 4 --format markdown --notation latex",
        "table hackenbush --size 2 --format latex",
        "table euclid --size 4 --format latex",
    ],
    draw: ["draw push(RL)", "draw push(RL) --format tikz", "draw --thermograph +-1 --format tikz"],
    queries: [
        "table @n·{2|0} --for n=0..7 --columns temperature,left_wall",
        "table cutcake(@mx@n) --for m=1..2 --for n=1..3 --format latex",
        "table push --size 2 --distinct --columns sign_expansion --format markdown",
        "table --graph - --columns integer,left_incentives --format json",
        "table 1/@n --for n=1..4",
    ],
    simplify: [
        "simplify {{0,1|},^,*|{5|4}}",
        "simplify ^+* --format latex",
        "simplify {^,*,-1|0} --format json",
        "simplify ^",
    ],
    rulesets: ["rulesets push euclid", "rulesets push --format json"],
}
