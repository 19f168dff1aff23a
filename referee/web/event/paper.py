"""The director's pages to print, reports to sign and the site to publish."""

from flask import Blueprint, Response, request

from ...disputes.case import cases
from ...disputes.report import page_to_sign
from ...event import paper
from ...event.boards import board_of
from ...event.settings import MOST_ROUNDS
from ...event.table import standings_of
from ...tournament.report import report
from ..api import answer
from ..bodies import number
from ..network import address_for_phones
from .access import PAPER, require_pass, served

routes = Blueprint("event_paper", __name__, url_prefix=PAPER)
routes.before_request(require_pass)


def _round() -> int:
    return number("round", served().event.last_round, range(MOST_ROUNDS + 1))


@routes.get(f"/<any({', '.join(paper.KINDS)}):kind>")
def to_print(kind: str) -> Response:
    address = address_for_phones(request)
    return answer(paper.to_print(served().event, kind, _round(), address), "html")


@routes.get("/standings")
def standings() -> Response:
    event = served().event
    return answer(report(standings_of(event, event.rounds()), "html"), "html")


@routes.get("/report")
def arbiter() -> Response:
    """On a board's record, beside the version that `other` names."""
    board = board_of(served().event, _round(), number("board", 1, range(1, 10_000)))
    other = number("other", 0, range(10**9))
    sheets = [paper.as_second_sheet(board, board.version(other))] if other else []
    return answer(page_to_sign(list(cases([board.record.game], sheets))), "html")
