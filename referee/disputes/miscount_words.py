"""The words for the mistakes that people make in counting."""

from collections.abc import Sequence

from casino_notation.messages.language import _, ngettext
from casino_notation.messages.prose import listed

from ..game.rules import Rules
from ..game.scoring import Award
from ..messages.claims import category_name
from ..messages.rules import cited
from ..messages.voice import Voice, score_text


def _counts(say: Voice, category: str, side: int, numbers: Sequence[int]) -> dict[str, object]:
    others = [
        # Translators: the other side's count, as in "though Anna has 27 to Bo's 25".
        _("{side}'s {number}", side=say.side(other), number=number)
        for other, number in enumerate(numbers)
        if other != side
    ]
    own = {"prize": category_name(category), "side": say.side(side), "number": numbers[side]}
    return {**own, "others": listed(others)}


def majority_left_out(say: Voice, category: str, side: int, numbers: Sequence[int] | None) -> str:
    if numbers is None:
        fields = {"prize": category_name(category), "side": say.side(side)}
        # Translators: {prize} is a card, or a prize such as "most cards".
        return _("{prize} was left out, though the piles give it to {side}", **fields)
    # Translators: {prize} is a card, or a prize such as "most cards".
    # {others} is a list such as "Bo's 25".
    return ngettext(
        "{prize} was left out, though {side} has {number} to {others}",
        "{prize} was left out, though {side} have {number} to {others}",
        say.to_a_side,
        **_counts(say, category, side, numbers),
    )


def share_left_out(say: Voice, category: str, side: int) -> str:
    fields = {"prize": category_name(category), "side": say.side(side)}
    # Translators: {prize} is a card, or a prize such as "most cards".
    return _("the points for {prize} are shared, and {side}'s share was left out", **fields)


def majority_claimed(say: Voice, category: str, side: int, numbers: Sequence[int] | None) -> str:
    if numbers is None:
        fields = {"prize": category_name(category), "side": say.side(side)}
        # Translators: {prize} is a card, or a prize such as "most cards".
        return _("{prize} was counted for {side}, but the piles do not say so", **fields)
    # Translators: {prize} is a card, or a prize such as "most cards".
    # {others} is a list such as "Bo's 25".
    return ngettext(
        "{side} claims {prize}, but has {number} to {others}",
        "{side} claim {prize}, but have {number} to {others}",
        say.to_a_side,
        **_counts(say, category, side, numbers),
    )


def misplaced(say: Voice, award: Award, move: int | None, leftover: bool, side: int | None) -> str:
    """`side` is the one that it was counted for, if any."""
    prize = _("the last capture") if award.card is None else say.card(award.card)
    fields = {"prize": prize, "side": say.side(award.side), "move": move}
    if leftover:
        # Translators: {prize} is a card, or a prize such as "most cards".
        fact = _(
            "{prize} went to {side} with the leftovers, after the last capture at move {move}",
            **fields,
        )
    elif move:
        # Translators: {prize} is a card, or a prize such as "most cards".
        fact = _("{prize} went to {side} at move {move}", **fields)
    else:
        # Translators: {prize} is a card, or a prize such as "most cards".
        fact = _("{prize} went to {side}, by the piles", **fields)
    if side is None:
        # Translators: {it_went_to} is a clause, such as "10♦ went to Anna at move 5".
        return _("{it_went_to}, but was left out", it_went_to=fact)
    # Translators: {it_went_to} is a clause, such as "10♦ went to Anna at move 5".
    return _("{it_went_to}, not to {side}", it_went_to=fact, side=say.side(side))


def every_sweep_counted(rules: Rules, moves: Sequence[int]) -> str:
    numbers = listed(map(str, moves))
    at = ngettext("at move {moves}", "at moves {moves}", len(moves), moves=numbers)
    if rules.sweeps:
        # Translators: {at_moves} is "at move 5" or "at moves 5 and 9".
        return _("every sweep was counted ({at_moves}), but not all of them count", at_moves=at)
    # Translators: {by_rules} is "in Finnish Kasino" or "with aces=high".
    # {at_moves} is "at move 5" or "at moves 5 and 9".
    return _(
        "every sweep was counted ({at_moves}), but {by_rules} they score nothing",
        at_moves=at,
        by_rules=cited(rules, "sweeps"),
    )


def together(mistakes: Sequence[str]) -> str:
    first, *rest = mistakes
    return _("{first}; and {rest}", first=first, rest=together(rest)) if rest else first


def deal_differs(deal: int, claimed: Sequence[int], true: Sequence[int], stands: bool) -> str:
    fields = {"deal": deal, "claimed": score_text(claimed), "true": score_text(true)}
    if stands:
        return _(
            "deal {deal} is claimed as {claimed}, but the cards give {true}; the claim stands by "
            "the arbiter's ruling",
            **fields,
        )
    return _("deal {deal} is claimed as {claimed}, but the cards give {true}", **fields)


def result_differs(claimed: Sequence[int], true: Sequence[int]) -> str:
    scores = {"claimed": score_text(claimed), "true": score_text(true)}
    return _("the result is claimed as {claimed}, but the totals are {true}", **scores)


def added_wrongly(say: Voice, off: Sequence[int]) -> str:
    parts = [
        # Translators: one of a list after "the addition gives".
        ngettext("{side} {count} point too many", "{side} {count} points too many", n, side=side)
        if n > 0
        else ngettext(
            "{side} {count} point too few", "{side} {count} points too few", -n, side=side
        )
        for side, n in zip(say.sides(), off, strict=True)
        if n
    ]
    return _("the addition gives {sides}", sides=listed(parts))
