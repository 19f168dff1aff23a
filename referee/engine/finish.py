"""Decides whether a deal has ended the game, and who won (rule 15 and the `finish` option)."""

from collections.abc import Callable, Sequence
from itertools import groupby
from operator import add

from .replay import Play
from .rules import Rules
from .scoring import Award, Count, in_counting_order, the_most
from .script import MOVES_IN_A_DEAL

_AFTER_THE_CARDS = ("last-capture", "sweep", "most-cards", "most-spades")


def winner_after(
    rules: Rules,
    before: Sequence[int],
    points: Sequence[int],
    count: Count | None,
    play: Play | None,
) -> int | None:
    """The side that has won, if one has.

    `count` is None when only the points are known, and `play` when the moves are not. Rule 15
    then decides what the missing facts would have.
    """
    totals = list(map(add, before, points))
    there = [side for side, total in enumerate(totals) if total >= rules.target]
    if len(there) < 2:
        return there[0] if there else None
    if count and rules.finish == "count-out":
        there = _first_there(
            rules,
            before,
            in_counting_order(count.awards),
            lambda award: (award.category, award.card),
        )
    elif count and play and rules.finish == "as-taken":
        in_order = sorted(count.awards, key=lambda award: _when(play, award))
        there = _first_there(rules, before, in_order, lambda award: _when(play, award))
    highest = max(totals[side] for side in there)
    level = [side for side in there if totals[side] == highest]
    if len(level) > 1 and count and rules.finish == "spades":
        best = the_most([count.hauls[side].spades for side in level])
        return None if best is None else level[best]
    return level[0] if len(level) == 1 else None


def _when(play: Play, award: Award) -> int:
    if award.card is None:
        return MOVES_IN_A_DEAL + 1 + _AFTER_THE_CARDS.index(award.category)
    move = play.captured_at(award.card)
    return MOVES_IN_A_DEAL if move is None else move


def _first_there(
    rules: Rules, before: Sequence[int], awards: list[Award], step: Callable[[Award], object]
) -> list[int]:
    """The sides that touch the target first. Awards of one step are counted together."""
    totals = list(before)
    for _, together in groupby(awards, step):
        if max(totals) >= rules.target:
            break
        for award in together:
            totals[award.side] += award.points
    return [side for side, total in enumerate(totals) if total >= rules.target]


def won_in_mid_deal(rules: Rules, before: Sequence[int], taken: Count) -> bool:
    """Under `finish=as-taken`, whether an ace or a casino has brought a side to the target."""
    return (
        rules.finish == "as-taken"
        and not rules.deals
        and any(p and had + p >= rules.target for had, p in zip(before, taken.points, strict=True))
    )
