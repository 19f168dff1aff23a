"""Lines up the moves of one deal on two sheets, with as few differences as there can be."""

import heapq
from collections.abc import Iterator
from typing import Literal, NamedTuple

from casino_notation.model import UNREADABLE, UNSEEN, Entry, Move
from referee.game.play import is_sweep
from referee.game.rules import Rules
from referee.game.state import State, cards_moved
from referee.judging.deal_verdict import DealVerdict
from referee.judging.play.replay import Replay

#: Far more than a deal has. It bounds the work of lining up the sheets.
_MOST_MOVES = 120
#: How far apart two moves may be that have changed places.
_FURTHEST_SWAP = 8


class InStep(NamedTuple):
    """Moves that go together, by their indexes on each sheet."""

    kind: Literal["same", "differ", "swapped", "first", "second"]
    first: tuple[int, ...]
    second: tuple[int, ...]


class Moves:
    """One sheet's moves in a deal, with the table before each as far as it can be followed.

    A line that cannot be read counts as a move, since it most likely was one.
    """

    def __init__(self, deal: DealVerdict, rules: Rules) -> None:
        written = {entry.line: entry for entry in deal.record.written.entries}
        # A smudge that was not worked out has turned the moves after it into unseen ones.
        entries = (
            written[e.line] if e.statement.kind == UNSEEN else e for e in deal.record.entries
        )
        record = deal.record.with_entries(tuple(entries))
        replay = deal.replay or Replay(deal.record, rules)
        states = iter(replay.as_written(record))
        self.entries: list[Entry] = []
        self.states: list[State] = []
        state = next(states)
        for entry in record.entries:
            if isinstance(entry.statement, Move) or entry.statement is UNREADABLE:
                self.entries.append(entry)
                self.states.append(state)
                state = state if entry.statement is UNREADABLE else next(states)
        del self.entries[_MOST_MOVES:]


class Lineup:
    """`seats` gives the first sheet's number for each seat on the second."""

    def __init__(self, one: Moves, other: Moves, seats: list[int]) -> None:
        self._one, self._other, self._seats = one, other, seats

    def _same_move(self, i: int, j: int) -> bool:
        a, b = self._one.entries[i].statement, self._other.entries[j].statement
        if not (isinstance(a, Move) and isinstance(b, Move)):
            return a is b and self._one.entries[i].text == self._other.entries[j].text
        if (a.card, a.kind, a.value, a.twice) != (b.card, b.kind, b.value, b.twice):
            return False
        # Once the sheets have parted, [9] may hold other cards on each. Either table will do.
        states = self._one.states[i], self._other.states[j]
        if a.sweep != b.sweep and not any(is_sweep(state, a) for state in states):
            return False
        return (a.named, sorted(a.stacks)) == (b.named, sorted(b.stacks)) or any(
            cards_moved(state, a) == cards_moved(state, b) and _has_stacks(state, a, b)
            for state in states
        )

    def _same(self, i: int, j: int) -> bool:
        ours, theirs = self._one.entries[i].seat, self._other.entries[j].seat
        same_player = ours is None or theirs is None or ours == self._seats[theirs]
        return same_player and self._same_move(i, j)

    def _card(self, sheet: Moves, index: int) -> int | None:
        move = sheet.entries[index].statement
        return move.card if isinstance(move, Move) else None

    def _steps(self, i: int, j: int, ends: tuple[int, int]) -> Iterator[tuple[float, list[InStep]]]:
        """Each way to go on from a pair of moves, with its cost."""
        if i < ends[0] and j < ends[1]:
            if self._same(i, j):
                yield 0, [InStep("same", (i,), (j,))]
                return
            same_card = self._card(self._one, i) == self._card(self._other, j)
            yield 0.9 if same_card else 1.1, [InStep("differ", (i,), (j,))]
            for gap in range(1, min(_FURTHEST_SWAP + 1, ends[0] - i, ends[1] - j)):
                if self._same_move(i, j + gap) and self._same_move(i + gap, j):
                    between = [
                        InStep("same" if self._same(i + n, j + n) else "differ", (i + n,), (j + n,))
                        for n in range(1, gap)
                    ]
                    swap = InStep("swapped", (i, i + gap), (j, j + gap))
                    yield 1 + sum(match.kind != "same" for match in between), [swap, *between]
        if i < ends[0]:
            yield 1, [InStep("first", (i,), ())]
        if j < ends[1]:
            yield 1, [InStep("second", (), (j,))]

    def matches(self) -> list[InStep]:
        """The cheapest way through both sheets. Moves in a row that one lacks are one match."""
        ends = len(self._one.entries), len(self._other.entries)
        queue: list[tuple[float, int, int, tuple[InStep, ...]]] = [(0, 0, 0, ())]
        reached = set()
        while True:
            cost, back_i, back_j, path = heapq.heappop(queue)
            i, j = -back_i, -back_j  # of equal costs, the furthest comes first
            if (i, j) == ends:
                return _in_runs(path)
            if (i, j) not in reached:
                reached.add((i, j))
                for more, step in self._steps(i, j, ends):
                    next_i = i + sum(len(match.first) for match in step)
                    next_j = j + sum(len(match.second) for match in step)
                    heapq.heappush(queue, (cost + more, -next_i, -next_j, (*path, *step)))


def _in_runs(path: tuple[InStep, ...]) -> list[InStep]:
    runs: list[InStep] = []
    for match in path:
        if runs and runs[-1].kind == match.kind in ("first", "second"):
            before = runs.pop()
            match = InStep(match.kind, before.first + match.first, before.second + match.second)
        runs.append(match)
    return runs


def _has_stacks(state: State, *moves: Move) -> bool:
    """Whether the builds that the moves name are there, and none is named by its cards too."""
    values = {build.value for build in state.builds}
    return all(
        values.issuperset(move.stacks)
        and not any(b.cards & move.named for b in state.builds if b.value in move.stacks)
        for move in moves
    )
