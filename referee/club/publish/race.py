"""The race for a season, as the lines of a small chart."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_notation.messages.language import number

from ..season.ranking import SeasonRow

#: The chart's own size. The names stand to the right of it.
WIDTH, HEIGHT = 230, 150
_LEADERS, _LINE_HEIGHT, _LONGEST_NAME, _MOST_TICKS, _MOST_CORNERS = 6, 14, 15, 8, 25


class Curve(NamedTuple):
    points: str
    label: str
    #: Where its label stands, which is as near to its end as the other labels allow.
    height: float
    is_marked: bool


class Race(NamedTuple):
    lines: list[Curve]
    #: The evenings' numbers, each with its place along the chart.
    ticks: list[tuple[int, float]]


def _label(row: SeasonRow) -> str:
    name = row.name if len(row.name) <= _LONGEST_NAME else row.name[: _LONGEST_NAME - 1] + "…"
    return f"{number(row.total)} {name}"


def race_of(rows: Sequence[SeasonRow], marked: SeasonRow | None = None) -> Race | None:
    """The leaders, and the one whose page it is."""
    shown = [row for at, row in enumerate(rows) if at < _LEADERS or row is marked]
    if not shown or (top := shown[0].total) <= 0:
        return None
    evenings = len(shown[0].race)
    across = [round(WIDTH * at / evenings, 1) for at in range(evenings + 1)]
    corners = sorted({0, *range(evenings, 0, -evenings // _MOST_CORNERS)})
    heights = [HEIGHT * (1 - row.total / top) for row in shown]
    for at in range(1, len(heights)):
        heights[at] = max(heights[at], heights[at - 1] + _LINE_HEIGHT)
    heights = [min(y, HEIGHT - _LINE_HEIGHT * (len(shown) - at)) for at, y in enumerate(heights, 1)]
    lines = []
    for row, height in zip(shown, heights, strict=True):
        course = ((across[at], row.race[at - 1] if at else 0) for at in corners)
        points = " ".join(f"{x},{HEIGHT * (1 - total / top):.1f}" for x, total in course)
        lines.append(Curve(points, _label(row), round(height, 1), row is marked))
    step = -(-evenings // _MOST_TICKS)
    return Race(lines, [(at, across[at]) for at in range(evenings, 0, -step)])
