"""The versions of our pickles. Each class that is stored has a `_restore` that takes one first."""

import re

FORMAT = 1
POSITION_FORMAT = 2


def check_format(version: object, what: str, newest: int = FORMAT) -> None:
    if version not in range(1, newest + 1):
        raise ValueError(
            f"this {what} was pickled in format version {version!r}, and this release of partizan "
            f"reads up to version {newest}; upgrade partizan"
        )


def expression_from_version_1(text: str) -> str:
    """Version 1 wrote two lone vertices as other games write a board."""
    return re.sub(r"\b(col|snort)\((\d+),(\d+)\)", r"\1(\2;\3)", text)


def rules_without_doubt(text: str) -> str:
    """The game that was stored, less the comments, commas and repeats that could be misread."""
    text = re.sub("#[^\n\r\x85\u2028\u2029]*", "", text).replace(",", " ")
    return re.sub(r"\[[^]]*", lambda cells: "".join(dict.fromkeys(cells[0])), text)
