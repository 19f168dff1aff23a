"""The ways in which the open points of a deal can fall, each as what every side then takes.

Only who has the most cards and spades matters, so a way gives those sides 1 and the others 0.
Where spades part level sides and few are open, it gives their true numbers.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations, product
from math import comb

from casino_notation.model.cards import SPADES, cards_in

from ...game.rules import Rules
from ...game.scoring import Takings, card_points
from ...game.totals import added
from .open_deals import OpenDeal

#: Up to this many, each way of sharing out the spades is tried with the cards that it leaves.
#: Past it the two are shared out apart, which may add ways but loses none.
_MOST_SHARINGS = 4000
#: Up to this many ways of sharing out the prizes, one ace is told from another.
_FEW_PRIZE_WAYS = 256
_FEW_SPADES = 4

Way = tuple[Takings, ...]
_Numbers = tuple[int, ...]


def shares(count: int, most: Sequence[int]) -> Iterator[_Numbers]:
    """Each way of sharing out so many things, where no side gets more than its most."""
    if len(most) == 1:
        yield from [(count,)] * (count <= most[0])
        return
    for own in range(min(count, most[0]) + 1):
        yield from ((own, *rest) for rest in shares(count - own, most[1:]))


@lru_cache(maxsize=4096)
def _leaders(least: _Numbers, free: int, ties_differ: bool) -> frozenset[_Numbers]:
    """Which sides can end up with the most, when `free` more are shared out."""
    sides, found = range(len(least)), set()
    for level in (some for size in sides for some in combinations(sides, size + 1)):
        behind = [number for side, number in enumerate(least) if side not in level]
        for top in range(max(*least, max(behind, default=-1) + 1), max(least) + free + 1):
            needed = sum(top - least[side] for side in level)
            if needed <= free <= needed + sum(top - 1 - number for number in behind):
                is_plain_tie = len(level) > 1 and not ties_differ
                found.add(tuple(int(side in level or is_plain_tie) for side in sides))
                break
    return frozenset(found)


def tells_prizes_apart(deal: OpenDeal, rules: Rules) -> bool:
    """Whether the ways say who gets each prize, and not only how many points of them."""
    is_few = len(deal.safe) ** deal.prizes.bit_count() <= _FEW_PRIZE_WAYS
    return is_few or rules.finish == "count-out"


def _prize_ways(deal: OpenDeal, rules: Rules) -> list[_Numbers]:
    """The open prizes that each side gets, as sets."""
    cards, sides, points = cards_in(deal.prizes), range(len(deal.safe)), card_points(rules)
    ways = [
        tuple(
            sum(1 << card for card, to in zip(cards, takers, strict=True) if to == side)
            for side in sides
        )
        for takers in product(sides, repeat=len(cards))
    ]
    if tells_prizes_apart(deal, rules):
        return ways

    def worth(cards: int) -> _Numbers:
        return (
            sum(map(points.__getitem__, cards_in(cards))),
            cards.bit_count(),
            (cards & SPADES).bit_count(),
        )

    return list({tuple(map(worth, way)): way for way in ways}.values())


def _majorities(
    deal: OpenDeal, prizes: _Numbers, rules: Rules, is_exact: bool
) -> set[tuple[_Numbers, _Numbers]]:
    """Who can have most cards and most spades, when the open prizes have gone so."""
    ties_differ = rules.ties == "split"
    counts_spades = rules.finish == "spades" and deal.spades <= _FEW_SPADES
    sizes, spades = (tuple(t.size for t in deal.safe), tuple(t.spades for t in deal.safe))
    cards, more_spades = (
        deal.cards - deal.prizes.bit_count(),
        deal.spades - (deal.prizes & SPADES).bit_count(),
    )
    are_wrong_apart = not 0 <= more_spades <= cards  # the counts, and the list of prizes
    if are_wrong_apart or deal.is_uncounted:
        return set(
            product(
                _leaders(sizes, deal.cards, ties_differ), _leaders(spades, deal.spades, ties_differ)
            )
        )
    sizes = added(sizes, [own.bit_count() for own in prizes])
    spades = added(spades, [(own & SPADES).bit_count() for own in prizes])
    if not is_exact:
        return set(
            product(_leaders(sizes, cards, ties_differ), _leaders(spades, more_spades, ties_differ))
        )
    return {
        pair
        for share in shares(more_spades, [more_spades] * len(sizes))
        for pair in product(
            _leaders(added(sizes, share), cards - more_spades, ties_differ),
            [added(spades, share)]
            if counts_spades
            else _leaders(added(spades, share), 0, ties_differ),
        )
    }


def ways_without_sweeps(deal: OpenDeal, rules: Rules) -> Iterator[Way]:
    prize_ways, sides = _prize_ways(deal, rules), len(deal.safe)
    is_exact = len(prize_ways) * comb(deal.spades + sides - 1, sides - 1) <= _MOST_SHARINGS
    points, tried = card_points(rules), set()
    for prizes in prize_ways:
        worth = tuple(sum(map(points.__getitem__, cards_in(own))) for own in prizes)
        for sizes, spades in sorted(_majorities(deal, prizes, rules, is_exact)):
            if not tells_prizes_apart(deal, rules) and (worth, sizes, spades) in tried:
                continue
            tried.add((worth, sizes, spades))
            for last in deal.lasts if rules.last_capture else [None]:
                yield tuple(
                    Takings(
                        sizes[side],
                        spades[side],
                        safe.cards | prizes[side],
                        safe.sweeps,
                        side == last,
                    )
                    for side, safe in enumerate(deal.safe)
                )


def with_sweeps(deal: OpenDeal, ways: Sequence[Way]) -> Iterator[Way]:
    """Each way with each number of sweeps that may have been missed, the extremes first."""
    most, sides = min(deal.sweeps_in_all, deal.cards // 2), range(len(deal.safe))
    alone = (tuple(min(most, deal.sweeps[s]) * (s == side) for s in sides) for side in sides)
    extremes = dict.fromkeys([(0,) * len(sides), *alone])
    others = (share for count in range(most, 0, -1) for share in shares(count, deal.sweeps))
    rest = ((way, share) for share in others if share not in extremes for way in ways)
    for way, share in chain(product(ways, extremes), rest):
        pairs = zip(way, share, strict=True)
        yield tuple(t._replace(sweeps=t.sweeps + (None,) * n) if n else t for t, n in pairs)
