"""The files, folders and standard input that a command reads."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from typing import TYPE_CHECKING, TypeVar

from casino_notation import Finding, Game
from casino_notation.files.encoding import Source
from casino_notation.files.sources import read_source
from casino_notation.messages.language import _
from casino_notation.messages.system import reason_for

from .console import DONE, USAGE, Progress, remark
from .outputs import deliver, spooled

if TYPE_CHECKING:
    from ..sifting.sift import Sifted

T = TypeVar("T")


def display_name(path: str) -> str:
    return "<stdin>" if path == "-" else os.fsencode(path).decode("utf-8", "replace")


def is_same_file(path: str, other: str) -> bool:
    """Whether two names lead to one file, through any kind of link. `other` may be `-`."""
    try:
        return os.path.samestat(os.stat(path), os.fstat(0) if other == "-" else os.stat(other))
    except OSError:
        return os.path.realpath(path) == os.path.realpath(other)


class Inputs:
    """Reads each path in turn. One that cannot be opened is reported, and the rest are read."""

    def __init__(self, paths: Iterable[str], any_name: bool = False) -> None:
        """With `any_name`, a folder's files are known by their contents, and not by `.casino`."""
        self.failed: set[str] = set()
        self.passed_over: dict[str, Sifted] = {}
        self._any_name = any_name
        self.paths = [found for path in paths for found in self._expanded(path)]
        # A pattern such as cup/* also brings the published site. Its lack of games is no error.
        self.paths = [
            path for path in self.paths if path not in self.passed_over or not os.path.isdir(path)
        ] or self.paths
        self.progress = Progress(sum(os.path.getsize(p) for p in self.paths if os.path.isfile(p)))

    def status(self, otherwise: int) -> int:
        self.progress.clear()
        return USAGE if self.failed else otherwise

    def put(self, pieces: Iterable[str], output: str | None = None) -> None:
        """Writes a report on them. A file gets it only if they could all be read."""
        if output is None:
            for piece in pieces:
                self.progress.write(piece)
            return
        with spooled(pieces) as spool:
            if self.status(DONE) == DONE:
                deliver(spool, output)

    def _expanded(self, path: str) -> list[str]:
        if path == "-" or not os.path.isdir(path):
            return [path]
        from .walking import walk

        found = dict(walk(path, self._any_name, self.fail))
        self.passed_over |= {file: sifted for file, sifted in found.items() if sifted.reason}
        return sorted(file for file, sifted in found.items() if not sifted.reason) or [path]

    def unused(self, used: Iterable[str | None]) -> list[tuple[str, "Sifted"]]:
        """What was passed over. `used` are the files that the command has another use for."""
        known = {os.path.abspath(path) for path in (*used, *self.paths) if path}
        return sorted(
            each for each in self.passed_over.items() if os.path.abspath(each[0]) not in known
        )

    def possible_games(self, used: Iterable[str | None]) -> list[tuple[str, str]]:
        """The files that were passed over though they might be games, each with the reason."""
        unused = self.unused(used)
        return [(path, one.reason) for path, one in unused if one.reason and one.might_be_a_game]

    def name_passed_over(self, used: Iterable[str | None] = (), wants_roster: bool = False) -> None:
        if not self.passed_over:
            return
        from ..sifting.sift import passed_over

        self.progress.clear()
        sys.stdout.flush()  # so that they come last, where they are seen
        for path, (kind, reason) in self.unused(used):
            if wants_roster and kind == "roster":
                reason = _("it looks like a roster; to use it, give it with --roster")
            remark(passed_over(display_name(path), reason or ""))

    def fail(self, path: str, error: OSError, writing: bool = False) -> None:
        self.failed.add(path)
        fields = {"file": display_name(path), "why": reason_for(error)}
        if writing:
            remark(_("error: cannot write {file}: {why}", **fields))
        else:
            remark(_("error: cannot read {file}: {why}", **fields))

    def _advance(self, size: int) -> None:
        self.progress.done += size

    def read(self, path: str, reader: Callable[[Source, str], Iterator[T]]) -> Iterator[T | Game]:
        name = display_name(path)
        if path != "-" and os.path.isdir(path):
            finding = Finding("no-game", _("no game was found in this folder"))
            yield Game(findings=(finding,), file=name)
            return
        try:
            with nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as stream:
                yield from reader(Source(stream, self._advance), name)
        except OSError as error:
            self.progress.clear()
            self.fail(path, error)

    def games(self, some: Iterable[str] | None = None) -> Iterator[Game]:
        count = 0
        for path in self.paths if some is None else some:
            for game in self.read(path, read_source):
                yield game
                count += 1
                self.progress.show(count)
