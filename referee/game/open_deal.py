"""A deal that is only partly known: what is safe in the piles, and what is open."""

from functools import lru_cache
from typing import NamedTuple

from casino_notation.model.cards import PACK, SPADES, mask_of

from .scoring import Takings, card_points, last_move_to_sweep, last_side, takings_in
from .state import Setup, State


class OpenDeal(NamedTuple):
    #: The least that each side has taken.
    safe: tuple[Takings, ...]
    #: The scoring cards that are in no pile yet.
    prizes: int
    #: The sides that may have captured last.
    lasts: tuple[int | None, ...]
    #: The most sweeps that each side, and all together, may have made since.
    sweeps: tuple[int, ...]
    sweeps_in_all: int
    #: The sides that take part in it.
    playing: tuple[int, ...]
    #: Whether the open spades and prizes may be among the safe cards, since nobody counted.
    is_uncounted: bool = False

    @property
    def cards(self) -> int:
        """How many cards are open. The prizes and the spades may be among them."""
        return PACK.bit_count() - sum(taken.size for taken in self.safe)

    @property
    def spades(self) -> int:
        return SPADES.bit_count() - sum(taken.spades for taken in self.safe)


def open_after(state: State) -> OpenDeal:
    """The deal, if no later move was seen. Any card that is in no pile may go to any side."""
    return _open_after(state) if state.moves_made else _wholly_open(state.setup)


@lru_cache(maxsize=64)
def _wholly_open(setup: Setup) -> OpenDeal:
    return _open_after(State(setup, setup.leader))


def _open_after(state: State) -> OpenDeal:
    setup, safe = state.setup, tuple(takings_in(state))
    unseen = setup.order[state.moves_made :]
    counting = setup.order[state.moves_made : last_move_to_sweep(state) + 1]
    lasts = [
        side
        for side, seats in enumerate(setup.sides)
        if side == last_side(state) or any(seat in unseen for seat in seats)
    ]
    return OpenDeal(
        safe,
        mask_of(card_points(setup.rules)) & ~sum(taken.cards for taken in safe),
        tuple(lasts) or (None,),
        tuple(sum(map(counting.count, seats)) for seats in setup.sides),
        (len(counting) + 1) // 2,  # the move after a sweep has nothing to take
        tuple(side for side, seats in enumerate(setup.sides) if seats[0] in setup.seats),
    )
