"""What the earlier rounds say of the sides that play now. A side is its place in the roster."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations
from random import Random

from .situation import Met

Round = list[tuple[int, ...]]

#: Stands for a side of an earlier round that does not play in this one.
GONE = -1
#: Dealing first once counts as this much, so that two, three or four sides can share it evenly.
WHOLE_DEAL = 12


class Field:
    def __init__(
        self,
        sides: Sequence[str],
        scores: Mapping[str, float],
        earlier: Sequence[Sequence[Met]],
    ) -> None:
        places = {name: place for place, name in enumerate(sides)}
        points = [round(scores.get(name, 0) * 1000) for name in sides]
        self.size, lowest = len(sides), min(points)
        #: In thousandths above the lowest. Whole numbers add up the same on every machine.
        self.scores = [score - lowest for score in points]
        self.rounds: list[Round] = [
            [tuple(places.get(name, GONE) for name in board.sides) for board in boards]
            for boards in earlier
        ]
        #: How often each side has met each other side.
        self.met = [[0] * self.size for _ in sides]
        #: Byes, and wins by forfeit.
        self.free_wins = [0] * self.size
        self.games = [0] * self.size
        #: Games at a board that was smaller than another of its round.
        self.small_boards = [0] * self.size
        #: A side's fair share of first deals, less those that it has had.
        self.deals_owed = [0] * self.size
        #: The round in which each side last dealt first, or 0.
        self.last_dealt = [0] * self.size
        for number, boards in enumerate(self.rounds, 1):
            largest = max(map(len, boards), default=0)
            for board, met in zip(boards, earlier[number - 1], strict=True):
                self._count(board, number, largest, met.is_forfeit)
                if met.is_forfeit and len(board) > 1 and met.winner in places:
                    self.free_wins[places[met.winner]] += 1

    def _count(self, board: tuple[int, ...], number: int, largest: int, is_forfeit: bool) -> None:
        here = set(board) - {GONE}
        for a, b in permutations(here, 2):
            self.met[a][b] += 1
        for side in here:
            if len(board) == 1 or is_forfeit:
                self.free_wins[side] += len(board) == 1
                continue
            self.games[side] += 1
            self.small_boards[side] += len(board) < largest
            self.deals_owed[side] += WHOLE_DEAL // len(board)
            if side == board[-1]:
                self.deals_owed[side] -= WHOLE_DEAL
                self.last_dealt[side] = number


def shuffled(sides: Iterable[int], random: Random) -> list[int]:
    """Uses `random()` alone, which is all that Python keeps the same from version to version."""
    return sorted(sides, key=lambda _side: random.random())


def seated(boards: Round, field: Field, random: Random) -> Round:
    """The last seat deals first. It goes to the side that is owed most, or has waited longest."""

    def claim(side: int) -> tuple[int, int]:
        return field.deals_owed[side], -field.last_dealt[side]

    return [tuple(sorted(shuffled(sorted(board), random), key=claim)) for board in boards]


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
