"""The tags of a game: who plays, on which sides, in which alphabet."""

import re
from collections.abc import Callable

from ..messages import tags
from ..messages.problems import Problem
from ..model import Entry, Points, Tag, side_of
from ..model.cards import ALPHABETS, ENGLISH
from ..model.findings import LineError
from ..version import FORMAT_VERSION
from .findings import Findings
from .names import Seating, name_key, points_text, quote, seating_of
from .parser import terminal, visible
from .places import label_span, span_of
from .statements import Line
from .words import folded, in_english, nordic_words

SETUP_TAGS = ("players", "teams", "rules", "cards", "start", "notation")
TEXT_TAGS = ("Event", "Site", "Date", "Round", "Board", "Recorder", "Arbiter", "Note")
KNOWN_TAGS = ("Players", "Teams", "Rules", "Cards", "Start", "Notation", *TEXT_TAGS)


class Header:
    """Gathers a game's tags. Each fault goes into `findings`."""

    def __init__(self, findings: Findings, alphabet: str = ENGLISH) -> None:
        self.entries: list[Entry] = []
        self.seating: Seating | None = None
        self.sides: tuple[tuple[int, ...], ...] = ()
        self.start: tuple[int, ...] | None = None
        self.alphabet = alphabet
        #: The tags that were written but cannot be used, in lower case.
        self.faulty: set[str] = set()
        self._findings = findings
        self._lines: dict[str, int] = {}
        self._waiting: dict[str, tuple[int, Line]] = {}

    def add(self, entry: Entry, line: Line) -> None:
        name = line.statement.name if isinstance(line.statement, Tag) else "Start"
        key = name_key(name)
        if key in self._lines and key != "note":
            self._findings.report(entry, tags.tag_twice(name, self._lines[key], key == "players"))
            self.faulty.add(key)
            return
        self._lines[key] = entry.line
        if key in ("teams", "start"):  # they need the players, who may come later
            self._waiting[key] = len(self.entries), line
        self.entries.append(entry)
        if key in _CHECKS:
            self._check(key, len(self.entries) - 1, line)

    def close(self, heading: Entry) -> None:
        """Ends the tags, and works out the sides."""
        if "players" not in self._lines and "players" not in self.faulty:
            self._findings.report(heading, tags.no_players())
        if self.seating:
            self.sides = tuple((seat,) for seat in range(len(self.seating.players)))
            for key in "teams", "start":
                if key in self._waiting and "teams" not in self.faulty:
                    self._check(key, *self._waiting[key])

    def refuse_bye(self) -> None:
        """One name is followed by play, so a comma has been forgotten."""
        entry = next(entry for entry in self.entries if entry.line == self._lines["players"])
        self._findings.report(entry, tags.play_after_bye(), span_of(entry, self.alphabet))
        self.faulty.add("players")

    def seats(self, entry: Entry, labels: tuple[str, ...]) -> list[int]:
        assert self.seating
        seats = []
        for index, label in enumerate(labels):
            try:
                seats.append(self.seating.seat(label))
            except LineError as error:
                error.span = label_span(entry, index)
                raise
        return seats

    def in_side_order(self, points: Points, seats: list[int]) -> Points:
        pairs = zip(seats, points.points, strict=True)
        ordered = sorted(pairs, key=lambda pair: side_of(self.sides, pair[0]))
        return Points(points.kind, tuple(p for _, p in ordered), tuple(s for s, _ in ordered))

    def _check(self, key: str, index: int, line: Line) -> None:
        entry = self.entries[index]
        try:
            value = (_CHECKS | _LATER_CHECKS)[key](self, entry, line)
        except LineError as error:
            self._findings.report(entry, error.problem, error.span or span_of(entry, self.alphabet))
            self.faulty.add(key)
        else:
            self.entries[index] = entry._replace(statement=Tag(key.title(), value))

    def _players(self, entry: Entry, line: Line) -> str:
        players = line.labels
        if len(players) > 4:
            raise LineError(tags.too_many_players(len(players)))
        seating = seating_of(players)
        for seat, key in enumerate(seating.keys):
            if not key or key in seating.keys[:seat]:
                problem = tags.name_twice(players[seat]) if key else tags.empty_name()
                raise LineError(problem, label_span(entry, seat))
        self.seating = seating
        return ", ".join(map(quote, players))

    def _teams(self, entry: Entry, line: Line) -> str:
        assert self.seating
        players = self.seating.players
        if len(players) != 4:
            raise LineError(tags.teams_need_four(len(players)))
        try:
            a, b, c, d = seats = self.seats(entry, line.labels)
        except LineError as error:
            raise LineError(tags.in_a_tag(error.problem), error.span) from None
        if sorted(seats) != [0, 1, 2, 3] or abs(a - b) != 2:
            raise LineError(tags.partners_not_opposite(players[0], players[2]))
        self.sides = (a, b), (c, d)
        names = [  # P1 to P4 come before names, so a player called P2 needs the seat's label
            quote(name) if self.seating.fits(name) == [seat] else f"P{seat + 1}"
            for seat, name in enumerate(players)
        ]
        return f"{names[a]} & {names[b]}, {names[c]} & {names[d]}"

    def _start(self, entry: Entry, line: Line) -> str:
        start = line.statement
        assert self.seating and isinstance(start, Points)
        if line.labels:
            start = self.in_side_order(start, self.seats(entry, line.labels))
        if not one_for_each_side(start, self.sides):
            raise LineError(tags.start_does_not_fit(len(self.sides)))
        self.start = start.points
        return points_text(start, self.seating.labels)

    def _cards(self, entry: Entry, line: Line) -> str:
        alphabet = _value(line)
        alphabet = alphabet if alphabet in ALPHABETS else in_english("settings", alphabet)
        if alphabet not in ALPHABETS:
            raise LineError(tags.unknown_alphabet(alphabet))
        self.alphabet = alphabet
        return alphabet

    def _notation(self, entry: Entry, line: Line) -> str:
        version = _value(line)
        if version != str(FORMAT_VERSION):
            raise LineError(tags.unknown_version(version))
        return version

    def _rules(self, entry: Entry, line: Line) -> str:
        return tidy_rules(_value(line))


