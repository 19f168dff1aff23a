"""Traces each wrong claim of points to what would have caused it."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from casino_notation.messages.language import _

from ..game.scoring import Award, Count, Stakes, count_deal, last_side, points_of, takings_of
from ..game.totals import added, less
from ..judging.deal_verdict import DealVerdict
from ..judging.verdict import Verdict
from ..messages.voice import Voice, score_text
from . import miscount_words as words
from .dispute_json import CauseJson

_CAUSES_LISTED = 7


class Miscount(NamedTuple):
    """A difference between claim and count, and the mistakes that would each explain it."""

    deal: int | None
    message: str
    explanations: list[str]
    #: Whether it takes no more than everyday mistakes. To score sweeps is rather a house rule.
    is_plain: bool = False

    def to_dict(self) -> CauseJson:
        return {"deal": self.deal, "message": self.message, "explanations": self.explanations}


class _Mistake(NamedTuple):
    #: Two mistakes about one thing cannot both have been made.
    about: object
    #: What it adds to each side's points.
    change: tuple[int, ...]
    text: str


class _Mistakes:
    """The mistakes that people make in counting one deal."""

    def __init__(self, deal: DealVerdict, count: Count, verdict: Verdict) -> None:
        assert verdict.rules
        self._deal, self._count, self._rules = deal, count, verdict.rules
        self._say, self._sides = Voice(verdict.game), range(len(verdict.game.sides))

    def __iter__(self) -> Iterator[_Mistake]:
        yield from self._majorities()
        for award in self._count.awards:
            if award.card is not None or award.category == "last-capture":
                yield from self._misplaced(award)
        yield from self._sweeps()
        yield from self._leftovers()

    def _moved(self, points: int, source: int | None, target: int | None) -> tuple[int, ...]:
        return tuple(points * ((side == target) - (side == source)) for side in self._sides)

    def _majorities(self) -> Iterator[_Mistake]:
        say, takings = self._say, self._count.takings
        for category, prize in (
            ("most-cards", self._rules.most_cards),
            ("most-spades", self._rules.most_spades),
        ):
            numbers = self._count.numbers(category)
            awards = [award for award in self._count.awards if award.category == category]
            given = points_of(awards, len(takings))
            for side in self._sides:
                if given[side]:
                    text = words.majority_left_out(say, category, side, numbers)
                    if len(awards) > 1:
                        text = words.share_left_out(say, category, side)
                    yield _Mistake(category, self._moved(given[side], side, None), text)
                if len(awards) != 1 or not given[side]:
                    whole = self._moved(awards[0].points if len(awards) == 1 else prize, None, side)
                    text = words.majority_claimed(say, category, side, numbers)
                    yield _Mistake(category, less(whole, given), text)

    def _misplaced(self, award: Award) -> Iterator[_Mistake]:
        move, leftover = self._deal.move_behind(award)
        for side in (*self._sides, None):
            if side != award.side:
                text = words.misplaced(self._say, award, move, leftover, side)
                change = self._moved(award.points, award.side, side)
                yield _Mistake((award.category, award.card), change, text)

    def _sweeps(self) -> Iterator[_Mistake]:
        replay, rules = self._deal.replay, self._rules
        awards = [award for award in self._count.awards if award.category == "sweep"]
        scored = points_of(awards, len(self._sides))
        yield _Mistake("sweeps", tuple(-points for points in scored), _("the sweeps were left out"))
        if replay and (sweeps := replay.last.sweeps):
            made = [sum(sweep.seat in seats for sweep in sweeps) for seats in replay.setup.sides]
            text = words.every_sweep_counted(rules, [sweep.move + 1 for sweep in sweeps])
            yield _Mistake("sweeps", less([n * (rules.sweeps or 1) for n in made], scored), text)

    def _leftovers(self) -> Iterator[_Mistake]:
        """Leftovers in the wrong pile can move several points at once."""
        replay, takings = self._deal.replay, self._count.takings
        if not (replay and replay.is_complete and (last := replay.last.last_capture)):
            return
        left, taker = replay.last.table.cards, last_side(replay.last) or 0
        right = count_deal(self._rules, takings, Stakes()).points
        for side in (side for side in self._sides if side != taker):
            wrong = [
                takings_of(taken.cards & ~left | left * (other == side), taken.sweeps, taken.last)
                for other, taken in enumerate(takings)
            ]
            change = less(count_deal(self._rules, wrong, Stakes()).points, right)
            text = _(
                "the leftovers ({cards}) went to {taker}, after the last capture at move {move}, "
                "not to {side}",
                cards=self._say.cards(left),
                taker=self._say.side(taker),
                move=last.move + 1,
                side=self._say.side(side),
            )
            yield _Mistake("leftovers", change, text)


def _explanations(
    mistakes: list[_Mistake], difference: tuple[int, ...], most: int = 3
) -> list[str]:
    """The smallest sets of mistakes that add up to the difference."""
    mistakes = [mistake for mistake in mistakes if any(mistake.change)]
    for size in range(1, most + 1):
        found = [
            words.together([mistake.text for mistake in some])
            for some in combinations(mistakes, size)
            if tuple(map(sum, zip(*(mistake.change for mistake in some), strict=True)))
            == difference
            and len({mistake.about for mistake in some}) == size
        ]
        if found:
            return found[:_CAUSES_LISTED]
    return []


def causes_of(verdict: Verdict) -> list[Miscount]:
    say, causes = Voice(verdict.game), []
    carried = (0,) * len(verdict.game.sides)
    wrong = {finding.deal for finding in verdict.findings if finding.code == "score-mismatch"}
    for deal in verdict.deals:
        count, claimed, number = deal.counted, deal.claimed_points, deal.number
        if number not in wrong or not count or not claimed or len(claimed) != len(count.points):
            continue
        difference = less(claimed, count.points)
        mistakes = list(_Mistakes(deal, count, verdict))
        explanations = _explanations(mistakes, difference)
        everyday = [
            mistake for mistake in mistakes if mistake.about != "sweeps" or min(mistake.change) < 0
        ]
        is_plain = bool(_explanations(everyday, difference, 2)) or sorted(claimed) == sorted(
            count.points
        )
        if sorted(claimed) == sorted(count.points):
            explanations = [_("the scores were written in the wrong order"), *explanations[:2]]
        message = words.deal_differs(number or 0, claimed, count.points, deal.points == claimed)
        if deal.scored.ruling and deal.points != claimed:
            message = _(
                "{difference}; the arbiter has set it to {score}",
                difference=message,
                score=score_text(deal.points or ()),
            )
        carried = added(carried, less(claimed, deal.points or ()))
        causes.append(Miscount(number, message, explanations, is_plain))
    claimed = verdict.claimed_totals
    if (
        claimed
        and verdict.deals
        and verdict.totals_complete
        and len(claimed) == len(carried)
        and claimed != verdict.totals
    ):
        difference = less(claimed, verdict.totals)
        if difference == carried:
            why = _("it adds up the claimed scores, so it carries the same mistake")
        elif sorted(claimed) == sorted(verdict.totals):
            why = _("the totals were written in the wrong order")
        else:
            why = words.added_wrongly(say, less(difference, carried))
        causes.append(Miscount(None, words.result_differs(claimed, verdict.totals), [why]))
    return causes
