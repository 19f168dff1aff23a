"""Checks the claims about the whole game: `Total`, `Result` and `Winner`."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_notation import Finding
from casino_notation.model import Entry, side_of

from .deal_score import points_in, swapped, wrong_length
from .play_findings import finding_of
from .rules import Rules
from .scoring import the_most
from .script import Remark
from .voice import Voice, score_text

_SUMS_SHOWN = 12


class Outcome(NamedTuple):
    totals: tuple[int, ...]
    finished: bool
    winner: int | None


class Claims:
    """Notes what a game claims, and reports each claim that is wrong."""

    def __init__(self, rules: Rules, say: Voice, findings: list[Finding]) -> None:
        self.totals: tuple[int, ...] | None = None
        self.winner: int | None = None
        #: Each thing that has gone into the totals: a deal by its number, or a word.
        self.sums: list[tuple[int | str | None, Sequence[int]]] = []
        if say.game.start:
            self.sums.append(("start", say.game.start))
        #: The number of the deal that the claims stand in.
        self.deal: int | None = None
        self._rules, self._say, self._findings = rules, say, findings

    def report(self, remark: Remark | None) -> None:
        if remark:
            self._findings.append(finding_of(remark, self._say, self.deal))

    def _mismatch(self, code: str, entry: Entry, totals: Sequence[int]) -> Remark | None:
        claimed, say = points_in(entry).points, self._say
        if remark := wrong_length(code, entry, say):
            return remark
        if claimed == totals:
            return None
        message = f"the totals are {score_text(totals)}, not {score_text(claimed)}"
        parts = [
            f"{what if isinstance(what, str) else f'deal {what}'}: {score_text(points)}"
            for what, points in self.sums[-_SUMS_SHOWN:]
        ]
        sums = "; ".join(["…"] * (len(self.sums) > _SUMS_SHOWN) + parts)
        hint = swapped(claimed, totals, say)
        if not say.game.deals:
            hint = 'a game that was not played has no points, unless a ruling gives them: "+21"'
        return Remark(code, entry, message, hint, (sums,) if sums else ())

    def check_total(self, entry: Entry, totals: Sequence[int]) -> None:
        self.report(self._mismatch("total-mismatch", entry, totals))

    def check_end(self, entries: Sequence[Entry], outcome: Outcome | None) -> None:
        """Result and Winner, after their deal's rulings. With no outcome they are only noted."""
        for entry in entries:
            if entry.statement.kind == "result" and points_in(entry).points:
                self.totals = points_in(entry).points
                self.report(outcome and self._wrong_result(entry, outcome))
            elif entry.statement.kind == "winner":
                self.winner = side_of(self._say.game.sides, entry.seat or 0)
                self.report(outcome and _wrong_winner(entry, outcome, self._rules, self._say))

    def _wrong_result(self, entry: Entry, outcome: Outcome) -> Remark | None:
        remark = self._mismatch("result-mismatch", entry, outcome.totals)
        if remark and not outcome.finished:
            return remark._replace(message=f"{remark.message}, and the game is not over")
        return remark or (None if outcome.finished else _not_over(entry, outcome, self._rules))

    def take_on_trust(self, result: Entry, entries: Sequence[Entry]) -> Outcome | None:
        """The outcome of a game that has a Result but no deals, if that is enough to give one."""
        self.check_end(entries, None)
        outcome = _bare_result(result, self.winner, self._rules, self._say)
        if isinstance(outcome, Remark):
            self.report(outcome)
            return None
        message = (
            "no deal was recorded, so the result counts as claimed: "
            f"{self._say.by_side(outcome.totals)}"
        )
        self.report(Remark("deal-unrecorded", result, message))
        self.check_end([entry for entry in entries if entry is not result], outcome)
        self.totals = outcome.totals
        return outcome


def _not_over(entry: Entry, outcome: Outcome, rules: Rules) -> Remark:
    if rules.deals:
        why = f"it lasts {rules.deals} deals" if rules.deals > 1 else "its deal is not complete"
    elif max(outcome.totals) < rules.target:
        why = f"nobody has {rules.target}"
    else:
        why = "it ends only when a deal leaves one side ahead"
    hint = 'for a game that was stopped, write "Ruling: ends"; "Result: *" claims nothing'
    message = f"the game is not over at {score_text(outcome.totals)}: {why}"
    return Remark("result-mismatch", entry, message, hint)


def _wrong_winner(entry: Entry, outcome: Outcome, rules: Rules, say: Voice) -> Remark | None:
    claimed = side_of(say.game.sides, entry.seat or 0)
    if not outcome.finished:
        return _not_over(entry, outcome, rules)
    if outcome.winner == claimed:
        return None
    truth = "the game is a draw" if outcome.winner is None else f"{say.side(outcome.winner)} won"
    message = f"{say.side(claimed)} did not win: {truth}"
    return Remark(
        "result-mismatch", entry, message, None, (f"totals: {say.by_side(outcome.totals)}",)
    )


def _bare_result(entry: Entry, named: int | None, rules: Rules, say: Voice) -> Outcome | Remark:
    """The outcome that a `Result` claims for a game with no deals. `named` is the Winner line's."""
    claim = points_in(entry)
    if remark := wrong_length("result-mismatch", entry, say):
        return remark
    totals = claim.points
    there = [side for side, total in enumerate(totals) if total >= rules.target or rules.deals]
    if not there:
        return _not_over(entry, Outcome(totals, False, None), rules)
    top = the_most(totals)
    # Under these ways of finishing, the winner need not have the most points.
    open_finish = len(there) > 1 and not rules.deals and rules.finish in ("count-out", "as-taken")
    by_spades = top is None and not rules.deals and rules.finish == "spades"
    if not claim.seats and len(set(totals)) > 1:
        winner_first = named not in (None, top) and top == 0
        if named is None or (winner_first and (len(totals) > 2 or open_finish)):
            labelled = say.by_side(totals)
            message = "with no deals to go by, this does not say whose points are whose"
            return Remark("result-ambiguous", entry, message, f'write names: "Result: {labelled}"')
        if winner_first:
            return Outcome(totals[::-1], True, named)
    if named in there and (open_finish or (by_spades and totals[named or 0] == max(totals))):
        return Outcome(totals, True, named)
    if top is None and (open_finish or by_spades):
        return Remark(
            "result-ambiguous", entry, "level totals do not say who won", "add a Winner line"
        )
    if top is None and not rules.deals:
        return _not_over(entry, Outcome(totals, False, None), rules)
    return Outcome(totals, True, top)
