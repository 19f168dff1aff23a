"""A card's spellings: `spar 9` and `hjKn` too, and which alphabet a spelling belongs to."""

from ..memo import Memo
from ..model.cards import ENGLISH, SCANDINAVIAN, read_card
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
SUIT_WORDS = {"spade": "♠", "heart": "♥", "diamond": "♦", "club": "♣"}
#: What `KD` shows: it is a card in both alphabets, but not the same one.
EITHER = "either"


def card_of(text: str, alphabet: str) -> int | None:
    """The card for any spelling that the grammar takes for one, if the alphabet has it."""
    if (card := read_card(text, alphabet)) is not None:
        return card
    # A card in words is the same in either alphabet. An English record never needs those words.
    if len(text) > 2 and text[0].isalpha() and (found := card_in_words().fullmatch(text)):
        rank, suit = in_english("ranks", found[2]), in_english("suits", found[1])
        return read_card(RANK_WORDS.get(rank, rank) + SUIT_WORDS[suit.rstrip("s")], SCANDINAVIAN)
    return None


def _shown_by(card: str) -> str | None:
    english, scandinavian = card_of(card, ENGLISH), card_of(card, SCANDINAVIAN)
    if english == scandinavian:
        return None
    return SCANDINAVIAN if english is None else ENGLISH if scandinavian is None else EITHER


#: For a spelling, the one alphabet that has it, `EITHER`, or None if it makes no difference.
SHOWN_BY = Memo(_shown_by, 2048)
