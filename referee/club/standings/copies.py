"""Sorts records into games, where several may be copies of one.

Two records fit if nothing that both state differs. That is not transitive: a copy without a date
fits two games of different dates. Sets of records are bit masks, so that one record is held against
thousands in a few steps.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

Facts = dict[tuple[str, str], Hashable]


class FactIndex:
    """Finds which of many numbered things fit some facts."""

    def __init__(self) -> None:
        self._all = 0
        self._stating: dict[Hashable, int] = {}
        self._saying: dict[Hashable, int] = {}

    def add(self, number: int, facts: Facts) -> None:
        bit = 1 << number
        self._all |= bit
        for key, value in facts.items():
            self._stating[key] = self._stating.get(key, 0) | bit
            self._saying[key, value] = self._saying.get((key, value), 0) | bit

    def fitting(self, facts: Facts) -> int:
        found = self._all
        for key, value in facts.items():
            found &= ~(self._stating.get(key, 0) ^ self._saying.get((key, value), 0))
        return found


def members(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


class Copies(NamedTuple):
    """The numbers of the records of one game."""

    records: list[int]
    #: Records of two different games, if these records could be of either.
    either: tuple[int, int] | None = None


def _agreeing(facts: Sequence[Facts], outcomes: Sequence[Hashable]) -> list[list[int]]:
    """Groups of records that fit and have one outcome. Those that state most are placed first."""
    groups: list[list[int]] = []
    indexes: dict[Hashable, FactIndex] = {}
    for record in sorted(range(len(facts)), key=lambda record: -len(facts[record])):
        index = indexes.setdefault(outcomes[record], FactIndex())
        number = next(members(index.fitting(facts[record])), len(groups))
        if number == len(groups):
            groups.append([])
        groups[number].append(record)
        index.add(number, facts[record])
    return groups


def copies_among(facts: Sequence[Facts], outcomes: Sequence[Hashable]) -> list[Copies]:
    """The games among some records. A record joins a game that it agrees with, if it can."""
    groups = _agreeing(facts, outcomes)
    stated = [{k: v for record in group for k, v in facts[record].items()} for group in groups]
    index = FactIndex()
    for number, known in enumerate(stated):
        index.add(number, known)
    fits = list(map(index.fitting, stated))

    @cache
    def two_apart(mask: int) -> tuple[int, int] | None:
        pairs = ((one, other) for one in members(mask) for other in members(mask & ~fits[one]))
        return next(((groups[one][0], groups[other][0]) for one, other in pairs), None)

    games: dict[int, Copies] = {}
    for number, (group, mask) in enumerate(zip(groups, fits, strict=True)):
        either = two_apart(mask)
        # Groups that fit each other, and no two different games, fit exactly the same groups.
        games.setdefault(-1 - number if either else mask, Copies([], either)).records.extend(group)
    return [Copies(sorted(game.records), game.either) for game in games.values()]
