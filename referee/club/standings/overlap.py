"""Finds what several evenings have in common, as when a folder or a file has been copied."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations

from .copies import Facts
from .results import Result


def merged_evenings(results: Sequence[Result]) -> dict[int, int]:
    """For each evening that is mostly a copy of another, that other one."""
    holders: dict[Hashable, set[int]] = {}
    for result in results:
        if result.evening is not None and (result.has_points or result.occasion.day.day):
            game = result.meeting, result.outcome, result.occasion
            holders.setdefault(game, set()).add(result.evening)
    size = Counter(evening for some in holders.values() for evening in some)
    place = {evening: at for at, evening in enumerate(sorted(size, key=lambda e: (-size[e], e)))}
    shared = Counter(
        pair
        for some in holders.values()
        for pair in combinations(sorted(some, key=place.__getitem__), 2)
    )
    merged: dict[int, int] = {}
    for larger, smaller in sorted(shared, key=lambda pair: (place[pair[0]], place[pair[1]])):
        if shared[larger, smaller] * 2 > size[smaller]:
            merged.setdefault(smaller, merged.get(larger, larger))
    return merged


def facts_of(meeting: Sequence[Result]) -> Iterator[Facts]:
    """What tells the records of one meeting apart.

    Their evenings do, unless they have the same day or the same points.
    """
    first: dict[Hashable, int] = {}
    for record in meeting:
        if record.evening is None:
            yield record.facts
            continue
        signs = [record.outcome] * record.has_points + [record.occasion.day] * bool(
            record.occasion.day.day
        )
        evening = next((first[sign] for sign in signs if sign in first), record.evening)
        first |= {sign: evening for sign in signs if sign not in first}
        yield record.facts | {("evening", ""): evening}
