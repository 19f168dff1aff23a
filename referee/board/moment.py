"""One moment of a game on a board: the record so far, the state of its deal, and the totals."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from casino_notation import Finding, Game, parse, to_text
from casino_notation.messages.language import _
from casino_notation.model import ENDS, Cards, Deal, Entry, Heading, Move, Naming, Points
from casino_notation.model.cards import ENGLISH, cards_in
from casino_notation.model.findings import errors_in

from ..game import dealing
from ..game.hidden import View
from ..game.outcomes import after_deal, count_so_far
from ..game.play import apply, why_not
from ..game.rules import Rules
from ..game.scoring import Stakes, is_played_out
from ..game.state import Hand, State, before_dealing
from ..game.totals import Totals
from ..judging import judge_by
from ..judging.play.deal_record import DealRecord
from ..judging.play.diagnosis import new_error, objection
from ..judging.play.hands import Hands
from ..judging.play.replay import Replay
from ..judging.rulings.deal_order import next_deal
from ..judging.verdict import Verdict
from ..messages.remarks import Remark
from ..messages.voice import Voice
from .lines import closing_lines

_new = tuple.__new__
#: What more moves make stale, in a deal that was won and is then played out.
_CLAIMS = ("score", *ENDS)
#: The bases of a deal to which moves can be added.
_GOING_ON = ("unfinished", "position", "taken")


class IllegalMoveError(ValueError):
    """A board refuses a move or a deal, and stays as it was. `finding` says why."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding)
        self.finding = finding

    def __str__(self) -> str:
        return self.finding.message


class CannotContinueError(ValueError):
    """A record leaves the table or the totals unknown. `findings` holds its errors."""

    def __init__(self, why: str, findings: tuple[Finding, ...] = ()) -> None:
        super().__init__(why, findings)
        self.findings = findings

    def __str__(self) -> str:
        return _("this record cannot be continued: {why}", why=self.args[0])


class Outset(NamedTuple):
    """Where the board took up the latest deal."""

    #: The record up to there. If `record` is given, it ends with that deal's lines so far.
    game: Game
    rules: Rules
    record: DealRecord | None
    #: How the game stood before the deal's own points, and what the deal is played for.
    before: Totals
    stakes: Stakes
    #: The shuffled pack, if the board deals by itself.
    pack: tuple[int, ...] = ()
    #: After moves of a record were taken back, the hands that those moves had shown.
    worked_out: Hands | None = None


