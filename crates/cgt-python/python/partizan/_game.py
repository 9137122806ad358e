"""Values."""

from __future__ import annotations

import numbers
import operator
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from fractions import Fraction
from typing import Any, Literal, NamedTuple, TypeAlias

from . import _known, _native
from ._display import Picture, unless_too_large
from ._limits import natural
from ._native import Drawing, Form, Theory, Value
from ._player import Player, is_left
from ._stored import FORMAT, check_format
from ._text import is_expression, read

GameLike: TypeAlias = _native.HasTerms | int | Fraction | str
Notation = Literal["standard", "unicode", "latex", "braces"]

# A notebook's typesetter stalls on much more than this.
_LONGEST_LATEX = 10_000


class Uptimal(NamedTuple):
    """A number, plus `digits` of ^, ^<2> and so on, plus the nimber `*nimber`."""

    number: Fraction
    digits: tuple[int, ...]
    nimber: int


class Thermograph(Picture):
    """The walls of a game, as lists of corners (temperature, value). A notebook draws it."""

    __module__ = "partizan"

    def __init__(self, value: Value) -> None:
        super().__init__(lambda: Drawing.of_thermograph(value))
        self.left_wall, self.right_wall = (
            [(_fraction(height), _fraction(at)) for height, at in Theory(value).wall(side)]
            for side in (True, False)
        )

    def __repr__(self) -> str:
        return f"Thermograph(left_wall={self.left_wall}, right_wall={self.right_wall})"


