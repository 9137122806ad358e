//! How the names that a player chooses are found from a move's guard.
//!
//! They are taken one at a time, in an order in which each has a bound. A linear comparison gives an
//! end of its range outright, and `divides` gives a list. Any other condition rules out ranges by
//! interval arithmetic, and is then tested on what is left.

use super::repeats::Repeats;
use super::{File, Move, Part};
use crate::terms::range::Range;
use crate::terms::{Guard, Operator, Relation, Term};

/// A chosen name stays below 2 to this power.
pub(super) const CHOICE_BITS: u32 = 100;

/// A name is bounded if it cannot be this large, whatever the names before it are.
const UNBOUNDED: f64 = 1e200;

/// Names are tried at this many of their least values, since `q > 0` lets `k*q <= p` bound k.
const LOWEST_TRIED: i128 = 3;

pub(super) struct Plan {
    pub(super) line: usize,
    /// What the move asks of the entries alone.
    pub(super) guard: Guard,
    pub(super) stages: Vec<Stage>,
    /// For each name, a range that holds it in every legal move.
    pub(super) ranges: Vec<Range>,
    /// The count and then the entries of each part.
    pub(super) words: Vec<Term>,
    /// Whether two choices might give one option.
    pub(super) may_repeat: bool,
    /// Whether intervals show that the move can never be made.
    pub(super) is_never_legal: bool,
}

/// The choice of one name.
pub(super) struct Stage {
    pub(super) name: usize,
    /// Each says that `slope * name + rest >= 0`.
    pub(super) bounds: Vec<(i128, Term)>,
    /// A term that the name divides.
    pub(super) multiple: Option<Term>,
    /// What else can be tested once the name is known.
    pub(super) guard: Option<Guard>,
    /// That, and all that must wait for later names.
    pub(super) outlook: Option<Guard>,
}

impl Plan {
    /// The error is a name for which no bound is found.
    pub(super) fn new(file: &File, written: &Move) -> Result<Self, usize> {
        let (arity, count) = (file.arity(), written.names.len());
        let entries = Term::names(0..arity);
        let (legal, parts) = file.play(written, &entries, &Term::names(arity..count));
        let (legal, known) = (legal.simplified(), file.is_position(&entries).simplified());
        let whole = known.clone() & legal.clone();
        let repeats = Repeats::of(&parts, &legal, arity..count);
        let mut waiting: Vec<Guard> = legal.conjuncts().to_vec();
        waiting.retain(|guard| !known.conjuncts().contains(guard));
        if let Repeats::NeverIf(guard) = &repeats {
            waiting.push(guard.simplified());
        }

        let ranges = least_ranges(&whole, arity, count);
        let (mut later, mut narrowed): (Vec<_>, _) = ((arity..count).collect(), ranges.clone());
        let guard = Guard::all(take_ready(&mut waiting, &later));
        let mut stages = Vec::new();
        while let Some(&first) = later.first() {
            let is_bounded =
                |&name: &usize| !may_hold(&whole, &narrowed, name, Range::from(UNBOUNDED));
            let name = later.remove(later.iter().position(is_bounded).ok_or(first)?);
            narrowed[name].high = Range::new(0, 1 << CHOICE_BITS).high;
            stages.push(Stage::new(name, take_ready(&mut waiting, &later), &waiting));
        }
        let words = |part: Part| [part.count].into_iter().chain(part.entries);
        let words = parts.into_iter().flat_map(words).map(|term| term.simplified()).collect();
        let may_repeat = matches!(repeats, Repeats::Perhaps);
        let is_never_legal = !whole.may_hold(&ranges);
        Ok(Self { line: written.line, guard, stages, ranges, words, may_repeat, is_never_legal })
    }
}

fn take_ready(waiting: &mut Vec<Guard>, later: &[usize]) -> Vec<Guard> {
    waiting.extract_if(.., |guard| !guard.mentions(|name| later.contains(&name))).collect()
}

fn may_hold(guard: &Guard, ranges: &[Range], name: usize, range: Range) -> bool {
    let mut ranges = ranges.to_vec();
    ranges[name] = range;
    guard.may_hold(&ranges)
}

fn least_ranges(guard: &Guard, arity: usize, count: usize) -> Vec<Range> {
    let mut ranges = vec![Range::new(0, u64::MAX.into()); arity];
    ranges.resize(count, Range::from(0.0));
    // A second round passes on what the first found, as from l to a in `0 < l <= a`.
    for name in (0..count).chain(0..count) {
        let is_possible = |&value: &i128| may_hold(guard, &ranges, name, Range::new(value, value));
        ranges[name].low = (0..LOWEST_TRIED).find(is_possible).unwrap_or(LOWEST_TRIED) as f64;
    }
    ranges
}

impl Stage {
    fn new(name: usize, ready: Vec<Guard>, waiting: &[Guard]) -> Self {
        let multiple = ready.iter().find_map(|guard| multiple(guard, name));
        let (mut bounds, mut others) = (Vec::new(), Vec::new());
        for guard in ready {
            let split = guard.against_zero().and_then(|(sum, it)| Some((sum.split(name)?, it)));
            match split.filter(|((slope, _), _)| *slope != 0) {
                Some((bound, Relation::AtLeast)) => bounds.push(bound),
                Some(((slope, rest), Relation::Equal)) => {
                    bounds.extend([(-slope, Term::ZERO - rest.clone()), (slope, rest)]);
                }
                _ => others.push(guard),
            }
        }
        let all = |guards: Vec<Guard>| (!guards.is_empty()).then(|| Guard::all(guards));
        Self {
            name,
            bounds,
            multiple,
            outlook: all([&others, waiting].concat()),
            guard: all(others),
        }
    }
}

/// The `n` of `name divides n`, or of `n mod name = 0`.
fn multiple(guard: &Guard, name: usize) -> Option<Term> {
    let (divisor, multiple) = match guard {
        Guard::Compare(divisor, Relation::Divides, multiple) => (divisor, multiple),
        Guard::Compare(Term::Apply(Operator::Mod, operands), Relation::Equal, Term::Number(0)) => {
            (&operands[1], &operands[0])
        }
        _ => return None,
    };
    (*divisor == Term::Name(name) && !multiple.mentions(|it| it == name)).then(|| multiple.clone())
}
