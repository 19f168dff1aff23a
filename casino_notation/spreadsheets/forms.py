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
        stamp, date = (layout.columns.get(kind) for kind in ("timestamp", "Date"))
        day = "" if stamp is None else row.cell(stamp).text.partition(" ")[0]
        names = [name_key(row.cell(side[0]).text) for side in layout.names]
        points = [n for c in layout.points for n in re.findall("[0-9]+", row.cell(c).text)]
        told = tuple(zip(names, points, strict=False))
        if told[::-1] in self._open:
            first = self._open.pop(told[::-1])[-1]
            day = day and first.day
        else:
            is_open = layout.is_told_by_a_player and "game" not in layout.columns
            played = day if date is None else row.cell(date).text or day
            self._open.setdefault(told, []).append(_Sent(played, row, is_open))
        return {"Date": day} if day else {}

    def disputes(self) -> dict[int, list[Finding]]:
        """By row, an error where the opponent has sent another result on the same day."""
        rows: dict[tuple[tuple[str, ...], str], list[Row]] = {}
        for told, sendings in self._open.items():
            for sent in (each for each in sendings if each.may_be_disputed and told):
                rows.setdefault((tuple(name for name, _points in told), sent.day), []).append(
                    sent.row
                )
        return {
            row.number: [_disputed(others[0]).finding(row.number, row.source)]
            for (names, day), own in rows.items()
            if (others := rows.get((names[::-1], day))) and others is not own
            for row in own
        }


def _disputed(other: Row) -> Objection:
    said = _("the opponent has sent another result, in row {row}", row=other.number)
    # Translators: the heading must be a word that spreadsheets/words.py has.
    hint = _('delete the row that is wrong, or if they are two games, add a column "Round"')
    return Objection(said, hint, code="result-mismatch")