_Check = Callable[[Header, Entry, Line], str]
_CHECKS: dict[str, _Check] = {
    "players": Header._players,
    "cards": Header._cards,
    "notation": Header._notation,
    "rules": Header._rules,
}
_LATER_CHECKS: dict[str, _Check] = {"teams": Header._teams, "start": Header._start}


def unknown_tag(name: str) -> Problem:
    if (keyword := in_english("heads", name)) != folded(name):
        return tags.unread_tag(name, keyword)
    nordic = nordic_words("heads", *map(str.lower, KNOWN_TAGS))
    return tags.unknown_tag(name, (*KNOWN_TAGS, *map(str.title, nordic)))


def _value(line: Line) -> str:
    assert isinstance(line.statement, Tag)
    return visible(line.statement.value).lower()


def tidy_rules(value: str) -> str:
    """A `Rules` value in its canonical spelling. What it means is the referee's to say."""
    value = " ".join(terminal("DASH").sub("-", visible(value)).lower().split())
    parts = re.split(" ?, ?", re.sub(" ?= ?", "=", value))
    return ", ".join(map(_set_in_english, parts)).strip()


def _set_in_english(part: str) -> str:
    # What is plainly English needs no table of words.
    is_english = "=" in part or part in ("standard", "royal") or part.endswith(("ish", "ian"))
    return part if is_english else in_english("settings", part)


def one_for_each_side(points: Points, sides: tuple[tuple[int, ...], ...]) -> bool:
    if points.seats:
        return [side_of(sides, seat) for seat in points.seats] == list(range(len(sides)))
    return len(points.points) == len(sides)
