"""The routes behind the director's key."""

import json
from collections.abc import Sequence
from functools import partial
from typing import Any

from flask import Blueprint, Response, jsonify, request

from casino_notation.json.writer import Json
from casino_notation.messages.language import _
from referee.club.event import amending, attendance, founding, rounds, seating, views
from referee.club.event.boards import board_of
from referee.club.event.carrying_over import Carried, TieError, carried_over, events_beside
from referee.club.event.clock import set_clock
from referee.club.event.codes import board_codes, device_key, let_a_device_in
from referee.club.event.entrants import Entrants, lines_in
from referee.club.event.errors import NotFoundError, NotNowError, UndoingError
from referee.club.event.paper import link_to_board, qr_svg
from referee.club.event.settings import ON_THE_FORM
from referee.club.event.undoing import undo_games

from ..bodies import json_body, parts
from ..network import hosts_behind
from ..refusals import Refusal
from .access import is_the_laptop, listening_on, phones_address, require_director, served, with_pass
from .hall import round_asked_for

routes = Blueprint("event_director", __name__, url_prefix="/ui/event/director")
routes.before_request(require_director)

_BOARD = "/rounds/<int:round>/boards/<int:number>"
_TEXT = {"type": "string", "maxLength": 1000}
_NUMBER = {"type": "integer", "minimum": -9999, "maximum": 9999}
_SIDE = {"type": ["integer", "null"]}


@routes.after_request
def _refresh_the_public_view(response: Response) -> Response:
    if request.method == "POST":
        served().show_anew()
    return response


def _network() -> Json:
    address, key = phones_address(), device_key(served().event)
    link = key and f"{address or request.url_root}#director/{key}"
    return {
        "address": address,
        "adapters": hosts_behind(listening_on()),
        "is_reached": served().is_reached,
        "is_laptop": is_the_laptop(),
        "device": link and {"key": key, "link": link, "svg": qr_svg(link)},
    }


def _view(remarks: Sequence[str] = ()) -> Response:
    view = views.director_view(served().event, round_asked_for())
    view |= {"said": remarks, "network": _network()}
    return with_pass(jsonify(view))


@routes.get("")
def overview() -> Response:
    return _view()


def _settings(given: Any) -> Json:
    if not isinstance(given, dict) or not given.keys() <= ON_THE_FORM:
        raise Refusal(400, _("this is not a request that the page makes"))
    return given


_NAMES = {"type": "array", "items": _TEXT}
_EARLIER: Json = {"folder": _TEXT, "top": {"type": ["integer", "null"]}, "chosen": _NAMES}


def _carried(given: Json, settings: Json) -> Carried:
    if not (earlier := events_beside(served().event).get(given["folder"])):
        raise NotFoundError(_("that event is no longer there"))
    return carried_over(earlier, settings, given["top"], given["chosen"])


@routes.post("/setup")
def set_up() -> Response:
    sent = {part.field: part.data for part in parts()}
    try:
        given = json.loads(sent.get("settings", b""))
    except (ValueError, RecursionError):
        given = None
    return _view(founding.set_up(served().event, sent.get("roster", b""), _settings(given)))


@routes.post("/setup-from")
def set_up_from() -> Response:
    given = json_body(settings={"type": "object"}, **_EARLIER)
    roster, settings, remarks = _carried(given, _settings(given["settings"]))
    return _view(remarks + founding.set_up(served().event, roster, settings, is_literal=True))


@routes.post("/names-from")
def names_from() -> Json:
    """Who would come from an earlier event, or who is level at the cut."""
    try:
        roster, _settings, remarks = _carried(json_body(**_EARLIER), {})
    except TieError as tie:
        return {"tied": tie.tied, "question": str(tie)}
    return {"names": list(lines_in(roster)), "remarks": remarks}


@routes.post("/names")
def names_on_a_roster() -> Json:
    """For the form to show, before anything is made."""
    roster = next((part.data for part in parts() if part.field == "roster"), b"")
    teams = "teams" in request.args
    lines, remarks = founding.entries_in(roster, teams)
    return {"names": list(Entrants(lines, teams).lines), "remarks": remarks}


@routes.post("/settings")
def change_settings() -> Response:
    founding.change_settings(served().event, _settings(json_body()))
    return _view()


