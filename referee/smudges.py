"""Works out cards that cannot be read on the sheet (`??`, `9?`, `?S`), before the replay.

The candidates are the cards that keep the books right and the sums true. Neither a claimed score
nor a builder's need of a card narrows them, since that would decide the dispute.
"""

from dataclasses import replace
from typing import NamedTuple

from casino_notation import Finding
from casino_notation.cards import SMUDGE, cards_in, could_be, mask_of, spell
from casino_notation.model import (
    UNSEEN,
    Cards,
    Entry,
    Move,
    Pile,
    cards_brought,
    cards_written,
    make_move,
    with_card,
)
from casino_notation.prose import listed

from .engine.piles import check_piles, hauls_from_piles
from .engine.play_findings import fault_finding, finding_of
from .engine.replay import Fault, Play, replay
from .engine.rules import Rules
from .engine.script import GAP, Remark, Script
from .engine.voice import Voice

#: The search budget, in lines replayed, so that the answer is the same on every machine.
STEPS_A_DEAL = 150_000
STEPS_A_GAME = 600_000
_MOST_SMUDGES = 200
_SUMS = ("bad-capture", "bad-build", "build-split")


class _Spot(NamedTuple):
    """A smudge: which entry it is in, and which of that entry's cards it is."""

    entry: int
    place: int
    smudge: int


class _OutOfSteps(Exception):
    pass


def _spots(entries: tuple[Entry, ...], piles: bool) -> list[_Spot]:
    return [
        _Spot(index, place, card)
        for index, entry in enumerate(entries)
        if isinstance(entry.statement, Pile) == piles
        for place, card in enumerate(cards_written(entry.statement))
        if card >= SMUDGE
    ]


def _filled(entries: tuple[Entry, ...], spot: _Spot, card: int) -> tuple[Entry, ...]:
    entry = entries[spot.entry]
    entry = entry._replace(statement=with_card(entry.statement, spot.place, card))
    return (*entries[: spot.entry], entry, *entries[spot.entry + 1 :])


def _brought(entries: tuple[Entry, ...]) -> int:
    """The cards that these lines put on the table or play."""
    return mask_of(card for entry in entries for card in cards_brought(entry))


class Clarifier:
    """Clears the smudges from the deals of one game."""

    def __init__(self, rules: Rules, say: Voice, findings: list[Finding]) -> None:
        self._findings = findings
        self._rules, self._say = rules, say
        self.steps_left = STEPS_A_GAME

    def clarify(self, script: Script) -> Script:
        """The script with each smudge replaced by its card, or by a gap in the record."""
        for piles in False, True:
            if spots := _spots(script.entries, piles):
                search = _Search(script, spots, self._rules, self._say, piles)
                search.run(min(self.steps_left, STEPS_A_DEAL))
                self.steps_left -= search.steps
                script = search.settled(self._findings)
        return script


