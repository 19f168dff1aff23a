"""A Score with no moves or piles to count. It must be one that the deal can give."""

from casino_notation.messages.problems import Problem
from referee.game.open_deal import open_after
from referee.game.outcomes import LastDeal
from referee.game.scoring import Stakes, least_points, most_points
from referee.game.sharing import carries_after, count_if_stopped, sums_without_sweeps
from referee.messages import claims

from ..play.replay import Replay


class BareScore:
    """The deal is played for one of `stakes`, or else, if none can give it, of `left_out`."""

    def __init__(
        self,
        points: tuple[int, ...],
        replay: Replay,
        before: tuple[int, ...] | None,
        stakes: tuple[Stakes, ...],
        left_out: tuple[Stakes, ...] = (),
    ) -> None:
        # A slip may lie among the cards that were seen, if the play has an error.
        self._seen = replay.states[0] if replay.errors else replay.last
        self._points, self._stakes, self._rules = points, stakes, replay.setup.rules
        self._open = open_after(self._seen)
        found = self._carries_by(stakes)
        if count_if_stopped(points, self._open, self._rules, before):
            found = found or {(0, 0)}
        if not found and (found := self._carries_by(left_out)):
            self._stakes = left_out
        #: Each thing that it may carry to the next deal. There is none if no deal gives it.
        self.carries = tuple(sorted(found))
        self.known = LastDeal(points, self._seen, (), self._stakes)

    def _carries_by(self, stakes: tuple[Stakes, ...]) -> set[tuple[int, int]]:
        each = (carries_after(self._points, self._open, self._rules, some) for some in stakes)
        return {carry for carries in each for carry in carries}

    def why_not(self) -> Problem:
        points, rules, stakes = self._points, self._rules, self._stakes
        if min(points) < 0:
            return claims.negative_score()
        most = max(most_points(rules, each) for each in stakes)
        if sum(points) > most:
            return claims.too_many_points(sum(points), most)
        seen = [least_points(self._seen, each) for each in stakes]
        for side, least in enumerate(map(min, zip(*seen, strict=True))):
            if points[side] < least:
                return claims.less_than_seen(side, least, points[side])
        sums = sums_without_sweeps(self._open, rules, stakes)
        has_sweeps = rules.sweeps and any(each.sweeps_count for each in stakes)
        if has_sweeps and not self._seen.sweeps and sum(points) < sums[0]:
            return claims.too_few_points(sum(points), sums[0])
        if not has_sweeps and sum(points) not in sums:
            return claims.wrong_sum(sum(points), sums)
        return claims.no_such_score(points, bool(self._seen.moves_made))
