"""Who has won a game (rule 15 and the `finish` option), as far as what is known can say."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby, product
from typing import NamedTuple

from .ending import Ending
from .open_deal import open_after
from .rules import Rules
from .scoring import (
    Award,
    Count,
    Stakes,
    count_deal,
    is_played_out,
    most_points,
    place_in_the_count,
    points_of,
    takings_in,
)
from .sharing import counts_giving
from .state import State, before_dealing
from .totals import (
    GOES_ON,
    STILL_ON,
    Outcome,
    Outcomes,
    Totals,
    added,
    highest,
    less,
    won_by,
    won_in_mid_deal,
    won_or_drawn,
)

_AFTER_THE_CARDS = ("last-capture", "sweep", "most-cards", "most-spades")
#: With more ways than this to share out a deal, or scores for one, none is ruled out.
_MOST_COUNTS = 1500
_MOST_SCORES = 200

_Step = Callable[[Award], tuple[int, ...]]


class LastDeal(NamedTuple):
    """What is known of the deal that may have ended a game."""

    #: The points that count. After a ruling they need not be those of the cards.
    points: tuple[int, ...]
    #: The play, as far as it was seen.
    seen: State
    #: What the cards give, by the moves or the piles: several if a smudge leaves that open.
    counts: tuple[Count, ...] = ()
    #: Where only the points are known, each thing that the deal may have been played for.
    stakes: tuple[Stakes, ...] = ()
    #: Whether an arbiter has set the points.
    is_set: bool = False


def outcomes(
    rules: Rules, totals: Totals, deal: LastDeal | None = None, ending: Ending | None = None
) -> Outcomes:
    """Every outcome that is possible. `totals` include the last deal, known or not."""
    found = _by_the_totals(rules, totals)
    if deal and not rules.deals and rules.finish != "higher":
        found = _Finish(rules, totals, deal).narrowed(found)
    elif len(found) > 1 and rules.finish != "spades" and rules.ties == "nobody":
        found = _by_any_last_deal(rules, Totals(totals.points, away=totals.away), found)
    return ending.after(found, totals) if ending else found


def after_deal(before: Totals, count: Count, state: State) -> Totals:
    """How the game stands after a deal whose every move is known."""
    totals = before.with_deal(count.points, count.carried)
    [outcome] = outcomes(state.setup.rules, totals, LastDeal(count.points, state, (count,)))
    return totals._replace(outcome=outcome)


def count_so_far(before: Totals, stakes: Stakes, state: State) -> Count | None:
    """What a deal scores if it stops here. None if it has to go on."""
    if is_played_out(state):
        return count_deal(state.setup.rules, takings_in(state), stakes)
    return None if state.setup.is_position else won_in_mid_deal(before.points, state)


def _won_unless_level(sides: Sequence[int], numbers: Sequence[int]) -> Outcome:
    best = highest(sides, numbers)
    return won_by(best[0]) if len(best) == 1 else GOES_ON


def _by_the_totals(rules: Rules, totals: Totals) -> Outcomes:
    points = totals.points
    if rules.deals:
        is_over = totals.deals >= rules.deals
        return frozenset([won_or_drawn(totals.playing, points)]) if is_over else STILL_ON
    if max(points) < rules.target:
        return STILL_ON
    there = [side for side in totals.playing if points[side] >= rules.target]
    rivals = highest(there, points) if rules.finish == "spades" else there
    if rules.finish == "higher" or len(rivals) < 2:
        return frozenset([_won_unless_level(there, points)])
    are_some_level = len({points[side] for side in rivals}) < len(rivals)
    return frozenset([*map(won_by, rivals), *[GOES_ON] * are_some_level])


@lru_cache(maxsize=1024)
def _by_any_last_deal(rules: Rules, totals: Totals, by_totals: Outcomes) -> Outcomes:
    """Each side was short of the target before the last deal, which limits what it scored.

    Where ties are carried or split, too much else may have happened for this to show anything.
    """
    sides = tuple((seat,) for seat in range(len(totals.points)))
    seen = before_dealing(rules, sides, 0, away=totals.away)
    stakes = Stakes(away=totals.away), Stakes(sweeps_count=False, away=totals.away)
    most = most_points(rules, stakes[0])
    scored = (
        [0] if side in totals.away else range(max(total - rules.target + 1, 0), most + 1)
        for side, total in enumerate(totals.points)
    )
    found: set[Outcome] = set()
    for tried, points in enumerate(product(*scored)):
        if found >= by_totals - STILL_ON or tried > _MOST_SCORES:
            return by_totals - STILL_ON
        if sum(points) <= most:
            found |= _Finish(rules, totals, LastDeal(points, seen, (), stakes)).by_the_points()
    return frozenset(found) or by_totals


class _Finish:
    """A last deal, under a `finish` that looks at more than the totals."""

    def __init__(self, rules: Rules, totals: Totals, deal: LastDeal) -> None:
        self._rules, self._totals, self._deal = rules, totals, deal
        self._before = less(totals.points, deal.points)

    def narrowed(self, by_totals: Outcomes) -> Outcomes:
        deal = self._deal
        is_overruled = bool(deal.counts) and deal.counts[0].points != deal.points
        if (is_overruled or not deal.counts) and (won := self._seen_to_be_won()):
            if won <= by_totals or not deal.is_set:
                return won
        if len(by_totals) == 1:
            return by_totals
        if deal.counts and (not is_overruled or self._rules.finish == "spades"):
            return self._by_any(deal.counts)
        if is_overruled and (won := self._won_before_the_miscount(by_totals)):
            return won
        return self.by_the_points() or by_totals

    def by_the_points(self) -> Outcomes:
        """Empty if no deal gives them."""
        deal, before = self._deal, self._before
        counts = counts_giving(deal.points, open_after(deal.seen), self._rules, deal.stakes, before)
        return self._by_any(counts)

    def _by_any(self, counts: Iterable[Count]) -> Outcomes:
        found: set[Outcome] = set()
        by_totals = _by_the_totals(self._rules, self._totals)
        for tried, count in enumerate(counts):
            found.update(self._by(count))
            if found >= by_totals or tried > _MOST_COUNTS:
                return by_totals | found
        return frozenset(found)

    def _by(self, count: Count) -> Iterator[Outcome]:
        if self._rules.finish == "spades":
            yield from self._by_spades(count)
            return
        totals = added(self._before, count.points)
        for awards in self._counted_out(count):
            yield _won_unless_level(self._there(awards), totals)

    def _by_spades(self, count: Count) -> list[Outcome]:
        level = highest(self._totals.playing, self._totals.points)
        is_known = count.numbers("most-spades") or any(
            count.takings[side].leads_in_spades for side in level
        )
        if not is_known:  # a third side had most
            return [GOES_ON, *map(won_by, level)]
        return [_won_unless_level(level, [taken.measure("most-spades") for taken in count.takings])]

    def _there(self, awards: list[Award]) -> list[int]:
        totals = added(self._before, points_of(awards, len(self._before)))
        return [side for side in self._totals.playing if totals[side] >= self._rules.target]

    def _counted_out(self, count: Count) -> Iterator[list[Award]]:
        """For each order that the points may have come in, those that come until a side is there.

        Awards of one step are counted together.
        """
        for step in self._orders():
            counted: list[Award] = []
            for _, together in groupby(sorted(count.awards, key=step), step):
                if self._there(counted):
                    break
                counted += together
            yield counted

    def _orders(self) -> list[_Step]:
        if self._rules.finish == "count-out":
            return [lambda award: (place_in_the_count(award),)]
        return [partial(self._when_taken, first) for first in self._totals.playing]

    def _when_taken(self, first: int, award: Award) -> tuple[int, ...]:
        """Of the cards that nobody saw being taken, those of the side `first` come first."""
        if award.card is None:
            return 2, _AFTER_THE_CARDS.index(award.category)
        capture = self._deal.seen.capture_of(award.card)
        return (0, capture.move) if capture else (1, award.side != first, award.side)

    def _seen_to_be_won(self) -> Outcomes:
        """A game that was won in mid-deal was over before anyone counted the piles."""
        taken = None if self._there([]) else won_in_mid_deal(self._before, self._deal.seen)
        return frozenset(self._by(taken) if taken else ()) - STILL_ON

    def _won_before_the_miscount(self, by_totals: Outcomes) -> Outcomes:
        """The win that the cards give, unless the miscount may be about a prize that made it."""
        true, *others = self._deal.counts
        won = frozenset(self._by(true))
        if others or len(won) > 1 or not won <= by_totals - STILL_ON:
            return frozenset()
        [(_, winner, _)] = won
        moved = less(self._deal.points, true.points)
        # At worst, all that the winner loses and the others gain is counted first.
        harm = [min(n, 0) if side == winner else max(n, 0) for side, n in enumerate(moved)]
        worst = self._totals._replace(points=added(added(self._before, harm), true.points))
        if {*_Finish(self._rules, worst, self._deal._replace(points=true.points))._by(true)} == won:
            return won
        prizes = (award.points for awards in self._counted_out(true) for award in awards)
        return won if max(map(abs, harm)) < min(prizes, default=1) else frozenset()
