"""Carries out the rulings that edit a deal: `back`, `stands`, `void` and `score`."""

from typing import assert_never

from casino_notation.messages.problems import Problem
from casino_notation.model import (
    COMMENT,
    Action,
    Cards,
    Dealing,
    Entry,
    Move,
    Naming,
    Pile,
    Points,
    Ruling,
    StandingBuild,
    Tag,
    seats_from,
)
from referee.messages import bookkeeping, rulings

from ..play.deal_record import DealRecord
from ..play.placing import ProblemAt

_OF_THE_GAME = ("total", "result", "winner")


def with_rulings_applied(record: DealRecord, players: int, dealing: Dealing) -> DealRecord:
    return _Rulings(record, players, dealing).applied()


class _Rulings:
    def __init__(self, record: DealRecord, players: int, dealing: Dealing) -> None:
        self._record = record
        self._seats = seats_from(record.led(players).leader, players, record.away)
        self._hand_length = dealing.hand * len(self._seats)
        self._live: list[Entry] = []
        #: Where in `_live` the moves are.
        self._moves: list[int] = []
        self._void = False
        self._score: Entry | None = None

    def applied(self) -> DealRecord:
        record, above = self._record, None
        for entry in record.entries:
            statement = entry.statement
            if isinstance(statement, Ruling):
                self._apply(entry, statement, above)
            elif isinstance(statement, Move):
                self._moves.append(len(self._live))
            elif statement.kind == "table" and self._void and entry is not record.named("table")[0]:
                self._report(bookkeeping.table_after_void(), entry)
            self._live.append(entry)
            if statement is not COMMENT and not isinstance(statement, Tag):
                above = entry
        if self._void and self._score:
            self._report(rulings.deal_is_void(), self._score)
        record = record.with_entries(tuple(self._live))
        return record._replace(void=self._void, score_ruling=None if self._void else self._score)

    def _report(self, problem: Problem, entry: Entry) -> None:
        self._record.problems.append(ProblemAt(problem, entry))

    def _apply(self, entry: Entry, ruling: Ruling, above: Entry | None) -> None:
        number, made = ruling.number or 0, len(self._moves)
        if self._void and ruling.action in (Action.STANDS, Action.BACK):
            self._report(rulings.deal_is_void(), entry)
        match ruling.action:
            case Action.VOID:
                if self._void:
                    self._report(rulings.void_already(), entry)
                self._make_void()
            case Action.SCORE:
                self._set_score(entry)
            case Action.BACK if 1 <= number <= made:
                self._take_back(number)
            case Action.BACK:
                self._report(rulings.too_far_back(number, made), entry)
            case Action.STANDS if ruling.number is None:
                self._pardon(entry, above)
            case Action.STANDS if 1 <= number <= made:
                self._pardon(entry, self._live[self._moves[number - 1]])
            case Action.STANDS:
                self._report(rulings.no_such_move(number, made), entry)
            case (
                Action.POINTS
                | Action.LEAVES
                | Action.WINS
                | Action.LOSES
                | Action.DRAW
                | Action.ENDS
            ):
                pass  # these are for the tally
            case _:
                assert_never(ruling.action)

    def _make_void(self) -> None:
        """What was claimed of the game once this deal had begun went by points that are gone."""
        played = (
            i
            for i, e in enumerate(self._live)
            if isinstance(e.statement, Move | Pile) or e.statement.kind == "score"
        )
        first = next(played, len(self._live))
        self._live[first:] = [e for e in self._live[first:] if e.statement.kind not in _OF_THE_GAME]
        self._void = True

    def _set_score(self, entry: Entry) -> None:
        if self._record.number is None:
            self._report(rulings.position_has_no_score(), entry)
            return
        if self._score:
            self._report(rulings.score_set_again(), self._score)
        self._score = entry

    def _pardon(self, entry: Entry, target: Entry | None) -> None:
        match target.statement if target else None:
            case Move() | StandingBuild() | Points("score") if target:
                if target.line in self._record.pardons:
                    self._report(rulings.stands_already(), entry)
                self._record.pardons.setdefault(target.line, entry)
            case _:
                self._report(rulings.nothing_above(), entry)

    def _take_back(self, count: int) -> None:
        kept = len(self._moves) - count
        undone = self._live[self._moves[kept] :]
        del self._live[self._moves[kept] :], self._moves[kept:]
        moved: list[int] = []
        for entry in undone:
            match entry.statement:
                case Move():
                    in_turn = self._seats[(kept + len(moved)) % len(self._seats)]
                    moved.append(in_turn if entry.seat is None else entry.seat)
                case Cards("hand"):
                    # It still holds if its player has not moved, nor had new cards, since.
                    same_hand = kept % self._hand_length + len(moved) < self._hand_length
                    if same_hand and entry.seat not in moved:
                        self._live.append(entry)
                        continue
                case Pile() | Points() | Naming("leftovers" | "winner"):
                    pass  # a claim about play that no longer counts
                case _:
                    self._live.append(entry)
                    continue
            self._record.pardons.pop(entry.line, None)
