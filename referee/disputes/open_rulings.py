"""The rulings that would settle an error, each tried on the record to see what it gives."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from casino_notation import Finding, Game
from casino_notation.model import COMMENT, Action, Entry, Heading, Move, Naming, Points, Ruling
from casino_notation.model.findings import errors_in
from casino_notation.text.header import one_for_each_side
from casino_notation.text.writer import line_in
from casino_notation.work import Budget, OutOfSteps

from ..game.totals import winners_among
from ..judging.deal_verdict import DealVerdict, deal_at
from ..judging.play.deal_record import points_in
from ..judging.verdict import Verdict
from ..messages.remarks import NOT_OVER, WRONG_RESULT, WRONG_TOTAL, WRONG_WINNER, Remark
from .edits import Edit, Transcript, judged, respelt

#: A ruling on a deal does nothing for these.
_ON_THE_GAME = (
    "total-mismatch",
    "result-mismatch",
    "result-ambiguous",
    "bad-ruling",
    "deal-number",
)


class OpenRuling(NamedTuple):
    text: str
    #: The first edit puts the ruling below a line. Any others renumber the later deals.
    edits: tuple[Edit, ...]
    verdict: Verdict


class _Offer(NamedTuple):
    #: A Winner line is offered too, where that is what the record lacks.
    ruling: Ruling | Naming
    below: int
    seat: int | None = None


def open_rulings(verdict: Verdict, error: Finding, budget: Budget) -> list[OpenRuling]:
    """As many as the budget allows. The report says so if it ran out."""
    game = verdict.game
    line = error.line or game.lines_by_pointer().get(error.pointer or "")
    at = next((p for p in verdict.remarks if (p.entry.line, p.code) == (line, error.code)), None)
    if at is None or error.severity != "error":
        return []
    found, original = [], Transcript.of(game)
    with suppress(OutOfSteps):
        for ruling, below, seat in _offers(at, verdict):
            text = line_in(game, Entry(ruling, seat))
            renumbered = _renumbered(game, below) if ruling == Ruling(Action.VOID) else {}
            sheet = original.with_line(below, text).with_texts(renumbered)
            budget.spend(0)  # raises if the budget is spent, so that the lines are not read in vain
            ruled = judged(sheet.game(), verdict.rules, budget)
            left = {(sheet.number_of(e.line), e.code) for e in errors_in(ruled.findings)}
            own = {finding.code for finding in ruled.findings if finding.source == text}
            settles = ruling == Ruling(Action.LOSES) or (line, error.code) not in left
            if settles and not own & {"bad-ruling", "idle-ruling"}:
                found.append(OpenRuling(text, sheet.small_edits(game), ruled))
    return found


def _offers(at: Remark, verdict: Verdict) -> Iterator[_Offer]:
    game, code = verdict.game, at.code
    end = max(entry.line for entry in game.entries() if entry.statement is not COMMENT)
    if code == "count-needed":
        seats = (game.sides[side][0] for side in winners_among(verdict.possible))
        yield from (_Offer(Naming("winner"), end, seat) for seat in seats)
        return
    if at.kind in (WRONG_TOTAL, WRONG_RESULT, WRONG_WINNER):
        yield from _upholding(at, verdict, end)
    if at.kind == NOT_OVER or code == "missing-moves":
        yield _Offer(Ruling(Action.ENDS), end)
    if at.kind in (NOT_OVER, WRONG_WINNER) and at.entry.seat is not None:
        yield _Offer(Ruling(Action.WINS), end, at.entry.seat)
    heading_of_the_next = code == "missing-moves" and isinstance(at.entry.statement, Heading)
    index = deal_at(verdict.deals, at.entry.line - heading_of_the_next)
    if index is None or code in _ON_THE_GAME:
        return
    deal = verdict.deals[index]
    yield from _on_the_deal(at, deal, is_last=deal is verdict.deals[-1])
    if deal.number is not None and deal.replay:
        fouls = [foul for foul in deal.replay.fouls if foul.entry is at.entry]
        if fouls and code != "false-sweep":
            yield _Offer(Ruling(Action.LOSES), end, fouls[0].state.turn)


def _upholding(at: Remark, verdict: Verdict, end: int) -> Iterator[_Offer]:
    """A ruling that makes the referee's own count stand, against a Total, Result or Winner."""
    index = deal_at(verdict.deals, at.entry.line)
    deal = None if index is None else verdict.deals[index]
    if deal and deal.points is not None:
        yield _Offer(Ruling(Action.SCORE, score=Points("score", deal.points)), _last_line(deal))
    elif verdict.winner is not None:
        yield _Offer(Ruling(Action.WINS), end, verdict.game.sides[verdict.winner][0])


def _last_line(deal: DealVerdict) -> int:
    lines = (deal.record.heading, *deal.record.written.entries)
    return max(entry.line for entry in lines if entry.statement is not COMMENT)


def _on_the_deal(at: Remark, deal: DealVerdict, is_last: bool) -> Iterator[_Offer]:
    record, end = deal.record, _last_line(deal)
    yield _Offer(Ruling(Action.STANDS, at.move), at.entry.line)
    if isinstance(at.entry.statement, Move) and at.move and is_last and deal.points is None:
        if not (record.named("score") or record.named("result")):
            yield _Offer(Ruling(Action.BACK, len(record.moves) - at.move + 1), end)
    if deal.number is None:
        return
    scores = [points_in(entry) for entry in record.named("score")]
    if deal.counted and deal.points:
        # The count is offered here, since `stands` has offered the claimed score.
        scores = [Points("score", deal.points)]
    for score in dict.fromkeys(scores[:3]):
        if deal.replay and one_for_each_side(score, deal.replay.setup.sides):
            yield _Offer(Ruling(Action.SCORE, score=score), end)
    yield _Offer(Ruling(Action.VOID), end)


def _renumbered(game: Game, void: int) -> dict[int, str]:
    """The Deal lines after a deal that is made void, each with a number one lower."""
    texts = {}
    for deal in game.deals:
        if deal.heading.line > void and deal.number:
            lower = deal.heading._replace(statement=Heading("deal", deal.number - 1))
            texts[lower.line] = respelt(lower, game, deal.heading)
    return texts
