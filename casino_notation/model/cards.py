"""Cards as small integers, sets of cards as bit masks, and their spellings.

A card is `4 * (rank - 1) + suit`, so a mask holds one rank in each hexadecimal digit. The
numbers from 52 up are smudges: cards that cannot be read on the sheet, such as `9?`.
"""

from collections.abc import Iterable

ENGLISH = "english"
SCANDINAVIAN = "scandinavian"

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
PACK = (1 << 52) - 1
SMUDGE = 52

_NUMBERS = [str(number) for number in range(2, 11)]
_RANKS = {
    ENGLISH: ["A", *_NUMBERS, "J", "Q", "K"],
    SCANDINAVIAN: ["E", *_NUMBERS, "Kn", "D", "K"],
}
_SUITS = {ENGLISH: "SHDC", SCANDINAVIAN: "SHRK"}
_SYMBOLS = "♠♥♦♣"
_OUTLINES = "♤♡♢♧"

_FACES: list[tuple[int | None, int | None]] = [
    *((rank, suit) for rank in range(13) for suit in range(4)),
    (None, None),
    *((rank, None) for rank in range(13)),
    *((None, suit) for suit in range(4)),
]


def rank_of(card: int) -> int:
    """1 for an ace, up to 13 for a king."""
    return card // 4 + 1


def suit_of(card: int) -> int:
    """0 to 3: spades, hearts, diamonds, clubs."""
    return card % 4


def of_rank(rank: int) -> int:
    return 0b1111 << 4 * (rank - 1)


def mask_of(cards: Iterable[int]) -> int:
    """The set of these cards, without the smudges."""
    mask = 0
    for card in cards:
        mask |= 1 << card
    return mask & PACK


def cards_in(mask: int) -> list[int]:
    """The cards of a set, lowest rank first."""
    cards = []
    while mask:
        lowest = mask & -mask
        cards.append(lowest.bit_length() - 1)
        mask ^= lowest
    return cards


def repeated(cards: Iterable[int]) -> int:
    """The set of cards that stand more than once in a list."""
    once = twice = 0
    for card in cards:
        twice |= once & 1 << card
        once |= 1 << card
    return twice & PACK


def could_be(smudge: int) -> int:
    """The set of cards that agree with what can be read of a smudge."""
    rank, suit = _FACES[smudge]
    return mask_of(c for c in range(52) if rank in (None, c // 4) and suit in (None, c % 4))


def _spell(card: int, ranks: list[str], suits: str) -> str:
    rank, suit = _FACES[card]
    return ("?" if rank is None else ranks[rank]) + ("?" if suit is None else suits[suit])


def spell(card: int, alphabet: str = ENGLISH) -> str:
    """The canonical spelling, such as `10D`."""
    if alphabet == SCANDINAVIAN and _FACES[card] == (None, 3):
        return "?♣"  # ?K could be a king
    return _spell(card, _RANKS[alphabet], _SUITS[alphabet])


def show(card: int, alphabet: str = ENGLISH) -> str:
    """The spelling for messages, such as `10♦`."""
    return _spell(card, _RANKS[alphabet], _SYMBOLS)


def _spellings(alphabet: str) -> dict[str, int]:
    ranks: dict[str, int | None] = {"?": None, "a": 0, "t": 9, "j": 10, "q": 11}
    ranks |= {letter.lower(): rank for rank, letter in enumerate(_RANKS[alphabet])}
    ranks |= {"b": 10} if alphabet == SCANDINAVIAN else {}  # the Danish bonde
    suits: dict[str, int | None] = {"?": None}
    for letters in _SUITS[alphabet].lower(), _SYMBOLS, _OUTLINES:
        suits |= {letter: suit for suit, letter in enumerate(letters)}
    card_with = {face: card for card, face in enumerate(_FACES)}
    found = {}
    for rank_letter, rank in ranks.items():
        for suit_letter, suit in suits.items():
            card = card_with[rank, suit]
            found[rank_letter + suit_letter] = found[suit_letter + rank_letter] = card
    if alphabet == SCANDINAVIAN:
        del found["k?"], found["?k"]  # a king or a club
    return found


_SPELLINGS = {alphabet: _spellings(alphabet) for alphabet in _RANKS}
ALPHABETS = tuple(_SPELLINGS)


def read_card(text: str, alphabet: str = ENGLISH) -> int | None:
    """The card or smudge that a word stands for, if the alphabet has it."""
    if not text.isascii():
        text = text.replace("\ufe0f", "").replace("\ufe0e", "")
    return _SPELLINGS[alphabet].get(text.casefold())


def card_named(name: str) -> int:
    """The card for an English spelling that is known to be right."""
    return _SPELLINGS[ENGLISH][name.lower()]


SPADES = mask_of(range(0, 52, 4))
