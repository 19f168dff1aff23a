"""One version of a board's record, with what the referee says of it."""

from functools import cached_property
from hashlib import sha256
from itertools import islice

from casino_notation import Game
from casino_notation.files.encoding import text_of
from casino_notation.files.sources import read_bytes
from casino_notation.model import COMMENT, UNREADABLE, Action, Entry, Move, Ruling, Tag
from casino_notation.text.lines import with_lf
from casino_notation.work import bounded_work
from referee.board.recording import Recording
from referee.board.sums import settled
from referee.judging import judge_by
from referee.judging.verdict import Verdict

from ..players.register import Register
from ..standings.results import Result, result_of
from .entrants import Entrants

#: In bytes. A long game of four, with comments, is a quarter of this.
LARGEST = 128 * 1024


class Record:
    """Each thing is worked out when it is first asked for, and only once."""

    def __init__(self, data: bytes, file: str) -> None:
        self.data, self.file = data, file
        self._result: tuple[Entrants, Result] | None = None

    @cached_property
    def digest(self) -> str:
        return sha256(self.data).hexdigest()[:16]

    @cached_property
    def text(self) -> str:
        return with_lf(text_of(self.data)[0])

    @cached_property
    def _judged(self) -> tuple[Verdict, bool]:
        with bounded_work(len(self.data)):
            first, *more = islice(read_bytes(self.data, self.file), 2)
            return judge_by(first), bool(more)

    @property
    def verdict(self) -> Verdict:
        return self._judged[0]

    @property
    def has_several_games(self) -> bool:
        return self._judged[1]

    @property
    def game(self) -> Game:
        return self.verdict.game

    @property
    def is_notation(self) -> bool:
        """False for JSON and for a row of results, to which no line can be added."""
        return self.game.pointers is None and self.game.row is None

    def result(self, entrants: Entrants) -> Result:
        known = self._result
        if known is None or known[0] is not entrants:
            known = self._result = entrants, result_of(self.verdict, [Register(entrants.roster)])
        return known[1]

    @property
    def pairing(self) -> str:
        """The text up to its last tag."""
        end = max((entry.line for entry in self.game.tags), default=0)
        return "\n".join(self.text.split("\n")[:end]) + "\n"

    @cached_property
    def _entries(self) -> list[Entry]:
        entries = islice(self.game.entries(), 1 + len(self.game.tags), None)
        return [entry for entry in entries if entry.statement is not COMMENT]

    @cached_property
    def _play(self) -> list[Entry]:
        return [entry for entry in self._entries if not isinstance(entry.statement, Tag)]

    @property
    def has_play(self) -> bool:
        return bool(self._play)

    @cached_property
    def moves(self) -> int:
        return sum(isinstance(entry.statement, Move) for entry in self._play)

    def goes_on_from(self, other: "Record", with_notes: bool = False) -> bool:
        """Whether it says all that the other does, and then perhaps more."""
        own, theirs = (r._entries if with_notes else r._play for r in (self, other))
        if len(own) < len(theirs) or (theirs and not self._is_seated_as(other)):
            return False
        return all(_said(one) == _said(its) for one, its in zip(own, theirs, strict=False))

    @cached_property
    def _summed(self) -> "Record":
        with bounded_work(len(self.data)):
            return Record(settled(Recording(self.text)).text.encode(), self.file)

    def only_sums_up(self, other: "Record") -> bool:
        """Whether it is the other's finished game, with only the sums that the recorder adds."""
        if not other.verdict.finished or self.moves != other.moves:
            return False
        return self.goes_on_from(other._summed) and other._summed.goes_on_from(self)

    def _is_seated_as(self, other: "Record") -> bool:
        return (self.game.players, self.game.sides) == (other.game.players, other.game.sides)

    @cached_property
    def rulings(self) -> dict[tuple[object, ...], str]:
        """The line of each ruling. Two rulings have the same key if they have the same effect."""
        found: dict[tuple[object, ...], str] = {}
        deal, above, seen = 0, 0, sha256()
        for entry in self._play:
            ruling = entry.statement
            if ruling.kind == "deal":
                deal, above, seen = deal + 1, 0, sha256()
            elif isinstance(ruling, Ruling):
                # Points and seats in a ruling go by the order of the players.
                seating = self.game.players, self.game.sides
                # "Stands" applies to the moves that the director saw, so they are part of its key.
                place = seen.digest() if ruling.action is Action.STANDS else above
                at = deal, 0 if ruling.is_on_the_game else place, len(found)
                found[ruling._replace(reason=""), entry.seat, seating, at] = entry.text.strip()
            else:
                above += 1
                seen.update(repr(_said(entry)).encode())
        return found


def _said(entry: Entry) -> tuple[object, ...]:
    unread = entry.text.strip() if entry.statement is UNREADABLE else None
    return type(entry.statement), entry.statement, entry.seat, unread
