"""Plays the record of one deal through, and notes each foul."""

from dataclasses import replace
from typing import NamedTuple

from casino_notation.model import (
    BUILD,
    UNREADABLE,
    UNSEEN,
    Cards,
    Entry,
    Move,
    Naming,
    Ruling,
    StandingBuild,
    cards_written,
    make_move,
)
from casino_notation.text.places import Focus
from referee.game import dealing
from referee.game.bookkeeping import why_not_this_player
from referee.game.duties import doubt_in
from referee.game.fouls import Cause, Foul
from referee.game.play import apply, why_not
from referee.game.rules import Rules
from referee.game.scoring import is_played_out
from referee.game.state import ANY_HAND, Hand, Setup, State, before_dealing
from referee.messages.remarks import Remark

from .deal_record import GAP, DealRecord
from .hands import Hands

_NO_TABLE = Foul(Cause.NO_TABLE)


class FoulAt(NamedTuple):
    """A foul, with its line and the state just before it."""

    foul: Foul
    entry: Entry
    state: State

    def remark(self, message: str, hint: str | None = None, focus: Focus = None) -> Remark:
        return Remark(self.entry, self.foul.cause.code, message, hint, focus=focus)


class _Stop(Exception):
    def __init__(self, at: FoulAt) -> None:
        self.at = at


def _stop_at(foul: Foul | None, entry: Entry, state: State) -> None:
    if foul:
        raise _Stop(FoulAt(foul, entry, state))


class Replay:
    """A deal, replayed as far as it can be. Use `replay_deal` to get one."""

    def __init__(self, record: DealRecord, rules: Rules, trusted: DealRecord | None = None) -> None:
        """The hands are worked out from `trusted`, or else from the whole record."""
        sides, is_position = record.game.sides, record.number is None
        start = before_dealing(rules, sides, record.leader, is_position, record.away)
        #: By line, whose turn it was at each move out of turn that stands.
        self._due: dict[int, int] = {}
        if record.pardons:
            order, self._due = _order_as_played(record, start.setup)
            start = replace(start, setup=replace(start.setup, order=order), turn=order[0])
        self.record, self.setup = record, start.setup
        self.hands = Hands(trusted or record, self.setup)
        #: The state before each move that was judged, and after the last of them.
        self.states = [start]
        #: The errors of play, and the duties that too little is known to check.
        self.fouls: list[FoulAt] = []
        self.doubts: list[FoulAt] = []
        #: The error of reading or bookkeeping that stopped the replay.
        self.stop: FoulAt | None = None
        #: The line from which the play was not seen.
        self.gap: Entry | None = None
        #: Why no move can be made now, if none can.
        self._barred = None if self.setup.is_position else _NO_TABLE
        #: Whether a hand that mattered is partly unknown, so that more lines may show a foul.
        self.is_unsure = False
        self._has_table = False
        try:
            self._run(start)
        except _Stop as stop:
            self.stop = stop.at

    @property
    def last(self) -> State:
        """The state after the last move that was judged."""
        return self.states[-1]

    @property
    def is_followed(self) -> bool:
        """Whether every move so far was seen, and the books add up."""
        return not (self.stop or self.gap)

    @property
    def is_complete(self) -> bool:
        return self.is_followed and is_played_out(self.last)

    @property
    def errors(self) -> list[FoulAt]:
        """The fouls that no ruling lets stand, and then the one that stopped the replay."""
        fouls = [at for at in self.fouls if at.entry.line not in self.record.pardons]
        return [*fouls, self.stop] if self.stop else fouls

    @property
    def undisputed(self) -> State:
        """The deal up to its first error. A false sweep is only a false claim."""
        errors = (at for at in self.errors if at.foul.cause is not Cause.FALSE_SWEEP)
        first = next(errors, None)
        return first.state if first and first.state.moves_made < len(self.states) else self.last

    def as_written(self, record: DealRecord | None = None) -> list[State]:
        """Like `states`, but on to the last move with nothing checked: a best guess.

        `record` may say more of the moves that were not judged.
        """
        states, record = self.states.copy(), record or self.record
        for index in range(len(states) - 1, len(record.moves)):
            states.append(apply(states[-1], record.move_at(index), ANY_HAND))
        return states

    def with_entries(self, entries: tuple[Entry, ...]) -> "Replay":
        """The same deal with other lines, which may show another leader."""
        return replay_deal(self.record.with_entries(entries).led(), self.setup.rules)

    def _run(self, state: State) -> None:
        if self.record.heading.statement is UNREADABLE:
            raise _Stop(FoulAt(Foul(Cause.UNREADABLE), self.record.heading, state))
        states = self.states
        for entry in self.record.entries:
            move = entry.statement
            if type(move) is not Move:
                state = self._after_other_line(state, entry)
                if state.moves_made < len(states):
                    states[-1] = state
                continue
            if self._barred or (entry.seat != state.turn and entry.seat is not None):
                _stop_at(self._barred or why_not_this_player(state, entry.seat or 0), entry, state)
            if self._due and entry.line in self._due:
                in_turn = replace(state, turn=self._due[entry.line])
                self.fouls.append(FoulAt(Foul(Cause.OUT_OF_TURN, seat=state.turn), entry, in_turn))
            if self.gap or move.kind == UNSEEN:
                state = self._after_unseen(state, entry, move)
                continue
            # Working a hand out takes time, and only builds give anyone duties.
            has_builds = state.builds or move.kind == BUILD
            hand = self.hands.of(state.turn, state.moves_made) if has_builds else None
            if foul := why_not(state, move, hand):
                self._note(FoulAt(foul, entry, state))
            if hand and (hand.unknown or self.is_unsure):
                self._note_doubt(state, entry, move, hand, foul)
            state = apply(state, move, hand)
            states.append(state)

    def _note(self, at: FoulAt) -> None:
        if at.foul.is_bookkeeping:
            raise _Stop(at)
        self.fouls.append(at)

    def _note_doubt(
        self, state: State, entry: Entry, move: Move, hand: Hand, foul: Foul | None
    ) -> None:
        """A card that cannot be proved is noted once, and not again at each later move."""
        self.is_unsure = True
        doubt = (
            None if foul and foul.cause is not Cause.FALSE_SWEEP else doubt_in(state, move, hand)
        )
        if doubt is None:
            return
        is_known = any((at.foul, at.state.turn) == (doubt, state.turn) for at in self.doubts)
        if not is_known or doubt.cause is Cause.OWNER_UNPROVED or move.value == doubt.number:
            self.doubts.append(FoulAt(doubt, entry, state))

    def _after_unseen(self, state: State, entry: Entry, move: Move) -> State:
        """From a gap on, only the turn order and cards played twice can be checked."""
        unseen = make_move(UNSEEN, move.card)
        _stop_at(why_not(state, unseen), entry, state)
        self.gap = self.gap or entry
        return apply(state, unseen)

    def _after_other_line(self, state: State, entry: Entry) -> State:
        statement = entry.statement
        if isinstance(statement, Cards):
            if entry.seat is None:
                return self._after_table(state, entry, statement.cards)
            if not self.gap:
                _stop_at(dealing.why_not_hand(state, entry.seat, statement.cards), entry, state)
                return dealing.with_hand(state, entry.seat, statement.cards)
        elif statement is UNREADABLE:
            _stop_at(Foul(Cause.UNREADABLE), entry, state)
        elif statement is GAP:
            self.gap = self.gap or entry
        elif isinstance(statement, StandingBuild) and not self.gap:
            cards = cards_written(statement)
            if foul := dealing.why_not_build(state, statement.value, cards):
                self._note(FoulAt(foul, entry, state))
            return dealing.with_build(state, statement.value, cards, entry.seat)
        elif isinstance(statement, Ruling) and statement.ends_game:
            self._barred = Foul(Cause.AFTER_THE_END)
        elif statement == Naming("dealer") and entry.seat != self.setup.dealer:
            _stop_at(Foul(Cause.OTHER_DEALER, seat=self.setup.dealer), entry, state)
        return state

    def _after_table(self, state: State, entry: Entry, cards: tuple[int, ...]) -> State:
        if self._has_table or state.moves_made:
            _stop_at(Foul(Cause.SECOND_TABLE), entry, state)
        _stop_at(dealing.why_not_table(state, cards), entry, state)
        self._has_table = True
        if self._barred is _NO_TABLE:
            self._barred = None
        return dealing.with_table(state, cards)