class _Search:
    """Tries every way of filling the smudges of a deal's play, or of its piles."""

    def __init__(
        self, script: Script, spots: list[_Spot], rules: Rules, say: Voice, piles: bool
    ) -> None:
        self.steps = 0
        self._script, self._spots, self._rules, self._say = script, spots, rules, say
        self._piles = piles
        #: For each smudge, the cards that it has in some filling that works.
        self._candidates = [0] * len(spots)
        self._exhausted = False
        self._budget = 0
        #: Of the fillings that failed, the one that got furthest.
        self._furthest: tuple[Fault, Play] | None = None
        self._unreached = False

    def _replay(self, entries: tuple[Entry, ...]) -> Play:
        self.steps += len(entries) + 10
        return replay(self._script.with_entries(entries), self._rules, self._say.game.sides)

    def run(self, budget: int) -> None:
        self._budget = budget
        entries = self._script.entries
        start = self._replay(entries if self._piles else entries[: self._spots[0].entry])
        if start.slip:
            self._unreached = True
        elif len(self._spots) > _MOST_SMUDGES:
            self._exhausted = True
        else:
            try:
                self._fill(entries, ())
            except _OutOfSteps:
                self._exhausted = True

    def _choices(self, entries: tuple[Entry, ...], spot: _Spot) -> int:
        """Leaves out cards that would plainly come twice, or plainly are not there to be taken."""
        statement, seat, *_ = entries[spot.entry]
        cards = could_be(spot.smudge)
        if isinstance(statement, Pile):
            piles = (entry.statement for entry in entries if isinstance(entry.statement, Pile))
            return cards & ~mask_of(card for pile in piles for card in pile.cards)
        earlier = _brought(entries[: spot.entry])
        if isinstance(statement, Move) and spot.place:
            unseen = any(getattr(e.statement, "kind", "") == UNSEEN for e in entries[: spot.entry])
            return cards if unseen else cards & earlier
        is_hand = isinstance(statement, Cards) and seat is not None
        return cards & ~(earlier if is_hand else _brought(entries))

    def _fill(self, entries: tuple[Entry, ...], chosen: tuple[int, ...]) -> None:
        spots, depth = self._spots, len(chosen)
        if depth == len(spots):
            for index, card in enumerate(chosen):
                self._candidates[index] |= 1 << card
            return
        spot = spots[depth]
        until = spots[depth + 1].entry if depth + 1 < len(spots) else len(entries)
        self.steps += len(entries) // 4
        for card in cards_in(self._choices(entries, spot)):
            self.steps += 4
            if self.steps > self._budget:
                raise _OutOfSteps
            filled = _filled(entries, spot, card)
            if self._piles:
                fits = depth + 1 < len(spots) or self._piles_fit(filled)
            else:
                fits = until == spot.entry or self._play_fits(
                    filled[:until], mask_of((*chosen, card))
                )
            if fits:
                self._fill(filled, (*chosen, card))

    def _play_fits(self, entries: tuple[Entry, ...], chosen: int) -> bool:
        play = self._replay(entries)
        wrong = [
            fault
            for fault in play.faults
            if fault.foul.code in _SUMS and chosen & mask_of(cards_written(fault.entry.statement))
        ]
        fault = wrong[0] if wrong else play.slip
        if fault is None or fault.foul.code == "unreadable":
            return True
        if self._furthest is None or fault.entry.line > self._furthest[0].entry.line:
            self._furthest = fault, play
        return False

    def _piles_fit(self, entries: tuple[Entry, ...]) -> bool:
        play = self._replay(entries)
        if play.script.moves and not play.gap:
            return not check_piles(play, self._say)
        return not isinstance(hauls_from_piles(play, self._say), Remark)

    def settled(self, findings: list[Finding]) -> Script:
        entries = self._script.entries
        open_spots: list[_Spot] = []
        for spot, candidates in zip(self._spots, self._candidates, strict=True):
            if candidates.bit_count() == 1 and not self._exhausted:
                card = cards_in(candidates)[0]
                entries = _filled(entries, spot, card)
                message = (
                    f"{self._say.card(spot.smudge)} must be "
                    f"{self._say.card(card)}: no other card fits"
                )
                findings.append(self._finding("card-inferred", spot, message, None, candidates))
            else:
                if not (open_spots or self._unreached):
                    findings.append(self._unreadable(spot, candidates))
                open_spots.append(spot)
        if open_spots:
            entries = (
                self._without_piles(entries)
                if self._piles
                else _with_gap(entries, open_spots[0].entry)
            )
        return self._script.with_entries(entries)

    def _unreadable(self, spot: _Spot, candidates: int) -> Finding:
        name = self._say.card(spot.smudge)
        effect = (
            "the piles are left aside" if self._piles else "the deal counts as unrecorded from here"
        )
        if self._exhausted:
            message = f"{name} was not worked out: there are too many ways to read the smudges"
        elif candidates:
            message = f"{name} could be {listed(map(self._say.card, cards_in(candidates)), 'or')}"
        else:
            hint = None
            if (
                self._furthest
                and self._furthest[0].entry.line != self._script.entries[spot.entry].line
            ):
                other = fault_finding(*self._furthest, self._say)
                place = f"move {other.move}" if other.move else "a later line"
                hint = (
                    "the fault may be elsewhere: the best reading fails at "
                    f"{place}, where {other.message}"
                )
            message = f"no card fits {name}: none keeps the books right and the sums true"
            return self._finding("card-unreadable", spot, message, hint, 0)
        note = self._finding("card-unreadable", spot, message, effect, candidates)
        return replace(note, severity="note")

    def _finding(
        self, code: str, spot: _Spot, message: str, hint: str | None, cards: int
    ) -> Finding:
        entries = self._script.entries
        entry = entries[spot.entry]
        moves = sum(isinstance(e.statement, Move) for e in entries[: spot.entry + 1])
        finding = finding_of(
            Remark(code, entry, message, hint), self._say, self._script.number, focus=spot.smudge
        )
        move = moves if isinstance(entry.statement, Move) else None
        return replace(finding, move=move, cards=tuple(map(spell, cards_in(cards))))

    def _without_piles(self, entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
        rest = tuple(entry for entry in entries if not isinstance(entry.statement, Pile))
        return (
            rest
            if self._script.moves
            else (self._script.deal.heading._replace(statement=GAP), *rest)
        )


def _with_gap(entries: tuple[Entry, ...], first: int) -> tuple[Entry, ...]:
    """Marks the play as unseen from one entry on, keeping the cards that are known to be played."""
    rest = []
    for entry in entries[first:]:
        if isinstance(move := entry.statement, Move):
            entry = entry._replace(statement=make_move(UNSEEN, move.card if move.played else None))
        rest.append(entry)
    return (*entries[:first], entries[first]._replace(statement=GAP), *rest)
