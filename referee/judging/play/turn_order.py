"""Who makes each move of a deal in which a move out of turn stands."""

from referee.game.state import Setup

from .deal_record import DealRecord


def order_as_played(record: DealRecord, setup: Setup) -> tuple[tuple[int, ...], dict[int, int]]:
    """The seat for each move; and by line, whose turn it was at each move that is pardoned.

    From a pardoned move to the end of its hand the labels say who moved, as long as that player
    has a card. A move without one is by the next player clockwise who has.
    """
    usual, length = setup.order, setup.moves_in_a_hand
    order = list(usual)
    due: dict[int, int] = {}
    for start in range(0, min(len(record.moves), len(usual)), length):
        end = start + length
        labels = dict(enumerate(record.moves[start:end], start))
        early = [index for index, entry in labels.items() if entry.seat not in (None, usual[index])]
        if not early or labels[early[0]].line not in record.pardons:
            continue
        left = list(usual[early[0] : end])
        for index in range(early[0], end):
            after = order[index - 1] + 1 if index > start else setup.leader
            next_seat = min(left, key=lambda seat: (seat - after) % setup.players)
            entry = labels.get(index)
            order[index] = entry.seat if entry and entry.seat in left else next_seat
            left.remove(order[index])
            others = [seat for seat in (next_seat, usual[index]) if seat != order[index]]
            if others and entry and entry.line in record.pardons:
                due[entry.line] = others[0]
    return tuple(order), due
