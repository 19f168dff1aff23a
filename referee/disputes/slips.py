"""The slips of the pen that could explain a faulty deal, steered by its bookkeeping."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from casino_notation.messages.language import N_
from casino_notation.model import (
    BUILD,
    CAPTURE,
    TRAIL,
    UNREADABLE,
    Cards,
    Entry,
    Groups,
    Item,
    Move,
    Stack,
    Statement,
    cards_brought,
    cards_written,
    make_move,
    with_card,
)
from casino_notation.model.cards import PACK, SMUDGE, cards_in, mask_of, rank_of, repeated, suit_of

from ..game.fouls import Cause
from ..game.legal import candidates, legal_among
from ..game.near_misses import pips
from ..game.play import why_not
from ..game.state import ANY_HAND, State
from ..game.worth import worth_of
from ..judging.play.replay import Replay

_MOVES_TRIED = 40
#: The rarity up to which a slip is an everyday one.
COMMON = 0.1
#: By the kind of move that was written.
_WRONG_VERBS = {
    TRAIL: N_("a capture written as a trail"),
    CAPTURE: N_("a trail written as a capture"),
    BUILD: N_("a trail written as a build"),
}


class Slip(NamedTuple):
    """One slip, and the entries that should stand in place of those at some indexes."""

    #: Its name, still to be translated.
    what: str
    #: From 0 for the commonest slips up to 1.
    rarity: float
    changes: dict[int, list[Entry]]


def _misread(written: int, meant: int) -> tuple[str, float]:
    if rank_of(written) == rank_of(meant):
        return N_("a wrong suit"), 0.0
    if suit_of(written) == suit_of(meant):
        return N_("a wrong rank"), 0.02
    return N_("a wrong card"), 0.4


class Slips:
    """Lists the single slips worth trying. None of them has been shown to work yet."""

    def __init__(self, replay: Replay) -> None:
        self._replay, self._setup = replay, replay.setup
        self._dealing = replay.setup.rules.dealing
        self._entries = entries = replay.record.entries
        #: The index among the entries of each move.
        self._at = [i for i, entry in enumerate(entries) if isinstance(entry.statement, Move)]
        brought = [card for entry in entries for card in cards_brought(entry)]
        named = mask_of(card for entry in entries for card in cards_written(entry.statement))
        self._twice = repeated(brought)
        #: The cards that the deal never plays, and those of them that it names all the same.
        self._missing = PACK & ~mask_of(brought)
        self._wanted = self._missing & named
        #: A slip lies at or before the first fault, unless it is in a card that proves a build.
        self._first = replay.errors[0].state.moves_made if replay.errors else len(self._at)
        self._stop = replay.stop.entry if replay.stop else None

    def __iter__(self) -> Iterator[Slip]:
        yield from self._wrong_cards_dealt()
        yield from self._lines_too_many()
        yield from self._lines_dropped()
        yield from self._wrong_lists()
        yield from self._wrong_labels()
        for index in reversed(range(min(self._first + 1, len(self._at), len(self._replay.states)))):
            yield from self._wrong_moves(index)
        yield from self._swaps()

    def _instead(self, at: int, statement: Statement) -> dict[int, list[Entry]]:
        return {at: [self._entries[at]._replace(statement=statement)]}

    def _with_card(self, at: int, place: int, meant: int) -> Slip:
        line = self._entries[at].statement
        changes = self._instead(at, with_card(line, place, meant))
        return Slip(*_misread(cards_written(line)[place], meant), changes)

    def _wrong_cards_dealt(self) -> Iterator[Slip]:
        """A card seen twice, or one at the fault, may stand for a card never seen."""
        few = self._missing.bit_count() <= self._dealing.table
        near = self._at[self._first : self._first + self._setup.moves_in_a_hand]
        for at, entry in enumerate(self._entries):
            for place, card in enumerate(cards_brought(entry)):
                if card >= SMUDGE:
                    continue
                suspect = self._twice >> card & 1 or (not (self._twice or few) and at in near)
                others = self._missing if suspect else 0 if self._twice else self._wanted
                for meant in cards_in(others):
                    if few or _misread(card, meant)[1] < COMMON or self._wanted >> meant & 1:
                        yield self._with_card(at, place, meant)

    def _lines_too_many(self) -> Iterator[Slip]:
        has_too_much = len(self._at) > self._dealing.moves or self._twice
        for at, entry in enumerate(self._entries):
            if at and entry == self._entries[at - 1]:
                yield Slip(N_("a line written twice"), 0.0, {at: []})
            elif self._entries[at + 1 : at + 2] == (entry,):
                continue
            elif entry is self._stop or mask_of(cards_brought(entry)) & self._twice:
                if entry.statement is UNREADABLE or has_too_much:
                    yield Slip(N_("a line too many"), 0.6, {at: []})

    def _lines_dropped(self) -> Iterator[Slip]:
        replay, entries, missing = self._replay, self._entries, self._missing
        stop = self._stop if self._stop and self._stop.statement is UNREADABLE else None
        unread = [at for at, entry in enumerate(entries) if entry is stop]
        has_no_table = self._at and not replay.record.named("table")
        if has_no_table and missing.bit_count() == self._dealing.table:
            table = Entry(Cards("table", tuple(cards_in(missing))))
            yield from (Slip(N_("a line misspelt"), 0.1, {at: [table]}) for at in unread)
            yield Slip(N_("a line dropped"), 0.1, {self._at[0]: [table, entries[self._at[0]]]})
        cards = cards_in(missing if missing.bit_count() <= 2 else self._wanted)
        if stop:
            for entry, rarity in self._moves_with(cards, replay.last.moves_made):
                yield from (Slip(N_("a line misspelt"), rarity, {at: [entry]}) for at in unread)
        elif len(self._at) < self._dealing.moves and self._at:
            for index in self._gaps():
                at = self._at[min(index, len(self._at) - 1)]
                for entry, rarity in self._moves_with(cards, index):
                    pair = [entry, entries[at]] if index < len(self._at) else [entries[at], entry]
                    yield Slip(N_("a line dropped"), rarity, {at: pair})

    def _gaps(self) -> list[int]:
        """Where a move could be missing: where the turn order breaks, if the labels show it."""
        replay = self._replay
        last = len(replay.states) - 1
        if replay.stop and replay.stop.foul.cause in (Cause.OUT_OF_TURN, Cause.OTHER_DEALER):
            return sorted({0, last})
        return list(range(last + 1))

    def _moves_with(self, cards: list[int], index: int) -> Iterator[tuple[Entry, float]]:
        replay = self._replay
        state = replace(replay.states[min(index, len(replay.states) - 1)], hands=())
        seats = [state.turn]
        labelled = any(entry.seat is not None for entry in replay.record.moves[:2])
        if index == 0 and labelled:  # without its first move, a deal seems led by the second player
            seats.append(self._setup.dealer)
        for seat in seats:
            turn = replace(state, turn=seat)
            for kind in candidates(turn, ANY_HAND, cards):
                for move in legal_among(turn, islice(kind, _MOVES_TRIED), ANY_HAND):
                    entry = Entry(move, seat if labelled else None)
                    yield entry, 0.1 + 0.2 / (4 + max(worth_of(turn, move), -3))

    def _wrong_lists(self) -> Iterator[Slip]:
        """A card too few or too many in a Table line, or anything wrong in a Hand line."""
        replay, moves = self._replay, 0
        for at, entry in enumerate(self._entries):
            moves += isinstance(entry.statement, Move)
            if not isinstance(line := entry.statement, Cards):
                continue
            if entry.seat is None:
                due = 0 if len(line.cards) >= self._dealing.table else self._missing
                spare = line.cards if len(line.cards) > self._dealing.table else ()
            else:
                end = moves - moves % (length := self._setup.moves_in_a_hand) + length
                turns = zip(replay.record.moves[moves:end], self._setup.order[moves:], strict=False)
                played = mask_of(c for e, by in turns if by == entry.seat for c in cards_brought(e))
                due = played & ~mask_of(line.cards)
                spare = tuple(
                    c for c in line.cards if not played >> c & 1 or line.cards.count(c) > 1
                )
            for place in (place for place, card in enumerate(line.cards) if card in spare):
                rest = line.cards[:place] + line.cards[place + 1 :]
                yield Slip(N_("a card too many"), 0.1, self._instead(at, Cards(line.kind, rest)))
                yield from (self._with_card(at, place, meant) for meant in cards_in(due))
            for meant in cards_in(due):
                longer = Cards(line.kind, (*line.cards, meant))
                yield Slip(N_("a card left out"), 0.1, self._instead(at, longer))

    def _wrong_labels(self) -> Iterator[Slip]:
        for at, entry in enumerate(self._entries) if self._stop else ():
            shows_the_leader = entry.statement.kind == "dealer" or at in self._at[:1]
            if entry.seat is not None and (entry is self._stop or shows_the_leader):
                for seat in set(range(self._setup.players)) - {entry.seat}:
                    yield Slip(N_("a wrong label"), 0.05, {at: [entry._replace(seat=seat)]})

    def _wrong_moves(self, index: int) -> Iterator[Slip]:
        """The same card played, with one thing otherwise, where the rules allow that."""
        replay, at = self._replay, self._at[index]
        state, move = replay.states[index], replay.record.move_at(index)
        if not move.played or move.kind not in (TRAIL, CAPTURE, BUILD):
            return
        for what, rarity, other in _variants(move, state):
            if not why_not(state, other, ANY_HAND):
                if other.kind != move.kind:  # the verb is wrong too, which is rarer
                    what, rarity = _WRONG_VERBS[move.kind], rarity + 0.1
                yield Slip(what, rarity, self._instead(at, other))

    def _swaps(self) -> Iterator[Slip]:
        entries, players = self._entries, len(self._setup.seats)
        last = min(self._first + self._setup.moves_in_a_hand, len(self._at))
        for index in reversed(range(last)):
            for apart, rarity in (1, 0.08), (players, 0.3):
                if index + apart >= len(self._at):
                    continue
                here, there = self._at[index], self._at[index + apart]
                first, second = entries[here], entries[there]
                yield Slip(N_("two moves swapped"), rarity, {here: [second], there: [first]})
                if first.seat != second.seat:
                    one, other = second._replace(seat=first.seat), first._replace(seat=second.seat)
                    yield Slip(N_("two moves swapped"), 0.2, {here: [one], there: [other]})
                    yield Slip(N_("two labels swapped"), 0.25, {here: [other], there: [one]})


def _replaced(groups: Groups, which: int, place: int, *items: Item) -> Groups:
    group = (*groups[which][:place], *items, *groups[which][place + 1 :])
    return tuple(filter(None, (*groups[:which], group, *groups[which + 1 :])))


def _with_item(move: Move, item: Item) -> Groups:
    """Puts an item in the group that it completes, or else in one of its own."""
    card = move.card or 0
    value = move.value or rank_of(card)
    for which, group in enumerate(move.groups):
        joined = pips((*group, item))
        if joined == value or (move.kind == BUILD and joined + rank_of(card) == value):
            return _replaced(move.groups, which, len(group), item)
    return (*move.groups, (item,))


def _variants(move: Move, state: State) -> Iterator[tuple[str, float, Move]]:
    def remade(groups: Groups, value: int = move.value) -> Move:
        if not groups:
            return make_move(TRAIL, move.card)
        kind = CAPTURE if move.kind == TRAIL else move.kind
        return make_move(kind, move.card, groups, value, move.sweep)

    others: list[Item] = [Stack(b.value) for b in state.builds if b.value not in move.stacks]
    others += cards_in(state.table.cards & ~move.named)
    for which, group in enumerate(move.groups):
        for place, item in enumerate(group):
            yield N_("a card too many"), 0.1, remade(_replaced(move.groups, which, place))
            for meant in others:
                what, rarity = N_("a wrong card"), 0.4
                if isinstance(item, int) and isinstance(meant, int):
                    what, rarity = _misread(item, meant)
                elif isinstance(item, Stack) and isinstance(meant, Stack):
                    what, rarity = N_("a wrong build value"), 0.05
                yield what, rarity, remade(_replaced(move.groups, which, place, meant))
    for meant in others:
        yield N_("a card left out"), 0.1, remade(_with_item(move, meant))
    for value in state.setup.rules.values.takers if move.kind == BUILD else ():
        if value != move.value:
            yield N_("a wrong build value"), 0.05, remade(move.groups, value)
    if move.sweep:
        yield N_("a sweep marked wrongly"), 0.15, replace(move, sweep=False)
