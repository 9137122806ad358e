"""The two players."""

from __future__ import annotations

import functools
import numbers
from enum import Enum

_CURE = (
    "write `player == pz.LEFT`; for a piece or an outcome, "
    "compare with the letter `'L' if player == pz.LEFT else 'R'`"
)


@functools.total_ordering
class Player(Enum):
    """Left or Right. Wherever a player is asked for, "left" and "right" will do.

    A player equals those two words too. To compare one with another word or a number, or to ask if
    it is true, is a TypeError: the answer would be the same for both players.

    >>> Player("left").opponent
    RIGHT
    """

    __module__ = "partizan"

    LEFT = "left"
    RIGHT = "right"

    @property
    def opponent(self) -> Player:
        """The other player."""
        return RIGHT if self is LEFT else LEFT

    def __eq__(self, other: object) -> bool:
        if type(other) is Player:
            return self is other
        if isinstance(other, str) and other in ("left", "right"):
            return self._value_ == other
        is_word = isinstance(other, (str, bytes)) and other.strip().isalnum()
        if is_word or isinstance(other, (numbers.Number, Enum)):
            raise TypeError(f"a player cannot be compared with {other!r}; {_CURE}")
        return NotImplemented

    def __hash__(self) -> int:
        return hash(self._value_)

    def __lt__(self, other: Player | str) -> bool:
        # So that rows of players and marks can be sorted.
        if not isinstance(other, (Player, str)):
            return NotImplemented
        return self._value_ < (other._value_ if isinstance(other, Player) else other)

    def __bool__(self) -> bool:
        raise TypeError(f"a player is neither true nor false; {_CURE}")

    @classmethod
    def _missing_(cls, value: object) -> Player:
        for known in cls:
            if isinstance(value, str) and value.lower() in (known.value, known.value[0]):
                return known
        raise ValueError(f"unknown player {value!r}; use LEFT or RIGHT")

    def __repr__(self) -> str:
        return self.name

    def __str__(self) -> str:
        return self.name.title()


LEFT = Player.LEFT
RIGHT = Player.RIGHT


def is_left(player: Player | str) -> bool:
    return Player(player) is LEFT
