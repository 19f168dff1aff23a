"""Match points, and what a side has scored in its games."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from casino_notation.messages.language import _

from .results import Result
from .standings_json import Ended


class MatchPoints(NamedTuple):
    won: Decimal = Decimal(2)
    drawn: Decimal = Decimal(1)
    lost: Decimal = Decimal(0)

    def __str__(self) -> str:
        return ",".join(f"{points.normalize():f}" for points in self)


def read_match_points(text: str) -> MatchPoints:
    """Reads `3,1,0`, or raises `ValueError`."""
    parts = re.split(r"\s*[,/:\s-]\s*", text.strip())
    if len(parts) != 3 or not all(
        re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,2})?", part) for part in parts
    ):
        raise ValueError(_("give the points for a win, a draw and a loss, as in 3,1,0 or 1,0.5,0"))
    return MatchPoints(*map(Decimal, parts))


def outcome_of(result: Result, side: str) -> Ended:
    if side not in result.leaders:
        return "lost"
    return "drawn" if result.winner is None else "won"


def as_number(points: Decimal | Fraction | int) -> int | float:
    """For a report. Sides are ranked by the exact values."""
    return int(points) if points == int(points) else round(float(points), 4)


class Side:
    def __init__(
        self, name: str, games: list[Result], scale: MatchPoints, sat_out: Sequence[Result] = ()
    ) -> None:
        """Each round that it `sat_out` counts as its own average, or as a draw until it has one."""
        self.name, self.games, self.scale, self.sat_out = name, games, scale, sat_out
        self.match_points = self.points_from(games) + sum(map(self._for_sitting_out, sat_out))
        self.scored = sum(game.points[name] for game in games)
        self.against = sum(sum(game.against(name)) for game in games)
        self.opponents = {other for game in games for other in game.points} - {name}

    def _for_sitting_out(self, rest: Result) -> Fraction:
        played = [game for game in self.games if game.evening == rest.evening]
        return self.points_from(played) / len(played) if played else Fraction(self.scale.drawn)

    def with_its_average(self, total: Fraction | int) -> Fraction:
        """A sum over its games, with their average added for each round that it sat out."""
        return total + Fraction(total * len(self.sat_out), len(self.games) or 1)

    def points_from(self, games: Iterable[Result]) -> Fraction:
        """A game that all have lost gives nothing, even where a loss is worth a point."""
        played = (game for game in games if game.leaders)
        return Fraction(sum(getattr(self.scale, outcome_of(game, self.name)) for game in played))

    def has_met(self, sides: Iterable["Side"]) -> bool:
        return all(side is self or side.name in self.opponents for side in sides)
