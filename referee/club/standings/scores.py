"""Match points, and what a side has scored in its games."""

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from referee.messages.standings import bad_match_points

from .results import Result


class MatchPoints(NamedTuple):
    won: Decimal = Decimal(2)
    drawn: Decimal = Decimal(1)
    lost: Decimal = Decimal(0)


def read_match_points(text: str) -> MatchPoints:
    """Reads `3,1,0`, or raises `ValueError`."""
    parts = re.split(r"\s*[,/:\s-]\s*", text.strip())
    if len(parts) != 3 or not all(
        re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,2})?", part) for part in parts
    ):
        raise ValueError(bad_match_points())
    return MatchPoints(*map(Decimal, parts))


def outcome_of(result: Result, side: str) -> str:
    if side not in result.leaders:
        return "lost"
    return "drawn" if result.winner is None else "won"


def as_number(points: Decimal | Fraction | int) -> int | float:
    """For a report. Sides are ranked by the exact values."""
    return int(points) if points == int(points) else round(float(points), 4)


class Side:
    def __init__(self, name: str, games: list[Result], scale: MatchPoints) -> None:
        self.name, self.games, self._scale = name, games, scale
        self.match_points = self.points_from(games)
        self.scored = sum(game.points[name] for game in games)
        self.against = sum(sum(game.points.values()) for game in games) - self.scored

    def points_from(self, games: Iterable[Result]) -> Fraction:
        """A game that all have lost gives nothing, even where a loss is worth a point."""
        played = (game for game in games if game.leaders)
        return Fraction(sum(getattr(self._scale, outcome_of(game, self.name)) for game in played))
