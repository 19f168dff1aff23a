"""Ranks the sides of a tournament."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import groupby

from casino_notation.json.writer import Json
from casino_notation.text.names import name_key
from casino_notation.version import FORMAT_VERSION
from referee.judging.verdict import Verdict

from .counting import Results, gather
from .results import Result
from .scores import MatchPoints, Side, as_number, outcome_of, read_match_points
from .tie_breaks import DEFAULT_TIE_BREAKS, MEASURES, read_tie_breaks

__all__ = [
    "DEFAULT_TIE_BREAKS",
    "STANDINGS",
    "MatchPoints",
    "read_match_points",
    "read_tie_breaks",
    "standings_json",
    "table_of",
]

STANDINGS = {"format": "casino-standings", "version": FORMAT_VERSION}

_Values = dict[str, Fraction | int]


def _row(side: Side, rank: int, values: _Values, decided_by: str | None) -> Json:
    outcomes = [outcome_of(game, side.name) for game in side.games]
    games = [
        {
            "round": game.round or None,
            "outcome": outcome,
            "points": game.points[side.name],
            "opponents": {
                name: points for name, points in game.points.items() if name != side.name
            },
            "unverified": game.unverified,
            "by_ruling": game.by_ruling,
        }
        for game, outcome in zip(side.games, outcomes, strict=True)
    ]
    return {
        "rank": rank,
        "name": side.name,
        "played": len(outcomes),
        **{outcome: outcomes.count(outcome) for outcome in MatchPoints._fields},
        "match_points": as_number(side.match_points),
        "points_for": side.scored,
        "points_against": side.against,
        "unverified": sum(game.unverified for game in side.games),
        "games": games,
        "tie_breaks": {name: as_number(value) for name, value in values.items()},
        "decided_by": decided_by,
    }


def _parted(
    tied: list[Side], values: dict[Side, _Values], order: Sequence[str], last: str | None = None
) -> Iterator[tuple[list[Side], str | None]]:
    """The sides of each rank, best first, with the tie-break that left a side alone on its rank."""
    if len(tied) == 1 or not order:
        yield tied, last if len(tied) == 1 else None
        return
    value = {side: values[side][order[0]] for side in tied}
    for _, level in groupby(sorted(tied, key=value.__getitem__, reverse=True), value.get):
        yield from _parted(list(level), values, order[1:], order[0])


def _ranked(results: list[Result], scale: MatchPoints, order: Sequence[str]) -> list[Json]:
    games: dict[str, list[Result]] = {}
    for result in results:
        for name in result.points:
            games.setdefault(name, []).append(result)
    sides = {name: Side(name, games[name], scale) for name in sorted(games, key=name_key)}
    best_first = sorted(sides.values(), key=lambda side: side.match_points, reverse=True)
    rows: list[Json] = []
    for _, group in groupby(best_first, lambda side: side.match_points):
        tied = list(group)
        names = {side.name for side in tied}
        values = {side: {by: MEASURES[by](side, sides, names) for by in order} for side in tied}
        for level, decided_by in _parted(tied, values, order):
            rank = len(rows) + 1
            rows += [_row(side, rank, values[side], decided_by) for side in level]
    return rows


def table_of(results: Results, scale: MatchPoints, tie_breaks: Sequence[str]) -> Json:
    counted = results.counted
    return {
        **STANDINGS,
        "events": sorted(
            {name_key(r.event): r.event for r in reversed(counted) if r.event}.values()
        ),
        "rules": sorted({result.rules for result in counted}),
        "points": {outcome: as_number(points) for outcome, points in scale._asdict().items()},
        "games": len(counted),
        "standings": _ranked(counted, scale, tie_breaks),
        "excluded": results.excluded,
        "warnings": results.warnings,
        "tie_breaks": list(tie_breaks),
    }


def standings_json(
    verdicts: Iterable[Verdict],
    scale: MatchPoints,
    roster: dict[str, str] | None = None,
    tie_breaks: Sequence[str] = DEFAULT_TIE_BREAKS,
) -> Json:
    """The standings JSON, from the referee's results and never from the claims."""
    return table_of(gather(verdicts, roster), scale, tie_breaks)
