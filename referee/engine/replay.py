"""Plays one deal through, keeping the books and asking the rules about each move."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from casino_notation.model import (
    CAPTURE,
    TRAIL,
    UNREADABLE,
    UNSEEN,
    Cards,
    Entry,
    Move,
    Naming,
    Ruling,
    StandingBuild,
    cards_written,
    partner_of,
    side_of,
)

from .books import Books, SlipError
from .duties import OWNER_UNKNOWN, settle_duties
from .fouls import Foul, foul_in, standing_foul
from .groups import count_groups
from .hands import Hands
from .rules import Rules
from .script import GAP, MOVES_IN_A_DEAL, Script
from .table import Build, Table, after, builds_used, cards_used

Sides = tuple[tuple[int, ...], ...]


class Fault(NamedTuple):
    """A foul or a slip, with its line and the number of moves made before it."""

    foul: Foul
    entry: Entry
    moves_made: int


class Play:
    """A deal, replayed as far as it can be. Use `replay` to get one."""

    def __init__(self, script: Script, rules: Rules, sides: Sides, trusted: int | None) -> None:
        self.script, self.rules, self.sides = script, rules, sides
        self.players = players = len(sides) * len(sides[0])
        self.hands = Hands(script, players, trusted)
        self.books = books = Books(script, players)
        self.is_position, self.length = books.is_position, books.length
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
        #: Whether all 48 moves were seen, and the books add up.
        self.is_complete = False
        self._leader = script.leader
        self._tables: list[tuple[int, tuple[Build, ...]]] = [(0, ())]
        #: The seats that own a build.
        self._owners: list[int | None] = []
        #: For each partner, a card of a build that either of them may own.
        self._in_doubt: dict[int, int] = {}
        self._unproved: set[tuple[int, int]] = set()

    @cached_property
    def tables(self) -> list[Table]:
        """The table before each move that was judged, and after the last."""
        return list(map(Table._make, self._tables))

    @property
    def last_table(self) -> Table:
        return tuple.__new__(Table, self._tables[-1])

    @property
    def moves_made(self) -> int:
        return self.books.moves_made

    @property
    def first_error(self) -> Fault | None:
        """The first foul that no ruling lets stand, or else the slip."""
        fouls = (f for f in self.faults if f.foul.code != "build-unproved")
        return next((f for f in fouls if f.entry.line not in self.script.pardons), self.slip)

    def seat_of(self, index: int) -> int:
        """Who makes a move, counted from 0."""
        return (self._leader + index) % self.players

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

    def run(self) -> None:
        entry: Entry | None = self.script.deal.heading
        entries = iter(self.script.entries)
        try:
            if self.script.deal.heading.statement is UNREADABLE:
                raise SlipError("unreadable")
            while entry := self._pass_routine_moves(entries):
                if type(move := entry.statement) is Move:
                    self._move(entry, move)
                else:
                    self._other(entry)
        except SlipError as slip:
            assert entry
            self.slip = Fault(slip.foul, entry, self.moves_made)
        self.is_complete = len(self._tables) > MOVES_IN_A_DEAL and not (self.slip or self.gap)

    def _pass_routine_moves(self, entries: Iterator[Entry]) -> Entry | None:
        """Plays the moves that raise no question, and returns the next entry, which may.

        Nine moves in ten are routine: in turn, with a fresh card, leaving the player no build, and
        either a trail or a capture that the rules have allowed before. This finds no fault itself.
        `tests/test_routine.py` shows that `_move` alone does the same.
        """
        books, rules = self.books, self.rules
        if books.barred or self.gap or self.is_position or rules.must_capture or self._in_doubt:
            return next(entries, None)
        index, seen, shown = books.moves_made, books.seen, books.shown
        tables, owners, players, allowed = (
            self._tables,
            self._owners,
            self.players,
            rules.precedents,
        )
        loose, builds = tables[-1]
        seat = (self._leader + index) % players
        for entry in entries:
            move = entry.statement
            if type(move) is not Move or index == MOVES_IN_A_DEAL:
                break
            played = move.played
            if played & seen or (entry.seat != seat and entry.seat is not None):
                break
            if shown and not shown.get(seat, 0) & played:
                break
            if move.kind == TRAIL and seat not in owners:
                loose |= played
            elif move.capture_key in allowed and (named := move.named) & loose == named:
                if not move.stacks and seat not in owners:
                    taken, staying = named, builds
                elif len(builds) == 1 and move.stacks == (builds[0].value,):
                    taken, staying = named | builds[0].cards, ()
                else:
                    break
                if named == loose and not staying:
                    self.sweeps.append(index)
                elif move.sweep:
                    break
                if staying is not builds:
                    owners.clear()
                loose, builds = loose ^ named, staying
                self.piles[seat] |= played | taken
                self.last_capture = index
            else:
                break
            if shown and (left := shown.pop(seat) ^ played):
                shown[seat] = left
            tables.append((loose, builds))
            seen |= played
            index += 1
            seat = (seat + 1) % players
        else:
            books.moves_made, books.seen = index, seen
            return None
        books.moves_made, books.seen = index, seen
        return entry

    def _move(self, entry: Entry, move: Move) -> None:
        books = self.books
        index = books.moves_made
        seat = (self._leader + index) % self.players
        books.check_turn(move, entry.seat, seat)
        if self.gap or move.kind == UNSEEN:
            self.gap = self.gap or entry
        else:
            self._judge(entry, move, seat, index)
        books.seen |= move.played
        books.moves_made = index + 1

    def _judge(self, entry: Entry, move: Move, seat: int, index: int) -> None:
        rules, table = self.rules, self.last_table
        used = self.books.check_cards(move, seat, table)
        foul = foul_in(rules, table, seat, move, used)
        table = after(rules.values, table, seat, move, used)
        self._owners = [build.owner for build in table.builds] if table.builds else []
        if seat in self._owners:
            hand, partner = self.hands.after_move(index), partner_of(self.sides, seat)
            settled, duty = settle_duties(rules, table, seat, partner, move, used, hand)
            foul = foul or (duty and self._once(duty, entry, move, seat))
            if settled is not table:
                table, self._owners = settled, [build.owner for build in settled.builds]
        if move.kind == CAPTURE:
            self.piles[seat] |= move.played | cards_used(move, used)
            self.last_capture = index
            if not (table.loose or table.builds):
                self.sweeps.append(index)
            elif move.sweep:
                foul = foul or Foul("false-sweep")
        elif move.kind == TRAIL and seat in self._in_doubt and not rules.owner_trails:
            unowned = (
                b for b in table.builds if b.owner is None and b.cards & self._in_doubt[seat]
            )
            foul = foul or next((OWNER_UNKNOWN._replace(detail=b.value) for b in unowned), None)
        if foul:
            self.faults.append(Fault(foul, entry, index))
        self._tables.append((table.loose, table.builds))

    def _once(self, duty: Foul, entry: Entry, move: Move, seat: int) -> Foul | None:
        """Notes a card that cannot be proved once, and not again at each later move."""
        if duty.code != "build-unproved":
            return duty
        if duty is OWNER_UNKNOWN:
            self._in_doubt |= dict.fromkeys(self.sides[side_of(self.sides, seat)], move.played)
        elif (seat, duty.detail) not in self._unproved or move.value == duty.detail:
            self._unproved.add((seat, duty.detail))
            self.faults.append(Fault(duty, entry, self.moves_made))
        return None

    def _other(self, entry: Entry) -> None:
        statement = entry.statement
        if isinstance(statement, Cards):
            if entry.seat is None:
                self._tables[0] = self.books.lay_table(statement.cards), self._tables[0][1]
            elif not self.gap:
                self.books.show_hand(statement.cards, entry.seat)
        elif statement is UNREADABLE:
            raise SlipError("unreadable")
        elif statement is GAP:
            self.gap = self.gap or entry
        elif isinstance(statement, StandingBuild) and not self.gap:
            self._lay_build(entry, statement)
        elif isinstance(statement, Ruling) and statement.ends_game:
            self.books.barred = Foul("play-after-end")
        elif isinstance(statement, Naming) and statement.kind == "dealer":
            if entry.seat != self.seat_of(-1):
                raise SlipError("out-of-turn", "dealer", self.seat_of(-1))

    def _lay_build(self, entry: Entry, build: StandingBuild) -> None:
        cards = self.books.new_cards(cards_written(build))
        if foul := standing_foul(self.rules, cards, build.value):
            self.faults.append(Fault(foul, entry, 0))
        multiple = count_groups(self.rules.values, cards, build.value) > 1
        owner = entry.seat if build.value in self.rules.values.takers else None
        loose, builds = self._tables[0]
        self._tables[0] = loose, (*builds, Build(build.value, cards, owner, multiple))


def replay(script: Script, rules: Rules, sides: Sides) -> Play:
    play = Play(script, rules, sides, None)
    play.run()
    if slip := play.slip:
        # The hands drew on lines past the slip, which cannot be trusted: judge again without.
        trusted = next((i for i, entry in enumerate(script.entries) if entry is slip.entry), 0)
        play = Play(script, rules, sides, trusted)
        play.run()
    return play
