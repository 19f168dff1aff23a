"""A sheet of rows and cells, whichever kind of file it came from."""

import re
from typing import Literal, NamedTuple

from ..model.findings import Objection
from ..text.names import tidy

#: A `merged` cell repeats the one above it, and a `formula` was saved without its value.
CellKind = Literal["text", "date", "merged", "formula", "struck"]


#: As Excel and LibreOffice show them in English and the Nordic languages.
_ERROR = re.compile(r"#[\w/.]+[!?]|#[A-Z]/[A-Z]|#NV|#{3,}|(Err|Feil|Fel|Fejl|Virhe): ?[0-9]{3}")


def cell_text(written: str) -> str:
    """On one line. Excel stores a carriage return as `_x000D_`, and exports pass that on."""
    return tidy(" ".join(re.sub("(?i)_x000[9ad]_", " ", written).split()))


def is_error(text: str) -> bool:
    return bool(_ERROR.fullmatch(text))


class Cell(NamedTuple):
    text: str = ""
    kind: CellKind = "text"


class Row(NamedTuple):
    """A row that is not empty."""

    number: int
    cells: tuple[Cell, ...]
    #: The row as a finding shows it.
    source: str
    #: Why it cannot be read as it stands.
    fault: Objection | None = None

    def cell(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else Cell()

    @property
    def filled(self) -> list[str]:
        return [cell.text for cell in self.cells if cell.text and cell.kind != "merged"]


class Worksheet(NamedTuple):
    rows: list[Row]
    #: Only the sheets of a workbook have names.
    name: str = ""
    is_hidden: bool = False
