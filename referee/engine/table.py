"""The table, and what a move does to it, legal or not."""

from collections.abc import Iterable
from typing import NamedTuple

from casino_notation.model import BUILD, CAPTURE, UNSEEN, Move

from .groups import count_groups
from .values import Values

_new = tuple.__new__


class Build(NamedTuple):
    value: int
    cards: int
    owner: int | None
    multiple: bool


class Table(NamedTuple):
    loose: int = 0
    builds: tuple[Build, ...] = ()

    @property
    def cards(self) -> int:
        cards = self.loose
        for build in self.builds:
            cards |= build.cards
        return cards


def builds_used(table: Table, move: Move) -> tuple[Build, ...]:
    """The builds that a move names, by their value or by any of their cards."""
    used: tuple[Build, ...] = ()
    for build in table.builds:
        if build.value in move.stacks or build.cards & move.named:
            used += (build,)
    return used


def cards_used(move: Move, builds: tuple[Build, ...]) -> int:
    """The cards that a move takes from the table, or builds with."""
    cards = move.named
    for build in builds:
        if build.value in move.stacks:
            cards |= build.cards
    return cards


def after(values: Values, table: Table, seat: int, move: Move, used: tuple[Build, ...]) -> Table:
    """The table once a move stands as played. What is left of a split build lies loose."""
    loose, builds, kind = table.loose, table.builds, move.kind
    if kind != CAPTURE and kind != BUILD:
        return _new(Table, (loose | move.played, builds))
    taken = move.named
    if used:
        taken = cards_used(move, used)
        builds = () if used == builds else tuple(build for build in builds if build not in used)
        for build in used:
            loose |= build.cards
    if kind == BUILD:
        cards = taken | move.played
        multiple = _is_multiple(values, move.value, cards, used)
        builds += (_new(Build, (move.value, cards, seat, multiple)),)
    return _new(Table, (loose & ~taken, builds))


def _is_multiple(values: Values, value: int, cards: int, used: tuple[Build, ...]) -> bool:
    """A build that can be read as single is single, and so is one that does not add up at all."""
    raised: tuple[int, ...] = ()
    for build in used:
        if not build.cards & ~cards:
            if build.multiple or build.value == value:
                return True
            cards &= ~build.cards
            raised += (build.value,)
    return count_groups(values, cards, value, raised) > 1


def with_owner(table: Table, builds: list[Build], owner: int | None) -> Table:
    changed = (build._replace(owner=owner) if build in builds else build for build in table.builds)
    return Table(table.loose, tuple(changed))


def tables_as_written(
    values: Values, start: Table, moves: Iterable[tuple[int, Move]]
) -> list[Table]:
    """The table before each move and after the last, with nothing checked.

    This is a best guess for a record that the replay has had to give up on.
    """
    tables = [start]
    for seat, move in moves:
        if move.kind == UNSEEN:
            tables.append(tables[-1])
        else:
            tables.append(after(values, tables[-1], seat, move, builds_used(tables[-1], move)))
    return tables
