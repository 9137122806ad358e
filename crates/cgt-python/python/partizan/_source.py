"""A user's function as the native code sees it: its identity, its cache and its pickle."""

from __future__ import annotations

import functools
import importlib
import operator
import sys
import uuid
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple, SupportsIndex
from weakref import WeakValueDictionary

from ._inputs import inputs
from ._native import Value
from ._player import LEFT, RIGHT, Player
from ._stored import FORMAT, check_format


class Functions(NamedTuple):
    """All that the user wrote."""

    options: Callable[[Any, Player], Iterable[Any]]
    picture: Callable[[Any], Iterable[str]] | None
    family: Callable[[int], Iterable[Hashable]] | None


# Before this protocol, pickle finds `a.b` by storing `a`, which here would never end.
_DOTTED_NAMES = 4

_BY_TOKEN: WeakValueDictionary[str, Source] = WeakValueDictionary()
_BY_CARRIER: WeakValueDictionary[int, Source] = WeakValueDictionary()


class Source:
    """One Python ruleset. Its token names it, as it is now, to other processes.

    A pickle holds a *carrier*: a function that returns the user's functions. `pickle` stores a
    function by its name, which a decorator has given to the ruleset, and so the carrier is named
    as an attribute of that. `cloudpickle` stores it whole where the name cannot be imported.
    """

    players = (LEFT, RIGHT)

    def __init__(self, name: str, carrier: Callable[[], Functions], token: str | None) -> None:
        self.name, self.carrier = name, carrier
        self._inputs: list[object] | None = None
        self._start_afresh(token)
        _BY_CARRIER[id(carrier)] = self

    @classmethod
    def of(cls, name: str, functions: Functions) -> Source:
        def carrier() -> Functions:
            return functions

        carrier.__module__ = getattr(functions.options, "__module__", None) or "__main__"
        qualname = getattr(functions.options, "__qualname__", name)
        carrier.__qualname__ = f"{qualname}._source.carrier"
        return cls(name, carrier, None)

    @property
    def function(self) -> Callable[[Any, Player], Iterable[Any]]:
        return self.carrier().options

    def text(self, state: object) -> str:
        # A lone surrogate, which a `__repr__` may return, is no UTF-8.
        return f"{self.name}({state!r})".encode(errors="backslashreplace").decode()

    def known_values(self) -> dict[Hashable, Value]:
        """The values found so far, unless something that the function reads has changed."""
        now, before = inputs(self.function), self._inputs
        if before is not None and (
            len(now) != len(before) or any(map(operator.is_not, now, before))
        ):
            self.clear()
        self._inputs = now
        return self._known

    def clear(self) -> None:
        self._start_afresh(None)

    def _start_afresh(self, token: str | None) -> None:
        # A search that is under way keeps the old dict.
        self._known: dict[Hashable, Value] = {}
        self.token = token or uuid.uuid4().hex
        _BY_TOKEN[self.token] = self

    @functools.cached_property
    def _nameless_carrier(self) -> Callable[[], Functions]:
        return functools.partial(Functions, *self.carrier())

    def __reduce_ex__(self, protocol: SupportsIndex) -> tuple[Any, ...]:
        self.known_values()
        path = self.carrier.__module__, getattr(self.carrier, "__qualname__", "")
        carrier: object = self.carrier
        if _find(sys.modules.get(path[0]), path[1]) is not carrier:
            carrier = self._nameless_carrier
        elif int(protocol) < _DOTTED_NAMES:
            carrier = path
        return Source._restore, (FORMAT, self.token, self.name, carrier)

    @staticmethod
    def _restore(version: int, *stored: Any) -> Source:
        check_format(version, "ruleset")
        token, name, carrier = stored
        if isinstance(carrier, tuple):
            carrier = operator.attrgetter(carrier[1])(importlib.import_module(carrier[0]))
        # The carrier is not called yet: where a function names its own ruleset, it is half built.
        known = _BY_CARRIER.get(id(carrier)) or _BY_TOKEN.get(token)
        return known or Source(name, carrier, token)


def _find(module: object, qualname: str) -> object:
    return functools.reduce(
        lambda found, name: getattr(found, name, None), qualname.split("."), module
    )
