"""Rulesets that the tests share. They are in a module, so other processes can import them."""

import os
from itertools import combinations
from pathlib import Path

import partizan as pz

ROOT = Path(__file__).parents[3]
STALK = "cells: L R\nleft: a L b -> a\nright: a R b -> a"


@pz.ruleset
def cutcake(cake, player):
    rows, columns = cake
    if player == pz.LEFT:
        yield from (pz.Sum([(rows, k), (rows, columns - k)]) for k in range(1, columns))
    else:
        yield from (pz.Sum([(k, columns), (rows - k, columns)]) for k in range(1, rows))


@pz.ruleset
def turtles(row, player):
    """A move is labelled by its two turtles."""
    first = 1 if player == pz.LEFT else 0
    return {
        (a, b): tuple(turtle ^ (place in (a, b)) for place, turtle in enumerate(row))
        for a, b in combinations(range(len(row)), 2)
        if row[a] == first and row[b] == 1
    }


@pz.ruleset
def endless(count, player):
    yield count + 1


@pz.ruleset
def tower(height, player):
    """Each level is hotter than the last, so the canonical form is as deep as the game."""
    if height == 0:
        return [pz.Game(1)] if player == pz.LEFT else [pz.Game(-1)]
    return [pz.Game(2 * height + 1)] if player == pz.LEFT else [height - 1]


@pz.ruleset
def fatal(state, player):
    """Kills its process on reaching 25, the first time only. It is worth `count`."""
    count, marker = state
    if count == 25 and not os.path.exists(marker):
        Path(marker).write_text(str(os.getpid()))
        os._exit(1)
    return [(count - 1, marker)] if count and player == pz.LEFT else []
