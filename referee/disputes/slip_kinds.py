"""The kinds of slip of the pen, and their names."""

from enum import Enum, auto
from typing import NamedTuple

from casino_notation.messages.language import _


class SlipKind(Enum):
    WRONG_SUIT = auto()
    WRONG_RANK = auto()
    WRONG_CARD = auto()
    CARD_LEFT_OUT = auto()
    CARD_TOO_MANY = auto()
    WRONG_VALUE = auto()
    WRONG_SWEEP = auto()
    WRONG_LABEL = auto()
    LABELS_SWAPPED = auto()
    MOVES_SWAPPED = auto()
    LINE_DROPPED = auto()
    LINE_TWICE = auto()
    LINE_TOO_MANY = auto()
    LINE_MISSPELT = auto()
    CAPTURE_AS_TRAIL = auto()
    TRAIL_AS_CAPTURE = auto()
    TRAIL_AS_BUILD = auto()
    SMUDGE_MISREAD = auto()
    WRONG_DEAL_NUMBER = auto()
    WRONG_CLAIM = auto()


class SlipName(NamedTuple):
    kind: SlipKind
    #: The keyword of a wrong claim.
    claim: str = ""
    #: Whether the play is legal as written, so that only a claim speaks against it.
    by_claim: bool = False

    def __str__(self) -> str:
        name = {
            SlipKind.WRONG_SUIT: _("a wrong suit"),
            SlipKind.WRONG_RANK: _("a wrong rank"),
            SlipKind.WRONG_CARD: _("a wrong card"),
            SlipKind.CARD_LEFT_OUT: _("a card left out"),
            SlipKind.CARD_TOO_MANY: _("a card too many"),
            SlipKind.WRONG_VALUE: _("a wrong build value"),
            SlipKind.WRONG_SWEEP: _("a sweep marked wrongly"),
            SlipKind.WRONG_LABEL: _("a wrong label"),
            SlipKind.LABELS_SWAPPED: _("two labels swapped"),
            SlipKind.MOVES_SWAPPED: _("two moves swapped"),
            SlipKind.LINE_DROPPED: _("a line dropped"),
            SlipKind.LINE_TWICE: _("a line written twice"),
            SlipKind.LINE_TOO_MANY: _("a line too many"),
            SlipKind.LINE_MISSPELT: _("a line misspelt"),
            SlipKind.CAPTURE_AS_TRAIL: _("a capture written as a trail"),
            SlipKind.TRAIL_AS_CAPTURE: _("a trail written as a capture"),
            SlipKind.TRAIL_AS_BUILD: _("a trail written as a build"),
            SlipKind.SMUDGE_MISREAD: _("a smudged card misread"),
            SlipKind.WRONG_DEAL_NUMBER: _("a wrong deal number"),
            # Translators: {claim} is the keyword of a line, such as Score or Result.
            SlipKind.WRONG_CLAIM: _("a wrong {claim}", claim=self.claim),
        }[self.kind]
        return _("{slip}, which only the claim points to", slip=name) if self.by_claim else name
