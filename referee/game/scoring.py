"""Counts a deal's points (rules 13 and 14)."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from casino_notation.model import side_of
from casino_notation.model.cards import PACK, SPADES, card_named, mask_of

from .rules import Rules
from .state import State
from .values import BIG_CASINO, LITTLE_CASINO

#: The cards that score by themselves, by category, in the order that they are counted out.
PRIZE_CARDS = {
    BIG_CASINO: "big-casino",
    LITTLE_CASINO: "little-casino",
    **{card_named(ace): "ace" for ace in ("AS", "AC", "AH", "AD")},
}
PRIZES = mask_of(PRIZE_CARDS)
_COUNTING_ORDER = ["most-cards", "most-spades", *PRIZE_CARDS, "last-capture", "sweep"]


class Takings(NamedTuple):
    """What one side has taken in a deal."""

    size: int
    spades: int
    #: Its cards, or at least those that score.
    cards: int
    #: For each sweep that may count, its move, counted from 0, if that is known.
    sweeps: tuple[int | None, ...]
    last: bool
    #: Where nobody counted, whether no side has more. `size` or `spades` is then a lower bound.
    leads_in_cards: bool | None = None
    leads_in_spades: bool | None = None

    def measure(self, category: str) -> int:
        """What sides are compared by for `most-cards` or `most-spades`. It may be no count."""
        if category == "most-cards":
            return self.size if self.leads_in_cards is None else self.leads_in_cards
        return self.spades if self.leads_in_spades is None else self.leads_in_spades


class Stakes(NamedTuple):
    """What earlier deals mean for this one."""

    #: Tied points that are added to the prizes for most cards and most spades.
    cards: int = 0
    spades: int = 0
    sweeps_count: bool = True
    #: The sides that have left the game.
    away: tuple[int, ...] = ()


class Award(NamedTuple):
    category: str
    side: int
    points: int
    card: int | None = None
    move: int | None = None


class Count(NamedTuple):
    """A deal's points, and how they come about."""

    takings: list[Takings]
    awards: list[Award]
    points: tuple[int, ...]
    #: The points for most cards and most spades that are carried to the next deal.
    carried: tuple[int, int]

    def numbers(self, category: str) -> list[int] | None:
        """Each side's count for `most-cards` or `most-spades`, or None if nobody counted."""
        first = self.takings[0]
        lead = first.leads_in_cards if category == "most-cards" else first.leads_in_spades
        return [taken.measure(category) for taken in self.takings] if lead is None else None


def card_points(rules: Rules) -> dict[int, int]:
    """The cards that score under these rules, each with its points."""
    return _card_points(rules.big_casino, rules.little_casino, rules.ace)


@lru_cache(maxsize=32)
def _card_points(big_casino: int, little_casino: int, ace: int) -> dict[int, int]:
    points = {"big-casino": big_casino, "little-casino": little_casino, "ace": ace}
    return {card: points[category] for card, category in PRIZE_CARDS.items() if points[category]}


def takings_of(cards: int, sweeps: tuple[int | None, ...] = (), last: bool = False) -> Takings:
    return Takings(cards.bit_count(), (cards & SPADES).bit_count(), cards, sweeps, last)


def last_move_to_sweep(state: State) -> int:
    """The last move, counted from 0, whose sweep may count."""
    setup = state.setup
    return (
        setup.rules.dealing.moves - 1 - setup.moves_in_a_hand * (not setup.rules.last_hand_sweeps)
    )


def takings_in(state: State) -> list[Takings]:
    """Rule 13: when the deal is over, the cards left go to whoever captured last."""
    last, last_to_sweep = last_side(state), last_move_to_sweep(state)
    takings = []
    for side, seats in enumerate(state.setup.sides):
        cards = state.table.cards if side == last and is_played_out(state) else 0
        sweeps: tuple[int, ...] = ()
        for move, seat, captured, is_sweep in state.captures:
            if seat in seats:
                cards |= captured
                if is_sweep and move <= last_to_sweep:
                    sweeps += (move,)
        takings.append(takings_of(cards, sweeps, side == last))
    return takings


