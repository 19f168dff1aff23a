"""Who had most cards and most spades, where the piles say `most` or `level` for it."""

from collections.abc import Iterator, Sequence
from math import ceil

from casino_notation.messages.language import N_, _
from casino_notation.messages.prose import listed
from casino_notation.model import Entry, Pile, Sides, side_of
from casino_notation.model.cards import PACK, SPADES
from referee.game.scoring import the_leaders
from referee.messages.claims import category_name
from referee.messages.remarks import MISCOUNTED_PILES, Remark
from referee.messages.voice import Voice, cards_counted, spades_counted

from .pile_lines import Piles, is_whole, pooled, size_of, spades_of

COUNT_AGAIN = N_("count again, with the cards that were left on the table")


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
        numbers = [self.number_in(pile) for _entry, pile in pooled(self._piles, self._sides, side)]
        return sum(filter(None, numbers)) if numbers and None not in numbers else None

    @property
    def is_counted(self) -> bool:
        """Whether numbers decide. Unless words are used, a side with no line has taken nothing."""
        if self.words:
            return all(self.number_of(side) is not None for side in range(len(self._sides)))
        return all(self.number_in(pile) is not None for _entry, pile in self._piles)

    @property
    def leaders(self) -> list[int]:
        """The sides that are said to have the most, or none if that is not said."""
        sides = range(len(self._sides))
        if not self.words:
            numbers = [self.number_of(side) or 0 for side in sides]
            return the_leaders(numbers) if self.is_counted and sum(numbers) == self.in_all else []
        # With two sides, there is only one to be level with.
        both = len(sides) == 2 and any(word == "level" for _entry, _side, word in self.words)
        return list(sides) if both else sorted({side for _entry, side, _word in self.words})

    def word_for(self, side: int) -> str | None:
        return word_among(self.leaders, side)

    def fewest(self, side: int, lost: int) -> int:
        """What the words alone show a side to have, if so many were in no pile at the count."""
        leaders, sides = self.leaders, len(self._sides)
        is_said = self.words and side in leaders and self.number_of(side) is None
        if not is_said or any(word != self.word_for(own) for _entry, own, word in self.words):
            return 0
        return ceil((self.in_all - lost + sides - len(leaders)) / sides)

    def _fields(self, say: Voice) -> dict[str, str]:
        things, names = self.category.removeprefix("most-"), listed(map(say.side, self.leaders))
        in_all = (cards_counted if self._of_cards else spades_counted)(self.in_all)
        words = {word: say.line(f"{word} {things}") for word in ("most", "level")}
        prize = category_name(self.category)
        return {"prize": prize, "side": names, "sides": names, "cards": in_all, **words}

    def faults(self, say: Voice, is_unsaid: bool = False) -> Iterator[Remark]:
        """What is wrong with the words among themselves. With `is_unsaid`, one is needed anyway."""
        words, leaders = {word for _entry, _side, word in self.words}, self.leaders
        if is_unsaid or not (words or self.is_counted):
            said = N_("the piles do not say who had {prize}")
        elif len(words) > 1:
            said = N_('the piles say both "{most}" and "{level}"')
        elif words == {"most"} and len(leaders) > 1:
            said = N_("{sides} cannot each have {prize}")
        elif words == {"level"} and len(leaders) == 1:
            said = N_("the piles do not say who was level with {side} for {prize}")
        else:
            return
        last, fields = self.words[-1][0] if self.words else self._piles[-1][0], self._fields(say)
        hint = _(
            'write "{most}" in one pile, or "{level}" in each of those that share the most',
            **fields,
        )
        yield Remark(last, MISCOUNTED_PILES, _(said, **fields), hint)

    def denials(self, least: Sequence[int], most: Sequence[int], say: Voice) -> Iterator[Remark]:
        """The words against the fewest and the most that each side can have."""
        if not self.words:
            return
        numbers = tuple(map(self.number_of, range(len(self._sides))))
        exact = [high if n is None else n for n, high in zip(numbers, most, strict=True)]
        leaders, at, fields = self.leaders, self.words[-1][0], self._fields(say)
        if len(leaders) == len(numbers) and self.in_all % len(leaders):
            said = _(
                "{cards} cannot be shared evenly by {count} sides", count=len(leaders), **fields
            )
            yield Remark(at, "pile-mismatch", said, _(COUNT_AGAIN))
        elif not _can_lead(leaders, least, exact, self.in_all):
            said = N_("{sides} cannot have {prize}, by what else is recorded of this deal")
            if len(leaders) != 1:
                said = N_(
                    "{sides} cannot be level for {prize}, by what else is recorded of this deal"
                )
            given = [f"{say.side(side)} {n}" for side, n in enumerate(numbers) if n is not None]
            hint = _("of {cards}, the piles count {numbers}", numbers=", ".join(given), **fields)
            yield Remark(at, "pile-mismatch", _(said, **fields), hint if given else None)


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
