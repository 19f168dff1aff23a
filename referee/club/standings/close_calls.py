"""Remarks on games that all count, though they look like one game, or one player in two places."""

from collections.abc import Hashable, Iterator
from itertools import pairwise

from casino_notation.json.writer import Json
from referee.messages import standings as say

from ..occasions.dates import Day
from .copies import FactIndex, members
from .results import Result

#: The number of the game that is remarked on, a code and a message.
_Call = tuple[int, str, str]


def _same_moves(counted: list[Result]) -> Iterator[_Call]:
    seen: dict[Hashable, Result] = {}
    for number, result in enumerate(counted):
        if result.has_moves:
            first = seen.setdefault((result.digest, frozenset(result.points)), result)
            if first is not result:
                yield number, "same-moves", say.same_moves(first.place)


def _clearly_other_days(one: Day, other: Day) -> bool:
    """Not the next day, and not the same day with a slip in the year or the month put first."""
    if not (one.year and other.year):
        one, other = one._replace(year=0), other._replace(year=0)
    first, second = one.as_date(), other.as_date()
    if not (one.day and other.day and first and second):
        return False
    return abs((first - second).days) > 1 and {one.day, one.month} != {other.day, other.month}


def _meetings(counted: list[Result]) -> Iterator[_Call]:
    """The same sides meet again in one round."""
    meetings: dict[Hashable, list[int]] = {}
    for number in sorted(range(len(counted)), key=lambda number: counted[number].occasion.day):
        result = counted[number]
        key = frozenset(result.points), result.occasion.round or result.digest
        meetings.setdefault(key, []).append(number)
        if result.occasion.round and len(result.points) > 1:
            meetings.setdefault((key, result.outcome), []).append(number)
    for earlier, later in (pair for games in meetings.values() for pair in pairwise(games)):
        one, other = counted[earlier], counted[later]
        is_alike = one.outcome == other.outcome and len(one.points) > 1
        if is_alike or not _clearly_other_days(one.occasion.day, other.occasion.day):
            tag, *_more = *one.occasion.differing_tags(other.occasion), "Game"
            if tag == "Board" and one.occasion.part and other.occasion.part:
                tag = "Round"
            if tag != "Game" or (one.file == other.file and one.number != other.number):
                yield later, "told-apart", say.told_apart(one.place, tag)


def _without_a_round(counted: list[Result]) -> Iterator[_Call]:
    """A bare result without a round has the points of one with a round."""
    with_round = {r.outcome: r for r in counted if r.occasion.round and len(r.points) > 1}
    for number, result in enumerate(counted):
        is_bare = not (result.occasion.round or result.has_moves)
        other = with_round.get(result.outcome) if is_bare else None
        if other and not result.occasion.differing_tags(other.occasion):
            yield number, "same-result", say.same_result(other.place)


def _twice_in_a_round(counted: list[Result]) -> Iterator[_Call]:
    """A side meets different opponents in one round of one event, on one day."""
    rounds: dict[Hashable, tuple[FactIndex, list[Result]]] = {}
    for number, result in enumerate(counted):
        facts = {
            key: value
            for key, value in result.occasion.facts().items()
            if key[0] in ("Event", "Date")
        }
        for side in result.points if result.occasion.round else ():
            index, games = rounds.setdefault((result.occasion.round, side), (FactIndex(), []))
            first = next((games[n] for n in members(index.fitting(facts))), result)
            if first.points.keys() != result.points.keys():
                yield number, "twice-in-round", say.twice_in_round(side, first.place)
            index.add(len(games), facts)
            games.append(result)


def close_calls(counted: list[Result]) -> Iterator[Json]:
    """A game is likened to another only once, for the strongest reason."""
    likened: set[int] = set()
    for look in _same_moves, _meetings, _without_a_round:
        for number, code, message in look(counted):
            if number not in likened:
                likened.add(number)
                yield counted[number].remark(code, message)
    for number, code, message in _twice_in_a_round(counted):
        yield counted[number].remark(code, message)
