"""Rules a side out as the winner by the most that it can still score, without trying any way."""

from collections.abc import Sequence

from referee.game.rules import Rules
from referee.game.scoring import Stakes, most_points
from referee.game.totals import added
from referee.judging.claims.tally import awarded
from referee.judging.verdict import Verdict

from .open_deals import DealToCount

#: The deals whose points do not depend on the totals before them.
_FIXED = ("moves", "piles", "claim", "ruling", "void")


class Bounds:
    def __init__(self, verdict: Verdict, rules: Rules, deals: Sequence[DealToCount]) -> None:
        game, ending = verdict.game, verdict.ending
        self._sides = [s for s in range(len(game.sides)) if not (ending and s in ending.losers)]
        self._target = None if ending or rules.deals else rules.target
        waiting = len(deals) * (rules.ties == "carry")
        most = most_points(rules, Stakes(rules.most_cards * waiting, rules.most_spades * waiting))
        has_stakes = bool(waiting or rules.sweep_limit)
        #: For each deal, the most that each side can gain from its start to the game's end.
        self._reach = [(0,) * len(game.sides)]
        for deal in reversed(deals):
            scored = deal.scores[0]
            is_fixed = not (deal.is_open or has_stakes) and scored.basis in _FIXED
            points = scored.points or (0,) * len(game.sides)
            gains = [max(own, 0 if is_fixed else most) for own in points]
            given = [max(ruled, 0) for ruled in awarded(deal.verdict.record.others, game)]
            self._reach.append(added(self._reach[-1], added(gains, given)))
        self._reach.reverse()

    def winners(self, index: int, totals: Sequence[int]) -> set[int | None]:
        """All that may win from these totals before a deal, and perhaps more. None is nobody."""
        best, target = added(totals, self._reach[index]), self._target
        return {None, *(side for side in self._sides if target is None or best[side] >= target)}
