"""The ways in which the open points of a deal can fall, each as what every side then takes.

Only who has the most cards and spades matters, so a way says no more than that. Where spades part
level sides and few are open, it gives their true numbers.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, combinations, product
from math import comb
from typing import NamedTuple

from casino_notation.model.cards import SPADES, cards_in

from .open_deal import OpenDeal
from .rules import Rules
from .scoring import Takings, card_points, the_leaders
from .totals import added

#: Up to this many, each way of sharing out the spades is tried with the cards that it leaves.
#: Past it the two are shared out apart, which may add ways but loses none.
_MOST_SHARINGS = 4000
#: Up to this many ways of sharing out the prizes, one ace is told from another.
_FEW_PRIZE_WAYS = 256
_FEW_SPADES = 4

Way = tuple[Takings, ...]
#: For each side, a set of the open prizes.
Prizes = tuple[int, ...]
_Sides = tuple[int, ...]


class Majorities(NamedTuple):
    """The sides that have the most cards and the most spades."""

    cards: _Sides
    spades: _Sides
    #: Each side's spades, where that is worked out.
    spade_counts: tuple[int, ...] = ()


def shares(count: int, most: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Each way of sharing out so many things, where no side gets more than its most."""
    if len(most) == 1:
        yield from [(count,)] * (count <= most[0])
        return
    for own in range(min(count, most[0]) + 1):
        yield from ((own, *rest) for rest in shares(count - own, most[1:]))


@lru_cache(maxsize=4096)
def _leaders(
    sides: _Sides, least: tuple[int, ...], free: int, ties_differ: bool
) -> frozenset[_Sides]:
    """Which sides can end up with the most, when `free` more are shared out.

    Unless ties differ, one tie stands for them all.
    """
    found = set()
    for level in (some for size in range(len(sides)) for some in combinations(sides, size + 1)):
        behind = [least[side] for side in sides if side not in level]
        for top in range(max(*least, max(behind, default=-1) + 1), max(least) + free + 1):
            needed = sum(top - least[side] for side in level)
            if needed <= free <= needed + sum(top - 1 - number for number in behind):
                found.add(level if len(level) == 1 or ties_differ else sides)
                break
    return frozenset(found)


def tells_prizes_apart(deal: OpenDeal, rules: Rules) -> bool:
    """Whether the ways say who gets each prize, and not only how many points of them."""
    is_few = len(deal.playing) ** deal.prizes.bit_count() <= _FEW_PRIZE_WAYS
    return is_few or rules.finish == "count-out"


def worth_of(prizes: Prizes, rules: Rules) -> tuple[int, ...]:
    points = card_points(rules)
    return tuple(sum(map(points.__getitem__, cards_in(own))) for own in prizes)


def prize_ways(deal: OpenDeal, rules: Rules, is_stopped: bool = False) -> list[Prizes]:
    """In a deal that is stopped, a prize may also go to nobody."""
    are_told_apart = tells_prizes_apart(deal, rules)

    def what_matters(way: Prizes) -> object:
        if are_told_apart:
            return way
        return worth_of(way, rules), *((own.bit_count(), (own & SPADES).bit_count()) for own in way)

    ways = [(0,) * len(deal.safe)]
    for card in cards_in(deal.prizes):
        longer = [(*w[:s], w[s] | 1 << card, *w[s + 1 :]) for w in ways for s in deal.playing]
        ways = list({what_matters(way): way for way in longer + ways * is_stopped}.values())
    return ways


def is_exact(deal: OpenDeal, prize_ways: int) -> bool:
    """Whether so little is open that the cards and the spades can be shared out together."""
    sides = len(deal.playing)
    return prize_ways * comb(deal.spades + sides - 1, sides - 1) <= _MOST_SHARINGS


def majorities(
    deal: OpenDeal, rules: Rules, prizes: Prizes | None = None, together: bool = False
) -> list[Majorities]:
    """Who can have most cards and most spades, when the open prizes have gone so, or anywhere."""
    sizes, spades = (tuple(t.size for t in deal.safe), tuple(t.spades for t in deal.safe))
    more_cards = deal.cards - deal.prizes.bit_count()
    more_spades = deal.spades - (deal.prizes & SPADES).bit_count()
    are_wrong_apart = not 0 <= more_spades <= more_cards  # the counts, and the list of prizes
    if prizes is None or are_wrong_apart or deal.is_uncounted:
        more_cards, more_spades, together = deal.cards, deal.spades, False
    else:
        sizes = added(sizes, [own.bit_count() for own in prizes])
        spades = added(spades, [(own & SPADES).bit_count() for own in prizes])
    playing, splits, by_spades = deal.playing, rules.ties == "split", rules.finish == "spades"
    if not together:
        of_cards = _leaders(playing, sizes, more_cards, splits)
        of_spades = _leaders(playing, spades, more_spades, splits or by_spades)
        return sorted(Majorities(*pair) for pair in product(of_cards, of_spades))
    found = set()
    for share in shares(more_spades, [more_spades * (s in playing) for s in range(len(sizes))]):
        counts = added(spades, share)
        shown = counts if by_spades and deal.spades <= _FEW_SPADES else ()
        for leaders in _leaders(playing, added(sizes, share), more_cards - more_spades, splits):
            found.add(Majorities(leaders, tuple(the_leaders(counts)), shown))
    return sorted(found)


def way_of(deal: OpenDeal, prizes: Prizes, most: Majorities, last: int | None) -> Way:
    counts = most.spade_counts
    return tuple(
        Takings(
            safe.size,
            counts[side] if counts else safe.spades,
            safe.cards | prizes[side],
            safe.sweeps,
            side == last,
            side in most.cards,
            None if counts else side in most.spades,
        )
        for side, safe in enumerate(deal.safe)
    )


def lasts_in(deal: OpenDeal, rules: Rules) -> Sequence[int | None]:
    return deal.lasts if rules.last_capture else [None]


def ways_without_sweeps(deal: OpenDeal, rules: Rules) -> Iterator[Way]:
    ways, tried = prize_ways(deal, rules), set()
    for prizes in ways:
        told = prizes if tells_prizes_apart(deal, rules) else worth_of(prizes, rules)
        for most in majorities(deal, rules, prizes, is_exact(deal, len(ways))):
            if (told, most) not in tried:
                tried.add((told, most))
                yield from (way_of(deal, prizes, most, last) for last in lasts_in(deal, rules))


def most_sweeps(deal: OpenDeal) -> int:
    """How many may have been missed. Each takes two cards."""
    return min(deal.sweeps_in_all, deal.cards // 2)


def swept(way: Way, sweeps: Sequence[int]) -> Way:
    """With so many more sweeps for each side."""
    pairs = zip(way, sweeps, strict=True)
    return tuple(t._replace(sweeps=t.sweeps + (None,) * n) if n else t for t, n in pairs)


def with_sweeps(deal: OpenDeal, ways: Sequence[Way]) -> Iterator[Way]:
    """Each way with each number of sweeps that may have been missed, the extremes first."""
    most, sides = most_sweeps(deal), range(len(deal.safe))
    alone = (tuple(min(most, deal.sweeps[s]) * (s == side) for s in sides) for side in sides)
    extremes = dict.fromkeys([(0,) * len(sides), *alone])
    others = (share for count in range(most, 0, -1) for share in shares(count, deal.sweeps))
    rest = ((way, share) for share in others if share not in extremes for way in ways)
    return (swept(way, share) for way, share in chain(product(ways, extremes), rest))
