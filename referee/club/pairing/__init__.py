"""Who meets whom in the next round. These are pure functions: no files, no words and no clock."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from .circle import next_in_circle
from .field import Field, Round, field_of, shuffled
from .groups import grouped
from .pairs import paired

__all__ = ["Draw", "Table", "draw"]

#: Sides in seat order. The last deals first, and one name alone is a bye.
Table = tuple[str, ...]


class Draw(NamedTuple):
    #: The top board comes first, and a bye last.
    tables: list[Table]
    #: Sides that meet again, since that was forced.
    repeats: list[tuple[str, str]]
    #: Sides that get another bye, since that was forced.
    second_byes: list[str]


def draw(
    sides: Sequence[str],
    scores: Mapping[str, float],
    earlier: Sequence[Sequence[Table]],
    *,
    seats: int,
    rounds_left: int,
    system: str,
    seed: str,
) -> Draw:
    """Seats every one of `sides`, and keeps the `rounds_left` after this one free of repeats too.

    The `earlier` rounds may name sides that are gone, lack latecomers, and have been changed by
    hand. A side without a score has 0. The caller words what a user got wrong, so a ValueError
    from here is a fault in the program.
    """
    if len(sides) < 2 or len(set(sides)) < len(sides):
        raise ValueError(f"sides must be two or more different names: {sides!r}")
    if seats not in (2, 3, 4) or system not in ("swiss", "round-robin") or rounds_left < 0:
        raise ValueError(f"no draw has {seats=}, {system=} and {rounds_left=}")
    random = Random(f"{len(earlier)} {seed}".encode(errors="backslashreplace"))
    field = field_of(sides, scores if system == "swiss" else {}, earlier)
    tables = next_in_circle(field) if seats == 2 and system == "round-robin" else None
    if tables is None:
        if seats == 2:
            tables = paired(field, rounds_left + 1, random)
        else:
            tables = grouped(field, seats, rounds_left + 1, random)
        tables = _seated(tables, field, random)

    def board_order(table: tuple[int, ...]) -> tuple[bool, float, float, int]:
        points = [scores.get(sides[side], 0) for side in table]
        return len(table) == 1, -max(points), -min(points), min(table)

    tables.sort(key=board_order)
    meetings = (pair for table in tables for pair in combinations(table, 2))
    return Draw(
        [tuple(sides[side] for side in table) for table in tables],
        [(sides[a], sides[b]) for a, b in meetings if field.met[a][b]],
        [sides[table[0]] for table in tables if len(table) == 1 and field.byes[table[0]]],
    )


def _seated(tables: Round, field: Field, random: Random) -> Round:
    """Gives the last seat to whoever is owed the first deal most, or else has waited longest."""

    def claim(side: int) -> tuple[int, int]:
        return field.deals_owed[side], -field.last_dealt[side]

    return [tuple(sorted(shuffled(sorted(table), random), key=claim)) for table in tables]
