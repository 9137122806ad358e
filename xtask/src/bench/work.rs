//! What is timed, and what it is held against.

use super::programs::BASELINE;

/// The last commit at which `outcome` found the whole value. It is the baseline unless another is named.
pub(super) const BEFORE_OUTCOMES: &str = "a738d87";

/// One line of the report. A command starts with the name of a program.
pub(super) struct Work {
    pub(super) ours: String,
    pub(super) rivals: Vec<(String, Outputs)>,
}

impl Work {
    pub(super) fn has_baseline(&self) -> bool {
        self.commands().any(|command| command.starts_with(BASELINE))
    }

    pub(super) fn commands(&self) -> impl Iterator<Item = &str> {
        [&*self.ours].into_iter().chain(self.rivals.iter().map(|(command, _)| &**command))
    }
}

/// How the two outputs must be alike.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outputs {
    Unrelated,
    SameValues,
    Identical,
}

pub(super) fn all() -> Vec<Work> {
    let from_rules = [("turtles", 18), ("cutcake", 200)].map(|(name, size)| {
        let ours = table(&format!("--rules crates/cgt-{name}/{name}.rules"), size);
        pair(ours, table(name, size), Outputs::Unrelated)
    });
    let stones = "LR".repeat(12);
    let clobber = pair(
        format!("cgt value --rules docs/rules/linear_clobber.rules linear_clobber({stones})"),
        format!("cgt value clobber({stones})"),
        Outputs::Identical,
    );
    [
        beside_the_peer(),
        on_two_threads(),
        from_rules.into(),
        vec![clobber],
        with_no_peer(),
        who_wins(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn pair(ours: impl Into<String>, rival: impl Into<String>, outputs: Outputs) -> Work {
    Work { ours: ours.into(), rivals: vec![(rival.into(), outputs)] }
}

fn table(ruleset: &str, size: u32) -> String {
    format!("cgt table {ruleset} --size {size} --search --format csv")
}

fn beside_the_peer() -> Vec<Work> {
    let families = [
        pair(table("turtles", 18), "peer turtles 18", Outputs::SameValues),
        pair("cgt verify turtles --size 18", "peer turtles 18", Outputs::Unrelated),
        pair(table("push", 12), "peer push 12", Outputs::SameValues),
    ];
    let positions = [
        ("domineering", "3x8"),
        ("domineering", "4x6"),
        ("domineering", "5x5"),
        ("domineering", "2x16"),
        ("amazons", "x.../..../...o"),
        ("snort", "4x4"),
        ("toads", "TTTTTT....FFFFFF"),
        ("fission", "....../....../..x.../....../......"),
        ("konane", "xoxoxo/ox..ox/xoxoxo/oxoxox"),
    ];
    let positions = positions.map(|(name, position)| {
        let ours = format!("cgt value {name}({position})");
        pair(ours, format!("peer {name} {position}"), Outputs::SameValues)
    });
    families.into_iter().chain(positions).collect()
}

fn with_no_peer() -> Vec<Work> {
    // Blue and red in the order of Thue and Morse, which has no long runs.
    let string = String::from_iter((0..300_u32).map(|it| ['L', 'R'][it.count_ones() as usize % 2]));
    let commands = [
        "value domineering(5x6)".to_owned(),
        "value domineering(6x6) --threads 2".to_owned(),
        "value --search shove(LR.LR.LRRL.RLL.RLRLR.LR)".to_owned(),
        "verify --from *240".to_owned(),
        format!("verify --from hackenbush({string})"),
        format!("explain {}", ["*"; 200].join("+")),
        "moves *10000".to_owned(),
        format!("value outcome(hackenbush({}L))", "E".repeat(399)),
        "table euclid --size 316".to_owned(),
        "table euclid --size 1000".to_owned(),
        "verify euclid --size 316".to_owned(),
        "verify euclid --size 1000".to_owned(),
    ];
    commands.map(|line| Work { ours: format!("cgt {line}"), rivals: Vec::new() }).into()
}

/// Each is held against the baseline's time for the same position or, where it could not finish, for
/// Domineering 5x6.
fn who_wins() -> Vec<Work> {
    let row = |stones: usize| format!("clobber({})", &"xo".repeat(stones)[..stones]);
    let within_its_reach = [
        "domineering(3x12)",
        &row(36),
        "fission(....../....../..x.../....../......)",
        "domineering(5x5)+domineering(4x6)+domineering(3x7)",
        "amazons(x.../..../..../...o)",
        "toads(TTTTTTT.....FFFFFFF)",
        "konane(xoxoxo/ox..ox/xoxoxo/oxoxox)",
        "snort(4x5)",
    ];
    let beyond_it = [
        "domineering(6x6)",
        "domineering(3x16)",
        "domineering(2x31)",
        "domineering(7x7)",
        "domineering(5x10)",
        "domineering(6x8)",
        &row(48),
        &row(45),
        "clobber(xoxox/oxoxo/xoxox/oxoxo)",
        "clobber(xoxoxoxoxoxo/oxoxoxoxoxox)",
        "nogo(1x24)",
        "nogo(4x4)",
        "nogo(3x6)",
        "subtraction(1,3;2,3;20000)",
    ];
    let asked = |program: &str, position: &str| format!("{program} value outcome({position})");
    let unit = |ours| pair(ours, asked(BASELINE, "domineering(5x6)"), Outputs::Unrelated);
    let large = [("7x7", "--max-memory 50M"), ("8x8", "--threads 2")];
    let large = large.map(|(size, flag)| format!("cgt value outcome(domineering({size})) {flag}"));
    let same =
        |position| pair(asked("cgt", position), asked(BASELINE, position), Outputs::Identical);
    let others = beyond_it.map(|position| asked("cgt", position)).into_iter().chain(large);
    within_its_reach.map(same).into_iter().chain(others.map(unit)).collect()
}

fn on_two_threads() -> Vec<Work> {
    let commands = [
        ("cgt value domineering(5x6)".to_owned(), Outputs::Identical),
        ("cgt value outcome(domineering(7x7))".to_owned(), Outputs::Identical),
        (table("turtles", 24), Outputs::Identical),
        ("cgt verify turtles --size 20".to_owned(), Outputs::Unrelated),
    ];
    let against_one = |(command, outputs)| {
        pair(format!("{command} --threads 2"), format!("{command} --threads 1"), outputs)
    };
    commands.map(against_one).into()
}
