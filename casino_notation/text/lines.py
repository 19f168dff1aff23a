"""From blocks of text to lines."""

import re
from collections.abc import Iterable, Iterator

SURROGATE = re.compile("[\ud800-\udfff]")


def with_lf(text: str) -> str:
    """Text that is decoded already, with every line end as LF."""
    return text.replace("\r\n", "\n").replace("\r", "\n")


def split_lines(blocks: Iterable[str], longest: int) -> Iterator[list[str]]:
    """The lines of the blocks, a list at a time.

    A line that goes far past `longest` is cut, though never to within the limit, so that memory
    stays flat and the reader still refuses it.
    """
    pending: list[str] = []
    size = 0
    for block in blocks:
        lines = block.split("\n")
        if size <= longest:
            pending.append(lines[0])
            size += len(lines[0])
        if len(lines) > 1:
            lines[0] = "".join(pending)
            pending = [lines.pop()]
            size = len(pending[0])
            yield lines
    if size:
        yield ["".join(pending)]
