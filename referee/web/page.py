"""The page, and the routes under /ui/ that only it calls. They are outside the contract."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, current_app
from jsonschema import Draft202012Validator

from casino_notation import Game, UnreadableError, to_text
from casino_notation.files.sources import read_text
from casino_notation.json.writer import Json
from casino_notation.messages.language import _
from casino_notation.model.cards import card_named, mask_of, spell
from casino_notation.shipped import shipped
from casino_notation.text.decoding import text_of

from ..board.recording import Recording
from ..board.sums import settled
from ..club.standings.grids import grid
from ..club.standings.report import overview
from ..disputes import report as dispute_report
from ..disputes.case import cases, with_the_merge
from ..game.scoring import PRIZE_CARDS
from ..judging import judge_by
from ..judging.verdict_json import if_cut_short
from ..reports.plain import dumps
from . import dropped
from .api import answer, rule_sets, standings_asked_for
from .bodies import MOST_GAMES, Part, at_most, body, games_in, json_body, parts, rules_from
from .game_view import game_summary, game_view
from .judged_by import record_judged_by
from .merging import edited_alone, merge_edits
from .page_words import locale_file
from .recorder.offers import offers
from .recorder.rules_form import rules_form
from .recorder.view import recorder_view
from .recorder.vocabulary import MODULE, words_module

routes = Blueprint("page", __name__)

_CARD = {"enum": list(map(spell, range(52)))}
_REQUEST = Draft202012Validator(
    {
        "type": "object",
        "required": ["text"],
        "properties": {
            **{
                name: {"type": "string"}
                for name in ("text", "other", "rules", "name", "other_name", "unmerged")
            },
            "game": {"type": "integer", "minimum": 0},
            "changes": {
                "type": "array",
                "maxItems": 4,
                "items": {"enum": ["repair", "ruling", "merge", "edit"]},
            },
            "format": {"enum": ["json", "html"]},
            # A tab that still runs an older page forgets its actions once they are answered.
            "actions": {"type": "array", "maxItems": 0},
            "card": _CARD,
            "picked": {"type": "array", "maxItems": 52, "items": _CARD},
            "seat": {"type": "integer", "minimum": 0, "maximum": 3},
        },
    }
)


def _asked() -> Any:
    return json_body(_REQUEST)


def _json(data: Json) -> Response:
    return answer([dumps(data)])


def _chosen(asked: Json) -> tuple[list[Game], int]:
    games = at_most(read_text(asked["text"]))
    return games, min(int(asked.get("game", 0)), len(games) - 1)


@routes.get("/")
def index() -> Response:
    return current_app.send_static_file("index.html")


@routes.get(f"/static/{MODULE}")
def notation_words() -> Response:
    return Response(words_module(), mimetype="text/javascript")


@routes.get("/static/locale/<name>")
def words(name: str) -> Response:
    return Response(locale_file(name) or abort(404), mimetype="application/json")


def _samples() -> Iterator[Json]:
    for path in sorted(Path(shipped("samples")).glob("*.casino")):
        yield {"name": path.stem, "text": path.read_text(encoding="utf-8")}


@routes.get("/ui/setup")
def setup() -> Response:
    return _json(
        {"samples": list(_samples()), "rules": rule_sets(), "prizes": list(map(spell, PRIZE_CARDS))}
        | {"event": "event" in current_app.extensions}
    )


@routes.post("/ui/open")
def open_file() -> Response:
    """A file as text for the editor. JSON becomes notation, if it can."""
    data = body()
    text, assumed = text_of(data)
    games = games_in(Part("file", None, data))
    first = next(games)
    rest, converted = list(islice(games, MOST_GAMES + 1)), False
    if first.pointers is not None or first.row:
        with suppress(UnreadableError):
            text, converted = to_text([first, *at_most(iter(rest))]), True
    return _json({"text": text, "remark": assumed, "games": 1 + len(rest), "converted": converted})


@routes.post("/ui/open-all")
def open_files() -> Response:
    return _json(dropped.opened(parts()))


@routes.post("/ui/sort")
def sort_files() -> Response:
    return _json(dropped.sorted_out(parts()))


@routes.post("/ui/view")
def view() -> Response:
    asked = _asked()
    games, index = _chosen(asked)
    rules = rules_from(asked.get("rules"))
    shown = judge_by(games[index], rules)  # first, while the request's allowance is whole
    verdicts = (shown if at == index else judge_by(game, rules) for at, game in enumerate(games))
    summaries = list(map(game_summary, verdicts)) if len(games) > 1 else []
    return _json({"games": summaries, "index": index, "game": game_view(shown)})


@routes.post("/ui/json")
def as_json() -> Response:
    asked = _asked()
    return _json(
        record_judged_by(at_most(read_text(asked["text"])), rules_from(asked.get("rules")))
    )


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
def dispute() -> Response:
    asked = _asked()
    games, index = _chosen(asked)
    others = at_most(read_text(asked["other"])) if asked.get("other", "").strip() else []
    game = replace(games[index], file=asked.get("name", "")[:200] or _("text typed into the page"))
    others = [
        replace(other, file=asked.get("other_name", "")[:200] or _("text typed into the page"))
        for other in others
    ]
    rules = rules_from(asked.get("rules"))
    case = next(cases([game], others, rules))
    if case.other and asked.get("unmerged"):
        unmerged, at = _chosen(asked | {"text": asked["unmerged"]})
        case = with_the_merge(case, unmerged[at], rules)
    if asked.get("format") == "html":
        return answer(dispute_report.page_to_sign([case], asked.get("changes", ())), "html")
    return _json({**case.report, **_merging(game, case.report["merged"])})


@routes.post("/ui/standings")
def standings() -> Response:
    table = standings_asked_for()
    return _json(overview(table) | {"grid": grid(table)})


@routes.get("/ui/rules")
def rules_to_choose() -> Response:
    return _json(rules_form())


@routes.post("/ui/record")
def record() -> Response:
    """Advice on the record so far, with the moves on offer if a card has been tapped."""
    asked = _asked()
    recording = settled(Recording(asked["text"]))
    advice = recorder_view(recording) | if_cut_short(recording.verdict.cut_short)
    card = card_named(asked["card"]) if "card" in asked else None
    if card is not None and recording.phase == "move" and recording.unseen() >> card & 1:
        picked = mask_of(map(card_named, asked.get("picked", ())))
        seat = int(asked["seat"]) if "seat" in asked else None
        advice["offers"] = offers(recording, card, picked, seat)
    return _json(advice)
