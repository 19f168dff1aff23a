"""Tries every way of reading the smudges in a deal."""

from typing import Literal, NamedTuple

from casino_notation.model import UNSEEN, Entry, Move, cards_brought, cards_written, with_card
from casino_notation.model.cards import SMUDGE, cards_in, could_be, mask_of
from casino_notation.work import Budget, OutOfSteps
from referee.game.fouls import Cause
from referee.game.rules import Rules
from referee.game.scoring import PRIZES, Takings, count_cards_only
from referee.messages.remarks import Remark

from ..claims.piles import check_piles, takings_from_piles
from ..play.deal_record import DealRecord
from ..play.replay import FoulAt, Replay, replay_deal

_MOST_SMUDGES = 200
_SUMS = ("bad-capture", "bad-build", "build-split")

Entries = tuple[Entry, ...]
#: The lines whose smudges are searched together. The play never waits for the others.
Lines = Literal["play", "hands", "piles"]
_LINES = {"hand": "hands", "pile": "piles"}


class Spot(NamedTuple):
    """A smudge: which entry it is in, and which of that entry's cards it is."""

    entry: int
    place: int
    smudge: int


def spots_in(entries: Entries, lines: Lines) -> list[Spot]:
    return [
        Spot(index, place, card)
        for index, entry in enumerate(entries)
        if _LINES.get(entry.statement.kind, "play") == lines
        for place, card in enumerate(cards_written(entry.statement))
        if card >= SMUDGE
    ]


def filled(entries: Entries, spot: Spot, card: int) -> Entries:
    entry = entries[spot.entry]
    entry = entry._replace(statement=with_card(entry.statement, spot.place, card))
    return (*entries[: spot.entry], entry, *entries[spot.entry + 1 :])


def _brought(entries: Entries) -> int:
    return mask_of(card for entry in entries for card in cards_brought(entry))


class SmudgeSearch:
    """A *reading* is a card for each smudge. The budget is in lines replayed."""

    def __init__(self, record: DealRecord, lines: Lines, rules: Rules, budget: Budget) -> None:
        self.spots = spots_in(record.entries, lines)
        #: For each smudge, the cards that it has in some reading that works.
        self.candidates = [0] * len(self.spots)
        #: Whether the budget ran out, and whether the books fail before any smudge.
        self.exhausted = self.unreached = False
        #: Whether it was the request's allowance that ran out, and not the game's own budget.
        self.cut_short = False
        #: The first smudge that no reading got past, and the failure that came latest.
        self.deepest = 0
        self.furthest: tuple[FoulAt, Replay] | None = None
        #: For piles, a reading for each fault that they can give. And for each score, one for
        #: each way in which the sides can hold the scoring cards.
        self.by_score: dict[object, dict[object, Entries]] = {}
        self.by_fault: dict[object, Entries] = {}
        self._record, self._piles, self._rules = record, lines == "piles", rules
        self._budget = budget
        if self.spots:
            self._run()

    def _replay(self, entries: Entries) -> Replay:
        self._budget.spend(len(entries) + 10)
        return replay_deal(self._record.with_entries(entries), self._rules)

    def _run(self) -> None:
        entries = self._record.entries
        try:
            before = entries if self._piles else entries[: self.spots[0].entry]
            self.unreached = bool(self._replay(before).stop)
            self.exhausted = len(self.spots) > _MOST_SMUDGES and not self.unreached
            if not (self.unreached or self.exhausted):
                self._fill(entries, ())
        except OutOfSteps:
            self.exhausted, self.cut_short = True, self._budget.cut_short

    def _choices(self, entries: Entries, spot: Spot) -> int:
        """Leaves out cards that would plainly come twice, or plainly are not there to be taken."""
        statement, cards = entries[spot.entry].statement, could_be(spot.smudge)
        if self._piles:
            piles = (entry.statement for entry in entries if entry.statement.kind == "pile")
            return cards & ~mask_of(card for pile in piles for card in cards_written(pile))
        earlier = entries[: spot.entry]
        if isinstance(statement, Move) and spot.place:
            unseen = any(entry.statement.kind == UNSEEN for entry in earlier)
            return cards if unseen else cards & _brought(earlier)
        if statement.kind != "hand":
            return cards & ~_brought(entries)
        replay, seat = self._replay(entries), entries[spot.entry].seat or 0
        hand = replay.hands.of(seat, sum(isinstance(e.statement, Move) for e in earlier))
        return cards & ~mask_of(cards_written(statement)) & (hand.cards | hand.possible)

    def _fill(self, entries: Entries, chosen: tuple[int, ...]) -> None:
        spots, depth = self.spots, len(chosen)
        if depth == len(spots):
            for index, card in enumerate(chosen):
                self.candidates[index] |= 1 << card
            return
        self.deepest = max(self.deepest, depth)
        spot, is_last = spots[depth], depth + 1 == len(spots)
        until = len(entries) if is_last else spots[depth + 1].entry
        self._budget.spend(len(entries) // 4)
        for card in cards_in(self._choices(entries, spot)):
            self._budget.spend(4)
            tried, cards = filled(entries, spot, card), (*chosen, card)
            if self._piles:
                fits = not is_last or self._piles_fit(tried)
            else:
                fits = until == spot.entry or self._play_fits(tried[:until], mask_of(cards))
            if fits:
                self._fill(tried, cards)

    def _play_fits(self, entries: Entries, chosen: int) -> bool:
        """A wrong sum counts against a reading whose card is in it, unless it is pardoned."""
        replay = self._replay(entries)
        sums = (at for at in replay.errors if at.foul.cause.code in _SUMS)
        own = (at for at in sums if chosen & mask_of(cards_written(at.entry.statement)))
        error = next(own, replay.stop)
        if error is None or error.foul.cause is Cause.UNREADABLE:
            return True
        if self.furthest is None or error.entry.line > self.furthest[0].entry.line:
            self.furthest = error, replay
        return False

    def _piles_fit(self, entries: Entries) -> bool:
        replay = self._replay(entries)
        if replay.record.moves and not replay.gap:
            wrong = check_piles(replay)
            takings: list[Takings] | Remark = wrong[0] if wrong else []
        else:
            takings = takings_from_piles(replay)
        if isinstance(takings, Remark):
            self.by_fault.setdefault((takings.message, takings.hint), entries)
            return False
        prizes = count_cards_only(self._rules, takings).points
        counts = ((taken.measure("most-cards"), taken.measure("most-spades")) for taken in takings)
        held = tuple(taken.cards & PRIZES for taken in takings)
        self.by_score.setdefault((prizes, *counts), {}).setdefault(held, entries)
        return True
