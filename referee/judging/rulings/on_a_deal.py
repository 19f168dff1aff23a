"""Carries out the rulings that edit a deal: `back`, `stands`, `void` and `score`."""

import re
from typing import assert_never

from casino_notation.messages.language import _
from casino_notation.model import (
    COMMENT,
    ENDS,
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
)
from casino_notation.text.nordic import word
from referee.messages.remarks import Remark
from referee.messages.voice import moves_counted

from ..play.deal_record import DealRecord

_OF_THE_GAME = ("total", *ENDS)


class Rulings:
    def __init__(self, record: DealRecord, dealing: Dealing) -> None:
        self._record, self._say = record, record.say
        self._seats = record.seats_from(record.led().leader)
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
                words = self._say.keywords
                message = _("these cards come after the deal was made void")
                hint = _("the new deal needs its own {Deal} line, with the same number", **words)
                self._report(entry, message, hint, "wrong-card-count")
            self._live.append(entry)
            if statement is not COMMENT and not isinstance(statement, Tag):
                above = entry
        if self._void and self._score:
            self._report_in_a_void_deal(self._score)
        record = record.with_entries(tuple(self._live))
        return record._replace(void=self._void, score_ruling=None if self._void else self._score)

    def _report(
        self, entry: Entry, message: str, hint: str | None = None, code: str = "bad-ruling"
    ) -> None:
        self._record.remarks.append(Remark(entry, code, message, hint))

    def _report_in_a_void_deal(self, entry: Entry) -> None:
        lines = {"void": self._say.line("Ruling: void"), "line": self._say.line("Ruling Anna: +2")}
        hint = _('take "{void}" away, or give points with "{line}"', **lines)
        self._report(entry, _("this changes nothing: the deal is void"), hint, "idle-ruling")

    def _apply(self, entry: Entry, ruling: Ruling, above: Entry | None) -> None:
        number, made = ruling.number or 0, len(self._moves)
        counts = {"move": number, "moves": moves_counted(number), "made": moves_counted(made)}
        if self._void and ruling.action in (Action.STANDS, Action.BACK):
            self._report_in_a_void_deal(entry)
        if ruling.action in (Action.VOID, Action.SCORE):
            self._doubt_its_deal(entry, ruling.reason)
        match ruling.action:
            case Action.VOID:
                if self._void:
                    self._report(entry, _("this deal is void already"))
                self._make_void()
            case Action.SCORE:
                self._set_score(entry)
            case Action.BACK if 1 <= number <= made:
                self._take_back(number)
            case Action.BACK:
                said = _("cannot take back {moves}: this deal has {made} so far", **counts)
                self._report(entry, said)
            case Action.STANDS if ruling.number is None:
                self._pardon(entry, above)
            case Action.STANDS if 1 <= number <= made:
                self._pardon(entry, self._live[self._moves[number - 1]])
            case Action.STANDS:
                said = _(
                    "there is no move {move} to let stand: this deal has {made} so far", **counts
                )
                self._report(entry, said)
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

    def _doubt_its_deal(self, entry: Entry, reason: str) -> None:
        own = self._record.number
        if own is None or not re.search("[0-9]", reason):  # most need no table of words
            return
        named = re.findall(rf"(?i)\b(?:deal|{word('heads', 'deal')})\s+([0-9]{{1,3}})\b", reason)
        if named and own not in map(int, named):
            numbers = {"own": own, "named": named[0]}
            said = _("this is a ruling on deal {own}, but its reason names deal {named}", **numbers)
            self._report(entry, said, _("write it inside the deal that it is about"), "idle-ruling")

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
            hint = _('to give points, write "{line}"', line=self._say.line("Ruling Anna: +2"))
            self._report(entry, _("a position is not scored"), hint)
            return
        if self._score:
            line = self._say.line("Ruling: score")
            said = _("this changes nothing: a later ruling sets the score of this deal again")
            hint = _('the last "{score}" of a deal is the one that counts', score=line)
            self._report(self._score, said, hint, "idle-ruling")
        self._score = entry

    def _pardon(self, entry: Entry, target: Entry | None) -> None:
        match target.statement if target else None:
            case Move() | StandingBuild() | Points("score") if target:
                if target.line in self._record.pardons:
                    self._report(entry, _("an earlier ruling lets this stand already"))
                self._record.pardons.setdefault(target.line, entry)
            case _:
                fields = {"line": self._say.line("Ruling: move 5 stands"), **self._say.keywords}
                said = _("the line above is not a move or a {Score} that could stand", **fields)
                self._report(entry, said, _('for an earlier move, write "{line}"', **fields))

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
