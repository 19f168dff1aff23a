"""Reads games from a file, a stream or a string, in whichever form they are."""

import io
import os
import re
from collections.abc import Iterator
from itertools import chain
from typing import IO

from .. import limits
from ..json.reader import json_texts, read_json
from ..messages import files
from ..model import Game
from ..text.lines import SURROGATE, split_lines, with_lf
from ..text.words import nordic_words
from ..typed.reader import read_lines
from .encoding import Source
from .spreadsheets import is_workbook, read_results, read_workbook, results_separator

_JSON = re.compile(r"""\s*(\{\s*(["'}]|\Z)|\[\s*([\[\]{]|\Z))""")
_OTHER_FORMATS: dict[str, files.OtherFormat] = {
    "PK\x03\x04": "zip",
    "%PDF": "pdf",
    "{\\rtf": "rtf",
    "\x1f": "gzip",
}


def _names_players(text: str) -> bool:
    lower = text.lower()
    return any(word in lower for word in ("players", *nordic_words("heads", "players")))


def other_format(first_block: str) -> files.OtherFormat | None:
    """What a file is, if its start shows that it is no record."""
    for mark, other in _OTHER_FORMATS.items():
        if first_block.startswith(mark):
            return other
    if "\0" not in first_block or _names_players(first_block):
        return None
    return "utf-16" if re.search("(?:[ -~]\0){6}", first_block[:200]) else "binary"


def is_json(first_block: str) -> bool:
    return bool(_JSON.match(first_block)) and not other_format(first_block)


def is_notation(first_block: str) -> bool:
    return not (is_json(first_block) or other_format(first_block) or results_separator(first_block))


def read_blocks(blocks: Iterator[str], file: str | None = None) -> Iterator[Game]:
    first = next(blocks)
    blocks = chain([first], blocks)
    if is_json(first):
        for line, texts in json_texts(blocks):
            yield from read_json(line, texts, file)
    elif other := other_format(first):
        yield Game(findings=(files.NoRecord(other).finding(1),), file=file, line=1)
    elif separator := results_separator(first):
        yield from read_results(blocks, separator, file)
    else:
        yield from read_lines(split_lines(blocks, limits.LINE_LENGTH), file)


def read_source(source: Source, file: str | None = None) -> Iterator[Game]:
    if is_workbook(source.start):
        return read_workbook(source.data(limits.TABLE_SIZE), file)
    return source.marked(read_blocks(source.blocks(), file))


def read_bytes(data: bytes, file: str | None = None) -> Iterator[Game]:
    yield from read_source(Source(io.BytesIO(data)), file)


def read_text(text: str, file: str | None = None) -> Iterator[Game]:
    """No report could be written with a lone surrogate in it."""
    text = with_lf(SURROGATE.sub("\ufffd", text).removeprefix("\ufeff"))
    return read_blocks(iter([text]), file)


def read_games(path: str | os.PathLike[str] | IO[bytes] | IO[str]) -> Iterator[Game]:
    """The games in a file of notation, JSON, JSON Lines or results (CSV, .xlsx), one at a time.

    It takes a path or an open file. Bad content never raises: it gives a game with findings. A
    file that cannot be opened raises `OSError` when the first game is asked for.
    """
    if not isinstance(path, str | bytes | os.PathLike):
        name, held = getattr(path, "name", None), path.read()
        name = name if isinstance(name, str) else None
        yield from read_text(held, name) if isinstance(held, str) else read_bytes(held, name)
        return
    with open(path, "rb") as stream:
        yield from read_source(Source(stream), os.fspath(path))


def parse(text: str) -> list[Game]:
    """The games in a string, read as `read_games` reads a file."""
    if not isinstance(text, str):
        raise TypeError(
            f"parse() takes text, not {type(text).__name__}; for a file use read_games()"
        )
    return list(read_text(text))
