"""What each card counts for under some rules."""

from casino_notation.model.cards import (
    ACE,
    JACK,
    KING,
    PACK,
    QUEEN,
    card_named,
    cards_in,
    of_rank,
    rank_of,
)

BIG_CASINO = card_named("10D")
LITTLE_CASINO = card_named("2S")
CLEARING_FIVE = card_named("5S")
ACES = of_rank(ACE)
CASINOS = 1 << BIG_CASINO | 1 << LITTLE_CASINO
COURTS = of_rank(JACK) | of_rank(QUEEN) | of_rank(KING)

_HIGH = {LITTLE_CASINO: 15, BIG_CASINO: 16} | dict.fromkeys(cards_in(ACES), 14)


class Values:
    """Tables by card. A card with no value only pairs."""

    __slots__ = ("capturing", "courts", "highest", "lying", "takers", "two_valued")

    def __init__(self, courts: str, aces: str, casinos: str) -> None:
        #: The court cards, if they only pair.
        self.courts = COURTS if courts == "pair" else 0
        #: The values that a card may capture with.
        self.capturing: list[tuple[int, ...]] = []
        #: The values that it may have on the table, or when it is played into a build.
        self.lying: list[tuple[int, ...]] = []
        #: For each value that some card takes, lowest first, the set of those cards.
        self.takers: dict[int, int] = {}
        #: The cards that have two values on the table.
        self.two_valued = 0
        for card in cards_in(PACK):
            bit = 1 << card
            low = () if bit & self.courts else (rank_of(card),)
            high = (_HIGH[card],) if card in _HIGH else ()
            choice = aces if bit & ACES else casinos if bit & CASINOS else "low"
            self.capturing.append({"low": low, "high": high}.get(choice, low + high))
            self.lying.append(low + high if choice == "either" else low)
            self.two_valued |= bit if choice == "either" else 0
            for value in self.capturing[card]:
                self.takers[value] = self.takers.get(value, 0) | bit
        self.takers = dict(sorted(self.takers.items()))
        #: The highest value that any card takes.
        self.highest = max(self.takers)
