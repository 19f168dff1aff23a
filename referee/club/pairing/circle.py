"""The round robin's schedule: one side stays put, and the others move round a circle."""

from .field import Field, Round


def circle_round(size: int, number: int) -> Round:
    """One round for an even number of places, counted from 0. Each cycle reverses the seats."""
    ring = size - 1
    cycle, turn = divmod(number, ring)
    boards: Round = []
    for step in range(size // 2):
        board = ((turn + step) % ring, (turn - step) % ring) if step else (turn, ring)
        boards.append(board[::-1] if ((step or turn) + cycle) % 2 else board)
    return boards


def next_in_circle(field: Field) -> Round | None:
    """The round that is due, or None if none was played or the event has left its schedule.

    The first round gives each side its place in the circle. So the schedule outlasts a change of
    seed, and whatever the director did to that round.
    """
    if not field.rounds:
        return None
    first = sorted(field.rounds[0], key=len)
    size = field.size + field.size % 2
    if sorted(side for board in first for side in board) != list(range(field.size)):
        return None
    if len(first) != size // 2 or len(first[-1]) != 2:
        return None
    # With a bye, the place that stays put is left empty.
    sides = {
        place: side
        for places, board in zip(circle_round(size, 0), first, strict=True)
        for place, side in zip(places, board, strict=False)
    }

    def due(number: int) -> Round:
        boards = circle_round(size, number)
        return [tuple(sides[place] for place in board if place in sides) for board in boards]

    for number, boards in enumerate(field.rounds):
        if set(map(frozenset, boards)) != set(map(frozenset, due(number))):
            return None
    return due(len(field.rounds))
