"""The words for an owner who lacks the card for a build, or is not seen to hold it."""

from typing import NamedTuple

from casino_notation.messages.language import _, pgettext
from casino_notation.messages.problems import Words
from casino_notation.model.cards import cards_in, of_rank, rank_of

from ..game.rules import Rules
from ..game.state import Hand
from . import ranks
from .fouls import counts_high
from .voice import Voice, problem


class Lack(NamedTuple):
    """A player's hand after a move, and an owned value for which it has no card of its own."""

    rules: Rules
    seat: int
    value: int
    played: int
    left: Hand

    @property
    def takers(self) -> int:
        return self.rules.values.takers.get(self.value, 0)


def _taker(say: Voice, lack: Lack) -> str:
    """What a player must hold for a value: `nine`, `ace`, `10♦`."""
    if lack.takers.bit_count() == 1:
        return say.cards(lack.takers)
    if not lack.takers:
        return pgettext("held no …", "card that takes {value}", value=lack.value)
    return ranks.lacked(rank_of(cards_in(lack.takers)[0]))


def _elsewhere(say: Voice, lack: Lack) -> str:
    if lack.takers.bit_count() == 1:
        return _("{card} is known to be elsewhere", card=say.cards(lack.takers))
    if not lack.takers:
        return _("every card that takes {value} is known to be elsewhere", value=lack.value)
    return ranks.all_elsewhere(rank_of(cards_in(lack.takers)[0]))


def _fields(say: Voice, lack: Lack) -> dict[str, object]:
    return {
        "player": say.player(lack.seat),
        "value": lack.value,
        "card": say.cards(lack.played),
        "rank": _taker(say, lack),
    }


def _needs_a_second(lack: Lack) -> bool:
    return bool(lack.left.cards & lack.takers) and lack.takers.bit_count() > 1


def _why(say: Voice, lack: Lack) -> str | None:
    if lack.left.cards & lack.takers:
        return _("an owner needs a different card for each value owned")
    if lack.left.unknown:
        return _elsewhere(say, lack)
    alike = cards_in(lack.left.cards & of_rank(lack.value)) if lack.takers else []
    return counts_high(say, lack.rules, alike[0]) if alike else None


@problem("build-without-card")
def built_without_card(say: Voice, lack: Lack) -> Words:
    fields = _fields(say, lack)
    if _needs_a_second(lack):
        # Translators: {rank} is the name of a rank, or a card such as 10♦.
        message = _("{player} built {value} but held no second {rank}", **fields)
    elif lack.played & lack.takers and not lack.left.cards & lack.takers:
        # Translators: {rank} is the name of a rank, or a card such as 10♦.
        message = _("{player} built {value} but held no other {rank}", **fields)
    else:
        # Translators: {rank} is the name of a rank, or a card such as 10♦.
        message = _("{player} built {value} but held no {rank}", **fields)
    return Words(message, _why(say, lack))


@problem("build-abandoned")
def card_played_away(say: Voice, lack: Lack) -> Words:
    fields = _fields(say, lack)
    # Translators: {rank} is the name of a rank, or a card such as 10♦.
    message = _("{player} played {card}, and has no {rank} left for the build of {value}", **fields)
    if _needs_a_second(lack):
        # Translators: {rank} is the name of a rank, or a card such as 10♦.
        message = _(
            "{player} played {card}, and has no second {rank} left for the build of {value}",
            **fields,
        )
    return Words(message, _why(say, lack) or _("an owner must keep a card for the build"))


@problem("build-abandoned")
def card_not_held(say: Voice, lack: Lack) -> Words:
    fields = _fields(say, lack)
    # Translators: {rank} is the name of a rank, or a card such as 10♦.
    message = _("{player} owns a build of {value} but holds no {rank}", **fields)
    if _needs_a_second(lack):
        # Translators: {rank} is the name of a rank, or a card such as 10♦.
        message = _("{player} owns a build of {value} but holds no second {rank}", **fields)
    return Words(message, _why(say, lack))


@problem("build-unproved")
def card_unproved(say: Voice, seat: int, value: int) -> Words:
    fields = {"player": say.player(seat), "value": value}
    return Words(
        _("the record does not show that {player} held a card for the build of {value}", **fields),
        _(
            'a later move or a "{hand}" line would show it',
            hand=say.line("Hand {who}:", who=say.label(seat)),
        ),
    )


@problem("build-unproved")
def owner_unproved(say: Voice, seat: int, value: int) -> Words:
    message = _(
        "the record does not show who owns the build of {value}, and so whether {player} may trail",
        player=say.player(seat),
        value=value,
    )
    return Words(
        message, _("a {Hand} line for the partner who added to it would show that", **say.keywords)
    )
