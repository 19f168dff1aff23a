"""The cheapest ways to pair an even number of sides, by networkx's weighted matching."""

from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import islice

from .field import Round

#: In a large field a side is first offered only this many of the next in rank.
NEIGHBOURS = 12
#: A field of up to this many is offered every opponent.
WHOLE_FIELD = 64

Costs = dict[tuple[int, ...], int]


def nearby(
    order: Sequence[int], reach: int, allowed: Callable[[int, int], bool]
) -> Iterator[tuple[int, int]]:
    """Each side with the nearest that it may meet, above and below it in `order`."""
    for place, a in enumerate(order):
        for others in (order[place + 1 :], order[:place][::-1]):
            for b in islice((b for b in others if allowed(a, b)), reach):
                yield min(a, b), max(a, b)


def cheapest(costs: Costs, size: int) -> Round | None:
    """The cheapest pairs that seat `size` sides, or None where networkx would leave some out."""
    import networkx

    graph: networkx.Graph[int] = networkx.Graph()
    top = max(costs.values(), default=0) + 1
    graph.add_weighted_edges_from((a, b, top - cost) for (a, b), cost in costs.items())
    pairs = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(pair), max(pair)) for pair in pairs) if 2 * len(pairs) == size else None


def next_cheapest(costs: Costs, best: Round, tries: int) -> Iterator[Round]:
    """The pairings that come after `best`, in order of cost, for about `tries` matchings.

    This is Lawler's method: every other pairing keeps some first pairs of a known one, and lacks
    its next.
    """
    waiting: list[tuple[int, Round, int, Round]] = []
    boards, kept, barred = best, 0, Round()
    while tries > 0:
        for count in range(kept, len(boards) - 1):
            taken = {side for board in boards[:count] for side in board}
            without = [*barred, boards[count]]
            left = {t: c for t, c in costs.items() if taken.isdisjoint(t) and t not in without}
            tries -= 1
            if rest := cheapest(left, 2 * (len(boards) - count)):
                other = boards[:count] + rest
                heappush(waiting, (sum(costs[t] for t in other), other, count, without))
        if not waiting:
            return
        _cost, boards, kept, barred = heappop(waiting)
        yield boards
