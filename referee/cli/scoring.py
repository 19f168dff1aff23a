"""The options that say how a table is made, for `standings` and `publish`."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, NamedTuple

import click

from casino_notation import limits
from casino_notation.messages.language import _

from ..club.event.names import ROSTER, is_event
from ..reports.plain import safe
from .console import warn
from .options import read_option

if TYPE_CHECKING:
    from ..club.event.folder import Event
    from ..club.players.roster import Roster
    from ..club.season.evenings import Evening
    from ..club.standings.ranking import Scoring
    from ..club.standings.scores import MatchPoints
    from ..judging.verdict import Verdict


class Chosen(NamedTuple):
    """What the options say. None stands for one that was not given."""

    scale: "MatchPoints | None"
    roster: "Roster | None"
    tie_breaks: tuple[str, ...] | None
    roster_file: str | None

    def evening(self, event: str | None, verdicts: Sequence["Verdict"] = ()) -> "Evening":
        """What the options leave open comes from the event's folder, or from the defaults."""
        from ..club.season.evenings import Evening
        from ..club.standings.ranking import Scoring

        evening = Evening(None, verdicts, Scoring())
        if event:
            from ..club.event.standings import as_an_evening, scoring_of

            with _opened(event) as found:
                evening = Evening(None, verdicts, scoring_of(found), self.roster)
                if self.roster is None or (found.path / ROSTER).exists():
                    evening = as_an_evening(found, verdicts)
        scale, tie_breaks, language = evening.scoring
        return evening._replace(
            scoring=Scoring(self.scale or scale, self.tie_breaks or tie_breaks, language)
        )


def disagreements(events: Mapping[str, "Scoring"]) -> Iterator[str]:
    """What must be chosen before these events can make one table."""
    for option, values in (
        ("--points", {name: str(scoring.scale) for name, scoring in events.items()}),
        ("--tie-breaks", {name: ",".join(scoring.tie_breaks) for name, scoring in events.items()}),
    ):
        examples = {value: name for name, value in reversed(values.items())}
        if len(examples) > 1:
            own = "; ".join(f"{name}: {value}" for value, name in reversed(examples.items()))
            fields = {"own": own, "option": option}
            yield _("the events count differently ({own}); choose for all with {option}", **fields)


@contextmanager
def roster_errors() -> Iterator[None]:
    """Some faults in a roster show only when the games have been read."""
    from ..club.players.roster import RosterError

    try:
        yield
    except RosterError as error:
        raise click.BadParameter(safe(str(error)), param_hint="--roster") from None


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
    from ..club.event.standings import loose_ends

    try:
        yield from loose_ends(Event(Path(folder)), paths)
    except (EventError, OSError) as error:
        yield _("it could not be seen whether a result is disputed: {why}", why=error)


def warn_of_loose_ends(paths: Sequence[str]) -> None:
    """A result that is still disputed looks like any other in its file."""
    for folder in sorted(filter(None, by_event(paths))):
        warn(*(f"{os.path.basename(folder)}: {line}" for line in _loose_ends(folder, paths)))


def event_of(path: str) -> str | None:
    """The folder of the event whose board, round or folder this is."""
    whole = Path(os.path.abspath(path))
    rounds = (part for part in (whole, whole.parent) if part.name.startswith("round-"))
    folders = map(str, [whole, *(round.parent for round in rounds)])
    return None if path == "-" else next(filter(is_event, folders), None)


def by_event(paths: Iterable[str]) -> dict[str | None, list[str]]:
    """The files of each event, and under None those of no event."""
    found: dict[str | None, list[str]] = {}
    for path in paths:
        found.setdefault(event_of(path), []).append(path)
    return found


def scoring_options(command: Callable[..., int]) -> Callable[..., int]:
    """Gives a command --roster, --points and --tie-breaks as one argument, `chosen`."""

    @click.option(
        "--roster",
        type=click.File("rb"),
        metavar="FILE",
        help="The players, one a line with any aliases, or as CSV or .xlsx with headings.",
    )
    @click.option(
        "--points",
        metavar="W,D,L",
        help="Match points for a win, a draw and a loss. The default is 2,1,0.",
    )
    @click.option(
        "--tie-breaks",
        metavar="NAMES",
        help="What parts sides with equal match points, in order and with commas between: any of "
        "head-to-head, difference, points, buchholz and sonneborn-berger. The first three are the "
        "default.",
    )
    @wraps(command)
    def run(
        roster: IO[bytes] | None, points: str | None, tie_breaks: str | None, **others: Any
    ) -> int:
        from ..club.players.roster_file import read_roster
        from ..club.standings.scores import read_match_points
        from ..club.standings.tie_breaks import read_tie_breaks

        scale = names = order = None
        if points is not None:
            scale = read_option(read_match_points, points, "--points")
        if roster:
            names = read_option(read_roster, roster.read(limits.REQUEST_SIZE + 1), "--roster")
        if tie_breaks is not None:
            order = read_option(read_tie_breaks, tie_breaks, "--tie-breaks")
        return command(
            chosen=Chosen(scale, names, order, roster.name if roster else None), **others
        )

    return run
