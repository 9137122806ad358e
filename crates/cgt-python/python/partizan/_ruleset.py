"""Games that are written in Python."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from typing import Any, overload

from ._limits import natural
from ._native import HasTerms, check_state
from ._position import Position, of_terms
from ._source import Functions, Parameters, Source, forget_all, shown
from ._stored import FORMAT, check_format
from ._terms import terms_of

Options = Callable[..., Iterable[Any]]


class Ruleset:
    """A game that is given by a Python function. `ruleset` makes one; call it for a position."""

    __module__ = "partizan"

    def __init__(self, source: Source) -> None:
        self._source = source

    @property
    def name(self) -> str:
        """The name that its positions print under."""
        return self._source.name

    def __call__(self, /, *state: Hashable, **parameters: Hashable) -> Position:
        """The position with one state, or with a `Sum` of states.

        Keyword arguments are passed on to the function, for this position and all its followers.
        """
        if len(state) != 1:
            example = f"{self.name}({state!r})" if state else f"{self.name}((2, 3))"
            raise TypeError(shown(f"a ruleset takes one state, such as the tuple in {example}"))
        if isinstance(state[0], HasTerms):
            raise TypeError("a Game or a Position cannot be a state; put it in a tuple")
        return of_terms(terms_of(self._source.variant(_hashable(parameters)), state[0]))

    def family(self, size: int, **parameters: Hashable) -> list[Position]:
        """The positions up to a size, as the ruleset's `family` function lists them."""
        states = self._source.carrier().family
        if states is None:
            raise ValueError(f"{self.name} has no family; give it one with ruleset(family=...)")
        return [self(state, **parameters) for state in states(natural(size, "size"))]

    def clear_cache(self) -> None:
        """Forgets the values that `cache=True` has kept, for every ruleset: any may use this."""
        forget_all()

    def __eq__(self, other: object) -> bool:
        return self._source == other._source if isinstance(other, Ruleset) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._source)

    def __repr__(self) -> str:
        return shown(f"<Ruleset {self.name}>")

    def __reduce__(self) -> tuple[Any, ...]:
        return Ruleset._restore, (FORMAT, self._source)

    @staticmethod
    def _restore(version: int, *stored: Any) -> Ruleset:
        check_format(version, "ruleset")
        return Ruleset(*stored)


def _hashable(parameters: dict[str, Hashable]) -> Parameters:
    for name, value in parameters.items():
        try:
            hash(value)
        except TypeError as error:
            raise TypeError(
                f"the parameter `{name}` is part of the position, so it must be hashable; "
                f"give a tuple or a frozenset ({error})"
            ) from None
        check_state(value)
    return tuple(sorted(parameters.items()))


@overload
def ruleset(
    function: Options,
    /,
    *,
    name: str | None = None,
    picture: Callable[[Any], Iterable[str]] | None = None,
    family: Callable[[int], Iterable[Hashable]] | None = None,
    cache: bool = False,
) -> Ruleset: ...
@overload
def ruleset(
    *,
    name: str | None = None,
    picture: Callable[[Any], Iterable[str]] | None = None,
    family: Callable[[int], Iterable[Hashable]] | None = None,
    cache: bool = False,
) -> Callable[[Options], Ruleset]: ...
def ruleset(
    function: Options | None = None,
    /,
    *,
    name: str | None = None,
    picture: Callable[[Any], Iterable[str]] | None = None,
    family: Callable[[int], Iterable[Hashable]] | None = None,
    cache: bool = False,
) -> Ruleset | Callable[[Options], Ruleset]:
    """Makes a game of `function(state, player)`, which gives the player's options.

    A state is anything hashable. The function yields the options, or returns a list of them, or a
    dict from labels to them. An option is a state, a `Game`, a `Position`, or a `Sum` of these.
    `picture(state)` gives the rows of a board, and `family(size)` gives states. With `cache=True`
    values are kept from call to call, so the function must never change its answers.

    >>> import partizan as pz
    >>> @pz.ruleset
    ... def heap(tokens, player):
    ...     take = 1 if player == pz.LEFT else 2
    ...     return [tokens - take] if tokens >= take else []
    >>> heap(2).value()
    Game('{1|0}')
    """

    def make(function: Options) -> Ruleset:
        if not callable(function):
            raise TypeError(f"a ruleset is made of a function, not of {function!r}")
        called = name or getattr(function, "__name__", "")
        called = called if name or called.isidentifier() else "game"
        made = Ruleset(Source.of(called, Functions(function, picture, family, cache)))
        made.__dict__.update(__wrapped__=function, __doc__=function.__doc__)
        return made

    return make if function is None else make(function)
