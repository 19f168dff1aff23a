"""Ranks the sides of a tournament. Every form of the standings is made from `standings_of`."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from casino_notation.messages.language import spoken
from casino_notation.text.names import name_key
from casino_notation.version import FORMAT_VERSION

from ..players.alphabet import in_alphabet
from .counting import Count
from .results import Result
from .scores import MatchPoints, Side, as_number, outcome_of
from .standings_json import GameOfARow, Row, Standings
from .tie_breaks import DEFAULT_TIE_BREAKS, Field, Number, measured

FORMAT = "casino-standings"


class Scoring(NamedTuple):
    scale: MatchPoints = MatchPoints()
    tie_breaks: tuple[str, ...] = DEFAULT_TIE_BREAKS
    #: The language whose alphabet orders the sides that share a rank. None is the one spoken.
    language: str | None = None


class _Place(NamedTuple):
    """The sides that share a rank."""

    sides: list[Side]
    #: The numbers by each tie-break.
    numbers: dict[str, dict[Side, Number]]
    #: The tie-break that left one side alone there.
    decided_by: str | None = None


def _parted(tied: _Place, order: Sequence[str], field: Field) -> Iterator[_Place]:
    """The best come first."""
    if not order:
        yield tied
        return
    name, number = order[0], measured(order[0], tied.sides, field)
    for _number, group in groupby(
        sorted(tied.sides, key=number.__getitem__, reverse=True), number.get
    ):
        level = list(group)
        decided_by = name if len(level) == 1 < len(tied.sides) else tied.decided_by
        yield from _parted(
            _Place(level, tied.numbers | {name: number}, decided_by), order[1:], field
        )


def _game(game: Result, side: str) -> GameOfARow:
    return {
        "round": game.round or None,
        "outcome": outcome_of(game, side),
        "points": game.points[side],
        "opponents": {name: points for name, points in game.points.items() if name != side},
        "unverified": game.unverified,
        "by_ruling": game.by_ruling,
    }


def _row(side: Side, rank: int, place: _Place, has_withdrawn: bool) -> Row:
    games = [_game(game, side.name) for game in side.games]
    outcomes = [game["outcome"] for game in games]
    return {
        "rank": rank,
        "name": side.name,
        "played": len(games),
        "won": outcomes.count("won"),
        "drawn": outcomes.count("drawn"),
        "lost": outcomes.count("lost"),
        "match_points": as_number(side.match_points),
        "points_for": side.scored,
        "points_against": side.against,
        "unverified": sum(game["unverified"] for game in games),
        "games": games,
        "tie_breaks": {name: as_number(each[side]) for name, each in place.numbers.items()},
        "decided_by": place.decided_by,
        "withdrawn": has_withdrawn,
    }


def _rows(count: Count, scoring: Scoring) -> list[Row]:
    games: dict[str, list[Result]] = {}
    for result in count.counted:
        for name in result.points:
            games.setdefault(name, []).append(result)
    names = sorted(games, key=lambda name: in_alphabet(name, scoring.language or spoken()))
    field = Field({name: Side(name, games[name], scoring.scale) for name in names})
    best_first = sorted(field.sides.values(), key=lambda side: side.match_points, reverse=True)
    rows: list[Row] = []
    for _points, tied in groupby(best_first, lambda side: side.match_points):
        for place in _parted(_Place(list(tied), {}), scoring.tie_breaks, field):
            rank = len(rows) + 1
            rows += [_row(side, rank, place, side.name in count.withdrawn) for side in place.sides]
    return rows


def standings_of(count: Count, scoring: Scoring) -> Standings:
    """From the referee's results, and never from the claims."""
    events = {name_key(r.event): r.event for r in reversed(count.counted) if r.event}
    return {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "events": sorted(events.values()),
        "rules": sorted({result.rules for result in count.counted}),
        "points": {name: as_number(points) for name, points in scoring.scale._asdict().items()},
        "games": len(count.counted),
        "standings": _rows(count, scoring),
        "excluded": count.excluded,
        "warnings": count.warnings,
        "tie_breaks": list(scoring.tie_breaks),
    }
