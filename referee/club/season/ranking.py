"""The season table: the match points of each side's best evenings."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from casino_notation.messages.language import spoken
from casino_notation.text.names import name_key

from ..players.alphabet import in_alphabet
from ..standings.scores import as_number
from ..standings.standings_json import Standings

#: A browser takes no wider cell.
_WIDEST = 1000


class Cell(NamedTuple):
    """An evening's match points, or None for a run of `span` evenings without a game."""

    points: int | float | None
    is_dropped: bool = False
    span: int = 1


class SeasonRow(NamedTuple):
    rank: int
    name: str
    total: int | float
    cells: list[Cell]


def _absent(count: int) -> Iterator[Cell]:
    return (Cell(None, span=min(left, _WIDEST)) for left in range(count, 0, -_WIDEST))


def _cells(points: dict[int, Decimal], kept: set[int], evenings: int) -> Iterator[Cell]:
    due = 0
    for evening, value in points.items():
        yield from _absent(evening - due)
        yield Cell(as_number(value), evening not in kept)
        due = evening + 1
    yield from _absent(evenings - due)


def season_rows(evenings: Sequence[Standings], best: int | None) -> list[SeasonRow]:
    """Sides with equal totals share a rank. Of two equal evenings, the later is dropped."""
    names: dict[str, str] = {}
    points: dict[str, dict[int, Decimal]] = {}
    for evening, standings in enumerate(evenings):
        for row in standings["standings"]:
            key = name_key(row["name"])
            names.setdefault(key, row["name"])
            points.setdefault(key, {})[evening] = Decimal(str(row["match_points"]))
    kept = {k: set(sorted(p, key=p.__getitem__, reverse=True)[:best]) for k, p in points.items()}
    totals = {key: sum(points[key][evening] for evening in kept[key]) for key in points}
    rows: list[SeasonRow] = []
    for key in sorted(points, key=lambda key: (-totals[key], in_alphabet(key, spoken()))):
        total = as_number(totals[key])
        rank = rows[-1].rank if rows and rows[-1].total == total else len(rows) + 1
        cells = list(_cells(points[key], kept[key], len(evenings)))
        rows.append(SeasonRow(rank, names[key], total, cells))
    return rows