_PRESENCE = {"enum": ["in", "out", "away", "withdrawn"]}
#: Each change to the event, and the members of its request in the order of its arguments.
_CHANGES: dict[str, tuple[Any, Json]] = {
    "add": (attendance.add_side, {"name": _TEXT}),
    "remove": (attendance.remove_side, {"name": _TEXT}),
    "rename": (attendance.rename_side, {"name": _TEXT, "to": _TEXT}),
    "presence": (attendance.set_presence, {"names": _NAMES, "to": _PRESENCE, "round": _NUMBER}),
    "pair": (rounds.pair_next, {"round": _NUMBER}),
    "again": (rounds.draw_again, {"round": _NUMBER}),
    "swap": (seating.swap, {"one": _TEXT, "other": _TEXT, "round": _NUMBER}),
    "seat": (seating.seat_latecomer, {"name": _TEXT, "round": _NUMBER}),
    "clock": (set_clock, {"action": {"enum": ["start", "pause", "extend"]}, "minutes": _NUMBER}),
    "end": (amending.end_open_tables, {"round": _NUMBER}),
    "undo": (undo_games, {}),
    "let-in": (let_a_device_in, {"in": {"type": "boolean"}}),
    "close": (rounds.close_round, {"closed": {"type": "boolean"}, "round": _NUMBER}),
}


def _change_event(change: Any, members: Json) -> Response:
    given = json_body(**members)
    done = change(served().event, *(given[name] for name in members))
    if change is amending.end_open_tables:
        return _view(done)
    if given.get("to") == "withdrawn" and change is attendance.set_presence:
        return _view(amending.give_away(served().event, done))
    if change in (attendance.add_side, attendance.set_presence):
        back = amending.give_back(served().event, done) if given.get("to") == "in" else []
        return _view(back + rounds.add_needed_rounds(served().event))
    return _view(done.remarks if isinstance(done, rounds.Paired) else ())


for _name, _change in _CHANGES.items():
    routes.add_url_rule(f"/{_name}", _name, partial(_change_event, *_change), methods=["POST"])


@routes.get(_BOARD)
def board(round: int, number: int) -> Json:
    return views.board_view(board_of(served().event, round, number))


@routes.get(f"{_BOARD}/versions/<int:version>")
def version(round: int, number: int, version: int) -> Json:
    """`sheet` is the text that would count if it were taken, with the director's rulings."""
    found = board_of(served().event, round, number)
    kept = found.version(version)
    return views.record_view(found.record_in(kept)) | {"sheet": found.sheet_in(kept).text}


@routes.get(f"{_BOARD}/code")
def code(round: int, number: int) -> Json:
    event = served().event
    event.record(round, number)  # raises if there is no such board
    secret = board_codes(event, round, [number])[number]
    link = link_to_board(phones_address() or request.url_root, secret)
    return {"code": secret, "link": link, "svg": qr_svg(link)}


_AMENDMENTS: dict[str, tuple[Any, Json]] = {
    "result": (
        amending.enter_result,
        {
            "points": {"type": "array", "items": _NUMBER},
            "winner": _SIDE,
            "stopped": {"type": "boolean"},
            "sure": {"type": "boolean", "default": False},
        },
    ),
    "winner": (amending.name_the_winner, {"winner": _SIDE}),
    "ruling": (
        amending.rule,
        {
            "action": {"enum": list(amending.RULINGS)},
            "side": _SIDE,
            "award": _NUMBER,
            "reason": _TEXT,
        },
    ),
    "text": (amending.rewrite, {"text": {"type": "string"}}),
    "take": (amending.take_version, {"version": {"type": "integer"}}),
    "restore": (amending.restore_version, {"version": {"type": "integer"}}),
    "keep": (amending.keep_record, {}),
}


@routes.post(f"{_BOARD}/<any({', '.join(_AMENDMENTS)}):what>")
def amend(round: int, number: int, what: str) -> Json:
    """The token shows which record the director had in view."""
    amendment, members = _AMENDMENTS[what]
    given = json_body(token=_TEXT, undo={"type": "boolean", "default": False}, **members)
    event = served().event
    with event.locked():
        found = board_of(event, round, number)
        if given["token"] != found.token:
            raise NotNowError(_("this board has changed meanwhile; look at it again"))
        found.may_undo = given["undo"]
        try:
            asked = amendment(found, *(given[name] for name in members))
        except UndoingError as error:
            return {"undoes": str(error)}
    return {"asked": asked} if asked else board(round, number)