class Game(_native.HasTerms):
    """The value of a short game, held as its canonical form.

    It is made from an expression, an int, a Fraction or a Position, or from lists of options. Games
    are partially ordered: none of `<`, `>` and `==` holds between two that are confused.

    >>> up = Game(left=[0], right=["*"])
    >>> up, up > 0, 2 * up + Game("*")
    (Game('^'), True, Game('^^*'))
    >>> {Fraction(1, 2): "half"}[Game("{0|1}")]
    'half'
    """

    __module__ = "partizan"
    __slots__ = ("_value",)

    _value: Value

    def __new__(
        cls,
        value: GameLike | None = None,
        /,
        *,
        left: Iterable[GameLike] | None = None,
        right: Iterable[GameLike] | None = None,
    ) -> Game:
        game = super().__new__(cls)
        if left is None and right is None:
            if value is None:
                raise TypeError("give a value, or the options `left` and `right`")
            game._value = value_of(value)
        elif value is None:
            game._value = Value.of_options(_values_of(left), _values_of(right))
        else:
            raise TypeError("give a value or its options, and not both")
        return game

    @property
    def _terms(self) -> tuple[tuple[Form, tuple[()]]]:
        return ((Form(self._value), ()),)

    # Numbers

    @property
    def number(self) -> Fraction | None:
        """The number that the game equals, or None if it is none."""
        number = self._value.number()
        return number and _fraction(number)

    def as_integer_ratio(self) -> tuple[int, int]:
        """The numerator and denominator of a game that is a number."""
        if (number := self.number) is None:
            raise ValueError(f"{self!r} is not a number")
        return number.as_integer_ratio()

    def __int__(self) -> int:
        numerator, denominator = self.as_integer_ratio()
        if denominator != 1:
            raise ValueError(f"{self!r} is not an integer")
        return numerator

    def __float__(self) -> float:
        numerator, denominator = self.as_integer_ratio()
        return numerator / denominator

    def __bool__(self) -> bool:
        return self._value.number() != (0, 0)

    # Order

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Game):
            return self._value == other._value
        if isinstance(other, numbers.Number):
            return (number := self.number) is not None and number == _exact(other)
        if is_expression(other):
            return self._value == value_of(other)
        return NotImplemented

    def __hash__(self) -> int:
        number = self.number
        return hash(self._value if number is None else number)

    def compare(self, other: GameLike) -> Literal["<", "=", ">", "||"]:
        """How the game stands to another. `||` means that they are confused."""
        return self._value.compare(value_of(other))

    def _holds(self, relation: Callable[[Any, Any], bool], other: object) -> bool:
        if isinstance(other, numbers.Real) and (number := self.number) is not None:
            return bool(relation(number, _exact(other)))
        if not isinstance(other, _OPERANDS):
            return NotImplemented  # type: ignore[no-any-return]
        sign = {"<": -1, "=": 0, ">": 1}.get(self._value.compare(value_of(other)))
        return sign is not None and relation(sign, 0)

    def __lt__(self, other: Game | int | Fraction) -> bool:
        return self._holds(operator.lt, other)

    def __le__(self, other: Game | int | Fraction) -> bool:
        return self._holds(operator.le, other)

    def __gt__(self, other: Game | int | Fraction) -> bool:
        return self._holds(operator.gt, other)

    def __ge__(self, other: Game | int | Fraction) -> bool:
        return self._holds(operator.ge, other)

    # Sums

    def __add__(self, other: Game | int | Fraction) -> Game:
        if not isinstance(other, _OPERANDS):
            return NotImplemented
        return wrap(self._value.plus(value_of(other)))

    __radd__ = __add__

    def __sub__(self, other: Game | int | Fraction) -> Game:
        return self + -Game(other) if isinstance(other, _OPERANDS) else NotImplemented

    def __rsub__(self, other: int | Fraction) -> Game:
        return -self + other if isinstance(other, _OPERANDS) else NotImplemented

    def __neg__(self) -> Game:
        return wrap(self._value.negated())

    def __pos__(self) -> Game:
        return self

    def __mul__(self, count: int) -> Game:
        if not isinstance(count, numbers.Integral):
            return NotImplemented
        return wrap(self._value.times(int(count)))

    __rmul__ = __mul__

    # Options

    def options(self, player: Player | str) -> list[Game]:
        """The player's options in the canonical form."""
        return [wrap(option) for option in self._value.options(is_left(player))]

    @property
    def left(self) -> list[Game]:
        """Left's options in the canonical form."""
        return self.options(Player.LEFT)

    @property
    def right(self) -> list[Game]:
        """Right's options in the canonical form."""
        return self.options(Player.RIGHT)

    def incentives(self, player: Player | str) -> list[Game]:
        """What the player gains by each of their options."""
        return [wrap(gain) for gain in Theory(self._value).incentives(is_left(player))]

    # Facts

    @property
    def outcome(self) -> Literal["L", "R", "N", "P"]:
        """Who wins: Left, Right, the Next player to move, or the Previous."""
        return self._value.outcome()

    @property
    def is_number(self) -> bool:
        """Whether the game equals a number."""
        return self._value.number() is not None

    @property
    def is_integer(self) -> bool:
        """Whether the game equals an integer."""
        number = self._value.number()
        return number is not None and number[1] == 0

    @property
    def is_nimber(self) -> bool:
        """Whether the game equals a Nim heap."""
        return self._value.is_nimber()

    @property
    def is_infinitesimal(self) -> bool:
        """Whether both stops are 0."""
        return self._value.is_infinitesimal()

    @property
    def is_all_small(self) -> bool:
        """Whether in every follower both players can move, or neither can."""
        return Theory(self._value).is_all_small()

    @property
    def birthday(self) -> int:
        """The height of the canonical form's tree."""
        return Theory(self._value).birthday()

    @property
    def follower_count(self) -> int:
        """How many distinct followers the canonical form has, itself included."""
        return Theory(self._value).follower_count()

    @property
    def left_stop(self) -> Fraction:
        """The number that best play reaches when Left starts."""
        return _fraction(self._value.stop(True))

    @property
    def right_stop(self) -> Fraction:
        """The number that best play reaches when Right starts."""
        return _fraction(self._value.stop(False))

    @property
    def mean(self) -> Fraction:
        """What each copy is worth in a sum of many."""
        return _fraction(Theory(self._value).mean())

    @property
    def temperature(self) -> Fraction:
        """How urgent it is to move. A number's is negative, and an integer's is -1."""
        return _fraction(Theory(self._value).temperature())

    @property
    def uptimal(self) -> Uptimal | None:
        """The uptimal expansion, or None if the game has none."""
        found = Theory(self._value).uptimal()
        return found and Uptimal(_fraction(found[0]), tuple(found[1]), found[2])

    def thermograph(self) -> Thermograph:
        """The walls, which give the stops at each temperature."""
        return Thermograph(self._value)

    # Functions, as docs/notation.md defines them

    def atomic_weight(self) -> Game:
        """How many ups an infinitesimal is worth. It is a ValueError if the game has none."""
        return wrap(Theory(self._value).atomic_weight())

    def reduced(self) -> Game:
        """The simplest game that differs from this one by an infinitesimal."""
        return wrap(Theory(self._value).reduced())

    def cool(self, by: GameLike) -> Game:
        """The game with each move taxed by a number above -1."""
        return wrap(Theory(self._value).cool(value_of(by)))

    def freeze(self) -> Game:
        """The game cooled by its own temperature."""
        return wrap(Theory(self._value).freeze())

    def heat(self, by: GameLike) -> Game:
        """The game with each move rewarded, until a number is reached."""
        return wrap(Theory(self._value).heat(value_of(by)))

    def overheat(self, unit: GameLike, reward: GameLike) -> Game:
        """The game with each move rewarded, and each integer n read as n copies of `unit`."""
        return wrap(Theory(self._value).overheat(value_of(unit), value_of(reward)))

    def norton(self, unit: GameLike) -> Game:
        """The Norton multiple: this game times `unit`."""
        return wrap(Theory(self._value).norton(value_of(unit)))

    def companion(self) -> Game:
        """The companion: its options' companions, and 0 for a player who wins moving second."""
        return wrap(Theory(self._value).companion())

    def ordinal_sum(self, branch: GameLike) -> Game:
        """The canonical form with `branch` on top, which a move in the base wipes out."""
        base = self._value.options(True), self._value.options(False)
        return wrap(Theory(value_of(branch)).on_base(*base))

    # Text, pictures and pickles

    def text(self, notation: Notation = "standard") -> str:
        """The value in a notation. It is a ValueError if that is too long or too deep to print."""
        return self._value.text(notation)

    def tree(self, depth: int | None = None) -> Picture:
        """The canonical form as a tree, to a depth or in full."""
        return tree_of(Form(self._value), depth)

    def __str__(self) -> str:
        return self.text()

    def __format__(self, spec: str) -> str:
        if re.search(r"\.\d", spec):
            raise ValueError("a game cannot be cut to a precision; format its `number` instead")
        return format(str(self), spec)

    def __repr__(self) -> str:
        try:
            return f"Game({self.text()!r})"
        except ValueError as error:
            return f"<Game: {error}>"

    def _repr_latex_(self) -> str | None:
        latex = unless_too_large(lambda: self.text("latex"))
        return f"${latex}$" if latex and len(latex) <= _LONGEST_LATEX else None

    def __reduce__(self) -> tuple[Any, ...]:
        return Game._restore, (FORMAT, *_native.to_rows(self._value))

    @staticmethod
    def _restore(version: int, *stored: Any) -> Game:
        check_format(version, "Game")
        return wrap(_native.from_rows(*stored))

    def __copy__(self) -> Game:
        return self

    def __deepcopy__(self, memo: object) -> Game:
        return self


