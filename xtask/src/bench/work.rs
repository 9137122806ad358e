//! What is timed, and what it is held against.

/// One line of the report. A command starts with the name of a program.
pub(super) struct Work {
    pub(super) ours: String,
    rival: Option<String>,
    pub(super) outputs: Outputs,
}

impl Work {
    pub(super) fn commands(&self) -> impl Iterator<Item = &str> {
        [Some(&*self.ours), self.rival.as_deref()].into_iter().flatten()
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
    [beside_the_peer(), beside_the_release(), on_two_threads(), on_their_own()]
        .into_iter()
        .flatten()
        .collect()
}

fn pair(ours: impl Into<String>, rival: impl Into<String>, outputs: Outputs) -> Work {
    Work { ours: ours.into(), rival: Some(rival.into()), outputs }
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

fn beside_the_release() -> Vec<Work> {
    let boards = [("5x6", 1), ("6x6", 2)].map(|(board, threads)| {
        let ours = format!("cgt value domineering({board}) --threads {threads}");
        pair(ours, format!("released-domineering {board}"), Outputs::SameValues)
    });
    // Blue and red in the order of Thue and Morse, which has no long runs.
    let string = String::from_iter((0..300_u32).map(|it| ['L', 'R'][it.count_ones() as usize % 2]));
    let commands = [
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
    let commands = commands
        .map(|line| pair(format!("cgt {line}"), format!("released {line}"), Outputs::Unrelated));
    boards.into_iter().chain(commands).collect()
}

fn on_two_threads() -> Vec<Work> {
    let commands = [
        ("cgt value domineering(5x6)".to_owned(), Outputs::Identical),
        (table("turtles", 24), Outputs::Identical),
        ("cgt verify turtles --size 20".to_owned(), Outputs::Unrelated),
    ];
    let against_one = |(command, outputs)| {
        pair(format!("{command} --threads 2"), format!("{command} --threads 1"), outputs)
    };
    commands.map(against_one).into()
}

fn on_their_own() -> Vec<Work> {
    let from_rules = table("--rules crates/cgt-turtles/turtles.rules", 18);
    let proofs = ["hackenbush", "push", "shove", "turtles", "cherries", "shave"].map(|name| Work {
        ours: format!("cgt prove {name}"),
        rival: None,
        outputs: Outputs::Unrelated,
    });
    [pair(from_rules, table("turtles", 18), Outputs::Unrelated)].into_iter().chain(proofs).collect()
}
