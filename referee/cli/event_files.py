"""Opens an event for a command, and tells which of its files are boards. Nothing else counts."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from casino_notation.messages.language import _
from casino_notation.messages.system import is_disk_full

from ..club.event.names import BOARD, ROSTER, ROUND, SETTINGS, is_event
from ..reports.plain import safe
from .console import INVALID, USAGE, Failure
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


def on_an_event(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command its folder as an event. What cannot be done yet exits 1."""

    @click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
    @wraps(command)
    def run(folder: Path, **options: Any) -> None:
        from ..club.event.errors import EventError, FolderError, NotNowError, UndoingError
        from ..club.event.folder import Event

        try:
            found = Event(folder)
            if command.__name__ != "new":
                found.require_settings()
            command(found, **options)
        except EventError as error:
            why = f"{folder}: {error}" if isinstance(error, FolderError) else str(error)
            if isinstance(error, UndoingError):
                why += " " + _("To go on, run the command again with --undo.")
            raise Failure(why, INVALID if isinstance(error, NotNowError) else USAGE) from None
        except OSError as error:
            if not is_disk_full(error):
                raise
            raise Failure(_("the disk is full, so not everything could be written")) from None

    return run
