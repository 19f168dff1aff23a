"""Peels off what a mail, a chat, a spreadsheet or a habit of writing has put around a line.

What is peeled off becomes spaces, so every column still points into the user's own line.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from ..messages.language import _
from ..messages.prose import listed

Wrapping = Literal["mail", "bullet", "time", "sender", "cells", "full stop", "remark"]

_DATE = r"\d{1,4}[./-]\d{1,2}(?:[./-]\d{2,4})?\.?"
_TIME = r"\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:\s?[ap]\.?m\.?)?"
_STAMP = rf"(?:{_DATE},?\s+(?:kl\.?\s*|at\s+)?)?{_TIME}(?:,?\s+{_DATE})?"
#: What may stand before a line, in any order.
_BEFORE: dict[Wrapping, re.Pattern[str]] = {
    "mail": re.compile(r"\s*>[>\s]*"),
    "bullet": re.compile(r"\s*(?:[•◦▪‣●·]|[-–—*](?=\s+\S))"),
    "time": re.compile(rf"(?i)\s*(?:\[{_STAMP}\]|{_STAMP}(?=\s))(?:\s+[-–](?=\s))?"),
}
_SENDER = re.compile(r"\s*(?:<([^<>]{1,60})>|([^:#]{1,60}):)(?=\s|$)")
_REMARK = re.compile(r"\(([^()]*)\)")
_FULL_STOP = re.compile(r"(?:(?<!\.)(?<!\s[^\W\d_])|(?<=\.\.\.))\.(?=\s*$)")
_CELL = r'\s*"((?:[^"]|"")*)"\s*(?={0}|$)|[^{0}]*'
_MOST_LAYERS = 6


class Peeled(NamedTuple):
    #: As long as the user's line.
    text: str
    wrappings: frozenset[Wrapping] = frozenset()
    #: Who sent it in a chat, and what stood in brackets.
    sender: str | None = None
    remarks: tuple[str, ...] = ()

    def without(self, wrapping: Wrapping, start: int, end: int) -> "Peeled":
        return self.instead(wrapping, self.text[:start] + " " * (end - start) + self.text[end:])

    def instead(self, wrapping: Wrapping, text: str) -> "Peeled":
        return self._replace(text=text, wrappings=self.wrappings | {wrapping})


def in_words(wrappings: set[Wrapping]) -> str:
    names = {
        "mail": _("the > of a quoted mail"),
        "time": _("times of day"),
        "sender": _("the senders of messages"),
        "cells": _("the cells of a spreadsheet"),
        "bullet": _("bullets"),
        "full stop": _("closing full stops"),
        "remark": _("remarks in brackets, which are kept as comments"),
    }
    return listed(name for wrapping, name in names.items() if wrapping in wrappings)


def peelings(text: str) -> Iterator[Peeled]:
    """What a line may be without its wrappings. Those that leave the most come first."""
    seen = set()
    for outer in _fronts(Peeled(text)):
        for cells in _without_cells(outer):
            for inner in _fronts(cells) if cells is not outer else [cells]:
                for peeled in _endings(inner):
                    if peeled.text not in seen:
                        seen.add(peeled.text)
                        yield peeled


def _fronts(line: Peeled) -> Iterator[Peeled]:
    """A name after a time may be the sender of a message, or the player who moves."""
    known = line.wrappings
    for _layer in range(_MOST_LAYERS):
        found = next(((w, m) for w, p in _BEFORE.items() if (m := p.match(line.text))), None)
        if found is None:
            break
        line = line.without(found[0], 0, found[1].end())
    sender = _SENDER.match(line.text) if "time" in line.wrappings - known else None
    if not (sender and sender[1]):
        yield line
    if sender:
        name = (sender[1] or sender[2]).strip()
        yield from _fronts(line.without("sender", 0, sender.end())._replace(sender=name))


def _without_cells(line: Peeled) -> Iterator[Peeled]:
    """The line without quotes and empty cells at its ends, and then with its cells run together."""
    said = line.text
    separator = next((mark for mark in "\t;" if mark in said), ",")
    cells: list[str] = []
    position, pattern = 0, re.compile(_CELL.format(separator))
    while position <= len(said) and (cell := pattern.match(said, position)):
        cells.append(cell[0] if cell[1] is None else _unquoted(cell[0]))
        position = cell.end() + 1
    filled = [index for index, cell in enumerate(cells) if cell.strip()] or [0]
    joints = [separator if filled[0] <= n < filled[-1] else " " for n in range(len(cells) - 1)]
    trimmed = "".join(map(str.__add__, cells, [*joints, ""]))
    if not said.lstrip().startswith('"') and '"' in said:  # the quotes may be those of a name
        yield line
    yield line if trimmed.split() == said.split() else line.instead("cells", trimmed)
    if len(filled) > 1 and not (separator == "," and ", " in trimmed and '"' not in said):
        yield line.instead("cells", " ".join(cells))
    yield line


def _unquoted(cell: str) -> str:
    first, last = cell.index('"'), cell.rindex('"')
    inside = re.sub(r'""(.*?)""', r' "\1" ', cell[first + 1 : last])
    return f"{cell[:first]} {inside} {cell[last + 1 :]}"


def _endings(line: Peeled) -> Iterator[Peeled]:
    yield line
    end = len(line.text.partition("#")[0])
    for remark in _REMARK.finditer(line.text, 0, end):
        line = line.without("remark", *remark.span())
        line = line._replace(remarks=(*line.remarks, remark[1].strip()))
    if stop := _FULL_STOP.search(line.text, 0, end):
        line = line.without("full stop", *stop.span())
    yield line
