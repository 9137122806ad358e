"""The values that the calls under way have found for Python rulesets."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from typing import Any

from . import _native
from ._native import Value

Known = dict[Hashable, Value]
"""The value of each state."""

ByGame = Mapping[Hashable, Known]

# The games that the calls under way were asked about. Such a game cannot change until its call
# ends, so a function that asks for the values of its own options shares them.
_IN_CALL: ContextVar[ByGame] = ContextVar("partizan.known")


def values_in_call(game: Hashable) -> Known:
    return _IN_CALL.get({}).get(game, {})


def known_for(positions: Iterable[Any]) -> ByGame:
    """What is known in the calls under way, with room for the games of these positions too."""
    terms = (term for position in positions for term in position._terms)
    fresh: ByGame = {term.variant.key: {} for term in terms if hasattr(term, "variant")}
    return {**fresh, **_IN_CALL.get({})}


def values(positions: Sequence[Any], known: ByGame | None = None) -> list[Value]:
    """The positions' values, from one search. Calls with one `known` share what they find."""
    token = _IN_CALL.set(known_for(positions) if known is None else known)
    try:
        return _native.values(positions)
    finally:
        _IN_CALL.reset(token)
