"""Rows of text, parted by semicolons, commas or tabs."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import islice

from .. import limits
from ..messages import files
from ..messages import spreadsheets as say
from ..text.decoding import mend
from ..text.names import tidy
from .worksheet import Cell, Row, SpreadsheetError, Worksheet

_SEPARATORS = ";\t,|"
_SEP_LINE = re.compile(r"\W*sep=[^\w\n]*$", re.I)
#: The ways in which a cell is kept from being taken for a formula, a number or a date.
_GUARDED = re.compile(r"""'(?=\s*[-=+@0-9])(.*)|="([^"]*)\"""")
_LINES_IN_A_ROW = 30


def _cell(written: str) -> Cell:
    text = tidy(" ".join(written.split()))
    guarded = _GUARDED.fullmatch(text)
    return Cell((guarded[1] or guarded[2] or "").strip() if guarded else text)


def _parted(lines: list[str], separator: str) -> tuple[list[str] | None, int]:
    """The cells of the row that starts the lines, and how many lines it fills.

    A quote that is never closed gives no cells, and does not swallow the rows below it.
    """
    for strict in True, False:
        ended = (line + "\n" for line in (lines if strict else lines[:1]))
        reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=strict)
        try:
            cells = next(reader)
        except csv.Error:
            continue
        # Below a row that is whole already, a line that is whole too is no part of a cell.
        whole = lines[0].count(separator)
        below = lines[1 : reader.line_num]
        if whole and any(line.count(separator) >= max(whole, len(cells) - 1) for line in below):
            continue
        if strict or lines[0].count('"') % 2 == 0:
            return cells, reader.line_num
    return None, 1


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    index = number = 0
    while index < len(lines):
        line, taken = lines[index], 1
        number += 1
        if len(line) > limits.LINE_LENGTH:
            yield Row(number, (), line[:80] + "…", files.line_too_long())
        elif line and not (index == 0 and _SEP_LINE.match(line)):
            cells, taken = _parted(lines[index : index + _LINES_IN_A_ROW], separator)
            if cells is None:
                yield Row(number, (), line, say.open_quote())
            elif (row := Row(number, tuple(map(_cell, cells)), line)).filled:
                yield row
        index += taken


def separator_of(start: str, is_heading: Callable[[Row], object]) -> str | None:
    """The separator that makes a row of headings near the start of a text, if any does."""
    lines = [mend(line)[0] for line in start.split("\n", 1000)[:1000]]
    found = [
        (-len(row.filled), row.number, separator)
        for separator in _SEPARATORS
        for row in islice(_rows(lines, separator), limits.TITLE_ROWS)
        if is_heading(row)
    ]
    return min(found)[2] if found else None


def text_worksheet(text: str, separator: str) -> Worksheet:
    if len(text) > limits.TABLE_SIZE:
        raise SpreadsheetError(say.too_large())
    mended = list(map(mend, text.split("\n")))
    rows = list(islice(_rows([line for line, _ in mended], separator), limits.TABLE_ROWS + 1))
    if len(rows) > limits.TABLE_ROWS:
        raise SpreadsheetError(say.too_many_rows())
    return Worksheet(rows, assumed=next((assumed for _, assumed in mended if assumed), None))
