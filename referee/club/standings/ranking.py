"""Ranks the sides of a tournament. Every form of the standings is made from `standings_of`."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from casino_notation.messages.language import spoken
from casino_notation.text.names import name_key
from casino_notation.version import FORMAT_VERSION

from ..pairing.bracket import Bracket
from ..players.alphabet import in_alphabet
from .brackets import bracket_json
from .counting import Counted
from .results import Result
from .scores import MatchPoints, Side, as_number, outcome_of
from .standings_json import GameOfARow, RowJson, Standings
from .tie_breaks import DEFAULT_TIE_BREAKS, Number, RankedField, measured

FORMAT = "casino-standings"


class Scoring(NamedTuple):
    scale: MatchPoints = MatchPoints()
    tie_breaks: tuple[str, ...] = DEFAULT_TIE_BREAKS
    #: The language whose alphabet orders the sides that share a rank. None is the one spoken.
    language: str | None = None
    #: With changing partners, each player has a row.
    by_person: bool = False
    #: In a knock-out, the sides rank by how far they got in this.
    bracket: Bracket | None = None


class _Place(NamedTuple):
    """The sides that share a rank."""

    sides: list[Side]
    #: The numbers by each tie-break.
    numbers: dict[str, dict[Side, Number]]
    #: The tie-break that left one side alone there.
    decided_by: str | None = None


def _parted(tied: _Place, order: Sequence[str], field: RankedField) -> Iterator[_Place]:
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
    found: GameOfARow = {
        "round": game.round or None,
        "outcome": outcome_of(game, side),
        "points": game.points[side],
        "opponents": {name: points for name, points in game.points.items() if name != side},
        "unverified": game.unverified,
        "by_ruling": game.by_ruling,
    }
    if game.partner:
        found["partner"] = game.partner
    return found


def _row(side: Side, rank: int, place: _Place, has_withdrawn: bool) -> RowJson:
    games = [_game(game, side.name) for game in side.games]
    outcomes = [game["outcome"] for game in games]
    row: RowJson = {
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
    if side.sat_out:
        row["sat_out"] = len(side.sat_out)
    return row


def _sides(count: Counted, scoring: Scoring) -> dict[str, Side]:
    """In the order of the alphabet. With changing partners, a drawn bye is a round sat out."""
    games: dict[str, list[Result]] = {}
    sat_out: dict[str, list[Result]] = {}
    for result in count.counted:
        is_sat_out = scoring.by_person and len(result.points) == len(result.leaders) == 1
        own = result.by_person() if scoring.by_person else ((n, result) for n in result.points)
        for name, game in own:
            (sat_out if is_sat_out and not result.winner else games).setdefault(name, []).append(
                game
            )
    names = sorted(
        games | sat_out, key=lambda name: in_alphabet(name, scoring.language or spoken())
    )
    return {n: Side(n, games.get(n, []), scoring.scale, sat_out.get(n, ())) for n in names}


def _places(field: RankedField, scoring: Scoring) -> Iterator[_Place]:
    sides = field.sides.values()
    if scoring.bracket:
        reached = scoring.bracket.reached()
        how_far = {side: reached.get(side.name, (-1, False)) for side in sides}
        for _stage, level in groupby(
            sorted(sides, key=how_far.__getitem__, reverse=True), how_far.get
        ):
            yield _Place(list(level), {})
        return
    best_first = sorted(sides, key=lambda side: side.match_points, reverse=True)
    for _points, tied in groupby(best_first, lambda side: side.match_points):
        yield from _parted(_Place(list(tied), {}), scoring.tie_breaks, field)


def _rows(count: Counted, scoring: Scoring) -> list[RowJson]:
    rows: list[RowJson] = []
    for place in _places(RankedField(_sides(count, scoring)), scoring):
        rank = len(rows) + 1
        rows += [_row(side, rank, place, side.name in count.withdrawn) for side in place.sides]
    return rows


def standings_of(count: Counted, scoring: Scoring) -> Standings:
    """From the referee's results, and never from the claims."""
    games = count.counted or [result for result, _fault in count.left_out]
    events = {name_key(r.event): r.event for r in reversed(games) if r.event}
    rows = _rows(count, scoring)
    standings: Standings = {
        "format": FORMAT,
        "version": FORMAT_VERSION,
        "events": sorted(events.values()),
        "rules": sorted({result.rules for result in games if result.rules}),
        "points": {name: as_number(points) for name, points in scoring.scale._asdict().items()},
        "games": len(count.counted) - sum(row.get("sat_out", 0) for row in rows),
        "standings": rows,
        "excluded": count.excluded,
        "warnings": count.warnings,
        "tie_breaks": [] if scoring.bracket else list(scoring.tie_breaks),
    }
    if scoring.bracket:
        standings["bracket"] = bracket_json(scoring.bracket)
    return standings
