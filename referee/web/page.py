"""The page, and the routes under /ui/ that only it calls. They are outside the contract."""

from contextlib import suppress
from dataclasses import replace

from flask import Blueprint, Response, abort, current_app

from casino_notation import Game, UnreadableError, to_text
from casino_notation.files.encoding import text_of
from casino_notation.files.sources import read_text
from casino_notation.json.writer import RECORD, Json, game_json
from casino_notation.messages.language import _
from casino_notation.model.cards import card_named, mask_of, spell

from ..board.recording import Recording
from ..board.sums import settled
from ..club.standings.grids import grid
from ..club.standings.report import overview
from ..disputes import report as dispute_report
from ..disputes.case import cases, with_the_merge
from ..disputes.sheets.pairing import twin_of
from ..game.rules import Rules
from ..judging import judge_by
from ..judging.rules_tag import stated_rules
from ..judging.verdict_json import if_cut_short
from ..messages.voice import Voice
from ..reviewing.game_review import review_deal, why_not_reviewed
from ..reviewing.report import deal_shown, not_reviewed
from . import dropped
from .api import answer, is_being_played, standings_asked_for
from .bodies import Part, at_most, body, games_in, json_body, parts, rules_from
from .game_view import game_summary, game_view
from .merging import edited_alone, merge_edits
from .page_words import locale_file
from .recorder.facts import MODULE, facts_module
from .recorder.offers import offers
from .recorder.rules_form import rules_form
from .recorder.view import recorder_view
from .refusals import Refusal
from .samples import samples

routes = Blueprint("page", __name__)

_TEXT, _OPTIONAL_TEXT = {"type": "string"}, {"type": "string", "default": ""}
_RULES = {"type": "string", "default": None}
_GAME = {"type": "integer", "minimum": 0, "default": 0}
_CARD: Json = {"enum": list(map(spell, range(52)))}
_CHANGE = {"enum": ["repair", "ruling", "merge", "edit"]}


def _games(text: str) -> list[Game]:
    return at_most(read_text(text))


def _game_at(text: str, index: int) -> Game:
    """The last one, if the text has become shorter."""
    return _games(text)[: index + 1][-1]


@routes.get("/")
def index() -> Response:
    return current_app.send_static_file("index.html")


@routes.get(f"/static/{MODULE}")
def facts() -> Response:
    return Response(facts_module(), mimetype="text/javascript")


@routes.get("/static/locale/<name>")
def words(name: str) -> Response:
    return Response(locale_file(name) or abort(404), mimetype="application/json")


@routes.get("/ui/setup")
def setup() -> Json:
    return {"samples": samples(), "event": "event" in current_app.extensions}


@routes.post("/ui/open")
def open_file() -> Json:
    """A file as text for the recorder. JSON and rows of results become notation, if they can."""
    data = body()
    games = games_in(Part("file", None, data))
    first = next(games)
    if first.pointers is not None or first.row:
        with suppress(UnreadableError):
            return {"text": to_text([first, *at_most(games)])}
    return {"text": text_of(data)[0]}


@routes.post("/ui/open-all")
def open_files() -> Json:
    return dropped.opened(parts())


@routes.post("/ui/sort")
def sort_files() -> Json:
    return dropped.sorted_out(parts())


@routes.post("/ui/view")
def view() -> Json:
    asked = json_body(text=_TEXT, game=_GAME, rules=_RULES)
    games, rules = _games(asked["text"]), rules_from(asked["rules"])
    index = min(asked["game"], len(games) - 1)
    shown = judge_by(games[index], rules)  # first, while the request's allowance is whole
    verdicts = (shown if at == index else judge_by(game, rules) for at, game in enumerate(games))
    twin = twin_of(games, index)
    summaries = list(map(game_summary, verdicts)) if len(games) > 1 else []
    may_review = shown.has_moves and not why_not_reviewed(shown, is_being_played(shown.game))
    game = game_view(shown) | {"may_review": may_review}
    return {"games": summaries, "index": index, "game": game, "twin": twin}


