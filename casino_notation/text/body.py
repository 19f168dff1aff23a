"""The lines of a game after its tags: puts each in its deal, and looks up its labels."""

from ..messages.language import _
from ..messages.quoting import notation
from ..model import (
    COMMENT,
    UNREADABLE,
    Action,
    Cards,
    Deal,
    Entry,
    Move,
    Points,
    Ruling,
    StandingBuild,
    Statement,
)
from ..model.findings import Objection
from .header import Header
from .parser import keyword_of, trimmed
from .places import Findings, label_span
from .statements import Line

_ANYWHERE_IN_A_DEAL = frozenset({"trail", "capture", "build", "table", "hand"})
_AFTER_A_BYE = (Action.WINS, Action.LOSES, Action.DRAW)
_NOT_IN_A_POSITION = frozenset({"pile", "score", "dealer", "leftovers"})


def may_follow_a_bye(statement: Statement) -> bool:
    return isinstance(statement, Ruling) and statement.action in _AFTER_A_BYE


def _before_a_deal(entry: Entry) -> Objection:
    lines = {"deal": notation("Deal"), "position": notation("Position")}
    if isinstance(entry.statement, Move):
        said = _("a move comes before any {deal} or {position} line", **lines)
    else:
        lines["keyword"] = notation((keyword_of(entry.said) or entry.statement.kind).title())
        said = _("a {keyword} line comes before any {deal} or {position} line", **lines)
    lines["deal"] = notation("Deal 1")
    hint = _('put "{deal}" above it, or "{position}" for a ruling on one move', **lines)
    return Objection(said, hint)


class Body:
    def __init__(self, header: Header, findings: Findings) -> None:
        #: The lines before the first deal, and the list that the next line goes in.
        self.opening: list[Entry] = []
        self.entries = self.opening
        #: The players whose plain lines may go straight into `entries`. None may before a deal.
        self.players: tuple[str, ...] = ()
        self.in_position = False
        self._header, self._findings = header, findings
        self._deals: list[tuple[Entry, list[Entry]]] = []
        self._smudged: set[int] = set()
        self._labels_known = True
        self._has_heading = self._has_moved = False

    def deals(self) -> tuple[Deal, ...]:
        numbered = enumerate(self._deals)
        return tuple(
            [Deal(head, tuple(lines), n in self._smudged) for n, (head, lines) in numbered]
        )

    def forget_labels(self) -> None:
        """It is no longer known who plays, so a label that fits nobody is no news."""
        self._labels_known = False
        self.players = ()

    def begin(self) -> None:
        """Takes over the comments that follow the last tag."""
        tags = self._header.entries
        tail = len(tags)
        while tail and tags[tail - 1].statement is COMMENT:
            tail -= 1
        self.opening[:0] = tags[tail:]
        del tags[tail:]
        if self._header.seating is None:
            self.forget_labels()

    def start_deal(self, heading: Entry) -> None:
        """`heading` is a Deal or Position line, or marks where one should have been."""
        kind = heading.statement.kind
        if self.in_position or (kind == "position" and self._has_heading):
            said = _("a game holds deals or one position, not both")
            hint = _("start another game with a {game} line", game=notation("Game"))
            self._findings.report(heading, Objection(said, hint))
            self._header.faulty.add("players")
        if not self._deals:
            self._check_bye(heading)
            if self._header.seating and self._labels_known:
                self.players = tuple(self._header.seating.players)
        self.in_position = kind == "position"
        self._has_heading |= heading.statement is not UNREADABLE
        self.entries = []
        self._deals.append((heading, self.entries))

    def _check_bye(self, entry: Entry) -> None:
        if (
            len(self._header.sides) == 1
            and self._labels_known
            and not may_follow_a_bye(entry.statement)
        ):
            self._header.refuse_bye()
            self.forget_labels()

    def add(self, entry: Entry, line: Line) -> None:
        """Raises `Objection` for a line that is out of place, or whose label fits no one player."""
        statement, labels = line.statement, line.labels
        if not (self._deals and statement.kind in _ANYWHERE_IN_A_DEAL):
            self._check_place(entry)
        if labels and not self._labels_known:
            self.entries.append(entry._replace(statement=UNREADABLE))
            return
        if labels and isinstance(statement, Ruling) and statement.score:
            self.entries.append(self._with_score_by_side(entry, statement, labels))
            return
        seats = self._header.seats(entry, labels) if labels else []
        if seats and isinstance(statement, Points):
            entry = entry._replace(statement=self._header.in_side_order(statement, seats))
        elif seats:
            entry = entry._replace(seat=seats[0])
        if "?" in entry.text:
            self._smudged.add(len(self._deals) - 1)
        self.entries.append(entry)

    def _with_score_by_side(self, entry: Entry, ruling: Ruling, labels: tuple[str, ...]) -> Entry:
        """Once each side has its points, the rest is the reason, even if it reads "see rule 5"."""
        sides = len(self._header.sides)
        assert ruling.score
        points = Points("score", ruling.score.points[:sides])
        if len(labels) > sides:
            reason = trimmed(entry.said[label_span(entry, sides)[0] :])
            entry, ruling = entry._replace(comment=None), ruling._replace(reason=reason)
        seats = self._header.seats(entry, labels[:sides])
        score = self._header.in_side_order(points, seats)
        return entry._replace(statement=ruling._replace(score=score))

    def _check_place(self, entry: Entry) -> None:
        statement, kind = entry.statement, entry.statement.kind
        if not self._deals:
            self._check_bye(entry)
            if kind in _NOT_IN_A_POSITION or isinstance(statement, Move | Cards | StandingBuild):
                self.start_deal(entry._replace(statement=UNREADABLE))
                raise _before_a_deal(entry)
        elif self.in_position and kind in _NOT_IN_A_POSITION:
            said = _(
                "a position is not dealt or scored, so it has no {keyword}",
                keyword=notation(kind.title()),
            )
            raise Objection(said)
        elif kind == "standing-build" and self._has_heading:
            if not self.in_position or self._moved():
                said = _(
                    "a {build} line belongs to a position, before its first move",
                    build=notation("Build"),
                )
                hint = _('a move is written "{example}"', example=notation("3D builds 9 with 6C"))
                raise Objection(said, hint)

    def _moved(self) -> bool:
        """Whether the position has had a move. An earlier Build line shows that it had not then."""
        for entry in () if self._has_moved else reversed(self.entries):
            if isinstance(entry.statement, Move | StandingBuild):
                self._has_moved = isinstance(entry.statement, Move)
                break
        return self._has_moved
