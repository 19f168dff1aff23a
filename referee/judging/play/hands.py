"""Works out the hands, which the scorekeeper cannot see, from the cards played later."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from casino_notation.model import Cards, Move, StandingBuild, cards_written
from casino_notation.model.cards import PACK, mask_of
from referee.game.state import Hand, Setup

from .deal_record import DealRecord


@lru_cache(maxsize=64)
def _turns_left(order: tuple[int, ...], length: int, players: int) -> list[list[tuple[int, ...]]]:
    """By moves made and by seat, the moves that the seat has still to make in that hand."""
    ends = ((made, made - made % length + length) for made in range(len(order)))
    return [
        [tuple(i for i in range(made, end) if order[i] == seat) for seat in range(players)]
        for made, end in ends
    ]


class Hands:
    """The hands of one deal, as far as its record shows them."""

    def __init__(self, record: DealRecord, setup: Setup) -> None:
        self._record, self._setup = record, setup
        self._turns = _turns_left(setup.order, setup.moves_in_a_hand, setup.players)

    def of(self, seat: int, moves_made: int) -> Hand:
        """What a seat holds when so many moves have been made. Between hands, the new cards."""
        if moves_made >= len(self._turns):
            return Hand(0)
        turns = self._turns[moves_made][seat]
        cards = self._played_at(turns)
        if cards.bit_count() == len(turns):
            return tuple.__new__(Hand, (cards, 0, 0))
        return self._with_hand_lines(seat, moves_made, cards)

    def _played_at(self, turns: Iterable[int]) -> int:
        moves, cards = self._record.moves, 0
        for index in turns:
            if index < len(moves):
                cards |= moves[index].statement.played  # type: ignore[union-attr]
        return cards

    def _with_hand_lines(self, seat: int, moves_made: int, cards: int) -> Hand:
        start = moves_made - moves_made % self._setup.moves_in_a_hand
        size = turns = len(self._turns[moves_made][seat])
        for made_then, count, shown in self._shown.get((start, seat), ()):
            turns_then = len(self._turns[made_then][seat])
            if self._setup.is_position:  # it may start with fewer cards than a whole hand
                size = count - turns_then + turns
            elif count != turns_then:
                continue
            cards |= shown
        cards &= ~self._played_at(i for i in self._turns[start][seat] if i < moves_made)
        unknown = max(size - cards.bit_count(), 0)
        return Hand(cards, unknown, self._unseen if unknown else 0)

    @cached_property
    def _shown(self) -> dict[tuple[int, int], list[tuple[int, int, int]]]:
        """The Hand lines, by their hand's first move and their seat."""
        shown: dict[tuple[int, int], list[tuple[int, int, int]]] = {}
        moves = 0
        for entry in self._record.entries:
            if isinstance(entry.statement, Move):
                moves += 1
            elif isinstance(entry.statement, Cards) and entry.seat is not None:
                start = moves - moves % self._setup.moves_in_a_hand
                line = moves, len(entry.statement.cards), mask_of(entry.statement.cards)
                shown.setdefault((start, entry.seat), []).append(line)
        return shown

    @cached_property
    def _unseen(self) -> int:
        """The cards that the record does not place anywhere."""
        seen = 0
        for entry in self._record.entries:
            if isinstance(entry.statement, Move):
                seen |= entry.statement.played
            elif isinstance(entry.statement, Cards | StandingBuild):
                seen |= mask_of(cards_written(entry.statement))
        return PACK & ~seen
