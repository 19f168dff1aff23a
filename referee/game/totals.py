"""How a game stands between deals. Who has won it is for `outcomes.py` to say."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import add, sub
from typing import NamedTuple

from .rules import Rules
from .scoring import Count, Stakes, card_points, count_cards_only, most_points, takings_in
from .state import State


def added(totals: Sequence[int], points: Sequence[int]) -> tuple[int, ...]:
    return tuple(map(add, totals, points))


def less(totals: Sequence[int], points: Sequence[int]) -> tuple[int, ...]:
    return tuple(map(sub, totals, points))


class Outcome(NamedTuple):
    """A win, a draw, a game that all have lost, or one that goes on."""

    finished: bool = False
    winner: int | None = None
    #: The sides that drew.
    level: tuple[int, ...] = ()

    @property
    def leaders(self) -> tuple[int, ...]:
        """The side that won, or those that drew."""
        return self.level if self.winner is None else (self.winner,)


Outcomes = frozenset[Outcome]
GOES_ON = Outcome()
STILL_ON: Outcomes = frozenset([GOES_ON])


def won_by(side: int) -> Outcome:
    return Outcome(True, side)


def winners_among(outcomes: Iterable[Outcome]) -> list[int]:
    return sorted({outcome.winner for outcome in outcomes if outcome.winner is not None})


def highest(sides: Sequence[int], numbers: Sequence[int]) -> list[int]:
    """Those of some sides that have the highest number."""
    most = max((numbers[side] for side in sides), default=0)
    return [side for side in sides if numbers[side] == most]


def won_or_drawn(sides: Sequence[int], totals: Sequence[int]) -> Outcome:
    """The highest total among some sides wins, and level totals are a draw."""
    best = highest(sides, totals)
    return won_by(best[0]) if len(best) == 1 else Outcome(True, None, tuple(best))


class Totals(NamedTuple):
    points: tuple[int, ...]
    #: The tied points for most cards and most spades that wait for the next deal.
    carried: tuple[int, int] = (0, 0)
    deals: int = 0
    outcome: Outcome = GOES_ON
    #: The sides that have left, while the others play on.
    away: tuple[int, ...] = ()

    @property
    def finished(self) -> bool:
        return self.outcome.finished

    @property
    def winner(self) -> int | None:
        return self.outcome.winner

    @property
    def playing(self) -> list[int]:
        return [side for side in range(len(self.points)) if side not in self.away]

    def sweeps_count(self, rules: Rules) -> bool:
        limit = rules.sweep_limit
        return not limit or all(self.points[side] < limit for side in self.playing)

    def stakes(self, rules: Rules) -> Stakes:
        return Stakes(*self.carried, self.sweeps_count(rules), self.away)

    def with_deal(self, points: Sequence[int], carried: tuple[int, int] = (0, 0)) -> "Totals":
        """With one more deal's points. Its outcome is not yet worked out."""
        return Totals(added(self.points, points), carried, self.deals + 1, self.outcome, self.away)


def may_stop_in_mid_deal(rules: Rules) -> bool:
    return rules.finish == "as-taken" and not rules.deals


def reaches_the_target(rules: Rules, before: Sequence[int], points: Sequence[int]) -> bool:
    """Whether these points bring a side there."""
    return any(own and had + own >= rules.target for had, own in zip(before, points, strict=True))


def won_in_mid_deal(before: Sequence[int], state: State) -> Count | None:
    """Under `finish=as-taken`, the aces and casinos taken, if they bring a side to the target."""
    rules = state.setup.rules
    if not may_stop_in_mid_deal(rules):
        return None
    taken = count_cards_only(rules, takings_in(state))
    return taken if reaches_the_target(rules, before, taken.points) else None


@lru_cache(maxsize=64)
def highest_total(rules: Rules, sides: int) -> int:
    """The most that a side can end with, unless level sides have played on past the target."""
    if rules.deals:
        return rules.deals * most_points(rules, Stakes())
    # Every deal gives out its aces and casinos, so only so many can come before the last.
    earlier = sides * rules.target // sum(card_points(rules).values()) * (rules.ties == "carry")
    stakes = Stakes(earlier * rules.most_cards, earlier * rules.most_spades)
    with_sweeps = min(rules.sweep_limit or rules.target, rules.target) + most_points(rules, stakes)
    without = rules.target + most_points(rules, stakes._replace(sweeps_count=False))
    return max(with_sweeps, without) - 1


def can_be_reached(rules: Rules, totals: Sequence[int]) -> bool:
    """False only for final totals that no play gives. It does not look at their sum."""
    *_, second, first = 0, *sorted(totals)
    most = highest_total(rules, len(totals))
    may_be_level = rules.finish == "higher" or rules.ties == "split" or len(totals) > 2
    if may_be_level and not rules.deals and second >= rules.target:
        most += second - rules.target + 1
    return first <= most
