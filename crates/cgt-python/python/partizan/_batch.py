"""Some positions on their way to an executor's worker."""

from __future__ import annotations

import pickle
import sys
from collections import deque
from typing import Any

from . import _native
from ._game import Game, wrap
from ._limits import in_force
from ._native import Limits
from ._position import Position
from ._source import Source
from ._terms import Own

_CURE = "a ruleset that is not in a module needs `pip install cloudpickle` to reach other processes"

# A worker keeps its latest rulesets, and so the values that earlier batches found.
_KEPT: deque[Source] = deque(maxlen=4)


class Batch:
    """On a thread it works within the caller's own limits. Pickling makes it a `Parcel`."""

    def __init__(self, positions: list[Position], limits: Limits) -> None:
        self._positions, self._limits = positions, limits

    def solve(self) -> list[Game]:
        with in_force(self._limits):
            return [wrap(value) for value in _native.values(self._positions)]

    def __reduce__(self) -> tuple[Any, ...]:
        tokens: list[tuple[Source, str]] = []
        try:
            from cloudpickle import dumps

            data = dumps((self._positions, tokens))
        except ImportError:
            # Only a process that was forked since knows what a prompt or a notebook has defined.
            if not hasattr(sys.modules["__main__"], "__file__"):
                for source in _sources(self._positions):
                    source.known_values()
                    if source.carrier.__module__ == "__main__":
                        tokens.append((source, source.token))
            try:
                data = pickle.dumps((self._positions, tokens))
            except (pickle.PicklingError, AttributeError) as error:
                raise pickle.PicklingError(f"{error}; {_CURE}") from error
        return Parcel, (data, self._limits.seconds_left, self._limits.max_memory)


class Parcel:
    """It is opened as part of the task, since an error on arrival would break a process pool."""

    def __init__(self, data: bytes, timeout: float | None, max_memory: int | None) -> None:
        self._data, self._timeout, self._max_memory = data, timeout, max_memory

    def solve(self) -> list[Game]:
        try:
            positions, tokens = pickle.loads(self._data)
        except AttributeError as error:
            raise pickle.UnpicklingError(f"{error}; {_CURE}") from error
        if any(source.token != token for source, token in tokens):
            raise pickle.UnpicklingError(f"the worker has an older ruleset of that name; {_CURE}")
        _KEPT.extend(_sources(positions).difference(tuple(_KEPT)))
        return Batch(positions, Limits(None, self._timeout, self._max_memory, None)).solve()


def solve(batch: Batch | Parcel) -> list[Game]:
    return batch.solve()


def _sources(positions: list[Position]) -> set[Source]:
    return {term.source for it in positions for term in it._terms if isinstance(term, Own)}
