"""What a ruling can do."""

from enum import StrEnum
from typing import Literal, Self

#: What it acts on: the deal that it stands in, the game as it goes on, or the game's end.
Scope = Literal["deal", "game", "end"]


class Action(StrEnum):
    """Each is equal to its English word."""

    scope: Scope
    #: Whether it is about the side that its label names.
    has_label: bool
    #: What its number is, by the name of that member in JSON.
    number: str | None

    def __new__(cls, word: str, scope: Scope, has_label: bool, number: str | None) -> Self:
        action = str.__new__(cls, word)
        action._value_ = word
        action.scope, action.has_label, action.number = scope, has_label, number
        return action

    STANDS = "stands", "deal", False, "move"
    BACK = "back", "deal", False, "moves"
    VOID = "void", "deal", False, None
    SCORE = "score", "deal", False, None
    POINTS = "points", "game", True, "award"
    LEAVES = "leaves", "game", True, None
    WINS = "wins", "end", True, None
    LOSES = "loses", "end", True, None
    DRAW = "draw", "end", False, None
    ENDS = "ends", "end", False, None
