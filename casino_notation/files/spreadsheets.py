"""Tells a table of results from a record. The readers of tables are loaded only for one."""

import re
from collections.abc import Iterator
from itertools import chain

from .. import limits
from ..model import Game
from ..text.nordic import word
from ..text.parser import visible

ZIP = "PK\x03\x04"
#: How the Excel workbooks of before 2007 start, and those that have a password.
OLD_OFFICE = b"\xd0\xcf\x11\xe0".decode("utf-8", "surrogateescape")
_PLAYERS_TAG = re.compile(r"^[^\w\n]{0,200}players[^\w\n;,]{0,200}:", re.I | re.M)


def is_record(text: str) -> bool:
    """Whatever else it holds, a text with a Players tag is a record."""
    if _PLAYERS_TAG.search(text):
        return True
    seen = text if text.isascii() else visible(text)
    # Above a table, `Spillere: 12` only counts them.
    nordic = rf"(?im)^[^\w\n]{{0,200}}{word('heads', 'players')}[^\S\n]*:[^\S\n\t]*[^\s\d;,]"
    return bool(_PLAYERS_TAG.search(seen) or re.search(nordic, seen))


def results_separator(first_block: str) -> str | None:
    """What parts the cells, if this is the start of a table of results."""
    if is_record(first_block):
        return None
    from ..spreadsheets.delimited import separator_of
    from ..spreadsheets.headings import layout_of

    return separator_of(first_block, layout_of)


def is_spreadsheet(first_block: str) -> bool:
    if first_block.startswith(OLD_OFFICE):
        return True
    return first_block.startswith(ZIP) or results_separator(first_block) is not None


def read_spreadsheet(first: str, rest: Iterator[str], file: str | None) -> Iterator[Game]:
    """The games of a file for which `is_spreadsheet` holds."""
    from ..messages.spreadsheets import other_spreadsheet
    from ..spreadsheets.delimited import text_worksheet
    from ..spreadsheets.reader import read_worksheets, refused
    from ..spreadsheets.workbook import worksheets_in
    from ..spreadsheets.worksheet import SpreadsheetError
    from ..text.decoding import split_lines
    from ..text.reader import read_lines

    blocks, size = [first], len(first)
    while size <= limits.TABLE_SIZE and (block := next(rest, None)) is not None:
        blocks.append(block)
        size += len(block)
    text = "".join(blocks)
    try:
        if first.startswith(OLD_OFFICE):
            raise SpreadsheetError(other_spreadsheet())
        if first.startswith(ZIP):
            sheets = worksheets_in(
                text.encode("utf-8", "replace" if _is_lossy(text) else "surrogateescape")
            )
        elif is_record(text):
            return read_lines(split_lines(chain(blocks, rest), limits.LINE_LENGTH), file)
        else:
            sheets = [text_worksheet(text, results_separator(first) or ",")]
    except SpreadsheetError as error:
        return iter([refused(error.problem, file)])
    return read_worksheets(sheets, file)


def _is_lossy(text: str) -> bool:
    """Whether it has a surrogate that stands for no byte, as a string given to `parse` may."""
    return bool(re.search("[\ud800-\udc7f\udd00-\udfff]", text))
