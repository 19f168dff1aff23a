"""What a deal's Pile lines say, before any of it is judged."""

from casino_notation.model import Entry, Pile, Sides
from casino_notation.model.cards import PACK, SPADES, mask_of

from ..play.deal_record import DealRecord

Piles = list[tuple[Entry, Pile]]


def piles_in(record: DealRecord) -> Piles:
    return [(e, e.statement) for e in record.named("pile") if isinstance(e.statement, Pile)]


def size_of(pile: Pile) -> int:
    return len(pile.cards) if pile.size is None else pile.size


def spades_of(pile: Pile) -> int:
    return (mask_of(pile.cards) & SPADES).bit_count() if pile.spades is None else pile.spades


def listed(piles: Piles) -> int:
    return mask_of(card for _, pile in piles for card in pile.cards)


def pooled(piles: Piles, sides: Sides, side: int) -> Piles:
    return [(entry, pile) for entry, pile in piles if entry.seat in sides[side]]


def in_words(piles: Piles) -> bool:
    """Whether any line says `most` or `level`."""
    return any(pile.card_lead or pile.spade_lead for _, pile in piles)


def is_whole(pile: Pile, among: Piles) -> bool:
    """Whether it lists every card. Beside `most`, a bare list may hold only those that score."""
    is_bare = pile.size is None and pile.spades is None
    return pile.size == len(pile.cards) or (
        is_bare and (not in_words(among) or listed(among) == PACK)
    )
