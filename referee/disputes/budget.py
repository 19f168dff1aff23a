"""Bounds the searches in steps, not in time, so that their answers are the same on any machine."""

from casino_notation import Game
from casino_notation.work import OutOfWork, Share

from ..game.rules import Rules
from ..judging import judge_by
from ..judging.verdict import Verdict

#: What one search may spend on one game, in lines replayed.
STEPS = 600_000
_STEPS_TO_JUDGE_A_LINE = 5
_STEPS_TO_WORD_A_FINDING = 200


class OutOfSteps(Exception):
    pass


class Budget:
    """None is no limit. What a part spends, the whole spends too, and so does the `share`."""

    def __init__(
        self, steps: int | None, whole: "Budget | None" = None, share: Share | None = None
    ) -> None:
        self._left, self._whole, self._share = steps, whole, share
        self.is_spent = False

    @property
    def cut_short(self) -> bool:
        """Whether the request has no work left for this game."""
        return bool(self._share and self._share.cut_short)

    def charge_to(self, share: Share) -> None:
        """The parts that are made from now on spend from this share too."""
        self._share = share

    def part(self, steps: int) -> "Budget":
        return Budget(steps if self._left is None else min(steps, self._left), self, self._share)

    def spend(self, steps: int) -> None:
        try:
            if self.cut_short:
                raise OutOfWork
            if self._share:
                self._share.spend(steps)
        except OutOfWork:
            self.is_spent = True
            raise OutOfSteps from None
        if self._whole and self._whole._left is not None:
            self._whole._left -= steps
        if self._left is not None:
            self._left -= steps
            if self._left < 0:
                self.is_spent = True
                raise OutOfSteps

    def check(self) -> None:
        """Raises `OutOfSteps` before a sheet is read again only to find that nothing is left."""
        if self.cut_short:
            self.is_spent = True
            raise OutOfSteps

    def judge(self, game: Game, rules: Rules | None) -> Verdict:
        """Raises `OutOfSteps`."""
        lines = len(game.tags) + sum(len(deal.entries) for deal in game.deals)
        self.spend(_STEPS_TO_JUDGE_A_LINE * lines)
        verdict = judge_by(game, rules)
        findings = len(game.findings) + len(verdict.problems)
        self.spend(2 * verdict.smudge_steps + _STEPS_TO_WORD_A_FINDING * findings)
        return verdict
