"""The routes for the tables and for the screen that everyone sees."""

from flask import Blueprint, Response, request

from casino_notation.messages.language import _
from referee.club.event import handing_in
from referee.club.event.boards import board_of
from referee.club.event.qr import qr_svg
from referee.club.event.records import LARGEST
from referee.club.event.versions import SHEET_NAME, UNNAMED
from referee.club.event.views import view_for_its_phones
from referee.reports.plain import dumps

from ..api import answer
from ..bodies import body, number
from ..network import address_for_phones
from ..refusals import Refusal
from .access import caller, served, without_pass

routes = Blueprint("event_hall", __name__)


@routes.get("/ui/event")
def everyone() -> Response:
    return answer([served().for_everyone()])


@routes.get("/ui/event/address")
def address() -> Response:
    """Where phones find the event, or null if only this machine can reach it."""
    return answer([dumps({"address": address_for_phones(request)})])


@routes.get("/ui/event/address.svg")
def address_to_scan() -> Response:
    link = f"{address_for_phones(request) or request.url_root}#event"
    return Response(qr_svg(link), content_type="image/svg+xml")


@routes.post("/ui/event/lock")
def lock() -> Response:
    """A browser that has given up the key must not go on opening the slips with their codes."""
    return without_pass(answer([dumps({})]))


def _own_board() -> tuple[int, int]:
    holder = caller()
    if holder == "director":
        raise Refusal(403, _("that is the director's key, and this needs a board's code"))
    return holder


@routes.get("/ui/event/table")
def table() -> Response:
    return answer([dumps(view_for_its_phones(board_of(served().event, *_own_board())))])


def _sheet() -> tuple[str, int]:
    sheet = request.args.get("sheet")
    if (sheet is None) != ("revision" not in request.args):
        raise Refusal(400, _("give both sheet and revision, or neither"))
    if sheet is not None and not SHEET_NAME.fullmatch(sheet):
        raise Refusal(400, _("sheet must be 1 to 32 small letters and digits"))
    return sheet or UNNAMED, number("revision", 0, range(10**9))


@routes.put("/v1/event/rounds/<int:round>/boards/<int:board>")
def hand_in(round: int, board: int) -> Response:
    if _own_board() != (round, board):
        raise Refusal(403, _("that code is for another board"))
    if (request.content_length or 0) > LARGEST or len(data := body()) > LARGEST:
        raise Refusal(413, handing_in.too_large())
    receipt = handing_in.hand_in(served().event, round, board, data, *_sheet())
    if receipt.record.verdict.finished:
        served().show_anew()
    said = {"round": round, "board": board, "state": receipt.fate, "message": receipt.message}
    other = receipt.record.text if receipt.fate != "recorded" else None
    response = answer([dumps(said | {"closed": served().event.is_closed(round), "record": other})])
    response.status_code = 200 if receipt.fate == "recorded" else 202
    return response
