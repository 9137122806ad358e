//! Every pair of moves, with the labels of the moves and of the replies.

use ahash::AHashMap;
use cgt_core::verify::{Survey, Valued};
use cgt_core::{ByPlayer, Family, Followers, Link, Node, Player, Result};
use cgt_report::pairs::{f1_reply, manner};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyList, PyString};

use crate::objects::Object;
use crate::work::Work;

/// The number of an option in the graph, unless the move is in a form.
type Move = Option<usize>;

/// One position, and its pairs with Left's moves outermost.
struct Sheet {
    node: Option<usize>,
    text: String,
    options: ByPlayer<Vec<(Move, String)>>,
    pairs: Vec<Judged>,
}

struct Judged {
    f1: &'static str,
    f2: &'static str,
    f1_reply: Option<(Player, Move)>,
    f2_replies: ByPlayer<Move>,
}

/// The positions of a report, with every move as it was then.
#[pyclass(frozen, module = "partizan._native")]
pub(crate) struct Played(pub(crate) Vec<Node>);

/// A record for each pair, with these keys. `states` has one for each node of the graph, and `labels`
/// one for each option.
#[pyfunction]
pub(crate) fn pairs<'py>(
    py: Python<'py>,
    played: &Played,
    states: Vec<Object<'py>>,
    labels: Vec<Object<'py>>,
    columns: Vec<Bound<'py, PyString>>,
) -> PyResult<Bound<'py, PyList>> {
    let (mut work, roots) = (Work::new(py)?, played.0.clone());
    let sheets = work.run(move |solver| {
        let budget = solver.budget();
        let survey = Survey::new(Followers::of(roots.iter().cloned(), budget)?, budget)?;
        let count = survey.family().count();
        budget.begin_counting("positions", "listed", Some(count));
        let places = (0..count).map(|row| survey.family().listed(row));
        let sheets = places.map(|place| sheet(&survey, &place).inspect(|_| budget.advance(1)));
        sheets.collect::<Result<Vec<_>>>()
    })?;

    let (rows, label) = (PyList::empty(py), |made: Move| labels.get(made?));
    for Sheet { node, text, options, pairs } in sheets {
        let (state, text) = (node.and_then(|node| states.get(node)), PyString::new(py, &text));
        let ByPlayer { left, right } = options.map(|options| -> Vec<_> {
            options.iter().map(|(made, text)| (label(*made), PyString::new(py, text))).collect()
        });
        let both = left.iter().flat_map(|left| right.iter().map(move |right| (left, right)));
        for ((left, right), Judged { f1, f2, f1_reply, f2_replies }) in both.zip(pairs) {
            work.check()?;
            let replier = f1_reply.map(|(player, _)| player.pick("left", "right"));
            let f1_reply = f1_reply.and_then(|(_, made)| label(made));
            let f2_replies = f2_replies.map(label);
            let fields = (
                &text,
                &left.1,
                &right.1,
                f1,
                f2,
                replier,
                state,
                left.0,
                right.0,
                f1_reply,
                f2_replies.left,
                f2_replies.right,
            )
                .into_pyobject(py)?;
            rows.append(columns.iter().zip(fields).into_py_dict(py)?)?;
        }
    }
    Ok(rows)
}

fn sheet(survey: &Survey<Followers<Node>>, place: &Node) -> Result<Sheet> {
    let working = survey.working(place)?;
    // A working tells of positions by their text, which no two nodes share.
    let replies = ByPlayer::from_fn(|player| -> Vec<_> {
        place
            .numbered_options(player.opponent())
            .map(|(_, option)| moves_by_text(&option, player))
            .collect()
    });
    let mut pairs = Vec::new();
    for (number, pair) in working.pairs().enumerate() {
        let pair = pair?;
        let answered =
            ByPlayer { left: number % replies.left.len(), right: number / replies.left.len() };
        let made = |player, reply: &Valued| -> Move {
            *replies[player][answered[player]].get(reply.text())?
        };
        pairs.push(Judged {
            f1: manner(pair.f1()),
            f2: manner(pair.f2()),
            f1_reply: f1_reply(&pair).map(|(player, reply)| (player, made(player, reply))),
            f2_replies: ByPlayer::from_fn(|player| made(player, pair.f2()?.reply(player)?)),
        });
    }
    let options = ByPlayer::from_fn(|player| {
        let texts = working.options(player).map(|option| option.text().to_owned());
        place.numbered_options(player).map(|(made, _)| made).zip(texts).collect()
    });
    Ok(Sheet {
        node: place.link().map(Link::number),
        text: working.position().text().to_owned(),
        options,
        pairs,
    })
}

/// The first of the player's moves to each option.
fn moves_by_text(place: &Node, player: Player) -> AHashMap<String, Move> {
    let mut moves = AHashMap::new();
    for (made, option) in place.numbered_options(player) {
        moves.entry(option.to_string()).or_insert(made);
    }
    moves
}
