"""From bytes, however they were saved, to text. charset-normalizer names the encoding."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain
from math import inf
from typing import BinaryIO, NamedTuple

from ..messages.language import _
from ..model import Game
from ..model.findings import Objection

_BLOCK = 1 << 16
#: The likeliest first. With more to choose from, many a short Nordic file is misread.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
#: What Windows-1252 makes of the UTF-8 for an accented letter, a dash, a suit or a byte order mark.
_UTF_8_MISREAD = re.compile("[ÃÂ][\xa0-\xbf…„†–˜œ‰]|â[€™]|ï»¿")
#: Words in plain bytes. In UTF-16 they are read as Chinese.
_PLAIN_WORDS = re.compile(b"[A-Za-z :]{7}")


def _encoding_of(data: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to load, and plain ASCII needs none

    # Its own favourite for the UTF-8 of PÄÄTÖS is Windows-1252, so it only tells which ones fit.
    fit = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    return min((match.encoding for match in fit), key=_ENCODINGS.index, default="utf_8")


class Encoding(NamedTuple):
    name: str = "ascii"
    #: Whether some bytes did not fit it, and were read as U+FFFD.
    is_damaged: bool = False

    def _is_spoilt(self, text: str) -> bool:
        is_misread = self.name == "cp1252" and _UTF_8_MISREAD.search(text)
        is_mixed = self.name == "utf_16" and _PLAIN_WORDS.search(text.encode(self.name))
        return bool(is_misread or is_mixed) or (self.is_damaged and "\ufffd" in text)

    def objection_to(self, text: str) -> Objection | None:
        """What the user should know about a text that was read so."""
        if self._is_spoilt(text):
            said = _("some letters cannot be read: the file is damaged, or mixes two encodings")
            hint = _(
                "use the files that it was joined from, or correct the letters and save it as UTF-8"
            )
            return Objection(said, hint, code="encoding")
        if self.name == "cp1252":
            said = _("this file is not UTF-8, and was read as Windows-1252")
            return Objection(said, _("check the names, and save it as UTF-8"), code="encoding")
        return None

    def marked(self, game: Game) -> Game:
        """The game with an error if some of its letters are spoilt, or else any warning."""
        if self.name not in ("cp1252", "utf_16") and not self.is_damaged:
            return game
        texts = {found.line: found.source for found in game.findings}
        texts |= {entry.line: entry.text for entry in game.entries()}
        texts |= {game.line: game.row} if game.row else {}
        lines = [(line or 1, text) for line, text in texts.items() if not text.isascii()]
        spoilt = [(line, text) for line, text in lines if self._is_spoilt(text)]
        line, text = min(spoilt or lines, default=(0, ""))
        if not (text and (objection := self.objection_to(text))):
            return game
        found = game.placed(objection.finding(line, text, "error" if spoilt else "warning"))
        findings = sorted([found, *game.findings], key=lambda finding: finding.line or 0)
        return replace(game, findings=tuple(findings), sides=() if spoilt else game.sides)


class Source:
    """A stream of bytes, to be read once: as blocks of text, or whole.

    The first block that is not plain ASCII decides the encoding, so memory stays flat.
    """

    def __init__(self, stream: BinaryIO, watch: Callable[[int], object] = int) -> None:
        """`watch` is told the size of each block that is read."""
        self._stream, self._watch = stream, watch
        self.start = self._block()
        #: As far as the blocks have been read.
        self.encoding = Encoding()

    def _block(self) -> bytes:
        """It is made to end in ASCII, so that no character is cut in two in any encoding."""
        data = self._stream.read(_BLOCK)
        while not data[-2:].isascii() and len(data) < 2 * _BLOCK and (more := self._stream.read(4)):
            data += more
        self._watch(len(data))
        return data

    def data(self, most: int) -> bytes:
        return self.start + self._stream.read(most)

    def marked(self, games: Iterable[Game]) -> Iterator[Game]:
        """Games that are read from its blocks, with what there is to say of their encoding."""
        return (self.encoding.marked(game) for game in games)

    def blocks(self) -> Iterator[str]:
        """At least one, with every line end as LF."""
        decoder = codecs.getincrementaldecoder("ascii")()
        newlines = io.IncrementalNewlineDecoder(None, translate=True)
        for data in chain([self.start], iter(self._block, b""), [b""]):
            if self.encoding.name == "ascii" and not data.isascii():
                self.encoding = Encoding(_encoding_of(data))
                decoder = codecs.getincrementaldecoder(self.encoding.name)("replace")
            text = decoder.decode(data, final=not data)
            # A file may well hold U+FFFD itself, from an earlier reading.
            if text.count("\ufffd") > data.count("\ufffd".encode()):
                self.encoding = self.encoding._replace(is_damaged=True)
            text = text.removeprefix("\ufeff") if data is self.start else text
            yield newlines.decode(text, final=not data)


def text_of(data: bytes) -> tuple[str, str | None]:
    """A whole file as text, and in words what the user should know about its encoding."""
    source = Source(io.BytesIO(data))
    text = "".join(source.blocks())
    objection = source.encoding.objection_to(text)
    return text, objection.message if objection else None
