//! What the page asks. `page/src/engine/protocol.ts` has the same in TypeScript, with the answers.

use serde::Deserialize;

#[derive(Deserialize)]
pub(crate) struct Request {
    /// The rules files whose games it may speak of.
    #[serde(default)]
    pub(crate) rules: Vec<String>,
    #[serde(flatten)]
    pub(crate) ask: Ask,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum Ask {
    Decode {
        bytes: Vec<u8>,
    },
    Outline {
        text: String,
    },
    Glance {
        line: Line,
    },
    Answer {
        line: Line,
        #[serde(default)]
        in_braces: bool,
    },
    Report {
        line: Line,
        report: Report,
    },
    Figure {
        line: Line,
        figure: Figure,
    },
    Tabulate {
        line: Line,
        format: TableFormat,
    },
    Board {
        game: Game,
    },
    Sketch {
        game: Game,
    },
    Advise {
        game: Game,
    },
    Appraise {
        game: Game,
    },
    Pair {
        position: String,
        left: String,
        right: String,
    },
    Catalogue,
    Check {
        text: String,
    },
    Suggest {
        ruleset: String,
    },
    Prove {
        ruleset: String,
    },
}

impl Ask {
    /// The text that an error's span is in.
    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Glance { line }
            | Self::Answer { line, .. }
            | Self::Report { line, .. }
            | Self::Figure { line, .. }
            | Self::Tabulate { line, .. } => &line.text,
            Self::Board { game }
            | Self::Sketch { game }
            | Self::Advise { game }
            | Self::Appraise { game } => &game.position,
            Self::Check { text } | Self::Pair { position: text, .. } => text,
            _ => "",
        }
    }
}

#[derive(Deserialize)]
pub(crate) struct Line {
    pub(crate) text: String,
    /// The earlier lines that give the names in it.
    pub(crate) needs: Vec<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Report {
    Wins,
    Moves,
    Facts,
    Steps,
    StepsInLatex,
    Working,
    WorkingInLatex,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(tag = "of", rename_all = "camelCase")]
pub(crate) enum Figure {
    Position { values: bool },
    Tree { values: bool, depth: Option<usize> },
    Thermograph,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum TableFormat {
    Html,
    Latex,
    Csv,
}

#[derive(Deserialize)]
pub(crate) struct Game {
    pub(crate) position: String,
    pub(crate) starter: Side,
    /// The position after each move, as it prints.
    pub(crate) moves: Vec<String>,
}

#[derive(Clone, Copy, Deserialize)]
pub(crate) enum Side {
    Left,
    Right,
}
