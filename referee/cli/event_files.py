"""Tells which of a command's files are an event's boards. Nothing else in its folder counts."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ..club.event.names import BOARD, ROSTER, ROUND, SETTINGS, is_event
from ..reports.plain import safe
from .inputs import Inputs

if TYPE_CHECKING:
    from ..club.event.folder import Event


@contextmanager
def opened(folder: str) -> Iterator["Event"]:
    from ..club.event.errors import EventError
    from ..club.event.folder import Event

    try:
        yield Event(Path(folder))
    except EventError as error:
        raise click.ClickException(safe(f"{folder}: {error}")) from None


def event_of(path: str) -> str | None:
    """The folder of the event whose board or folder this is."""
    whole = Path(os.path.abspath(path))
    is_a_board = BOARD.fullmatch(whole.name) and ROUND.fullmatch(whole.parent.name)
    folder = str(whole.parent.parent if is_a_board else whole)
    return folder if path != "-" and is_event(folder) else None


def by_event(paths: Iterable[str]) -> dict[str | None, list[str]]:
    """The files of each event, and under None those of no event."""
    found: dict[str | None, list[str]] = {}
    for path in paths:
        found.setdefault(event_of(path), []).append(path)
    return found


def keep_to_the_boards(sources: Iterable[Inputs]) -> None:
    """Passes over the other records in the folder of each event whose boards are read."""
    sources = list(sources)
    events = {*filter(None, by_event(path for inputs in sources for path in inputs.paths))}
    if not events:
        return
    from ..club.event.loose_ends import no_board
    from ..sifting.sift import Sifted

    for inputs in sources:
        loose = by_event(inputs.paths).get(None, [])
        inside = {
            p for p in loose if p != "-" and events & {*map(str, Path(os.path.abspath(p)).parents)}
        }
        inputs.paths = [path for path in inputs.paths if path not in inside]
        records = (
            p for p in inside if os.path.isfile(p) and os.path.basename(p) not in (SETTINGS, ROSTER)
        )
        inputs.passed_over |= dict.fromkeys(records, Sifted("games", no_board()))
