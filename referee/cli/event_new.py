"""The command that sets up an event."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from casino_notation.messages.language import _, spoken

from ..game.rules import Rules
from .console import INVALID, Failure, warn, write_lines
from .event_files import on_an_event
from .options import rules_value
from .scoring import ROSTER_FILE, roster_in

if TYPE_CHECKING:
    from ..club.event.carrying_over import Carried
    from ..club.event.folder import Event


def _carried(
    folder: Path, given: dict[str, object], top: int | None, take: tuple[str, ...]
) -> "Carried":
    from ..club.event.carrying_over import TieError, carried_over
    from ..club.event.errors import FolderError
    from ..club.event.folder import Event

    try:
        return carried_over(Event(folder), given, top, take)
    except TieError as tie:
        said = _("{why}; say who goes on, with {option} for each", why=tie, option="--take NAME")
        raise Failure(said, INVALID) from None
    except FolderError as error:
        raise Failure(f"{folder}: {error}") from None


@click.command()
@on_an_event
@click.option(
    "--roster",
    type=ROSTER_FILE,
    metavar="FILE",
    help="The players, one a line, or as CSV or .xlsx with headings.",
)
@click.option(
    "--from",
    "earlier",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="EVENT",
    help="Take the players and the settings of this earlier event.",
)
@click.option("--top", type=int, metavar="N", help="Take only its best N, in their order.")
@click.option("--take", multiple=True, metavar="NAME", help="Who goes on from a tie at the cut.")
@click.option("--rounds", type=int, metavar="N", help="A round robin and a knock-out need none.")
@click.option("--name", help="The event's name. Without this it is the folder's.")
@click.option("--rules", callback=rules_value, metavar="RULES", help="The rules to play by.")
@click.option("--points", metavar="W,D,L", help="Match points for a win, a draw and a loss.")
@click.option("--tie-breaks", metavar="NAMES", help="As for casino standings.")
@click.option("--seats", type=click.IntRange(2, 4), metavar="2|3|4", help="Players at a table.")
@click.option("--teams", is_flag=True, default=None, help="Two teams of two at each table.")
@click.option(
    "--partners",
    type=click.Choice(["fixed", "changing"]),
    help="With changing, single players get a new partner in each round.",
)
@click.option(
    "--system", type=click.Choice(["swiss", "round-robin", "knockout"]), help="Swiss by default."
)
@click.option("--best-of", type=int, metavar="1|3|5|7", help="The games of a knock-out's match.")
@click.option("--third-place/--no-third-place", default=None, help="Play a match for third place.")
@click.option("--minutes", type=int, metavar="N", help="The time for each round, on a clock.")
@click.option("--seed", type=int, help="The same seed gives the same draw.")
@click.option("--wifi", metavar="NAME", help="The hall's Wi-Fi, for the slips.")
@click.option("--address", metavar="URL", help="Where phones find the event, if behind a proxy.")
@click.option(
    "--lang",
    "language",
    metavar="CODE",
    help="The language of the event's records, paper and site, such as nb or sv.",
)
def new(
    event: "Event",
    roster: str | None,
    earlier: Path | None,
    top: int | None,
    take: tuple[str, ...],
    rules: Rules | None,
    **settings: object,
) -> None:
    """Set up an event in a new folder."""
    from ..club.event.founding import set_up
    from ..club.players.alphabet import in_alphabet

    if not (roster or earlier):
        raise click.UsageError(_("give the players with --roster, or an earlier event with --from"))
    if (top is not None and (roster or not earlier)) or (take and top is None):
        raise click.UsageError(_("--top goes with --from and no --roster, and --take with --top"))
    given = settings | {"rules": rules and rules.name}
    given = {key.replace("_", "-"): value for key, value in given.items() if value is not None}
    names, given, remarks = _carried(earlier, given, top, take) if earlier else (b"", given, [])
    names = roster_in(roster) if roster else names
    warn(*remarks, *set_up(event, names, {"language": spoken()} | given, is_literal=not roster))
    made, sides = event.settings, event.entrants.sides
    fields = {"name": made.name, "sides": len(sides), "rounds": made.rounds}
    if made.is_knockout:
        write_lines(
            _("Set up {name}, a knock-out for {sides}. They are seeded in this order:", **fields)
        )
    else:
        write_lines(_("Set up {name}. On the roster: {sides}. Rounds: {rounds}.", **fields))
        sides.sort(key=lambda name: in_alphabet(name, made.language))
    write_lines(*(f"  {name}" for name in sides))
