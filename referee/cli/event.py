"""The commands that run an event from a terminal. The director's screen can do all that they do."""

from typing import TYPE_CHECKING

import click

from casino_notation.messages.language import _, speaking

from ..reports.plain import columns, dumps
from ..reports.summary import headline, versus
from .console import warn, write, write_lines
from .event_files import on_an_event
from .event_new import new
from .language import asked_for
from .options import force_option, format_option, output_option, read_option
from .outputs import deliver, spooled

if TYPE_CHECKING:
    from ..club.event.folder import Event
    from ..club.event.rounds import Paired
    from ..club.event.tally import Tallied


@click.group()
def event() -> None:
    """Run a tournament that is kept in a folder.

    \b
    Example:
      casino event new cup --roster players.txt --rounds 4
      casino event pair cup
      casino serve --event cup --host 0.0.0.0
    """


event.add_command(new)


def _show_doubts(event: "Event", doubted: "Tallied") -> None:
    from ..club.event.boards import board_of
    from ..club.event.doubts import doubts_of
    from ..club.event.standings import place_of

    board = board_of(event, *doubted.place)
    write_lines(f"{place_of(doubted)}: {board.result.title}")
    write_lines(
        f"  --keep: {headline(board.record.verdict)}", f"    {event.path / board.record.file}"
    )
    for _kind, version, message in doubts_of(board):
        write_lines(f"  --use {version.number}: {message}", f"    {board.folder / version.file}")


def _show(event: "Event", paired: "Paired") -> None:
    from ..club.event.seating import oddities
    from ..club.event.tally import tally_of

    def alone(name: str) -> str:
        is_a_rest = event.settings.has_changing_partners
        return _("{name} sits out", name=name) if is_a_rest else _("{name} has a bye", name=name)

    rows = [
        [str(board), versus(sides) if len(sides) > 1 else alone(sides[0])]
        for board, sides in paired.boards.items()
    ]
    write_lines(_("Round {round}", round=paired.round), *columns(rows, left=(1,)))
    write_lines(*oddities(event, tally_of(event), paired.round), *paired.remarks)


@event.command()
@on_an_event
@click.option("--again", is_flag=True, help="Draw the last round again, if play has not begun.")
@click.option("--undo", is_flag=True, help="Undo the games that a corrected result has overtaken.")
def pair(event: "Event", again: bool, undo: bool) -> None:
    """Write the next round. Exits 1 while a game is out."""
    from ..club.event.loose_ends import loose_ends
    from ..club.event.rounds import draw_again, pair_next
    from ..club.event.standings import standings_after
    from ..club.event.tally import before, tally_of
    from ..club.event.undoing import undo_games
    from ..club.event.views import remarks_on

    if undo:
        undo_games(event)
    paired = draw_again(event) if again else pair_next(event)
    _show(event, paired)
    tally = tally_of(event)
    warn(
        *loose_ends(event, tally), *remarks_on(standings_after(event, before(paired.round, tally)))
    )


@event.command()
@on_an_event
@click.argument("one")
@click.argument("other")
def swap(event: "Event", one: str, other: str) -> None:
    """Let two players change places in the last round."""
    from ..club.event import seating

    _show(event, seating.swap(event, one, other))


@event.command()
@on_an_event
@click.argument("name")
@click.option("--now", is_flag=True, help="Give the player a place in the round that is paired.")
def add(event: "Event", name: str, now: bool) -> None:
    """Enter a latecomer, or take back a player who is away."""
    from ..club.event import amending, attendance, rounds, seating
    from ..club.event.errors import NotNowError

    with event.locked():
        is_new = not event.entrants.find(name)
        if is_new and event.settings.is_knockout and event.last_round > 1:
            raise NotNowError(_("after round 1, the bracket says who meets whom"))
        side = event.entrants.find(name) or attendance.add_side(event, name)
        attendance.set_presence(event, [side], "in", event.last_round + 1)
        write_lines(_("{name} takes part.", name=side), *amending.give_back(event, [side]))
        if now or (is_new and event.settings.is_knockout and event.last_round):
            _show(event, seating.seat_latecomer(event, side))
    write_lines(*rounds.add_needed_rounds(event))


@event.command()
@on_an_event
@click.argument("old")
@click.argument("new")
def rename(event: "Event", old: str, new: str) -> None:
    """Correct a name in the roster and in every record."""
    from ..club.event.attendance import rename_side

    write_lines(_("The name is now {name}.", name=rename_side(event, old, new)))


@event.command()
@on_an_event
@click.argument("board", type=click.IntRange(1), required=False)
@click.option("--round", type=click.IntRange(1), metavar="N", help="The last one by default.")
@click.option("--keep", is_flag=True, help="Keep the board's record, and set its sheets aside.")
@click.option("--use", type=int, metavar="VERSION", help="Make this sheet the board's record.")
@click.option("--undo", is_flag=True, help="Undo the games that a corrected result has overtaken.")
def decide(
    event: "Event", board: int | None, round: int | None, keep: bool, use: int | None, undo: bool
) -> None:
    """Settle a result that is in doubt. Without --keep or --use, show what is in doubt."""
    from ..club.event import amending
    from ..club.event.boards import board_of
    from ..club.event.tally import boards_in, tally_of

    if not keep and use is None:
        doubted = [b for b in boards_in(tally_of(event)) if b.doubt]
        asked = [b for b in doubted if board in (None, b.number) and round in (None, b.round)]
        for each in asked:
            _show_doubts(event, each)
        write_lines(*[_("No result is in doubt.")] * (not asked))
        return
    if board is None or (keep and use is not None):
        raise click.UsageError(_("give a board's number, and either --keep or --use"))
    with event.locked():
        found = board_of(event, round or event.last_round, board)
        found.may_undo = undo
        if use is None:
            amending.keep_record(found)
        else:
            amending.take_version(found, use)
        write_lines(headline(event.record(found.round, board).verdict))


