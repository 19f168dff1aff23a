"""Cards as people type them: `nine of spades`, `9 ♠`, `9❤`, `spar 9`."""

from ..model.cards import SCANDINAVIAN, read_card
from .nordic import card_in_words
from .words import in_english

RANK_WORDS = {
    "ace": "A",
    "two": "2",
    "three": "3",
    "four": "4",
    "five": "5",
    "six": "6",
    "seven": "7",
    "eight": "8",
    "nine": "9",
    "ten": "10",
    "jack": "J",
    "queen": "Q",
    "king": "K",
}
_SUITS = {"spade": "♠", "heart": "♥", "diamond": "♦", "club": "♣"}


def card_of(text: str, alphabet: str) -> int | None:
    """The card for any spelling that the grammars take for one, if the alphabet has it."""
    if (card := read_card(text, alphabet)) is not None:
        return card
    if found := card_in_words().fullmatch(text):  # the same card in either alphabet
        rank, suit = in_english("ranks", found[2]), in_english("suits", found[1])
        return read_card(RANK_WORDS.get(rank, rank) + _SUITS[suit.rstrip("s")], SCANDINAVIAN)
    rank, *rest = text.lower().replace("❤", "♥").split()
    suit = rest[-1] if rest else ""
    return read_card(RANK_WORDS.get(rank, rank) + _SUITS.get(suit.rstrip("s"), suit), alphabet)
