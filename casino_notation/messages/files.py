"""What is wrong with a file as a whole: its format or its size."""

from typing import Literal

from .. import limits
from ..model.findings import Objection
from .language import _

OtherFormat = Literal["zip", "pdf", "rtf", "gzip", "utf-16", "binary"]


def headings() -> str:
    # Translators: the headings must be words that spreadsheets/words.py has.
    return _("Round; Player 1; Player 2; Points 1; Points 2")


def format_name(other: OtherFormat) -> str:
    return {
        "zip": _("a zip archive or an office document"),
        "pdf": _("a PDF document"),
        "rtf": _("a rich text document"),
        "gzip": _("a gzip archive"),
        "utf-16": _("UTF-16 that is damaged or lacks its byte order mark"),
        "binary": _("binary data"),
    }[other]


class NoRecord(Objection):
    """A file of a kind that holds no records."""

    def __init__(self, other: OtherFormat) -> None:
        said = _("there is no game here: this is {format}", format=format_name(other))
        super().__init__(said, _("save it as plain text, in UTF-8"), code="no-game")


def too_many_lines() -> Objection:
    return Objection(
        _("a game may have at most {limit:,} lines", limit=limits.GAME_LINES), code="limit"
    )


def line_too_long() -> Objection:
    return Objection(
        _("a line may have at most {limit:,} characters", limit=limits.LINE_LENGTH), code="limit"
    )


def number_too_long(digits: int) -> Objection:
    said = _(
        "a number may have at most {limit} digits, and this has {digits:,}",
        limit=limits.DIGITS,
        digits=digits,
    )
    return Objection(said, code="limit")
