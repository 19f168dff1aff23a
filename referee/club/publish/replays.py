"""A game's deals for its page: the moves in words, and what replay.js draws at each of them."""

from collections.abc import Iterator

from casino_notation.json.writer import Json
from casino_notation.messages.language import _, ngettext
from casino_notation.model.cards import card_named
from referee.judging.verdict import Verdict
from referee.judging.verdict_json import BuildJson
from referee.messages.voice import Voice
from referee.reports.frames import Frame, deals_with_frames
from referee.reports.plain import dumps, safe
from referee.reports.summary import deal_line, deal_title


def _cards(codes: list[str], say: Voice) -> str:
    return " ".join(code if code == "??" else say.card(card_named(code)) for code in codes)


def _build(build: BuildJson, say: Voice) -> list[str]:
    owner = _("no owner") if build["owner"] is None else safe(say.player(build["owner"]))
    value = _("multiple {value}", value=build["value"]) if build["multiple"] else build["value"]
    return [_cards(build["cards"], say), f"{value} · {owner}"]


def _picture(frame: Frame, say: Voice) -> Json:
    """The members are the slots of game.html, but for `seat` and `lit`."""
    picture = {
        "seat": frame["seat"],
        "lit": _cards(frame["lit"], say),
        "table": _cards(frame["table"]["loose"], say),
        "builds": [_build(build, say) for build in frame["table"]["builds"]],
        "taken": _cards(frame["played"] + frame["taken"] if frame["taken"] else [], say),
    }
    for side, seats in enumerate(say.game.sides):
        total = frame["totals"][side]
        pile = ngettext(
            "{points}, {count} card taken",
            "{points}, {count} cards taken",
            frame["piles"][side]["size"],
            points=ngettext("{count} point", "{count} points", total),
        )
        for seat in seats:
            picture |= {f"hand{seat}": _cards(frame["hands"][seat], say), f"pile{seat}": pile}
    return picture


def _changes(pictures: list[Json]) -> Iterator[Json]:
    """Most of a picture is as it was a move ago."""
    for before, now in zip([{}, *pictures], pictures, strict=False):
        yield {slot: value for slot, value in now.items() if before.get(slot, ()) != value}


def replay_of(verdict: Verdict, with_comments: bool) -> tuple[list[Json], str | None]:
    """The deals, and JSON with a picture for each of their steps that is safe in a script tag."""
    say = Voice(verdict.game)
    deals, pictures = [], []
    for deal, frames in deals_with_frames(verdict, as_written=with_comments):
        pictures += [_picture(frame, say) for frame in frames]
        deals.append(
            {
                "title": deal_title(deal),
                "place": f"deal-{deal.number or 0}" + "-void" * deal.record.void,
                "summary": deal_line(deal),
                "table": _cards(frames[0]["table"]["loose"], say) if frames else "",
                "steps": [(frame["move"], frame["text"]) for frame in frames],
            }
        )
    return deals, dumps(list(_changes(pictures))).replace("<", "\\u003c") if pictures else None
