"""The sentences that open the report: who won, and whether anything could have changed that."""

from collections.abc import Iterator
from typing import NamedTuple

from casino_notation.messages.language import _, ngettext
from casino_notation.model import Action
from casino_notation.model.findings import errors_in

from ..judging.deal_verdict import DealVerdict
from ..judging.play.deal_record import rulings_in
from ..judging.verdict import Verdict
from ..messages.voice import Voice, score_text, sentence
from ..reports.summary import result_text, side_names
from .fits import Fit
from .outlook import Outlook
from .outlook.wording import outlook_text
from .repairs import CLAIMS, Repair
from .sheets import Compared

_MOST_RULINGS = 4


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
        result = result_text(merged)
        together = _("Together the two sheets make one valid game: {result}.", result=result)
        return f"{together} {summary}"
    error = _error(verdict)
    # A house rule that fits says for itself whether the claims are right.
    claim = None if error and _nearest_fit(facts) else _claim(facts)
    parts = [*_result(facts), *_rulings_made(verdict), claim, error, _way_out(facts), summary]
    return " ".join(filter(None, parts))


def _result(facts: Facts) -> list[str]:
    verdict, outlook, two = facts.verdict, facts.outlook, facts.compared
    result = result_text(verdict)
    if ended := facts.if_ended:
        then = _("If the arbiter ends it there, it is a draw.")
        if ended.winner is not None:
            leader = side_names(ended.game)[ended.winner]
            then = _("If the arbiter ends it there, it goes to {side}.", side=leader)
        return [sentence(errors_in(verdict.findings)[0].message), then]
    if two and two.sheets and not two.merged and not two.sheets.end_alike():
        return [_("By the first sheet, {result}.", result=result)]
    if lead := outlook_text(outlook, verdict):
        adds_something = verdict.is_decided and outlook.totals != verdict.totals
        return [lead, *[_("As the record stands, {result}.", result=result)] * adds_something]
    if verdict.status == "invalid" and verdict.finished and not verdict.ending:
        return [_("As played, {result}.", result=result)]
    return [result_sentence(verdict)]


def result_sentence(verdict: Verdict) -> str:
    """A winner's name keeps its own letter case, even at the start."""
    result = result_text(verdict)
    return sentence(result) if verdict.winner is None else f"{result}."


def _rulings_made(verdict: Verdict) -> list[str]:
    """Which rulings were made on the deals, on what, and what the cards gave."""
    said = [each for deal in verdict.deals for each in _on_a_deal(deal, verdict)]
    if len(said) <= _MOST_RULINGS:
        return said
    more = len(said) - _MOST_RULINGS + 1
    rest = ngettext(
        "One more ruling is listed below.", "{count} more rulings are listed below.", more
    )
    return [*said[: _MOST_RULINGS - 1], rest]


def _on_a_deal(deal: DealVerdict, verdict: Verdict) -> Iterator[str]:
    say, number = Voice(verdict.game), deal.number
    if deal.record.void:
        yield _("The arbiter made deal {deal} void.", deal=number)
    pardoned = deal.record.pardons
    for at in verdict.remarks if pardoned else ():
        if at.move and at.pardoned and at.entry.line in pardoned:
            fields = {"move": at.move, "error": at.message}
            yield _("The arbiter let move {move} stand, though {error}.", **fields)
    if deal.scored.ruling or any(entry.line in pardoned for entry in deal.record.named("score")):
        yield from _on_its_score(deal)
    for entry, ruling in rulings_in(deal.record.others):
        if ruling.action is Action.POINTS and ruling.number and not deal.is_after_the_end:
            fields = {"side": say.side_at(entry.seat or 0), "points": f"{ruling.number:+}"}
            yield _("The arbiter gave {side} {points} in deal {deal}.", deal=number, **fields)


def _on_its_score(deal: DealVerdict) -> Iterator[str]:
    if deal.points is None:
        return
    claimed, count = deal.claimed_points, deal.counted
    fields = {"deal": deal.number, "score": score_text(deal.points)}
    if deal.scored.ruling is None:
        yield _("The arbiter let the claimed {score} stand in deal {deal}.", **fields)
    elif claimed and claimed != deal.points:
        yield _(
            "The arbiter set deal {deal} to {score}, in place of the claimed {claimed}.",
            claimed=score_text(claimed),
            **fields,
        )
    else:
        yield _("The arbiter set deal {deal} to {score}.", **fields)
    if count:
        yield _("The cards give {score}.", score=score_text(count.points))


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
            return _("The points claimed in deal {deal} are wrong.", deal=wrong[0])
        is_plain = verdict.status == "valid" and claimed and verdict.deals and not facts.compared
        was_wrong = any(at.pardoned and at.code in CLAIMS for at in verdict.remarks)
        return _("The claimed result is right.") if is_plain and not was_wrong else None
    if not verdict.finished:
        return None if verdict.is_in_question else _("The claimed result therefore does not stand.")
    if named not in (None, verdict.winner):
        side = side_names(verdict.game)[named or 0]
        return _("The claim that {side} won does not stand.", side=side)
    if claimed is None or len(claimed) != len(verdict.totals):
        return None
    points = Voice(verdict.game).by_side(claimed)
    changes = {end.winner != verdict.winner for end in verdict.as_claimed()}
    if changes == {True}:
        return _("The claimed result ({points}) is wrong, and that changes who won.", points=points)
    if True in changes:
        return _("The claimed result ({points}) is wrong, which may change who won.", points=points)
    return _("The claimed result ({points}) is wrong, but the winner is the same.", points=points)


def _error(verdict: Verdict) -> str | None:
    # Where the result is known, `_claim` has spoken of the wrong claims already.
    told = CLAIMS if verdict.totals_complete and not verdict.is_in_question else ()
    errors = [error for error in errors_in(verdict.findings) if error.code not in told]
    if not errors:
        return None
    error, *more = errors
    fields = {"deal": error.deal, "move": error.move, "line": error.line, "error": error.message}
    if error.code == "count-needed":
        said = sentence(error.message)
    elif error.deal and error.move:
        said = _("At move {move} of deal {deal}, {error}.", **fields)
    elif error.line:
        said = _("At line {line}, {error}.", **fields)
    else:
        said = _("In the record, {error}.", **fields)
    others = ngettext("One more error follows.", "{count} more errors follow.", len(more))
    return f"{said} {others}" if more else said


def _nearest_fit(facts: Facts) -> Fit | None:
    """Only one change to a recorded game counts, since two, or a bare result, fit by chance."""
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
        return _("If that is a slip of the pen, {result}.", result=result_text(repairs[0].verdict))
    others = (r.verdict for r in repairs if r.verdict.winner not in (None, facts.verdict.winner))
    other = next(others, None) if facts.verdict.is_decided and not facts.outlook.deals else None
    if other is None:
        return None
    return _(
        "A slip of the pen could explain it too, and then {result}.", result=result_text(other)
    )
