"""The state of a deal: whose turn it is, and where each card is known to be.

A state never changes. `play.apply` gives the next one.
"""

from dataclasses import dataclass
from typing import Final, NamedTuple

from casino_notation.model import Move, Sides, seats_from
from casino_notation.model.cards import PACK

from .rules import Rules


class Build(NamedTuple):
    value: int
    cards: int
    owner: int | None
    multiple: bool
    #: The partners, if one of them owns it and nothing shows which. `owner` is then None.
    either_of: tuple[int, ...] = ()


class Table(NamedTuple):
    loose: int = 0
    builds: tuple[Build, ...] = ()

    @property
    def cards(self) -> int:
        cards = self.loose
        for build in self.builds:
            cards |= build.cards
        return cards


class Hand(NamedTuple):
    """What is known of a hand."""

    cards: int
    #: How many more cards it has, or may have, and the set that those could come from.
    unknown: int = 0
    possible: int = 0

    def without(self, played: int) -> "Hand":
        cards, unknown, possible = self
        if cards & played:
            return tuple.__new__(Hand, (cards ^ played, unknown, possible))
        return Hand(cards, unknown - 1, possible & ~played) if unknown > 1 else Hand(cards)


#: For asking what the table alone allows.
ANY_HAND = Hand(0, PACK.bit_count(), PACK)


class Capture(NamedTuple):
    #: Counted from 0.
    move: int
    seat: int
    #: With the card that took them.
    cards: int
    is_sweep: bool


@dataclass(slots=True, unsafe_hash=True)
class Setup:
    """What stays the same through a deal."""

    rules: Final[Rules]
    sides: Final[Sides]
    players: Final[int]
    leader: Final[int]
    #: A position is one hand out of a deal, with any cards on the table.
    is_position: Final[bool]
    moves_in_a_hand: Final[int]
    moves_in_all: Final[int]
    #: The seat that makes each move: clockwise from the leader, unless an arbiter has ruled.
    order: Final[tuple[int, ...]]
    #: The seats that get cards, clockwise from the leader: all, unless a player has left.
    seats: Final[tuple[int, ...]]

    @property
    def dealer(self) -> int:
        return self.seats[-1]


# Final, as a move is: a frozen class takes far longer to make.
@dataclass(slots=True)
class State:
    setup: Final[Setup]
    turn: Final[int]
    moves_made: Final[int] = 0
    loose: Final[int] = 0
    builds: Final[tuple[Build, ...]] = ()
    #: Every card that has been on the table or has been played.
    seen: Final[int] = 0
    #: By seat, the cards held, or None if they have not been shown. Empty if no hand has been.
    hands: Final[tuple[int | None, ...]] = ()
    captures: Final[tuple[Capture, ...]] = ()

    @property
    def table(self) -> Table:
        return Table(self.loose, self.builds)

    @property
    def is_over(self) -> bool:
        return self.moves_made >= self.setup.moves_in_all

    @property
    def starts_a_hand(self) -> bool:
        """Whether new cards are dealt now, after the deal's first hand."""
        made = self.moves_made
        return made % self.setup.moves_in_a_hand == 0 and 0 < made < self.setup.moves_in_all

    def cards_played_by(self, seat: int) -> int:
        """How many cards a seat has played from the hand that it holds now."""
        setup = self.setup
        made = self.moves_made
        start = 0 if setup.is_position else made - made % setup.moves_in_a_hand
        return setup.order[start:made].count(seat)

    def cards_held_by(self, seat: int) -> int:
        """How many cards a seat holds. In a position, how many at most."""
        if self.is_over or seat not in self.setup.seats:
            return 0
        return self.setup.rules.dealing.hand - self.cards_played_by(seat)

    def hand_of(self, seat: int) -> Hand:
        if self.hands and (cards := self.hands[seat]) is not None:
            return tuple.__new__(Hand, (cards, 0, 0))
        elsewhere = self.seen | sum(filter(None, self.hands))
        held = self.cards_held_by(seat)
        return Hand(0, held, PACK & ~elsewhere if held else 0)

    def with_hands(self, hands: tuple[int | None, ...]) -> "State":
        table = self.loose, self.builds, self.seen
        return State(self.setup, self.turn, self.moves_made, *table, hands, self.captures)

    def pile_of(self, seat: int) -> int:
        """What a seat has captured, without the leftovers."""
        return sum(capture.cards for capture in self.captures if capture.seat == seat)

    def capture_of(self, card: int) -> Capture | None:
        return next((capture for capture in self.captures if capture.cards >> card & 1), None)

    @property
    def last_capture(self) -> Capture | None:
        return self.captures[-1] if self.captures else None

    @property
    def sweeps(self) -> list[Capture]:
        return [capture for capture in self.captures if capture.is_sweep]


def before_dealing(
    rules: Rules, sides: Sides, leader: int, is_position: bool = False, away: tuple[int, ...] = ()
) -> State:
    """A deal with no card on the table yet. `dealing.py` lays them out."""
    players = len(sides) * len(sides[0])
    seats = seats_from(leader, players, away)
    in_a_hand = rules.dealing.hand * len(seats)
    in_all = in_a_hand if is_position else rules.dealing.moves
    order = seats * (in_all // len(seats))
    setup = Setup(rules, sides, players, seats[0], is_position, in_a_hand, in_all, order, seats)
    return State(setup, seats[0])


def builds_used(state: State, move: Move) -> tuple[Build, ...]:
    """The builds that a move names, by their value or by any of their cards."""
    used: tuple[Build, ...] = ()
    for build in state.builds:
        if build.value in move.stacks or build.cards & move.named:
            used += (build,)
    return used


def cards_moved(state: State, move: Move) -> int:
    """The cards that a move takes from the table, or builds with."""
    cards = move.named
    for build in state.builds:
        if build.value in move.stacks:
            cards |= build.cards
    return cards
