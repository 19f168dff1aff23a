"""Habits of writing that read well enough, and then look like a fault at the table."""

import re
from collections.abc import Sequence

from casino_notation.messages.problems import Problem
from casino_notation.model import Entry, Move, Points, cards_written, make_move
from casino_notation.model.cards import PACK, cards_in
from casino_notation.text.places import words_of
from referee.game.fouls import Cause
from referee.game.play import why_not
from referee.game.scoring import Count
from referee.game.totals import added
from referee.messages import habits

from .replay import FoulAt

_NEXT_COLUMN = re.compile(r"(?:[\t;]|  )[^\s;+,]+[\s;]*$")


def habit_behind(at: FoulAt) -> Problem | None:
    entry, move, foul = at.entry, at.entry.statement, at.foul
    if not isinstance(move, Move):
        return None
    if foul.cause is Cause.SEEN_BEFORE and (turned := _hand_card_first(at, move)):
        return habits.table_card_first(turned)
    if foul.cause is Cause.NOT_ON_TABLE and foul.card == cards_written(move)[-1]:
        is_one_more = move.named.bit_count() > 1 or move.stacks
        if is_one_more and _NEXT_COLUMN.search(entry.text.partition("#")[0]):
            return habits.another_column(foul.card)
    if foul.cause is Cause.NO_SUCH_BUILD and entry.peeled:
        if any(w.kind == "STACK" and w.text == str(foul.number) for w in words_of(entry)):
            return habits.number_without_suit(foul.number)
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


def running_total(
    entry: Entry, above: Sequence[int] | None, count: Count | None, sums: range
) -> Problem | None:
    """Whether a wrong Score is the Score `above` it, with this deal's points added."""
    claim = entry.statement
    if not (isinstance(claim, Points) and above and len(above) == len(claim.points)):
        return None
    step = added(claim.points, [-points for points in above])
    fits = step == count.points if count else min(step) >= 0 and sum(step) in sums
    return habits.running_total(step, claim.points) if fits else None
