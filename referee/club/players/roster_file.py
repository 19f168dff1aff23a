"""Reads a roster: a table with headings, or a list with a name and its aliases on each line."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from casino_notation import limits
from casino_notation.files.encoding import text_of
from casino_notation.files.sources import other_format
from casino_notation.files.spreadsheets import OLD_OFFICE, ZIP, is_record, results_separator
from casino_notation.messages.files import format_name
from casino_notation.messages.spreadsheets import other_spreadsheet
from casino_notation.spreadsheets.delimited import separator_of, text_worksheet
from casino_notation.spreadsheets.reader import has_results
from casino_notation.spreadsheets.words import ROSTER, SUMS, words_of
from casino_notation.spreadsheets.workbook import worksheets_in
from casino_notation.spreadsheets.worksheet import Row, SpreadsheetError, Worksheet
from casino_notation.text.names import name_key, plain_words, tidy, unquote
from casino_notation.text.parser import english_keyword_of, terminal
from referee.messages import standings as say

_NAME_COLUMNS = ("name", "first", "last")
_PARTICLES = {"af", "av", "da", "de", "den", "der", "di", "la", "le", "van", "von"}


class RosterError(ValueError):
    """A roster cannot be used. The message names the line."""


class Roster(dict[str, str]):
    """The player's name for the `name_key` of each spelling."""

    def __init__(self) -> None:
        super().__init__()
        #: What looks like a mistake, each with the player whom it is about.
        self.remarks: list[tuple[str, str]] = []
        #: `Holm, Ada` is a name and its alias, unless the records have an Ada Holm. For each
        #: such whole name, this has the first of its parts.
        self.split_names: dict[str, str] = {}

    def enter(self, spellings: list[str]) -> None:
        for spelling in spellings:
            name = self.setdefault(name_key(spelling), spellings[0])
            if name_key(name) != name_key(spellings[0]):
                raise RosterError(say.stands_for_both(spelling, name, spellings[0]))


class _Line(NamedTuple):
    number: int
    #: The name, and then any aliases.
    spellings: list[str]
    is_under_headings: bool = False
    #: Whether a heading or an equals sign says that the rest are aliases.
    is_explicit: bool = True


def roster_of(aliases: Mapping[str, Iterable[str]]) -> Roster:
    """The player's name for each spelling, from each player's aliases."""
    roster = Roster()
    for name, others in aliases.items():
        roster.enter(list(map(tidy, [name, *([others] if isinstance(others, str) else others)])))
    return roster


def read_roster(data: bytes) -> Roster:
    """Reads text, CSV or .xlsx, or raises `RosterError`."""
    roster = Roster()
    seen: dict[str, _Line] = {}
    for line in _lines(data):
        name = line.spellings[0]
        try:
            roster.enter(line.spellings)
        except RosterError as error:
            why = error if line.is_explicit else say.with_heading_advice(error)
            raise RosterError(say.in_roster_line(line.number, why)) from None
        if remark := _remark(line, seen.setdefault(name_key(name), line)):
            roster.remarks.append((name, say.in_roster_line(line.number, remark)))
        if len(line.spellings) == 2 and not line.is_explicit and _unlike(*line.spellings):
            for parts in line.spellings, line.spellings[::-1]:
                roster.split_names[name_key(" ".join(parts))] = name
    return roster


def is_roster(data: bytes) -> bool:
    """Whether a file is a roster by its contents: it has a roster's headings, or only names.

    A file that holds games is none. A roster with a fault is one, so that the fault gets told.
    """
    try:
        if data.startswith(ZIP):
            sheets = _sheets(data)
            if any(map(has_results, sheets)) or any(map(_is_report, sheets)):
                return False
        lines = list(_lines(data))
    except _RowError:
        return True
    except RosterError:
        return False
    if any(line.is_under_headings for line in lines):
        return True
    is_enough = len(lines) > 1 or any(line.is_explicit and line.spellings[1:] for line in lines)
    return is_enough and all(_is_a_name(line.spellings) for line in lines)


class _RowError(RosterError):
    """A fault in a row under a roster's headings."""


