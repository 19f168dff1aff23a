"""A game as it was recorded: its deals, and each statement in its place."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from .cards import ENGLISH
from .findings import Finding
from .moves import Move
from .statements import Cards, Heading, StandingBuild, Statement, Tag, cards_written


class Word(NamedTuple):
    """A token of the grammar, with its place in the user's line."""

    kind: str
    text: str
    start: int
    end: int


class Entry(NamedTuple):
    """A statement where it stands. Two entries are equal if they say the same."""

    statement: Statement
    #: The player that the label names, from 0.
    seat: int | None = None
    line: int = 0
    text: str = ""
    comment: str | None = None
    #: For a line that is typed freely, the text without its wrappings, which is as long as
    #: `text`, and the words of notation that it was rewritten into.
    peeled: str = ""
    words: tuple[Word, ...] = ()

    @property
    def said(self) -> str:
        """The line without its wrappings."""
        return self.peeled or self.text

    def _meaning(self) -> tuple[object, ...]:
        return type(self.statement), self.statement, self.seat, self.comment

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entry) and self._meaning() == other._meaning()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self._meaning())


class Deal(NamedTuple):
    """A deal or a position, with every line up to the next one."""

    heading: Entry
    entries: tuple[Entry, ...]
    #: Whether a card in it may be a smudge.
    smudged: bool = False

    @property
    def is_position(self) -> bool:
        return self.heading.statement.kind == "position"

    @property
    def number(self) -> int | None:
        """The number as written."""
        heading = self.heading.statement
        return heading.number if isinstance(heading, Heading) else None


@dataclass(frozen=True, slots=True, kw_only=True)
class Game:
    """One game as it was recorded, right or wrong.

    Programs may rely on `players`, `sides`, `findings`, `file`, `line` and `tag()`. For the deals
    and moves use `to_dict`: the other members are how this package holds them.
    """

    players: tuple[str, ...] = ()
    #: The seats of each side. Empty if the tags are too faulty for the game to be judged.
    sides: tuple[tuple[int, ...], ...] = ()
    #: What the reader found; `referee.judge` adds what the rules say.
    findings: tuple[Finding, ...] = field(default=(), compare=False)
    file: str | None = field(default=None, compare=False)
    line: int | None = field(default=None, compare=False)

    alphabet: str = field(default=ENGLISH, repr=False)
    #: The language of its keywords, in which it is written again. See grammar/words.toml.
    language: str = field(default="en", repr=False)
    start: tuple[int, ...] | None = field(default=None, repr=False)
    #: Comments above the Game line; that line; the tags; the lines between them and the deals.
    preface: tuple[str, ...] = field(default=(), repr=False)
    heading: Entry = field(default=Entry(Heading("game")), repr=False)
    tags: tuple[Entry, ...] = field(default=(), repr=False)
    opening: tuple[Entry, ...] = field(default=(), repr=False)
    deals: tuple[Deal, ...] = field(default=(), repr=False)
    #: Whether its lines came with times of day, which no writer keeps.
    has_times: bool = field(default=False, compare=False, repr=False)
    #: Whether it is quoted in a reply or marked as corrected, so that its file may have it again.
    may_be_told_twice: bool = field(default=False, compare=False, repr=False)
    #: Whether reading it was given up, since the request that brought it had no work left.
    cut_short: bool = field(default=False, compare=False, repr=False)
    #: For a game that came as JSON, the JSON Pointer behind each entry's line number.
    pointers: Mapping[int, str] | None = field(default=None, compare=False, repr=False)
    #: For a game that came as a row of a spreadsheet, that row. Every entry has its number.
    row: str | None = field(default=None, compare=False, repr=False)

    def tag(self, name: str) -> str | None:
        """The value of the first tag of that name, in any letter case."""
        return found[1].value if (found := self.find_tag(name)) else None

    def find_tag(self, name: str) -> tuple[Entry, Tag] | None:
        name = name.casefold()
        for entry in self.tags:
            if isinstance(tag := entry.statement, Tag) and tag.name.casefold() == name:
                return entry, tag
        return None

    def entries(self) -> Iterator[Entry]:
        """Every entry from the Game line on, in order."""
        yield self.heading
        yield from self.tags
        yield from self.opening
        for deal in self.deals:
            yield deal.heading
            yield from deal.entries

    def entries_by_line(self) -> dict[int, list[Entry]]:
        """Those after the Game line. A line such as `Deal 1: 7-4` has several."""
        found: dict[int, list[Entry]] = {}
        for entry in islice(self.entries(), 1, None):
            found.setdefault(entry.line, []).append(entry)
        return found

    def lines_by_pointer(self) -> dict[str, int]:
        """For a game that came as JSON, the line number behind each JSON Pointer."""
        return {pointer: line for line, pointer in reversed(list((self.pointers or {}).items()))}

    def placed(self, finding: Finding) -> Finding:
        """The finding with its place in the form that the game came in."""
        if self.row and finding.line == self.line:
            return replace(finding, column=1, source=self.row, span=(0, len(self.row)))
        if self.pointers is None or finding.line is None:
            return finding
        return replace(finding, line=None, column=None, pointer=self.pointers.get(finding.line, ""))


def cards_brought(entry: Entry) -> list[int]:
    """The cards that a line brings into play: by laying them on the table, or from a hand."""
    statement = entry.statement
    if isinstance(statement, Move):
        return cards_written(statement)[:1]
    is_table = isinstance(statement, Cards) and statement.kind == "table"
    return cards_written(statement) if is_table or isinstance(statement, StandingBuild) else []
