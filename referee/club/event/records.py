"""One version of a board's record, with what the referee says of it."""

from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import islice
from typing import NamedTuple

from casino_notation import Game
from casino_notation.files.encoding import text_of
from casino_notation.files.sources import read_bytes
from casino_notation.messages.language import spoken
from casino_notation.model import COMMENT, UNREADABLE, Action, Entry, Move, Ruling, Tag
from casino_notation.text.lines import with_lf
from casino_notation.text.names import name_key
from casino_notation.text.writer import line_in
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
#: The reason of a ruling that only makes a record add up to a result that was typed.
BALANCE = "="


class Ruled(NamedTuple):
    """A ruling where it stands: in which deal, from 1, and below how many of that deal's lines."""

    entry: Entry
    ruling: Ruling
    deal: int
    below: int
    #: Equal for two rulings that do the same thing to the same players.
    effect: tuple[object, ...]

    @property
    def is_a_balance(self) -> bool:
        return self.ruling.reason == BALANCE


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
    def last_tag_line(self) -> int:
        return max((entry.line for entry in self.game.tags), default=0)

    @property
    def with_its_tags_apart(self) -> "Record":
        """`Nora beat Tom 21-9` has the players and the result on one line."""
        if not (self.is_notation and self.play and self.play[0].line == self.last_tag_line):
            return self
        at = self.last_tag_line
        own = [line_in(self.game, entry) for entry in self.game.entries_by_line()[at]]
        lines = self.text.split("\n")
        return self.with_text("\n".join([*lines[: at - 1], *own, *lines[at:]]))

    @property
    def pairing(self) -> str:
        """The text up to its last tag."""
        record = self.with_its_tags_apart
        return "\n".join(record.text.split("\n")[: record.last_tag_line]) + "\n"

    @cached_property
    def _entries(self) -> list[Entry]:
        entries = islice(self.game.entries(), 1 + len(self.game.tags), None)
        return [entry for entry in entries if entry.statement is not COMMENT]

    @cached_property
    def play(self) -> list[Entry]:
        return [entry for entry in self._entries if not isinstance(entry.statement, Tag)]

    @property
    def has_play(self) -> bool:
        return bool(self.play)

    @cached_property
    def moves(self) -> int:
        return sum(isinstance(entry.statement, Move) for entry in self.play)

    def goes_on_from(self, other: "Record", with_notes: bool = False) -> bool:
        """Whether it says all that the other does, and then perhaps more."""
        own, theirs = (r._entries if with_notes else r.play for r in (self, other))
        if len(own) < len(theirs) or (theirs and not self._is_seated_as(other)):
            return False
        return all(_said(one) == _said(its) for one, its in zip(own, theirs, strict=False))

    def says_the_same_as(self, other: "Record", with_notes: bool = False) -> bool:
        return self.goes_on_from(other, with_notes) and other.goes_on_from(self, with_notes)

    def with_text(self, text: str) -> "Record":
        return record_of(text.encode("utf-8", "replace"), self.file)

    @cached_property
    def _summed(self) -> "Record":
        with bounded_work(len(self.data)):
            return self.with_text(settled(Recording(self.text)).text)

    def only_sums_up(self, other: "Record") -> bool:
        """Whether it is the other's finished game, with only the sums that the recorder adds."""
        if not other.verdict.finished or self.moves != other.moves:
            return False
        return self.says_the_same_as(other._summed)

    def _is_seated_as(self, other: "Record") -> bool:
        return (self.game.players, self.game.sides) == (other.game.players, other.game.sides)

    @property
    def endings(self) -> list[Entry]:
        """The rulings that end the game."""
        return [e for e in self.play if isinstance(e.statement, Ruling) and e.statement.ends_game]

    def claims(self, *kinds: str) -> list[Entry]:
        return [entry for entry in self.play if entry.statement.kind in kinds]

    @cached_property
    def rulings(self) -> list[Ruled]:
        found, game = [], self.game
        deal, below, seen = 0, 0, sha256()
        for entry in self.play:
            ruling = entry.statement
            if ruling.kind == "deal":
                deal, below, seen = deal + 1, 0, sha256()
            elif isinstance(ruling, Ruling):
                about = None if entry.seat is None else name_key(game.players[entry.seat])
                names = (name_key(game.players[side[0]]) for side in game.sides)
                score = ruling.score and frozenset(zip(names, ruling.score.points, strict=False))
                # "Stands" and "back" apply to the very lines that the director saw.
                lines = seen.digest() if ruling.action in (Action.STANDS, Action.BACK) else None
                place = None if ruling.is_on_the_game else (deal, lines)
                effect = ruling.action, ruling.number, about, score, place
                found.append(Ruled(entry, ruling, deal, below, effect))
            else:
                below += 1
                seen.update(repr(_said(entry)).encode())
        return found


@lru_cache(maxsize=256)
def _record_in(data: bytes, file: str, _language: str) -> Record:
    return Record(data, file)


def record_of(data: bytes, file: str) -> Record:
    """The latest records are judged only once in each language."""
    return _record_in(data, file, spoken())


def _said(entry: Entry) -> tuple[object, ...]:
    unread = entry.text.strip() if entry.statement is UNREADABLE else None
    return type(entry.statement), entry.statement, entry.seat, unread
