"""Positions: game trees with their own moves."""

from __future__ import annotations

import numbers
import re
from collections.abc import Hashable
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from . import _known, _native
from ._display import Picture, Text, unless_too_large
from ._game import Game, GameLike, tree_of, value_of, wrap
from ._limits import Show, limits_of_call
from ._native import Drawing, Form, Sum, Theory, Value
from ._player import Player, is_left
from ._stored import POSITION_FORMAT, check_format
from ._terms import Own, Terms, Written, joined, negative, restored, terms_in
from ._text import Files, is_expression, read


class Move(NamedTuple):
    """A move, with what it is worth. `label` is its key, where a ruleset returns a dict."""

    position: Position
    value: Game
    winning: bool
    dominated: bool
    label: Any


class Position(_native.HasTerms):
    """A position of any ruleset, a form as it was written, or a sum of these.

    Make one with `position`, or by calling a ruleset. Two are `==` only if they are written alike,
    so compare their values to ask whether they are worth the same.

    >>> import partizan as pz
    >>> both = pz.position("push(RRL)") - pz.position("hackenbush(LLR)")
    >>> both.value(), both.moves(pz.LEFT)[0].position
    (Game('1/8'), <Position push(RL) - hackenbush(LLR)>)
    """

    __module__ = "partizan"
    __slots__ = ("_terms",)

    _terms: Terms

    def __init__(self, *args: object, **kwargs: object) -> None:
        raise TypeError("make a Position with position(), or by calling a ruleset")

    def value(
        self, *, timeout: float | None = None, max_memory: int | None = None, progress: Show = None
    ) -> Game:
        """The exact value. The keywords are those of `limits`."""
        with limits_of_call(timeout, max_memory, progress):
            return wrap(_known.values([self])[0])

    def outcome(
        self,
        *,
        misere: bool = False,
        timeout: float | None = None,
        max_memory: int | None = None,
        progress: Show = None,
    ) -> Literal["L", "R", "N", "P"]:
        """Who wins: Left, Right, the Next player to move, or the Previous one.

        That is often found long before the value would be. With `misere`, whoever cannot move wins.

        >>> import partizan as pz
        >>> pz.position("domineering(6x6)").outcome(), pz.position("*").outcome(misere=True)
        ('N', 'P')
        """
        with limits_of_call(timeout, max_memory, progress):
            return _native.outcome(self, misere)

    def winning_move(
        self,
        player: Player | str,
        *,
        misere: bool = False,
        timeout: float | None = None,
        max_memory: int | None = None,
        progress: Show = None,
    ) -> Position | None:
        """The position after a first move with which the player wins, if there is one."""
        with limits_of_call(timeout, max_memory, progress):
            place = _native.winning_move(self, is_left(player), misere)
            return None if place is None else self.options(player)[place]

    @property
    def state(self) -> Any:
        """What a Python ruleset was called with. Any other position has none."""
        return self._own().state

    @property
    def parameters(self) -> dict[str, Any]:
        """The keyword arguments that a Python ruleset was called with."""
        return dict(self._own().variant.parameters)

    def _own(self) -> Own:
        match self._terms:
            case (Own(is_negated=False) as own,):
                return own
        raise AttributeError(f"{self!r} is not one position of a Python ruleset")

    def components(self) -> list[Position]:
        """The independent parts whose sum this is."""
        return [of_terms((part,)) for term in self._terms for part in term.components()]

    def options(self, player: Player | str) -> list[Position]:
        """The position after each of the player's moves."""
        return [option for _, option in self._labelled_options(is_left(player))]

    def _labelled_options(self, left: bool) -> list[tuple[Any, Position]]:
        terms = self._terms
        return [
            (label, of_terms(joined(terms[:place] + option + terms[place + 1 :])))
            for place, term in enumerate(terms)
            for label, option in term.moves(left)
        ]

    def moves(
        self,
        player: Player | str,
        *,
        timeout: float | None = None,
        max_memory: int | None = None,
        progress: Show = None,
    ) -> list[Move]:
        """Every move of the player, best first.

        A move is winning if its player then wins, and dominated if another is strictly better.
        """
        left = is_left(player)
        with limits_of_call(timeout, max_memory, progress):
            options = self._labelled_options(left)
            values = _known.values([option for _, option in options])
            ranked = _native.ranked(values, left)
        worth: dict[Value, list[tuple[Any, Position]]] = {}
        for value, labelled in zip(values, options, strict=True):
            worth.setdefault(value, []).append(labelled)
        return [
            Move(option, wrap(value), winning, dominated, label)
            for value, winning, dominated in ranked
            for label, option in worth[value]
        ]

    def best_moves(
        self,
        player: Player | str,
        *,
        timeout: float | None = None,
        max_memory: int | None = None,
        progress: Show = None,
    ) -> list[Move]:
        """The player's moves that are not dominated, with the winning ones first."""
        moves = self.moves(player, timeout=timeout, max_memory=max_memory, progress=progress)
        return [move for move in moves if not move.dominated]

    def explain(
        self,
        *,
        all: bool = False,
        latex: bool = False,
        timeout: float | None = None,
        max_memory: int | None = None,
        progress: Show = None,
    ) -> Text:
        """How each pair of moves meets F1 and F2, and what follows.

        `all` shortens nothing, and `latex` gives a LaTeX document.
        """
        with limits_of_call(timeout, max_memory, progress):
            return Text(_native.explain(self, all, latex))

    def ordinal_sum(self, branch: GameLike) -> Game:
        """The value of this position with `branch` on top, which a move in the base wipes out."""
        base = [_known.values(self.options(player)) for player in Player]
        return wrap(Theory(value_of(branch)).on_base(*base))

    def simplify(self) -> Text:
        """The steps from the position to its canonical form."""
        return Text(_native.simplify(self._plainest()))

    def tree(self, depth: int | None = None) -> Picture:
        """The game tree to so many moves: by default three, or as many as fit."""
        return tree_of(self._plainest(), depth)

    def _plainest(self) -> Form | Position:
        """The position as one form, unless it has a term of a Python ruleset."""
        forms = [term.form for term in self._terms if isinstance(term, Written)]
        if len(forms) != len(self._terms):
            return self
        total = forms[0] if forms else Form(value_of(0))
        for form in forms[1:]:
            total = total.plus(form)
        return total

    def picture(self) -> Picture:
        """The position as a picture. A term that has none is written out."""
        terms = [term.drawing() for term in self._terms] or [(Drawing.of_text(str(self)), False)]
        drawing = Drawing.of_sum(terms)
        return Picture(lambda: drawing)

    def __add__(self, other: Position | Game | int | Fraction) -> Position:
        if not isinstance(other, _OPERANDS):
            return NotImplemented
        return of_terms(joined(self._terms + position_of(other)._terms))

    def __radd__(self, other: Game | int | Fraction) -> Position:
        if not isinstance(other, _OPERANDS):
            return NotImplemented
        # `sum` starts from 0, which is no term of the user's.
        return self if isinstance(other, int) and other == 0 else position_of(other) + self

    def __sub__(self, other: Position | Game | int | Fraction) -> Position:
        return self + -position_of(other) if isinstance(other, _OPERANDS) else NotImplemented

    def __rsub__(self, other: Game | int | Fraction) -> Position:
        return (-self).__radd__(other)

    def __neg__(self) -> Position:
        return of_terms(negative(self._terms))

    def __pos__(self) -> Position:
        return self

    def _key(self) -> tuple[Hashable, ...]:
        return tuple(term.key() for term in self._terms)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Position):
            return self._key() == other._key()
        if isinstance(other, (Game, numbers.Number)) or self._is_named_by(other):
            raise TypeError(
                "a Position is compared only with another; write position.value() == ... to ask "
                "what it is worth, or position == pz.position(...) to ask how it is written"
            )
        return NotImplemented

    def _is_named_by(self, text: object) -> bool:
        return isinstance(text, str) and (is_expression(text) or text == str(self))

    def __bool__(self) -> bool:
        raise TypeError(
            "a Position is neither true nor false; write position.value() != 0, "
            "or position is not None"
        )

    def __hash__(self) -> int:
        return hash(self._key())

    def __str__(self) -> str:
        first, *others = [term.text() for term in self._terms] or ["Sum([])"]
        # A sign before a name is the whole position's. One before a number may be only its own.
        return first + "".join(re.sub(r"^ \+ -(?=[a-z_])", " - ", f" + {text}") for text in others)

    def __repr__(self) -> str:
        return f"<Position {unless_too_large(self.__str__) or 'too long to print'}>"

    def _repr_svg_(self) -> str | None:
        return unless_too_large(lambda: self.picture().svg)

    def __reduce__(self) -> tuple[Any, ...]:
        return Position._restore, (POSITION_FORMAT, *(term.stored() for term in self._terms))

    @staticmethod
    def _restore(version: int, *stored: Any) -> Position:
        check_format(version, "Position", POSITION_FORMAT)
        return of_terms(tuple(restored(version, term) for term in stored))


PositionLike = Position | Game | int | Fraction | str | Sum

_OPERANDS = (Position, Game, numbers.Rational)


def of_terms(terms: Terms) -> Position:
    position = _native.HasTerms.__new__(Position)
    position._terms = terms
    return position


def position_of(game: object, files: Files = ()) -> Position:
    if isinstance(game, Position):
        return game
    if isinstance(game, str):
        return of_terms((Written(read(game, files), files),))
    if isinstance(game, Sum):
        return of_terms(joined(t for part in game.parts for t in position_of(part, files)._terms))
    if isinstance(game, (Game, numbers.Number)):
        return of_terms(tuple(terms_in(wrap(value_of(game)))))
    raise TypeError(
        f"cannot make a Position of a {type(game).__name__}; give an expression, a Game, or what "
        "calling a ruleset returns"
    )


def positions_of(games: Any) -> list[Position]:
    """The positions of an iterable. One game alone is refused, since text can be iterated."""
    if isinstance(games, (str, bytes, _native.HasTerms)):
        raise TypeError("give a list of positions, as in [position]")
    return [position_of(game) for game in games]
