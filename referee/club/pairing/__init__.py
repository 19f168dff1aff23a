"""Who meets whom in the next round. These are pure functions: no files, no words and no clock."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from .circle import next_in_circle
from .field import Field, Round, shuffled
from .groups import grouped
from .pairs import paired

#: The sides at one board, in seat order. The last deals first, and one name alone is a bye.
Sides = tuple[str, ...]


class Draw(NamedTuple):
    #: The top board comes first, and a bye last.
    boards: list[Sides]
    #: Sides that meet again, because the draw found no way to avoid it.
    repeats: list[tuple[str, str]]
    #: Sides that get another bye, for the same reason.
    second_byes: list[str]


def draw(
    sides: Sequence[str],
    scores: Mapping[str, float],
    earlier: Sequence[Sequence[Sides]],
    *,
    seats: int,
    rounds_left: int,
    system: str,
    seed: str,
) -> Draw:
    """Seats every one of `sides`, and keeps the `rounds_left` after this one free of repeats too.

    The `earlier` rounds may name sides that are gone, lack latecomers, and have been changed by
    hand. A side without a score has 0. The caller checks the user's input first, so a
    ValueError from here is a fault in the program.
    """
    if len(sides) < 2 or len(set(sides)) < len(sides):
        raise ValueError(f"sides must be two or more different names: {sides!r}")
    if seats not in (2, 3, 4) or system not in ("swiss", "round-robin") or rounds_left < 0:
        raise ValueError(f"no draw has {seats=}, {system=} and {rounds_left=}")
    random = Random(f"{len(earlier)} {seed}".encode(errors="backslashreplace"))
    field = Field(sides, scores if system == "swiss" else {}, earlier)
    boards = next_in_circle(field) if seats == 2 and system == "round-robin" else None
    if boards is None:
        if seats == 2:
            boards = paired(field, rounds_left + 1, random)
        else:
            boards = grouped(field, seats, rounds_left + 1, random)
        boards = _seated(boards, field, random)

    def board_order(board: tuple[int, ...]) -> tuple[bool, float, float, int]:
        points = [scores.get(sides[side], 0) for side in board]
        return len(board) == 1, -max(points), -min(points), min(board)

    boards.sort(key=board_order)
    meetings = (pair for board in boards for pair in combinations(board, 2))
    return Draw(
        [tuple(sides[side] for side in board) for board in boards],
        [(sides[a], sides[b]) for a, b in meetings if field.met[a][b]],
        [sides[board[0]] for board in boards if len(board) == 1 and field.byes[board[0]]],
    )


def _seated(boards: Round, field: Field, random: Random) -> Round:
    """The last seat deals first. It goes to the side that is owed most, or has waited longest."""

    def claim(side: int) -> tuple[int, int]:
        return field.deals_owed[side], -field.last_dealt[side]

    return [tuple(sorted(shuffled(sorted(board), random), key=claim)) for board in boards]
