"""A ruleset in a module, which reads a variable in each way that a program might."""

import enum
import functools
import importlib

import settings
from settings import Defaults

import partizan as pz

TAKE = 1


class Illegal(Exception):
    pass


@functools.cache
def remembered():
    return TAKE


def imported():
    from settings import TAKE

    return TAKE


class Move(enum.Enum):
    TAKE = 1
    ALIAS = 1

    def __init__(self, value):
        self.size = value


class Rule:
    @functools.cached_property
    def size(self):
        return self.take()


class Take(Rule):
    def take(self):
        return TAKE


@functools.singledispatch
def dispatched(item):
    return 0


@dispatched.register(str)
def _(item):
    return TAKE


WAYS = {
    "enum": lambda: min(Move.__members__["ALIAS"].size, Move.ALIAS.size),
    "subclass": lambda: sum(rule().size for rule in Rule.__subclasses__()),
    "dispatch": lambda: dispatched("text"),
    "import by name": lambda: importlib.import_module("settings").TAKE,
    "global": lambda: TAKE,
    "module": lambda: settings.TAKE,
    "class": lambda: Defaults.take,
    "method": lambda: Defaults().current(),
    "cache": remembered,
    "import": imported,
}


@pz.ruleset
def heap(tokens, player, way):
    if way not in WAYS:
        raise Illegal
    take = WAYS[way]()
    return [tokens - take] if take <= tokens and player == pz.LEFT else []
