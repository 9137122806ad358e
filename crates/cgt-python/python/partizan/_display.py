"""Things that a notebook shows."""

from __future__ import annotations

import html
import os
import shutil
import uuid
from collections.abc import Callable
from os import PathLike
from pathlib import Path

from ._native import Drawing


class Picture:
    """A drawing. A notebook shows it.

    >>> import partizan as pz
    >>> pz.position("push(RRL)").picture().svg[:4]
    '<svg'
    """

    __module__ = "partizan"

    def __init__(self, draw: Callable[[], Drawing]) -> None:
        self._draw = draw

    @property
    def svg(self) -> str:
        """The picture as SVG."""
        return self._draw().svg()

    @property
    def tikz(self) -> str:
        """The picture for LaTeX. It needs only the package `tikz`."""
        return self._draw().tikz()

    def save(self, path: str | PathLike[str]) -> None:
        """Writes SVG to a `.svg` file, or TikZ to a `.tex` or `.tikz` file."""
        suffix = Path(path).suffix.lower()
        if suffix not in (".svg", ".tex", ".tikz"):
            raise ValueError(f"a picture is saved as .svg, .tex or .tikz, not as {str(path)!r}")
        _write_whole(Path(path), self.svg if suffix == ".svg" else self.tikz)

    def _repr_svg_(self) -> str | None:
        return unless_too_large(lambda: self.svg)


class Text(str):
    """A string of several lines, which a prompt or a notebook shows as it prints."""

    __module__ = "partizan"
    __slots__ = ()

    def __repr__(self) -> str:
        return self.rstrip("\n")

    def _repr_html_(self) -> str:
        return preformatted(self)


def _write_whole(path: Path, text: str) -> None:
    """Replaces a file only once all of the new one is written."""
    target = path.resolve()
    draft = target.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with draft.open("x", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            # A rename would replace a file that its owner has protected.
            target.open("a").close()
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def preformatted(text: str) -> str:
    # The classes keep a notebook from typesetting what stands between two dollar signs.
    return f'<pre class="tex2jax_ignore mathjax_ignore">{html.escape(text.rstrip())}</pre>'


def unless_too_large(show: Callable[[], str]) -> str | None:
    """A rich display, or None to have the notebook fall back on plain text."""
    try:
        return show()
    except ValueError:
        return None
