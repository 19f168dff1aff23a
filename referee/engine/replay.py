"""Plays one deal through, keeping the books and asking the rules about each move."""

from typing import NamedTuple

from casino_notation.cards import cards_in, mask_of, repeated
from casino_notation.model import (
    CAPTURE,
    UNREADABLE,
    UNSEEN,
    Cards,
    Entry,
    Move,
    Naming,
    Ruling,
    StandingBuild,
    cards_written,
)

from .duties import owns_build, settle_duties
from .fouls import Foul, foul_in, standing_foul
from .groups import count_groups
from .hands import Hands
from .rules import Rules
from .script import CARDS_IN_A_HAND, GAP, MOVES_IN_A_DEAL, Script
from .table import Build, Table, after, builds_used, cards_used

Sides = tuple[tuple[int, ...], ...]
CARDS_ON_THE_TABLE = 4


class Fault(NamedTuple):
    """A foul or a slip, with its line and the number of moves made before it."""

    foul: Foul
    entry: Entry
    moves_made: int


class _Slip(Exception):
    """The books no longer add up, so nothing further in the deal can be judged."""

    def __init__(self, code: str, why: str = "", detail: int = 0) -> None:
        self.foul = Foul(code, why, detail)


def _lowest(cards: int) -> int:
    return cards_in(cards)[0]


