"""Finds the records that might be of one game, and the files and evenings that are copies."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import combinations
from typing import TypeVar

from .results import Result

#: How many records with the same sides and points are held against each other.
_MOST_ALIKE = 50
#: So many games with the same winners, and no points or date, are taken for a copy.
_FEWEST_COPIED = 6

#: An evening's number, or a file's name.
Lot = TypeVar("Lot", int, str)


def originals(results: Sequence[Result], lot_of: Callable[[Result], Lot | None]) -> dict[Lot, Lot]:
    """For each lot of games that is mostly a copy of another, as a copied folder is, that other.

    Half is enough if the rest is the same pairings, which may have been corrected.
    """
    pairings: dict[Lot, set[Hashable]] = {}
    holders: dict[Hashable, set[Lot]] = {}
    bare: dict[Lot, set[Hashable]] = {}
    for result in results:
        if (lot := lot_of(result)) is None:
            continue
        if result.has_points or result.occasion.day.day:
            holders.setdefault(result.summary, set()).add(lot)
            pairings.setdefault(lot, set()).add(result.meeting)
        else:
            bare.setdefault(lot, set()).add(result.summary)
    for lot, games in bare.items():
        if len(games) >= _FEWEST_COPIED and lot not in pairings:
            holders.setdefault(frozenset(games), set()).add(lot)
            pairings[lot] = set()
    size = Counter(lot for some in holders.values() for lot in some)
    place = {lot: at for at, lot in enumerate(sorted(size, key=lambda lot: (-size[lot], lot)))}
    shared = Counter(
        pair
        for some in holders.values()
        for pair in combinations(sorted(some, key=place.__getitem__)[:_MOST_ALIKE], 2)
    )
    found: dict[Lot, Lot] = {}
    for larger, smaller in sorted(shared, key=lambda pair: (place[pair[0]], place[pair[1]])):
        if shared[larger, smaller] * 2 + (pairings[smaller] <= pairings[larger]) > size[smaller]:
            found.setdefault(smaller, found.get(larger, larger))
    return found


def _corrections(unplaced: Sequence[Result]) -> dict[Hashable, Hashable]:
    """For each game that a copied file has in place of another of the same sides, that other."""
    by_file: dict[str | None, dict[Hashable, Result]] = {}
    for result in unplaced:
        by_file.setdefault(result.file, {})[result.meeting] = result
    found = {}
    for copy, original in originals(unplaced, lambda result: result.file).items():
        ours, theirs = by_file[copy], by_file[original]
        for now, was in zip(ours.values(), theirs.values(), strict=False):
            is_changed = now.meeting not in theirs and was.meeting not in ours
            if is_changed and now.points.keys() == was.points.keys():
                found[now.meeting] = was.meeting
    return found


def _answered(unplaced: Sequence[Result]) -> dict[Hashable, Hashable]:
    """Where just one game of some sides may be told twice, the other game of theirs."""
    written = [result for result in unplaced if not result.may_be_told_twice]
    answers = {(result.file, frozenset(result.points)): result.meeting for result in written}
    own = {result.meeting for result in written}
    quoted: dict[tuple[str | None, frozenset[str]], list[Hashable]] = {}
    for result in unplaced:
        if result.may_be_told_twice and result.meeting not in own:
            quoted.setdefault((result.file, frozenset(result.points)), []).append(result.meeting)
    return {one: answers.get(key, one) for key, (one, *others) in quoted.items() if not others}


def _may_be_one(other: Result, bare: Result) -> bool:
    """Whether a record that is alike says nothing against one that has no round."""
    if bare.has_moves and other.has_moves:
        is_same_play = bare.moves == other.moves
    else:
        is_same_play = not (bare.scores and other.scores) or bool({*bare.scores} & {*other.scores})
    return is_same_play and not bare.occasion.differing_tags(other.occasion)


def by_meeting(results: Sequence[Result]) -> Iterable[list[Result]]:
    """A record without a round goes with the fullest one of its evening that goes or ends alike."""
    fullest = sorted(results, key=lambda r: (not r.occasion.round, not r.has_moves, not r.scores))
    alike: dict[Hashable, list[Result]] = {}
    meetings: dict[int, Hashable] = {}
    unplaced = [result for result in results if not result.occasion.round]
    corrected = _answered(unplaced) | _corrections(unplaced)
    for result in fullest:
        plays = ((frozenset(result.points), play) for play in result.plays)
        signs = [result.outcome, *plays] if unplaced and result.has_points else []
        others = [alike.setdefault((result.evening, sign), []) for sign in signs]
        fuller = [] if result.occasion.round else [r for some in others for r in some[:_MOST_ALIKE]]
        against = {meetings[other.source] for other in fuller if not _may_be_one(other, result)}
        fitting = (meetings[other.source] for other in fuller)
        own = corrected.get(result.meeting, result.meeting)
        meetings[result.source] = next((m for m in fitting if m not in against), own)
        for some in others:
            some.append(result)
    found: dict[Hashable, list[Result]] = {}
    for result in results:
        found.setdefault(meetings[result.source], []).append(result)
    return found.values()
