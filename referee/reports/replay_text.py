"""What `casino replay` prints."""

from collections.abc import Iterator

from casino_notation.messages.language import _, ngettext, pgettext

from ..judging.deal_verdict import DealVerdict
from ..judging.verdict import Verdict
from ..messages.voice import Voice
from .plain import Paint, columns, safe
from .steps import Step, ending_text, has_steps, step_text, steps_of
from .summary import deal_line, deal_title
from .text import findings_text, status_text, title_text


def _picture(step: Step, say: Voice) -> list[str]:
    rows = [[pgettext("the cards on it", "table"), say.table(step.after.table)]]
    for seat, hand in enumerate(step.hands):
        pile = step.after.pile_of(seat).bit_count()
        captured = (
            "   " + ngettext("({count} captured)", "({count} captured)", pile) if pile else ""
        )
        rows.append([say.player(seat), say.hand(hand) + captured])
    return [f"        {line}" for line in columns(rows, left=(0, 1))]


def _deal_lines(
    deal: DealVerdict, verdict: Verdict, only: int | None, paint: Paint
) -> Iterator[str]:
    replay, say = deal.replay, Voice(verdict.game)
    yield ""
    yield paint(f"  {deal_title(deal)}", "strong")
    if replay and has_steps(replay):
        for step in steps_of(replay):
            if only not in (None, step.number):
                continue
            yield f"  {f'{step.number}.' if step.number else '':>4}  {safe(step_text(step, say))}"
            yield from _picture(step, say)
            for at in replay.doubts + replay.fouls:
                if at.entry is step.entry:
                    yield paint("        " + _("see {code}", code=at.foul.cause.code), "warning")
        if only is None and (ending := ending_text(replay, say)):
            yield f"  {safe(ending)}"
    yield f"  {deal_line(deal)}"


def replay_text(verdict: Verdict, deals: list[DealVerdict], move: int | None, paint: Paint) -> str:
    body = "".join(
        f"{line}\n" for deal in deals for line in _deal_lines(deal, verdict, move, paint)
    )
    closing = findings_text(verdict, paint) + status_text(verdict, paint)
    return f"{title_text(verdict, paint)}{body}\n{closing}\n"
