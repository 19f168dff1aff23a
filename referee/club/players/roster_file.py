"""Reads a roster from a file: a spreadsheet with headings, or a list."""

import re
from collections.abc import Iterable, Iterator

from casino_notation import limits
from casino_notation.files.encoding import text_of
from casino_notation.files.sources import other_format
from casino_notation.files.spreadsheets import OLD_OFFICE, ZIP, is_record, results_separator
from casino_notation.messages.files import NoRecord, OtherFormat, format_name
from casino_notation.messages.language import _
from casino_notation.messages.spreadsheets import other_spreadsheet
from casino_notation.model.findings import Objection
from casino_notation.spreadsheets.delimited import separator_of, text_worksheet
from casino_notation.spreadsheets.reader import has_results
from casino_notation.spreadsheets.words import ASKING, ROSTER, SUMS, words_of
from casino_notation.spreadsheets.workbook import worksheets_in
from casino_notation.spreadsheets.worksheet import Row, Worksheet, is_error
from casino_notation.text.names import name_key, plain_words, quote, tidy
from casino_notation.text.parser import english_keyword_of

from .roster import Roster, RosterError, in_line
from .roster_list import RosterEntry, error_remark, list_entries, literal_entries

_NAME_COLUMNS = ("name", "first", "last")
_PARTICLES = {"af", "av", "da", "de", "den", "der", "di", "la", "le", "van", "von"}


class _RowError(RosterError):
    """A fault in a row under a roster's headings."""


def read_roster(data: bytes, is_literal: bool = False) -> Roster:
    """Reads text, CSV or .xlsx, or raises `RosterError`.

    In a literal list, as an event keeps it, no line is a title and no number or bullet a mark.
    """
    roster = Roster()
    seen: dict[str, RosterEntry] = {}
    for entry in _entries(data, roster, is_literal):
        first = seen.setdefault(name_key(entry.spellings[0]), entry)
        fields = {"name": entry.spellings[0], "line": first.line}
        try:
            roster.enter(entry.spellings)
        except RosterError as error:
            raise RosterError(in_line(entry.line, error)) from None
        if first is entry or is_literal:
            continue
        said = _(
            "{name} is on line {line} too; if they are two people, give them different names, and "
            "otherwise remove one of the lines",
            **fields,
        )
        if first.details and entry.details and first.details != entry.details:
            raise RosterError(in_line(entry.line, said))
        if not (entry.details or entry.spellings[1:]):
            roster.repeats.append(in_line(entry.line, said))
    return roster


def is_roster(data: bytes) -> bool:
    """Whether a file is a roster by its contents: it has a roster's headings, or only names.

    A file that holds games is none. A roster with a fault is one, so that the fault gets told.
    """
    roster = Roster()
    try:
        if data.startswith(ZIP):
            sheets = _sheets(data)
            if any(map(has_results, sheets)) or any(map(_is_report, sheets)):
                return False
        lines = [entry.spellings for entry in _entries(data, roster, is_literal=False)]
    except _RowError:
        return True
    except RosterError:
        return False
    lines += map(list, roster.unclear)
    if lines and roster.has_headings:
        return True
    return (len(lines) > 1 or (b"=" in data and any(lines))) and all(map(_is_a_name, lines))


def _is_a_name(spellings: list[str]) -> bool:
    words = [word for word in spellings[0].split() if word not in _PARTICLES]
    is_name = all(re.fullmatch(r"[^\W\d_][^\d!?(){}<>]*", w) and not w.islower() for w in words)
    is_tag = spellings[1:] and english_keyword_of(spellings[0] + ":")
    has_cards = any(re.match(r"(10|[2-9AKQJ])[SHDC♠♥♦♣] \w|[0-9]+[SHDC♠♥♦♣]", s) for s in spellings)
    return is_name and 0 < len(words) <= 5 and not (is_tag or has_cards)


def _not_text(other: OtherFormat) -> RosterError:
    return RosterError(_("the roster is {what}, not plain text", what=format_name(other)))


def _not_players(is_games: bool) -> RosterError:
    if is_games:
        return RosterError(_("this file holds games, not a list of players"))
    return RosterError(_("this file is a table of standings or of moves, not a list of players"))


def _sheets(data: bytes) -> list[Worksheet]:
    try:
        return [sheet for sheet in worksheets_in(data) if sheet.rows and not sheet.is_hidden]
    except NoRecord:
        raise _not_text("zip") from None
    except Objection as error:
        raise RosterError(error.message) from None