@routes.post("/ui/review")
def review() -> Json:
    """One deal at a time, so that the page can show how far it has got. `deal` counts from 0."""
    asked = json_body(text=_TEXT, game=_GAME, rules=_RULES, deal=_GAME)
    verdict = judge_by(_game_at(asked["text"], asked["game"]), rules_from(asked["rules"]))
    if why := why_not_reviewed(verdict, is_being_played(verdict.game)):
        raise Refusal(409, not_reviewed(why))
    return deal_shown(review_deal(verdict.deals[: asked["deal"] + 1][-1]), Voice(verdict.game))


def _with_rules(game: Game, rules: Rules | None) -> Json:
    """The rules that the record stated are kept in a note."""
    data = game_json(game)
    if rules is None or stated_rules(game) == rules:
        return data
    tags = data.get("tags", [])
    stated = next((tag for tag in tags if tag["name"].casefold() == "rules"), None)
    said = _(
        "the record gave the rules as {rules}", rules=stated["value"] if stated else "standard"
    )
    own = (stated or {"name": "Rules"}) | {"value": rules.name}
    others = [tag for tag in tags if tag is not stated]
    return data | {"tags": [*others, own, {"name": "Note", "value": said}]}


@routes.post("/ui/json")
def as_json() -> Json:
    """The games with the rules chosen under *Judge by* written in, so that they judge alike."""
    asked = json_body(text=_TEXT, rules=_RULES)
    games, rules = _games(asked["text"]), rules_from(asked["rules"])
    return {**RECORD, "games": [_with_rules(game, rules) for game in games]}


def _merging(game: Game, merged: str | None) -> Json:
    """How the editor's text becomes the merged game. JSON has no lines to edit."""
    if merged is None or game.pointers is not None:
        return {"merge_edits": None}
    edits = merge_edits(game, merged)
    with suppress(UnreadableError):
        merged = to_text([edited_alone(game, edits)])
    listed = [{"line": at, "was": was, "text": "\n".join(lines)} for at, was, lines in edits]
    return {"merged": merged, "merge_edits": listed}


@routes.post("/ui/dispute")
def dispute() -> Response | Json:
    asked = json_body(
        text=_TEXT,
        game=_GAME,
        rules=_RULES,
        **dict.fromkeys(["name", "other", "other_name", "unmerged"], _OPTIONAL_TEXT),
        format={"enum": ["json", "html"], "default": "json"},
        changes={"type": "array", "maxItems": 4, "items": _CHANGE, "default": ()},
    )
    name, other_name = (
        asked[n][:200] or _("text typed into the page") for n in ("name", "other_name")
    )
    games = _games(asked["text"])
    index = min(asked["game"], len(games) - 1)
    game, twin = replace(games[index], file=name), twin_of(games, index)
    within = [] if twin is None else [games[twin]]
    others = _games(asked["other"]) if asked["other"].strip() else within
    rules = rules_from(asked["rules"])
    case = next(cases([game], [replace(other, file=other_name) for other in others], rules))
    if case.other and asked["unmerged"]:
        case = with_the_merge(case, _game_at(asked["unmerged"], asked["game"]), rules)
    if asked["format"] == "html":
        return answer(dispute_report.page_to_sign([case], asked["changes"]), "html")
    return {**case.report, **_merging(game, case.report["merged"])}


@routes.post("/ui/standings")
def standings() -> Json:
    found = standings_asked_for()
    return {**overview(found), "grid": grid(found)}


@routes.get("/ui/rules")
def rules_to_choose() -> Json:
    return rules_form()


@routes.post("/ui/record")
def record() -> Json:
    """Advice on the record so far, with the moves on offer if a card has been tapped."""
    asked = json_body(
        text=_TEXT,
        card=_CARD | {"default": None},
        picked={"type": "array", "maxItems": 52, "items": _CARD, "default": ()},
        seat={"type": "integer", "minimum": 0, "maximum": 3, "default": None},
    )
    recording = settled(Recording(asked["text"]))
    advice = {**recorder_view(recording), **if_cut_short(recording.verdict.cut_short)}
    card = card_named(asked["card"]) if asked["card"] else None
    if card is not None and recording.phase == "move" and recording.unseen() >> card & 1:
        picked = mask_of(map(card_named, asked["picked"]))
        advice["offers"] = offers(recording, card, picked, asked["seat"])
    return advice
