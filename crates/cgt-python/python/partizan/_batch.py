"""One call's positions, on their way to an executor's workers."""

from __future__ import annotations

import atexit
import contextvars
import functools
import os
import pickle
import tempfile
import time
import traceback
import uuid
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import cloudpickle

from . import _known, _travel
from ._game import Game, wrap
from ._limits import in_force
from ._native import Limits, Undecided
from ._position import Position

# The batches that were made here, for a worker that turns out to be a thread of this process.
_SENT: WeakValueDictionary[tuple[int, str, int], Batch] = WeakValueDictionary()

# The caller runs out of time this many seconds sooner, and so reports its own timeout.
_GRACE = 0.02

# A worker keeps what it has found for its latest call, and for no other.
_LATEST: dict[str, dict[Any, _known.Known]] = {}


class Relayed(Exception):
    """The traceback and the pickle of an exception whose class a process pool cannot name."""


class Call:
    """What the batches of one call share."""

    def __init__(self, positions: list[Position], limits: Limits) -> None:
        self.name, self.limits = uuid.uuid4().hex, limits
        self.known = _known.known_for(positions)
        self.has_left_the_process = False
        self._positions = positions

    @functools.cached_property
    def modules(self) -> _travel.Modules:
        return _travel.own_modules(self._positions)

    @functools.cached_property
    def stop_sign(self) -> Path:
        """An executor cannot stop a task that is running, so workers look out for this file."""
        return Path(tempfile.gettempdir(), f"partizan-stop-{self.name}")

    def stop(self) -> None:
        """Stops the threads, and the workers that share this machine's temporary folder."""
        self.limits.cancel()
        if self.has_left_the_process:
            # The error that is on its way to the caller matters more.
            with suppress(OSError):
                self.stop_sign.touch(exist_ok=False)
                atexit.register(self.stop_sign.unlink, missing_ok=True)


class Batch:
    """On a thread it works within the caller's own limits. Pickling makes it a `Parcel`."""

    def __init__(self, positions: list[Position], call: Call) -> None:
        self._positions, self._call, self._context = positions, call, contextvars.copy_context()

    def solve(self) -> list[Game]:
        call = self._call
        return self._context.copy().run(_solve, self._positions, call.limits, call.known)

    def __reduce__(self) -> tuple[Any, ...]:
        call, origin = self._call, (os.getpid(), self._call.name, id(self))
        call.has_left_the_process = True
        call.limits.check()
        _SENT[origin] = self
        data = _travel.pack(self._positions, call.modules)
        seconds = call.limits.seconds_left
        clock = None if seconds is None else (seconds + _GRACE, time.time() + seconds + _GRACE)
        return Parcel, (data, origin, clock, call.limits.max_memory, str(call.stop_sign))


@dataclass(frozen=True)
class Parcel:
    """It is opened as part of the task, since an error on arrival would break a process pool."""

    data: bytes
    origin: tuple[int, str, int]
    clock: tuple[float, float] | None
    """The seconds that were left when it was sent, and the deadline."""
    max_memory: int | None
    stop_sign: str

    def solve(self) -> list[Game]:
        process, call, _ = self.origin
        if process == os.getpid() and (batch := _SENT.get(self.origin)):
            return batch.solve()
        self._check_wanted()
        # The first bound holds even if this machine's clock is slow.
        timeout = self.clock and max(0.0, min(self.clock[0], self.clock[1] - time.time()))
        limits = Limits(None, timeout, self.max_memory, self._check_wanted)
        with _travel.unpacked(self.data) as positions:
            kept = _LATEST.get(call)
            if kept is None:
                _LATEST.clear()
                kept = _LATEST.setdefault(call, {})
            for game, known in _known.known_for(positions).items():
                kept.setdefault(game, known)
            try:
                return _solve(positions, limits, kept)
            except Exception as error:
                error.args = tuple(map(_sendable, error.args))
                if _sendable(type(error)) is type(error):
                    raise
                stack = "".join(traceback.format_exception(error))
                relayed = Relayed(stack, cloudpickle.dumps(error))
        # Raised here, it does not drag the other along as its context.
        raise relayed

    def _check_wanted(self, *progress: object) -> None:
        if os.path.exists(self.stop_sign):
            raise Undecided("the caller has stopped waiting")


def solve(batch: Batch | Parcel) -> list[Game]:
    return batch.solve()


def _sendable(item: object) -> object:
    """The item, or its text if it is of a class that travelled whole and has no name here."""
    try:
        pickle.dumps(item)
    except (pickle.PicklingError, AttributeError, TypeError):
        return repr(item)
    return item


def _solve(positions: list[Position], limits: Limits, known: _known.ByGame) -> list[Game]:
    with in_force(limits):
        return [wrap(value) for value in _known.values(positions, known)]