def _entries(data: bytes, roster: Roster, is_literal: bool) -> Iterator[RosterEntry]:
    if len(data) > limits.REQUEST_SIZE:
        raise RosterError(_("a roster may hold at most {size} MiB", size=limits.REQUEST_SIZE >> 20))
    if data.startswith(ZIP):
        return _of_workbook(_sheets(data), roster)
    if data.startswith(OLD_OFFICE):
        raise RosterError(other_spreadsheet().message)
    text, assumed = text_of(data)
    roster.remarks += [assumed] if assumed else []
    if other := other_format(text):
        raise _not_text(other)
    if results_separator(text) or (
        is_record(text) and re.search(r"(?im)^\W{0,9}(deal|result)\b", text)
    ):
        raise _not_players(is_games=True)
    separator = None if is_record(text) else separator_of(text, _columns)
    try:
        sheet = text_worksheet(text, separator) if separator else Worksheet([])
    except Objection as error:
        raise RosterError(error.message) from None
    if _is_report(sheet):
        raise _not_players(is_games=False)
    headings = _headings(sheet)
    if headings and len(headings.cells) > 1:
        return _of_worksheet(sheet, headings, roster)
    lines = list(enumerate(text.split("\n"), 1))
    if is_literal:
        return literal_entries(lines[headings.number if headings else 0 :])
    roster.has_headings = headings is not None
    return list_entries(lines, roster)


def _of_workbook(sheets: list[Worksheet], roster: Roster) -> Iterator[RosterEntry]:
    others = [sheet for sheet in sheets if not (has_results(sheet) or _is_report(sheet))]
    if sheets and not others:
        raise _not_players(is_games=any(map(has_results, sheets)))
    tables = [(sheet, headings) for sheet in others if (headings := _headings(sheet))]
    for sheet, headings in tables:
        yield from _of_worksheet(sheet, headings, roster)
    for sheet in () if tables else others:
        for row in sheet.rows:
            _check(row, range(len(row.cells)))
        yield from list_entries([(row.number, _as_a_line(row)) for row in sheet.rows], roster)


def _as_a_line(row: Row) -> str:
    return ";".join(quote(text) if re.search('[,;"]', text) else text for text in row.filled)


def _is_comment(row: Row) -> bool:
    return bool(row.filled) and row.filled[0].startswith("#") and row.filled[0] != "#"


def _meanings(row: Row) -> list[str | None]:
    """`Alias 2`, `Name (in full)` and `What is your name?` are headings too."""
    worded = (words_of(re.sub(r"\(.*", "", cell.text)) for cell in row.cells)
    texts = (" ".join(word for word in words if not ASKING.meaning(word)) for words in worded)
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
        raise _RowError(in_line(row.number, row.fault.message))
    if any(row.cell(column).kind == "formula" for column in columns):
        said = _("a formula was saved without its value; open the workbook, and save it again")
        raise _RowError(in_line(row.number, said))


def _of_worksheet(sheet: Worksheet, headings: Row, roster: Roster) -> Iterator[RosterEntry]:
    roster.has_headings, columns = True, _meanings(headings)
    used = [i for i, meaning in enumerate(columns) if meaning not in (None, "other", "figure")]
    for row in sheet.rows:
        is_repeated = list(map(words_of, row.filled)) == list(map(words_of, headings.filled))
        is_remark = row.filled and row.filled[0].startswith("# ")
        if row.number <= headings.number or is_repeated or is_remark:
            continue
        _check(row, used)
        beyond = [cell.text for cell in row.cells[len(columns) :] if cell.text]
        if beyond and columns[-1] != "alias":
            said = _(
                "it has more cells than there are headings; put double quotes round a name "
                "with a comma"
            )
            raise _RowError(in_line(row.number, said))
        cells: dict[str | None, list[str]] = {}
        for column, meaning in enumerate(columns):
            cells.setdefault(meaning, []).append(row.cell(column).text)
        names = (text for kind in _NAME_COLUMNS for text in cells.get(kind, []))
        if error := next(filter(is_error, names), ""):
            roster.remarks.append(error_remark(row.number, error))
            continue
        cells = {kind: [t for t in texts if not is_error(t)] for kind, texts in cells.items()}
        name, *aliases = map(str.strip, _name(cells).split("="))
        for cell in cells.get("alias", []) + beyond:
            aliases += map(str.strip, re.split("[,;=/|]", cell))
        parts = (text for kind in _NAME_COLUMNS for text in cells.get(kind, []))
        is_a_sum = SUMS.meaning(" ".join(text for text in parts if not text.isdigit()))
        if name.strip("`") and not is_a_sum:
            details = (name_key(t) for t in cells.get("other", []) if any(map(str.isalpha, t)))
            yield RosterEntry(row.number, [name, *filter(None, aliases)], tuple(details))
        elif any(aliases):
            raise _RowError(in_line(row.number, _("it has an alias, but no name")))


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
