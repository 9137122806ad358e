"""Reading expressions, with or without the games of rules files."""

from __future__ import annotations

import warnings
from functools import lru_cache
from weakref import WeakValueDictionary

from . import _native
from ._stored import rules_without_doubt


class File:
    """A rules file. There is one for each text, so its positions stay equal through a pickle."""

    def __init__(self, text: str, stem: str) -> None:
        self.text, self.stem = text, stem
        self.rules = _native.Rules(text, stem)


Files = tuple[File, ...]

_FILES: WeakValueDictionary[tuple[str, str], File] = WeakValueDictionary()


def file_of(text: str, stem: str) -> File:
    return _FILES.get((text, stem)) or _FILES.setdefault((text, stem), File(text, stem))


def stored_file(text: str, stem: str) -> File:
    """The file of a pickle, which opens even if its text would be refused as ambiguous."""
    try:
        return file_of(text, stem)
    except ValueError:
        return file_of(rules_without_doubt(text), stem)


@lru_cache
def catalogue(files: Files) -> _native.Catalogue:
    return _native.Catalogue([file.rules for file in files])


def read(text: str, files: Files = ()) -> _native.Form:
    form, remarks = catalogue(files).form(text)
    for remark in remarks:
        warnings.warn(remark, stacklevel=4)
    return form


def is_expression(text: object) -> bool:
    """Whether it is text that names a game, and so was hardly meant to be unequal to every game."""
    try:
        return isinstance(text, str) and bool(catalogue(()).form(text))
    except ValueError:
        return False
