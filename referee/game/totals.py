"""How a game stands between deals, and who has won it (rule 15 and the `finish` option)."""

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import add
from typing import NamedTuple

from .rules import Rules
from .scoring import (
    Award,
    Count,
    Stakes,
    count_cards_only,
    count_deal,
    in_counting_order,
    is_played_out,
    takings_in,
    the_most,
)
from .state import State

_AFTER_THE_CARDS = ("last-capture", "sweep", "most-cards", "most-spades")


def added(totals: Sequence[int], points: Sequence[int]) -> tuple[int, ...]:
    return tuple(map(add, totals, points))


class Totals(NamedTuple):
    points: tuple[int, ...]
    #: The tied points for most cards and most spades that wait for the next deal.
    carried: tuple[int, int] = (0, 0)
    deals: int = 0
    finished: bool = False
    #: A side. None while the game goes on, and for a draw.
    winner: int | None = None

    def stakes(self, rules: Rules) -> Stakes:
        limit = rules.sweep_limit
        return Stakes(*self.carried, not limit or max(self.points) < limit)

    def after(
        self,
        rules: Rules,
        points: Sequence[int],
        count: Count | None = None,
        state: State | None = None,
    ) -> "Totals":
        """With one more deal.

        `count` is None when only its points are known, and `state` when its moves are not. Rule 15
        then decides what the missing facts would have.
        """
        totals, carried = added(self.points, points), count.carried if count else (0, 0)
        if rules.deals:
            return Totals(totals, carried, self.deals + 1).decided(rules)
        winner = _winner(rules, self.points, totals, count, state)
        return Totals(totals, carried, self.deals + 1, winner is not None, winner)

    def decided(self, rules: Rules) -> "Totals":
        """Finished, if the totals alone show that the game is over."""
        if rules.deals and self.deals >= rules.deals:
            return self._replace(finished=True, winner=the_most(self.points))
        winner = None if rules.deals else _winner(rules, self.points, self.points, None, None)
        return self._replace(finished=winner is not None, winner=winner)


def won_in_mid_deal(before: Sequence[int], state: State) -> Count | None:
    """Under `finish=as-taken`, the aces and casinos taken, if they bring a side to the target."""
    rules = state.setup.rules
    if rules.finish != "as-taken" or rules.deals:
        return None
    taken = count_cards_only(rules, takings_in(state))
    pairs = zip(before, taken.points, strict=True)
    return taken if any(points and had + points >= rules.target for had, points in pairs) else None


def rivals_by_totals(rules: Rules, totals: Sequence[int]) -> list[int]:
    """The sides that may have won at these totals, if only the last deal's cards can say which."""
    least = max(*totals, rules.target) if rules.finish == "spades" else rules.target
    there = [side for side, total in enumerate(totals) if total >= least]
    return there if len(there) > 1 and rules.finish != "higher" and not rules.deals else []


def parted_by_uncounted_spades(rules: Rules, before: Sequence[int], count: Count) -> list[int]:
    """The level sides of which the one with more spades wins, if the piles do not say which."""
    if rules.finish != "spades" or count.numbers("most-spades"):
        return []
    level = rivals_by_totals(rules, added(before, count.points))
    return [] if any(count.takings[side].leads_in_spades for side in level) else level


def count_so_far(before: Totals, stakes: Stakes, state: State) -> Count | None:
    """What a deal scores if it stops here. None if it has to go on."""
    if is_played_out(state):
        return count_deal(state.setup.rules, takings_in(state), stakes)
    return None if state.setup.is_position else won_in_mid_deal(before.points, state)


def _winner(
    rules: Rules,
    before: Sequence[int],
    totals: Sequence[int],
    count: Count | None,
    state: State | None,
) -> int | None:
    there = [side for side, total in enumerate(totals) if total >= rules.target]
    if len(there) < 2:
        return there[0] if there else None
    if count and rules.finish == "count-out":
        in_order = in_counting_order(count.awards)
        there = _first_there(rules, before, in_order, lambda award: (award.category, award.card))
    elif count and state and rules.finish == "as-taken":
        in_order = sorted(count.awards, key=lambda award: _when(state, award))
        there = _first_there(rules, before, in_order, lambda award: _when(state, award))
    highest = max(totals[side] for side in there)
    level = [side for side in there if totals[side] == highest]
    if len(level) > 1 and count and rules.finish == "spades":
        best = the_most([count.takings[side].measure("most-spades") for side in level])
        return None if best is None else level[best]
    return level[0] if len(level) == 1 else None


def _when(state: State, award: Award) -> int:
    end = state.setup.moves_in_all
    if award.card is None:
        return end + 1 + _AFTER_THE_CARDS.index(award.category)
    capture = state.capture_of(award.card)
    return capture.move if capture else end


def _first_there(
    rules: Rules, before: Sequence[int], awards: list[Award], step: Callable[[Award], object]
) -> list[int]:
    """The sides that touch the target first. Awards of one step are counted together."""
    totals = list(before)
    for _, together in groupby(awards, step):
        if max(totals) >= rules.target:
            break
        for award in together:
            totals[award.side] += award.points
    return [side for side, total in enumerate(totals) if total >= rules.target]