def is_played_out(state: State) -> bool:
    """A position never is, since it is only a part of a deal."""
    return state.is_over and not state.setup.is_position


def last_side(state: State) -> int | None:
    """The side that captured last."""
    return side_of(state.setup.sides, state.captures[-1].seat) if state.captures else None


def the_leaders(numbers: Sequence[int]) -> list[int]:
    """The side that has the most, or those that are level for it."""
    most = max(numbers)
    return [side for side, number in enumerate(numbers) if number == most]


def card_awards(rules: Rules, takings: list[Takings]) -> list[Award]:
    points = card_points(rules).items()
    return [
        tuple.__new__(Award, (PRIZE_CARDS[card], side, worth, card, None))
        for side, taken in enumerate(takings)
        for card, worth in points
        if taken.cards >> card & 1
    ]


def count_cards_only(rules: Rules, takings: list[Takings]) -> Count:
    """The aces and casinos, which is all that can be counted before a deal's end."""
    awards = card_awards(rules, takings)
    return Count(takings, awards, points_of(awards, len(takings)), (0, 0))


def place_in_the_count(award: Award) -> int:
    return _COUNTING_ORDER.index(award.category if award.card is None else award.card)


def in_counting_order(awards: list[Award]) -> list[Award]:
    return sorted(awards, key=place_in_the_count)


def _majority(
    rules: Rules, category: str, takings: list[Takings], prize: int
) -> tuple[list[Award], int]:
    """Who gets the prize for most cards or most spades, and what is carried of it."""
    level = the_leaders([taken.measure(category) for taken in takings])
    if len(level) > 1 and rules.ties != "split":
        return [], prize if rules.ties == "carry" else 0
    share = prize // len(level)
    return [Award(category, side, share) for side in level if share], 0


def count_deal(rules: Rules, takings: list[Takings], stakes: Stakes) -> Count:
    for_cards = _majority(rules, "most-cards", takings, rules.most_cards + stakes.cards)
    for_spades = _majority(rules, "most-spades", takings, rules.most_spades + stakes.spades)
    awards = for_cards[0] + for_spades[0] + card_awards(rules, takings)
    if rules.last_capture:
        awards += [
            Award("last-capture", s, rules.last_capture) for s, t in enumerate(takings) if t.last
        ]
    if rules.sweeps and stakes.sweeps_count:
        made = (len(taken.sweeps) for side, taken in enumerate(takings) if side not in stakes.away)
        cancelled = min(made) if rules.sweeps_cancel else 0
        for side, taken in enumerate(takings):
            awards += [
                Award("sweep", side, rules.sweeps, None, m) for m in taken.sweeps[cancelled:]
            ]
    return Count(takings, awards, points_of(awards, len(takings)), (for_cards[1], for_spades[1]))


def points_of(awards: list[Award], sides: int) -> tuple[int, ...]:
    points = [0] * sides
    for award in awards:
        points[award.side] += award.points
    return tuple(points)


def most_points(rules: Rules, stakes: Stakes) -> int:
    """The most that a deal can give out. At best every other move is a sweep."""
    sweeps = rules.sweeps * (rules.dealing.moves // 2) if stakes.sweeps_count else 0
    majorities = rules.most_cards + rules.most_spades + stakes.cards + stakes.spades
    return majorities + sum(card_points(rules).values()) + rules.last_capture + sweeps


def least_points(state: State, stakes: Stakes) -> tuple[int, ...]:
    """The points that each side has in its pile already, however the deal goes on."""
    rules, takings = state.setup.rules, takings_in(state)
    awards = [
        award
        for award in count_deal(rules, takings, stakes).awards
        if award.card is not None
        or (award.category == "sweep" and not rules.sweeps_cancel)
        or (award.category == "most-cards" and 2 * takings[award.side].size > PACK.bit_count())
        or (award.category == "most-spades" and 2 * takings[award.side].spades > SPADES.bit_count())
    ]
    return points_of(awards, len(takings))
