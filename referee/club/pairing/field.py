"""What the earlier rounds say of the sides that play now. A side is its place in the roster."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import permutations
from random import Random

Round = list[tuple[int, ...]]

#: Stands for a side of an earlier round that does not play in this one.
GONE = -1
#: Dealing first once counts as this much, so that two, three or four sides can share it evenly.
WHOLE_DEAL = 12


@dataclass
class Field:
    #: In thousandths above the lowest. Whole numbers add up the same on every machine.
    scores: list[int]
    rounds: list[Round]
    #: How often each side has met each other side.
    met: list[list[int]]
    byes: list[int]
    games: list[int]
    #: Games at a board that was smaller than another of its round.
    small_boards: list[int]
    #: A side's fair share of first deals, less those that it has had.
    deals_owed: list[int]
    #: The round in which each side last dealt first, or 0.
    last_dealt: list[int]

    @property
    def size(self) -> int:
        return len(self.scores)


def field_of(
    sides: Sequence[str], scores: Mapping[str, float], earlier: Sequence[Sequence[Sequence[str]]]
) -> Field:
    places = {name: place for place, name in enumerate(sides)}
    points = [round(scores.get(name, 0) * 1000) for name in sides]
    lowest, zeros = min(points), [0] * len(sides)
    field = Field(
        scores=[score - lowest for score in points],
        rounds=[
            [tuple(places.get(name, GONE) for name in board) for board in boards if board]
            for boards in earlier
        ],
        met=[zeros.copy() for _ in sides],
        byes=zeros.copy(),
        games=zeros.copy(),
        small_boards=zeros.copy(),
        deals_owed=zeros.copy(),
        last_dealt=zeros.copy(),
    )
    for number, boards in enumerate(field.rounds, 1):
        largest = max(map(len, boards), default=0)
        for board in boards:
            _count(field, board, number, largest)
    return field


def _count(field: Field, board: tuple[int, ...], number: int, largest: int) -> None:
    here = set(board) - {GONE}
    for a, b in permutations(here, 2):
        field.met[a][b] += 1
    for side in here:
        if len(board) == 1:
            field.byes[side] += 1
            continue
        field.games[side] += 1
        field.small_boards[side] += len(board) < largest
        field.deals_owed[side] += WHOLE_DEAL // len(board)
        if side == board[-1]:
            field.deals_owed[side] -= WHOLE_DEAL
            field.last_dealt[side] = number


def shuffled(sides: Iterable[int], random: Random) -> list[int]:
    """Uses `random()` alone, which is all that Python keeps the same from version to version."""
    return sorted(sides, key=lambda _side: random.random())


def pick(sides: Sequence[int], random: Random) -> int:
    return sides[int(random.random() * len(sides))]


def ranked(field: Field, random: Random) -> list[int]:
    """The sides from the highest score down, with lots drawn among equals."""
    return sorted(shuffled(range(field.size), random), key=lambda side: -field.scores[side])


def in_order(*aims: int) -> int:
    """Packs several aims into one cost, in which an earlier aim outweighs all the later ones."""
    cost = 0
    for aim in aims:
        cost = (cost << 80) + aim
    return cost
