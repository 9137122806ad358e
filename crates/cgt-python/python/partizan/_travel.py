"""Pickling positions so that a worker plays the game that the caller would.

A worker has its own copy of each module, in which a variable may have another value. So the user's
own code travels whole, with all that it refers to, and only libraries travel by name.
"""

from __future__ import annotations

import dis
import functools
import io
import os
import pickle
import sys
import sysconfig
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from types import CodeType, FunctionType, ModuleType
from typing import Any

import cloudpickle

from ._position import Position
from ._source import Source
from ._terms import Own

Modules = dict[str, ModuleType]

_STANDARD = sysconfig.get_path("stdlib") + os.sep
_INSTALLED = ("site-packages", "dist-packages")

# Both cloudpickle's list of what travels whole and `sys.modules` are the whole process's.
_TURN = threading.RLock()


def _renew_turn() -> None:
    global _TURN
    _TURN = threading.RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_renew_turn)


def own_modules(positions: list[Position]) -> Modules:
    """The modules that are no library, and those in which the positions' rulesets are written."""
    terms = (term for position in positions for term in position._terms)
    sources = {term.variant.source for term in terms if isinstance(term, Own)}
    homes = {_package(source.carrier.__module__ or "") for source in sources}

    def is_own(name: str, module: object) -> bool:
        # Asking a lazy module for an attribute would load it.
        if type(module) is not ModuleType or _package(name) in ("partizan", "cloudpickle"):
            return False
        file = vars(module).get("__file__")
        if module.__name__ != name or not isinstance(file, str) or not file.endswith(".py"):
            return False
        if any(folder in file for folder in _INSTALLED):
            return _package(name) in homes
        return not file.startswith(_STANDARD)

    listed = sys.modules.copy() if sources else {}
    return {name: module for name, module in listed.items() if is_own(name, module)}


def pack(positions: list[Position], modules: Modules) -> bytes:
    """The positions, and then the modules that their functions import as they run."""
    file = io.BytesIO()
    pickler = _Pickler(file, modules)
    try:
        with _travelling_whole(modules):
            pickler.dump(positions)
            sent: Modules = {}
            while True:
                wanted = {name: it for name, it in pickler.imported().items() if name not in sent}
                pickler.dump(wanted)
                if not wanted:
                    return file.getvalue()
                sent |= wanted
    except (TypeError, pickle.PicklingError) as error:
        raise pickle.PicklingError(
            f"a ruleset travels to a worker with all that it refers to, but: {error}; "
            "make that object inside the function, or use a ThreadPoolExecutor"
        ) from error


@contextmanager
def unpacked(data: bytes) -> Iterator[list[Position]]:
    """Within the block, an `import` of one of the user's modules gives the caller's."""
    unpickler = pickle.Unpickler(io.BytesIO(data))
    positions = unpickler.load()
    modules: Modules = {}
    while more := unpickler.load():
        modules |= more
    if not modules:
        yield positions
        return
    with _TURN:
        hidden = {name: sys.modules[name] for name in modules if name in sys.modules}
        sys.modules.update(modules)
        try:
            yield positions
        finally:
            for name in modules:
                sys.modules.pop(name, None)
            sys.modules.update(hidden)


@contextmanager
def _travelling_whole(modules: Modules) -> Iterator[None]:
    with _TURN:
        already = cloudpickle.list_registry_pickle_by_value()
        added = [module for name, module in modules.items() if name not in already]
        for module in added:
            cloudpickle.register_pickle_by_value(module)
        try:
            yield
        finally:
            for module in added:
                cloudpickle.unregister_pickle_by_value(module)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: io.BytesIO, modules: Modules) -> None:
        super().__init__(file)
        self._modules = modules
        self._imported_packages: set[str] = set()

    def imported(self) -> Modules:
        """The user's modules that the functions so far have `import` statements for."""
        modules = self._modules.items()
        return {name: it for name, it in modules if _package(name) in self._imported_packages}

    def reducer_override(self, item: Any) -> Any:
        if isinstance(item, Source):
            return Source, (item.name, item.nameless_carrier, item.token)
        is_own = self._is_own(item)
        if is_own and isinstance(item, FunctionType):
            self._imported_packages.update(_imports(item.__code__, item.__module__))
        if is_own and isinstance(item, _CACHED):
            return _cached, (item.__wrapped__, item.cache_parameters())
        is_error = is_own and isinstance(item, type) and issubclass(item, BaseException)
        if is_error and item.__module__ != "__main__" and "<" not in item.__qualname__:
            # By name, so that the worker can send it back and the caller can catch it.
            return NotImplemented
        return super().reducer_override(item)

    def _is_own(self, item: object) -> bool:
        if not isinstance(item, (FunctionType, _CACHED, type)):
            return False
        return item.__module__ == "__main__" or item.__module__ in self._modules


_CACHED: Any = type(functools.cache(len))


def _cached(function: Any, parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)


def _imports(code: CodeType, home: str) -> Iterator[str]:
    """The packages that the code imports from. A relative import is from its own."""
    names = [it.argval for it in dis.get_instructions(code) if it.opname == "IMPORT_NAME"]
    for name in names:
        is_absolute = _package(name) in sys.modules
        yield _package(name if is_absolute else home)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imports(constant, home)


def _package(module: str) -> str:
    return module.partition(".")[0]
