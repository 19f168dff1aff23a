"""Habits of writing that may lie behind an error. Each one's message becomes the hint."""

from collections.abc import Sequence

from casino_notation.messages.language import _
from casino_notation.messages.problems import Words
from casino_notation.model import Entry, Move
from casino_notation.text.writer import line_in

from .voice import Voice, problem, score_text


@problem("duplicate-card")
def table_card_first(say: Voice, move: Move) -> Words:
    line = line_in(say.game, Entry(move))
    return Words(_('the card from the hand comes first: "{line}"', line=line))


@problem("not-on-table")
def another_column(say: Voice, card: int) -> Words:
    return Words(
        _(
            "write one move a line: if {card} is the next move, it needs its own",
            card=say.card(card),
        )
    )


@problem("no-such-build")
def number_without_suit(say: Voice, number: int) -> Words:
    return Words(
        _(
            "a bare number is read as a build; a card needs its suit, as in {example}",
            example=f"{number}S" if 1 < number < 11 else "9S",
        )
    )


@problem("score-mismatch")
def running_total(say: Voice, points: Sequence[int], totals: Sequence[int]) -> Words:
    return Words(
        _(
            'this looks like the running total: write "{score}", and "{total}" below it',
            score=say.line("Score: {points}", points=score_text(points)),
            total=say.line("Total: {points}", points=score_text(totals)),
        )
    )
