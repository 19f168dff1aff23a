"""Lists, lazily, the ways that things on the table can be put in groups.

These are only candidates: whether one is a legal move is for `why_not` to say. A group is a set of
cards, which holds each of its builds whole.
"""

from collections.abc import Iterable, Iterator, Sequence, Set
from functools import lru_cache
from itertools import chain, combinations

from casino_notation.model import BUILD, CAPTURE, Item, Move, Stack, make_move
from casino_notation.model.cards import cards_in, of_rank, rank_of

from .state import Build, State
from .values import CLEARING_FIVE, Values

#: Groups that have no card in common. Their sum is therefore the set of all their cards.
_Choice = tuple[int, ...]
#: Groups of loose cards by their total, those with the highest cards first.
_Sums = dict[int, list[int]]


@lru_cache(maxsize=64)
def _sums(values: Values, loose: int, most: int | None) -> _Sums:
    """The groups that some card might take: all of them, or at `most` so many of each total."""
    if not loose:
        return {0: [0]}
    card = loose.bit_length() - 1
    bit = 1 << card
    lower = _sums(values, loose & ~(bit | values.courts), most)
    sums = lower.copy()
    for value in reversed(values.lying[card]):
        for total, groups in lower.items():
            if (total := total + value) <= values.highest:
                sums[total] = ([group | bit for group in groups] + sums.get(total, []))[:most]
    return sums


def totals_on_the_table(state: State) -> Set[int]:
    """What some things on the table add up to, with builds counted as cards."""
    values = state.setup.rules.values
    totals: Set[int] = _sums(values, state.loose, None).keys()
    for build in state.builds:
        room = values.highest - build.value
        totals = {*totals, *[total + build.value for total in totals if total <= room]}
    return totals


def _with_builds(builds: Sequence[Build], sums: _Sums, total: int) -> Iterator[int]:
    """The groups that hold at least one of the builds."""
    for index, build in enumerate(builds):
        if 0 < build.value <= total:
            rest = total - build.value
            for group in chain(_with_builds(builds[index + 1 :], sums, rest), sums.get(rest, ())):
                yield build.cards | group


def _choices(
    state: State,
    value: int,
    firsts: Iterable[int],
    builds: Sequence[Build],
    groups: Sequence[int],
    seen: set[int],
    chosen: _Choice = (),
) -> Iterator[_Choice]:
    """Each new set of cards made of `chosen`, one of `firsts`, and more groups of the value.

    Those may hold some of `builds`. `groups` are the ones that hold loose cards only.
    """
    taken = sum(chosen)
    for first in firsts:
        cards = taken | first
        if cards in seen:
            continue
        seen.add(cards)
        choice = (*chosen, first) if first else chosen
        if cards:
            yield choice
        free = groups and [group for group in groups if not group & cards]
        left = builds and [build for build in builds if not build.cards & cards]
        if left or free:
            sums = _sums(state.setup.rules.values, state.loose & ~cards, None) if left else {}
            nexts = chain(_with_builds(left, sums, value), free)
            yield from _choices(state, value, nexts, left, free, seen, choice)


@lru_cache(maxsize=1 << 12)
def _highest_first(cards: int) -> tuple[int, ...]:
    return tuple(reversed(cards_in(cards)))


def _move(state: State, kind: str, card: int, value: int, choice: _Choice) -> Move:
    """Writes `[9]` where every build of nine is meant, and a build's cards otherwise."""
    cards = sum(choice)
    if not cards & ~state.loose:
        return make_move(kind, card, tuple(map(_highest_first, choice)), value)
    partly = [build.value for build in state.builds if build.cards & ~cards]
    stacked, groups = [], []
    for group in choice:
        items: list[Item] = []
        for build in state.builds:
            if build.cards & group and build.value in partly:
                items += cards_in(build.cards)
            elif build.cards & group and build.value not in stacked:
                stacked.append(build.value)
                items.append(Stack(build.value))
        if written := (*items, *_highest_first(group & state.loose)):
            groups.append(written)
    return make_move(kind, card, tuple(groups), value)


def capture_choices(state: State, card: int, most: int | None = None) -> Iterator[Move]:
    """`most` limits the groups of each total that it starts from. A full table has thousands."""
    rules, loose, builds = state.setup.rules, state.loose, state.builds
    values = rules.values
    given: set[int] = set()
    if rules.five_clears and card == CLEARING_FIVE and (everything := state.table.cards):
        given.add(everything)
        yield _move(state, CAPTURE, card, 0, (*(b.cards for b in builds), *_singly(loose)))
    if 1 << card & values.courts and (equals := loose & of_rank(rank_of(card))):
        for count in range(equals.bit_count(), 0, -1):
            for some in combinations(_singly(equals), count):
                yield _move(state, CAPTURE, card, 0, some)
    for value in values.capturing[card]:
        sums = _sums(values, loose, most)
        groups = sums.get(value, ())
        fitting = builds and [
            b for b in builds if b.value == value or (rules.build_in_sum and not b.multiple)
        ]
        firsts = chain(_with_builds(fitting, sums, value), groups) if fitting else groups
        for choice in _choices(state, value, firsts, fitting, groups, set()):
            if (cards := sum(choice)) not in given:
                given.add(cards)
                yield _move(state, CAPTURE, card, 0, choice)


def _singly(cards: int) -> list[int]:
    return [1 << card for card in _highest_first(cards)]


def build_choices(state: State, card: int, value: int) -> Iterator[Move]:
    values = state.setup.rules.values
    sums = _sums(values, state.loose, None)
    fitting = state.builds and [build for build in state.builds if build.value == value]
    seen: set[int] = set()
    for played in values.lying[card]:
        # The first group is what the card from the hand joins: a build that it raises, or cards.
        firsts: Iterable[int] = sums.get(value - played, ())
        if state.builds:
            firsts = chain(_raises(state, value - played), firsts)
        for choice in _choices(state, value, firsts, fitting, sums.get(value, ()), seen):
            yield _move(state, BUILD, card, value, choice)


def _raises(state: State, total: int) -> Iterator[int]:
    rules = state.setup.rules
    helping = _sums(rules.values, state.loose if rules.loose_raises else 0, None)
    for build in state.builds:
        if not build.multiple:
            for group in helping.get(total - build.value, ()):
                yield build.cards | group
