"""The director's pages to print, reports to sign and the site to publish."""

from flask import Blueprint, Response

from casino_notation.messages.language import _
from referee.club.event import paper
from referee.club.event.boards import board_of
from referee.club.event.carrying_over import with_its_qualifiers
from referee.club.event.errors import NotNowError
from referee.club.event.folder import Event
from referee.club.event.settings import MOST_ROUNDS
from referee.club.event.standings import as_an_evening, in_the_table, standings_for_the_wall
from referee.club.event.tally import tally_of
from referee.club.publish.pages import published_files
from referee.club.season.evenings import Evening, season_of
from referee.club.standings.report import report
from referee.disputes.case import cases
from referee.disputes.report import page_to_sign
from referee.saving.archives import zipped

from ..api import answer
from ..bodies import number
from ..scope import answer_in
from .access import PAPER, phones_address, require_pass, served

routes = Blueprint("event_paper", __name__, url_prefix=PAPER)
routes.before_request(require_pass)


@routes.before_request
def _in_its_language() -> None:
    """Paper is for the players, whatever language the director's own screen is in."""
    answer_in(served().event.settings.language)


def _round() -> int:
    return number("round", served().event.last_round, range(MOST_ROUNDS + 1))


@routes.get(f"/<any({', '.join(paper.KINDS)}):kind>")
def to_print(kind: str) -> Response:
    return answer(paper.to_print(served().event, kind, _round(), phones_address()), "html")


@routes.get("/standings")
def standings() -> Response:
    return answer(report(standings_for_the_wall(served().event), "html"), "html")


def _as_played(event: Event) -> Evening:
    tally = tally_of(event)
    verdicts = [event.record(*board.place).verdict for board in in_the_table(tally)]
    return as_an_evening(event, tally, verdicts)._replace(name=event.settings.name or None)


@routes.get("/site.zip")
def site() -> Response:
    """What `casino publish` writes of it and its qualifier, without the unfinished games."""
    evenings = list(map(_as_played, with_its_qualifiers(served().event)))
    if not evenings[-1].verdicts:
        raise NotNowError(_("no game is over yet, so there is nothing to publish"))
    files = published_files(season_of(evenings))
    response = Response(zipped(files), content_type="application/zip")
    response.headers["Content-Disposition"] = 'attachment; filename="site.zip"'
    return response


@routes.get("/report")
def arbiter() -> Response:
    """The arbiter's report on a board, with the version that `other` names as a second sheet."""
    board = board_of(served().event, _round(), number("board", 1, range(1, 10_000)))
    other = number("other", 0, range(10**9))
    sheets = [paper.as_second_sheet(board, board.version(other))] if other else []
    return answer(page_to_sign(list(cases([board.record.game], sheets))), "html")
