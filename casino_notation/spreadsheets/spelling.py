"""Spells a row of results out as lines of notation."""

import re
from collections.abc import Iterator

from ..messages import spreadsheets as say
from ..messages.problems import Problem
from ..text.names import name_key, partners_in, seating_of
from ..text.nordic import word
from ..text.words import in_english
from .headings import Layout, side_meant
from .scores import Score, is_date, score_in
from .words import ENDINGS
from .worksheet import Row, SpreadsheetError, is_error

TAGS = ("Event", "Site", "Date", "Round", "Board", "Rules", "Note")
_AGAINST = re.compile(r" (?:[-–—]|vs?\.?|mot|mod) ", re.I)
_RULED = re.compile(rf"(.+) (wins|loses|leaves|{word('rulings', 'wins', 'loses', 'leaves')})", re.I)
_Side = tuple[str, ...]


class RowRecord:
    """One row. Its methods raise `SpreadsheetError` where the row has no one clear meaning."""

    def __init__(self, row: Row, layout: Layout, tags: dict[str, str]) -> None:
        """`tags` are those that the rows above give to every game below them."""
        self._row, self._layout, self._tags = row, layout, tags
        written = [name for name in self._names() if name]
        named = [name for name in written if name.strip("-–—")]
        playing = [name for name in named if ENDINGS.meaning(name) not in ("bye", "forfeit")]
        self._has_bye = len(playing) == 1 and len(written) > 1
        pairs = [tuple(partners_in(name)) for name in playing]
        are_teams = len(pairs) <= 2 and all(len(pair) == 2 for pair in pairs)
        self.sides: list[_Side] = pairs if are_teams else [(name,) for name in playing]
        self.warnings: list[Problem] = []

    @property
    def players(self) -> tuple[str, ...]:
        """Clockwise, with partners opposite. A team with a bye is one name."""
        if len(self.sides) == 1:
            return (" & ".join(self.sides[0]),)
        return tuple(name for seats in zip(*self.sides, strict=True) for name in seats)

    def _text(self, meaning: str) -> str:
        column = self._layout.columns.get(meaning)
        return "" if column is None else self._row.cell(column).text

    def _names(self) -> list[str]:
        if not self._layout.names:
            return _AGAINST.split(self._text("players"))
        cells = ([self._row.cell(column).text for column in side] for side in self._layout.names)
        return [" & ".join(filter(None, names)) for names in cells]

    def _check_cells(self) -> None:
        row, layout = self._row, self._layout
        if row.fault:
            raise SpreadsheetError(row.fault)
        named = [column for side in layout.names for column in side]
        for column in *named, *layout.points, *layout.columns.values():
            cell, heading = row.cell(column), layout.headings.cell(column).text
            if cell.kind == "formula":
                raise SpreadsheetError(say.unsaved_formula(heading))
            if is_error(cell.text):
                raise SpreadsheetError(say.error_in_cell(cell.text, heading))
            if column in named and re.fullmatch(r"[-+]?[0-9.,]+", cell.text) and self._has_words():
                raise SpreadsheetError(say.not_a_name(cell.text, heading))
            if column in map(layout.columns.get, ("Round", "Board")) and is_date(cell):
                self.warnings.append(say.date_as_tag(cell.text, heading))
        width = len(layout.headings.cells)
        if any(cell.text for cell in row.cells[width:]):
            if layout.columns.get("Note") != width - 1:
                raise SpreadsheetError(say.more_cells_than_headings())

    def _has_words(self) -> bool:
        """Players may go by their numbers, but a number among names has slipped a column."""
        return any(c.isalpha() for side in self.sides for name in side for c in name)

    def lines(self) -> list[str]:
        self._check_cells()
        if not self.sides:
            raise SpreadsheetError(say.no_names())
        return [*self._header(), *self._outcome()]

    def _header(self) -> Iterator[str]:
        number = self._text("game")
        yield f"Game {number}" if re.fullmatch("[0-9]{1,9}", number) else "Game"
        for name in TAGS:
            if value := self._text(name) or self._tags.get(name):
                yield f"{name}: {value}"
        yield "Players: " + ", ".join('"' + name.replace('"', '""') + '"' for name in self.players)
        if len(self.players) > len(self.sides):
            yield "Teams: P1 & P3, P2 & P4"

    def _side(self, text: str) -> int:
        """The side that a cell names, by name or by its column."""
        parts = sorted(map(name_key, partners_in(text)))
        for index, side in enumerate(self.sides):
            if sorted(map(name_key, partners_in(" & ".join(side)))) == parts:
                return index
        seats = seating_of(self.players).fits(text, starts=False)
        sides = {seat % len(self.sides) for seat in seats}
        if (column := side_meant(text)) is not None:
            names = self._names()
            if column < len(self.sides) and all(name.strip("-–—") for name in names[: column + 1]):
                sides.add(column)
        if len(sides) != 1:
            raise SpreadsheetError(say.not_a_side(text))
        return sides.pop()

    def _outcome(self) -> Iterator[str]:
        score = score_in(self._row, self._layout, len(self.sides))
        said, named = self._text("ending").strip("-–—"), self._text("winner").strip("-–—")
        parts = {part.strip(): _RULED.fullmatch(part.strip()) for part in re.split("[,;]", said)}
        ruled = [ruling for ruling in parts.values() if ruling]
        if ruled:
            said = ", ".join(part for part, ruling in parts.items() if not ruling)
        rulings = [f"Ruling P{self._side(r[1]) + 1}: {in_english('rulings', r[2])}" for r in ruled]
        if said and not ENDINGS.meaning(said):
            raise SpreadsheetError(say.unknown_ending(said))
        is_draw = ENDINGS.meaning(named) == "draw"
        endings = {score.ending, ENDINGS.meaning(said), "draw" if is_draw else None}
        endings -= {None, "played", "stopped" if "draw" in endings else None}
        if len(endings) > 1:
            raise SpreadsheetError(say.two_endings())
        ending = next(iter(endings), None)
        winner = self._side(named) if named and not is_draw else None
        if ending == "invalid":
            raise SpreadsheetError(say.marked_invalid())
        if ending == "unfinished":
            return
        if len(self.sides) == 1:
            yield from self._bye(score, ending, rulings, winner)
            return
        if ending == "bye":
            raise SpreadsheetError(say.bye_with_opponent())
        points = self._points(score, ending)
        if winner is not None and len(self._layout.points) == 1 and len(points) == 2:
            # One cell does not say whose its points are. A forfeit's winner may have been behind.
            if points[winner] < points[1 - winner] and not rulings:
                points = points if ending == "forfeit" and points[winner] else points[::-1]
        if points:
            yield "Result: " + ", ".join(f"P{side} {n}" for side, n in enumerate(points, 1))
        if ending == "forfeit" and all(ruling.endswith("leaves") for ruling in rulings):
            # 21-0 is how a walkover is written. At 15-12, it may be the leader who gave up.
            scorers = [side for side, own in enumerate(points) if own]
            if winner is None and len(scorers) != 1:
                raise SpreadsheetError(say.whose_forfeit())
            winner = scorers[0] if winner is None else winner
            rulings.append(f"Ruling P{winner + 1}: wins")
        if ending == "draw" and len(set(points)) > 1 and not said:
            raise SpreadsheetError(say.two_endings())
        rulings += {"stopped": ["Ruling: ends"], "draw": ["Ruling: draw"]}.get(ending or "", [])
        if not (points or rulings or winner is not None):
            raise SpreadsheetError(say.no_result())
        yield from rulings
        if winner is not None:
            yield f"Winner: P{winner + 1}"

    def _points(self, score: Score, ending: str | None) -> tuple[int, ...]:
        if not score.points or len(score.points) == len(self.sides):
            return score.points
        if ending == "forfeit" and score.ending:  # "wo" stands in place of one side's points
            self.warnings.append(say.points_not_counted())
            return ()
        raise SpreadsheetError(say.not_one_each(len(score.points), len(self.sides)))

    def _bye(
        self, score: Score, ending: str | None, rulings: list[str], winner: int | None
    ) -> list[str]:
        is_said = self._has_bye or ending in ("bye", "forfeit", "draw") or rulings
        is_scored = sum(map(bool, score.points)) > 1
        if is_scored or not (is_said or (winner is not None and self._layout.names[1:])):
            raise SpreadsheetError(say.no_opponent(self.players[0]))
        if any(score.points):
            self.warnings.append(say.points_not_counted())
        return rulings or ["Ruling: draw" if ending == "draw" else "Ruling P1: wins, bye"]
