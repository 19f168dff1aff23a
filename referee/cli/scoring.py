"""The options that say how a table is made, for `standings` and `publish`."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING, NamedTuple

import click

from casino_notation import limits
from casino_notation.messages.language import _

from ..club.event.names import is_event
from ..reports.plain import safe
from .console import remark
from .options import read_option

if TYPE_CHECKING:
    from ..club.event.folder import Event
    from ..club.standings.ranking import MatchPoints


roster_option = click.option(
    "--roster",
    type=click.File("rb"),
    metavar="FILE",
    help="The players, one a line with any aliases, or as CSV or .xlsx with headings.",
)
points_option = click.option(
    "--points",
    metavar="W,D,L",
    help="Match points for a win, a draw and a loss. The default is 2,1,0.",
)
tie_breaks_option = click.option(
    "--tie-breaks",
    metavar="NAMES",
    help="What parts sides with equal match points, in order and with commas between: any of "
    "head-to-head, difference, points, buchholz and sonneborn-berger. The first three are the "
    "default.",
)


class Scoring(NamedTuple):
    """What the options say. None stands for one that was not given."""

    scale: "MatchPoints | None"
    roster: dict[str, str] | None
    tie_breaks: tuple[str, ...] | None

    def filled_in(
        self, event: str | None
    ) -> tuple["MatchPoints", dict[str, str] | None, tuple[str, ...]]:
        """From the settings in an event's folder, or else with the defaults."""
        from ..club.standings.ranking import DEFAULT_TIE_BREAKS, MatchPoints

        scale, roster, tie_breaks = MatchPoints(), self.roster, DEFAULT_TIE_BREAKS
        if event:
            with _opened(event) as found:
                scale, tie_breaks = found.settings.points, found.settings.tie_breaks
                roster = found.entrants.roster if roster is None else roster
        return (
            self.scale or scale,
            roster,
            tie_breaks if self.tie_breaks is None else self.tie_breaks,
        )


@contextmanager
def _opened(folder: str) -> Iterator["Event"]:
    from ..club.event.errors import EventError
    from ..club.event.folder import Event

    try:
        yield Event(Path(folder))
    except EventError as error:
        raise click.ClickException(safe(f"{folder}: {error}")) from None


def event_language(folder: str) -> str:
    with _opened(folder) as event:
        return event.settings.language


def _loose_ends(folder: str, paths: Sequence[str]) -> Iterator[str]:
    from ..club.event.errors import EventError
    from ..club.event.folder import Event
    from ..club.event.loose_ends import loose_ends

    try:
        yield from loose_ends(Event(Path(folder)), paths)
    except (EventError, OSError) as error:
        yield _("it could not be seen whether a result is disputed: {why}", why=error)


def warn_of_loose_ends(paths: Sequence[str]) -> None:
    """A result that is still disputed looks like any other in its file."""
    for folder in sorted(filter(None, events_among(paths))):
        for line in _loose_ends(folder, paths):
            remark(_("warning: {why}", why=f"{os.path.basename(folder)}: {line}"))


def event_of(paths: Sequence[str]) -> str | None:
    """The event that all the paths are of: its folder, its rounds or its boards."""

    def around(path: str) -> str | None:
        whole = Path(os.path.abspath(path))
        rounds = (part for part in (whole, whole.parent) if part.name.startswith("round-"))
        folders = map(str, [whole, *(round.parent for round in rounds)])
        return next(filter(is_event, folders), None)

    found = set(map(around, paths))
    return found.pop() if len(found) == 1 else None


def events_among(paths: Iterable[str]) -> set[str | None]:
    """The events that these files are of, and None if some file is of no event."""
    return {None if path == "-" else event_of([path]) for path in paths}


def read_scoring(points: str | None, roster: IO[bytes] | None, tie_breaks: str | None) -> Scoring:
    from ..club.players.roster import read_roster
    from ..club.standings.ranking import read_match_points, read_tie_breaks

    return Scoring(
        None if points is None else read_option(read_match_points, points, "--points"),
        read_option(read_roster, roster.read(limits.REQUEST_SIZE + 1), "--roster")
        if roster
        else None,
        None if tie_breaks is None else read_option(read_tie_breaks, tie_breaks, "--tie-breaks"),
    )
