"""The sentences that open the report: who won, and whether anything could have changed that."""

from typing import NamedTuple

from casino_notation.model.findings import errors_in

from ..game.totals import winners_among
from ..judging.verdict import Verdict
from ..messages.voice import Voice, winner_first
from ..reports.summary import result_text, side_names
from . import words
from .fits import Fit
from .outlook import Outlook
from .repairs import CLAIMS, Repair
from .rulings_made import rulings_made
from .sheets import Compared

#: With more points open, one prize is only one of many ways to win.
_FEW_POINTS = 7


class Facts(NamedTuple):
    verdict: Verdict
    outlook: Outlook
    repairs: list[Repair]
    fits: list[Fit]
    compared: Compared | None
    #: The game as `Ruling: ends` would leave it, if its one fault is to be claimed too soon.
    if_ended: Verdict | None


def answer(facts: Facts) -> str:
    verdict, compared = facts.verdict, facts.compared
    summary = compared.summary if compared else None
    if merged := compared and compared.better_than_the_first:
        return " ".join(filter(None, [words.together(result_text(merged)), summary]))
    error = _error(verdict)
    # A house rule that fits says for itself whether the claims are right.
    claim = None if error and _nearest_fit(facts) else _claim(facts)
    parts = [*_result(facts), *rulings_made(verdict), claim, error, _way_out(facts), summary]
    return " ".join(filter(None, parts))


def _result(facts: Facts) -> list[str]:
    verdict, outlook, sheets = (
        facts.verdict,
        facts.outlook,
        facts.compared and facts.compared.sheets,
    )
    result = result_text(verdict)
    if ended := facts.if_ended:
        leader = None if ended.winner is None else side_names(ended.game)[ended.winner]
        return [words.stopped_short(errors_in(verdict.findings)[0], leader)]
    if (
        sheets
        and sheets.outcome(0)[0] != sheets.outcome(1)[0]
        and not (facts.compared and facts.compared.merged)
    ):
        return [words.by_the_first_sheet(result)]
    is_doubted = verdict.status == "invalid" and verdict.finished and not verdict.ending
    as_judged = (
        words.as_played(result) if is_doubted else words.plainly(result, verdict.winner is not None)
    )
    lead = outlook_text(outlook, verdict)
    if lead is None:
        return [as_judged]
    adds_something = verdict.is_decided and not (
        outlook.totals and outlook.totals == verdict.totals
    )
    return [lead, words.as_recorded(result)] if adds_something else [lead]


def outlook_text(outlook: Outlook, verdict: Verdict) -> str | None:
    """None if no deal is in doubt."""
    say, names = Voice(verdict.game), side_names(verdict.game)
    winners = [names[side] for side in winners_among(outlook.ends)]
    if outlook.missing is not None:
        return words.deal_missing(outlook.missing, winners)
    if not outlook.deals:
        return None
    if outlook.is_guess:
        return words.too_open(outlook.deals)
    stake = words.Stake(outlook.deals, outlook.points, outlook.sweeps)
    if len({(end.finished, end.winner) for end in outlook.ends}) == 1:
        finished, winner, _level = min(outlook.ends)
        if winner is not None:
            score = winner_first(outlook.totals, winner) if outlook.totals else None
            return words.wins_anyway(names[winner], say.to_a_side, stake, score)
        return words.drawn_anyway(stake) if finished else words.goes_on_anyway(stake)
    no_winner = {end.finished for end in outlook.ends if end.winner is None}
    why = words.could_end(winners, stake, True in no_winner, may_go_on=False in no_winner)
    if outlook.decider and outlook.points <= _FEW_POINTS:
        why = words.wins_if(say, names[outlook.decider.side], outlook.decider)
    return words.it_matters(why, outlook.is_cautious)


def _claim(facts: Facts) -> str | None:
    verdict = facts.verdict
    claimed, named = verdict.claimed_totals, verdict.claimed_winner
    codes = {finding.code for finding in errors_in(verdict.findings)}
    if not verdict.rules or not verdict.totals_complete or facts.if_ended:
        return None
    if "result-mismatch" not in codes:
        wrong = [
            e.deal
            for e in errors_in(verdict.findings)
            if e.code in ("score-mismatch", "total-mismatch")
        ]
        if wrong and wrong[0] is not None:
            return words.deal_miscounted(wrong[0])
        is_plain = verdict.status == "valid" and claimed and verdict.deals and not facts.compared
        was_wrong = any(at.pardoned and at.problem.code in CLAIMS for at in verdict.problems)
        return words.claim_is_right() if is_plain and not was_wrong else None
    if not verdict.finished:
        return None if verdict.is_in_question else words.claimed_too_soon()
    if named not in (None, verdict.winner):
        return words.wrong_winner(side_names(verdict.game)[named or 0])
    if claimed is None or len(claimed) != len(verdict.totals):
        return None
    changes = {end.winner != verdict.winner for end in verdict.as_claimed()}
    return words.wrong_result(Voice(verdict.game).by_side(claimed), changes)


def _error(verdict: Verdict) -> str | None:
    # `_claim` speaks only of a known result.
    told = CLAIMS if verdict.totals_complete and not verdict.is_in_question else ()
    errors = [error for error in errors_in(verdict.findings) if error.code not in told]
    return words.first_error(errors[0], len(errors) - 1) if errors else None


def _nearest_fit(facts: Facts) -> Fit | None:
    """Two changes together fit by chance, and so does a lower target where no deal is recorded."""
    near = (fit for fit in facts.fits if fit.changes == 1 and facts.verdict.deals)
    return next(near, None)


def _way_out(facts: Facts) -> str | None:
    """Other rules, or else a slip of the pen, that would explain the errors."""
    if fit := _nearest_fit(facts):
        return fit.message
    repairs = facts.repairs
    results = {(repair.verdict.totals, repair.verdict.winner) for repair in repairs}
    is_stopped = any(deal.replay and deal.replay.stop for deal in facts.verdict.deals)
    if is_stopped and len(results) == 1 and repairs[0].verdict.finished:
        return words.if_a_slip(result_text(repairs[0].verdict))
    others = (r.verdict for r in repairs if r.verdict.winner not in (None, facts.verdict.winner))
    other = next(others, None) if facts.verdict.is_decided and not facts.outlook.deals else None
    return words.slip_would_matter(result_text(other)) if other else None
