"""Files that an event's folder has and does not count, and results that it has lost."""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from casino_notation.messages.language import _
from referee.saving.folders import PUBLISHED
from referee.sifting.sift import sift, start_of

from .codes import places_with_codes
from .folder import Event
from .names import BOARD, ROSTER, ROUND, SETTINGS, board_name, round_folder
from .tally import stamp_of
from .versions import PAIRED, last_taken, versions_in


def no_board() -> str:
    example = board_name(1, 1)
    return _("it is no board's file, and an event counts only those, such as {file}", file=example)


def _holds_a_game(event: Event, path: Path, beside: Collection[str]) -> bool:
    def look() -> bool:
        return sift(str(path), beside, partial(start_of, str(path))).kind in ("games", "results")

    with suppress(OSError):
        return path.is_file() and event.remembered(path, stamp_of(path.stat()), look)
    return False


def _strays_in(folder: Path, event: Event) -> list[str]:
    def others() -> tuple[list[str], set[str]]:
        names = os.listdir(folder)
        is_a_round = ROUND.fullmatch(folder.name)
        return sorted(n for n in names if not (is_a_round and BOARD.fullmatch(n))), set(names)

    with suppress(OSError):
        names, beside = event.remembered(folder, stamp_of(folder.stat()), others)
        if not beside & {SETTINGS, PUBLISHED}:  # those mark another event, and a site
            return [f"{folder.name}/{n}" for n in names if _holds_a_game(event, folder / n, beside)]
    return []


def strays(event: Event) -> list[str]:
    """The files with games that are no board's, in the folder and in the folders in it."""
    top, found = os.listdir(event.path), []
    for name in sorted(set(top) - {SETTINGS, ROSTER}):
        if not (path := event.path / name).is_dir():
            found += [name] * _holds_a_game(event, path, top)
        elif not name.startswith("."):
            found += _strays_in(path, event)
    return found


def lost_rounds(event: Event, rounds: Collection[int]) -> Iterator[str]:
    """A round that was paired has codes. An empty folder says that it is meant to be gone."""
    paired = (round for round, _board in places_with_codes(event))
    for round in sorted({*paired, *range(1, max(rounds, default=0))} - {*rounds}):
        if not (event.path / round_folder(round)).is_dir():
            yield _(
                "The folder {folder} is gone. Put it back, or make an empty folder of that name "
                "to go on without that round.",
                folder=round_folder(round),
            )


def _lost_result(event: Event, round: int, board: int) -> Iterator[str]:
    folder = event.versions_path(round, board)
    last = last_taken(versions_in(folder))
    if last and last.sheet != PAIRED:
        record = event.record_of(round, board, (folder / last.file).read_bytes())
        if record.has_play and len(record.game.sides) > 1:  # a new draw may do away with a bye
            yield _(
                "{file} is gone, so its game does not count. There is a copy in {copy}.",
                file=record.file,
                copy=(folder / last.file).relative_to(event.path).as_posix(),
            )


def losses(event: Event, rounds: Collection[int]) -> Iterator[str]:
    yield from lost_rounds(event, rounds)
    for round in rounds:
        changed = stamp_of((event.path / round_folder(round)).stat())
        for board in event.remembered(("deleted", round), changed, partial(event.deleted, round)):
            yield from _lost_result(event, round, board)


def loose_ends(event: Event, rounds: Collection[int]) -> list[str]:
    return [*(f"{file}: {no_board()}" for file in strays(event)), *losses(event, rounds)]
