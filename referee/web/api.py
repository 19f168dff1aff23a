"""The public routes, as schemas/openapi.json describes them."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from flask import Blueprint, Response, current_app, request

from casino_notation import Game
from casino_notation.files.sources import read_bytes
from casino_notation.json.writer import Json
from casino_notation.messages.language import _
from casino_notation.model.cards import PACK
from casino_notation.shipped import shipped_text
from casino_notation.version import VERSION

from ..board.board import card_from
from ..board.listing import MOST_TRIED, moves_json
from ..board.moment import CannotContinueError
from ..club.players.roster import RosterError
from ..club.players.roster_file import read_roster
from ..club.standings import report as standings_report
from ..club.standings.counting import Heap, count_games
from ..club.standings.ranking import Scoring, standings_of
from ..club.standings.scores import read_match_points
from ..club.standings.standings_json import Standings
from ..club.standings.tie_breaks import DEFAULT_TIE_BREAKS, read_tie_breaks
from ..disputes import report as dispute_report
from ..disputes.case import cases
from ..game.rules import Rules
from ..judging import judge_by
from ..judging.verdict_json import VERDICT
from ..reports import conversion
from ..reports.plain import document, dumps
from ..reviewing.game_review import review_of
from ..reviewing.review_json import REVIEW, game_json
from .bodies import Part, at_most, choice, games_in, number, parts, records, rules_from
from .refusals import Refusal
from .rules_listing import RulesListing, rules_listing
from .scope import rehearsal

routes = Blueprint("api", __name__)

_MOST_DISPUTES = 200
_MOST_REVIEWS = 3
_MOST_MOVES = 1000
_TYPES = {
    "json": "application/json",
    "jsonl": "application/jsonl",
    "text": "text/plain; charset=utf-8",
    "csv": "text/csv; charset=utf-8",
    "html": "text/html; charset=utf-8",
}
_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t"}
#: In characters. A longer answer is streamed.
_SHORT = 1 << 20
_SCHEMAS = ("record", "verdict", "review")


def answer(pieces: Iterable[str], form: str = "json") -> Response:
    """A short answer goes whole. A long one streams, as it may far outgrow its request."""
    pieces = iter(pieces)
    head, size = [], 0
    while size < _SHORT and (piece := next(pieces, None)) is not None:
        head.append(piece)
        size += len(piece)
    body = "".join(head) if size < _SHORT else chain(["".join(head)], pieces)
    response = Response(body, content_type=_TYPES[form])
    if form == "html":  # a report carries its own style, and nothing else
        response.headers["Content-Security-Policy"] = (
            "default-src 'none'; style-src 'unsafe-inline'"
        )
    return response


def _rules() -> Rules | None:
    return rules_from(request.args.get("rules"))


def _games(found: Iterable[Part]) -> Iterator[Game]:
    return chain.from_iterable([games_in(part) for part in found])


@routes.post("/v1/check")
def check() -> Response:
    rules = _rules()
    verdicts = (dumps(judge_by(game, rules).to_dict()) for game in _games(records(parts())))
    return answer(document(VERDICT, verdicts))


@routes.post("/v1/convert")
def convert() -> Response:
    to, replay = choice("to", conversion.FORMATS), choice("replay", ("false", "true")) == "true"
    if replay and to == "text":
        raise Refusal(400, _("replay adds to JSON and CSV, not to text"))
    rules, found = _rules(), records(parts())
    with rehearsal():  # a game that cannot be written must be found before the answer begins
        for _piece in conversion.converted(_games(found), "text" if to == "text" else "jsonl"):
            pass
    return answer(conversion.converted(_games(found), to, replay, rules), to)


@routes.post("/v1/moves")
def moves() -> Json:
    rules, card = _rules(), request.args.get("card")
    offset = number("offset", 0, range(MOST_TRIED))
    limit = number("limit", 200, range(1, _MOST_MOVES + 1))
    try:
        cards = PACK if card is None else 1 << card_from(card)
    except ValueError as error:
        raise Refusal(400, f"card: {error}") from None
    game, *more = islice(_games(records(parts())), 2)
    if more:
        raise Refusal(400, _("this route takes one game, and the record has several"))
    try:
        return moves_json(judge_by(game, rules), cards, offset, limit)
    except CannotContinueError as error:
        raise Refusal(422, str(error), error.findings) from None


@routes.post("/v1/dispute")
def dispute() -> Response:
    form, rules = choice("format", ("json", "text", "html")), _rules()
    sheets = sorted(records(parts()), key=lambda part: part.field == "other")
    if len(sheets) > 2:
        raise Refusal(400, _("a dispute has one sheet or two, not {count}", count=len(sheets)))
    first, *second = (at_most(games_in(part), _MOST_DISPUTES) for part in sheets)
    found = cases(first, chain(*second), rules)
    return answer(dispute_report.report(found, form), form)


def is_being_played(game: Game) -> bool:
    """Whether it is a game of this server's event that is not over. Advice would be help."""
    served = current_app.extensions.get("event")
    return bool(served and served.is_playing(game))


@routes.post("/v1/review")
def review() -> Response:
    rules, games = _rules(), at_most(_games(records(parts())), _MOST_REVIEWS)
    reviews = (review_of(judge_by(game, rules), is_being_played(game)) for game in games)
    return answer(list(document(REVIEW, (dumps(game_json(each)) for each in reviews))))


def standings_asked_for() -> Standings:
    rules, sent = _rules(), parts()
    roster = next((part.data for part in sent if part.field == "roster"), None)
    try:
        scale = read_match_points(request.args.get("points", "2,1,0"))
        order = read_tie_breaks(request.args.get("tie-breaks", ",".join(DEFAULT_TIE_BREAKS)))
        names = None if roster is None else read_roster(roster)
    except ValueError as error:
        raise Refusal(400, str(error)) from None
    # Among many files, one that is no record is listed with those left out.
    found = records([part for part in sent if part.field not in ("roster", "passed-over")])
    several = chain.from_iterable(read_bytes(part.data, part.file) for part in found)
    games = at_most(games_in(found[0]) if len(found) == 1 else several)
    verdicts = (judge_by(game, rules, with_notes=False) for game in games)
    try:
        count = count_games([Heap(verdicts)], names)
    except RosterError as error:
        raise Refusal(400, str(error)) from None
    for part in (part for part in sent if part.field == "passed-over"):
        count.pass_over(part.file, part.data[:1000].decode(errors="replace"))
    return standings_of(count, Scoring(scale, order))


@routes.post("/v1/standings")
def standings() -> Response:
    form = choice("format", ("json", "text", "csv", "html"))
    separator = _SEPARATORS[choice("separator", tuple(_SEPARATORS))]
    return answer(standings_report.report(standings_asked_for(), form, separator), form)


@routes.get("/v1/rules")
def rules() -> RulesListing:
    return rules_listing(_rules())


@routes.get("/v1/schemas/<name>")
@routes.get(f"/<any({', '.join(_SCHEMAS)}):name>.schema.json")
def schema(name: str) -> Response:
    """openapi.json refers to the schemas as its neighbours, so each has an address there too."""
    name = name.removesuffix(".json").removesuffix(".schema")
    if name not in _SCHEMAS:
        raise Refusal(404, _("the schemas are record, verdict and review"))
    return answer([shipped_text(f"schemas/{name}.schema.json")])


@routes.get("/openapi.json")
def openapi() -> Response:
    return answer([shipped_text("schemas/openapi.json")])


@routes.get("/healthz")
def healthz() -> dict[str, str]:
    return {"status": "ok", "version": VERSION}
