"""A Score with no moves or piles to count. It must be one that the deal can give."""

from casino_notation.messages.language import _, ngettext
from casino_notation.messages.prose import one_of
from referee.game.open_deal import open_after
from referee.game.outcomes import LastDeal
from referee.game.scoring import Stakes, least_points, most_points
from referee.game.sharing import carries_after, count_if_stopped, sums_without_sweeps
from referee.messages.voice import Voice, score_text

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

    def why_not(self, say: Voice) -> tuple[str, str | None]:
        """A message and a hint."""
        points, rules, stakes = self._points, self._rules, self._stakes
        if min(points) < 0:
            return _("a deal takes no points away: a penalty is a ruling"), None
        most = max(most_points(rules, each) for each in stakes)
        fields = {"most": most, "claimed": sum(points), "score": score_text(points)}
        if sum(points) > most:
            said = _("a deal gives out at most {most} points, and this claims {claimed}", **fields)
            return said, None
        seen = [least_points(self._seen, each) for each in stakes]
        for side, least in enumerate(map(min, zip(*seen, strict=True))):
            if points[side] < least:
                return _less_than_seen(say, side, least, points[side])
        sums = sums_without_sweeps(self._open, rules, stakes)
        fields |= {"least": sums[0], "sums": one_of(map(str, reversed(sums)))}
        has_sweeps = rules.sweeps and any(each.sweeps_count for each in stakes)
        if has_sweeps and not self._seen.sweeps and sum(points) < sums[0]:
            said = _(
                "a deal gives out at least {least} points, and this claims {claimed}", **fields
            )
        elif not has_sweeps and sum(points) not in sums:
            said = _("this adds up to {claimed}, and the deal gives out {sums} points", **fields)
        elif self._seen.moves_made:
            said = _("after the moves that were seen, the deal cannot end {score}", **fields)
        else:
            said = _("no way of sharing out the cards gives {score}", **fields)
        line = say.line("Ruling: stands")
        return said, _('count the piles again; to let it count as it is, write "{line}"', line=line)


def _less_than_seen(say: Voice, side: int, seen: int, claimed: int) -> tuple[str, str]:
    message = ngettext(
        "{side} had taken {count} point before the record broke off, and this claims {claimed}",
        "{side} had taken {count} points before the record broke off, and this claims {claimed}",
        seen,
        side=say.side(side),
        claimed=claimed,
    )
    return message, _("count the piles, and write them as {Pile} lines", **say.keywords)
