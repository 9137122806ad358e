"""Reading expressions, with or without the games of rules files."""

from __future__ import annotations

import warnings
from functools import lru_cache
from weakref import WeakValueDictionary

from . import _native


class File:
    """A rules file. There is one for each text, so its positions stay equal through a pickle."""

    def __init__(self, text: str, stem: str) -> None:
        self.text, self.stem = text, stem
        self.rules = _native.Rules(text, stem)


Files = tuple[File, ...]

_FILES: WeakValueDictionary[tuple[str, str], File] = WeakValueDictionary()


def file_of(text: str, stem: str) -> File:
    return _FILES.get((text, stem)) or _FILES.setdefault((text, stem), File(text, stem))


@lru_cache
def catalogue(files: Files) -> _native.Catalogue:
    return _native.Catalogue([file.rules for file in files])


def read(text: str, files: Files = ()) -> _native.Form:
    form, remarks = catalogue(files).form(text)
    for remark in remarks:
        warnings.warn(remark, stacklevel=4)
    return form
