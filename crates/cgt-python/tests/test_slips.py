"""A new user's slips give the right answer, or an error that names the cure."""

import copy
import functools
import os
import subprocess
import sys
from dataclasses import dataclass
from fractions import Fraction

import numpy
import pandas
import pytest
from games import STALK, cutcake, endless

import partizan as pz
from partizan import Game


def heap(is_left):
    def options(tokens, player):
        return [tokens - take for take in ([1, 3] if is_left(player) else [2]) if take <= tokens]

    return pz.ruleset(options)


@pytest.mark.parametrize(
    "is_left",
    [
        *(lambda player, it=it: player == it for it in ["L", "l", "Left", "X", 0, 1, True, b"L"]),
        lambda player: player != "R",
        lambda player: player in ("L", "B"),
        lambda player: any(cell == player for cell in "LRL"),
        lambda player: player,
        lambda player: not player,
    ],
)
def test_a_player_is_no_letter_number_or_truth_value(is_left):
    with pytest.raises(TypeError, match=r"player == pz\.LEFT"):
        heap(is_left)(2).value()


@pytest.mark.parametrize("is_left", [lambda it: it in "LRL", lambda it: "LRL".startswith(it)])
def test_a_player_is_not_looked_for_in_text(is_left):
    with pytest.raises(TypeError):
        heap(is_left)(2).value()


def test_what_a_player_can_be_compared_with():
    for is_left in [
        lambda player: player == "left",
        lambda player: player != pz.RIGHT,
        lambda player: {"left": True, "right": False}[player],
        lambda player: (None, ".", "#", "", pz.RIGHT, pz.LEFT).index(player) == 5,
    ]:
        assert heap(is_left)(2).value() == Game("{1|0}")
    assert sorted([pz.RIGHT, ".", pz.LEFT]) == [".", pz.LEFT, pz.RIGHT]


@dataclass(frozen=True)
class Board:
    cells: object


@pytest.mark.parametrize(
    "state",
    [
        reversed,
        lambda row: (cell for cell in row),
        lambda row: (1, (map(str, row),)),
        lambda row: pz.Sum([(), iter(row)]),
        lambda row: Board(iter(row)),
    ],
)
def test_a_state_that_can_be_read_only_once_is_refused(state):
    game = pz.ruleset(lambda row, player: [state(row)] if row == (1, 2) else [])
    for ask in [game((1, 2)).value, lambda: game((1, 2)).options("left"), lambda: game(state(()))]:
        with pytest.raises(TypeError, match=r"only once.*tuple\(\)"):
            ask()


def returns_too(tokens, player):
    if tokens > 1:
        yield tokens - 2
    return [0] * tokens


@functools.cache
def below(tokens, player=None):
    yield from range(tokens)


@dataclass(unsafe_hash=True)
class Pile:
    tokens: int


def in_place(pile, player):
    if pile.tokens:
        pile.tokens -= 1
        yield Pile(pile.tokens)


@pytest.mark.parametrize(
    ("function", "state", "cause"),
    [
        (returns_too, 3, "yield that too"),
        (below, 3, "only once"),
        (lambda tokens, player: below(tokens), 3, "only once"),
        (in_place, Pile(3), "changed in place"),
        (lambda tokens, player: {pz.LEFT: 0, pz.RIGHT: 1}, 3, "not the players"),
    ],
)
def test_a_function_that_would_lose_moves_is_refused(function, state, cause):
    with pytest.raises(TypeError, match=cause):
        pz.ruleset(function)(state).value()


def test_a_state_that_can_be_indexed_is_no_list_of_options():
    class Row:
        def __getitem__(self, place):
            return ()[place]

    with pytest.raises(TypeError, match="yield the options"):
        pz.ruleset(lambda state, player: Row())(0).value()


def test_a_reports_table_is_of_the_game_that_was_verified():
    takes = [1]
    game = pz.ruleset(lambda tokens, player: [tokens - it for it in takes if it <= tokens])
    report = pz.verify([game(4)])
    stored = copy.deepcopy(report)
    takes.append(2)
    assert len(report.table()) == report.pairs == 4
    with pytest.raises(ValueError, match="has changed"):
        stored.table()


def test_a_column_of_values_is_compared_with_an_expression():
    values = pandas.DataFrame(pz.table(["{1|0}", "0"]))["value"]
    assert list(values == "{1|0}") == list(values != "0") == [True, False]


def test_nothing_is_not_verified():
    positions = map(cutcake, [(2, 2)])
    assert pz.verify(positions).positions == 4
    with pytest.raises(ValueError, match="no position"):
        pz.verify(positions)


