"""Limits on time and memory, and progress."""

from __future__ import annotations

import operator
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import NamedTuple

from ._native import LIMITS, Limits

_LEAST_MEMORY = 1 << 20


class Progress(NamedTuple):
    """How far the current pass of some work has got. It prints as `text`."""

    done: int
    total: int | None
    text: str

    def __str__(self) -> str:
        return self.text


Show = Callable[[Progress], object] | bool | None


class _Line:
    """Shows progress on one line of standard error, which a notebook redraws too."""

    def __init__(self) -> None:
        self._width = 0

    def __call__(self, progress: Progress) -> None:
        self._width = max(self._width, len(progress.text))
        print(f"\r{progress.text:{self._width}}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)


@contextmanager
def limits(
    *, timeout: float | None = None, max_memory: int | None = None, progress: Show = None
) -> Iterator[None]:
    """Limits all work in a `with` block, operators included. Past a limit it raises `Undecided`.

    `timeout` is in seconds and `max_memory` in bytes, and both count from the start of the block.
    With no `max_memory`, each call may take half of the machine's memory. `progress` is True for a
    line on standard error, or a function that is given a `Progress` a few times a second.

    >>> import partizan as pz
    >>> with pz.limits(timeout=10, max_memory=500 << 20):
    ...     pz.Game("{2|0}") + pz.Game("{2|0}")
    Game('2')
    """
    if timeout is not None and not timeout > 0:
        raise ValueError(f"timeout must be a positive number of seconds, not {timeout!r}")
    if max_memory is not None:
        if isinstance(max_memory, str) or not max_memory >= _LEAST_MEMORY:
            raise ValueError(f"max_memory is in bytes, and must be 2**20 or more: {max_memory!r}")
        max_memory = int(min(max_memory, sys.maxsize))
    if not (progress is None or isinstance(progress, bool) or callable(progress)):
        raise TypeError(f"progress must be True, False or a function, not {progress!r}")

    outer, line = Limits.current(), _Line()
    report = outer.progress if outer and progress is None else None
    if progress is not None and progress is not False:
        show = line if progress is True else progress

        def report(done: int, total: int | None, text: str) -> None:
            show(Progress(done, total, text))

    try:
        with in_force(Limits(outer, timeout, max_memory, report)):
            yield
    finally:
        line.clear()


def limits_of_call(
    timeout: float | None, max_memory: int | None, progress: Show
) -> AbstractContextManager[None]:
    """As `limits`, at no cost where there are none."""
    if timeout is None and max_memory is None and progress is None:
        return nullcontext()
    return limits(timeout=timeout, max_memory=max_memory, progress=progress)


@contextmanager
def in_force(native: Limits) -> Iterator[None]:
    token = LIMITS.set(native)
    try:
        yield
    finally:
        LIMITS.reset(token)


def natural(number: int, name: str) -> int:
    """A count that the native code can take. Past a word, any is as good as another."""
    if operator.index(number) < 0:
        raise ValueError(f"{name} cannot be negative: {number!r}")
    return min(operator.index(number), sys.maxsize)
