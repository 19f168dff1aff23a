"""What a record says, whatever form it came in."""

from .actions import Action
from .dealing import USUAL_DEALING, Dealing, Sides, partner_of, seats_from, side_of
from .moves import BUILD, CAPTURE, TRAIL, UNSEEN, Groups, Item, Move, Stack, make_move
from .record import Deal, Entry, Game, cards_brought
from .statements import (
    COMMENT,
    UNREADABLE,
    Cards,
    Heading,
    Mark,
    Naming,
    Pile,
    Points,
    Ruling,
    StandingBuild,
    Statement,
    Tag,
    cards_written,
    with_card,
)

__all__ = [
    "BUILD",
    "CAPTURE",
    "COMMENT",
    "TRAIL",
    "UNREADABLE",
    "UNSEEN",
    "USUAL_DEALING",
    "Action",
    "Cards",
    "Deal",
    "Dealing",
    "Entry",
    "Game",
    "Groups",
    "Heading",
    "Item",
    "Mark",
    "Move",
    "Naming",
    "Pile",
    "Points",
    "Ruling",
    "Sides",
    "Stack",
    "StandingBuild",
    "Statement",
    "Tag",
    "cards_brought",
    "cards_written",
    "make_move",
    "partner_of",
    "seats_from",
    "side_of",
    "with_card",
]
