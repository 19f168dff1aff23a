"""Reads the points in a row, and knows those that a spreadsheet has made into a date."""

import re
from typing import NamedTuple

from ..messages import spreadsheets as say
from ..messages.language import _
from ..messages.prose import quoted
from ..model.findings import Objection
from ..text.parser import terminal
from .headings import Layout
from .words import ENDINGS
from .worksheet import Cell, Row

_WHOLE = re.compile(r"([-+]?[0-9]{1,9})(?:[.,]0+)?")
_MONTH = (
    "(?:jan|feb|ma[arijy]|apr|ju[nl]|aug|sep|o[ck]t|nov|de[cs]"
    "|tam|hel|huh|tou|kes|hei|elo|syy|lok|jou)"
)
_NAMED_MONTH = re.compile(rf"[0-9]+\W*{_MONTH}\w*\W*[0-9]*|{_MONTH}\w*\W*[0-9]+", re.I)
_DATE_OR_TIME = re.compile(
    r"[0-9]{1,2}[./][0-9]{1,2}\.?|[0-9]+[./][0-9]+[./][0-9]+|[0-9]{4}-[0-9]+-[0-9]+.*|[0-9]{5}"
    r"|[0-9]+\W[0-9]+\W[0-9]{4}.*|[0-9]{2}-0[0-9]-[0-9]{2}|[0-9]+:[0-9]{2}(:00(\s*[AP]M)?|\s*[AP]M)"
)
_WITH_A_WORD = re.compile(r"([0-9][-0-9:, ]*)\(?([^\W\d][^0-9]*)")


class Score(NamedTuple):
    """What the cells for points say: a number for each side, a word for the ending, or both."""

    points: tuple[int, ...] = ()
    ending: str | None = None


def is_date(cell: Cell) -> bool:
    return cell.kind == "date" or bool(_NAMED_MONTH.fullmatch(cell.text))


def _text(cell: Cell) -> str:
    if cell.kind == "merged":
        raise Objection(
            _("the points are in a cell that is merged with the row above; give each game one row")
        )
    if is_date(cell):
        raise say.made_a_date(cell.text)
    return terminal("DASH").sub("-", cell.text)


def score_in(row: Row, layout: Layout, sides: int) -> Score:
    """The points come in the order of the columns for names that are filled."""
    if len(layout.points) != 1:
        return _from_columns(row, layout)
    [column] = layout.points
    parts = [_text(row.cell(column))]
    # One heading may stand over several cells: 21 | - | 14.
    while _WHOLE.fullmatch(parts[0]) and (column := column + 1) < len(row.cells):
        if layout.headings.cell(column).text:
            break
        parts.append(_text(row.cell(column)))
    text = "-".join(part for part in parts if part.strip("-:"))
    return _from_result(text, sides)


def _from_columns(row: Row, layout: Layout) -> Score:
    points, ending, missing = [], None, None
    for column, names in zip(layout.points, layout.names, strict=False):
        text, name = _text(row.cell(column)), row.cell(names[0]).text
        if number := _WHOLE.fullmatch(text):
            if len(number[1]) == 5:  # a date, shown as its count of days
                raise say.made_a_date(text)
            if name.strip("-–—"):
                points.append(int(number[1]))
            elif int(number[1]):
                raise Objection(
                    _("this row has {text} points for a player who is not named", text=text)
                )
        elif word := ENDINGS.meaning(text):
            ending = word
        elif text.strip("-"):
            said = _(
                "{text} under {heading} is not a whole number of points",
                heading=quoted(layout.headings.cell(column).text),
                text=quoted(text),
            )
            raise Objection(said)
        elif name.strip("-–—") and not ENDINGS.meaning(name):
            missing = name
    if points and missing and not ending:
        raise Objection(
            _("the points of {name} are missing; write 0 for none", name=quoted(missing))
        )
    return Score(tuple(points), ending)


def _from_result(text: str, sides: int) -> Score:
    if (word := ENDINGS.meaning(text)) or not text:
        return Score(ending=word)
    if re.fullmatch(r"(½|0[.,]5) ?[-:] ?(½|0[.,]5)", text):
        return Score(ending="draw")
    if _DATE_OR_TIME.fullmatch(text):
        raise say.made_a_date(text)
    numbers, ending = text, None
    if (both := _WITH_A_WORD.fullmatch(text)) and (ending := ENDINGS.meaning(both[2])):
        numbers = both[1]
    parts = re.split(r" ?[-:] ?|, ", numbers.strip(" ,"))
    if not all(re.fullmatch("[0-9]{1,9}", part) for part in parts) or len(parts) < min(sides, 2):
        said = _(
            "{text} is not a result; write the points in the order of the players, as in 21-14",
            text=quoted(text),
        )
        raise Objection(said)
    return Score(tuple(map(int, parts)), ending)
