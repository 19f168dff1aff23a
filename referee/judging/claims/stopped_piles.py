"""The piles of a deal that was won before its end: the aces and casinos taken so far."""

from collections.abc import Sequence

from casino_notation.messages.language import _
from casino_notation.model.cards import SMUDGE, repeated
from referee.game.scoring import PRIZES, Count, count_cards_only, takings_in, takings_of
from referee.game.totals import may_stop_in_mid_deal, reaches_the_target
from referee.messages.remarks import Remark

from ..play.replay import Replay
from .pile_lines import in_words, listed, piles_in, pooled


def count_of_stopped_piles(
    replay: Replay, before: Sequence[int] | None, fault: Remark
) -> Count | Remark:
    """Their `fault` as a whole deal's, unless they say no more and win the game."""
    piles, rules, sides = piles_in(replay.record), replay.setup.rules, replay.setup.sides
    cards = [card for _, pile in piles for card in pile.cards]
    says_more = in_words(piles) or any(pile.size or pile.spades or pile.last for _, pile in piles)
    are_prizes = all(card < SMUDGE and PRIZES >> card & 1 for card in cards) and not repeated(cards)
    if before is None or not may_stop_in_mid_deal(rules) or says_more or not are_prizes:
        return fault
    own = [pooled(piles, sides, side) for side in range(len(sides))]
    seen = takings_in(replay.last)
    if any(taken.cards & PRIZES & ~listed(lines) for taken, lines in zip(seen, own, strict=True)):
        return fault
    # A side with no line may have any of the rest, so it must be too far behind to matter.
    rest = [takings_of(0 if lines else PRIZES & ~listed(piles)) for lines in own]
    count = count_cards_only(rules, [takings_of(listed(lines)) for lines in own])
    if not reaches_the_target(rules, before, count.points):
        return fault
    if not reaches_the_target(rules, before, count_cards_only(rules, rest).points):
        return count
    say, side = replay.record.say, own.index([])
    line = say.line("Pile {who}:", who=say.label(sides[side][0]))
    message = _("this does not say which aces and casinos {side} had taken", side=say.side(side))
    hint = _('if there were none, write "{line}" with nothing after it', line=line)
    return fault._replace(message=message, hint=hint)
