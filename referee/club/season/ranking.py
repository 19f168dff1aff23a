"""The season table: the match points of each player's best evenings."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from casino_notation.messages.language import spoken
from casino_notation.text.names import name_key

from ..players.alphabet import in_alphabet
from ..players.register import halves_of
from ..standings.scores import as_number
from ..standings.standings_json import RowJson


class SeasonRow(NamedTuple):
    rank: int
    name: str
    total: int | float
    #: The match points of each evening played, by its place in the season, and those dropped.
    points: dict[int, int | float]
    dropped: set[int]
    #: The total as it stood after each evening.
    race: list[int | float]


def is_by_person(names: Iterable[str]) -> bool:
    """Only a season of nothing but the same teams has a row for each team."""
    teams = {frozenset(map(name_key, halves_of(name))) for name in names}
    people = [person for team in teams for person in team]
    return any(len(team) == 1 for team in teams) or len(people) > len(set(people))


def _best(points: dict[int, Decimal], best: int | None) -> list[int]:
    """Of two equal evenings, the later is dropped."""
    return sorted(points, key=points.__getitem__, reverse=True)[:best]


def _race(points: dict[int, Decimal], best: int | None, evenings: int) -> list[int | float]:
    race: list[int | float] = []
    so_far: dict[int, Decimal] = {}
    for evening, value in points.items():
        race += (race[-1:] or [0]) * (evening - len(race))
        so_far[evening] = value
        race.append(as_number(sum(so_far[each] for each in _best(so_far, best))))
    return race + race[-1:] * (evenings - len(race))


def season_rows(evenings: Sequence[Sequence[RowJson]], best: int | None) -> list[SeasonRow]:
    """Those with equal totals share a rank."""
    by_person = is_by_person(row["name"] for rows in evenings for row in rows)
    names: dict[str, str] = {}
    points: dict[str, dict[int, Decimal]] = {}
    for evening, rows in enumerate(evenings):
        for row in rows:
            for name in halves_of(row["name"]) if by_person else [row["name"]]:
                names.setdefault(name_key(name), name)
                own = points.setdefault(name_key(name), {})
                own[evening] = own.get(evening, 0) + Decimal(str(row["match_points"]))
    races = {key: _race(own, best, len(evenings)) for key, own in points.items()}
    totals = {key: round(race[-1], 2) for key, race in races.items()}
    found: list[SeasonRow] = []
    for key in sorted(points, key=lambda key: (-totals[key], in_alphabet(key, spoken()))):
        rank = found[-1].rank if found and found[-1].total == totals[key] else len(found) + 1
        shown = {evening: as_number(round(value, 2)) for evening, value in points[key].items()}
        dropped = set(shown) - set(_best(points[key], best))
        found.append(SeasonRow(rank, names[key], totals[key], shown, dropped, races[key]))
    return found
