"""A replayed deal as frames to draw, for the page and the published site."""

from collections.abc import Iterator
from typing import TypedDict

from casino_notation.messages.language import _, pgettext
from casino_notation.model import CAPTURE, UNREADABLE, cards_written
from casino_notation.model.cards import spell
from casino_notation.text.writer import line_in

from ..game.scoring import PRIZES, Stakes, Takings, count_deal, points_of, takings_in, takings_of
from ..game.state import State, Table
from ..game.totals import added
from ..judging.claims.tally import awarded
from ..judging.deal_verdict import DealVerdict
from ..judging.play.replay import Replay
from ..judging.verdict import Verdict
from ..judging.verdict_json import TableJson, as_list, cards_json, hand_json, table_json
from ..messages.voice import Voice
from .steps import Step, ending_text, has_steps, step_text, steps_of
from .summary import deal_line

_Points = tuple[int, ...]


class PileJson(TypedDict):
    size: int
    spades: int
    prizes: list[str]


class Frame(TypedDict):
    """The deal after one move. `hands` go by seat, and the piles and numbers by side."""

    #: None in the frame that tells how the deal ended.
    move: int | None
    line: int
    text: str
    seat: int | None
    table: TableJson
    hands: list[list[str]]
    piles: list[PileJson]
    points: list[int]
    totals: list[int]
    sweeps: list[int]
    played: list[str]
    #: The word that is shown between the cards `played` and those `taken`.
    joint: str
    taken: list[str]
    #: The cards to highlight.
    lit: list[str]


def _pile(taken: Takings) -> PileJson:
    return {"size": taken.size, "spades": taken.spades, "prizes": cards_json(taken.cards & PRIZES)}


def _takings(state: State) -> list[Takings]:
    """The piles as they lie, before anyone has picked up the leftovers."""
    return [
        takings_of(sum(map(state.pile_of, seats)), taken.sweeps)
        for seats, taken in zip(state.setup.sides, takings_in(state), strict=True)
    ]


def _points_so_far(state: State, stakes: Stakes) -> list[int]:
    """The aces, casinos and sweeps. The rest is not known before the deal's end."""
    awards = count_deal(state.setup.rules, _takings(state), stakes).awards
    made = [award for award in awards if award.card is not None or award.category == "sweep"]
    return list(points_of(made, len(state.setup.sides)))


def _frame(step: Step, replay: Replay, deal: DealVerdict, before: _Points, say: Voice) -> Frame:
    state, move, setup = step.after, step.move, replay.setup
    takings, points = _takings(state), _points_so_far(state, deal.stakes)
    played = cards_json(move.played) if move else []
    return {
        "move": step.number,
        "line": (step.entry or replay.record.heading).line,
        "text": step_text(step, say),
        "seat": step.before.turn if move else None,
        "table": table_json(state.table),
        "hands": list(map(hand_json, step.hands)),
        "piles": list(map(_pile, takings)),
        "points": points,
        "totals": list(added(before, points)),
        "sweeps": [sum(sweep.seat in seats for sweep in state.sweeps) for seats in setup.sides],
        "played": played,
        "joint": pgettext("between a card and what it captures", "takes"),
        "taken": cards_json(step.moved) if move and move.kind == CAPTURE else [],
        "lit": played + cards_json(step.moved),
    }


def _frames(deal: DealVerdict, before: _Points, say: Voice, as_written: bool) -> Iterator[Frame]:
    replay = deal.replay
    if replay is None or not has_steps(replay):
        return
    for step in steps_of(replay):
        yield (last := _frame(step, replay, deal, before, say))
    end: Frame = {**last, "move": None, "seat": None, "played": [], "joint": ""}
    if stop := (replay.stop.entry if replay.stop else replay.gap):
        cards = list(map(spell, cards_written(stop.statement)))
        line = stop.text.strip()
        if not as_written:
            is_read = stop.statement is not UNREADABLE
            line = line_in(say.game, stop._replace(comment=None)) if is_read else "…"
        text = f"{line[:80]} — {ending_text(replay, say)}"
        yield {
            **end,
            "line": stop.line,
            "text": text,
            "lit": cards,
            "played": cards[:1],
            "taken": cards[1:12],
        }
    elif replay.is_complete:
        left = cards_json(replay.last.table.cards)
        yield {
            **end,
            "line": last["line"] + 1,
            "text": "; ".join(filter(None, [ending_text(replay, say), deal_line(deal)])),
            "table": table_json(
                Table() if replay.last.last_capture is not None else replay.last.table
            ),
            "piles": list(map(_pile, takings_in(replay.last))),
            "points": as_list(deal.points) or last["points"],
            "totals": last["totals"] if deal.points is None else list(deal.totals),
            "joint": _("leftovers"),
            "taken": left,
            "lit": left,
        }


def deals_with_frames(
    verdict: Verdict, as_written: bool = True
) -> Iterator[tuple[DealVerdict, list[Frame]]]:
    """Unless `as_written`, no comment is quoted, and no unreadable line."""
    game, say = verdict.game, Voice(verdict.game)
    before = added(game.start or (0,) * len(game.sides), awarded(game.opening, game))
    for deal in verdict.deals:
        yield deal, list(_frames(deal, before, say, as_written))
        before = deal.totals
