"""What `casino replay` prints."""

from collections.abc import Iterator

from ..engine.replay import Play
from ..engine.verdict import DealVerdict, Verdict
from ..engine.voice import Voice
from .plain import Paint, columns, safe
from .steps import Step, ending_text, starts_a_hand, step_text, steps_of
from .summary import deal_line, deal_title
from .text import findings_text, status_text, title_text


def _picture(step: Step, play: Play, say: Voice) -> list[str]:
    rows = [["table", say.table(step.table)]]
    for seat, hand in enumerate(step.hands):
        pile = step.piles[seat].bit_count()
        rows.append([say.player(seat), say.hand(hand) + (f"   ({pile} captured)" if pile else "")])
    return [f"        {line}" for line in columns(rows, left=(0, 1))]


def _deal_lines(
    deal: DealVerdict, verdict: Verdict, only: int | None, paint: Paint
) -> Iterator[str]:
    play, say = deal.play, Voice(verdict.game)
    yield ""
    yield paint(f"  {deal_title(deal)}", "strong")
    if play and (play.script.moves or play.tables[0].cards):
        for step in steps_of(play):
            if only not in (None, step.move):
                continue
            said = step_text(step, play, say) + "; new hands are dealt" * starts_a_hand(
                play, step.move
            )
            yield f"  {f'{step.move}.' if step.move else '':>4}  {safe(said)}"
            yield from _picture(step, play, say)
            for fault in play.faults:
                if fault.entry is step.entry:
                    yield paint(f"        see {fault.foul.code}", "warning")
        if only is None and (ending := ending_text(play, say)):
            yield f"  {safe(ending)}"
    yield f"  {deal_line(deal)}"


def replay_text(verdict: Verdict, deals: list[DealVerdict], move: int | None, paint: Paint) -> str:
    body = "".join(
        f"{line}\n" for deal in deals for line in _deal_lines(deal, verdict, move, paint)
    )
    closing = findings_text(verdict, paint) + status_text(verdict, paint)
    return f"{title_text(verdict, paint)}{body}\n{closing}\n"
