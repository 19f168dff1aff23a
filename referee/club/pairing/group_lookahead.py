"""A search for rounds without a repeat at boards of three or four. A set of sides is a bit mask."""

from collections.abc import Iterator
from itertools import permutations

from .field import Round

STEPS = 20_000


def fresh_rounds(
    met: list[list[int]], first: Round, sizes: list[int], rounds: int
) -> list[Round] | None:
    """Finds `rounds` rounds to follow `first`, with no repeat in any, or gives up with None."""
    size, steps = len(met), STEPS
    unmet = [sum(1 << b for b in range(size) if a != b and not met[a][b]) for a in range(size)]
    if any(met[a][b] for board in first for a, b in permutations(board, 2)):
        return None
    found: Round = []

    def toggle(board: tuple[int, ...]) -> int:
        """Books a board's meetings or takes them back, and returns its sides."""
        sides = sum(1 << side for side in board)
        for side in board:
            unmet[side] ^= sides ^ 1 << side
        return sides

    def boards_with(board: tuple[int, ...], free: int, seats: int) -> Iterator[tuple[int, ...]]:
        nonlocal steps
        steps -= 1
        if len(board) == seats:
            yield board
            return
        while free and steps > 0:
            side = (free & -free).bit_length() - 1
            free ^= 1 << side
            yield from boards_with((*board, side), free & unmet[side], seats)

    def fill(standing: int, empty: list[int]) -> bool:
        if not standing:
            return len(found) == rounds * len(sizes) or fill((1 << size) - 1, sizes)
        # The side with the least choice is seated first, which finds a dead end soonest.
        waiting = (side for side in range(size) if standing >> side & 1)
        side = min(waiting, key=lambda side: (unmet[side] & standing).bit_count())
        for seats in sorted(set(empty)):
            rest = empty.copy()
            rest.remove(seats)
            for board in boards_with((side,), unmet[side] & standing, seats):
                found.append(board)
                if fill(standing ^ toggle(board), rest):
                    return True
                toggle(found.pop())
        return False

    for board in first:
        toggle(board)
    meetings = rounds * sum(seats * (seats - 1) for seats in sizes)
    choices = [others.bit_count() for others in unmet]
    if sum(choices) < meetings or min(choices) < rounds * (min(sizes) - 1) or not fill(0, []):
        return None
    return [found[start : start + len(sizes)] for start in range(0, len(found), len(sizes))]
