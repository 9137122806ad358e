import copy
import pickle
from fractions import Fraction
from pathlib import Path

import cloudpickle
import pytest
import readers
from games import STALK, cutcake, tower

import partizan as pz
from partizan import Game


def through_pickle(item):
    return pickle.loads(pickle.dumps(item))


def samples():
    """What format-1.pickle holds. It was written once, and is never written again."""
    stalk = pz.Rules(STALK, "stalk")
    return [
        *(Game(text) for text in ["0", "-13/8^^*3", "{4|2||-1}", "+-(1,1*) + Tiny(2)"]),
        Game(Fraction(3, 2**200)),
        pz.position("push(RRL) - {-2|0}"),
        stalk,
        stalk("LRL"),
        cutcake,
        stalk("L") - cutcake((2, 3)) + Game("*"),
    ]


def test_format_1_still_opens():
    assert pickle.loads((Path(__file__).parent / "format-1.pickle").read_bytes()) == samples()


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_everything_comes_back_equal(protocol):
    for item in [*samples(), pz.LEFT, Game("*4000000000"), 10**9 * Game("^")]:
        back = pickle.loads(pickle.dumps(item, protocol))
        assert back == item == copy.deepcopy(item) and hash(back) == hash(item)


@pytest.mark.parametrize("ruleset", pz.rulesets(), ids=lambda record: record["name"])
def test_options_of_every_ruleset_come_back_equal(ruleset):
    start = Game("-1*") - pz.position(f"{ruleset['name']}({ruleset['example']})")
    for position in [start, *start.options(pz.LEFT), *start.options(pz.RIGHT), *start.components()]:
        assert through_pickle(position) == position


def test_results_can_be_pickled():
    report = through_pickle(pz.verify([cutcake((2, 2))]))
    assert report.all_f2 and len(report.table()) == report.pairs
    assert through_pickle(pz.prove("push")).verdict == "numbers"
    assert through_pickle(pz.Sum([1, 2])) == pz.Sum([1, pz.Sum([2])])
    assert type(through_pickle(pz.Undecided("late"))) is pz.Undecided


@pytest.mark.parametrize("item", [Game(1), pz.position("*"), pz.Rules(STALK), cutcake])
def test_a_later_format_is_refused_by_name(item):
    restore, (version, *stored) = item.__reduce__()
    with pytest.raises(ValueError, match=rf"version {version + 1}.*reads up to version {version}"):
        restore(version + 1, *stored, "a new field")


def test_format_1_opens_where_its_text_has_become_ambiguous():
    data = (Path(__file__).parent / "format-1-ambiguous.pickle").read_bytes()
    vertices, mixed, rules, row = pickle.loads(data)
    assert vertices == pz.position("snort(2;3)") and vertices.value() == 0
    assert mixed == pz.position("{col(1;7)|snort(0,1)} - col(1,2,3) + divisors(5,4)")
    # It was `cells: L R #`, `let e = [LL]+`, `left: a L b -> a, b` and `right: R e -> # e`.
    assert row == rules("RLL") and [str(it) for it in row.options("right")] == ["game()"]
    assert [str(it) for it in row.options("left")] == ["game(RL)"]


def test_parameters_come_back():
    position = readers.heap(6, way="global") - readers.heap(2, way="class")
    assert through_pickle(position) == position and through_pickle(position).value() == 4


@pytest.mark.parametrize("rows", [[], [([(0, 0, 0)], [])], [(0, 0), ([(7, 0, 0)], [])]])
def test_damage_is_refused(rows):
    with pytest.raises(ValueError, match="damaged"):
        Game._restore(1, rows, (0, 0, 0))


def test_shared_subpositions_are_held_once():
    game = Game("Tiny(1)")
    for size in range(2, 42):
        game = Game(left=[game + 2**size], right=[game - 2**size])
    assert game.temperature > 2**40
    assert len(pickle.dumps(game)) < 3000 and through_pickle(game) == game


def test_a_value_200_000_moves_deep():
    game = tower(200_000).value()
    assert game.birthday > 200_000 and through_pickle(game) == game and -game != game
    with pytest.raises(ValueError, match="limit"):
        str(game)
    with pytest.raises(ValueError, match="limit"):
        pickle.dumps(pz.position(game))
    assert "limit" in repr(game) and game._repr_latex_() is None
    assert "too long" in repr(pz.position(game))


def test_rules_of_one_name_stay_apart():
    blue, red = (pz.Rules(f"cells: X\n{player}: a X -> a") for player in ("left", "right"))
    assert through_pickle(blue("XXX") + red("X")).value() == 2
    hiding = pz.Rules("name: push\ncells: L\nright: a L -> a")
    assert through_pickle(hiding("LL") + pz.position("push(L)")).value() == -1


def test_a_local_ruleset_that_names_itself():
    @pz.ruleset
    def flip(count, player):
        return [-flip(count - 1)] if count and player == pz.LEFT else []

    assert cloudpickle.loads(cloudpickle.dumps(flip(3))) == flip(3)


def test_games_on_numbers_and_on_boards_come_back():
    cake = pz.Rules(
        "position: (m, n) if m > 0 < n\nboth: (m, n) -> k * (m, n - k) if k < 3 and k > 0"
    )
    heap = pz.Rules("position: (n)\nleft: (n) -> 0 if n > 0", "heap")
    board = pz.Rules("board: (i, j)\ntake: (x, y) removes (i, j) if i >= x and j >= y", "board")
    positions = [cake(2, 4), *cake(2, 4).options("left"), *heap(1).options("left"), board("LR/.L")]
    for position in [*positions, cake(1, 2) - board("R") + heap(3)]:
        back = through_pickle(position)
        assert (back, back.value()) == (position, position.value())
    assert through_pickle(board.prove()).verdict == "numbers"