_OPERANDS = (Game, int, numbers.Rational)


def wrap(value: Value) -> Game:
    game = _native.HasTerms.__new__(Game)
    game._value = value
    return game


def value_of(game: object) -> Value:
    if isinstance(game, Game):
        return game._value
    if isinstance(game, str):
        return read(game).value()
    if isinstance(game, (int, numbers.Rational)):
        return Value.of_ratio(int(game.numerator), int(game.denominator))
    if isinstance(game, _native.HasTerms):
        return _known.values([game])[0]
    if isinstance(game, float):
        cure = "a float may have been rounded, so give a Fraction or a string"
    else:
        cure = "give a string, an int or a Fraction"
    raise TypeError(f"cannot make a Game of a {type(game).__name__}; {cure}")


def tree_of(game: Form | _native.HasTerms, depth: int | None) -> Picture:
    drawing = Drawing.of_tree(game, None if depth is None else natural(depth, "depth"))
    return Picture(lambda: drawing)


def _exact(number: Any) -> Any:
    """The number in Python's own types. NumPy's overflow or round when they meet a Fraction."""
    if isinstance(number, numbers.Rational):
        return Fraction(int(number.numerator), int(number.denominator))
    # An infinity has no ratio, and a complex number no such method.
    with suppress(AttributeError, OverflowError, ValueError):
        return Fraction(*number.as_integer_ratio())
    return float(number) if isinstance(number, numbers.Real) else number


def _values_of(options: Iterable[GameLike] | None) -> list[Value]:
    if isinstance(options, (str, bytes)):
        raise TypeError(f"options are a list, as in [{options!r}]")
    return [] if options is None else [value_of(option) for option in options]


def _fraction(number: tuple[int, int]) -> Fraction:
    numerator, exponent = number
    return Fraction(numerator, 1 << exponent)
