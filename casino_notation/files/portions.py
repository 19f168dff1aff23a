"""Cuts a large file between games, into portions that can be read apart."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from .. import limits
from ..json.reader import json_texts, read_json
from ..model import Game
from ..text.lines import split_lines
from ..typed.extent import is_game_line
from ..typed.reader import read_lines
from .encoding import Encoding, Source
from .sources import is_json, is_notation, read_blocks, read_source
from .spreadsheets import is_workbook

PORTION_SIZE = 1 << 17


class Portion(NamedTuple):
    """Whole games, as notation or as one line of JSON Lines."""

    file: str
    first_line: int
    text: str
    is_json: bool = False
    encoding: Encoding = Encoding()

    def games(self) -> Iterator[Game]:
        if self.is_json:
            games = read_json(self.first_line, [self.text], self.file)
        else:
            games = read_lines([self.text.split("\n")], self.file, self.first_line)
        return map(self.encoding.marked, games)


def portions(source: Source, file: str) -> Iterator[Portion | Game]:
    """The portions of a file, in order. What cannot be cut is read here, and comes as games."""
    if is_workbook(source.start):
        yield from read_source(source, file)
        return
    for part in _parts(source.blocks(), file):
        encoding = source.encoding
        yield encoding.marked(part) if isinstance(part, Game) else part._replace(encoding=encoding)


def _parts(blocks: Iterator[str], file: str) -> Iterator[Portion | Game]:
    first = next(blocks)
    blocks = chain([first], blocks)
    if is_notation(first):
        yield from _of_notation(split_lines(blocks, limits.LINE_LENGTH), file)
    elif not is_json(first):
        yield from read_blocks(blocks, file)
    else:
        for line, texts in json_texts(blocks):
            if line is None:
                yield from read_json(line, texts, file)
            else:
                yield Portion(file, line, "\n".join(texts), is_json=True)


def _of_notation(batches: Iterator[list[str]], file: str) -> Iterator[Portion | Game]:
    lines: list[str] = []
    first_line = 1
    size = 0
    for batch in batches:
        lines += batch
        size += sum(map(len, batch)) + len(batch)
        if size < PORTION_SIZE:
            continue
        # A portion must keep a game, so the cut is at the last Game line but not at the first.
        starts = (index for index in reversed(range(len(lines))) if is_game_line(lines[index]))
        cut = next(starts, 0)
        if next(starts, None) is not None:
            yield Portion(file, first_line, "\n".join(lines[:cut]))
            del lines[:cut]
            first_line += cut
            size = sum(map(len, lines))
        elif size > 8 * PORTION_SIZE:
            yield from read_lines(chain([lines], batches), file, first_line)
            return
    yield Portion(file, first_line, "\n".join(lines))