def _is_a_name(spellings: list[str]) -> bool:
    words = [word for word in spellings[0].split() if word not in _PARTICLES]
    is_name = all(re.fullmatch(r"[^\W\d_][^\d!?(){}<>]*", w) and not w.islower() for w in words)
    is_tag = spellings[1:] and english_keyword_of(spellings[0] + ":")
    has_cards = any(re.match(r"(10|[2-9AKQJ])[SHDC♠♥♦♣] \w|[0-9]+[SHDC♠♥♦♣]", s) for s in spellings)
    return is_name and 0 < len(words) <= 5 and not (is_tag or has_cards)


def _unlike(name: str, alias: str) -> bool:
    """Whether the alias has neither the start of a word of the name, nor its initials."""
    words, others = plain_words(name), plain_words(alias)
    initials = "".join(word[0] for word in words)
    is_short = any(word.startswith(other[:3]) for word in words for other in others)
    return not (is_short or "".join(others) == initials)


def _remark(line: _Line, first: _Line) -> str | None:
    name, *aliases = line.spellings
    if first is not line and (line.is_under_headings or not line.is_explicit):
        return say.listed_twice(name, first.number, line.is_under_headings)
    if not line.is_explicit and (odd := [alias for alias in aliases if _unlike(name, alias)]):
        return say.with_heading_advice(say.odd_alias(odd[0], name))
    return None


def _sheets(data: bytes) -> list[Worksheet]:
    try:
        return [sheet for sheet in worksheets_in(data) if sheet.rows and not sheet.is_hidden]
    except SpreadsheetError as error:
        if error.problem.arguments == ("zip",):
            raise RosterError(say.roster_not_text(format_name("zip"))) from None
        raise RosterError(error.problem.words().message) from None


def _lines(data: bytes) -> Iterator[_Line]:
    if len(data) > limits.REQUEST_SIZE:
        raise RosterError(say.roster_too_large())
    if data.startswith(ZIP):
        return _of_workbook(_sheets(data))
    if data.startswith(OLD_OFFICE):
        raise RosterError(other_spreadsheet().words().message)
    text, _ = text_of(data)
    if other := other_format(text):
        raise RosterError(say.roster_not_text(format_name(other)))
    if results_separator(text) or (
        is_record(text) and re.search(r"(?im)^\W{0,9}(deal|result)\b", text)
    ):
        raise RosterError(say.games_as_roster())
    separator = None if is_record(text) else separator_of(text, _columns)
    try:
        sheet = text_worksheet(text, separator) if separator else Worksheet([])
    except SpreadsheetError as error:
        raise RosterError(error.problem.words().message) from None
    if _is_report(sheet):
        raise RosterError(say.report_as_roster())
    headings = _headings(sheet)
    if headings and len(headings.cells) > 1:
        return _of_worksheet(sheet, headings)
    return _of_list(text, headings.number if headings else 0)


def _of_workbook(sheets: list[Worksheet]) -> Iterator[_Line]:
    others = [sheet for sheet in sheets if not (has_results(sheet) or _is_report(sheet))]
    if sheets and not others:
        is_games = any(map(has_results, sheets))
        raise RosterError(say.games_as_roster() if is_games else say.report_as_roster())
    tables = [(sheet, headings) for sheet in others if (headings := _headings(sheet))]
    for sheet, headings in tables:
        yield from _of_worksheet(sheet, headings)
    for sheet in () if tables else others:
        for row in (row for row in sheet.rows if not _is_comment(row)):
            _check(row, range(len(row.cells)))
            yield _Line(row.number, row.filled, is_explicit=False)


def _is_comment(row: Row) -> bool:
    return bool(row.filled) and row.filled[0].startswith("#") and row.filled[0] != "#"


def _meanings(row: Row) -> list[str | None]:
    """`Alias 2` and `Name (in full)` are headings too."""
    texts = (re.sub(r"\(.*", "", cell.text) for cell in row.cells)
    return [
        "alias" if ROSTER.meaning(text.rstrip("0123456789")) == "alias" else ROSTER.meaning(text)
        for text in texts
    ]


