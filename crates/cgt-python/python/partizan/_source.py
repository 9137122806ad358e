"""A user's function as the native code sees it: its identity, its values and its pickle."""

from __future__ import annotations

import functools
import importlib
import operator
import sys
import uuid
from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple, SupportsIndex
from weakref import WeakValueDictionary

from . import _known
from ._native import Drawing, printable
from ._player import LEFT, RIGHT
from ._stored import FORMAT, check_format

Parameters = tuple[tuple[str, Hashable], ...]


class Functions(NamedTuple):
    """All that the user wrote."""

    options: Callable[..., Iterable[Any]]
    picture: Callable[[Any], Iterable[str]] | None
    family: Callable[[int], Iterable[Hashable]] | None
    cache: bool = False


# Before this protocol, pickle finds `a.b` by storing `a`, which here would never end.
_DOTTED_NAMES = 4

_BY_CARRIER: WeakValueDictionary[int, Source] = WeakValueDictionary()


class Source:
    """One Python ruleset. Its copies share its token, and are equal to it.

    A pickle holds a *carrier*: a function that returns the user's functions. `pickle` stores a
    function by its name, which a decorator has given to the ruleset, and so the carrier is named
    as an attribute of that. `cloudpickle` stores it whole where the name cannot be imported.
    """

    def __init__(self, name: str, carrier: Callable[[], Functions], token: str) -> None:
        self.name, self.carrier, self.token = name, carrier, token
        self._variants: WeakValueDictionary[Parameters, Variant] = WeakValueDictionary()
        self.kept: dict[Parameters, _known.Known] = {}
        _BY_CARRIER[id(carrier)] = self

    @classmethod
    def of(cls, name: str, functions: Functions) -> Source:
        def carrier() -> Functions:
            return functions

        carrier.__module__ = getattr(functions.options, "__module__", None) or "__main__"
        qualname = getattr(functions.options, "__qualname__", name)
        carrier.__qualname__ = f"{qualname}._source.carrier"
        return cls(name, carrier, uuid.uuid4().hex)

    def variant(self, parameters: Parameters = ()) -> Variant:
        """There is one for equal parameters, so that their positions share a search."""
        known = self._variants.get(parameters)
        return known or self._variants.setdefault(parameters, Variant(self, parameters))

    def __eq__(self, other: object) -> bool:
        return self.token == other.token if isinstance(other, Source) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.token)

    @functools.cached_property
    def nameless_carrier(self) -> Callable[[], Functions]:
        return functools.partial(Functions, *self.carrier())

    def __reduce_ex__(self, protocol: SupportsIndex) -> tuple[Any, ...]:
        path = self.carrier.__module__, getattr(self.carrier, "__qualname__", "")
        carrier: object = self.carrier
        if _find(sys.modules.get(path[0]), path[1]) is not carrier:
            carrier = self.nameless_carrier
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
        return _BY_CARRIER.get(id(carrier)) or Source(name, carrier, token)


class Variant:
    """A ruleset with its parameters: one game. The native code tells them apart by address."""

    players = (LEFT, RIGHT)

    def __init__(self, source: Source, parameters: Parameters) -> None:
        self.source, self.parameters = source, parameters
        self.key: Hashable = source.token, parameters

    @property
    def function(self) -> Callable[..., Iterable[Any]]:
        options = self.source.carrier().options
        return functools.partial(options, **dict(self.parameters)) if self.parameters else options

    def text(self, state: object) -> str:
        given = "".join(f", {name}={value!r}" for name, value in self.parameters)
        return shown(f"{self.source.name}({state!r}{given})")

    def drawing(self, state: object) -> Drawing:
        picture = self.source.carrier().picture
        if picture is None:
            return Drawing.of_text(self.text(state))
        rows = picture(state)
        return Drawing.of_board(rows.splitlines() if isinstance(rows, str) else list(rows))

    def known_values(self) -> _known.Known:
        """Where a search looks values up, and leaves those that it finds."""
        if self.source.carrier().cache:
            return self.source.kept.setdefault(self.parameters, {})
        return _known.values_in_call(self.key)


def forget_all() -> None:
    # A search that is under way keeps the old store.
    for source in list(_BY_CARRIER.values()):
        source.kept = {}


def shown(text: str) -> str:
    """A user's text, safe for a terminal."""
    # A lone surrogate, which a `__repr__` may return, is no UTF-8.
    return printable(text.encode(errors="backslashreplace").decode())


def _find(module: object, qualname: str) -> object:
    return functools.reduce(
        lambda found, name: getattr(found, name, None), qualname.split("."), module
    )
