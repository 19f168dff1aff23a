"""Works back from a deal's points to the ways of sharing out its cards that give them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from .open_deal import OpenDeal
from .rules import Rules
from .scoring import Count, Stakes, count_cards_only, count_deal
from .totals import less, may_stop_in_mid_deal, reaches_the_target
from .ways import (
    Majorities,
    Prizes,
    is_exact,
    lasts_in,
    majorities,
    most_sweeps,
    prize_ways,
    swept,
    way_of,
    worth_of,
)

#: With more cards open than this, the prizes hardly bear on who can have most.
_FEW_CARDS = 16

_Points = tuple[int, ...]


def counts_giving(
    points: _Points, deal: OpenDeal, rules: Rules, stakes: Sequence[Stakes], before: Sequence[int]
) -> Iterator[Count]:
    """Enough of the counts that give these points to show every way in which the game can end."""
    if stopped := count_if_stopped(points, deal, rules, before):
        yield stopped
    for each in stakes:
        sharing = _Sharing(points, deal, rules, each)
        for most, last in product(majorities(deal, rules), lasts_in(deal, rules)):
            yield from sharing.counts(most, last)


@lru_cache(maxsize=4096)
def carries_after(
    points: _Points, deal: OpenDeal, rules: Rules, stakes: Stakes
) -> frozenset[tuple[int, int]]:
    """What a whole deal with these points may carry to the next. Empty if no deal gives them."""
    sharing, found = _Sharing(points, deal, rules, stakes), set()
    for most, last in product(majorities(deal, rules), lasts_in(deal, rules)):
        if count := next(sharing.counts(most, last), None):
            found.add(count.carried)
            if rules.ties != "carry":
                break
    return frozenset(found)


def count_if_stopped(
    points: _Points, deal: OpenDeal, rules: Rules, before: Sequence[int] | None
) -> Count | None:
    """The points as the aces and casinos of a deal that was won before its end, if they can be.

    `before` holds the totals, if they are known.
    """
    if not may_stop_in_mid_deal(rules):
        return None
    if before is not None and not reaches_the_target(rules, before, points):
        return None
    seen = count_cards_only(rules, list(deal.safe)).points
    ways = _prizes_by_worth(deal, rules, True).get(less(points, seen)) if any(points) else None
    if not ways:
        return None
    return count_cards_only(rules, list(way_of(deal, ways[0], Majorities((), ()), None)))


def sums_without_sweeps(deal: OpenDeal, rules: Rules, stakes: Sequence[Stakes]) -> list[int]:
    """What the points of a whole deal can add up to, if no sweep was missed."""
    [prizes, *_] = prize_ways(deal, rules)
    ways = (way_of(deal, prizes, most, deal.lasts[0]) for most in majorities(deal, rules))
    return sorted({sum(count_deal(rules, list(w), each).points) for w in ways for each in stakes})


@lru_cache(maxsize=64)
def _prizes_by_worth(deal: OpenDeal, rules: Rules, is_stopped: bool) -> dict[_Points, list[Prizes]]:
    found: dict[_Points, list[Prizes]] = {}
    for prizes in prize_ways(deal, rules, is_stopped):
        found.setdefault(worth_of(prizes, rules), []).append(prizes)
    return found


class _Sharing:
    """It only proposes ways, and `count_deal` says which of them give the points."""

    def __init__(self, points: _Points, deal: OpenDeal, rules: Rules, stakes: Stakes) -> None:
        self._points, self._deal, self._rules, self._stakes = points, deal, rules, stakes
        self._by_worth = _prizes_by_worth(deal, rules, False)
        ways = sum(map(len, self._by_worth.values()))
        self._is_exact = deal.cards <= _FEW_CARDS and is_exact(deal, ways)

    def counts(self, most: Majorities, last: int | None) -> Iterator[Count]:
        deal, rules = self._deal, self._rules
        bare = list(way_of(deal, (0,) * len(deal.safe), most, last))
        known = count_deal(rules, bare, self._stakes._replace(sweeps_count=False))
        rest = less(self._points, known.points)
        for worth, ways in self._by_worth.items() if min(rest) >= 0 else ():
            sweeps = self._sweeps_giving(less(rest, worth))
            if sweeps is None:
                continue
            for prizes in ways if self._is_exact or rules.finish == "count-out" else ways[:1]:
                for exactly in self._fitting(most, prizes):
                    way = swept(way_of(deal, prizes, exactly, last), sweeps)
                    count = count_deal(rules, list(way), self._stakes)
                    if count.points == self._points:
                        yield count

    def _fitting(self, most: Majorities, prizes: Prizes) -> list[Majorities]:
        """The same majorities, as far as the few cards that are open allow them."""
        if not self._is_exact:
            return [most]

        def is_alike(loose: tuple[int, ...], exact: tuple[int, ...]) -> bool:
            return loose == exact or (loose == self._deal.playing and len(exact) > 1)

        possible = majorities(self._deal, self._rules, prizes, together=True)
        return [m for m in possible if m.cards == most.cards and is_alike(most.spades, m.spades)]

    def _sweeps_giving(self, points: _Points) -> _Points | None:
        """The fewest missed sweeps by which each side could have scored these points."""
        deal, rules = self._deal, self._rules
        each = rules.sweeps * self._stakes.sweeps_count
        if not each or min(points) < 0:
            return None if any(points) else points
        missed = less([own // each for own in points], [len(taken.sweeps) for taken in deal.safe])
        cancelled = -min(*missed, 0) * rules.sweeps_cancel
        missed = tuple(n + cancelled * (side in deal.playing) for side, n in enumerate(missed))
        fits = all(0 <= own <= most for own, most in zip(missed, deal.sweeps, strict=True))
        return missed if fits and sum(missed) <= most_sweeps(deal) else None
