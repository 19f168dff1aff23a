"""Sorts games into evenings, puts the evenings in order, and makes a season of them."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from casino_notation.messages.language import _
from casino_notation.text.names import means_nobody, name_key
from referee.judging.verdict import Verdict

from ..occasions.dates import Day
from ..occasions.occasion import Occasion, occasion_of, tag_of
from ..players.roster import Roster
from ..standings.counting import Counted, Heap, count_games
from ..standings.ranking import Scoring
from ..standings.results import Fault


class Evening(NamedTuple):
    #: None takes it from the Event tags.
    name: str | None
    verdicts: Sequence[Verdict]
    scoring: Scoring
    #: If it is an event, its own roster, and the sides that have withdrawn.
    roster: Roster | None = None
    withdrawn: frozenset[str] = frozenset()
    held_back: Mapping[str | None, Fault] = {}
    #: What tells an event from all others, and the same for its qualifier if it has one.
    mark: str = ""
    qualifier: str = ""
    #: Whether it is an event with no game left to play.
    is_over: bool = False

    @property
    def is_event(self) -> bool:
        return self.roster is not None

    @property
    def heap(self) -> Heap:
        return Heap(self.verdicts, True, self.roster, self.withdrawn, self.held_back)


class _Game(NamedTuple):
    verdict: Verdict
    occasion: Occasion


_Date = tuple[Day, str]


def _dates(games: list[_Game]) -> list[_Date | None]:
    """A day without its year takes the year of another record of that day."""
    years = {game.occasion.day[1:]: game.occasion.day for game in games if game.occasion.day.year}
    days = (o.day if o.day.year else years.get(o.day[1:], o.day) for _verdict, o in games)
    return [
        (day, o.date_words) if any(o.day) or o.date_words else None
        for day, (_verdict, o) in zip(days, games, strict=True)
    ]


def _grouped(games: list[_Game], labels: Sequence[Hashable]) -> list[list[_Game]]:
    """A game with no label joins the only group there is, or the only one of its file or its day.

    Those that are still in doubt make a group of their own, where they are seen.
    """
    clues = [
        [("all",), ("file", game.verdict.game.file), *[("day", date)] * bool(date)]
        for game, date in zip(games, _dates(games), strict=True)
    ]
    seen: dict[Hashable, set[Hashable]] = {}
    for own, label in zip(clues, labels, strict=True):
        for clue in own if label else ():
            seen.setdefault(clue, set()).add(label)
    groups: dict[Hashable, list[_Game]] = {}
    for game, own, label in zip(games, clues, labels, strict=True):
        only = (next(iter(seen[clue])) for clue in own if len(seen.get(clue, ())) == 1)
        groups.setdefault(label or next(only, None), []).append(game)
    return list(groups.values())


def _by_date(games: list[_Game]) -> list[list[_Game]]:
    """A later day starts a new evening when someone plays a round again on it."""
    dates = _dates(games)
    seats: dict[_Date, set[tuple[str, str]]] = {}
    for (verdict, occasion), date in zip(games, dates, strict=True):
        if date:
            players = (name for name in verdict.game.players if not means_nobody(name))
            taken = seats.setdefault(date, set())
            taken.update((occasion.round, name_key(name)) for name in players if occasion.round)
    numbers: dict[_Date | None, int] = {}
    number, so_far = 1, set[tuple[str, str]]()
    for date in sorted(seats):
        if not so_far.isdisjoint(seats[date]):
            number, so_far = number + 1, set()
        so_far |= seats[date]
        numbers[date] = number
    return _grouped(games, [numbers.get(date) for date in dates])


def evenings_among(verdicts: Iterable[Verdict]) -> list[list[Verdict]]:
    """The games of each Event, parted by Date where its rounds start again."""
    games = [_Game(verdict, occasion_of(verdict.game)) for verdict in verdicts]
    events = _grouped(games, [game.occasion.event for game in games])
    return [[game.verdict for game in evening] for event in events for evening in _by_date(event)]


def has_games(evening: Evening) -> bool:
    return any(verdict.game.players for verdict in evening.verdicts)


def _first_day(evening: Evening) -> tuple[Day, str] | None:
    """With the date as it was written."""
    games = [_Game(verdict, occasion_of(verdict.game)) for verdict in evening.verdicts]
    dated = zip(_dates(games), games, strict=True)
    days = ((date[0], tag_of(game.verdict.game, "Date")) for date, game in dated if date)
    return min(days, default=None)


def date_of(evening: Evening) -> str:
    first = _first_day(evening)
    return first[1] if first else ""


def _event_of(evening: Evening) -> str:
    games = (verdict.game for verdict in evening.verdicts)
    tags = Counter(tag_of(game, "Event") for game in games if occasion_of(game).event)
    return evening.name or max(tags, key=tags.__getitem__, default="")


def _in_order(evenings: Sequence[Evening]) -> list[Evening]:
    """By their dates if all have one.

    Files that name no players make no evening, and are left out of the first.
    """
    real = list(filter(has_games, evenings)) or list(evenings[:1])
    days = [first[0] for first in map(_first_day, real) if first and first[0].year]
    if len(days) == len(real):
        real = [real[at] for at in sorted(range(len(real)), key=days.__getitem__)]
    if stray := [v for e in evenings if not has_games(e) and e is not real[0] for v in e.verdicts]:
        real[0] = real[0]._replace(verdicts=[*real[0].verdicts, *stray])
    return real


def _names_of(evenings: Sequence[Evening]) -> list[str]:
    """In a season, each has a name of its own."""
    names = list(map(_event_of, evenings))
    numbered = [_("Evening {number}", number=number) for number in range(1, len(names) + 1)]
    for more in (map(date_of, evenings), numbered) if len(names) > 1 else ():
        shared = Counter(map(name_key, names))
        names = [
            name
            if name and shared[name_key(name)] == 1
            else " · ".join(filter(None, (name, added)))
            for name, added in zip(names, more, strict=True)
        ]
    return names


class Season(NamedTuple):
    #: Each evening with its name, and its games. One that holds only copies is gone.
    evenings: list[tuple[Evening, Counted]]
    #: All the records, by the `source` of their results.
    verdicts: list[Verdict]
    whole: Counted


def season_of(found: Sequence[Evening], roster: Roster | None = None) -> Season:
    """Counts a season's games together, and gives each evening its share."""
    evenings = _in_order(found)
    whole = count_games([evening.heap for evening in evenings], roster)
    shares = [Counted([], [], [], evening.withdrawn) for evening in evenings]
    for result in whole.counted:
        shares[result.evening or 0].counted.append(result)
    for result, fault in whole.left_out:
        shares[result.evening or 0].left_out.append((result, fault))
    kept = [at for at, share in enumerate(shares) if share.counted or share.left_out]
    names = _names_of([evenings[at] for at in kept])
    return Season(
        [
            (evenings[at]._replace(name=name), shares[at])
            for at, name in zip(kept, names, strict=True)
        ],
        [verdict for evening in evenings for verdict in evening.verdicts],
        whole,
    )


def qualifier_of(mark: str, marks: Sequence[str], own: int | None = None) -> int | None:
    """The place among `marks` of the event with this mark, or of the only one with its seed."""
    others = [(at, each) for at, each in enumerate(marks) if at != own and each and mark]
    same = [at for at, each in others if each == mark]
    renamed = [at for at, each in others if each.partition("/")[0] == mark.partition("/")[0]]
    return same[0] if same else renamed[0] if len(renamed) == 1 else None


def qualifiers(evenings: Sequence[Evening]) -> list[int | None]:
    marks = [evening.mark for evening in evenings]
    return [qualifier_of(evening.qualifier, marks, at) for at, evening in enumerate(evenings)]


def championships(evenings: Sequence[Evening]) -> list[list[int]]:
    """The evenings' places in groups: each qualifier with the events that follow from it."""
    earlier = qualifiers(evenings)

    def chain(at: int) -> list[int]:
        found = [at]
        while (before := earlier[found[0]]) is not None and before not in found:
            found.insert(0, before)
        return found

    groups: dict[int, list[int]] = {}
    for own in sorted(map(chain, range(len(evenings))), key=len):
        groups.setdefault(own[0], []).append(own[-1])
    return list(groups.values())
