"""What a record says: games, deals, and the statements on their lines."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .cards import ENGLISH, PACK
from .findings import Finding

TRAIL, CAPTURE, BUILD, UNSEEN = "trail", "capture", "build", "unseen"


class Stack(NamedTuple):
    """`[9]`: every build of that value on the table."""

    value: int


Item = int | Stack
Groups = tuple[tuple[Item, ...], ...]


class Move(NamedTuple):
    """One turn. Make it with `make_move`, which works out the last five members."""

    kind: str
    card: int | None
    groups: Groups
    value: int
    sweep: bool
    #: The card played and the cards named after it, as sets. Smudges are left out.
    played: int
    named: int
    #: The cards that the move writes more than once.
    twice: int
    stacks: tuple[int, ...]
    #: For a capture that names nothing twice and at most one stack, all of it in one number.
    capture_key: int


def make_move(
    kind: str, card: int | None = None, groups: Groups = (), value: int = 0, sweep: bool = False
) -> Move:
    played = 0 if card is None else 1 << card & PACK
    named = twice = 0
    stacks: tuple[int, ...] = ()
    for group in groups:
        for item in group:
            if isinstance(item, int):
                bit = 1 << item & PACK
                twice |= named & bit
                named |= bit
            else:
                stacks += item
    twice |= named & played
    plain = kind == CAPTURE and not twice and len(stacks) < 2
    key = (stacks[0] + 1 if stacks else 0) << 104 | played << 52 | named if plain else 0
    return tuple.__new__(
        Move, (kind, card, groups, value, sweep, played, named, twice, stacks, key)
    )


class Tag(NamedTuple):
    """A tag, or a `Note` anywhere."""

    name: str
    value: str

    @property
    def kind(self) -> str:
        return "tag"


class Heading(NamedTuple):
    """A `Game`, `Deal` or `Position` line."""

    kind: str
    number: int | None = None


class Cards(NamedTuple):
    """A `Table` or `Hand` line."""

    kind: str
    cards: tuple[int, ...]


class StandingBuild(NamedTuple):
    """A build that is already on the table in a position."""

    value: int
    groups: tuple[tuple[int, ...], ...]

    @property
    def kind(self) -> str:
        return "standing-build"


class Pile(NamedTuple):
    """What a side captured in a deal: every card, or the counts and the scoring cards."""

    cards: tuple[int, ...]
    size: int | None = None
    spades: int | None = None
    sweeps: int | None = None
    last: bool = False

    @property
    def kind(self) -> str:
        return "pile"


class Points(NamedTuple):
    """A `Score`, `Total`, `Result` or `Start`, in the order of the sides.

    `seats` is empty unless the points were written by label. `Result: *` has no points.
    """

    kind: str
    points: tuple[int, ...]
    seats: tuple[int, ...] = ()


class Naming(NamedTuple):
    """A `Dealer`, `Leftovers` or `Winner` line, which says nothing but the entry's seat."""

    kind: str


class Ruling(NamedTuple):
    """`action` is stands, back, void, points, wins or ends; `number` the move, moves or points."""

    action: str
    number: int | None = None
    reason: str = ""

    @property
    def kind(self) -> str:
        return "ruling"

    @property
    def ends_game(self) -> bool:
        return self.action in ("wins", "ends")


class Mark(NamedTuple):
    """A line without a statement."""

    kind: str


COMMENT = Mark("comment")
UNREADABLE = Mark("unreadable")

Statement = Move | Tag | Heading | Cards | StandingBuild | Pile | Points | Naming | Ruling | Mark


class Entry(NamedTuple):
    """A statement where it stands. Two entries are equal if they say the same."""

    statement: Statement
    #: The player that the label names, from 0.
    seat: int | None = None
    line: int = 0
    text: str = ""
    comment: str | None = None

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
    start: tuple[int, ...] | None = field(default=None, repr=False)
    #: Comments above the Game line; that line; the tags; the lines between them and the deals.
    preface: tuple[str, ...] = field(default=(), repr=False)
    heading: Entry = field(default=Entry(Heading("game")), repr=False)
    tags: tuple[Entry, ...] = field(default=(), repr=False)
    opening: tuple[Entry, ...] = field(default=(), repr=False)
    deals: tuple[Deal, ...] = field(default=(), repr=False)
    #: For a game that came as JSON, the JSON Pointer behind each entry's line number.
    pointers: Mapping[int, str] | None = field(default=None, compare=False, repr=False)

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

    def lines_by_pointer(self) -> dict[str, int]:
        """For a game that came as JSON, the line number behind each JSON Pointer."""
        return {pointer: line for line, pointer in reversed(list((self.pointers or {}).items()))}

    def placed(self, finding: Finding) -> Finding:
        """The finding with its place in the form that the game came in."""
        if self.pointers is None or finding.line is None:
            return finding
        return replace(finding, line=None, column=None, pointer=self.pointers.get(finding.line, ""))


def side_of(sides: tuple[tuple[int, ...], ...], seat: int) -> int:
    return next(side for side, seats in enumerate(sides) if seat in seats)


def partner_of(sides: tuple[tuple[int, ...], ...], seat: int) -> int | None:
    """Partners sit opposite."""
    return (seat + 2) % 4 if len(sides[0]) == 2 else None


def cards_written(statement: Statement) -> list[int]:
    """The cards and smudges on a line, in order."""
    if isinstance(statement, Cards | Pile):
        return list(statement.cards)
    if not isinstance(statement, Move | StandingBuild):
        return []
    first = [statement.card] if isinstance(statement, Move) and statement.card is not None else []
    return first + [item for group in statement.groups for item in group if isinstance(item, int)]


def cards_brought(entry: Entry) -> list[int]:
    """The cards that a line brings into play: by laying them on the table, or from a hand."""
    statement = entry.statement
    if isinstance(statement, Move):
        return cards_written(statement)[:1]
    is_table = isinstance(statement, Cards) and statement.kind == "table"
    return cards_written(statement) if is_table or isinstance(statement, StandingBuild) else []


def with_card(statement: Statement, index: int, card: int) -> Statement:
    """The statement with another card at one index of `cards_written`."""
    written = cards_written(statement)
    written[index] = card
    cards = iter(written)
    if isinstance(statement, Cards | Pile):
        return statement._replace(cards=tuple(written))
    if isinstance(statement, StandingBuild):
        return statement._replace(
            groups=tuple(tuple(next(cards) for _ in g) for g in statement.groups)
        )
    assert isinstance(statement, Move)
    played = next(cards)
    groups = tuple(
        tuple(next(cards) if isinstance(item, int) else item for item in group)
        for group in statement.groups
    )
    return make_move(statement.kind, played, groups, statement.value, statement.sweep)