def replay_deal(record: DealRecord, rules: Rules) -> Replay:
    replay = Replay(record, rules)
    if stop := replay.stop:
        # The hands drew on lines past the stop, which cannot be trusted: judge again without.
        end = next((i for i, entry in enumerate(record.entries) if entry is stop.entry), 0)
        return Replay(record, rules, record.with_entries(record.entries[:end]))
    return replay


def _order_as_played(record: DealRecord, setup: Setup) -> tuple[tuple[int, ...], dict[int, int]]:
    """The seat for each move; and by line, whose turn it was at each move that is pardoned.

    From a pardoned move to the end of its hand the labels say who moved, as long as that player
    has a card. A move without one is by the next player clockwise who has.
    """
    usual, length = setup.order, setup.moves_in_a_hand
    order = list(usual)
    due: dict[int, int] = {}
    for start in range(0, min(len(record.moves), len(usual)), length):
        end = start + length
        labels = dict(enumerate(record.moves[start:end], start))
        early = [index for index, entry in labels.items() if entry.seat not in (None, usual[index])]
        if not early or labels[early[0]].line not in record.pardons:
            continue
        left = list(usual[early[0] : end])
        for index in range(early[0], end):
            after = order[index - 1] + 1 if index > start else setup.leader
            next_seat = min(left, key=lambda seat: (seat - after) % setup.players)
            entry = labels.get(index)
            order[index] = entry.seat if entry and entry.seat in left else next_seat
            left.remove(order[index])
            others = [seat for seat in (next_seat, usual[index]) if seat != order[index]]
            if others and entry and entry.line in record.pardons:
                due[entry.line] = others[0]
    return tuple(order), due
