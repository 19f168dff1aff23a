"""A record that is being kept at the table, and where its play has got to.

The page writes the record, and the referee only advises on the text that it is sent.
"""

from collections import deque
from dataclasses import replace
from functools import cached_property

from casino_notation import Finding, Game
from casino_notation.model import ENDS, Entry, cards_brought
from casino_notation.model.cards import PACK, mask_of
from casino_notation.model.findings import errors_in
from casino_notation.text.lines import with_lf
from casino_notation.text.writer import line_in
from casino_notation.typed.reader import read_lines

from ..game.state import Hand, State
from ..judging import judge_by
from ..judging.deal_verdict import DealVerdict
from ..judging.play.replay import Replay

_COUNTS = ("pile", "score", "leftovers")


def last_line(deal: DealVerdict) -> int:
    written = deal.record.written
    return (written.entries[-1] if written.entries else written.heading).line


class Recording:
    """The last game in a text, and where its play has got to."""

    def __init__(self, text: str) -> None:
        self.lines = with_lf(text).rstrip().split("\n")
        self.game: Game = deque(read_lines([self.lines]), maxlen=1)[0]
        self.verdict = judge_by(self.game)
        self.deal = self.verdict.deals[-1] if self.verdict.deals else None

    @property
    def text(self) -> str:
        return "\n".join(self.lines) + "\n"

    @property
    def phase(self) -> str:
        """What is needed next: table, move or score. Else over, or stuck if it cannot go on."""
        deal = self.deal
        if self.verdict.finished:
            return "over"
        if self.verdict.rules is None or len(self.game.players) < 2:
            return "stuck"
        if deal and deal.number is None:
            return "stuck"
        if deal is None or deal.record.void or deal.points is not None:
            return "table"
        if (
            len(deal.record.moves) < self.verdict.rules.dealing.moves
            and deal.claimed_points is None
        ):
            return "move" if deal.record.moves or deal.record.named("table") else "table"
        unseen = deal.replay and deal.replay.gap and not deal.replay.stop
        return "score" if unseen and deal.claimed_points is None else "table"

    @property
    def results(self) -> list[Entry]:
        """The Result and Winner lines at the end of the game."""
        last = self.game.deals[-1].entries if self.game.deals else self.game.opening
        return [entry for entry in last if entry.statement.kind in ENDS]

    def impossible_count(self) -> tuple[Finding, list[int]] | None:
        """Why the first count that gives no points is refused, and the lines of that count."""
        counts = [
            [entry.line for entry in deal.record.others if entry.statement.kind in _COUNTS]
            for deal in self.verdict.deals
            if deal.basis == "unscored"
            and deal.replay
            and not deal.replay.stop
            and (deal.replay.gap or not deal.record.moves)
        ]
        if not self.game.deals:
            counts.append([entry.line for entry in self.results])
        is_open = self.verdict.is_faulty and not self.verdict.finished
        errors = errors_in(self.verdict.findings) if is_open else ()
        return next(((e, lines) for lines in counts for e in errors if e.line in lines), None)

    def unseen(self) -> int:
        entries = self.deal.record.entries if self.deal and self.phase == "move" else ()
        return PACK & ~mask_of(card for entry in entries for card in cards_brought(entry))

    @property
    def followed(self) -> Replay | None:
        """The deal's replay, if the table is known and not just a best guess."""
        replay = self.deal.replay if self.deal else None
        return replay if replay and replay.is_followed else None

    @cached_property
    def state(self) -> State:
        """The deal after its last move. Where that is a guess, nobody is held to a build."""
        assert self.deal and self.deal.replay
        if self.followed:
            return self.followed.last
        state = self.deal.replay.as_written()[-1]
        unowned = tuple(build._replace(owner=None) for build in state.builds)
        return replace(state, builds=unowned, hands=(), seen=PACK & ~self.unseen())

    def hand(self, seat: int) -> Hand:
        """What is known of a player's hand."""
        state = self.state
        if self.followed:
            return self.followed.hands.of(seat, state.moves_made)
        return Hand(0, state.setup.rules.dealing.hand, self.unseen())

    def line_for(self, entry: Entry) -> str:
        return line_in(self.game, entry)
