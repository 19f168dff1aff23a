"""The Swiss system: everyone is seated, equal scores meet, and nobody meets an opponent again."""

from itertools import combinations
from random import Random

from .field import Field, Round, seated, shuffled
from .groups import grouped
from .pairs import paired
from .situation import Draw, Situation


def _in_drawn_order(situation: Situation) -> list[str]:
    """The plans for larger boards know nothing of chance, so lots give the sides their places.

    The first round holds on to those places, so that a later one finds the same plan again.
    """
    if not situation.earlier:
        places = shuffled(range(len(situation.sides)), Random(situation.lots().random()))
        return [situation.sides[place] for place in places]
    first = [side for board in situation.earlier[0] for side in board.sides]
    return [side for side in dict.fromkeys([*first, *situation.sides]) if side in situation.sides]


def as_a_draw(boards: Round, field: Field, situation: Situation) -> Draw:
    sides = situation.sides

    def board_order(board: tuple[int, ...]) -> tuple[bool, float, float, int]:
        points = [situation.scores.get(sides[side], 0) for side in board]
        return len(board) == 1, -max(points), -min(points), min(board)

    repeats = (field.met[a][b] for board in boards for a, b in combinations(board, 2))
    second_byes = (field.free_wins[board[0]] for board in boards if len(board) == 1)
    return Draw(
        [tuple(sides[side] for side in board) for board in sorted(boards, key=board_order)],
        any(repeats) or any(second_byes),
    )


def draw(situation: Situation, by_score: bool = True) -> Draw:
    """Keeps the rounds that are left free of repeats too."""
    if situation.seats > 2:
        situation = situation._replace(sides=_in_drawn_order(situation))
    field = Field(situation.sides, situation.scores if by_score else {}, situation.earlier)
    random, rounds = situation.lots(), max(situation.rounds_left, 0) + 1
    if situation.seats == 2:
        boards = paired(field, rounds, random)
    else:
        boards = grouped(field, situation.seats, rounds, random)
    return as_a_draw(seated(boards, field, random), field, situation)
