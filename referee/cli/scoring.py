"""The options that say how a table is made, for `standings` and `publish`."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from casino_notation import limits
from casino_notation.messages.language import _

from ..club.event.names import ROSTER
from ..reports.plain import safe
from .console import warn
from .event_files import by_event, opened
from .inputs import display_name
from .options import read_option

if TYPE_CHECKING:
    from ..club.event.folder import Event
    from ..club.players.roster import Roster
    from ..club.season.evenings import Evening
    from ..club.standings.ranking import Scoring
    from ..club.standings.scores import MatchPoints
    from ..judging.verdict import Verdict


ROSTER_FILE = click.Path(exists=True, dir_okay=False, allow_dash=True)


def roster_in(path: str) -> bytes:
    with click.open_file(path, "rb") as file:
        return bytes(file.read(limits.REQUEST_SIZE + 1))


class Chosen(NamedTuple):
    """What the options say. None stands for one that was not given."""

    scale: "MatchPoints | None"
    roster: "Roster | None"
    tie_breaks: tuple[str, ...] | None
    roster_file: str | None

    def evening(
        self, event: str | None, verdicts: Sequence["Verdict"] = (), files: Sequence[str] = ()
    ) -> "Evening":
        """What the options leave open comes from the event's folder, or from the defaults.

        `files` are the event's boards as the command was given them.
        """
        from ..club.season.evenings import Evening
        from ..club.standings.ranking import Scoring

        evening = Evening(None, verdicts, Scoring())
        if event:
            with opened(event) as found:
                evening = self._of_an_event(found, verdicts, files)
        scale, tie_breaks = evening.scoring[:2]
        chosen = evening.scoring._replace(
            scale=self.scale or scale, tie_breaks=self.tie_breaks or tie_breaks
        )
        return evening._replace(scoring=chosen)

    def _of_an_event(
        self, event: "Event", verdicts: Sequence["Verdict"], files: Sequence[str]
    ) -> "Evening":
        from ..club.event.entrants import Entrants
        from ..club.event.standings import as_an_evening, held_back, scoring_of
        from ..club.event.tally import Tallied, tally_of
        from ..club.season.evenings import Evening

        has_roster = self.roster is None or (event.path / ROSTER).exists()
        tally = tally_of(event, None if has_roster else Entrants({}, teams=False))
        given = {Path(os.path.abspath(file)): display_name(file) for file in files}

        def file_of(board: Tallied) -> str | None:
            return given.get(event.board_path(board.round, board.number))

        if has_roster:
            return as_an_evening(event, tally, verdicts, file_of)
        held = held_back(tally, file_of)
        return Evening(None, verdicts, scoring_of(event, tally), self.roster, held_back=held)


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


def event_language(folder: str) -> str:
    with opened(folder) as event:
        return event.settings.language


def warn_of_losses(paths: Sequence[str]) -> None:
    for folder in sorted(filter(None, by_event(paths))):
        from ..club.event.loose_ends import losses

        with opened(folder) as event:
            warn(*(f"{os.path.basename(folder)}: {line}" for line in losses(event, event.rounds())))


def scoring_options(command: Callable[..., int]) -> Callable[..., int]:
    """Gives a command --roster, --points and --tie-breaks as one argument, `chosen`."""

    @click.option(
        "--roster",
        type=ROSTER_FILE,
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
    def run(roster: str | None, points: str | None, tie_breaks: str | None, **others: Any) -> int:
        from ..club.standings.scores import read_match_points
        from ..club.standings.tie_breaks import read_tie_breaks

        scale = names = order = None
        if points is not None:
            scale = read_option(read_match_points, points, "--points")
        if roster:
            from ..club.players.roster_file import read_roster

            names = read_option(read_roster, roster_in(roster), "--roster")
        if tie_breaks is not None:
            order = read_option(read_tie_breaks, tie_breaks, "--tie-breaks")
        return command(chosen=Chosen(scale, names, order, roster), **others)

    return run
