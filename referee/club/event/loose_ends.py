"""What an event's folder knows of its results, but its records do not show."""

import os
from collections.abc import Iterable, Iterator

from casino_notation.messages.language import _

from .boards import boards_of
from .folder import Event, round_folder
from .versions import last_taken, versions_in


def deleted_results(event: Event, rounds: Iterable[int]) -> Iterator[str]:
    for round, board in event.deleted(rounds):
        folder = event.versions_path(round, board)
        last = last_taken(versions_in(folder))
        if not (last and last.is_over):
            continue
        record = event.record_of(round, board, (folder / last.file).read_bytes())
        if len(record.game.sides) > 1:  # a new draw may do away with a bye
            yield _(
                "{file} is gone, so its result does not count. There is a copy in {copy}.",
                file=record.file,
                copy=(folder / last.file).relative_to(event.path).as_posix(),
            )


def loose_ends(event: Event, paths: Iterable[str]) -> Iterator[str]:
    """What to tell someone who makes standings of these files, away from the director's screen."""
    read = {*map(os.path.realpath, paths)}
    folders = {*map(os.path.dirname, read)}

    def place(file: str) -> str:
        return os.path.realpath(event.path / file)

    rounds = [round for round in event.rounds() if place(round_folder(round)) in folders]
    for board in boards_of(event, *rounds):
        if place(board.record.file) in read and board.doubt:
            said = _("{file} waits for the director's decision.", file=board.record.file)
            yield f"{said} {board.doubt}"
    yield from deleted_results(event, rounds)
    for file in event.strays():
        if place(file) in read:
            yield _(
                "{file} is no board's file. It is read here, but not on the director's screen.",
                file=file,
            )
