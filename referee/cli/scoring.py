"""The options that say how a table is made, for `standings` and `publish`."""

from collections.abc import Callable
from typing import IO, TYPE_CHECKING, TypeVar

import click

from casino_notation import limits

from ..reports.plain import safe

if TYPE_CHECKING:
    from ..tournament.ranking import MatchPoints

T = TypeVar("T")
Given = TypeVar("Given")

roster_option = click.option(
    "--roster",
    type=click.File("rb"),
    metavar="FILE",
    help="The players, one a line with any aliases, or as CSV or .xlsx with headings.",
)
points_option = click.option(
    "--points",
    default="2,1,0",
    metavar="W,D,L",
    show_default=True,
    help="Match points for a win, a draw and a loss.",
)
tie_breaks_option = click.option(
    "--tie-breaks",
    metavar="NAMES",
    help="What parts sides with equal match points, in order and with commas between: any of "
    "head-to-head, difference, points, buchholz and sonneborn-berger. The first three are the "
    "default.",
)


def _read(option: str, reader: Callable[[Given], T], given: Given) -> T:
    try:
        return reader(given)
    except ValueError as error:
        raise click.BadParameter(safe(str(error)), param_hint=option) from None


def read_scoring(
    points: str, roster: IO[bytes] | None, tie_breaks: str | None
) -> tuple["MatchPoints", dict[str, str] | None, tuple[str, ...]]:
    from ..tournament.ranking import DEFAULT_TIE_BREAKS, read_match_points, read_tie_breaks
    from ..tournament.roster import read_roster

    return (
        _read("--points", read_match_points, points),
        _read("--roster", read_roster, roster.read(limits.REQUEST_SIZE + 1)) if roster else None,
        DEFAULT_TIE_BREAKS
        if tie_breaks is None
        else _read("--tie-breaks", read_tie_breaks, tie_breaks),
    )
