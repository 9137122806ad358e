"""The values of many positions, here or on an executor."""

from __future__ import annotations

import math
from collections.abc import Iterable
from concurrent.futures import Executor
from contextlib import suppress
from typing import Any

from . import _known
from ._game import Game, wrap
from ._limits import Show, limits_of_call, natural
from ._position import Position, PositionLike, positions_of

# By default there are this many batches, unless they would be larger than this.
_BATCHES, _LARGEST_BATCH = 16, 4096


def values(
    positions: Iterable[PositionLike],
    executor: Executor | None = None,
    *,
    batch_size: int | None = None,
    timeout: float | None = None,
    max_memory: int | None = None,
    progress: Show = None,
) -> list[Game]:
    """The value of each position, in order. They share one search.

    With an executor, neighbouring positions go in batches of `batch_size`, and each batch shares
    one. `timeout` is for the whole call, and `max_memory` is for each batch.

    >>> values(["push(L)", "push(RL)"])
    [Game('1'), Game('3/2')]
    """
    if batch_size is not None and natural(batch_size, "batch_size") == 0:
        raise ValueError("batch_size must be at least 1")
    with limits_of_call(timeout, max_memory, progress):
        listed = positions_of(positions)
        if executor is None:
            return [wrap(value) for value in _known.values(listed)]
        size = batch_size or min(math.ceil(len(listed) / _BATCHES), _LARGEST_BATCH) or 1
        # Its imports would add a third to the time that `import partizan` takes.
        from ._executor import on_executor

        return on_executor(listed, executor, size)


def table(
    positions: Iterable[PositionLike],
    executor: Executor | None = None,
    *,
    batch_size: int | None = None,
    timeout: float | None = None,
    max_memory: int | None = None,
    progress: Show = None,
) -> list[dict[str, Any]]:
    """As `values`, with a record for each position, as `pandas.DataFrame` takes them.

    The keys are `position`, `value`, `outcome`, `mean` and `temperature`, and `state` for a
    position of a Python ruleset, with `parameters` if it has any.

    >>> table(["domineering(2x2)"])[0]["temperature"]
    Fraction(1, 1)
    """
    with limits_of_call(timeout, max_memory, progress):
        listed = positions_of(positions)
        found = values(listed, executor, batch_size=batch_size)
        facts = {value: _facts(value) for value in set(found)}
        return [_named(it) | facts[value] for it, value in zip(listed, found, strict=True)]


def _named(position: Position) -> dict[str, Any]:
    record: dict[str, Any] = {"position": str(position)}
    with suppress(AttributeError):
        record["state"] = position.state
        if position.parameters:
            record["parameters"] = position.parameters
    return record


def _facts(value: Game) -> dict[str, Any]:
    facts = {name: getattr(value, name) for name in ("outcome", "mean", "temperature")}
    return {"value": value} | facts
