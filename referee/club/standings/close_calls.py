"""Remarks on games that all count, though they look like one game, or one player in two places."""

from collections import Counter
from collections.abc import Hashable, Iterator
from difflib import SequenceMatcher
from itertools import pairwise

from casino_notation.messages.language import _
from casino_notation.text.examples import keywords_in, spoken_notation

from ..occasions.dates import Day
from .copies import FactIndex, members
from .results import Result
from .standings_json import RemarkJson

#: The number of the game that is remarked on, a code and a message.
_Call = tuple[int, str, str]


def tag_names() -> dict[str, str]:
    """A remark is about several records, so it names their tags in the language that is spoken."""
    return keywords_in(spoken_notation())


def _same_moves(counted: list[Result]) -> Iterator[_Call]:
    seen: dict[Hashable, Result] = {}
    for number, result in enumerate(counted):
        if result.has_moves:
            first = seen.setdefault((result.moves, frozenset(result.points)), result)
            if first is not result:
                said = _(
                    "counted, but it has the same moves as {place}; check {Event} and {Round}",
                    place=first.place,
                    **tag_names(),
                )
                yield number, "same-moves", said


def _clearly_other_days(one: Day, other: Day) -> bool:
    """Not the next day, and not the same day with a slip in the year or the month put first."""
    if not (one.year and other.year):
        one, other = one._replace(year=0), other._replace(year=0)
    first, second = one.as_date(), other.as_date()
    if not (one.day and other.day and first and second):
        return False
    return abs((first - second).days) > 1 and {one.day, one.month} != {other.day, other.month}


def _may_be_one_event(one: str, other: str) -> bool:
    """Whether a name may be a slip for another, or short for it. Cup 2026 is not Cup 2027."""
    words, others = set(one.split()), set(other.split())
    if words <= others or others <= words:
        return True
    numbers = [list(filter(str.isdigit, name)) for name in (one, other)]
    return numbers[0] == numbers[1] and SequenceMatcher(None, one, other).ratio() >= 0.85


def _is_in_doubt(one: Result, other: Result) -> bool:
    mine, theirs = one.occasion, other.occasion
    is_alike = one.outcome == other.outcome and one.has_points
    if mine.event and theirs.event and not _may_be_one_event(mine.event, theirs.event):
        return is_alike and any(mine.day) and mine.day == theirs.day
    return is_alike or (
        one.evening == other.evening and not _clearly_other_days(mine.day, theirs.day)
    )


def _told_apart(first: Result, tag: str) -> str:
    if tag == "Game":
        return _(
            "counted as another game than {place}, since their {Game} numbers differ; "
            "if they are one game, give them the same number",
            place=first.place,
            **tag_names(),
        )
    return _(
        "counted as another game than {place}, since their {tag} differs; "
        "if they are one game, give them the same {tag}",
        place=first.place,
        tag=tag_names()[tag],
    )


def _meetings(counted: list[Result]) -> Iterator[_Call]:
    """The same sides meet again in one round."""
    meetings: dict[Hashable, list[int]] = {}
    for number in sorted(range(len(counted)), key=lambda number: counted[number].occasion.day):
        result = counted[number]
        meetings.setdefault(result.meeting, []).append(number)
        if result.occasion.round and result.has_points:
            meetings.setdefault((result.meeting, result.outcome), []).append(number)
    for earlier, later in (pair for games in meetings.values() for pair in pairwise(games)):
        one, other = counted[earlier], counted[later]
        if _is_in_doubt(one, other):
            tag, *_more = *one.occasion.differing_tags(other.occasion), "Game"
            if tag == "Board" and one.occasion.part and other.occasion.part:
                tag = "Round"
            if tag != "Game" or (one.file == other.file and one.number != other.number):
                yield later, "told-apart", _told_apart(one, tag)


def _same_evenings(counted: list[Result]) -> Iterator[_Call]:
    """A few games without points may well have the same winners on two evenings."""
    evenings: dict[int | None, list[int]] = {}
    for number, result in enumerate(counted):
        evenings.setdefault(result.evening, []).append(number)
    seen: dict[Hashable, int] = {}
    for numbers in evenings.values() if len(evenings) > 1 else ():
        games = frozenset(counted[number].summary for number in numbers)
        if (first := seen.setdefault(games, numbers[0])) != numbers[0] and len(games) > 1:
            said = _(
                "counted, but its evening has the same games and winners as that of {place}; "
                "if it is a copy, leave it out",
                place=counted[first].place,
            )
            yield numbers[0], "told-apart", said


def _twice_in_a_round(counted: list[Result]) -> Iterator[_Call]:
    """A side meets different opponents in one round of one event, on one day."""
    rounds: dict[Hashable, tuple[FactIndex, list[Result]]] = {}
    seats = Counter((r.evening, r.occasion.round, side) for r in counted for side in r.points)
    for number, result in enumerate(counted):
        places = [(result.evening, result.occasion.round, side) for side in result.points]
        if not result.occasion.round or all(seats[place] == 1 for place in places):
            continue
        facts = {
            key: value
            for key, value in result.occasion.facts().items()
            if key[0] in ("Event", "Date")
        }
        for side, place in zip(result.points, places, strict=True):
            index, games = rounds.setdefault(place, (FactIndex(), []))
            first = next((games[n] for n in members(index.fitting(facts))), result)
            if first.points.keys() != result.points.keys():
                said = _("{side} also plays this round at {place}", side=side, place=first.place)
                yield number, "twice-in-round", said
            index.add(len(games), facts)
            games.append(result)


def close_calls(counted: list[Result]) -> Iterator[RemarkJson]:
    """A game is likened to another only once, for the strongest reason."""
    likened: set[int] = set()
    for look in _same_moves, _same_evenings, _meetings:
        for number, code, message in look(counted):
            if number not in likened:
                likened.add(number)
                yield counted[number].remark(code, message)
    for number, code, message in _twice_in_a_round(counted):
        yield counted[number].remark(code, message)