class Play:
    """A deal, replayed as far as it can be. Use `replay` to get one."""

    def __init__(self, script: Script, rules: Rules, sides: Sides, trusted: int | None) -> None:
        self.script, self.rules, self.sides = script, rules, sides
        self.players = players = sum(map(len, sides))
        self.hands = Hands(script, players, trusted)
        #: The table before each move that was judged, and after the last.
        self.tables = [Table()]
        #: The cards that each seat has captured, without the leftovers.
        self.piles = [0] * players
        #: The moves, counted from 0, that were sweeps, and the last that captured.
        self.sweeps: list[int] = []
        self.last_capture: int | None = None
        self.faults: list[Fault] = []
        #: The error of reading or bookkeeping that stopped the replay.
        self.slip: Fault | None = None
        #: The line from which the play was not seen.
        self.gap: Entry | None = None
        self.moves_made = 0
        #: Every card that has been on the table or has been played.
        self.seen = 0
        #: By seat, the cards that Hand lines show and that are still to be played.
        self.shown: dict[int, int] = {}
        self.is_position = script.number is None
        self.length = CARDS_IN_A_HAND * players if self.is_position else MOVES_IN_A_DEAL
        self._leader = script.leader
        #: Why no move can be made now, if none can.
        self._barred = None if self.is_position else Foul("wrong-card-count", "no-table")
        self._has_table = False
        self._unproved: set[tuple[int, int]] = set()

    @property
    def is_complete(self) -> bool:
        """Whether all 48 moves were seen, and the books add up."""
        return len(self.tables) > MOVES_IN_A_DEAL and not (self.slip or self.gap)

    @property
    def first_error(self) -> Fault | None:
        """The first foul that no ruling lets stand, or else the slip."""
        fouls = (f for f in self.faults if f.foul.code != "build-unproved")
        return next((f for f in fouls if f.entry.line not in self.script.pardons), self.slip)

    def seat_of(self, index: int) -> int:
        """Who makes a move, counted from 0."""
        return (self._leader + index) % self.players

    def partner_of(self, seat: int) -> int | None:
        return (seat + 2) % 4 if len(self.sides) < self.players else None

    def move_at(self, index: int) -> Move:
        move = self.script.moves[index].statement
        assert isinstance(move, Move)
        return move

    def cards_moved(self, index: int) -> int:
        """What a judged move took from the table, or built with."""
        move = self.move_at(index)
        return cards_used(move, builds_used(self.tables[index], move))

    def captured_at(self, card: int) -> int | None:
        """The move, counted from 0, that put a card in a pile."""
        for index in range(len(self.tables) - 1):
            lying = self.tables[index].cards | self.move_at(index).played
            if (lying & ~self.tables[index + 1].cards) >> card & 1:
                return index
        return None

    def run(self) -> int | None:
        """Returns the index of the entry that stopped the replay, if one did."""
        entry = self.script.deal.heading
        index = 0
        try:
            if entry.statement is UNREADABLE:
                raise _Slip("unreadable")
            for index, entry in enumerate(self.script.entries):  # noqa: B007
                statement = entry[0]
                if type(statement) is Move:
                    self._move(entry, statement)
                else:
                    self._other(entry)
        except _Slip as slip:
            self.slip = Fault(slip.foul, entry, self.moves_made)
            return index
        return None

    def _move(self, entry: Entry, move: Move) -> None:
        index = self.moves_made
        seat = (self._leader + index) % self.players
        if self._barred:
            raise _Slip(*self._barred)
        if index >= self.length:
            raise _Slip("extra-moves")
        if entry.seat != seat and entry.seat is not None:
            raise _Slip("out-of-turn", "move", seat)
        if move.played & self.seen:
            raise _Slip("duplicate-card", "seen", _lowest(move.played))
        if self.gap or move.kind == UNSEEN:
            self.gap = self.gap or entry
        else:
            self._judge(entry, move, seat)
        self.seen |= move.played
        self.moves_made = index + 1

    def _judge(self, entry: Entry, move: Move, seat: int) -> None:
        rules, table, index = self.rules, self.tables[-1], self.moves_made
        if move.twice:
            raise _Slip("duplicate-card", "line", _lowest(move.twice))
        if self.shown:
            self._take_from_hand(move.played, seat)
        used = self._find(table, move) if move.stacks or move.named & ~table.loose else ()
        foul = foul_in(rules, table, seat, move, used)
        table = after(rules.values, table, seat, move, used)
        if table.builds and owns_build(table, seat):
            hand, partner = self.hands.after_move(index), self.partner_of(seat)
            table, duty = settle_duties(rules, table, seat, partner, move, used, hand)
            foul = foul or (duty and self._once(duty, entry, move, seat))
        if move.kind == CAPTURE:
            self.piles[seat] |= move.played | (cards_used(move, used) if used else move.named)
            self.last_capture = index
            if not (table.loose or table.builds):
                self.sweeps.append(index)
            elif move.sweep:
                foul = foul or Foul("false-sweep")
        if foul:
            self.faults.append(Fault(foul, entry, index))
        self.tables.append(table)

    def _once(self, duty: Foul, entry: Entry, move: Move, seat: int) -> Foul | None:
        """Notes a card that cannot be proved once, and not again at each later move."""
        if duty.code != "build-unproved":
            return duty
        if (seat, duty.detail) not in self._unproved or move.value == duty.detail:
            self._unproved.add((seat, duty.detail))
            self.faults.append(Fault(duty, entry, self.moves_made))
        return None

    def _take_from_hand(self, played: int, seat: int) -> None:
        shown = self.shown
        if seat in shown:
            if not shown[seat] & played:
                raise _Slip("not-in-hand", "move", _lowest(played))
            shown[seat] ^= played
            if not (shown[seat] or self.is_position):
                del shown[seat]
        elif any(cards & played for cards in shown.values()):
            raise _Slip("duplicate-card", "shown", _lowest(played))

    def _find(self, table: Table, move: Move) -> tuple[Build, ...]:
        """The builds that a move names, once all that it names is found on the table."""
        used = builds_used(table, move)
        for build in used:
            if build.value in move.stacks and build.cards & move.named:
                raise _Slip("duplicate-card", "stack", _lowest(build.cards & move.named))
        if move.named and (missing := move.named & ~table.cards):
            first = next(card for card in cards_written(move) if missing >> card & 1)
            raise _Slip("not-on-table", detail=first)
        values = [build.value for build in used]
        for value in move.stacks:
            if values.count(value) < move.stacks.count(value):
                raise _Slip("no-such-build", "again" if value in values else "", value)
        return used

    def _other(self, entry: Entry) -> None:
        statement = entry.statement
        if isinstance(statement, Cards):
            if entry.seat is None:
                self._lay_table(statement.cards)
            elif not self.gap:
                self._show_hand(statement.cards, entry.seat)
        elif statement is UNREADABLE:
            raise _Slip("unreadable")
        elif statement is GAP:
            self.gap = self.gap or entry
        elif isinstance(statement, StandingBuild) and not self.gap:
            self._lay_build(entry, statement)
        elif isinstance(statement, Ruling) and statement.action in ("wins", "ends"):
            self._barred = Foul("play-after-end", detail=entry.line)
        elif isinstance(statement, Naming) and statement.kind == "dealer":
            if entry.seat != self.seat_of(-1):
                raise _Slip("out-of-turn", "dealer", self.seat_of(-1))

    def _new_cards(self, cards: tuple[int, ...] | list[int], holder: int | None = None) -> int:
        """Checks that cards which a line brings into the deal are nowhere else."""
        mask = mask_of(cards)
        if mask.bit_count() < len(cards) and (twice := repeated(cards)):
            raise _Slip("duplicate-card", "line", _lowest(twice))
        if mask & self.seen:
            raise _Slip("duplicate-card", "seen", _lowest(mask & self.seen))
        for seat, shown in self.shown.items():
            if seat != holder and mask & shown:
                raise _Slip("duplicate-card", "shown", _lowest(mask & shown))
        return mask

    def _lay_table(self, cards: tuple[int, ...]) -> None:
        if self._has_table or self.moves_made:
            raise _Slip("wrong-card-count", "second-table")
        mask = self._new_cards(cards)
        if len(cards) != CARDS_ON_THE_TABLE and not self.is_position:
            raise _Slip("wrong-card-count", "table", len(cards))
        self._has_table = True
        if self._barred and self._barred.why == "no-table":
            self._barred = None
        self.seen |= mask
        self.tables[0] = Table(mask, self.tables[0].builds)

    def _lay_build(self, entry: Entry, build: StandingBuild) -> None:
        cards = self._new_cards(cards_written(build))
        if foul := standing_foul(self.rules, cards, build.value):
            self.faults.append(Fault(foul, entry, 0))
        multiple = count_groups(self.rules.values, cards, build.value) > 1
        owner = entry.seat if build.value in self.rules.values.takers else None
        loose, builds = self.tables[0]
        self.seen |= cards
        self.tables[0] = Table(loose, (*builds, Build(build.value, cards, owner, multiple)))

    def _show_hand(self, cards: tuple[int, ...], seat: int) -> None:
        made = self.moves_made
        in_this_hand = made if self.is_position else made % (CARDS_IN_A_HAND * self.players)
        played = len(range((seat - self._leader) % self.players, in_this_hand, self.players))
        due = CARDS_IN_A_HAND - played if made < self.length else 0
        fewest = (0 if played else 1) if self.is_position else due
        if not fewest <= len(cards) <= due:
            raise _Slip("wrong-card-count", "hand", due)
        mask = self._new_cards(cards, seat)
        if self.shown.get(seat, mask) != mask:
            differing = mask & ~self.shown[seat] or self.shown[seat] & ~mask
            raise _Slip("not-in-hand", "hand", _lowest(differing))
        if mask or self.is_position:
            self.shown[seat] = mask


def replay(script: Script, rules: Rules, sides: Sides) -> Play:
    play = Play(script, rules, sides, None)
    stopped_at = play.run()
    if stopped_at is not None:
        # The hands drew on lines past the slip, which cannot be trusted: judge again without.
        play = Play(script, rules, sides, stopped_at)
        play.run()
    return play
