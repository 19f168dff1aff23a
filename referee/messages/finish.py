"""The words for a finish that the record leaves open."""

from collections.abc import Sequence

from casino_notation.messages.language import _
from casino_notation.messages.problems import Words
from casino_notation.messages.prose import in_quotes, listed, one_of

from ..game.rules import Rules
from .voice import Voice, problem, score_text


@problem("count-needed")
def who_won(
    say: Voice, rules: Rules, sides: Sequence[int], may_go_on: bool, by_carry: bool
) -> Words:
    names = listed(map(say.side, sides))
    if by_carry or len(sides) < 2:
        message = _("the points alone do not show how the game stands: has anyone won it?")
    elif rules.finish == "spades":
        message = _("{sides} finish level: who had more spades in the last deal?", sides=names)
    else:
        message = _(
            "{sides} reached {target} in the same deal: who got there first?",
            sides=names,
            target=rules.target,
        )
    if say.game.row:  # the standings show no hint, so the cure is part of the message
        # Translators: the column's heading must be one that spreadsheets/words.py has.
        return Words(_('{question} Name the winner in a column "Winner"', question=message))
    labels = (say.label(say.game.sides[side][0]) for side in sides)
    lines = one_of(in_quotes(say.line("Winner: {who}", who=label)) for label in labels)
    if may_go_on and say.game.deals:
        return Words(message, _("write {lines}, or begin the next deal if nobody won", lines=lines))
    return Words(message, _("write {lines}", lines=lines))


@problem("count-needed")
def winners_differ(say: Voice) -> Words:
    return Words(_("the {Winner} lines disagree: which of them is right?", **say.keywords))


@problem("winner-trusted")
def taken_on_trust(say: Voice, side: int | None) -> Words:
    if side is None:
        return Words(_("the record does not show that the game is over, so that is taken on trust"))
    return Words(
        _(
            "the record does not show who won, so the winner counts as claimed: {side}",
            side=say.side(side),
        )
    )


@problem("doubtful-score")
def may_be_carried(say: Voice, deal: int, scores: Sequence[Sequence[int]]) -> Words:
    message = _(
        "deal {deal} gives {scores}, by whether tied points were carried to it",
        deal=deal,
        scores=one_of(map(score_text, scores)),
    )
    return Words(message, _("the first of those counts until it has a {Score}", **say.keywords))


@problem("doubtful-result")
def out_of_reach(say: Voice, totals: Sequence[int]) -> Words:
    return Words(
        _("no game under these rules reaches {points}", points=say.by_side(totals)),
        _("check the numbers, and the {Rules} tag", **say.keywords),
    )
