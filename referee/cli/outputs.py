"""Writes output whole or not at all."""

import os
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from ..saving.files import write_files
from .console import write_record


@contextmanager
def spooled(pieces: Iterable[str]) -> Iterator[IO[str]]:
    """All the pieces in a temporary file, so that nothing is written if one of them fails."""
    with tempfile.SpooledTemporaryFile(1 << 20, "w+", encoding="utf-8", newline="") as spool:
        for piece in pieces:
            spool.write(piece)
        yield spool


def stream_named(path: str) -> str | None:
    """`stdout` or `stderr`, if a path is a name for that stream or a link to such a name."""
    if path == "-":
        return "stdout"
    for _link in range(8):
        path = os.path.abspath(path)
        for number, name in (1, "stdout"), (2, "stderr"):
            if path in (f"/dev/{name}", f"/dev/fd/{number}", f"/proc/self/fd/{number}"):
                return name
        if not os.path.islink(path):
            break
        path = os.path.join(os.path.dirname(path), os.readlink(path))
    return None


def blocks_of(spool: IO[str]) -> Iterator[str]:
    """From its start, however much of it was read before."""
    spool.seek(0)
    return iter(lambda: spool.read(1 << 16), "")


def deliver(spool: IO[str], path: str | None, private: bool = False) -> None:
    """Copies a spool to stdout, or puts it in place of a file in one step."""
    if path is None or stream_named(path) == "stdout":
        for block in blocks_of(spool):
            write_record(block)
    elif stream_named(path):
        sys.stderr.writelines(blocks_of(spool))
    elif os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device
        with open(path, "w", encoding="utf-8", newline="") as out:
            out.writelines(blocks_of(spool))
    else:
        write_files({Path(path): map(str.encode, blocks_of(spool))}, private=private)


def same_as(spool: IO[str], path: str) -> bool:
    """Whether a file holds exactly the spool's text."""
    with open(path, "rb") as file:
        blocks = map(str.encode, blocks_of(spool))
        return all(file.read(len(block)) == block for block in blocks) and not file.read(1)
