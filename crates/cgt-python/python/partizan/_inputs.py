"""What a function reads besides its arguments, so that a change can empty its cache."""

from __future__ import annotations

import dis
import functools
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType, FunctionType

# A larger container is likely a table of results, and is too slow to look through on every call.
_LARGEST_WATCHED = 256


def inputs(function: object) -> list[object]:
    """The variables that a function names, and those of the functions in its module that it names.

    The members of small lists, sets and dicts count too. Attributes of objects do not, but for
    the edition of a ruleset.
    """
    found: list[object] = []
    seen: set[int] = set()
    waiting = [function]
    home: dict[str, object] | None = None
    while waiting:
        item = waiting.pop()
        found.append(item)
        if id(item) in seen:
            continue
        seen.add(id(item))
        if isinstance(item, (list, set, dict)) and len(item) <= _LARGEST_WATCHED:
            waiting += [*item, *item.values()] if isinstance(item, dict) else item
        elif isinstance(item, functools.partial):
            waiting += [item.func, *item.args, item.keywords]
        elif isinstance(item, FunctionType):
            home = item.__globals__ if home is None else home
            if item.__globals__ is home:
                waiting += _variables(item)
        if callable(item) and "__wrapped__" in getattr(item, "__dict__", ()):
            wrapped = item.__dict__["__wrapped__"]
            # A wrapper from a library must not hide the user's module.
            if item is function:
                home = getattr(wrapped, "__globals__", None)
            waiting += [wrapped, item.__dict__.get("_edition")]
    return found


def _variables(function: FunctionType) -> Iterator[object]:
    yield function.__code__
    yield from function.__defaults__ or ()
    for name in _global_names(function.__code__):
        yield function.__globals__.get(name)
    for cell in function.__closure__ or ():
        # A variable that is not yet assigned has an empty cell.
        with suppress(ValueError):
            yield cell.cell_contents


@functools.lru_cache
def _global_names(code: CodeType) -> tuple[str, ...]:
    names = {step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL"}
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            names.update(_global_names(constant))
    return tuple(sorted(names))
