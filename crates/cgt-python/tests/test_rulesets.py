import functools
import gc
import random
import traceback
import weakref
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from types import SimpleNamespace

import pytest
from games import cutcake, turtles

import partizan as pz
from partizan import Game

QUESTIONS = [
    lambda position: position.value(),
    lambda position: position.moves(pz.LEFT),
    lambda position: position.explain(),
    lambda position: pz.verify([position]),
    lambda position: pz.values([pz.position("*") - position]),
]


def test_python_rulesets_agree_with_the_built_in_ones():
    cakes = list(product(range(1, 16), repeat=2))
    assert pz.values(map(cutcake, cakes)) == [Game(f"cutcake({a}x{b})") for a, b in cakes]
    for row in product((0, 1), repeat=7):
        assert turtles(row).value() == Game(f"turtles({''.join(map(str, row))})")
    report = pz.verify([cutcake((20, 20))])
    assert (report.values, report.all_f1, report.all_f2) == ("integers", True, True)
    cuts = sum(range(20))
    assert (report.positions, report.pairs) == (400, cuts * cuts)


@pytest.mark.parametrize("seed", range(30))
def test_random_games_agree_with_the_definition(seed):
    rng = random.Random(seed)

    def part(below):
        return rng.choice([rng.randrange(below), rng.randrange(below), "*", "-1/2"]), rng.random()

    table = {
        (state, player): [
            [part(state) for _ in range(rng.randrange(3))] for _ in range(rng.randrange(3))
        ]
        for state, player in product(range(1, 7), pz.Player)
    }

    def term(name, chance):
        if isinstance(name, str):
            return Game(name) if chance < 0.5 else pz.position(name)
        return -game(name) if chance < 0.3 else name

    @pz.ruleset
    def game(state, player):
        return [pz.Sum(term(*it) for it in option) for option in table.get((state, player), [])]

    @functools.cache
    def naive(state):
        def worth(name, chance):
            return Game(name) if isinstance(name, str) else naive(name) * (-1) ** (chance < 0.3)

        left, right = (
            [sum(worth(*it) for it in option) for option in table.get((state, player), [])]
            for player in pz.Player
        )
        return Game(left=left, right=right)

    # In this order, some searches meet values that earlier ones found.
    for state in rng.sample(range(7), 7):
        assert game(state).value() == naive(state)
        left, right = (pz.values((-game(state)).options(player)) for player in pz.Player)
        assert Game(left=left, right=right) == -naive(state)
    report = pz.verify(map(game, range(7)))
    assert report.all_f1 == (report.values != "not numbers")
    assert sum(pair["f1"] != "failing" for pair in report.table()) == report.f1_pairs


def take(player):
    return pz.ruleset(lambda heap, mover: [heap - 1] if heap and mover == player else [])


def test_equal_states_of_two_rulesets_stay_apart():
    blue, red = take(pz.LEFT), take(pz.RIGHT)
    assert blue(3) != red(3) and pz.values([blue(3), red(3), blue(3) + red(1)]) == [3, -3, 2]
    assert pz.verify([blue(3), red(3)]).positions == 8
    assert [take(player)(2).value() for player in [*pz.Player] * 50] == [2, -2] * 50


@pytest.mark.parametrize("ask", QUESTIONS)
@pytest.mark.parametrize("kind", [ZeroDivisionError, StopIteration, KeyboardInterrupt, KeyError])
def test_an_exception_comes_back_as_itself(ask, kind):
    error = kind("mine")

    @pz.ruleset
    def faulty(heap, player):
        if heap == 0 and faulty.is_broken:
            raise error
        return [heap - 1] if heap and player == pz.LEFT else []

    faulty.is_broken = True
    for _ in range(2):
        with pytest.raises(kind) as caught:
            ask(faulty(4))
        assert caught.value is error
        assert "faulty" in [frame.name for frame in traceback.extract_tb(error.__traceback__)]
    faulty.is_broken = False
    assert faulty(4).value() == 4


def test_a_failure_after_some_options_or_in_a_state_is_loud():
    def halfway(heap, player):
        yield from range(heap)
        yield 1 // 0

    class Touchy:
        def __hash__(self):
            return 0

        def __eq__(self, other):
            raise OSError

    with pytest.raises(ZeroDivisionError):
        pz.ruleset(halfway)(2).value()
    with pytest.raises(OSError):
        pz.ruleset(lambda state, player: [Touchy()])(Touchy()).value()


@pytest.mark.parametrize("ask", [QUESTIONS[0], lambda position: position.options(pz.LEFT)])
@pytest.mark.parametrize(
    ("returned", "cause"),
    [(None, "None"), ("LR", "'LR'"), (3, "returned 3"), (pz.Sum([]), "Sum"), ([[1]], "hashable")],
)
def test_what_is_no_list_of_options_is_refused(ask, returned, cause):
    with pytest.raises(TypeError, match=cause):
        ask(pz.ruleset(lambda state, player: returned)(0))


@pytest.mark.parametrize("ask", QUESTIONS)
def test_a_cycle_is_shown(ask):
    @pz.ruleset
    def ring(place, player):
        yield pz.Sum([place % 3 + 1])

    with pytest.raises(
        ValueError, match=r"cycle.*: ring\(1\) -> ring\(2\) -> ring\(3\) -> ring\(1"
    ):
        ask(ring(0))


