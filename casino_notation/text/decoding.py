"""From bytes, however they were saved, to lines of text."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from ..messages import files
from ..messages.problems import Problem
from .words import nordic_words

_BLOCK = 1 << 16

# UTF-32 comes first: its little-endian mark starts with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FORMATS: dict[str, files.OtherFormat] = {
    "PK\x03\x04": "zip",
    "%PDF": "pdf",
    "{\\rtf": "rtf",
    "\x1f\udc8b": "gzip",
}

# Bytes that do not decode travel as lone surrogates until `mend` gets their line.
SURROGATE = re.compile("[\ud800-\udfff]")
codecs.register_error("casino-damaged", lambda error: ("\ud800", getattr(error, "end", 0)))


def decode(stream: BinaryIO) -> Iterator[str]:
    """A stream's text in blocks, with every line end as LF."""
    data = stream.read(_BLOCK)
    while 0 < len(data) < 4 and (more := stream.read(_BLOCK)):
        data += more
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    errors = "surrogateescape" if encoding == "utf-8" else "casino-damaged"
    is_text = not data.startswith(b"PK\x03\x04")  # a workbook's bytes must come through unchanged
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), is_text)
    yield decoder.decode(data.removeprefix(codecs.BOM_UTF8))
    while data := stream.read(_BLOCK):
        yield decoder.decode(data)
    yield decoder.decode(b"", final=True)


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


def mend(line: str) -> tuple[str, Problem | None]:
    """The line as text, and what had to be assumed if it was not well encoded."""
    if line.isascii() or not SURROGATE.search(line):
        return line, None
    try:
        data = line.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        return SURROGATE.sub("\ufffd", line), files.damaged_character()
    text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    return text, files.not_utf8()


def text_of(data: bytes) -> tuple[str, str | None]:
    """A whole file as text, and in words what had to be assumed."""
    lines = list(map(mend, "".join(decode(io.BytesIO(data))).split("\n")))
    said = (assumed.words().message for _, assumed in lines if assumed)
    return "\n".join(text for text, _ in lines), next(said, None)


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
    return "utf-16" if _names_players(first_block.replace("\0", "")) else "binary"


def not_text(first_block: str) -> str | None:
    """The name that a user knows the `other_format` by."""
    other = other_format(first_block)
    return files.format_name(other) if other else None
