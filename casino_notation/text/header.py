"""The tags of a game: who plays, on which sides, in which alphabet."""

import re
from collections.abc import Callable

from ..messages.language import _
from ..messages.prose import did_you_mean, one_of, quoted
from ..messages.quoting import FORMS, form_of, notation, record_to_copy
from ..model import Entry, Points, Tag, side_of
from ..model.cards import ALPHABETS, ENGLISH
from ..model.findings import Objection
from ..version import FORMAT_VERSION
from .names import Seating, name_key, points_text, quote, seating_of
from .parser import keyword_as_written, terminal, visible
from .places import Findings, label_span, span_of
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
            name = keyword_as_written(entry.said) or (notation(name) if name.isalpha() else name)
            said = _(
                "{name} is given twice, first at line {line}", name=name, line=self._lines[key]
            )
            hint = _("a new game starts with a {game} line", game=notation("Game"))
            self._findings.report(entry, _bad_tag(said, hint if key == "players" else None))
            self.faulty.add(key)
            return
        self._lines[key] = entry.line
        if key in ("teams", "start"):  # they need the players, who may come later
            self._waiting[key] = len(self.entries), line
        self.entries.append(entry)
        if key in _CHECKS and key not in self._waiting:
            self._check(key, len(self.entries) - 1, line)

    def close(self, heading: Entry) -> None:
        """Ends the tags, and works out the sides."""
        if "players" not in self._lines and "players" not in self.faulty:
            said = _("the game has no {tag} tag", tag=notation("Players"))
            hint = _(
                'name them clockwise, before the first deal: "{example}"',
                example=form_of("players"),
            )
            self._findings.report(heading, Objection(said, hint, record_to_copy(), "bad-tag"))
        if self.seating:
            self.sides = tuple((seat,) for seat in range(len(self.seating.players)))
            for key in "teams", "start":
                if key in self._waiting and "teams" not in self.faulty:
                    self._check(key, *self._waiting[key])

    def refuse_bye(self) -> None:
        """One name is followed by play, so a comma has been forgotten."""
        entry = next(entry for entry in self.entries if entry.line == self._lines["players"])
        said = _(
            "one name alone is a bye, which only a {rulings} ruling may follow",
            rulings=one_of(map(notation, ("wins", "draw", "loses"))),
        )
        objection = _bad_tag(said, _("put commas between the names"))
        self._findings.report(entry, objection.at(span_of(entry, self.alphabet)))
        self.faulty.add("players")

    def seats(self, entry: Entry, labels: tuple[str, ...]) -> list[int]:
        assert self.seating
        seats = []
        for index, label in enumerate(labels):
            try:
                seats.append(self.seating.seat(label))
            except Objection as error:
                raise error.at(label_span(entry, index)) from None
        return seats

    def in_side_order(self, points: Points, seats: list[int]) -> Points:
        pairs = zip(seats, points.points, strict=True)
        ordered = sorted(pairs, key=lambda pair: side_of(self.sides, pair[0]))
        return Points(points.kind, tuple(p for _, p in ordered), tuple(s for s, _ in ordered))

    def _check(self, key: str, index: int, line: Line) -> None:
        entry = self.entries[index]
        try:
            value = _CHECKS[key](self, entry, line)
        except Objection as error:
            self._findings.report(entry, error.at(error.span or span_of(entry, self.alphabet)))
            self.faulty.add(key)
        else:
            self.entries[index] = entry._replace(statement=Tag(key.title(), value))

    def _players(self, entry: Entry, line: Line) -> str:
        players = line.labels
        if len(players) > 4:
            said = _("Casino is for two to four players, not {players}", players=len(players))
            hint = _('a name that holds a comma goes in quotes: "Berg, Anna"')
            raise _bad_tag(said, hint)
        seating = seating_of(players)
        for seat, key in enumerate(seating.keys):
            if not key:
                raise _bad_tag(_("a name is empty")).at(label_span(entry, seat))
            if key in seating.keys[:seat]:
                said = _("two players are called {name}", name=players[seat])
                raise _bad_tag(said).at(label_span(entry, seat))
        self.seating = seating
        return ", ".join(map(quote, players))

    def _teams(self, entry: Entry, line: Line) -> str:
        assert self.seating
        players = self.seating.players
        if len(players) != 4:
            raise _bad_tag(
                _("teams need four players, and this game has {players}", players=len(players))
            )
        try:
            a, b, c, d = seats = self.seats(entry, line.labels)
        except Objection as error:
            raise _bad_tag(error.message, error.hint).at(error.span) from None
        if sorted(seats) != [0, 1, 2, 3] or abs(a - b) != 2:
            pair = {"player": players[0], "partner": players[2]}
            hint = _("as the players are seated, {player} plays with {partner}", **pair)
            raise _bad_tag(_("the teams must be two pairs who sit opposite"), hint)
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
            said = _(
                "{tag} needs one total for each of the {sides} sides",
                tag=notation("Start"),
                sides=len(self.sides),
            )
            raise _bad_tag(said)
        self.start = start.points
        return points_text(start, self.seating.labels)

    def _cards(self, entry: Entry, line: Line) -> str:
        alphabet = _value(line)
        alphabet = alphabet if alphabet in ALPHABETS else in_english("settings", alphabet)
        if alphabet not in ALPHABETS:
            said = _("{name} is not an alphabet for cards", name=quoted(alphabet))
            meant = did_you_mean(alphabet, [*ALPHABETS, *nordic_words("settings", *ALPHABETS)])
            choices = one_of(map(notation, ALPHABETS))
            raise _bad_tag(said, meant or _("choose {choices}", choices=choices))
        self.alphabet = alphabet
        return alphabet

    def _notation(self, entry: Entry, line: Line) -> str:
        version = _value(line)
        if version != str(FORMAT_VERSION):
            said = _(
                "this record is in notation version {version}, and this program reads "
                "version {known}",
                version=quoted(version),
                known=FORMAT_VERSION,
            )
            raise _bad_tag(said, _("a newer casino-notation may read it"))
        return version


_CHECKS: dict[str, Callable[[Header, Entry, Line], str]] = {
    "players": Header._players,
    "teams": Header._teams,
    "start": Header._start,
    "cards": Header._cards,
    "notation": Header._notation,
    "rules": lambda header, entry, line: tidy_rules(_value(line)),
}


def _bad_tag(message: str, hint: str | None = None) -> Objection:
    return Objection(message, hint, code="bad-tag")


def unknown_tag(name: str) -> Objection:
    """In an English game, it may be a Nordic keyword that makes no good statement."""
    keyword, hint = in_english("heads", name), None
    if keyword == folded(name):
        said = _("{name} is not a known tag: it is kept, but changes nothing", name=quoted(name))
        nordic = nordic_words("heads", *map(str.lower, KNOWN_TAGS))
        hint = did_you_mean(name, (*KNOWN_TAGS, *map(str.title, nordic)))
    else:
        said = _(
            "{name} is taken for a tag of your own: it is kept, but changes nothing",
            name=quoted(name),
        )
        if keyword in FORMS:
            example = form_of(keyword)
            hint = _(
                'to make it count, write it once, in its place, like "{example}"', example=example
            )
    hint = hint or _("start a tag of your own with {prefix}", prefix="X-")
    return Objection(said, hint, code="unknown-tag")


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
