"""The routes for the scorekeepers and for the screen that everyone sees."""

from typing import TypedDict

from flask import Blueprint, Response, jsonify, request

from casino_notation.json.writer import Json
from casino_notation.messages.language import _
from referee.club.event import handing_in
from referee.club.event.boards import board_of
from referee.club.event.clock import ClockJson, clock_of
from referee.club.event.paper import qr_svg
from referee.club.event.records import LARGEST
from referee.club.event.settings import MOST_ROUNDS
from referee.club.event.versions import SHEET_NAME, UNNAMED
from referee.club.event.views import view_for_its_phones

from ..api import answer
from ..bodies import body, number
from ..refusals import Refusal
from .access import caller, may_direct, phones_address, served, without_pass

routes = Blueprint("event_hall", __name__)


def round_asked_for() -> int:
    """An earlier round whose boards a screen wants besides the last one's, or 0."""
    return number("round", 0, range(MOST_ROUNDS + 1))


@routes.get("/ui/event")
def everyone() -> Response:
    return answer([served().for_everyone(round_asked_for())])


@routes.get("/ui/event/door")
def door() -> Json:
    return {"may_direct": may_direct()}


@routes.get("/ui/event/address.svg")
def address_to_scan() -> Response:
    link = f"{phones_address() or request.url_root}#event"
    return Response(qr_svg(link), content_type="image/svg+xml")


@routes.post("/ui/event/lock")
def lock() -> Response:
    """A browser that has given up the key must not go on opening the tickets with their codes."""
    return without_pass(jsonify({}))


def _own_board() -> tuple[int, int]:
    holder = caller()
    if not isinstance(holder, tuple):
        raise Refusal(403, _("that is the director's key, and this needs a board's code"))
    return holder


@routes.get("/ui/event/table")
def own_board() -> Json:
    return view_for_its_phones(board_of(served().event, *_own_board()))


def _sheet() -> tuple[str, int]:
    sheet = request.args.get("sheet")
    if (sheet is None) != ("revision" not in request.args):
        raise Refusal(400, _("give both sheet and revision, or neither"))
    if sheet is not None and not SHEET_NAME.fullmatch(sheet):
        raise Refusal(400, _("sheet must be 1 to 32 small letters and digits"))
    return sheet or UNNAMED, number("revision", 0, range(10**9))


class ReceiptJson(TypedDict):
    round: int
    board: int
    state: handing_in.Fate
    message: str
    closed: bool
    #: The board's record, if that is not the one that was handed in.
    record: str | None
    in_doubt: bool
    #: The sheet with the director's rulings and corrected names, if it lacked any.
    amended: str | None
    clock: ClockJson | None


@routes.put("/v1/event/rounds/<int:round>/boards/<int:board>")
def hand_in(round: int, board: int) -> tuple[ReceiptJson, int]:
    if _own_board() != (round, board):
        raise Refusal(403, _("that code is for another board"))
    if (request.content_length or 0) > LARGEST or len(data := body()) > LARGEST:
        raise Refusal(413, handing_in.too_large())
    receipt = handing_in.hand_in(served().event, round, board, data, *_sheet())
    if receipt.record.verdict.finished or receipt.is_in_doubt:
        served().show_anew()
    is_recorded = receipt.fate == "recorded"
    said: ReceiptJson = {
        "round": round,
        "board": board,
        "state": receipt.fate,
        "message": receipt.message,
        "closed": served().event.is_closed(round),
        "record": None if is_recorded else receipt.record.text,
        "in_doubt": receipt.is_in_doubt,
        "amended": receipt.amended.text if receipt.amended else None,
        "clock": clock_of(served().event, round),
    }
    return said, 200 if is_recorded else 202