def _columns(row: Row) -> list[str | None] | None:
    """The meaning of each column, if the row is a roster's headings."""
    meanings = _meanings(row)
    return meanings if set(meanings) & {*_NAME_COLUMNS} and not _is_comment(row) else None


def _headings(sheet: Worksheet) -> Row | None:
    """Under rows of several cells one known word is not enough, since Spiller is a surname."""
    is_at_top = True
    for row in sheet.rows[: limits.TITLE_ROWS]:
        if (columns := _columns(row)) and (is_at_top or len(list(filter(None, columns))) > 1):
            return row
        is_at_top &= _is_comment(row) or (len(row.filled) < 2 and "=" not in row.source)
    return None


def _is_report(sheet: Worksheet) -> bool:
    headings = _headings(sheet)
    return headings is not None and _meanings(headings).count("figure") > 1


def _check(row: Row, columns: Iterable[int]) -> None:
    if row.fault:
        raise _RowError(say.in_roster_line(row.number, row.fault.words().message))
    if any(row.cell(column).kind == "formula" for column in columns):
        raise _RowError(say.in_roster_line(row.number, say.formula_as_name()))


def _of_worksheet(sheet: Worksheet, headings: Row) -> Iterator[_Line]:
    columns = _meanings(headings)
    used = [i for i, meaning in enumerate(columns) if meaning not in (None, "other", "figure")]
    for row in sheet.rows:
        is_repeated = list(map(words_of, row.filled)) == list(map(words_of, headings.filled))
        if (
            row.number <= headings.number
            or is_repeated
            or (row.filled and row.filled[0][:2] == "# ")
        ):
            continue
        _check(row, used)
        beyond = [cell.text for cell in row.cells[len(columns) :] if cell.text]
        if beyond and columns[-1] != "alias":
            raise _RowError(say.in_roster_line(row.number, say.more_cells_than_headings()))
        cells: dict[str | None, list[str]] = {}
        for column in used:
            cells.setdefault(columns[column], []).append(row.cell(column).text)
        name, *aliases = map(str.strip, _name(cells).split("="))
        for cell in cells.get("alias", []) + beyond:
            aliases += map(str.strip, re.split("[,;=/|]", cell))
        if name and not SUMS.meaning(name):
            yield _Line(row.number, [name, *filter(None, aliases)], is_under_headings=True)
        elif any(aliases):
            raise _RowError(say.in_roster_line(row.number, say.alias_without_name()))


def _name(cells: dict[str | None, list[str]]) -> str:
    """Beside only a first or only a last name, the column Name holds the other."""
    name, first, middle, last = (
        next(filter(None, cells.get(part, [])), "") for part in ("name", "first", "middle", "last")
    )
    if "first" in cells and "last" in cells:
        return name or tidy(f"{first} {middle} {last}")
    if (
        name
        and set(plain_words(first + last)) <= set(plain_words(name))
        and (" " in name or not first + last)
    ):
        return name
    return tidy(f"{first} {middle} {name} {last}" if first else f"{name} {middle} {last}")


def _names_on(line: str) -> list[str]:
    field = re.compile(rf'\s*(?:({terminal("QUOTED").pattern})\s*|([^,;:=\t#"]*))([,;:=\t]|#.*|$)')
    names, position = [], 0
    while position < len(line):
        found = field.match(line, position)
        if found is None:
            raise RosterError(say.open_quote())
        names.append(tidy(unquote(found[1]) if found[1] else found[2]))
        position = found.end()
    return list(filter(None, names))


def _of_list(text: str, heading: int) -> Iterator[_Line]:
    """`heading` is the number of a line that says only `Name`, or 0."""
    for number, line in enumerate(text.split("\n"), 1):
        if number <= heading or (number == 1 and re.fullmatch(r"(?i)sep=\W", line)):
            continue
        try:
            if len(line) > limits.LINE_LENGTH:
                raise RosterError(say.line_too_long())
            names = _names_on(line)
        except RosterError as error:
            raise RosterError(say.in_roster_line(number, error)) from None
        if names:
            is_explicit = bool(re.match("[^#]*[=:]", line))
            yield _Line(number, names, bool(heading) and not names[1:], is_explicit)
