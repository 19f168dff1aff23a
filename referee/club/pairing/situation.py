"""What every system of pairing is given, and what it gives back."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

#: The sides at one board, in seat order. The last deals first, and one name alone is a bye.
Sides = tuple[str, ...]


class Met(NamedTuple):
    """A board of an earlier round."""

    sides: Sides
    winner: str | None = None
    is_forfeit: bool = False
    #: The rest matters to some systems only. `place` is the round and the board's number.
    place: tuple[int, int] = (0, 0)
    is_over: bool = True
    #: Whether every side was ruled to lose, as when nobody came.
    is_lost_by_all: bool = False
    #: The player who dealt first.
    dealer: str | None = None
    #: Whether its loser has withdrawn, and so gives the whole match away.
    is_given_away: bool = False


class MatchRules(NamedTuple):
    """How a knock-out is played."""

    best_of: int = 1
    has_third_place: bool = False


class Situation(NamedTuple):
    #: Those who take part in this round, in the roster's order.
    sides: Sequence[str]
    #: A side without a score has 0.
    scores: Mapping[str, float]
    #: They may name sides that are gone, lack latecomers, and have been changed by hand.
    earlier: Sequence[Sequence[Met]]
    #: The sides at a full board.
    seats: int
    #: How many rounds are planned after this one. It is -1 if this one is past the plan.
    rounds_left: int
    seed: str
    matches: MatchRules = MatchRules()

    def lots(self) -> Random:
        return Random(f"{len(self.earlier)} {self.seed}".encode(errors="backslashreplace"))


class Draw(NamedTuple):
    #: In the order of their numbers. A side may be left without a board.
    boards: list[Sides]
    #: Whether sides meet again, or one has a second free win, for want of another way.
    is_forced: bool = False
    #: How many rounds must follow this one, if the system knows better than the plan.
    rounds_left: int | None = None
    #: Sides that are gone, and lose at their boards without playing.
    forfeiting: frozenset[str] = frozenset()


System = Callable[[Situation], Draw]
