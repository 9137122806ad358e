"""The figures in docs/python.md. Run it with `partizan` installed from a release build."""

import gc
import itertools
import os
import random
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from fractions import Fraction
from pathlib import Path

import partizan as pz

RUNS = 5
TURTLES = 16


def cpu_seconds() -> float:
    """Of all threads and finished children. Unlike the clock's, it leaves out other programs."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def compare(title: str, contenders: dict[str, Callable[[], object]]) -> None:
    """Prints the least time of each, with its ratio to the first's. They take turns."""
    least = dict.fromkeys(contenders, float("inf"))
    for _ in range(RUNS):
        for name, work in contenders.items():
            gc.collect()
            start = cpu_seconds()
            work()
            least[name] = min(least[name], cpu_seconds() - start)
    print(title)
    for name, seconds in least.items():
        print(f"  {name:28} {seconds:6.3f} s  {seconds / next(iter(least.values())):5.2f}")


def turtles(row: int, player: pz.Player) -> Iterator[int]:
    first_is_set = player == pz.LEFT
    places = [1 << place for place in range(row.bit_length())]
    firsts = [bit for bit in places if bool(row & bit) == first_is_set]
    for second in places:
        if row & second:
            for first in firsts:
                if first >= second:
                    break
                yield row ^ first ^ second


def bare_walk() -> None:
    """Visits each position once, and finds no value."""
    seen: set[int] = set()

    def visit(row: int) -> None:
        seen.add(row)
        for player in (pz.LEFT, pz.RIGHT):
            for option in turtles(row, player):
                if option not in seen:
                    visit(option)

    for row in range(1 << TURTLES):
        if row not in seen:
            visit(row)


def turtle_values() -> list[pz.Game]:
    return pz.values(map(pz.ruleset(turtles), range(1 << TURTLES)))


def push_values() -> None:
    rng = random.Random(1)
    strips = ["".join(rng.choices(".LR", k=9)) for _ in range(10_000)]
    texts = [f"push({strip})" for strip in strips]
    command = [str(Path(sys.executable).with_name("cgt")), "value", "--file", "-"]

    def by_pipe() -> list[Fraction]:
        lines = subprocess.check_output(command, input="\n".join(texts), text=True)
        return [Fraction(line) for line in lines.splitlines()]

    def together() -> list[Fraction | None]:
        return [value.number for value in pz.values(texts)]

    def one_by_one() -> list[Fraction | None]:
        return [pz.Game(text).number for text in texts]

    assert by_pipe() == together() == one_by_one()
    compare(
        "10,000 Push values as Fractions",
        {"a pipe to `cgt value`": by_pipe, "pz.values": together, "pz.Game, each": one_by_one},
    )


def ctrl_c(name: str, position: pz.Position) -> None:
    """Prints the time by the clock from a signal, 5 s into a search, to the exception."""
    due = time.monotonic() + 5
    threading.Timer(5, os.kill, (os.getpid(), signal.SIGINT)).start()
    try:
        position.value()
    except KeyboardInterrupt:
        print(f"Ctrl-C stops {name} in {time.monotonic() - due:.3f} s")


def main() -> None:
    rows = ("".join(row)[::-1] for row in itertools.product("01", repeat=TURTLES))
    assert turtle_values() == pz.values(f"turtles({row})" for row in rows)
    compare(f"Turtles to {TURTLES}", {"a bare walk": bare_walk, "pz.values": turtle_values})
    push_values()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    ctrl_c("a built-in game", pz.position(f"push({'LR' * 30})"))
    ctrl_c("a game in Python", pz.ruleset(turtles)((1 << 40) - 1))


if __name__ == "__main__":
    main()
