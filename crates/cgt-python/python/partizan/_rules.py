"""Games that go by name in expressions: the built-in rulesets, and rules files."""

from __future__ import annotations

import operator
import re
import warnings
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from ._limits import Show, limits_of_call, natural
from ._native import decode
from ._position import Position, PositionLike, of_terms, position_of
from ._reports import Proof
from ._ruleset import Ruleset
from ._source import shown
from ._stored import FORMAT, check_format
from ._terms import Written
from ._text import Files, catalogue, file_of, stored_file


class Rules:
    """A game from the text of a rules file. Call it for a position.

    `name` is used if the text has no `name:` line.

    >>> stalk = Rules('''
    ...     cells: L R
    ...     left:  a L b -> a
    ...     right: a R b -> a''', name="stalk")
    >>> stalk("LRL").value(), stalk.prove().verdict
    (Game('3/4'), 'numbers')
    """

    __module__ = "partizan"

    def __init__(self, text: str, name: str = "game") -> None:
        self._read(text, name)

    @classmethod
    def from_file(cls, path: str | PathLike[str]) -> Rules:
        """Reads a file, whose stem names the game if no line does."""
        rules = cls.__new__(cls)
        rules._read(decode(shown(str(path)), Path(path).read_bytes()), Path(path).stem)
        return rules

    def _read(self, text: object, name: str) -> None:
        if not isinstance(text, str) or re.fullmatch(r"([A-Za-z]:)?[^:\n]+", text):
            kind = ValueError if isinstance(text, str) else TypeError
            raise kind(
                "Rules takes the text of a rules file, which has a line such as `cells: L R`; "
                "to read a file, write Rules.from_file(path)"
            )
        self._file = file_of(text, name)
        for remark in self._file.rules.remarks(text):
            warnings.warn(remark, stacklevel=3)

    @property
    def name(self) -> str:
        """The name that its positions print under."""
        return self._file.rules.name

    def __call__(self, *position: str | int | tuple[int, ...]) -> Position:
        """The position with this text, or with these entries.

        >>> heaps = Rules("position: (l, r)\\n left: (l, r) -> (l - r, r) if r > 0")
        >>> heaps(7, 2).value(), heaps((7, 2)) == heaps("7,2")
        (Game('3'), True)
        """
        files = (self._file,)
        return of_terms((Written(catalogue(files).position(self.name, _text(position)), files),))

    def family(self, size: int) -> list[Position]:
        """All positions up to a size, with their followers."""
        return family(self, size)

    def prove(
        self, *, timeout: float | None = None, max_memory: int | None = None, progress: Show = None
    ) -> Proof:
        """Tries to prove that every position is a number, and each line that the file states."""
        return prove(self, timeout=timeout, max_memory=max_memory, progress=progress)

    def __eq__(self, other: object) -> bool:
        return self._file is other._file if isinstance(other, Rules) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._file)

    def __repr__(self) -> str:
        return f"<Rules {self.name}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return Rules._restore, (FORMAT, self._file.text, self._file.stem)

    @staticmethod
    def _restore(version: int, *stored: Any) -> Rules:
        check_format(version, "Rules")
        rules = Rules.__new__(Rules)
        rules._file = stored_file(*stored)
        return rules


def position(game: PositionLike, /, *, rules: Rules | Iterable[Rules] = ()) -> Position:
    """An expression as it is written, or the canonical form of a value.

    The positions of `rules` may stand in the expression, beside those of the built-in rulesets.

    >>> position("{-2|0}").options("left")
    [<Position -2>]
    """
    return position_of(game, files_of(rules))


def files_of(rules: Rules | Iterable[Rules]) -> Files:
    each = [rules] if isinstance(rules, Rules) else rules
    return tuple(dict.fromkeys(known._file for known in each))


def rulesets() -> list[dict[str, Any]]:
    """A record for each built-in ruleset: its name, rules, notation, example and families.

    >>> [record["example"] for record in rulesets() if record["name"] == "push"]
    ['RRL']
    """
    columns = ("name", "rules", "notation", "example", "families")
    return [dict(zip(columns, fields, strict=True)) for fields in catalogue(()).rulesets()]


def family(ruleset: str | Rules | Ruleset, size: int, name: str | None = None) -> list[Position]:
    """The positions that `cgt table` lists. `name` picks a family other than the main one.

    >>> [str(strip) for strip in family("push", 1)]
    ['push()', 'push(L)', 'push(R)']
    """
    if isinstance(ruleset, Ruleset):
        if name is not None:
            raise ValueError(f"{ruleset.name} has no family named {name!r}")
        return ruleset.family(size)
    called, files = _named(ruleset)
    forms = catalogue(files).family(called, name, natural(size, "size"))
    return [of_terms((Written(form, files),)) for form in forms]


def prove(
    ruleset: str | Rules,
    *,
    timeout: float | None = None,
    max_memory: int | None = None,
    progress: Show = None,
) -> Proof:
    """Tries to prove that every position is a number, from the ruleset's rules file.

    A ruleset with no file is searched for a position that is no number.

    >>> prove("push").verdict
    'numbers'
    """
    name, files = _named(ruleset)
    with limits_of_call(timeout, max_memory, progress):
        return Proof(*catalogue(files).prove(name))


def _text(position: tuple[Any, ...]) -> str:
    if len(position) == 1 and isinstance(position[0], str):
        return position[0]
    is_packed = len(position) == 1 and isinstance(position[0], (tuple, list))
    entries = position[0] if is_packed else position
    if not entries:
        raise TypeError("give the text of a position, or its entries")
    return ",".join(str(operator.index(entry)) for entry in entries)


def _named(ruleset: str | Rules) -> tuple[str, Files]:
    if isinstance(ruleset, Rules):
        return ruleset.name, (ruleset._file,)
    if not isinstance(ruleset, str):
        raise TypeError(f"give the name of a ruleset, or Rules, and not {ruleset!r}")
    return ruleset, ()
