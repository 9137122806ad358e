"""A ruleset in a module, which reads a variable in each way that a program might."""

import functools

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


WAYS = {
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
