"""The two players."""

from __future__ import annotations

from enum import Enum


class Player(str, Enum):
    """Left or Right. Wherever a player is asked for, "left" and "right" will do.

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

    def __repr__(self) -> str:
        return self.name

    def __str__(self) -> str:
        return self.name.title()


LEFT = Player.LEFT
RIGHT = Player.RIGHT


def is_left(player: Player | str) -> bool:
    for known in Player:
        if isinstance(player, str) and player.lower() in (known.value, known.value[0]):
            return known is LEFT
    raise ValueError(f"unknown player {player!r}; use LEFT or RIGHT")