@pytest.mark.parametrize(
    ("ask", "cure"),
    [
        (lambda: pz.position("{|}") == 0, r"position\.value\(\) =="),
        (lambda: Game(0) != pz.position("{|}"), r"position\.value\(\) =="),
        (lambda: pz.position("push(L)") == "push(L)", r"pz\.position"),
        (lambda: bool(pz.position("0")), r"position\.value\(\)"),
        (lambda: pz.values(["1"], 2), r"ProcessPoolExecutor\(4\)"),
        (lambda: bool(pz.Rules("cells: X\nboth: a X -> a").prove()), r"proof\.verdict"),
        (lambda: pz.prove("push") == "numbers", r"proof\.verdict"),
        (lambda: bool(pz.verify("*")), r"report\.values"),
        (lambda: cutcake(2, 2), r"cutcake\(\(2, 2\)\)"),
        (lambda: cutcake(rows=2), "tuple"),
        (lambda: pz.Sum((1, 2), (2, 1)), r"Sum\(\[a, b\]\)"),
        (lambda: pz.Sum(3), r"Sum\(\[a, b\]\)"),
    ],
)
def test_a_type_error_says_what_to_write(ask, cure):
    with pytest.raises(TypeError, match=cure):
        ask()


def test_a_missing_base_case_is_named():
    with pytest.raises(pz.Undecided, match=r"base case.*endless\(\d+\)"):
        endless(0).value(max_memory=20 << 20)


def test_numpy_numbers_are_compared_exactly():
    tiny, four = Game("1/2**62"), numpy.int64(4)
    assert tiny < four and four > tiny and not tiny >= four and tiny != four
    assert Game(4) == four and Game(f"4 + 1/2**{200}") > numpy.float32(4)
    assert Game("1/2**62") < Fraction(four) and tiny < numpy.float32("inf")
    assert Game(2**64 + 4) != four and Game("^") < numpy.uint8(1)


@pytest.mark.skipif(sys.platform == "win32", reason="it limits the size of files")
def test_a_picture_that_cannot_be_saved_leaves_the_old_one(tmp_path):
    script = """
import resource, partizan as pz
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
pz.position("push(RRL)").picture().save("link.svg")
"""
    old, link = tmp_path / "old.svg", tmp_path / "link.svg"
    old.write_text("old")
    old.chmod(0o640)
    link.symlink_to(old)
    failed = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert b"too large: 'link.svg'" in failed.stderr and old.read_text() == "old"
    picture = pz.position("push(L)").picture()
    picture.save(link)
    assert old.read_text() == picture.svg and old.stat().st_mode & 0o777 == 0o640
    assert sorted(os.listdir(tmp_path)) == ["link.svg", "old.svg"]


def test_a_position_passes_on_no_terminal_escape():
    class Loud:
        def __repr__(self):
            return "\x1b[2J"

    game = pz.ruleset(lambda state, player, mode: [], name="a\x1b[31m")
    position = game(Loud(), mode=Loud())
    for text in [str(position), repr(position), repr(game), position.explain()]:
        assert "\x1b" not in text and "[31m" in text


def test_the_name_of_a_file_is_no_rules(tmp_path):
    with pytest.raises(ValueError, match="from_file"):
        pz.Rules("my.rules")
    with pytest.raises(TypeError, match="from_file"):
        pz.Rules(tmp_path / "my.rules")


def test_rules_files_are_read_as_the_command_reads_them(tmp_path):
    path = tmp_path / "stalk.rules"
    for data in [STALK.replace("\n", "\r").encode("utf-16"), f"# é\n{STALK}".encode("latin-1")]:
        path.write_bytes(data)
        assert pz.Rules.from_file(path)("LRL").value() == Fraction(3, 4)
    path.write_bytes(STALK.encode("utf-16-le"))
    with pytest.raises(ValueError, match="save the file as UTF-8"):
        pz.Rules.from_file(path)


def test_a_doubtful_rules_file_gets_a_warning_at_the_users_line():
    with pytest.warns(UserWarning, match="line 2.*no row of more than 2 cells") as caught:
        pz.Rules("cells: . T\nleft: T . -> . T")
    assert caught[0].filename == __file__


def test_a_timeout_holds_inside_one_move():
    row = pz.Rules("cells: X L\nleft: a X b X c X d L -> a X b X c X d")("X" * 20_000 + "L")
    for ask in [row.value, row.explain, lambda: row.options("left"), lambda: pz.verify([row])]:
        with pytest.raises(pz.Undecided), pz.limits(timeout=0.1):
            ask()
