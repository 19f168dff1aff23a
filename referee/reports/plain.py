"""Keeps users' text as text in a terminal, a JSON file and a spreadsheet."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

# Control characters, line separators, direction overrides, and halves of surrogate pairs.
_UNSAFE = re.compile("[\0-\b\n-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_UNSAFE_IN_JSON = re.compile("[\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

#: Gives a piece of text a role, such as `error` or `strong`, which a terminal may show in colour.
Paint = Callable[[str, str], str]


def unpainted(text: str, role: str) -> str:
    return text


def safe(text: str) -> str:
    """One line, with each character that a terminal would obey written as an escape."""
    if text.isprintable():
        return text
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], text)


def width(text: str) -> int:
    """How many columns of a terminal the text fills."""
    if text.isascii():
        return len(text)
    narrow = [c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf")]
    return len(narrow) + sum(unicodedata.east_asian_width(c) in "WF" for c in narrow)


def columns(rows: Sequence[Sequence[str]], left: Iterable[int] = (0,)) -> list[str]:
    """Rows lined up in columns, to the right except for those in `left`."""
    cells = [[safe(cell) for cell in row] for row in rows]
    count = max(map(len, cells), default=0)
    widths = [max(width(row[i]) for row in cells if i < len(row)) for i in range(count)]
    to_left = set(left)

    def padded(index: int, cell: str) -> str:
        padding = " " * (widths[index] - width(cell))
        return cell + padding if index in to_left else padding + cell

    return ["  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in cells]


def dumps(data: object) -> str:
    """JSON on one line, with accents as they are."""
    text = json.dumps(data, ensure_ascii=False)
    return _UNSAFE_IN_JSON.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def document(head: Mapping[str, object], games: Iterable[str]) -> Iterator[str]:
    """A JSON document in pieces, from games that are JSON text already."""
    yield dumps(head)[:-1] + ', "games": ['
    for index, game in enumerate(games):
        yield (",\n" if index else "\n") + game
    yield "\n]}\n"


#: Without it, spreadsheets read UTF-8 as some other encoding.
CSV_MARK = "\ufeff"


def csv_text(rows: Iterable[Sequence[object]], separator: str) -> str:
    """Text that a spreadsheet would take for a formula gets an apostrophe before it.

    Where cells are parted by `;` the decimal mark is a comma, and 1.5 would be the first of May.
    """

    def cell(value: object) -> object:
        if isinstance(value, float) and separator == ";":
            return str(value).replace(".", ",")
        if not isinstance(value, str):
            return value
        text = safe(value.replace("\t", " "))
        return f"'{text}" if text.lstrip().startswith(tuple("=+-@")) else text

    out = io.StringIO()
    # Quotes keep a ; in a name from starting a new cell where that is the list separator.
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(cell, row) for row in rows)
    return out.getvalue()