def test_a_long_cycle_is_cut_short():
    with pytest.raises(ValueError, match=r"game\(19\) -> \(980 more\) -> game\(0\)$"):
        pz.ruleset(lambda place, player: [(place + 1) % 1000])(0).value()


def test_an_interrupt_while_a_cycle_is_named_gets_through():
    class Place(int):
        def __repr__(self):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        pz.ruleset(lambda place, player: [place])(Place()).value()


def test_a_game_200_000_moves_deep():
    heap = take(pz.LEFT)(200_000)
    assert heap.value() == 200_000 and pz.verify([heap]).positions == 200_001


def counting(**options):
    calls = []

    @pz.ruleset(**options)
    def heap(tokens, player, most=9):
        calls.append(tokens)
        return range(max(tokens - most, 0), tokens)

    return heap, calls


def test_values_are_kept_for_one_call():
    heap, calls = counting()
    assert pz.values([heap(3), heap(3), heap(2)]) == [Game("*3"), Game("*3"), Game("*2")]
    assert len(calls) == 8
    assert heap(3).value() == Game("*3") and len(calls) == 16


def test_values_are_kept_longer_on_request():
    heap, calls = counting(cache=True)
    assert [heap(n).value() for n in (3, 3, 4)] == [Game("*3"), Game("*3"), Game("*4")]
    assert len(calls) == 10
    assert [heap(4, most=most).value() for most in (1, 2, 1)] == [0, Game("*"), 0]
    assert len(calls) == 30
    heap.clear_cache()
    assert heap(0).value() == 0 and len(calls) == 32


def test_clearing_reaches_the_rulesets_that_use_it():
    setting = SimpleNamespace(value=1)
    inner = pz.ruleset(lambda state, player: [Game(setting.value)])
    outer = pz.ruleset(lambda state, player: [inner(state)], cache=True)
    assert outer(0).value() == 1
    setting.value = 2
    inner.clear_cache()
    assert outer(0).value() == 2


def test_a_change_to_anything_that_the_function_reads_is_seen():
    config, nested = SimpleNamespace(take=1), ([1],)

    @pz.ruleset
    def heap(tokens, player):
        take = config.take * nested[0][0]
        return [tokens - take] if take <= tokens and player == pz.LEFT else []

    assert heap(24).value() == 24
    config.take = 2
    assert heap(24).value() == 12
    nested[0][0] = 3
    assert heap(24).value() == 4

    @pz.ruleset
    def sweep(state, player):
        for config.take in (1, 2):
            yield heap(24).value() if player == pz.LEFT else -heap(24).value()

    config.take, seen = 4, sweep(0).options(pz.LEFT)
    assert pz.values(seen) == [8, 4] and sweep(0).value() == Game("+-8")


def test_parameters_are_passed_on_and_are_part_of_the_position():
    @pz.ruleset(family=range)
    def heap(tokens, player, *, takes, state=None):
        return [tokens - take for take in takes if take <= tokens and player == pz.LEFT]

    ones, twos = heap(6, takes=(1,)), heap(6, takes=(2,))
    assert pz.values([ones, twos, ones - twos, heap(6, takes=(3,), state=0)]) == [6, 3, 3, 2]
    assert ones != twos and {ones, heap(6, takes=(1,))} == {ones}
    assert heap(1, takes=(), state=1) == heap(1, state=1, takes=())
    assert str(twos) == "heap(6, takes=(2,))" and twos.options("left") == [heap(4, takes=(2,))]
    assert pz.verify([ones, twos]).positions == 11
    assert [it["parameters"] for it in pz.table(heap.family(2, takes=(5,)))] == [
        {"takes": (5,)}
    ] * 2
    for takes, cure in [([1], "give a tuple"), (iter((1,)), r"tuple\(\)")]:
        with pytest.raises(TypeError, match=cure):
            heap(6, takes=takes)


def test_a_function_may_ask_for_values_and_threads_may_share_it():
    @pz.ruleset
    def heap(tokens, player):
        return [heap(left).value() for left in range(tokens)]

    with ThreadPoolExecutor(4) as pool:
        found = list(pool.map(lambda tokens: heap(tokens).value(), range(40)))
    assert found == [Game(f"*{tokens}") for tokens in range(40)]


def test_a_ruleset_is_freed():
    ruleset = take(pz.LEFT)
    ruleset(3).value()
    source = weakref.ref(ruleset._source)
    del ruleset
    gc.collect()
    assert source() is None


def test_families_and_states():
    heap = pz.ruleset(family=lambda size: range(size + 1))(lambda tokens, player: range(tokens))
    assert [position.state for position in pz.family(heap, 2)] == [0, 1, 2]
    assert cutcake(pz.Sum([(1, 3), (2, 1)])).value() == 1 and cutcake(pz.Sum([])).value() == 0
    with pytest.raises(ValueError, match="no family"):
        cutcake.family(3)
    with pytest.raises(TypeError, match="tuple"):
        heap(Game(3))
    with pytest.raises(TypeError, match="list of positions"):
        pz.values("12")
    with pytest.raises(TypeError, match="tuple"):
        pz.values([(2, 3)])
