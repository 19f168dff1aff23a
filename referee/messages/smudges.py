"""The words for cards that cannot be read on the sheet."""

from typing import Literal

from casino_notation.messages.language import _
from casino_notation.messages.problems import Problem, Words

from .voice import Voice, problem

#: What it means for the deal that a smudge was not worked out.
Effect = Literal["gap", "hand", "same-score", "piles-aside"]


@problem("card-inferred")
def inferred(say: Voice, smudge: int, card: int) -> Words:
    cards = {"smudge": say.card(smudge), "card": say.card(card)}
    return Words(_("{smudge} must be {card}: no other card fits", **cards))


@problem("card-unreadable")
def several_fit(say: Voice, smudge: int, candidates: int, effect: Effect) -> Words:
    """There are no candidates if the search was given up."""
    name = say.card(smudge)
    message = _("{smudge} could be {cards}", smudge=name, cards=say.any_of(candidates))
    if not candidates:
        message = _(
            "{smudge} was not worked out: there are too many ways to read the smudges", smudge=name
        )
    return Words(message, _effect(effect))


@problem("card-unreadable")
def no_work_left(say: Voice, smudge: int, effect: Effect) -> Words:
    message = _(
        "{smudge} was not worked out: too many smudges were sent at once, so send fewer games "
        "at a time, or use the casino command",
        smudge=say.card(smudge),
    )
    return Words(message, _effect(effect))


def _effect(effect: Effect) -> str:
    return {
        "gap": _("the deal counts as unrecorded from here"),
        "hand": _("the play is judged without that card"),
        "same-score": _("the score is the same with each of them"),
        "piles-aside": _("the piles are left aside"),
    }[effect]


@problem("card-unreadable")
def none_fits(say: Voice, smudge: int, later: Problem | None, move: int | None) -> Words:
    """`later` is what stops the best reading, and `move` where, if that is on a later line."""
    message = _(
        "{smudge} fits no card: none keeps the books right and the sums true",
        smudge=say.card(smudge),
    )
    if later is None:
        return Words(message)
    fields = {"move": move, "fault": later.words(say).message}
    # Translators: {fault} is a clause that says what is wrong.
    hint = _(
        "the slip may be elsewhere: the best reading fails at move {move}, where {fault}", **fields
    )
    if move is None:
        # Translators: {fault} is a clause that says what is wrong.
        hint = _(
            "the slip may be elsewhere: the best reading fails at a later line, where {fault}",
            **fields,
        )
    return Words(message, hint)
