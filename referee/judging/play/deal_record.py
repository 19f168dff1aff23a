"""The record of one deal as it is to be judged: with its number, its leader and its rulings."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from casino_notation.model import Deal, Entry, Game, Mark, Move, Points, Ruling, seats_from
from referee.messages.remarks import Remark
from referee.messages.voice import Voice

#: Stands where the record of the play breaks off, though its lines go on.
GAP = Mark("gap")


class DealRecord(NamedTuple):
    game: Game
    written: Deal
    #: None for a position.
    number: int | None
    leader: int
    #: The entries that count: without the moves that were taken back.
    entries: tuple[Entry, ...]
    moves: list[Entry]
    #: The entries that are neither moves nor Hand lines, and all but the moves by their kind.
    others: list[Entry]
    kinds: dict[str, list[Entry]]
    #: Each `stands` ruling, by the line that it lets stand.
    pardons: dict[int, Entry]
    #: What is wrong with its number, its dealer and its rulings.
    remarks: list[Remark]
    void: bool = False
    #: The ruling that sets its points, if one does.
    score_ruling: Entry | None = None
    #: The seats of those who have left the game. Each is a side too, since no team leaves.
    away: tuple[int, ...] = ()
    #: Its entries with a smudge in the piles read otherwise, where that gives the same score.
    other_readings: tuple[tuple[Entry, ...], ...] = ()

    @staticmethod
    def as_written(
        game: Game, deal: Deal, number: int | None, leader: int, away: tuple[int, ...] = ()
    ) -> "DealRecord":
        lines = _sorted_out(deal.entries)
        return DealRecord(game, deal, number, leader, deal.entries, *lines, {}, [], away=away)

    @property
    def say(self) -> Voice:
        return Voice(self.game)

    @property
    def heading(self) -> Entry:
        return self.written.heading

    def with_entries(self, entries: tuple[Entry, ...]) -> "DealRecord":
        moves, others, kinds = _sorted_out(entries)
        return self._replace(entries=entries, moves=moves, others=others, kinds=kinds)

    def led(self) -> "DealRecord":
        """With the leader that a Dealer line or the first label shows, if one does."""
        first = self.moves[0].seat if self.moves else None
        if dealers := self.named("dealer"):
            first = self.seats_from((dealers[0].seat or 0) + 1)[0]
        elif first is not None and self.number is not None and self.moves[0].line in self.pardons:
            first = self._leader_by_later_moves(first)
        is_other = first is not None and first != self.leader and first not in self.away
        return self._replace(leader=first or 0) if is_other else self

    def seats_from(self, first: int) -> tuple[int, ...]:
        """Those who take part in the deal, clockwise."""
        return seats_from(first, len(self.game.players), self.away)

    @property
    def dealer(self) -> int:
        return self.seats_from(self.leader)[-1]

    def _leader_by_later_moves(self, first: int) -> int:
        """A first move that stands was out of turn, if most turns go round from another player."""
        shown = [
            (entry, self.seats_from(entry.seat)[-made % len(self.seats_from(first))])
            for made, entry in enumerate(self.moves)
            if entry.seat is not None
        ]
        others = [(entry, leader) for entry, leader in shown if leader != first]
        if not others or others[0][0].line in self.pardons:
            return first
        moves = Counter(leader for _, leader in shown)
        return max(moves, key=lambda leader: (moves[leader], leader == self.leader))

    def named(self, kind: str) -> Sequence[Entry]:
        """The entries of one kind, such as `hand`, `score` or `ruling`."""
        return self.kinds.get(kind, ())

    def move_at(self, index: int) -> Move:
        move = self.moves[index].statement
        assert isinstance(move, Move)
        return move


def points_in(entry: Entry) -> Points:
    """For a line of points, or a ruling that sets a score."""
    points = entry.statement.score if type(entry.statement) is Ruling else entry.statement
    assert isinstance(points, Points)
    return points


def rulings_in(entries: Iterable[Entry]) -> list[tuple[Entry, Ruling]]:
    return [(entry, entry.statement) for entry in entries if type(entry.statement) is Ruling]


def _sorted_out(
    entries: tuple[Entry, ...],
) -> tuple[list[Entry], list[Entry], dict[str, list[Entry]]]:
    moves, others = [], []
    kinds: dict[str, list[Entry]] = {}
    for entry in entries:
        if type(entry.statement) is Move:
            moves.append(entry)
            continue
        kind = entry.statement.kind
        kinds.setdefault(kind, []).append(entry)
        if kind != "hand":
            others.append(entry)
    return moves, others, kinds
