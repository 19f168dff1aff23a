"""Cards that come into a deal other than by a move: on the table, in a hand, or in a position."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from casino_notation.model.cards import PACK, SMUDGE, cards_in, mask_of, repeated

from .bookkeeping import in_another_hand, lowest
from .fouls import Cause, Foul
from .groups import count_groups
from .state import Build, State
from .table_rules import why_not_standing


def _not_fresh(state: State, cards: Sequence[int], holder: int | None = None) -> Foul | None:
    mask = mask_of(cards)
    if mask.bit_count() < len(cards) and (twice := repeated(cards)):
        return Foul(Cause.NAMED_TWICE, lowest(twice))
    if mask & state.seen:
        return Foul(Cause.SEEN_BEFORE, lowest(mask & state.seen))
    return in_another_hand(state, mask, holder)


def why_not_table(state: State, cards: Sequence[int]) -> Foul | None:
    due = state.setup.rules.dealing.table
    if foul := _not_fresh(state, cards):
        return foul
    if len(cards) != due and not state.setup.is_position:
        return Foul(Cause.TABLE_SIZE, number=len(cards))
    return None


def with_table(state: State, cards: Sequence[int]) -> State:
    loose = mask_of(cards)
    return replace(state, loose=loose, seen=state.seen | loose)


def why_not_hand(state: State, seat: int, cards: Sequence[int]) -> Foul | None:
    """Whether these can be all the cards that a seat holds now."""
    fewest = due = state.cards_held_by(seat)
    if state.setup.is_position:
        fewest = 0 if state.cards_played_by(seat) else 1
    if not fewest <= len(cards) <= due:
        return Foul(Cause.HAND_SIZE, number=len(cards), seat=seat)
    if foul := _not_fresh(state, cards, seat):
        return foul
    mask, known = mask_of(cards), state.hands[seat] if state.hands else None
    if known is not None and (mask & ~known or len(cards) != known.bit_count()):
        return Foul(Cause.NOT_IN_HAND, lowest(mask & ~known or known & ~mask or PACK), seat=seat)
    return None


def with_hand(state: State, seat: int, cards: Sequence[int]) -> State:
    """A hand with a smudge in it is not known."""
    if max(cards, default=0) >= SMUDGE:
        return state
    hands = list(state.hands or [None] * state.setup.players)
    if cards or state.setup.is_position:
        hands[seat] = mask_of(cards)
    return state.with_hands(tuple(hands))


def why_not_build(state: State, value: int, cards: Sequence[int]) -> Foul | None:
    """For a build that a position starts with."""
    return _not_fresh(state, cards) or why_not_standing(state.setup.rules, mask_of(cards), value)


def with_build(state: State, value: int, cards: Sequence[int], owner: int | None) -> State:
    values, mask = state.setup.rules.values, mask_of(cards)
    multiple = count_groups(values, mask, value) > 1
    build = Build(value, mask, owner if value in values.takers else None, multiple)
    return replace(state, builds=(*state.builds, build), seen=state.seen | mask)


def shuffled(random: Random) -> tuple[int, ...]:
    """The pack, which is dealt from its end. Unlike `shuffle`, this is the same on every Python."""
    return tuple(sorted(cards_in(PACK), key=lambda _: random.random()))


def table_from(pack: Sequence[int], state: State) -> tuple[int, ...]:
    return tuple(pack[-state.setup.rules.dealing.table :])


def hands_from(pack: Sequence[int], state: State) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Each seat, from the leader on, with the cards that it gets when a hand starts."""
    setup, size = state.setup, state.setup.rules.dealing.hand
    for order, seat in enumerate(setup.seats):
        top = setup.moves_in_all - state.moves_made - order * size
        yield seat, tuple(reversed(pack[top - size : top]))
