"""Pickling positions so that a worker plays the game that the caller would.

A worker has its own copy of each module, in which a variable may have another value. So the user's
own code travels whole, with all that it refers to, and only libraries travel by name.
"""

from __future__ import annotations

import dis
import functools
import gc
import hashlib
import io
import os
import pickle
import sys
import sysconfig
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum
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


@dataclass
class _Rest:
    """What code can reach at run time without referring to it, so that a pickle leaves it out."""

    imports: Modules = field(default_factory=dict)
    subclasses: list[type] = field(default_factory=list)
    members: list[tuple[type[Enum], str, Enum, dict[str, Any]]] = field(default_factory=list)
    """Each name in an enum, with its member and that member's attributes."""
    environment: dict[str, bytes] = field(default_factory=dict)
    """A digest of each variable that the code may read. The values may be secret."""


def pack(positions: list[Position], modules: Modules) -> bytes:
    """The positions, and then the rest of what their functions need."""
    file = io.BytesIO()
    pickler = _Pickler(file, modules)
    try:
        with _travelling_whole(modules):
            pickler.dump(positions)
            # The rest may need more in its turn.
            while (rest := pickler.take_rest()) != _Rest():
                pickler.dump(rest)
            pickler.dump(None)
            return file.getvalue()
    except (TypeError, pickle.PicklingError) as error:
        raise pickle.PicklingError(
            f"a ruleset travels to a worker with all that it refers to, but: {error}; "
            "make that object inside the function, or pass it what it needs as a parameter"
        ) from error


@contextmanager
def unpacked(data: bytes) -> Iterator[list[Position]]:
    """Within the block, an `import` of one of the user's modules gives the caller's."""
    unpickler = pickle.Unpickler(io.BytesIO(data))
    positions, rests = unpickler.load(), list(iter(unpickler.load, None))
    modules: Modules = {}
    for rest in rests:
        modules |= rest.imports
        for enum, name, member, attributes in rest.members:
            vars(member).update(attributes)
            if name not in enum.__members__:
                setattr(enum, name, member)
                enum._member_map_[name] = member
        for name, digest in rest.environment.items():
            if digest != _digest_of_variable(name):
                raise pickle.UnpicklingError(
                    f"the worker has another value of the environment variable {name!r}; "
                    "pass it to the ruleset as a parameter"
                )
    if any(rest.subclasses for rest in rests):
        # A class that arrives twice leaves an empty copy, which its base lists until it is freed.
        gc.collect()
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
        self._modules, self._unsent, self._rest = modules, dict(modules), _Rest()

    def take_rest(self) -> _Rest:
        rest, self._rest = self._rest, _Rest()
        return rest

    def reducer_override(self, item: Any) -> Any:
        if isinstance(item, Source):
            return Source, (item.name, item.nameless_carrier, item.token)
        if isinstance(item, functools.cached_property):
            return functools.cached_property, (item.func,), {"attrname": item.attrname}
        is_code = isinstance(item, (FunctionType, _CACHED, type))
        if not is_code or not (item.__module__ == "__main__" or item.__module__ in self._modules):
            return super().reducer_override(item)
        if isinstance(item, _CACHED):
            return _cached, (item.__wrapped__, item.cache_parameters())
        if hasattr(item, "registry") and hasattr(item, "dispatch") and hasattr(item, "__wrapped__"):
            return _dispatched, (dict(item.registry),)
        if isinstance(item, FunctionType):
            self._note_code(item.__code__, item)
        elif issubclass(item, BaseException) and _is_importable(item):
            # By name, so that the worker can send it back and the caller can catch it.
            return NotImplemented
        else:
            return self._reduce_class(item)
        return super().reducer_override(item)

    def _reduce_class(self, own: type) -> Any:
        self._rest.subclasses += type.__subclasses__(own)
        reduced = super().reducer_override(own)
        if issubclass(own, Enum) and reduced is not NotImplemented:
            attributes, _ = reduced[2]
            for name, member in own.__members__.items():
                self._rest.members.append((own, name, member, vars(member)))
                # An alias cannot be set a second time, as it would be for a worker's next batch.
                attributes.pop(name, None)
        return reduced

    def _note_code(self, code: CodeType, function: FunctionType) -> None:
        steps = list(dis.get_instructions(code))
        if any((step.opname, step.argval) == ("LOAD_GLOBAL", "globals") for step in steps):
            raise pickle.PicklingError(f"`{function.__name__}` finds things through globals()")
        texts = [constant for constant in code.co_consts if isinstance(constant, str)]
        imports = [step.argval for step in steps if step.opname == "IMPORT_NAME"]
        if {"import_module", "__import__", "modules"} & set(code.co_names):
            imports += texts
        # A name that is no package's is taken to be relative.
        imports = [it if _package(it) in sys.modules else function.__module__ for it in imports]
        packages = set(map(_package, imports))
        for name in [name for name in self._unsent if _package(name) in packages]:
            self._rest.imports[name] = self._unsent.pop(name)
        if {"environ", "getenv"} & set(code.co_names):
            self._rest.environment |= {name: _digest_of_variable(name) for name in texts}
        for constant in code.co_consts:
            if isinstance(constant, CodeType):
                self._note_code(constant, function)


_CACHED: Any = type(functools.cache(len))


def _is_importable(kind: type) -> bool:
    return kind.__module__ != "__main__" and "<" not in kind.__qualname__


def _cached(function: Any, parameters: dict[str, Any]) -> Any:
    return functools.lru_cache(**parameters)(function)


def _dispatched(registry: dict[type, Any]) -> Any:
    function = functools.singledispatch(registry[object])
    for kind, case in registry.items():
        function.register(kind, case)
    return function


def _digest_of_variable(name: str) -> bytes:
    return hashlib.sha256(ascii(os.environ.get(name)).encode()).digest()


def _package(module: str) -> str:
    return module.partition(".")[0]
