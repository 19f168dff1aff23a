"""A Score may leave it open whether tied points were carried, and so what the next deal gives.

The game is then judged with each score that the deal can have, and the later lines choose.
"""

from contextlib import suppress
from dataclasses import replace

from casino_notation import Game
from casino_notation.messages.language import _
from casino_notation.messages.prose import one_of
from casino_notation.work import Budget, OutOfSteps

from ..game.rules import Rules
from ..game.totals import GOES_ON, won_by
from ..messages.remarks import Remark, errors_among
from ..messages.voice import score_text
from .deal_verdict import DealVerdict
from .verdict import Verdict
from .whole_game import GameJudge

#: For judging one game again and again. Past that, anyone may have won.
_MOST_STEPS = 600_000
_STEPS_A_LINE = 30


def verdict_on(game: Game, rules: Rules, with_notes: bool) -> Verdict:
    first = GameJudge(game, rules).run()
    if not first.forks:
        return first.verdict(with_notes=with_notes)
    judges, are_all = _every_way(first)
    fewest = min(map(_denials, judges))
    best, *others = (judge for judge in judges if _denials(judge) == fewest)
    also = frozenset(outcome for judge in others for outcome in judge.tally.possible)
    if not are_all and not (best.claims.winner is not None or best.claims.totals):
        also |= {GOES_ON, *map(won_by, best.tally.totals.playing)}
    for index, deal in enumerate(best.deals):
        scores = {judge.deals[index].points for judge in others} - {deal.points, None}
        if deal.points and scores:
            possible = (deal.points, *sorted(filter(None, scores)))
            best.deals[index] = replace(deal, possible_points=possible)
            best.remarks.append(_doubt(best.deals[index]))
    return best.verdict(also, with_notes)


def _doubt(deal: DealVerdict) -> Remark:
    fields = {"deal": deal.number, "scores": one_of(map(score_text, deal.possible_points))}
    said = _("deal {deal} gives {scores}, by whether tied points were carried to it", **fields)
    hint = _("the first of those counts until it has a {Score}", **deal.record.say.keywords)
    return Remark(deal.record.heading, "doubtful-score", said, hint, deal=deal.number)


def _denials(judge: GameJudge) -> tuple[int, int]:
    """A claim that a later ruling has overruled still tells what the deals scored."""
    return len(errors_among(judge.remarks)), sum(at.pardoned for at in judge.remarks)


def _every_way(first: GameJudge) -> tuple[list[GameJudge], bool]:
    """The judges, with the least carried first, and whether they are all that there are."""
    steps = _STEPS_A_LINE * sum(1 for _entry in first.game.entries())
    budget = Budget("smudges", earned=4 * steps, limit=_MOST_STEPS)
    found: list[tuple[tuple[int, ...], GameJudge]] = [((), first)]
    with suppress(OutOfSteps):
        for choices, judge in found:
            for at in range(len(choices), len(judge.forks)):
                for choice in range(1, judge.forks[at]):
                    budget.spend(steps)
                    other = (*choices, *[0] * (at - len(choices)), choice)
                    found.append((other, GameJudge(first.game, first.rules, other).run()))
    return [judge for _choices, judge in found], not budget.is_spent
