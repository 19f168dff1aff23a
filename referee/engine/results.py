"""Checks the claims about the whole game: `Total`, `Result` and `Winner`."""

from collections.abc import Sequence
from typing import NamedTuple

from casino_notation.model import Entry, side_of

from .deal_score import points_in, swapped, wrong_length
from .rules import Rules
from .scoring import the_most
from .script import Remark
from .voice import Voice, score_text


class Outcome(NamedTuple):
    totals: tuple[int, ...]
    finished: bool
    winner: int | None


def check_totals(code: str, entry: Entry, totals: Sequence[int], say: Voice) -> Remark | None:
    claimed = points_in(entry).points
    if remark := wrong_length(code, entry, say):
        return remark
    if claimed == tuple(totals):
        return None
    message = f"the totals are {score_text(totals)}, not {score_text(claimed)}"
    return Remark(code, entry, message, swapped(claimed, totals, say))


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


def check_result(entry: Entry, outcome: Outcome, rules: Rules, say: Voice) -> Remark | None:
    remark = check_totals("result-mismatch", entry, outcome.totals, say)
    if remark and not outcome.finished:
        return remark._replace(message=f"{remark.message}, and the game is not over")
    return remark or (None if outcome.finished else _not_over(entry, outcome, rules))


def check_winner(entry: Entry, outcome: Outcome, rules: Rules, say: Voice) -> Remark | None:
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


def bare_result(entry: Entry, named: int | None, rules: Rules, say: Voice) -> Outcome | Remark:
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
