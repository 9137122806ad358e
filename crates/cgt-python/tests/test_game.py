import csv
import itertools
import math
import operator
from decimal import Decimal
from fractions import Fraction

import pytest
from games import ROOT

import partizan as pz
from partizan import Game


def reference(name):
    with open(ROOT / f"crates/cgt-rulesets/tests/reference/{name}.tsv", encoding="utf-8") as file:
        return list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:]


def arguments(text):
    """Splits at the commas that are in no brackets."""
    depth, parts = 0, [""]
    for symbol in text:
        depth += (symbol in "({") - (symbol in ")}")
        if symbol == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += symbol
    return parts


TABLES = ["theory", "theory-corners", "operators", "typed"]
FUNCTIONS = {
    *("birthday", "left_stop", "right_stop", "mean", "temperature", "follower_count"),
    *("cool", "heat", "overheat", "norton", "freeze", "companion", "atomic_weight", "reduced"),
}


def test_each_method_gives_the_reference_values():
    met = set()
    for expression, expected in itertools.chain(*map(reference, TABLES)):
        name, _, rest = expression.partition("(")
        if name.endswith("·") and name[:-1].lstrip("-").isdigit():
            assert int(name[:-1]) * Game("(" + rest) == Game(expected), expression
            met.add("·")
        if name not in FUNCTIONS:
            continue
        first, *others = arguments(rest[:-1])
        found = getattr(Game(first), name)
        found = found(*others) if callable(found) else found
        assert found == Game(expected), expression
        met.add(name)
    assert met == FUNCTIONS | {"·"}


def test_positions_have_the_reference_values():
    expressions, expected = zip(*reference("positions"), strict=True)
    assert pz.values(expressions) == [Game(value) for value in expected]


NUMBERS = [0, 1, -1, -2, 2**61 - 1, 2**61, -(10**40), Fraction(-3, 8), Fraction(1, 2**200)]


@pytest.mark.parametrize("number", [*NUMBERS, 7**6000], ids=range(len(NUMBERS) + 1))
def test_a_number_is_the_same_as_pythons(number):
    game = Game(number)
    assert game.number == number and type(game.number) is Fraction
    assert game == number and number == game and hash(game) == hash(number)
    assert game.as_integer_ratio() == number.as_integer_ratio()
    assert bool(game) == bool(number) and game.is_integer == (number.denominator == 1)


@pytest.mark.parametrize("name", ["add", "sub", "lt", "le", "gt", "ge", "eq", "ne"])
def test_operators_agree_with_pythons_on_either_side(name):
    apply = getattr(operator, name)
    for a in NUMBERS:
        for b in NUMBERS:
            assert apply(Game(a), Game(b)) == apply(a, Game(b)) == apply(Game(a), b) == apply(a, b)


def test_confused_games_are_in_no_order():
    star = Game("*")
    assert not (star < 0 or star <= 0 or star > 0 or star >= 0 or star == 0)
    assert star != 0 and star.compare(0) == "||" and star and star.number is None
    assert Game("^") > 0 and Game("^") < Fraction(1, 1024)


def test_other_numbers_compare_exactly():
    half = Game("1/2")
    assert half == 0.5 and half == Decimal("0.5") and half != Fraction(1, 3) and half != "half"
    assert Fraction(1, 3) < half < math.inf and float(half) == 0.5 and int(Game(3)) == 3


def test_options_rebuild_the_game():
    game = Game("{3,{4|1}|*,0}")
    assert Game(left=game.left, right=game.options("right")) == game
    assert Game(pz.position("push(L)")) == 1 and Game(left=[pz.position("push(L)")]) == 2
    assert Game(left=[]) == 0 and Game(left=iter([0, "1"])) == 2 and Game(right=[0]) == -1


def test_facts():
    up = Game("^")
    assert up.is_all_small and up.is_infinitesimal and not up.is_nimber and not up.is_number
    assert Game("*3").is_nimber and not Game("Tiny(1)").is_all_small
    assert up.incentives(pz.RIGHT) == [Game("^*")] and up.incentives(pz.LEFT) == [-up]
    assert Game("1 + ^ - ^<3> + *").uptimal == (1, (1, 0, -1), 1) and Game("+-1").uptimal is None
    assert Game("*").ordinal_sum(1) == Game("^*")
    for base in ("{-2|0}", "-1", "{0,1|}", "push(RL)"):
        assert pz.position(base).ordinal_sum("*") == Game(f"ordinal_sum({base}, *)")
    assert [Game(text).outcome for text in ("1", "v", "*", "0")] == ["L", "R", "N", "P"]
    walls = Game("{3|1}").thermograph()
    assert (1, 2) in walls.left_wall and (1, 2) in walls.right_wall
    assert walls.left_wall[0][1] > walls.right_wall[0][1]


def test_text():
    game = Game("^*")
    assert (str(game), repr(game), f"{game:>4}") == ("^*", "Game('^*')", "  ^*")
    assert (game.text("unicode"), game.text("braces")) == ("↑\u2217", "{0,{0|0}|0}")
    assert Game(game.text("latex")) == game
    with pytest.warns(UserWarning, match="product"):
        Game("2*^")


@pytest.mark.parametrize(
    ("error", "cause", "call"),
    [
        (ValueError, "dyadic", lambda: Game(Fraction(1, 3))),
        (ValueError, "turtles", lambda: Game("turtels(01)")),
        (ValueError, "question", lambda: Game("outcome(*)")),
        (ValueError, "surrogate", lambda: Game("\ud800")),
        (ValueError, "not an integer", lambda: int(Game("1/2"))),
        (ValueError, "not a number", lambda: float(Game("*"))),
        (ValueError, "limit", lambda: Game("^") * 10**30),
        (ValueError, "limit", lambda: 10**9 * Game("^") + Game("^")),
        (ValueError, "only by a number", lambda: Game("+-1").cool("*")),
        (ValueError, "atomic weight", lambda: Game("+-1").atomic_weight()),
        (ValueError, "notation", lambda: Game(0).text("tex")),
        (ValueError, "player", lambda: Game(0).options("up")),
        (ValueError, "precision", lambda: f"{Game('13/8'):.2}"),
        (ValueError, "negative", lambda: Game(0).tree(-1)),
        (TypeError, "rounded", lambda: Game(0.1)),
        (TypeError, "value", lambda: Game()),
        (TypeError, "not both", lambda: Game(1, left=[0])),
        (TypeError, "a list", lambda: Game(left="12")),
        (TypeError, "give a string", lambda: Game([1])),
        (TypeError, "unsupported", lambda: Game(1) * Fraction(1, 2)),
        (TypeError, "unsupported", lambda: Game(1) + 0.5),
    ],
)
def test_bad_input_names_its_cause(error, cause, call):
    with pytest.raises(error, match=cause):
        call()
