"""Traces each wrong claim of points to what would have caused it."""

from collections.abc import Iterator
from functools import reduce
from itertools import combinations
from typing import NamedTuple

from casino_notation.messages.language import N_, _, ngettext
from casino_notation.messages.prose import listed

from ..game.scoring import Award, Count, Stakes, count_deal, last_side, points_of, takings_of
from ..game.totals import added, less
from ..judging.deal_verdict import DealVerdict
from ..judging.verdict import Verdict
from ..messages.claims import category_name
from ..messages.rules import cited
from ..messages.voice import Voice, score_text
from .dispute_json import CauseJson

_CAUSES_LISTED = 7

_Points = tuple[int, ...]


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
        prizes = {"most-cards": self._rules.most_cards, "most-spades": self._rules.most_spades}
        for category, prize in prizes.items():
            awards = [award for award in self._count.awards if award.category == category]
            given = points_of(awards, len(self._sides))
            for side in self._sides:
                left_out, claimed = self._majority_words(category, side, len(awards) > 1)
                if given[side]:
                    yield _Mistake(category, self._moved(given[side], side, None), left_out)
                if len(awards) != 1 or not given[side]:
                    whole = self._moved(awards[0].points if len(awards) == 1 else prize, None, side)
                    yield _Mistake(category, less(whole, given), claimed)

    def _majority_words(self, category: str, side: int, is_shared: bool) -> tuple[str, str]:
        """That a side's points for it were left out, and that it claimed them all."""
        say, numbers = self._say, self._count.numbers(category)
        fields = {"prize": category_name(category), "side": say.side(side)}
        left_out = _("{prize} was left out, though the piles give it to {side}", **fields)
        claimed = _("{prize} was counted for {side}, but the piles do not say so", **fields)
        if numbers:
            others = listed(
                # Translators: the other side's count, as in "though Anna has 27 to Bo's 25".
                _("{side}'s {number}", side=say.side(other), number=numbers[other])
                for other in self._sides
                if other != side
            )
            fields |= {"number": str(numbers[side]), "others": others}
            left_out = ngettext(
                "{prize} was left out, though {side} has {number} to {others}",
                "{prize} was left out, though {side} have {number} to {others}",
                say.to_a_side,
                **fields,
            )
            claimed = ngettext(
                "{side} claims {prize}, but has {number} to {others}",
                "{side} claim {prize}, but have {number} to {others}",
                say.to_a_side,
                **fields,
            )
        shared = _("the points for {prize} are shared, and {side}'s share was left out", **fields)
        return shared if is_shared else left_out, claimed

    def _misplaced(self, award: Award) -> Iterator[_Mistake]:
        say, (move, leftover) = self._say, self._deal.move_behind(award)
        went = N_("{prize} went to {side}, by the piles")
        if leftover:
            went = N_(
                "{prize} went to {side} with the leftovers, after the last capture at move {move}"
            )
        elif move:
            went = N_("{prize} went to {side} at move {move}")
        prize = _("the last capture") if award.card is None else say.card(award.card)
        fact = _(went, prize=prize, side=say.side(award.side), move=move)
        for side in (side for side in (*self._sides, None) if side != award.side):
            text = _("{it_went_to}, but was left out", it_went_to=fact)
            if side is not None:
                text = _("{it_went_to}, not to {side}", it_went_to=fact, side=say.side(side))
            change = self._moved(award.points, award.side, side)
            yield _Mistake((award.category, award.card), change, text)

    def _sweeps(self) -> Iterator[_Mistake]:
        replay, rules = self._deal.replay, self._rules
        awards = [award for award in self._count.awards if award.category == "sweep"]
        scored = points_of(awards, len(self._sides))
        yield _Mistake("sweeps", tuple(-points for points in scored), _("the sweeps were left out"))
        if replay and (sweeps := replay.last.sweeps):
            made = [sum(sweep.seat in seats for sweep in sweeps) for seats in replay.setup.sides]
            moves = listed(str(sweep.move + 1) for sweep in sweeps)
            text = _(
                N_("every sweep was counted ({at_moves}), but not all of them count")
                if rules.sweeps
                else N_("every sweep was counted ({at_moves}), but {by_rules} they score nothing"),
                at_moves=ngettext("at move {moves}", "at moves {moves}", len(sweeps), moves=moves),
                by_rules=cited(rules, "sweeps"),
            )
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