@event.command()
@on_an_event
@click.argument("name")
def remove(event: "Event", name: str) -> None:
    """Take a name off the roster, if it has no game."""
    from ..club.event.attendance import remove_side

    write_lines(_("{name} is removed.", name=remove_side(event, name)))


@event.command("sit-out")
@on_an_event
@click.argument("name")
@click.option("--round", type=click.IntRange(1), metavar="N", help="The next one by default.")
def sit_out(event: "Event", name: str, round: int | None) -> None:
    """Leave a player out of one round."""
    from ..club.event.attendance import set_presence

    round = round or event.last_round + 1
    [side] = set_presence(event, [name], "out", round)
    write_lines(
        _("{name} sits out round {round}, and gets no points for it.", name=side, round=round)
    )


@event.command()
@on_an_event
@click.argument("name")
def withdraw(event: "Event", name: str) -> None:
    """Leave a player out of the rounds to come. The games so far still count."""
    from ..club.event.amending import give_away
    from ..club.event.attendance import set_presence

    [side] = set_presence(event, [name], "withdrawn", event.last_round + 1)
    write_lines(_("{name} is not paired again.", name=side), *give_away(event, [side]))


@event.command()
@on_an_event
@click.option("--undo", is_flag=True, help="Open it again.")
def close(event: "Event", undo: bool) -> None:
    """Take no more from the tables in the last round."""
    from ..club.event.rounds import close_round

    round = close_round(event, not undo)
    if undo:
        write_lines(_("Round {round} is open.", round=round))
    else:
        write_lines(_("Round {round} is closed.", round=round))


@event.command()
@on_an_event
@format_option("text", "json")
def codes(event: "Event", form: str) -> None:
    """Show the director's key and the code of each board."""
    from ..club.event.boards import boards_of
    from ..club.event.codes import board_codes, director_key

    boards = []
    for round in event.rounds():
        played = [board.number for board in boards_of(event, round) if len(board.sides) != 1]
        found = board_codes(event, round, played).items()
        boards += [{"round": round, "board": board, "code": code} for board, code in found]
    if form == "json":
        write(dumps({"director": director_key(event), "boards": boards}) + "\n")
        return
    rows = [[_("Round"), _("Board"), _("Code")], *(list(map(str, b.values())) for b in boards)]
    lines = [_("The director's key: {key}", key=director_key(event)), "", *columns(rows, left=(2,))]
    write_lines(*lines)


@event.command()
@on_an_event
@click.option("--start", "action", flag_value="start", help="Start it, or let it go on.")
@click.option("--pause", "action", flag_value="pause", help="Stop it for now.")
@click.option("--extend", type=click.IntRange(1), metavar="N", help="Add so many minutes.")
def clock(event: "Event", action: str | None, extend: int | None) -> None:
    """Show the round's clock, or change it."""
    from ..club.event.clock import require_clock, set_clock

    if extend:
        set_clock(event, "extend", extend)
    if action:
        set_clock(event, action)
    now = require_clock(event)
    left = "{}:{:02}".format(*divmod(round(now["left"]), 60))
    said = {"running": _("{time} left", time=left), "out": _("Time is up")}
    write_lines(said.get(now["state"], _("{time} left, and the clock is stopped", time=left)))


@event.command()
@on_an_event
def end(event: "Event") -> None:
    """End the games that are still being played, as they stand."""
    from ..club.event.amending import end_open_tables

    write_lines(*end_open_tables(event))


@event.command("let-in")
@on_an_event
@click.option("--undo", is_flag=True, help="Shut it out again.")
def let_in(event: "Event", undo: bool) -> None:
    """Let another device open the director's screen, with a key of its own."""
    from ..club.event.codes import device_key, let_a_device_in

    let_a_device_in(event, not undo)
    key = device_key(event)
    write_lines(
        _("The other device's key: {key}", key=key) if key else _("No other device is let in.")
    )


@event.command("print")
@on_an_event
@click.argument("what", type=click.Choice(["pairings", "slips", "moves"]))
@click.option("--round", type=click.IntRange(1), metavar="N", help="The last one by default.")
@click.option(
    "--address",
    metavar="URL",
    help="Where phones reach casino serve. Without this it is this machine, at port 8000.",
)
@output_option
@force_option
def to_print(
    event: "Event",
    what: str,
    round: int | None,
    address: str | None,
    output: str | None,
    force: bool,
) -> None:
    """Write the pairings, the slips or a blank move sheet as a page to print."""
    from ..club.event import paper
    from ..club.event.settings import read_address
    from ..web.network import ANYWHERE, address_for_phones
    from .overwriting import guard_report

    chosen = read_option(read_address, address, "--address") if address else event.settings.address
    if output and not force:
        guard_report(output, [])
    round = round or event.last_round
    paper.require_round(event, what, round)  # it is refused in the terminal's language
    url = address_for_phones(chosen, chosen if address else ANYWHERE[0], 8000)
    with speaking(asked_for() or event.settings.language):
        page = list(paper.to_print(event, what, round, url))
    with spooled(page) as spool:
        deliver(spool, output, private=what == "slips")  # they hold the boards' codes
