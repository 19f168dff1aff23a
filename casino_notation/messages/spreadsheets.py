"""The objections to a spreadsheet that several of its readers raise.

The standings show a message without its hint, so here the cure is part of the message.
"""

from .. import limits
from ..model.findings import Objection
from .language import _
from .prose import quoted


def too_large() -> Objection:
    said = _(
        "a spreadsheet may hold at most {size} MiB when it is unpacked",
        size=limits.TABLE_SIZE >> 20,
    )
    return Objection(said, code="limit")


def too_many_rows() -> Objection:
    return Objection(
        _("a spreadsheet may have at most {limit:,} rows", limit=limits.TABLE_ROWS), code="limit"
    )


def damaged_workbook() -> Objection:
    return Objection(
        _("this workbook is damaged; open it, and save it again as .xlsx or CSV"), code="no-game"
    )


def other_spreadsheet() -> Objection:
    said = _(
        "this kind of office document cannot be read; save a spreadsheet as .xlsx or CSV, "
        "without a password"
    )
    return Objection(said, code="no-game")


def made_a_date(text: str) -> Objection:
    said = _(
        "{text} is a date or a time: a spreadsheet makes one of a result such as 21-4. "
        "Format the column as text and type the result again, or give each player a column "
        "for points",
        text=quoted(text),
    )
    return Objection(said, code="result-ambiguous")


def points_not_counted() -> Objection:
    return Objection(
        _("these points are not counted, since the game was not played"), code="stray-text"
    )


def two_endings() -> Objection:
    return Objection(
        _("the cells of this row disagree on how the game ended"), code="result-ambiguous"
    )
