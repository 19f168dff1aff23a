"""Who sits where, and how the pack is dealt to them."""

from functools import lru_cache
from typing import NamedTuple

from .cards import PACK

#: The seats of each side. Seats are counted clockwise, from 0.
Sides = tuple[tuple[int, ...], ...]


class Dealing(NamedTuple):
    """How many cards each player gets at a time, and how many go to the table at the start."""

    hand: int
    table: int

    @property
    def moves(self) -> int:
        """Every card that is not dealt to the table is played."""
        return PACK.bit_count() - self.table


#: Every rule set deals like this. It stands here since a record is laid out in hands, and must be
#: written even when its rules are not known.
USUAL_DEALING = Dealing(hand=4, table=4)


@lru_cache(maxsize=256)
def side_of(sides: Sides, seat: int) -> int:
    return next(side for side, seats in enumerate(sides) if seat in seats)


@lru_cache(maxsize=256)
def seats_from(first: int, players: int, away: tuple[int, ...] = ()) -> tuple[int, ...]:
    """Once round the table, clockwise, past the seats of those who have left."""
    seats = (seat % players for seat in range(first, first + players))
    return tuple(seat for seat in seats if seat not in away)


def partner_of(sides: Sides, seat: int) -> int | None:
    """Partners sit opposite."""
    return (seat + 2) % 4 if len(sides[0]) == 2 else None
