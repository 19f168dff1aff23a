"""The sheets of an .xlsx workbook."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import Any

from .. import limits
from ..messages import files
from ..messages import spreadsheets as say
from ..messages.language import _
from ..model.findings import Objection
from ..text.names import tidy
from .worksheet import Cell, Row, Worksheet, cell_text

_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})""")
#: The namespace of Strict Open XML, in which openpyxl finds no sheets.
_STRICT = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
#: Excel's own last row. Rows that only have a format may reach it.
_LAST_ROW = 1 << 20
_Cells = dict[int, dict[int, Cell]]


def worksheets_in(data: bytes) -> list[Worksheet]:
    """Raises `Objection` for any other zip archive, and for a damaged or oversized one."""
    if len(data) > limits.TABLE_SIZE:
        raise say.too_large()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns of each feature that it leaves out
            _check(archive)
            return list(_sheets(data, archive))
    except (Objection, ImportError):
        raise
    except Exception:  # zipfile and openpyxl have no one exception for a damaged file
        raise say.damaged_workbook() if b"xl/" in data else files.NoRecord("zip") from None


def _check(archive: zipfile.ZipFile) -> None:
    names = archive.namelist()
    if "mimetype" in names and b"spreadsheet" in archive.open("mimetype").read(100):
        raise say.other_spreadsheet()
    if any(name.endswith((".iwa", "Index.zip")) for name in names):
        said = _(
            "this file is from Apple's Numbers or Pages, and cannot be read; export it to Excel "
            "or CSV"
        )
        raise Objection(said, code="no-game")
    if not any(name.startswith("xl/") for name in names):
        raise files.NoRecord("zip")
    if sum(member.file_size for member in archive.infolist()) > limits.TABLE_SIZE:
        raise say.too_large()
    for member in archive.infolist():
        # Other ways of packing, and XML entities, could unpack to more than is declared.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise say.damaged_workbook()
        with archive.open(member) as part:
            xml = part.read(member.file_size + 1).replace(b"\0", b"")
        if b"<!ENTITY" in xml:
            raise say.damaged_workbook()
        if member.filename == "xl/workbook.xml" and _STRICT in xml:
            said = _(
                "this workbook is saved as Strict Open XML, which cannot be read; save it as an "
                "ordinary Excel workbook or as CSV"
            )
            raise Objection(said, code="no-game")


def _sheets(data: bytes, archive: zipfile.ZipFile) -> Iterator[Worksheet]:
    from openpyxl import load_workbook  # it takes longer to load than a game takes to check

    def opened(data_only: bool) -> Any:
        stream = io.BytesIO(data)
        return load_workbook(stream, read_only=True, data_only=data_only, keep_links=False)

    room, unread = limits.TABLE_ROWS, limits.TABLE_SIZE
    with closing(opened(True)) as values, closing(opened(False)) as formulas:
        for sheet, written in zip(values.worksheets, formulas.worksheets, strict=True):
            xml = archive.read(sheet._worksheet_path)
            if (unread := unread - len(xml)) < 0:  # many sheets may name one part
                raise say.too_large()
            cells = _values(sheet, room)
            if re.search(rb"<(\w+:)?f[ >/]", xml):
                _mark_formulas(written, cells)
            _fill_merged(xml, cells)
            rows = _rows(cells)
            room -= len(rows)
            yield Worksheet(rows, tidy(sheet.title), sheet.sheet_state != "visible")


def _written(sheet: Any) -> Iterator[tuple[int, int, Any]]:
    """Each cell that holds something, with its row from 1 and its column from 0."""
    sheet.reset_dimensions()  # some programs state a size that is too small
    for number, row in enumerate(islice(sheet.iter_rows(), _LAST_ROW), 1):
        for column, cell in enumerate(row):
            # A formula whose value is an empty text has no value but the type.
            if cell.value is not None or cell.data_type == "str":
                yield number, column, cell


def _values(sheet: Any, room: int) -> _Cells:
    cells: _Cells = {}
    for number, column, cell in _written(sheet):
        if column >= limits.TABLE_COLUMNS:
            said = _("a sheet may have at most {limit} columns", limit=limits.TABLE_COLUMNS)
            raise Objection(said, code="limit")
        read = _cell(cell.value)
        is_struck = cell.font and cell.font.strike
        cells.setdefault(number, {})[column] = read._replace(kind="struck") if is_struck else read
        if len(cells) > room:
            raise say.too_many_rows()
    return cells


def _cell(value: object) -> Cell:
    if isinstance(value, datetime.datetime | datetime.date | datetime.time | datetime.timedelta):
        return Cell(str(value).removesuffix(" 00:00:00"), "date")
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    text = "" if value is None else str(value)[: limits.LINE_LENGTH]
    return Cell(cell_text(text))


def _mark_formulas(sheet: Any, cells: _Cells) -> None:
    for number, column, cell in _written(sheet):
        is_unsaved = cell.data_type == "f" and column not in cells.get(number, ())
        if is_unsaved and column < limits.TABLE_COLUMNS:
            text = _cell(getattr(cell.value, "text", cell.value)).text
            cells.setdefault(number, {})[column] = Cell(text or "=", "formula")
            if len(cells) > limits.TABLE_ROWS:
                raise say.too_many_rows()


def _fill_merged(xml: bytes, cells: _Cells) -> None:
    """A cell that is merged downwards holds for each of its rows."""
    from openpyxl.utils import range_boundaries

    steps = limits.TABLE_ROWS * limits.TABLE_COLUMNS
    for found in _MERGED.finditer(xml):
        left, top, _right, bottom = (edge or 1 for edge in range_boundaries(found[1].decode()))
        if first := cells.get(top, {}).get(left - 1):
            if (steps := steps - abs(bottom - top)) < 0:
                raise say.damaged_workbook()
            repeated = first if first.kind == "formula" else Cell(first.text, "merged")
            for number in filter(cells.__contains__, range(top + 1, bottom + 1)):
                cells[number][left - 1] = repeated


def _rows(cells: _Cells) -> list[Row]:
    width = max((max(row) + 1 for row in cells.values()), default=0)
    rows, empty = [], Cell()
    said = _("something in this row is struck through; delete it, or take the line away")
    for number, found in sorted(cells.items()):
        row = tuple(found.get(column, empty) for column in range(width))
        source = " | ".join(cell.text[:80] for cell in row).rstrip(" |")
        is_struck = any(cell.kind == "struck" and cell.text for cell in row)
        rows.append(Row(number, row, source, Objection(said) if is_struck else None))
    return [row for row in rows if row.filled]
