"""Carries each way that the open points can fall through the rest of the game."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from casino_notation.work import Budget, OutOfSteps
from referee.game.outcomes import LastDeal, outcomes
from referee.game.rules import Rules
from referee.game.scoring import Award, Count, Stakes, count_cards_only, count_deal
from referee.game.totals import (
    GOES_ON,
    Outcome,
    Outcomes,
    Totals,
    added,
    less,
    won_by,
    won_in_mid_deal,
)
from referee.game.ways import Way, tells_prizes_apart, ways_without_sweeps, with_sweeps
from referee.judging.claims.bare_score import BareScore
from referee.judging.claims.deal_score import Scored
from referee.judging.claims.tally import awarded
from referee.judging.play.replay import Replay
from referee.judging.verdict import Verdict

from .bounds import Bounds
from .open_deals import DealToCount, InDoubt

#: What trying one way costs, in lines replayed.
_STEPS_A_WAY = 12
_MOST_OPEN_DEALS = 12
#: With up to this many ways, one prize that decides the game is looked for.
_FEW_WAYS = 3000


class Outlook(NamedTuple):
    ends: Outcomes
    #: The numbers of the deals that are in doubt, and how many of their points are open.
    deals: tuple[int, ...] = ()
    points: int = 0
    #: Whether sweeps that were not seen may score too.
    sweeps: bool = False
    #: The final totals, if they are the same every way.
    totals: tuple[int, ...] | None = None
    #: A prize that makes its side the winner, whatever else happens.
    decider: Award | None = None
    #: Whether the ways were too many to try, so that `ends` may hold some that cannot be.
    is_guess: bool = False
    #: Whether `ends` may hold some that the cards allow, but no play.
    is_cautious: bool = False
    #: The number of a deal that the record may leave out.
    missing: int | None = None

    @property
    def winners(self) -> list[int | None]:
        return sorted({end.winner for end in self.ends}, key=lambda side: (side is None, side))

    def widened(self, ends: Outcomes) -> "Outlook":
        if ends <= self.ends:
            return self
        return self._replace(ends=self.ends | ends, totals=None, decider=None)


def any_end(verdict: Verdict) -> Outcomes:
    return frozenset([GOES_ON, *map(won_by, range(len(verdict.game.sides)))])


class OutlookSearch:
    def __init__(
        self, verdict: Verdict, rules: Rules, deals: list[DealToCount], budget: Budget
    ) -> None:
        self._verdict, self._rules, self._deals, self._budget = verdict, rules, deals, budget
        self._open = {index: deal.doubt for index, deal in enumerate(deals) if deal.doubt}
        self._ends_from = cache(self._play_on)
        self._without_sweeps = cache(self._list_ways)
        self._worth_trying = cache(self._count_ways)
        self._totals: set[tuple[int, ...] | None] = set()
        #: The ends that each prize leaves possible, while only one deal is open and all are tried.
        self._by_award: dict[Award, set[Outcome]] = {}
        self._bounds = Bounds(verdict, rules, deals)

    def run(self) -> Outlook:
        doubted = [index for index, deal in enumerate(self._deals) if deal.is_open]
        numbers = tuple(self._deals[index].verdict.number or 0 for index in doubted)
        first, starts = self._starts()
        try:
            if len(numbers) > _MOST_OPEN_DEALS:
                raise OutOfSteps
            ends = frozenset(end for start in starts for end in self._ends_from(first, start))
            points = sum(map(self._open_points, doubted))
        except OutOfSteps:
            winners = self._bounds.winners(first, starts[0].points)
            ends = frozenset(end for end in any_end(self._verdict) if end.winner in winners)
            return Outlook(ends, numbers, is_guess=True)
        deciders = (a for a, found in self._by_award.items() if found == {won_by(a.side)})
        return Outlook(
            ends,
            numbers,
            points,
            any(self._may_sweep(i, self._deals[i].verdict.stakes) for i in self._open),
            next(iter(self._totals)) if len(self._totals) == len(ends) == 1 else None,
            min(deciders, key=lambda award: (award.card is None, -award.points), default=None),
            is_cautious=any(doubt.is_cautious for doubt in self._open.values()),
        )

    def _starts(self) -> tuple[int, list[Totals]]:
        """The first deal whose points are not settled, and how the game may stand before it."""
        deals = self._deals
        first = next((i for i, d in enumerate(deals) if d.is_open or d.verdict.possible_points), 0)
        deal = deals[first].verdict
        points = less(deal.before.points, awarded(deal.record.others, self._verdict.game))
        scored = [earlier.scores[0] for earlier in deals[:first] if earlier.scores[0].known]
        carries = scored[-1].carries if scored else ((0, 0),)
        return first, [Totals(points, carried, deal.before.deals) for carried in carries]

    def _spend(self) -> None:
        self._budget.spend(_STEPS_A_WAY)

    def _play_on(self, first: int, totals: Totals) -> Outcomes:
        ends: set[Outcome] = set()
        going, over = ({totals}, set[Totals]()) if not totals.finished else (set(), {totals})
        for index in range(first, len(self._deals)):
            deal, now, going = self._deals[index], going, set()
            ruled = awarded(deal.verdict.record.others, self._verdict.game)
            for totals in now:
                self._spend()
                stakes = totals._replace(away=deal.verdict.record.away).stakes(self._rules)
                away = deal.verdict.before.away
                before = totals._replace(points=added(totals.points, ruled), away=away)
                if deal.doubt:
                    ends |= self._through(index, deal.doubt, before, stakes)
                    continue
                for scored in deal.scores:
                    for after in self._after(deal.replay, scored, before, stakes):
                        (over if after.finished else going).add(after)
            if not going:
                break
        ending = self._verdict.ending
        for totals in going | over:
            self._totals.add(totals.points)
            played = frozenset([totals.outcome])
            ends |= ending.after(played, totals) if ending else played
        return frozenset(ends)

    def _with(self, before: Totals, known: LastDeal, *carries: tuple[int, int]) -> list[Totals]:
        """Each way that the game may stand with one more deal."""
        totals = before.with_deal(known.points)
        possible = outcomes(self._rules, totals, known)
        return [totals._replace(carried=c, outcome=o) for c in carries for o in possible]

    def _with_count(self, before: Totals, count: Count, known: LastDeal) -> list[Totals]:
        known = known._replace(points=count.points, counts=(count,))
        return self._with(before, known, count.carried)

    def _after(
        self, replay: Replay | None, scored: Scored, before: Totals, stakes: Stakes
    ) -> list[Totals]:
        """With a deal that is not in doubt, though what it was played for may be."""
        known = scored.known
        if replay and replay.is_followed and replay.record.moves and not replay.is_complete:
            if scored.basis != "ruling":
                taken = won_in_mid_deal(before.points, replay.last)
                stopped = LastDeal((), replay.last)
                return self._with_count(before, taken, stopped) if taken else [before]
        if replay is None or known is None:
            return [before]
        if scored.basis in ("moves", "piles"):
            counts = (count_deal(self._rules, count.takings, stakes) for count in known.counts)
            return [after for count in counts for after in self._with_count(before, count, known)]
        if scored.basis == "claim":
            bare = BareScore(known.points, replay, before.points, (stakes,))
            return self._with(before, bare.known, *bare.carries or scored.carries)
        return self._with(before, known, *scored.carries)

    def _through(self, index: int, doubt: InDoubt, before: Totals, stakes: Stakes) -> Outcomes:
        seen = LastDeal((), doubt.state)
        if taken := won_in_mid_deal(before.points, doubt.state):
            self._totals.add(None)  # the deal may have been played out
            afters = self._with_count(before, taken, seen)
            return frozenset(end for each in afters for end in self._ends_from(index + 1, each))
        ends: set[Outcome] = set()
        is_explained = self._is_explained(index, stakes)
        most = self._bounds.winners(index, before.points)
        for count in self._counted(index, stakes):
            self._spend()
            found: set[Outcome] = set()
            for after in self._with_count(before, count, seen):
                if is_explained or after.finished or self._may_add(index + 1, after, ends):
                    found |= self._ends_from(index + 1, after)
            ends |= found
            for award in count.awards if is_explained else ():
                if award.category != "sweep":
                    self._by_award.setdefault(award, set()).update(found)
            if most <= {end.winner for end in ends} and not is_explained:
                self._totals.add(None)
                break
        return frozenset(ends)

    def _may_add(self, index: int, totals: Totals, ends: set[Outcome]) -> bool:
        """Whether playing on from here could give a winner that has not been found yet."""
        if self._bounds.winners(index, totals.points) <= {end.winner for end in ends}:
            self._totals.add(None)
            return False
        return True

    def _list_ways(self, index: int) -> list[Way]:
        ways = []
        for way in ways_without_sweeps(self._open[index].open, self._rules):
            self._spend()
            ways.append(way)
        return ways

    def _may_sweep(self, index: int, stakes: Stakes) -> bool:
        missed = self._open[index].open.sweeps_in_all
        return bool(self._rules.sweeps and stakes.sweeps_count and missed)

    def _is_explained(self, index: int, stakes: Stakes) -> bool:
        """Whether every way is tried by itself, so that it can be said which prize decides."""
        deal = self._open[index].open
        sweeps = (deal.sweeps_in_all + 1) ** len(deal.safe) if self._may_sweep(index, stakes) else 1
        is_few = len(self._without_sweeps(index)) * sweeps <= _FEW_WAYS
        return len(self._open) == 1 and is_few and tells_prizes_apart(deal, self._rules)

    def _count_ways(self, index: int, stakes: Stakes) -> list[Count]:
        """Unless every way is tried, one count stands for all that lead to the same end."""
        counts = [count_deal(self._rules, [*way], stakes) for way in self._without_sweeps(index)]
        if self._is_explained(index, stakes):
            return counts
        return list({self._what_matters(count): count for count in counts}.values())

    def _counted(self, index: int, stakes: Stakes) -> Iterator[Count]:
        counts = self._worth_trying(index, stakes)
        if not self._may_sweep(index, stakes):
            return iter(counts)
        swept = with_sweeps(self._open[index].open, [tuple(count.takings) for count in counts])
        return (count_deal(self._rules, list(way), stakes) for way in swept)

    def _what_matters(self, count: Count) -> object:
        rules, takings = self._rules, count.takings
        if rules.finish == "count-out":
            return tuple(takings)
        spades = tuple(taken.measure("most-spades") for taken in takings)
        if rules.finish == "as-taken":
            cards = count_cards_only(rules, takings).points
            return cards, spades, *((taken.leads_in_cards, taken.last) for taken in takings)
        return count.points, count.carried, spades if rules.finish == "spades" else ()

    def _open_points(self, index: int) -> int:
        deal = self._deals[index]
        counted = [scored.points or () for scored in deal.scores]
        if deal.doubt:
            ways = self._without_sweeps(index)
            counted = [count_deal(self._rules, [*way], deal.verdict.stakes).points for way in ways]
        return max(map(sum, counted)) - sum(map(min, zip(*counted, strict=True)))
