"""The values of many positions, here or on an executor."""

from __future__ import annotations

import math
import pickle
from collections.abc import Iterable
from concurrent.futures import FIRST_EXCEPTION, Executor, Future, wait
from contextlib import suppress
from typing import Any

from . import _known
from ._batch import Batch, Call, Relayed, solve
from ._game import Game, wrap
from ._limits import Show, limits_of_call, natural
from ._native import Limits
from ._position import Position, PositionLike, positions_of

# By default there are this many batches, unless they would be larger than this.
_BATCHES, _LARGEST_BATCH = 16, 4096
_SECONDS_BETWEEN_POLLS = 0.2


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
        return _on_executor(listed, executor, size)


def _on_executor(positions: list[Position], executor: Executor, size: int) -> list[Game]:
    # The futures of a Dask client are not those of `concurrent.futures`, but its executor's are.
    if hasattr(executor, "get_executor"):
        executor = executor.get_executor()
    if isinstance(executor, type) or not hasattr(executor, "submit"):
        raise TypeError(f"give an executor, such as ProcessPoolExecutor(4), and not {executor!r}")
    outer = Limits.current()
    limits = Limits(outer, None, None, None)
    call = Call(positions, limits)
    batches: list[Batch] = []
    futures: list[Future[list[Game]]] = []
    try:
        for start in range(0, len(positions), size):
            limits.check()
            batches.append(Batch(positions[start : start + size], call))
            futures.append(executor.submit(solve, batches[-1]))
        done, pending = 0, set(futures)
        while pending:
            finished, pending = wait(pending, _SECONDS_BETWEEN_POLLS, FIRST_EXCEPTION)
            limits.check()
            done += sum(len(_result(future)) for future in finished)
            if outer and outer.progress:
                total = len(positions)
                outer.progress(done, total, f"{done} of {total} positions solved")
        return [value for future in futures for value in future.result()]
    except BaseException:
        call.stop()
        for future in futures:
            future.cancel()
        raise


def _result(future: Future[list[Game]]) -> list[Game]:
    try:
        return future.result()
    except Relayed as relayed:
        stack, error = relayed.args
        raise pickle.loads(error) from Relayed(stack)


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
