"""What one line of a record can say."""

from typing import NamedTuple

from .actions import Action
from .moves import Move, make_move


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
    #: `most` if it has more than every other side, or `level` if it shares the most.
    card_lead: str | None = None
    spade_lead: str | None = None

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
    """An arbiter's decision."""

    action: Action
    #: The move that stands, the moves taken back, or the points added.
    number: int | None = None
    reason: str = ""
    #: The points that a score ruling sets.
    score: Points | None = None

    @property
    def kind(self) -> str:
        return "ruling"

    @property
    def ends_game(self) -> bool:
        return self.action.scope == "end"

    @property
    def is_on_the_game(self) -> bool:
        return self.action.scope != "deal"


class Mark(NamedTuple):
    """A line without a statement."""

    kind: str


#: The kinds of line that claim how a game ended.
ENDS = ("result", "winner")
COMMENT = Mark("comment")
UNREADABLE = Mark("unreadable")

Statement = Move | Tag | Heading | Cards | StandingBuild | Pile | Points | Naming | Ruling | Mark


def cards_written(statement: Statement) -> list[int]:
    """The cards and smudges on a line, in order."""
    if isinstance(statement, Cards | Pile):
        return list(statement.cards)
    if not isinstance(statement, Move | StandingBuild):
        return []
    first = [statement.card] if isinstance(statement, Move) and statement.card is not None else []
    return first + [item for group in statement.groups for item in group if isinstance(item, int)]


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
