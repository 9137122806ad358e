"""What the verifier and the prover found. The attributes are the keys of the command's JSON."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any, Literal

from . import _native
from ._display import Text, preformatted
from ._limits import Show, limits_of_call
from ._position import Position, PositionLike, positions_of

_COLUMNS = (
    *("position", "left", "right", "f1", "f2", "f1_replier", "state"),
    *("left_move", "right_move", "f1_reply", "f2_left_reply", "f2_right_reply"),
)


class _Findings:
    _question: str
    """How to ask whether all the values are numbers."""

    def __init__(self, text: str, record: str) -> None:
        self._text, self._record = text, record
        vars(self).update(self.to_dict())

    def to_dict(self) -> dict[str, Any]:
        """The object that the command prints with `--format json`."""
        record: dict[str, Any] = json.loads(self._record)
        return record

    def __bool__(self) -> bool:
        raise self._is_no_answer()

    def __eq__(self, other: object) -> bool:
        if isinstance(other, (str, bool)):
            raise self._is_no_answer()
        return NotImplemented

    __hash__ = object.__hash__

    def _is_no_answer(self) -> TypeError:
        return TypeError(
            f"a {type(self).__name__} is no answer by itself; "
            f"write {self._question} in ('integers', 'numbers')"
        )

    def __repr__(self) -> str:
        return self._text.rstrip()

    def _repr_html_(self) -> str:
        return preformatted(self._text)


class Report(_Findings):
    """F1, F2 and the kind of the values, over some positions and all their followers."""

    __module__ = "partizan"
    _question = "report.values"

    values: Literal["integers", "numbers", "not numbers"]
    all_f1: bool
    all_f2: bool
    positions: int
    pairs: int
    f1_pairs: int
    f2_pairs: int
    f1_witness: dict[str, Any] | None
    f2_witness: dict[str, Any] | None
    number_witness: dict[str, Any] | None
    all_nimbers: bool
    all_numbers_or_stars: bool
    all_small: bool
    all_switches: bool
    nimber_witness: dict[str, Any] | None
    number_or_star_witness: dict[str, Any] | None
    small_witness: dict[str, Any] | None
    switch_witness: dict[str, Any] | None

    def __init__(self, roots: list[Position]) -> None:
        text, record, self._played = _native.verify(roots)
        super().__init__(text, record)
        self._roots = roots

    def __getstate__(self) -> dict[str, Any]:
        # The roots are enough to play the game again.
        return {name: value for name, value in vars(self).items() if name != "_played"}

    def table(
        self, *, timeout: float | None = None, max_memory: int | None = None, progress: Show = None
    ) -> list[dict[str, Any]]:
        """A record for each pair of moves, with the labels of the moves and of the replies."""
        with limits_of_call(timeout, max_memory, progress):
            played = self._played if hasattr(self, "_played") else self._play_again()
            return _native.pairs(*played, _COLUMNS)

    def _play_again(self) -> tuple[_native.Played, list[Any], list[Any]]:
        _, record, played = _native.verify(self._roots)
        counts = ("values", "positions", "pairs", "f1_pairs", "f2_pairs")
        if any(json.loads(record)[key] != getattr(self, key) for key in counts):
            raise ValueError("the game has changed since this report was made; verify it again")
        return played


class Proof(_Findings):
    """A proof that every position of a game is a number, or what stands in its way."""

    __module__ = "partizan"
    _question = "proof.verdict"

    ruleset: str
    covers: str
    verdict: Literal["integers", "numbers", "not numbers", "unknown"]
    reason: str | None
    witness: dict[str, Any] | None
    open_pair: dict[str, Any] | None
    numbers_up_to: int | None
    cases: list[dict[str, Any]] | None
    claims: list[dict[str, Any]]
    rules: str | None
    ending: str | None
    lemmas: list[str]

    def __init__(self, text: str, record: str, latex: str) -> None:
        super().__init__(text, record)
        self._latex = latex

    def latex(self) -> Text:
        """The proof as a LaTeX document, as the command prints it with `--format latex`."""
        if not hasattr(self, "_latex"):
            raise ValueError("this proof was pickled without its LaTeX; prove the game again")
        return Text(self._latex)


def verify(
    positions: Iterable[PositionLike] | Position | str,
    *,
    timeout: float | None = None,
    max_memory: int | None = None,
    progress: Show = None,
) -> Report:
    """Checks F1 and F2 for every pair of moves, from the positions and from all their followers.

    >>> report = verify("{-2|0}")
    >>> report.values, report.all_f1, report.all_f2
    ('integers', True, False)
    """
    with limits_of_call(timeout, max_memory, progress):
        is_one = isinstance(positions, (Position, str))
        roots = positions_of([positions] if is_one else positions)
        if not roots:
            raise ValueError(
                "there is no position to verify; a map or a generator can be read only once, "
                "so keep the positions in a list"
            )
        return Report(roots)
