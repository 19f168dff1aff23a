"""What the referee says about one deal."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field

from casino_notation.json.writer import Json
from casino_notation.model.cards import spell

from ..game.scoring import Award, Count, Stakes, in_counting_order
from ..game.totals import Totals
from .claims.deal_score import Scored
from .play.deal_record import DealRecord
from .play.replay import Replay
from .verdict_json import as_list


@dataclass(frozen=True, slots=True, kw_only=True)
class DealVerdict:
    """The referee's result for one deal. Programs may rely on the members down to `totals`."""

    #: None for a position.
    number: int | None
    #: Where its points come from, or why it has none, as verdict.schema.json says it.
    basis: str
    points: tuple[int, ...] | None
    claimed_points: tuple[int, ...] | None
    #: The running totals after it.
    totals: tuple[int, ...]

    record: DealRecord = field(repr=False, compare=False)
    #: None for a deal that was not replayed.
    replay: Replay | None = field(repr=False, compare=False)
    scored: Scored = field(repr=False, compare=False)
    #: How the game stood with the deal's rulings but without its points, and what was at stake.
    before: Totals = field(repr=False, compare=False)
    stakes: Stakes = field(repr=False, compare=False)
    is_after_the_end: bool = field(default=False, repr=False, compare=False)
    #: Each score that it can have, if the record does not show whether tied points were carried.
    possible_points: tuple[tuple[int, ...], ...] = field(default=(), repr=False, compare=False)

    @property
    def counted(self) -> Count | None:
        return self.scored.counted

    def move_behind(self, award: Award) -> tuple[int | None, bool]:
        """The move, from 1, that earned an award, and whether its card was among the leftovers."""
        if self.replay is None or self.replay.gap or not self.record.moves:
            return None, False
        state = self.replay.last
        capture = None if award.card is None else state.capture_of(award.card)
        leftover = award.card is not None and capture is None
        if leftover or award.category == "last-capture":
            capture = state.last_capture
        index = capture.move if capture else award.move
        return None if index is None else index + 1, leftover


def deal_at(deals: Sequence[DealVerdict], line: int) -> int | None:
    """The index of the deal that a line is in."""
    index = bisect_right(deals, line, key=lambda deal: deal.record.heading.line)
    return index - 1 if index else None


def _award(award: Award, deal: DealVerdict) -> Json:
    move, leftover = deal.move_behind(award)
    return {
        "category": award.category,
        "side": award.side,
        "points": award.points,
        "card": None if award.card is None else spell(award.card),
        "move": move,
        "leftover": leftover,
    }


def deal_json(deal: DealVerdict) -> Json:
    record, count = deal.record, deal.counted
    dealt = record.number is not None and (record.moves or record.named("dealer"))
    return {
        "number": record.number,
        "basis": deal.basis,
        "dealer": record.dealer if dealt else None,
        "moves": len(record.moves),
        "points": as_list(deal.points),
        "claimed_points": as_list(deal.claimed_points),
        "totals": list(deal.totals),
        "cards": count.numbers("most-cards") if count else None,
        "spades": count.numbers("most-spades") if count else None,
        "breakdown": [_award(award, deal) for award in in_counting_order(count.awards)]
        if count
        else [],
    }
