"""Habits of writing that read well enough, and then look like a fault at the table."""

import re

from casino_notation.messages.language import _
from casino_notation.model import Entry, Move, cards_written, make_move
from casino_notation.model.cards import PACK, cards_in
from casino_notation.text.places import words_of
from casino_notation.text.writer import line_in
from referee.game.fouls import Cause
from referee.game.play import why_not
from referee.messages.voice import Voice

from ..replay import FoulAt

_NEXT_COLUMN = re.compile(r"(?:[\t;]|  )[^\s;+,]+[\s;]*$")


def habit_behind(at: FoulAt, move: Move, say: Voice) -> str | None:
    """The hint to give in place of the foul's own, if such a habit explains the foul."""
    entry, (cause, card, number, _seat) = at.entry, at.foul
    if cause is Cause.SEEN_BEFORE and (turned := _hand_card_first(at, move)):
        line = line_in(say.game, Entry(turned))
        return _('the card from the hand comes first: "{line}"', line=line)
    if cause is Cause.NOT_ON_TABLE and card == cards_written(move)[-1]:
        is_one_more = move.named.bit_count() > 1 or move.stacks
        if is_one_more and _NEXT_COLUMN.search(entry.text.partition("#")[0]):
            return _(
                "write one move a line: if {card} is the next move, it needs its own",
                card=say.card(card),
            )
    if cause is Cause.NO_SUCH_BUILD and entry.peeled:
        if any(word.kind == "STACK" and word.text == str(number) for word in words_of(entry)):
            return _(
                "a bare number is read as a build; a card needs its suit, as in {example}",
                example=f"{number}S" if 1 < number < 11 else "9S",
            )
    return None


def _hand_card_first(at: FoulAt, move: Move) -> Move | None:
    """The move with the one card that is not on the table in front, if that makes it right."""
    if at.state.captures:  # the captures above it were written rightly
        return None
    away = cards_in(move.named & PACK & ~at.state.loose)
    if not (move.played & at.state.loose and len(away) == 1):
        return None
    groups = tuple(tuple(move.card or 0 if c == away[0] else c for c in g) for g in move.groups)
    turned = make_move(move.kind, away[0], groups, move.value, move.sweep)
    foul = why_not(at.state, turned)
    return None if foul and foul.is_bookkeeping else turned
