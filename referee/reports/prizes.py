"""Who took what in a deal, as far as its record shows."""

from typing import NamedTuple

from ..game.scoring import is_played_out, the_leaders
from ..game.values import BIG_CASINO, LITTLE_CASINO
from ..judging.deal_verdict import DealVerdict


class Prizes(NamedTuple):
    """Each has a number for each side, or is None if the record does not show it.

    The number is 1 for the side that took the prize. A tie gives it to nobody.
    """

    cards: list[int] | None = None
    spades: list[int] | None = None
    big_casino: list[int] | None = None
    little_casino: list[int] | None = None
    #: How many each side made, whether or not the rules give points for them.
    sweeps: list[int] | None = None


def prizes_in(deal: DealVerdict) -> Prizes:
    """It takes a whole deal's moves, or its piles. Piles show sweeps only where those score."""
    count, replay = deal.counted, deal.replay
    if not (count and replay and deal.basis in ("moves", "piles")) or deal.is_after_the_end:
        return Prizes()
    if deal.basis == "moves" and not is_played_out(replay.last):
        return Prizes()
    takings = count.takings

    def most(category: str) -> list[int]:
        leaders = the_leaders([taken.measure(category) for taken in takings])
        return [int(leaders == [side]) for side in range(len(takings))]

    def holder(card: int) -> list[int] | None:
        held = [taken.cards >> card & 1 for taken in takings]
        return held if any(held) else None

    has_sweeps = deal.basis == "moves" or (replay.setup.rules.sweeps and deal.stakes.sweeps_count)
    sweeps = [len(taken.sweeps) for taken in takings] if has_sweeps else None
    return Prizes(
        most("most-cards"), most("most-spades"), holder(BIG_CASINO), holder(LITTLE_CASINO), sweeps
    )
