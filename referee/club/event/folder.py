"""An event's folder. Every question goes to the files, so an editor may change them at will."""

import os
import re
import threading
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout

from casino_notation.messages.language import _

from ...saving.files import write_files
from ...saving.journal import Journal
from .entrants import Entrants, lines_in
from .errors import BusyError, EventError, FolderError, NotFoundError
from .names import BOARD, OWN, ROSTER, ROUND, SETTINGS, board_name, round_folder
from .records import Record, record_of
from .settings import Settings, changed_file, settings_of, values_in

T = TypeVar("T")

_VERSIONS = re.compile("board-([1-9][0-9]{0,3})")
#: In seconds: how long to wait for the lock.
_PATIENCE = 5


def _numbers(folder: Path, name: re.Pattern[str]) -> list[int]:
    try:
        return sorted(int(found[1]) for found in map(name.fullmatch, os.listdir(folder)) if found)
    except (FileNotFoundError, NotADirectoryError):
        return []


@lru_cache(maxsize=4)
def _settings_in(data: bytes) -> Settings:
    return settings_of(values_in(data))


@lru_cache(maxsize=4)
def _entrants_in(data: bytes, teams: bool, singles: bool) -> Entrants:
    return Entrants(lines_in(data), teams, singles)


class Event:
    def __init__(self, path: Path) -> None:
        self.path = path
        #: The program's own folder, for the secrets, the lock and the kept versions.
        self.own = path / OWN
        self._threads = threading.RLock()
        self._processes = FileLock(self.own / "lock", timeout=_PATIENCE, thread_local=False)
        self._journal = Journal(self.own / "journal.json", path)
        #: Counts the looks at the boards, so that the rounds can take turns.
        self.glances = count()
        self._memory: dict[Hashable, tuple[object, Any]] = {}

    @property
    def is_set_up(self) -> bool:
        return (self.path / SETTINGS).exists()

    def require_settings(self) -> None:
        if not self.is_set_up:
            raise FolderError(_("no event is set up here, since there is no {file}", file=SETTINGS))

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Lets one change be made at a time, also between a server and a command."""
        busy = BusyError(_("another program is changing the event; try again"))
        with ExitStack() as held:
            if not self._threads.acquire(timeout=_PATIENCE):
                raise busy
            held.callback(self._threads.release)
            self.own.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                held.enter_context(self._processes)
            except Timeout:
                raise busy from None
            self._journal.take_back()
            yield

    def write(self, files: Mapping[Path, bytes], private: bool = False) -> None:
        for path in files:
            path.parent.mkdir(parents=True, exist_ok=True)
        write_files(files, private=private)

    def write_whole(self, files: Mapping[Path, bytes | None]) -> None:
        """For files that only make sense together. None deletes one."""
        for path in files:
            path.parent.mkdir(parents=True, exist_ok=True)
        self._journal.write(files)

    def remembered(self, subject: Hashable, source: object, make: Callable[[], T]) -> T:
        """What `make` gave for this subject the last time, if its `source` is still the same."""
        known = self._memory.get(subject)
        if known is None or known[0] != source:
            known = self._memory[subject] = source, make()
        made: T = known[1]
        return made

    @contextmanager
    def _reading(self, name: str) -> Iterator[bytes]:
        try:
            yield (self.path / name).read_bytes()
        except FileNotFoundError:
            raise FolderError(_("{file} is missing", file=name)) from None
        except EventError as error:
            raise FolderError(f"{name}: {error}") from None

    @property
    def settings(self) -> Settings:
        """Every question starts here, so this waits for a change to end, or takes it back."""
        if self._journal.file.exists():
            with self.locked():
                pass
        with self._reading(SETTINGS) as data:
            return _settings_in(data)

    @property
    def entrants(self) -> Entrants:
        settings = self.settings
        with self._reading(ROSTER) as data:
            return _entrants_in(data, settings.teams, settings.has_changing_partners)

    def with_settings(self, changes: Mapping[str, object]) -> dict[Path, bytes]:
        """The settings file with these changes, in the form that `write` takes."""
        path = self.path / SETTINGS
        return {path: changed_file(path.read_bytes(), changes)}

    def round_folders(self) -> list[int]:
        return _numbers(self.path, ROUND)

    def rounds(self) -> list[int]:
        """The numbers of the rounds that are paired."""
        return list(filter(self.boards, self.round_folders()))

    @property
    def last_round(self) -> int:
        return next(filter(self.boards, reversed(self.round_folders())), 0)

    def is_closed(self, round: int) -> bool:
        return round <= self.settings.closed or round < self.last_round

    def boards(self, round: int) -> list[int]:
        return _numbers(self.path / round_folder(round), BOARD)

    def board_path(self, round: int, board: int) -> Path:
        return self.path / board_name(round, board)

    def versions_path(self, round: int, board: int) -> Path:
        return self.own / round_folder(round) / f"board-{board}"

    def record_of(self, round: int, board: int, data: bytes) -> Record:
        return record_of(data, board_name(round, board))

    def record(self, round: int, board: int) -> Record:
        try:
            return self.record_of(round, board, self.board_path(round, board).read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            fields = {"round": round, "board": board}
            raise NotFoundError(_("round {round} has no board {board}", **fields)) from None

    def deleted(self, round: int) -> list[int]:
        """The boards that have kept versions, but no file."""
        kept = _numbers(self.own / round_folder(round), _VERSIONS)
        return sorted({*kept} - {*self.boards(round)})
