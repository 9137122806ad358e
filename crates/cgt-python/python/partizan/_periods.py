"""The periods of sequences of games."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from typing import NamedTuple

from . import _known, _native
from ._game import Game
from ._limits import Show, limits_of_call
from ._position import PositionLike, positions_of
from ._rules import Rules, files_of
from ._text import catalogue


class Period(NamedTuple):
    """From `preperiod` on, each term plus `saltus` is the term `period` later.

    Those three are `None` if no period was seen. Unless it is `proved`, it is known only as far as
    the term `computed_to`.
    """

    period: int | None
    preperiod: int | None
    saltus: Game | None
    proved: bool
    computed_to: int
    text: str


def period(
    sequence: str | Callable[[int], PositionLike],
    terms: range | None = None,
    *,
    rules: Rules | Iterable[Rules] = (),
    timeout: float | None = None,
    max_memory: int | None = None,
    progress: Show = None,
) -> Period:
    """The period of an expression with one variable, or of a function such as a Python ruleset.

    An expression is followed as `cgt period` does. A function's period is only observed, by default
    over `range(200)`.

    >>> period("octal(0.77;@n)")[:4]
    (12, 71, Game('0'), True)
    >>> period(lambda n: n, range(5, 20))[:4]
    (1, 5, Game('1'), False)
    """
    if terms is not None and (not terms or terms.step != 1 or terms.start < 0):
        raise ValueError("the terms must be a range that starts at 0 or more, and rises by 1")
    with limits_of_call(timeout, max_memory, progress):
        if isinstance(sequence, str):
            ends = None if terms is None else (terms[0], terms[-1])
            text, data = catalogue(files_of(rules)).period(sequence, ends)
        else:
            terms = terms or range(_native.MOST_OBSERVED)
            values = _known.values(positions_of(map(sequence, terms)))
            text, data = _native.observed_period(values, terms.start)
    found = json.loads(data)
    saltus = None if found["saltus"] is None else Game(found["saltus"])
    keys = ("period", "preperiod", "proved", "computed_to")
    length, start, proved, computed_to = (found[key] for key in keys)
    return Period(length, start, saltus, proved, computed_to, text.strip())