class Moment(NamedTuple):
    start: Outset
    #: The lines since the start.
    lines: tuple[Entry, ...]
    state: State
    totals: Totals
    #: With hidden hands, the deal as the judge sees it: each card played tells more of the hands.
    replay: Replay | None = None

    @staticmethod
    def between_deals(game: Game, rules: Rules, totals: Totals) -> "Moment":
        start = Outset(game, rules, None, totals, totals.stakes(rules))
        return Moment(start, (), before_dealing(rules, game.sides, 0), totals)

    @staticmethod
    def at_the_end_of(verdict: Verdict) -> "Moment":
        """Raises `CannotContinueError` if the record does not show how the game stands."""
        game, rules, totals = verdict.game, verdict.rules, verdict.standing
        deal = verdict.deals[-1] if verdict.deals else None
        replay = deal.replay if deal and deal.basis in _GOING_ON else None
        is_lost = replay and not replay.is_followed
        is_open = is_lost or verdict.is_in_question
        is_known = verdict.finished or (verdict.totals_complete and not is_open)
        if not (rules and totals and is_known) or errors_in(game.findings):
            raise _cannot_continue(verdict)
        if len(game.players) < 2 and not verdict.finished:
            raise CannotContinueError(_("a game needs two to four players"))
        if deal is None or replay is None or is_lost or verdict.ended_by:
            return Moment.between_deals(game, rules, totals)
        start = Outset(game, rules, deal.record, deal.before, deal.stakes)
        return Moment(start, (), replay.last, totals, replay)

    @property
    def is_in_play(self) -> bool:
        """Whether there is a table with cards still to be played to it."""
        state = self.state
        return bool(state.seen or state.setup.is_position) and not state.is_over

    @property
    def turn(self) -> int | None:
        seat = self.state.turn
        if self.totals.finished or not self.is_in_play:
            return None
        return None if self.replay and not any(self.hand(seat)) else seat

    def hand(self, seat: int) -> Hand:
        if not self.is_in_play:
            return Hand(0)
        state, made = self.state, self.state.moves_made
        if not self.replay:
            return state.hand_of(seat)
        hand = self.replay.hands.of(seat, made)
        if not (hand.unknown and self.start.worked_out):
            return hand
        dealt = self.start.worked_out.of(seat, made - made % state.setup.moves_in_a_hand)
        cards = dealt.cards & ~state.seen
        unknown = hand.cards.bit_count() + hand.unknown - cards.bit_count()
        return Hand(cards, unknown, dealt.possible & ~state.seen if unknown else 0)

    @property
    def hands(self) -> list[Hand]:
        return list(map(self.hand, range(self.state.setup.players)))

    def replayed(self) -> Replay | None:
        """The latest deal as the judge sees it, if there is one."""
        record = self.start.record
        if self.replay or not record:
            return self.replay
        return Replay(record.with_entries(record.entries + self.lines).led(), self.start.rules)

    def view_of(self, seats: Collection[int]) -> View:
        """The deal in play, with only these seats' hands."""
        replay = self.replayed()
        assert replay
        hidden = (Hand(0, hand.cards.bit_count() + hand.unknown) for hand in self.hands)
        hands = [self.hand(seat) if seat in seats else hand for seat, hand in enumerate(hidden)]
        return View(replay.states, hands)

    def as_seen_by(self, seat: int) -> "Moment":
        """With no trace of the other hands, or of the cards to come."""

        def seen(entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
            return tuple(e for e in entries if e.statement.kind != "hand" or e.seat == seat)

        game, record, own = self.start.game, self.start.record, self.hand(seat)
        game = replace(game, deals=tuple(d._replace(entries=seen(d.entries)) for d in game.deals))
        if record:
            record = record._replace(game=game, written=game.deals[-1]).with_entries(
                seen(record.entries)
            )
        start = Outset(game, self.start.rules, record, self.start.before, self.start.stakes)
        moment = Moment(start, seen(self.lines), self.state.with_hands(()), self.totals)
        if not (replay := moment.replayed()):
            return moment
        moment = moment._replace(state=replay.last, replay=replay)
        if own.unknown or not moment.hand(seat).unknown:
            return moment
        shown = Entry(Cards("hand", tuple(cards_in(own.cards))), seat)
        replay = moment._replayed_with(shown)
        return Moment(start, (*moment.lines, shown), replay.last, self.totals, replay)

    def sampled(self, seed: object) -> "Moment":
        """With every card that is not known dealt by chance, in a way that fits what was seen."""
        if not self.is_in_play:
            return (
                self
                if self.totals.finished or self.state.setup.is_position
                else self.shuffled_and_dealt(seed)
            )
        state, pack = self.view_of(range(self.state.setup.players)).sample(Random(str(seed)))
        shown = tuple(
            Entry(Cards("hand", tuple(cards_in(cards))), seat)
            for seat, cards in enumerate(state.hands)
            if cards and self.state.hand_of(seat).unknown
        )
        start = self.start._replace(pack=pack, worked_out=None)
        return Moment(start, self.lines + shown, state, self.totals)

    def last_move(self) -> Entry:
        return next(entry for entry in reversed(self.lines) if type(entry.statement) is Move)

    def game(self) -> Game:
        """The record so far. Its new entries have no line numbers."""
        game, lines = self.start.game, self.lines
        if not lines:
            return game
        if is_played_out(self.state):
            points = zip(self.totals.points, self.start.before.points, strict=True)
            lines += (Entry(Points("score", tuple(now - then for now, then in points))),)
        if self.totals.finished:
            lines += tuple(closing_lines(game, self.start.rules, self.totals))
        *earlier, deal = game.deals
        kept = tuple(entry for entry in deal.entries if entry.statement.kind not in _CLAIMS)
        return replace(game, deals=(*earlier, deal._replace(entries=kept + lines)))

    def unrefuted(self, legal: Iterator[Move]) -> Iterator[Move]:
        """Without the moves that would prove a foul in an earlier one."""
        replay = self.replay
        if replay and replay.is_unsure:
            return (move for move in legal if not objection(replay, Entry(move)))
        return legal

    @property
    def say(self) -> Voice:
        return Voice(replace(self.start.game, alphabet=ENGLISH))

    def refusal(self, found: Remark) -> IllegalMoveError:
        finding = self.start.game.placed(found.finding(self.say.game))
        is_placed = finding.line or found.entry.line
        return IllegalMoveError(
            finding if is_placed else replace(finding, line=None, column=None, pointer=None)
        )

    def after(self, entry: Entry, move: Move, is_legal: bool = False) -> "Moment":
        """Raises `IllegalMoveError`. Like the judge, it lets a deal that is won be played out.

        `is_legal` says that the move is one of those listed for this moment.
        """
        start, lines, state, totals, replay = self
        if not self.is_in_play and totals.finished:
            raise self.refusal(Remark(entry, "play-after-end", _("the game is over")))
        if not self.is_in_play and not state.setup.is_position:
            said = _("the table's cards have not been dealt")
            hint = _("call {call} first", call=self.say.line('deal("7H 2S KD 6C")'))
            raise self.refusal(Remark(entry, "wrong-card-count", said, hint))
        held = start.worked_out and self.hand(state.turn)
        if held and not move.played & (held.cards | held.possible):
            start = start._replace(worked_out=None)  # the record is being corrected
        is_in_turn = entry.seat in (None, state.turn)
        if replay or not is_in_turn or (not is_legal and why_not(state, move)):
            replay = self._replayed_with(entry)
        seat = replay.states[-2].turn if replay else state.turn
        lines += (_new(Entry, (move, seat, 0, "", entry.comment, "", ())),)
        state = replay.last if replay else apply(state, move)
        if count := count_so_far(start.before, start.stakes, state):
            totals = after_deal(start.before, count, state)
        moment = _new(Moment, (start, lines, state, totals, replay))
        return moment._with_new_hands() if start.pack and state.starts_a_hand else moment

    def _replayed_with(self, entry: Entry) -> Replay:
        """Raises `IllegalMoveError` if the judge finds a new error with one more line."""
        replay = self.replayed()
        assert replay
        longer = replay.with_entries((*replay.record.entries, entry))
        if longer.errors and (error := new_error(replay, longer, self.say)):
            raise self.refusal(error)
        return longer

    def dealt(self, table: Entry, dealer: int | None) -> "Moment":
        """The next deal, with hidden hands. Raises `IllegalMoveError`."""
        is_position = any(deal.is_position for deal in self.start.game.deals)
        if self.is_in_play and not (self.state.moves_made or is_position):
            return self._undealt().dealt(table, dealer)
        if self.totals.finished:
            raise self.refusal(Remark(table, "play-after-end", _("the game is over")))
        if self.is_in_play or is_position:
            said = _("the deal that is being played is not over")
            raise self.refusal(Remark(table, "missing-moves", said))
        moment = self._with_its_deal_line()
        record = moment.start.record
        assert record
        if dealer is None and not record.named("dealer"):
            dealer = record.dealer
        for entry in [Entry(Naming("dealer"), dealer)] * (dealer is not None) + [table]:
            replay = moment._replayed_with(entry)
            moment = moment._replace(lines=(*moment.lines, entry), state=replay.last, replay=replay)
        return moment

    def _undealt(self) -> "Moment":
        """Without the cards of a deal in which nobody has moved."""
        [game] = parse(to_text([self.game()]))
        *earlier, deal = game.deals
        dealt = ("dealer", "table", "hand")
        kept = tuple(entry for entry in deal.entries if entry.statement.kind not in dealt)
        return Moment.at_the_end_of(
            judge_by(replace(game, deals=(*earlier, deal._replace(entries=kept))))
        )

    def shuffled_and_dealt(self, seed: object) -> "Moment":
        moment = self._with_its_deal_line()
        start, state = moment.start, moment.state
        pack = dealing.shuffled(Random(f"{seed}/{len(start.game.deals)}"))
        table = dealing.table_from(pack, state)
        lines = Entry(Naming("dealer"), state.setup.dealer), Entry(Cards("table", table))
        said = lines[bool(start.record and start.record.named("dealer")) :]
        state = dealing.with_table(state, table)
        return Moment(start._replace(pack=pack), said, state, self.totals)._with_new_hands()

    def _with_its_deal_line(self) -> "Moment":
        return self if self.start.record and not self.state.seen else self._next_deal()

    def _next_deal(self) -> "Moment":
        """With its Deal line, and no cards yet."""
        game, rules, totals = self.game(), self.start.rules, self.totals
        due = next_deal(game, rules.dealing)
        deal = Deal(Entry(Heading("deal", due.number)), ())
        record = DealRecord.as_written(game, deal, due.number, due.leader, due.away)
        game = replace(game, deals=(*game.deals, deal))
        start = Outset(game, rules, record, totals, totals.stakes(rules))
        return Moment(
            start, (), before_dealing(rules, game.sides, due.leader, away=due.away), totals
        )

    def _with_new_hands(self) -> "Moment":
        lines, state = self.lines, self.state
        for seat, cards in dealing.hands_from(self.start.pack, state):
            lines += (Entry(Cards("hand", cards), seat),)
            state = dealing.with_hand(state, seat, cards)
        return Moment(self.start, lines, state, self.totals)


def _cannot_continue(verdict: Verdict) -> CannotContinueError:
    causes = errors_in(verdict.game.findings) or errors_in(verdict.findings) or verdict.findings
    why = causes[-1].message if causes else _("a deal has no score")
    return CannotContinueError(why, tuple(causes))
