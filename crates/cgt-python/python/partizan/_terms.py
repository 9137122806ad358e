"""The terms of a sum. The native code reads them as tuples."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

from . import _native
from ._native import Drawing, Form, Sum
from ._source import Source, Variant
from ._stored import expression_from_version_1
from ._text import Files, catalogue, stored_file

Terms = tuple["Term", ...]


class Written(NamedTuple):
    """What the libraries play by themselves, with the rules files that its text refers to."""

    form: Form
    files: Files

    def negative(self) -> Written:
        return Written(self.form.negated(), self.files)

    def moves(self, is_left: bool) -> list[tuple[Any, Terms]]:
        return [(None, (Written(option, self.files),)) for option in self.form.options(is_left)]

    def components(self) -> list[Term]:
        return [Written(part, self.files) for part in self.form.components()]

    def text(self) -> str:
        return self.form.text()

    def drawing(self) -> tuple[Drawing, bool]:
        return Drawing.of_form(self.form), False

    def key(self) -> Hashable:
        return self.form

    def stored(self) -> tuple[Any, ...]:
        return self.text(), tuple((file.text, file.stem) for file in self.files)


class Own(NamedTuple):
    """A position of a Python ruleset, or its negative."""

    variant: Variant
    state: Hashable
    is_negated: bool

    def negative(self) -> Own:
        return Own(self.variant, self.state, not self.is_negated)

    def moves(self, is_left: bool) -> list[tuple[Any, Terms]]:
        left, right = self.variant.players
        mover = left if is_left != self.is_negated else right
        found = _native.moves(self.variant.function, self.state, mover)
        moves = [(label, terms_of(self.variant, option)) for label, option in found]
        return [(label, negative(terms) if self.is_negated else terms) for label, terms in moves]

    def components(self) -> list[Term]:
        return [self]

    def text(self) -> str:
        return "-" * self.is_negated + self.variant.text(self.state)

    def drawing(self) -> tuple[Drawing, bool]:
        return self.variant.drawing(self.state), self.is_negated

    def key(self) -> Hashable:
        return self.variant.key, self.state, self.is_negated

    def stored(self) -> tuple[Any, ...]:
        return self.variant.source, self.state, self.is_negated, self.variant.parameters


Term = Written | Own


def terms_of(variant: Variant, option: Any) -> Terms:
    """The terms of an option, as a ruleset's function gives it."""
    if isinstance(option, Sum):
        return joined(term for part in option.parts for term in terms_of(variant, part))
    if isinstance(option, _native.HasTerms):
        return tuple(terms_in(option))
    # An unhashable state is refused where it comes from.
    hash(option)
    _native.check_state(option)
    return (Own(variant, option, False),)


def terms_in(game: Any) -> list[Term]:
    """The terms of a Position, or of a Game."""
    return [term if isinstance(term, Own) else Written(*term) for term in game._terms]


def joined(terms: Iterable[Term]) -> Terms:
    """Neighbours that are written with the same names are one term, as if read from one text."""
    merged: list[Term] = []
    for term in terms:
        last = merged[-1] if merged else None
        if isinstance(term, Written) and isinstance(last, Written) and last.files == term.files:
            merged[-1] = Written(last.form.plus(term.form), term.files)
        else:
            merged.append(term)
    return tuple(merged)


def negative(terms: Terms) -> Terms:
    return tuple(term.negative() for term in terms)


def restored(version: int, stored: tuple[Any, ...]) -> Term:
    if isinstance(stored[0], Source):
        source, state, is_negated, *parameters = stored
        return Own(source.variant(*parameters), state, is_negated)
    text, texts = stored
    files = tuple(stored_file(*file) for file in texts)
    text = expression_from_version_1(text) if version == 1 else text
    return Written(catalogue(files).form(text)[0], files)
