"""Finds the best move from one player's view, and what another move gives away beside it."""

from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from casino_notation.messages.language import _
from casino_notation.model import Move, side_of
from casino_notation.model.cards import cards_in, mask_of
from casino_notation.work import Budget, OutOfSteps

from ..game.hidden import View
from ..game.legal import candidates, legal_among
from ..game.outcomes import after_deal, count_so_far
from ..game.play import apply, is_sweep
from ..game.scoring import Stakes
from ..game.state import Hand, State, cards_moved
from ..game.table_rules import some_capture
from ..game.totals import Totals, won_in_mid_deal
from .exact import ExactSearch, steps_to_look_at
from .playing_out import Player

#: The steps for one exact search. Past them the move is estimated like any other.
_MOST_STEPS = 3_000_000
#: On a full table, only so many moves of each kind are looked at, and so many in all are weighed.
_OF_A_KIND, _MOST_MOVES = 60, 24
#: In each heat the moves that are left meet so many new deals, and then so many go on.
_HEATS = ((12, 6), (20, 3), (32, 1))
#: The deals on which the winner is then measured against the move that was played. They are new
#: ones, since a move that has won a race looks better in it than it is.
_TO_MEASURE = 60
#: How often a player who did not capture is taken to have had nothing to capture with.
_WOULD_HAVE = 0.8


class Weighed(NamedTuple):
    best: Move
    #: The points of the deal's margin that the played move gave away.
    lost: float = 0
    #: The standard error of that, if it is an estimate.
    noise: float = 0
    #: Only if it is exact: the margin at the end of the deal, after the best move.
    margin: float | None = None


def _is_the_same(state: State, one: Move, other: Move) -> bool:
    ours, theirs = ((m.kind, m.card, m.value, cards_moved(state, m)) for m in (one, other))
    return ours == theirs


def _exactly(state: State, stakes: Stakes, budget: Budget, played: Move | None) -> Weighed:
    search = ExactSearch(state, stakes, budget)
    moves = search.moves(state)
    best = played or moves[0]
    own = most = search.margin(apply(state, best))
    for move in (move for move in moves if not _is_the_same(state, move, played or moves[0])):
        if (margin := search.margin(apply(state, move), most, inf)) > most:
            best, most = move, margin
    return Weighed(best, most - own if played else 0, margin=most)


def _unlikely(view: View) -> dict[int, int]:
    """By seat, the cards that could have captured when that seat did not."""
    found: dict[int, int] = {}
    for state in (state for state in view.passes if view.lacking[state.turn]):
        takers = (card for card in cards_in(view.unseen) if some_capture(state, card))
        found[state.turn] = found.get(state.turn, 0) | mask_of(takers)
    return found


def _estimated(
    view: View, stakes: Stakes, random: Random, budget: Budget, played: Move | None
) -> Weighed:
    state, hand = view.state, Hand(view.hands[view.state.turn])
    player, unlikely = Player(state, stakes), _unlikely(view)
    steps = (player.end - state.moves_made) * (25 + state.loose.bit_count() ** 2 // 4)

    def margins(moves: list[Move], deals: int) -> list[list[float]]:
        budget.spend(deals * len(moves) * steps)
        dealt = [
            view.sample(random, unlikely if random.random() < _WOULD_HAVE else {})
            for _deal in range(deals)
        ]
        return [[player.margin_after(move, each) for each in dealt] for move in moves]

    budget.spend(steps_to_look_at(state))
    kinds = (islice(kind, _OF_A_KIND) for kind in candidates(state, hand, cards_in(hand.cards)))
    legal = legal_among(state, chain.from_iterable(kinds), hand)
    moves = sorted(legal, key=lambda move: (bool(move.groups), -player.gain(state, move)))
    totals = dict.fromkeys(moves[:_MOST_MOVES], 0.0)
    for deals, going_on in _HEATS if len(totals) > 1 else ():
        for move, found in zip(totals, margins(list(totals), deals), strict=True):
            totals[move] += sum(found)
        totals = dict(sorted(totals.items(), key=lambda each: -each[1])[:going_on])
    best = next(iter(totals), played)
    if best is None:
        raise ValueError(_("there is no legal move"))
    if played is None or _is_the_same(state, best, played):
        return Weighed(played or best)
    gaps = [one - other for one, other in zip(*margins([best, played], _TO_MEASURE), strict=True)]
    lost = fmean(gaps)
    return Weighed(best, lost, stdev(gaps) / sqrt(len(gaps))) if lost >= 0.005 else Weighed(played)


def wins_the_game(state: State, move: Move, before: Totals, stakes: Stakes) -> bool:
    """At once, in mid-deal. No margin outweighs that."""
    after = apply(state, move)
    if after.is_over or before.finished or won_in_mid_deal(before.points, state):
        return False
    count = count_so_far(before, stakes, after)
    side = side_of(state.setup.sides, state.turn)
    return count is not None and after_deal(before, count, after).winner == side


def weigh(
    view: View,
    stakes: Stakes,
    random: Random,
    played: Move | None = None,
    budget: Budget | None = None,
) -> Weighed:
    """Raises `OutOfSteps` if the budget, or that of the request, is spent."""
    budget, weighed = budget or Budget("reviews"), None
    if view.hides_nothing:
        with suppress(OutOfSteps):
            weighed = _exactly(view.sample(random).state, stakes, budget.part(_MOST_STEPS), played)
    weighed = weighed or _estimated(view, stakes, random, budget, played)
    return weighed._replace(best=replace(weighed.best, sweep=is_sweep(view.state, weighed.best)))
