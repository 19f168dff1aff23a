"""Chooses between two sheets at each difference, to find the game that was really played."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from casino_notation import Finding, Game
from casino_notation.model import UNREADABLE, Entry
from casino_notation.model.findings import errors_in
from casino_notation.text.writer import line_in
from casino_notation.work import Budget, OutOfSteps
from referee.game.rules import Rules
from referee.judging.verdict import Verdict

from ..edits import Transcript, judged
from .compare import Difference
from .meaning import Sheets

#: Later lines can prove or disprove these, so they rule out no choice before the end.
_BY_HINDSIGHT = ("build-without-card", "build-abandoned", "trail-with-build", "card-unreadable")

_CLAIMS = ("result", "winner", "score", "total", "pile")

#: The indexes of the differences at which the second sheet is followed.
Choice = frozenset[int]


class Attempt(NamedTuple):
    choice: Choice
    verdict: Verdict
    #: Each error, with the first sheet's line at which it stands.
    errors: list[tuple[int, Finding]]


def _fullness(attempt: Attempt) -> tuple[bool, bool]:
    return attempt.verdict.finished, attempt.verdict.status == "valid"


def _is_a_ruling(entry: Entry, verdict: Verdict) -> bool:
    refused = (at.entry.line for at in verdict.remarks if at.code == "bad-ruling")
    return entry.statement.kind == "ruling" and entry.line not in refused


def _is_a_heading(entry: Entry) -> bool:
    return entry.statement.kind in ("tag", "deal")


def _lines_in_parts(game: Game) -> dict[int, list[Entry]]:
    """The entries of each line that has several, as `Deal 1: 7-4` and `Tom wins 22-11` do."""
    parts = game.entries_by_line()
    faulty = {error.line for error in errors_in(game.findings)}
    return {line: some for line, some in parts.items() if some[1:] and line not in faulty}


class Merge:
    """`rules` replaces those that the sheets state."""

    def __init__(
        self, sheets: Sheets, differences: Sequence[Difference], rules: Rules | None, budget: Budget
    ) -> None:
        self._sheets, self._differences = sheets, differences
        self._rules, self._budget = rules, budget
        self._first = Transcript.of(sheets.verdicts[0].game)
        self._parts = _lines_in_parts(sheets.verdicts[0].game)
        #: By difference, the sheet that alone has a ruling there, if that bears on the result.
        self._rulings = {
            number: sheet
            for number, difference in enumerate(() if sheets.come_out_alike() else differences)
            for sheet, entry in enumerate(difference.entries)
            if entry and None in difference.entries and _is_a_ruling(entry, sheets.verdicts[sheet])
        }
        self._tried: dict[Choice, Attempt] = {}
        faults = (
            {(e.code, e.deal, e.move) for e in errors_in(v.findings) if e.move}
            for v in sheets.verdicts
        )
        #: A foul that both sheets have speaks against neither.
        self._shared = set.intersection(*faults)
        with suppress(OutOfSteps):
            self._search()
        self._is_exhausted = budget.is_spent

    def _attempt(self, choice: Choice) -> Attempt:
        if choice not in self._tried:
            self._budget.spend(0)  # raises if it is spent, so that the lines are not read in vain
            sheet = self._sheet(choice)
            verdict = judged(sheet.game(), self._rules, self._budget)
            errors = [(sheet.number_of(error.line), error) for error in errors_in(verdict.findings)]
            self._tried[choice] = Attempt(choice, verdict, errors)
        return self._tried[choice]

    def _sheet(self, choice: Choice) -> Transcript:
        game, chosen = self._sheets.verdicts[0].game, [self._differences[n] for n in sorted(choice)]
        dropped = {line for difference in chosen for line in difference.dropped}
        replaced = [e for d in chosen if (e := d.entries[0]) and d.dropped == (e.line,)]
        lines: list[tuple[int, str]] = []
        last: list[tuple[int, str]] = []
        for number, text in self._first.lines:
            gone = [entry for entry in replaced if entry.line == number]
            if number in self._parts and (gone or number not in dropped):
                for part in (part for part in self._parts[number] if part not in gone):
                    is_below = any(map(_is_a_heading, gone)) and not _is_a_heading(part)
                    (last if is_below else lines).append((number, line_in(game, part)))
            elif number not in dropped:
                lines.append((number, text))
        added = (pair for difference in chosen for pair in difference.added)
        for after, entry in sorted(added, key=lambda pair: pair[1].line):
            theirs = self._sheets.as_on_the_first(1, entry)
            text = entry.text if entry.statement is UNREADABLE else line_in(game, theirs)
            lines.append((after, text))
        return self._first.with_lines(sorted(lines + last, key=lambda line: line[0]))

    def _search(self) -> None:
        """Goes through the differences in order, and gives up a choice once it has failed."""
        numbers = [n for n, d in enumerate(self._differences) if d.lines]
        # For each depth, the line above which no later choice can change an error. A ruling that
        # is still to be chosen can change any line above it.
        settled, line = [], float("inf")
        for number in reversed(numbers):
            difference = self._differences[number]
            is_ruling = any(e and e.statement.kind == "ruling" for e in difference.entries)
            line = 0 if is_ruling else min(line, *difference.lines)
            settled.append(line)
        settled.reverse()
        # A result alone clashes with the deals below it, until they have given way too.
        waiting: list[tuple[int, Choice]] = [(len(numbers), frozenset(numbers)), (0, frozenset())]
        while waiting:
            depth, choice = waiting.pop()
            errors = self._own_errors(self._attempt(choice))
            if depth < len(numbers):
                if not any(at < settled[depth] and e.code not in _BY_HINDSIGHT for at, e in errors):
                    waiting += [(depth + 1, choice | {numbers[depth]}), (depth + 1, choice)]

    def _own_errors(self, attempt: Attempt) -> list[tuple[int, Finding]]:
        return [(at, e) for at, e in attempt.errors if (e.code, e.deal, e.move) not in self._shared]

    def _sound(self) -> list[Attempt]:
        """The games with no error, but for those that another only fills the gaps of."""
        sound = [a for a in self._tried.values() if not (a.errors or self._drops_a_claim(a.choice))]
        gaps = {number for number, d in enumerate(self._differences) if d.is_a_gap}
        best: dict[tuple[Choice, Choice], tuple[bool, bool]] = {}
        for attempt in sound:
            known = attempt.choice - gaps, self._rulings_dropped(attempt.choice)
            best[known] = max(best.get(known, (False, False)), _fullness(attempt))

        def is_outdone(attempt: Attempt) -> bool:
            own, dropped = attempt.choice - gaps, self._rulings_dropped(attempt.choice)
            fuller = (known for known, fullness in best.items() if fullness > _fullness(attempt))
            return any(choice == own and others <= dropped for choice, others in fuller)

        return [attempt for attempt in sound if not is_outdone(attempt)]

    def _rulings_dropped(self, choice: Choice) -> Choice:
        """The differences at which a choice leaves out a ruling that one sheet rightly has."""
        return frozenset(n for n, sheet in self._rulings.items() if (n in choice) != sheet)

    def _drops_a_claim(self, choice: Choice) -> bool:
        """Whether a mix of the sheets leaves out a result or a score that a valid one has."""
        if len(choice) in (0, sum(bool(d.lines) for d in self._differences)):
            return False
        for number, difference in enumerate(self._differences):
            followed = int(number in choice)
            dropped, kept = difference.entries[1 - followed], difference.entries[followed]
            if dropped and not kept and dropped.statement.kind in _CLAIMS:
                if self._sheets.verdicts[1 - followed].status != "invalid":
                    return True
        return False

    def _second_is_sound(self) -> bool:
        return self._sheets.verdicts[1].status != "invalid"

    def merged(self) -> Verdict | None:
        """The one valid game that the sheets can make, if there is just one."""
        if self._budget.cut_short:
            return None
        sound = self._sound()
        is_broken = not sound and self._sheets.verdicts[0].status == "invalid"
        may_give_way = self._sheets.order_sides_alike() and 0 not in self._rulings.values()
        if is_broken and self._second_is_sound() and may_give_way:
            return self._sheets.verdicts[1]  # the first is too broken to take its lines one by one
        if len(sound) != 1 or self._is_exhausted or self._rulings_dropped(sound[0].choice):
            return None
        verdict = sound[0].verdict
        return replace(
            verdict, game=replace(verdict.game, preface=self._sheets.verdicts[0].game.preface)
        )

    def follows_the_second(self, number: int) -> bool:
        """At one difference, in the merged game."""
        return all(number in attempt.choice for attempt in self._sound())

    def possible(self) -> list[Verdict]:
        return [attempt.verdict for attempt in self._sound()]

    def blame(self, number: int) -> tuple[Finding | None, Finding | None] | None:
        """The error that each sheet's version of one difference leads to, when all else is best.

        None if the play cannot be followed that far, or the budget is spent.
        """
        difference = self._differences[number]
        if not difference.lines:
            return None, None
        best = min(self._sound() or self._tried.values(), key=self._badness, default=None)
        try:
            other = best and self._attempt(best.choice ^ {number})
        except OutOfSteps:
            other = None
        if not (best and other):
            return None
        lines = difference.lines
        known = {(at, error.code) for at, error in best.errors}
        here = next((error for at, error in best.errors if at in difference.dropped), None)
        there = next(
            (e for at, e in other.errors if (at, e.code) not in known or at in lines), None
        )
        stops = (
            d.replay.stop for d in best.verdict.deals if d.replay and d.number == difference.deal
        )
        if not (here or there) and any(stops):
            return None
        first, second = (there, here) if number in best.choice else (here, there)
        # A line that is part of some game without an error is not wrong, whatever it clashes with.
        followed = {number in a.choice for a in self._tried.values() if not a.errors}
        followed |= {True} if self._second_is_sound() else set()
        return None if False in followed else first, None if True in followed else second

    def _badness(self, attempt: Attempt) -> tuple[float, int]:
        errors = self._own_errors(attempt)
        return -errors[0][0] if errors else float("-inf"), len(errors)
