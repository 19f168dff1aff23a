"""What one player knows of a deal, and ways to deal the rest that fit what has been seen."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from casino_notation.model.cards import PACK, cards_in, mask_of

from .duties import without_card
from .state import Hand, State

#: How often the cards are dealt again when the builds cannot all get theirs.
_TRIES = 20


class Promise(NamedTuple):
    """At some moment of this hand a seat owned builds, and so held a card for each."""

    seat: int
    values: list[int]
    #: What the seat has played since.
    played: int


class Dealt(NamedTuple):
    state: State
    #: The cards still to come, as `dealing.hands_from` takes them.
    pack: tuple[int, ...]


class View:
    """It is made only from what it is given, so it cannot give another card away.

    `states` are the deal's so far, and `hands` has what is known of each seat's.
    """

    def __init__(self, states: Sequence[State], hands: Sequence[Hand]) -> None:
        self.state = now = states[-1].with_hands(())
        self.hands = [hand.cards for hand in hands]
        self.lacking = [hand.unknown for hand in hands]
        self.unseen = PACK & ~now.seen & ~sum(self.hands)
        self.promises: list[Promise] = []
        #: Each time in this hand that a seat did not capture, the deal as it was just before.
        self.passes: list[State] = []
        played = [0] * len(hands)
        start = now.moves_made - now.moves_made % now.setup.moves_in_a_hand
        for at in range(len(states) - 1, start - 1, -1):
            for seat in (seat for seat, count in enumerate(self.lacking) if count):
                owned = sorted({build.value for build in states[at].builds if build.owner == seat})
                self.promises += [Promise(seat, owned, played[seat])] * bool(owned)
            if at == start:
                break
            before, card = states[at - 1], states[at].seen & ~states[at - 1].seen
            played[before.turn] |= card
            self.passes += [before.with_hands(())] * bool(card & states[at].table.cards)

    @property
    def hides_nothing(self) -> bool:
        """As when the cards that are unseen can only be in one hand."""
        return max(self.lacking) == self.unseen.bit_count()

    def _promised(self, shuffled: list[int]) -> list[int] | None:
        """Each hand with the cards that it must have, or None if this order has too few."""
        hands, values = self.hands.copy(), self.state.setup.rules.values
        for seat, owned, played in self.promises:
            for value in without_card(values, owned, hands[seat] | played):
                free = values.takers.get(value, 0) & ~sum(hands)
                card = next((card for card in shuffled if free >> card & 1), None)
                if (
                    card is None
                    or (hands[seat] ^ self.hands[seat]).bit_count() == self.lacking[seat]
                ):
                    return None
                hands[seat] |= 1 << card
        return hands

    def _shuffled(self, random: Random) -> list[int]:
        return sorted(cards_in(self.unseen), key=lambda _card: random.random())

    def sample(self, random: Random, unlikely: Mapping[int, int] = {}) -> Dealt:
        """By seat, `unlikely` has cards that it gets only if there are no others.

        A build whose card cannot be anywhere, as after a foul, is left without an owner.
        """
        tries = (self._promised(self._shuffled(random)) for _try in range(_TRIES))
        promised = next(filter(None, tries), None) if self.promises else self.hands.copy()
        hands, state = promised or self.hands.copy(), self.state
        if promised is None:
            state = replace(state, builds=tuple(b._replace(owner=None) for b in state.builds))
        placed = sum(hands)
        rest = [card for card in self._shuffled(random) if not placed >> card & 1]
        for seat, lacking in enumerate(self.lacking):
            due = lacking - (hands[seat] ^ self.hands[seat]).bit_count()
            shunned = unlikely.get(seat, 0)
            hands[seat] |= mask_of(sorted(rest, key=lambda card: shunned >> card & 1)[:due])
            rest = [card for card in rest if not hands[seat] >> card & 1]
        return Dealt(state.with_hands(tuple(hands)), tuple(rest))
