"""The sentences that say which rulings were made on the deals, on what, and what the cards gave."""

from collections.abc import Iterator

from casino_notation.messages.language import _, ngettext
from casino_notation.model import Action

from ..judging.deal_verdict import DealVerdict
from ..judging.play.deal_record import rulings_in
from ..judging.verdict import Verdict
from ..messages.voice import Voice, score_text

_MOST_SAID = 4


def rulings_made(verdict: Verdict) -> list[str]:
    said = [sentence for deal in verdict.deals for sentence in _on_a_deal(deal, verdict)]
    if len(said) <= _MOST_SAID:
        return said
    more = len(said) - _MOST_SAID + 1
    rest = ngettext(
        "One more ruling is listed below.", "{count} more rulings are listed below.", more
    )
    return [*said[: _MOST_SAID - 1], rest]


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
