"""Tells a spreadsheet of results from a record. Their readers are loaded only for one."""

import re
from collections.abc import Iterator
from itertools import chain

from .. import limits
from ..model import Game
from ..model.findings import Objection
from ..text.lines import split_lines
from ..text.nordic import word
from ..text.parser import visible
from ..typed.reader import read_lines

ZIP = b"PK\x03\x04"
#: How the Excel workbooks of before 2007 start, and those that have a password.
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PLAYERS_TAG = re.compile(r"^[^\w\n]{0,200}players[^\w\n;,]{0,200}:", re.I | re.M)


def is_record(text: str) -> bool:
    """Whatever else it holds, a text with a Players tag is a record."""
    if _PLAYERS_TAG.search(text):
        return True
    seen = text if text.isascii() else visible(text)
    # Above a spreadsheet, `Spillere: 12` only counts them.
    nordic = rf"(?im)^[^\w\n]{{0,200}}{word('heads', 'players')}[^\S\n]*:[^\S\n\t]*[^\s\d;,]"
    return bool(_PLAYERS_TAG.search(seen) or re.search(nordic, seen))


def results_separator(first_block: str) -> str | None:
    """What parts the cells, if this is the start of a spreadsheet of results."""
    if is_record(first_block):
        return None
    from ..spreadsheets.delimited import first_rows, separator_of
    from ..spreadsheets.headings import is_cross_table, layout_of

    crossing = (separator for separator, rows in first_rows(first_block) if is_cross_table(rows))
    return separator_of(first_block, layout_of) or next(crossing, None)


def is_workbook(start: bytes) -> bool:
    return start.startswith((ZIP, OLD_OFFICE))


def read_workbook(data: bytes, file: str | None) -> Iterator[Game]:
    from ..messages.spreadsheets import other_spreadsheet
    from ..spreadsheets.reader import read_worksheets, refused
    from ..spreadsheets.workbook import worksheets_in

    if data.startswith(OLD_OFFICE):
        return iter([refused(other_spreadsheet(), file)])
    try:
        return read_worksheets(worksheets_in(data), file)
    except Objection as error:
        return iter([refused(error, file)])


def read_results(blocks: Iterator[str], separator: str, file: str | None) -> Iterator[Game]:
    """The games of a text that starts as a spreadsheet does."""
    from ..spreadsheets.delimited import text_worksheet
    from ..spreadsheets.reader import read_worksheets, refused

    text = ""
    while len(text) <= limits.TABLE_SIZE and (block := next(blocks, None)) is not None:
        text += block
    if is_record(text):
        return read_lines(split_lines(chain([text], blocks), limits.LINE_LENGTH), file)
    try:
        return read_worksheets([text_worksheet(text, separator)], file)
    except Objection as error:
        return iter([refused(error, file)])
