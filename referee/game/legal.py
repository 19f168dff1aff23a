"""The legal moves: the candidates in which `why_not` finds no fault."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from casino_notation.model import CAPTURE, TRAIL, Move, make_move, partner_of
from casino_notation.model.cards import PACK, cards_in, of_rank, rank_of

from .choices import build_choices, capture_choices, totals_on_the_table
from .play import is_sweep, why_not
from .state import Hand, State

_TRAILS = [(make_move(TRAIL, card),) for card in cards_in(PACK)]


def candidates(state: State, hand: Hand, cards: Iterable[int]) -> list[Iterable[Move]]:
    """What each card might do, by kind: its captures, its builds of each value, and its trail.

    Kinds that cannot have a legal move are left out.
    """
    rules, totals = state.setup.rules, totals_on_the_table(state)
    values, held = rules.values, hand.cards | hand.possible
    partners = _partners_values(state) if rules.partner_builds else ()
    takeable = [v for v, takers in values.takers.items() if takers & held or v in partners]
    kinds: list[Iterable[Move]] = []
    for card in cards:
        pairs = 1 << card & values.courts and state.loose & of_rank(rank_of(card))
        if pairs or not totals.isdisjoint(values.capturing[card]) or rules.five_clears:
            kinds.append(capture_choices(state, card))
        for value in takeable if rules.builds else ():
            for played in values.lying[card]:
                # The card joins a sum, or is a group by itself beside one.
                if (value if played == value else value - played) in totals:
                    left = hand.without(1 << card)
                    if values.takers[value] & (left.cards | left.possible) or value in partners:
                        kinds.append(build_choices(state, card, value))
                    break
        kinds.append(_TRAILS[card])
    return kinds


def _partners_values(state: State) -> list[int]:
    partner = partner_of(state.setup.sides, state.turn)
    return [build.value for build in state.builds if partner in (build.owner, *build.either_of)]


def legal_among(state: State, moves: Iterable[Move], hand: Hand) -> Iterator[Move]:
    """Each sweep comes marked as one."""
    for move in moves:
        if not why_not(state, move, hand):
            is_one = move.kind == CAPTURE and is_sweep(state, move)
            yield replace(move, sweep=True) if is_one else move


def all_candidates(state: State, hand: Hand, cards: int = PACK) -> Iterator[Move]:
    """For those of `cards` that the hand may hold, each set of cards once."""
    held = cards_in((hand.cards | hand.possible) & cards)
    return chain.from_iterable(candidates(state, hand, held))


def legal_moves(state: State, hand: Hand | None = None, cards: int = PACK) -> Iterator[Move]:
    """Every legal move with those of `cards` that the hand may hold, lazily."""
    hand = hand or state.hand_of(state.turn)
    return legal_among(state, all_candidates(state, hand, cards), hand)
