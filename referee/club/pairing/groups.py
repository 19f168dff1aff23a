"""A round at boards of three or four. No matching solves that, so sides are swapped instead."""

from itertools import combinations
from random import Random

from .field import Field, Round, in_order, pick, ranked, shuffled
from .group_lookahead import fresh_rounds

#: A side is offered the seats of this many boards on each side of its own, unless it has a repeat.
REACH = 6
#: How often the best seating is shaken and mended: always, and at most while it has a repeat.
SHAKES, MOST_SHAKES = 25, 300
#: The largest field that looks ahead, and how many seatings it tries before the plan's own.
SMALL_FIELD, TRIES = 32, 4


def grouped(field: Field, seats: int, rounds: int, random: Random) -> Round:
    """Seats the first of `rounds` rounds at the fewest boards, which differ by one seat at most."""
    count = -(-field.size // seats)
    sizes = [(field.size + place) // count for place in reversed(range(count))]
    seating = _Seating(field, sizes, random)
    best = seating.search()
    if field.size > SMALL_FIELD:
        return best
    for ahead in range(min(rounds, (field.size - 1) // (sizes[-1] - 1)), 0, -1):
        if plan := fresh_rounds(field.met, [], sizes, ahead):
            safe = min(plan, key=seating.total)
            for attempt in range(TRIES):
                boards = seating.search() if attempt else best
                if seating.total(boards) < seating.total(safe):
                    if fresh_rounds(field.met, boards, sizes, ahead - 1) is not None:
                        return boards
            return safe
    return best


class _Seating:
    def __init__(self, field: Field, sizes: list[int], random: Random) -> None:
        self.field, self.sizes, self.random = field, sizes, random
        repeats = [sum(times - 1 for times in row if times) for row in field.met]

        def cost(a: int, b: int) -> int:
            """Of seating two sides together. The 0 leaves room for the aim in `self.small`."""
            times, gap = field.met[a][b], (field.scores[a] - field.scores[b]) ** 2
            if not times:
                return gap
            return in_order(1, 0, times**2, repeats[a] + repeats[b], gap)

        self.costs = [[cost(a, b) for b in range(field.size)] for a in range(field.size)]
        #: The cost of seating each side at a smaller board, so that those are shared out.
        self.small = [in_order(times, 0, 0, 0) for times in field.small_boards]
        self.boards: list[list[int]] = []
        self.places = [0] * field.size

    def total(self, boards: Round) -> int:
        pairs = sum(self.costs[a][b] for board in boards for a, b in combinations(board, 2))
        return pairs + sum(self.small[a] for t in boards if len(t) < self.sizes[0] for a in t)

    def search(self) -> Round:
        """Starts from the order of rank, and keeps each shake that turns out no worse."""
        everyone = ranked(self.field, self.random)
        queue = iter(everyone)
        self.sit([tuple(next(queue) for _ in range(size)) for size in self.sizes])
        best = self.mended(everyone)
        lowest = self.total(best)
        for shake in range(min(MOST_SHAKES, 3 * self.field.size**2)):
            repeating = [side for side in everyone if self.repeats(side)]
            if not lowest or (shake >= SHAKES and not repeating):
                break
            moved = []
            # A gentle shake is often just undone, so some are harder.
            for sides in [repeating or everyone, *[everyone] * (shake % 5)]:
                moved += self.swap(pick(sides, self.random), pick(everyone, self.random))
            boards = self.mended(shuffled(moved, self.random))
            if (total := self.total(boards)) <= lowest:
                best, lowest = boards, total
            self.sit(best)
        return best

    def sit(self, boards: Round) -> None:
        self.boards = [list(board) for board in boards]
        for place, board in enumerate(boards):
            for side in board:
                self.places[side] = place

    def repeats(self, side: int) -> bool:
        return any(self.field.met[side][other] for other in self.boards[self.places[side]])

    def swap(self, a: int, b: int) -> list[int]:
        """Lets two sides change seats, and returns everyone at their boards."""
        here, there = self.boards[self.places[a]], self.boards[self.places[b]]
        first, second = here.index(a), there.index(b)
        here[first], there[second] = b, a
        self.places[a], self.places[b] = self.places[b], self.places[a]
        return here + there

    def mended(self, sides: list[int]) -> Round:
        """Swaps these sides, and those whose boards change by it, while a swap gains anything."""
        waiting = dict.fromkeys(sides)
        while waiting:
            a, _ = waiting.popitem()
            if (b := self.best_swap(a)) is not None:
                waiting.update(dict.fromkeys(self.swap(a, b)))
        return [tuple(board) for board in self.boards]

    def best_swap(self, a: int) -> int | None:
        place, own = self.places[a], self.costs[a]
        here = self.boards[place]
        mates = [side for side in here if side != a]
        now = sum(own[side] for side in mates)
        wide = self.repeats(a) or (len(here) < self.sizes[0] and self.small[a])
        best, most = None, 0
        for there in (
            self.boards if wide else self.boards[max(0, place - REACH) : place + REACH + 1]
        ):
            if there is here:
                continue
            moving, larger = now - sum(map(own.__getitem__, there)), len(there) - len(here)
            for b in there:
                other = self.costs[b].__getitem__
                gain = moving + own[b] + sum(map(other, there)) - sum(map(other, mates))
                if larger:
                    gain += larger * (self.small[a] - self.small[b])
                if gain > most:
                    best, most = b, gain
        return best
