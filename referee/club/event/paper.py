"""Pages to print: a round's pairings, a ticket for each board, and a blank sheet for the moves."""

import io
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

import segno
from markupsafe import Markup

from casino_notation import Game
from casino_notation.json.writer import Json
from casino_notation.messages.language import _
from casino_notation.model import USUAL_DEALING
from casino_notation.text.examples import in_letters, usual_alphabet
from referee.messages.rules import rules_name
from referee.reports.html import render

from ..players.alphabet import in_alphabet
from ..players.register import halves_of
from ..standings.brackets import bracket_json, bracket_shown
from .boards import EventBoard, boards_of
from .codes import board_codes
from .errors import NotFoundError
from .folder import Event
from .standings import bracket_of
from .tally import tally_of
from .versions import Version

#: As users name them. The tickets are what they call slips.
KINDS = ("pairings", "slips", "moves")
#: The rows on a ticket, unless the rules set the number of deals. Seven will do for a game to 21.
_USUAL_DEALS, _MOST_DEALS = 7, 12


def link_to_board(address: str, code: str) -> str:
    """A browser keeps what follows the # to itself, so no log can get the code."""
    return f"{address}#table/{code}"


@lru_cache(maxsize=4)
def qr_svg(link: str) -> str:
    """A QR code. It fills whatever room it is given, and has its own white margin."""
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(
        picture, kind="svg", xmldecl=False, omitsize=True, light="#fff", nl=False
    )
    return picture.getvalue().decode()


def as_second_sheet(board: EventBoard, version: Version) -> Game:
    name = _("version {number} of {file}", number=version.number, file=board.record.file)
    return replace(board.sheet_in(version).game, file=name)


def _ticket(board: EventBoard, code: str, address: str | None) -> Json:
    rules = board.record.verdict.rules
    return {
        "board": board.number,
        "sides": board.sides,
        "players": board.record.game.players,
        "rules": rules_name(rules.name) if rules else "",
        "deals": min(rules.deals, _MOST_DEALS) if rules and rules.deals > 0 else _USUAL_DEALS,
        "code": code,
        "qr": address and Markup(qr_svg(link_to_board(address, code))),
    }


def require_round(event: Event, kind: str, round: int) -> None:
    if kind != "moves" and not event.boards(round):
        raise NotFoundError(_("round {round} is not paired yet", round=round or 1))


def to_print(event: Event, kind: str, round: int, address: str | None) -> Iterator[str]:
    """`address` is where phones reach the event. Without it the tickets have no QR code."""
    require_round(event, kind, round)
    settings = event.settings
    heading = {"event": settings.name, "round": round, "wifi": settings.wifi, "address": address}
    if kind == "moves":
        alphabet = usual_alphabet(settings.record_language)
        return render(
            "moves.html",
            **heading,
            seats=settings.seats,
            moves=USUAL_DEALING.moves,
            hand=USUAL_DEALING.hand,
            spelt=partial(in_letters, alphabet=alphabet),
        )
    if kind == "pairings":
        tally = tally_of(event)
        apart = halves_of if settings.has_changing_partners else lambda side: [side]
        places = [(name, b) for b in tally[round] for side in b.sides for name in apart(side)]
        places.sort(key=lambda place: in_alphabet(place[0], settings.language))
        bracket = bracket_of(event, tally)
        return render(
            "pairings.html",
            **heading,
            boards=tally[round],
            places=places,
            shown_bracket=bracket and bracket_shown(bracket_json(bracket)),
            no_game=_("Sits out") if settings.has_changing_partners else _("Bye"),
        )
    boards = boards_of(event, round)
    played = [board for board in boards if len(board.sides) > 1]
    codes = board_codes(event, round, [board.number for board in played])
    tickets = [_ticket(board, codes[board.number], address) for board in played]
    return render("tickets.html", **heading, tickets=tickets)