def _together(first: _Mistake, *rest: _Mistake) -> str:
    if not rest:
        return first.text
    return _("{first}; and {rest}", first=first.text, rest=_together(*rest))


def _explanations(mistakes: list[_Mistake], difference: tuple[int, ...], most: int) -> list[str]:
    """The smallest sets of mistakes that add up to the difference."""
    mistakes = [mistake for mistake in mistakes if any(mistake.change)]
    for size in range(1, most + 1):
        found = [
            _together(*some)
            for some in combinations(mistakes, size)
            if reduce(added, (mistake.change for mistake in some)) == difference
            and len({mistake.about for mistake in some}) == size
        ]
        if found:
            return found[:_CAUSES_LISTED]
    return []


def causes_of(verdict: Verdict) -> list[Miscount]:
    causes, carried = [], (0,) * len(verdict.game.sides)
    wrong = {finding.deal for finding in verdict.findings if finding.code == "score-mismatch"}
    for deal in verdict.deals:
        count, claimed = deal.counted, deal.claimed_points
        if deal.number in wrong and count and claimed and len(claimed) == len(count.points):
            causes.append(_in_a_deal(deal, claimed, count, verdict))
            carried = added(carried, less(claimed, deal.points or ()))
    claimed, is_known = verdict.claimed_totals, verdict.deals and verdict.totals_complete
    if is_known and claimed and len(claimed) == len(carried) and claimed != verdict.totals:
        causes.append(_in_the_result(claimed, carried, verdict))
    return causes


def _in_a_deal(deal: DealVerdict, claimed: _Points, count: Count, verdict: Verdict) -> Miscount:
    mistakes, difference = list(_Mistakes(deal, count, verdict)), less(claimed, count.points)
    everyday = [each for each in mistakes if each.about != "sweeps" or min(each.change) < 0]
    explanations = _explanations(mistakes, difference, 3)
    if is_swapped := sorted(claimed) == sorted(count.points):
        explanations = [_("the scores were written in the wrong order"), *explanations[:2]]
    fields = {"deal": deal.number, "claimed": score_text(claimed), "true": score_text(count.points)}
    said = _("deal {deal} is claimed as {claimed}, but the cards give {true}", **fields)
    if deal.points == claimed:
        said = _(
            "deal {deal} is claimed as {claimed}, but the cards give {true}; the claim stands by "
            "the arbiter's ruling",
            **fields,
        )
    elif deal.scored.ruling:
        score = score_text(deal.points or ())
        said = _("{difference}; the arbiter has set it to {score}", difference=said, score=score)
    is_plain = is_swapped or bool(_explanations(everyday, difference, 2))
    return Miscount(deal.number, said, explanations, is_plain)


def _in_the_result(claimed: _Points, carried: _Points, verdict: Verdict) -> Miscount:
    """`carried` is what the miscounted deals add to the totals."""
    off = less(less(claimed, verdict.totals), carried)
    if not any(off):
        why = _("it adds up the claimed scores, so it carries the same mistake")
    elif sorted(claimed) == sorted(verdict.totals):
        why = _("the totals were written in the wrong order")
    else:
        sides = zip(Voice(verdict.game).sides(), off, strict=True)
        why = _(
            "the addition gives {sides}", sides=listed(_off_by(n, side) for side, n in sides if n)
        )
    scores = {"claimed": score_text(claimed), "true": score_text(verdict.totals)}
    said = _("the result is claimed as {claimed}, but the totals are {true}", **scores)
    return Miscount(None, said, [why])


def _off_by(n: int, side: str) -> str:
    if n < 0:
        return ngettext(
            "{side} {count} point too few", "{side} {count} points too few", -n, side=side
        )
    # Translators: one of a list after "the addition gives".
    return ngettext("{side} {count} point too many", "{side} {count} points too many", n, side=side)
