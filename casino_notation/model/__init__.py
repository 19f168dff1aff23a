"""What a record says, whatever form it came in."""

# Every name that is imported here is for others to import.
# mypy: implicit-reexport
# ruff: noqa: F401

from .actions import Action
from .dealing import USUAL_DEALING, Dealing, Sides, partner_of, seats_from, side_of
from .moves import BUILD, CAPTURE, TRAIL, UNSEEN, Groups, Item, Move, Stack, make_move
from .record import Deal, Entry, Game, Word, cards_brought
from .statements import (
    COMMENT,
    ENDS,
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
