"""An event's folder. Every question goes to the files, so an editor may change them at will."""

import os
import re
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache, partial
from pathlib import Path

from filelock import FileLock, Timeout

from casino_notation.messages.language import _, spoken

from ...saving.files import write_files
from .entrants import Entrants, lines_in
from .errors import EventError, FolderError, NotFoundError, NotNowError
from .names import OWN, ROSTER, SETTINGS
from .records import Record
from .settings import Settings, changed_file, settings_of, values_in

_ROUND = re.compile("round-([1-9][0-9]{0,2})")
_BOARD = re.compile(r"board-([1-9][0-9]{0,3})\.casino")
_VERSIONS = re.compile("board-([1-9][0-9]{0,3})")
#: In seconds: how long to wait for another program to release the lock.
_PATIENCE = 20


def _numbers(folder: Path, name: re.Pattern[str]) -> list[int]:
    try:
        return sorted(int(found[1]) for found in map(name.fullmatch, os.listdir(folder)) if found)
    except (FileNotFoundError, NotADirectoryError):
        return []


def round_folder(round: int) -> str:
    return f"round-{round}"


def board_file(board: int) -> str:
    return f"board-{board}.casino"


@lru_cache(maxsize=4)
def _settings_in(data: bytes) -> Settings:
    return settings_of(values_in(data))


@lru_cache(maxsize=4)
def _entrants_in(data: bytes, teams: bool) -> Entrants:
    return Entrants(lines_in(data), teams)


class Event:
    def __init__(self, path: Path) -> None:
        self.path = path
        #: The program's own folder, for the secrets, the lock and the kept versions.
        self.own = path / OWN
        self._threads = threading.RLock()
        self._processes = FileLock(self.own / "lock", timeout=_PATIENCE, thread_local=False)
        self._records: dict[tuple[int, int, str], Callable[[bytes], Record]] = {}

    @property
    def is_set_up(self) -> bool:
        return (self.path / SETTINGS).exists()

    def require_settings(self) -> None:
        if not self.is_set_up:
            raise FolderError(_("no event is set up here, since there is no {file}", file=SETTINGS))

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Lets one change be made at a time, also between a server and a command."""
        with self._threads:
            self.own.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                with self._processes:
                    yield
            except Timeout:
                raise NotNowError(_("another program is changing the event; try again")) from None

    def write(self, files: Mapping[Path, bytes], private: bool = False) -> None:
        for path in files:
            path.parent.mkdir(parents=True, exist_ok=True)
        write_files(files, private=private)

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
        with self._reading(SETTINGS) as data:
            return _settings_in(data)

    @property
    def entrants(self) -> Entrants:
        teams = self.settings.teams
        with self._reading(ROSTER) as data:
            return _entrants_in(data, teams)

    def with_settings(self, changes: Mapping[str, object]) -> dict[Path, bytes]:
        """The settings file with these changes, in the form that `write` takes."""
        path = self.path / SETTINGS
        return {path: changed_file(path.read_bytes(), changes)}

    def rounds(self) -> list[int]:
        """The numbers of the rounds that are paired."""
        return [round for round in _numbers(self.path, _ROUND) if self.boards(round)]

    @property
    def last_round(self) -> int:
        found = reversed(_numbers(self.path, _ROUND))
        return next((round for round in found if self.boards(round)), 0)

    def is_closed(self, round: int) -> bool:
        return round <= self.settings.closed or round < self.last_round

    def boards(self, round: int) -> list[int]:
        return _numbers(self.path / round_folder(round), _BOARD)

    def board_path(self, round: int, board: int) -> Path:
        return self.path / round_folder(round) / board_file(board)

    def versions_path(self, round: int, board: int) -> Path:
        return self.own / round_folder(round) / f"board-{board}"

    def record_of(self, round: int, board: int, data: bytes) -> Record:
        """A board's last few versions are judged only once in each language."""
        key = round, board, spoken()
        if key not in self._records:
            make = partial(Record, file=f"{round_folder(round)}/{board_file(board)}")
            self._records[key] = lru_cache(maxsize=4)(make)
        return self._records[key](data)

    def record(self, round: int, board: int) -> Record:
        try:
            return self.record_of(round, board, self.board_path(round, board).read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            fields = {"round": round, "board": board}
            raise NotFoundError(_("round {round} has no board {board}", **fields)) from None

    def deleted(self, rounds: Iterable[int]) -> list[tuple[int, int]]:
        """The rounds and numbers of boards that have kept versions, but no file."""
        return [
            (round, board)
            for round in rounds
            for board in sorted(
                {*_numbers(self.own / round_folder(round), _VERSIONS)} - {*self.boards(round)}
            )
        ]

    def strays(self) -> list[str]:
        """Records in the folder that are no board's, and so take no part in the event."""
        folders = [self.path, *(self.path / round_folder(n) for n in _numbers(self.path, _ROUND))]
        found = (path for folder in folders for path in folder.glob("[!.]*.casino"))
        return sorted(
            path.relative_to(self.path).as_posix()
            for path in found
            if path.parent == self.path or not _BOARD.fullmatch(path.name)
        )
