"""The tie-breaks: their names, and the number that each gives a side."""

import re
from collections.abc import Callable, Mapping, Set
from fractions import Fraction

from . import tie_break_words as say
from .scores import Side, outcome_of

#: The sides by name, and the names of those that are level on match points.
_Measure = Callable[[Side, Mapping[str, Side], Set[str]], Fraction | int]


def _head_to_head(side: Side, sides: Mapping[str, Side], tied: Set[str]) -> Fraction:
    among = (game for game in side.games if sum(name in tied for name in game.points) > 1)
    return side.points_from(among)


def _opponents(side: Side, sides: Mapping[str, Side], by_result: bool) -> Fraction:
    """Each game gives its opponents' average, so that a larger table is worth no more.

    In a bye the side stands in for its own opponent, so that the bye neither helps nor harms it.
    """
    total = Fraction(0)
    for game in side.games:
        if by_result and outcome_of(game, side.name) == "lost":
            continue
        others = [name for name in game.points if name != side.name] or [side.name]
        for name in others:
            is_drawn = by_result and game.winner is None and name in game.leaders
            total += sides[name].match_points / (len(others) * (2 if is_drawn else 1))
    return total


MEASURES: dict[str, _Measure] = {
    "head-to-head": _head_to_head,
    "difference": lambda side, sides, tied: side.scored - side.against,
    "points": lambda side, sides, tied: side.scored,
    "buchholz": lambda side, sides, tied: _opponents(side, sides, by_result=False),
    "sonneborn-berger": lambda side, sides, tied: _opponents(side, sides, by_result=True),
}
DEFAULT_TIE_BREAKS: tuple[str, ...] = ("head-to-head", "difference", "points")


def read_tie_breaks(text: str) -> tuple[str, ...]:
    """Reads `buchholz,sonneborn-berger`, or raises `ValueError`."""
    names = tuple(re.findall(r"[^\s,;]+", text.lower()))
    if not names:
        raise ValueError(say.none_given(MEASURES))
    for place, name in enumerate(names):
        if name not in MEASURES:
            raise ValueError(say.unknown(name, MEASURES))
        if name in names[:place]:
            raise ValueError(say.given_twice(name))
    return names
