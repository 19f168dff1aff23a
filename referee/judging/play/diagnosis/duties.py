"""Explains that an owner lacks the card for a build, or is not seen to hold it."""

from casino_notation.messages.language import _, pgettext
from casino_notation.model import Move
from casino_notation.model.cards import cards_in, of_rank, rank_of
from casino_notation.text.places import ANNOUNCEMENT
from referee.game.fouls import Cause
from referee.game.state import Hand
from referee.messages import ranks
from referee.messages.remarks import Remark
from referee.messages.voice import Voice

from ..replay import FoulAt
from .moves import counts_high

DUTIES = Cause.BUILT_WITHOUT_CARD, Cause.CARD_NOT_KEPT, Cause.CARD_UNPROVED, Cause.OWNER_UNPROVED


def of_a_duty(at: FoulAt, move: Move, hand: Hand, say: Voice) -> Remark:
    fields = {"player": say.player(at.state.turn), "value": at.foul.number}
    if at.foul.cause is Cause.OWNER_UNPROVED:
        message = _(
            "the record does not show who owns the build of {value}, and so whether {player} "
            "may trail",
            **fields,
        )
        hint = _("a {Hand} line for the partner who added to it would show that", **say.keywords)
        return at.remark(message, hint)
    if at.foul.cause is Cause.CARD_UNPROVED:
        message = _(
            "the record does not show that {player} held a card for the build of {value}", **fields
        )
        line = say.line("Hand {who}:", who=say.label(at.state.turn))
        hint = _('a later move or a "{hand}" line would show it', hand=line)
        return at.remark(message, hint, ANNOUNCEMENT)
    return _lack(at, move, hand.without(move.played), say)


def _lack(at: FoulAt, move: Move, left: Hand, say: Voice) -> Remark:
    """`left` is the hand after the move, which has no card of its own for an owned value."""
    rules, value = at.state.setup.rules, at.foul.number
    fields = {"player": say.player(at.state.turn), "value": value, "card": say.cards(move.played)}
    takers = rules.values.takers.get(value, 0)
    fields["rank"], why = pgettext("held no …", "card that takes {value}", value=value), None
    if takers.bit_count() == 1:
        fields["rank"] = say.cards(takers)
    elif takers:
        fields["rank"] = ranks.lacked(rank_of(cards_in(takers)[0]))
    if holds_one := left.cards & takers:
        why = _("an owner needs a different card for each value owned")
    elif left.unknown and takers.bit_count() == 1:
        why = _("{card} is known to be elsewhere", card=say.cards(takers))
    elif left.unknown:
        why = _("every card that takes {value} is known to be elsewhere", value=value)
    elif takers and (alike := cards_in(left.cards & of_rank(value))):
        why = counts_high(say, rules, alike[0])
    needs_a_second = holds_one and takers.bit_count() > 1
    if at.foul.cause is Cause.BUILT_WITHOUT_CARD:
        message = _("{player} built {value} but held no {rank}", **fields)
        if needs_a_second:
            message = _("{player} built {value} but held no second {rank}", **fields)
        elif move.played & takers and not holds_one:
            message = _("{player} built {value} but held no other {rank}", **fields)
        return at.remark(message, why, ANNOUNCEMENT)
    if not move.played & takers:
        message = _("{player} owns a build of {value} but holds no {rank}", **fields)
        if needs_a_second:
            message = _("{player} owns a build of {value} but holds no second {rank}", **fields)
        return at.remark(message, why)
    message = _("{player} played {card}, and has no {rank} left for the build of {value}", **fields)
    if needs_a_second:
        message = _(
            "{player} played {card}, and has no second {rank} left for the build of {value}",
            **fields,
        )
    return at.remark(message, why or _("an owner must keep a card for the build"), move.card)
