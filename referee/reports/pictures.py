"""Pictures of a recorded deal, for `casino replay` and the arbiter's page."""

from casino_notation.messages.language import _
from casino_notation.model import cards_written
from casino_notation.model.cards import mask_of

from ..board.picture import picture_of
from ..judging.deal_verdict import DealVerdict
from ..judging.verdict import Verdict
from ..messages.voice import Voice, sentence
from .steps import step_text, steps_of
from .summary import place_text


def picture_after(verdict: Verdict, deal: DealVerdict, move: int | None) -> str:
    """The deal must have been replayed so far. Without a move it is the last."""
    assert deal.replay
    step, say = list(steps_of(deal.replay))[-1 if move is None else move], Voice(verdict.game)
    place = place_text(deal.number, step.number or None)
    caption = sentence(": ".join(filter(None, [place, step_text(step, say)])))
    return picture_of(
        step.after, step.hands, say, caption, step.move.played | step.moved if step.move else 0
    )


def picture_before(verdict: Verdict, deal: int | None, move: int) -> str | None:
    """The table as the player of a move found it, with the cards that the move names lit."""
    replays = (each.replay for each in verdict.deals if each.number == deal and each.replay)
    for replay in replays:
        if 0 < move <= min(len(replay.states), len(replay.record.moves)):
            step = list(steps_of(replay))[move - 1]
            named = mask_of(cards_written(replay.record.moves[move - 1].statement))
            caption = _("The table before {place}", place=place_text(deal, move))
            return picture_of(step.after, step.hands, Voice(verdict.game), caption, named)
    return None
