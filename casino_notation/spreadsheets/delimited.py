"""Rows of text, parted by semicolons, commas or tabs."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import islice

from .. import limits
from ..messages import files
from ..messages import spreadsheets as say
from ..messages.language import _
from ..model.findings import Objection
from .worksheet import Cell, Row, Worksheet, cell_text

_SEPARATORS = ";\t,|"
#: The ways in which a cell is kept from being taken for a formula, a number or a date.
_GUARDED = re.compile(r"""'(?=\s*[-=+@0-9])(.*)|="([^"]*)\"""")
_LINES_IN_A_ROW = 30


def _cell(written: str) -> Cell:
    text = cell_text(written)
    guarded = _GUARDED.fullmatch(text)
    return Cell((guarded[1] or guarded[2] or "").strip() if guarded else text)


def _parted(lines: list[str], separator: str) -> tuple[list[str], int]:
    """The cells of the row that starts the lines, and how many lines it fills."""
    is_open = lines[0].count('"') % 2 == 1
    ended = (line + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=is_open)
    cells = next(reader)
    # Ditto marks (") in two rows read as one quoted cell, which would swallow the second game.
    # So a cell may not run on into a line that has the separators of a whole row.
    whole = max(lines[0].count(separator), len(cells) - 1, 1)
    if any(line.count(separator) >= whole for line in lines[1 : reader.line_num]):
        raise csv.Error
    return cells, reader.line_num


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    """Each row gets a reader of its own, so that an open quote costs only its own row."""
    index = number = 0
    while index < len(lines):
        line, taken = lines[index], 1
        number += 1
        if len(line) > limits.LINE_LENGTH:
            yield Row(number, (), line[:80] + "…", files.line_too_long())
        elif line:
            try:
                cells, taken = _parted(lines[index : index + _LINES_IN_A_ROW], separator)
            except csv.Error:
                said = _("a double quote in this row is not closed")
                yield Row(number, (), line, Objection(said))
            else:
                if (row := Row(number, tuple(map(_cell, cells)), line)).filled:
                    yield row
        index += taken


def first_rows(start: str) -> Iterator[tuple[str, list[Row]]]:
    """Each separator, with the rows that it makes of the start of a text."""
    lines = start.split("\n", 1000)[:1000]
    for separator in _SEPARATORS:
        yield separator, list(islice(_rows(lines, separator), limits.TITLE_ROWS))


def separator_of(start: str, is_heading: Callable[[Row], object]) -> str | None:
    """The separator that makes a row of headings near the start of a text, if any does."""
    found = [
        (-len(row.filled), row.number, separator)
        for separator, rows in first_rows(start)
        for row in rows
        if is_heading(row)
    ]
    return min(found)[2] if found else None


def text_worksheet(text: str, separator: str) -> Worksheet:
    if len(text) > limits.TABLE_SIZE:
        raise say.too_large()
    rows = list(islice(_rows(text.split("\n"), separator), limits.TABLE_ROWS + 1))
    if len(rows) > limits.TABLE_ROWS:
        raise say.too_many_rows()
    return Worksheet(rows)
