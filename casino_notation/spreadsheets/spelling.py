"""Spells a row of results out as lines of notation."""

import re
from collections.abc import Iterator

from ..messages import spreadsheets as say
from ..messages.language import _
from ..messages.prose import quoted
from ..model.findings import Objection
from ..text.names import in_double_quotes, name_key, partners_in, seating_of
from ..text.nordic import word
from ..text.words import in_english
from .headings import Layout, side_meant
from .scores import Score, is_date, score_in
from .words import ANSWERS, ENDINGS
from .worksheet import Row, is_error

TAGS = ("Event", "Site", "Date", "Round", "Board", "Rules", "Note")
_AGAINST = re.compile(r" (?:[-–—]|vs?\.?|mot|mod) ", re.I)
_RULED = re.compile(rf"(.+) (wins|loses|leaves|{word('rulings', 'wins', 'loses', 'leaves')})", re.I)
_Side = tuple[str, ...]


class RowRecord:
    """One row. Its methods raise `Objection` where the row has no one clear meaning."""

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
        self.warnings: list[Objection] = []

    @property
    def players(self) -> tuple[str, ...]:
        """Clockwise, with partners opposite. A team with a bye is one name."""
        if len(self.sides) == 1:
            return (" & ".join(self.sides[0]),)
        return tuple(name for seats in zip(*self.sides, strict=True) for name in seats)

    def _text(self, meaning: str) -> str:
        return self._layout.text(self._row, meaning)

    def _names(self) -> list[str]:
        if not self._layout.names:
            return _AGAINST.split(self._text("players"))
        cells = ([self._row.cell(column).text for column in side] for side in self._layout.names)
        return [" & ".join(filter(None, names)) for names in cells]

    def _check_cells(self) -> None:
        row, layout = self._row, self._layout
        if row.fault:
            raise row.fault
        for column in *layout.name_columns, *layout.points, *layout.columns.values():
            self._check_cell(column)
        width = len(layout.headings.cells)
        if any(cell.text for cell in row.cells[width:]) and layout.columns.get("Note") != width - 1:
            said = _(
                "this row has more cells than there are headings; put double quotes round a cell "
                "that holds the separator"
            )
            raise Objection(said)

    def _check_cell(self, column: int) -> None:
        cell, layout = self._row.cell(column), self._layout
        text, heading = cell.text, layout.headings.cell(column).text
        if cell.kind == "formula":
            said = _(
                "the formula under {heading} was saved without its value; open the workbook in a "
                "spreadsheet program, and save it again",
                heading=quoted(heading),
            )
            raise Objection(said)
        if is_error(text):
            fields = {"text": quoted(text), "heading": quoted(heading)}
            raise Objection(_("the cell under {heading} shows the error {text}", **fields))
        # Players may go by their numbers, but a number among names has slipped a column.
        is_a_number = column in layout.name_columns and re.fullmatch(r"[-+]?[0-9.,]+", text)
        if is_a_number and any(map(str.isalpha, "".join(self.players))):
            said = _(
                "{text} under {heading} is a number, not a name; see whether the cells have slipped"
                " a column",
                text=quoted(text),
                heading=quoted(heading),
            )
            raise Objection(said)
        if column in map(layout.columns.get, ("Round", "Board")) and is_date(cell):
            said = _(
                "{text} under {heading} is a date; if the spreadsheet made it one, format the "
                "column as text and type it again",
                text=quoted(text),
                heading=quoted(heading),
            )
            self.warnings.append(Objection(said, code="stray-text"))

    def lines(self) -> list[str]:
        self._check_cells()
        if not self.sides:
            raise Objection(_("this row names no players"))
        return [*self._header(), *self._outcome()]

    def _header(self) -> Iterator[str]:
        number = self._text("game")
        yield f"Game {number}" if re.fullmatch("[0-9]{1,9}", number) else "Game"
        for name in TAGS:
            if value := self._text(name) or self._tags.get(name):
                yield f"{name}: {value}"
        yield "Players: " + ", ".join(map(in_double_quotes, self.players))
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
            said = _("{text} does not name one of the players in this row", text=quoted(text))
            raise Objection(said, code="unknown-player")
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
            # Translators: the words in quotes must be ones that spreadsheets/words.py has.
            why = _(
                '{text} does not say how the game ended; write "time", "forfeit", "draw" or "bye", '
                "or leave the cell empty",
                text=quoted(said),
            )
            raise Objection(why)
        is_draw = ENDINGS.meaning(named) == "draw"
        endings = {score.ending, ENDINGS.meaning(said), "draw" if is_draw else None}
        endings -= {None, "played", "stopped" if "draw" in endings else None}
        if len(endings) > 1:
            raise say.two_endings()
        ending = next(iter(endings), None)
        winner = None if is_draw else self._winner(named)
        if ending == "invalid":
            why = _(
                "this game is marked as invalid; once it is settled, write its result and empty "
                "that cell"
            )
            raise Objection(why, code="result-mismatch")
        if ending == "unfinished":
            return
        if len(self.sides) == 1:
            yield from self._bye(score, ending, rulings, winner)
            return
        if ending == "bye":
            # Translators: the words in quotes must be ones that spreadsheets/words.py has.
            why = _(
                'a bye has only one player; for a game that was not played, write "forfeit" and '
                "name the Winner"
            )
            raise Objection(why)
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
                # Translators: the words in quotes must be ones that spreadsheets/words.py has.
                why = _(
                    'this does not say who won the forfeit; name the winner in a column "Winner"'
                )
                raise Objection(why, code="result-ambiguous")
            winner = scorers[0] if winner is None else winner
            rulings.append(f"Ruling P{winner + 1}: wins")
        if ending == "draw" and len(set(points)) > 1 and not said:
            raise say.two_endings()
        rulings += {"stopped": ["Ruling: ends"], "draw": ["Ruling: draw"]}.get(ending or "", [])
        if not (points or rulings or winner is not None):
            raise Objection(_("this game has no result yet"))
        yield from rulings
        if winner is not None:
            yield f"Winner: P{winner + 1}"

    def _winner(self, named: str) -> int | None:
        """Of two sides, it may also be told by a yes or a no for the first, or by the loser."""
        if len(self.sides) != 2:
            return self._side(named) if named else None
        answer = None if seating_of(self.players).has(named) else ANSWERS.meaning(named)
        winner = int(answer == "no") if answer else self._side(named) if named else None
        lost = self._text("loser").strip("-–—")
        is_a_side = self._layout.names[1:] == [[self._layout.columns.get("loser")]]
        if is_a_side or name_key(lost) in ("", "none", "n/a") or ENDINGS.meaning(lost):
            return winner
        if self._side(lost) == winner:
            raise Objection(_("{name} is both the winner and the loser", name=quoted(lost)))
        return 1 - self._side(lost)

    def _points(self, score: Score, ending: str | None) -> tuple[int, ...]:
        if not score.points or len(score.points) == len(self.sides):
            return score.points
        if ending == "forfeit" and score.ending:  # "wo" stands in place of one side's points
            self.warnings.append(say.points_not_counted())
            return ()
        said = _(
            "the result needs a number for each of the {sides} sides, and has {numbers}",
            sides=len(self.sides),
            numbers=len(score.points),
        )
        raise Objection(said)

    def _bye(
        self, score: Score, ending: str | None, rulings: list[str], winner: int | None
    ) -> list[str]:
        is_said = self._has_bye or ending in ("bye", "forfeit", "draw") or rulings
        is_scored = sum(map(bool, score.points)) > 1
        if is_scored or not (is_said or (winner is not None and self._layout.names[1:])):
            # Translators: the words in quotes must be ones that spreadsheets/words.py has.
            said = _(
                '{name} has no opponent; for a bye, write "bye" as the opponent and leave the '
                "points empty",
                name=quoted(self.players[0]),
            )
            raise Objection(said)
        if any(score.points):
            self.warnings.append(say.points_not_counted())
        return rulings or ["Ruling: draw" if ending == "draw" else "Ruling P1: wins, bye"]
