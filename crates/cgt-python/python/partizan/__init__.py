"""Exact values of combinatorial games.

>>> import partizan as pz
>>> pz.Game("push(RRL) + {1|0}").temperature
Fraction(1, 2)

`Game` is a value, and `Position` is a game tree with its own moves. `ruleset` makes a game of a
Python function, and `Rules` makes one of a rules file. The manual is docs/python.md.
"""

from ._display import Picture, Text
from ._game import Game, Thermograph, Uptimal
from ._limits import Progress, limits
from ._native import VERSION, Sum, Undecided
from ._periods import Period, period
from ._player import LEFT, RIGHT, Player
from ._position import Move, Position
from ._reports import Proof, Report, verify
from ._rules import Rules, family, position, prove, rulesets
from ._ruleset import Ruleset, ruleset
from ._values import table, values

__version__ = VERSION

__all__ = [
    "LEFT",
    "RIGHT",
    "Game",
    "Move",
    "Period",
    "Picture",
    "Player",
    "Position",
    "Progress",
    "Proof",
    "Report",
    "Rules",
    "Ruleset",
    "Sum",
    "Text",
    "Thermograph",
    "Undecided",
    "Uptimal",
    "family",
    "limits",
    "period",
    "position",
    "prove",
    "ruleset",
    "rulesets",
    "table",
    "values",
    "verify",
]
