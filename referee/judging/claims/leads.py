"""Who had most cards and most spades, where the piles say `most` or `level` for it."""

from collections.abc import Iterator, Sequence
from math import ceil

from casino_notation.model import Entry, Pile, Sides, side_of
from casino_notation.model.cards import PACK, SPADES
from referee.game.scoring import the_leaders
from referee.messages import piles as problems

from ..play.placing import ProblemAt
from .pile_lines import Piles, is_whole, pooled, size_of, spades_of


class Lead:
    """What a deal's piles say about one of the two prizes: `most-cards` or `most-spades`."""

    def __init__(self, category: str, piles: Piles, sides: Sides) -> None:
        self.category, self._piles, self._sides = category, piles, sides
        self._of_cards = category == "most-cards"
        self.in_all = (PACK if self._of_cards else SPADES).bit_count()
        #: Each line that says `most` or `level`, with its side and that word.
        self.words: list[tuple[Entry, int, str]] = [
            (entry, side_of(sides, entry.seat or 0), word)
            for entry, pile in piles
            if (word := pile.card_lead if self._of_cards else pile.spade_lead)
        ]

    def number_in(self, pile: Pile) -> int | None:
        if is_whole(pile, self._piles):
            return size_of(pile) if self._of_cards else spades_of(pile)
        return pile.size if self._of_cards else pile.spades

    def number_of(self, side: int) -> int | None:
        numbers = [self.number_in(pile) for _, pile in pooled(self._piles, self._sides, side)]
        return sum(filter(None, numbers)) if numbers and None not in numbers else None

    @property
    def is_counted(self) -> bool:
        """Whether numbers decide. Unless words are used, a side with no line has taken nothing."""
        if self.words:
            return all(self.number_of(side) is not None for side in range(len(self._sides)))
        return all(self.number_in(pile) is not None for _, pile in self._piles)

    @property
    def leaders(self) -> list[int]:
        """The sides that are said to have the most, or none if that is not said."""
        sides = range(len(self._sides))
        if not self.words:
            numbers = [self.number_of(side) or 0 for side in sides]
            return the_leaders(numbers) if self.is_counted and sum(numbers) == self.in_all else []
        # With two sides, there is only one to be level with.
        both = len(sides) == 2 and any(word == "level" for _, _, word in self.words)
        return list(sides) if both else sorted({side for _, side, _ in self.words})

    def word_for(self, side: int) -> str | None:
        return word_among(self.leaders, side)

    def fewest(self, side: int, lost: int) -> int:
        """What the words alone show a side to have, if so many were in no pile at the count."""
        leaders, sides = self.leaders, len(self._sides)
        is_said = self.words and side in leaders and self.number_of(side) is None
        if not is_said or any(self.faults()):
            return 0
        return ceil((self.in_all - lost + sides - len(leaders)) / sides)

    def faults(self) -> Iterator[ProblemAt]:
        """What is wrong with the words among themselves."""
        last = self.words[-1][0] if self.words else self._piles[-1][0]
        words, leaders = {word for _, _, word in self.words}, self.leaders
        if not words and not self.is_counted:
            yield ProblemAt(problems.nobody_most(self.category), last)
        elif len(words) > 1:
            yield ProblemAt(problems.most_and_level(self.category), last)
        elif words == {"most"} and len(leaders) > 1:
            yield ProblemAt(problems.several_most(self.category, tuple(leaders)), last)
        elif words == {"level"} and len(leaders) == 1:
            yield ProblemAt(problems.level_alone(self.category, leaders[0]), last)

    def denials(self, least: Sequence[int], most: Sequence[int]) -> Iterator[ProblemAt]:
        """The words against the fewest and the most that each side can have."""
        if not self.words:
            return
        numbers = tuple(map(self.number_of, range(len(self._sides))))
        exact = [high if n is None else n for n, high in zip(numbers, most, strict=True)]
        leaders, at = tuple(self.leaders), self.words[-1][0]
        if len(leaders) == len(numbers) and self.in_all % len(leaders):
            yield ProblemAt(problems.cannot_be_level(self.category, len(leaders), self.in_all), at)
        elif not _can_lead(leaders, least, exact, self.in_all):
            yield ProblemAt(problems.lead_denied(self.category, leaders, numbers, self.in_all), at)


def leads_in(piles: Piles, sides: Sides) -> tuple[Lead, Lead]:
    return Lead("most-cards", piles, sides), Lead("most-spades", piles, sides)


def word_among(leaders: Sequence[int], side: int) -> str | None:
    """What a side's pile may say, when these sides have the most."""
    return None if side not in leaders else "level" if len(leaders) > 1 else "most"


def _can_lead(
    leaders: Sequence[int], least: Sequence[int], most: Sequence[int], in_all: int
) -> bool:
    """Whether any way of sharing out the cards puts just these sides on top."""
    for top in range(1, in_all + 1):
        lows = [max(low, top * (side in leaders)) for side, low in enumerate(least)]
        highs = [min(high, top - (side not in leaders)) for side, high in enumerate(most)]
        if all(map(int.__le__, lows, highs)) and sum(lows) <= in_all <= sum(highs):
            return True
    return False
