"""The rows of a web form that have no round, where both players may send in the same game."""

import re
from typing import NamedTuple

from ..messages.language import _
from ..model.findings import Finding, Objection
from ..text.names import name_key
from .headings import Layout
from .worksheet import Row

#: Each side's name and points, the sender's first.
_Told = tuple[tuple[str, str], ...]


class _Sent(NamedTuple):
    day: str
    #: The date and the board, as far as they are given.
    occasion: tuple[str, str]
    row: Row
    may_be_disputed: bool


class SentResults:
    def __init__(self) -> None:
        #: The results that only one of their sides has sent so far.
        self._open: dict[_Told, list[_Sent]] = {}

    def dated(self, row: Row, layout: Layout) -> dict[str, str]:
        """Notes a row. A time stamp dates its game, though the opponent may send it later."""
        if "Round" in layout.columns:
            return {}
        day = layout.text(row, "timestamp").partition(" ")[0]
        names = [name_key(row.cell(side[0]).text) for side in layout.names]
        points = [n for c in layout.points for n in re.findall("[0-9]+", row.cell(c).text)]
        winner = name_key(layout.text(row, "winner"))
        if winner in names and len(layout.points) == 1:  # it says whose the higher points are
            points.sort(key=lambda text: text.zfill(9), reverse=winner == names[0])
        told = tuple(zip(names, points, strict=False))
        if told[::-1] in self._open:
            first = self._open.pop(told[::-1])[-1]
            day = day and first.day
        else:
            is_open = layout.is_told_by_a_player and "game" not in layout.columns
            occasion = layout.text(row, "Date") or day, layout.text(row, "Board")
            self._open.setdefault(told, []).append(_Sent(day, occasion, row, is_open))
        return {"Date": day} if day else {}

    def disputes(self) -> dict[int, list[Finding]]:
        """By row, an error where the opponent has sent another result on the same day."""
        rows: dict[tuple[tuple[str, ...], tuple[str, str]], list[Row]] = {}
        for told, sendings in self._open.items():
            names = tuple(name for name, _points in told)
            for sent in sendings:
                if sent.may_be_disputed and told:
                    rows.setdefault((names, sent.occasion), []).append(sent.row)
        return {
            row.number: [_disputed(others[0]).finding(row.number, row.source)]
            for (names, occasion), own in rows.items()
            if (others := rows.get((names[::-1], occasion))) and others is not own
            for row in own
        }


def _disputed(other: Row) -> Objection:
    said = _("the opponent has sent another result, in row {row}", row=other.number)
    # Translators: the heading must be a word that spreadsheets/words.py has.
    hint = _('delete the row that is wrong, or if they are two games, add a column "Round"')
    return Objection(said, hint, code="result-mismatch")
