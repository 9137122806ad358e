//! The search for who wins, at its edges.

use std::fmt;
use std::time::Duration;

use cgt_core::{
    Bounds, Budget, Convention, ErrorKind, Form, Game, Outcome, Player, Position, Result, Solver,
};

/// A heap, and the heaps that each player may leave.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Heap(Rules, u64);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Rules {
    /// Left takes 1 or 3, and Right 2 or 3. Values soon grow too large to find.
    Subtraction,
    /// Either player steps round a ring of three.
    Ring,
    /// Either player turns a heap of 1 into a sum of two such heaps, which is written 2.
    Doubling,
    /// Either player adds one, without end.
    Growth,
    /// Left takes one. Its bounds, or its promising options, forget that.
    WrongBounds,
    WrongOptions,
}

impl Position for Heap {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        let &Self(rules, heap) = self;
        let heaps = match rules {
            Rules::Subtraction => [heap.checked_sub(player.pick(1, 2)), heap.checked_sub(3)],
            Rules::Ring => [Some((heap + 1) % 3), None],
            Rules::Doubling | Rules::Growth => [Some(heap + 1), None],
            _ => [heap.checked_sub(1).filter(|_| player == Player::Left), None],
        };
        heaps.into_iter().flatten().map(move |heap| Self(rules, heap))
    }

    fn components(&self) -> Option<impl Iterator<Item = Self>> {
        (*self == Self(Rules::Doubling, 2)).then(|| [Self(Rules::Doubling, 1); 2].into_iter())
    }

    fn bounds(&self) -> Option<Bounds> {
        (self.0 == Rules::WrongBounds).then(|| Bounds::between(-1, 2))
    }

    fn promising_options(&self, _: Player) -> Option<impl Iterator<Item = (i32, Self)>> {
        (self.0 == Rules::WrongOptions).then(std::iter::empty)
    }
}

impl fmt::Display for Heap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.1.fmt(f)
    }
}

impl cgt_core::picture::Draw for Heap {
    fn picture(&self) -> Result<cgt_core::picture::Picture> {
        cgt_core::picture::Picture::text(self.to_string())
    }
}

#[test]
fn a_long_game_has_the_winners_of_its_recurrence() -> Result<()> {
    for convention in [Convention::Normal, Convention::Misere] {
        let (mut wins, mut solver) = (Vec::<[bool; 2]>::new(), Solver::default());
        for heap in 0..=100_000 {
            let starter_wins = |player: Player| {
                let mut options =
                    Vec::from_iter(Heap(Rules::Subtraction, heap).options(player)).into_iter();
                let is_stuck = options.len() == 0 && convention == Convention::Misere;
                is_stuck
                    || options
                        .any(|it| !wins[usize::try_from(it.1).unwrap()][player.opponent() as usize])
            };
            wins.push(Player::BOTH.map(starter_wins));
        }
        for heap in (0..300).chain([100_000, 99_999]) {
            let outcome = solver.outcome(&Heap(Rules::Subtraction, heap), convention)?;
            assert_eq!(
                Player::BOTH.map(|it| outcome.winner(it) == it),
                wins[usize::try_from(heap).unwrap()]
            );
        }
    }
    Ok(())
}

#[test]
fn a_cycle_is_an_error_even_less_itself() {
    let ring = Form::unnamed(Heap(Rules::Ring, 0));
    for form in [ring.clone(), &ring - &ring, Form::unnamed(Heap(Rules::Doubling, 1))] {
        for convention in [Convention::Normal, Convention::Misere] {
            for mut solver in [Solver::default(), Solver::default().searching_alone(100)] {
                assert_eq!(solver.outcome(&form, convention).unwrap_err().kind(), ErrorKind::Cycle);
            }
        }
    }
}

#[test]
fn an_endless_game_is_stopped_by_the_budget_and_the_solver_goes_on() {
    let budget = Budget::unlimited().with_timeout(Duration::from_millis(60));
    let mut solver = Solver::new(&budget);
    let stopped = solver.outcome(&Heap(Rules::Growth, 0), Convention::Normal).unwrap_err();
    assert!(stopped.message().starts_with("out of time after 0.06 s"), "{stopped}");
    solver = solver.with_budget(&Budget::unlimited());
    assert_eq!(solver.outcome(&Heap(Rules::Subtraction, 1), Convention::Normal), Ok(Outcome::Left));
}

#[test]
fn values_too_large_to_list_are_never_listed() -> Result<()> {
    let sum = Form::from(Game::nimber(1 << 30)) + Form::unnamed(Heap(Rules::Subtraction, 1));
    assert_eq!(sum.outcome()?, Outcome::Left);
    let [ups, downs] = [Game::ups(900_000_000)?, Game::ups(-900_000_000)?].map(Form::from);
    assert_eq!(Solver::default().compare(&ups, &downs)?, Some(std::cmp::Ordering::Greater));
    assert_eq!(Game::nimber(1 << 30).winning_move(Player::Right)?, Some(Game::ZERO));
    Ok(())
}

#[test]
fn a_wrong_hint_is_found() {
    let check = |rules, heap| {
        Solver::default().check_hints(&Heap(rules, heap)).map_err(|it| it.to_string())
    };
    assert_eq!([check(Rules::WrongBounds, 2), check(Rules::WrongOptions, 0)], [Ok(()), Ok(())]);
    assert!(check(Rules::WrongBounds, 3).unwrap_err().contains("bounds of `3`"));
    assert!(check(Rules::WrongOptions, 1).unwrap_err().contains("promising options"));
}
