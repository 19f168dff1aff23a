"""What is wrong with a file as a whole: its encoding, its format or its size."""

from typing import Literal

from .. import limits
from .language import _
from .problems import Words, problem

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
        "utf-16": _("UTF-16 without a byte order mark"),
        "binary": _("binary data"),
    }[other]


@problem("no-game")
def not_a_record(other: OtherFormat) -> Words:
    return Words(
        _("there is no game here: this is {format}", format=format_name(other)),
        _("save it as plain text, in UTF-8"),
    )


@problem("no-game")
def no_game(players: tuple[str, ...] = ()) -> Words:
    from .quoting import notation, record_to_copy  # it needs the model, which needs this module

    hint = _(
        'a record starts with its players: "{example}"; '
        'a table of results has headings: "{headings}"',
        example=notation("Players: Anna Berg, Bjørn Dahl"),
        headings=headings(),
    )
    return Words(_("there is no game here"), hint, record_to_copy(players))


@problem("no-game")
def json_under_text() -> Words:
    hint = _("this looks like record JSON with other text above it; remove that text")
    return Words(_("there is no game here"), hint)


@problem("limit")
def no_work_left() -> Words:
    return Words(
        _(
            "the game was not read: too many lines that are freely typed or "
            "unreadable were sent at once"
        ),
        _("send fewer games at a time, or use the casino command"),
    )


@problem("encoding")
def not_utf8() -> Words:
    message = _("this file is not UTF-8, and was read as Windows-1252")
    return Words(message, _("check the names, and save it as UTF-8"))


@problem("encoding")
def damaged_text() -> Words:
    return Words(
        _("some letters cannot be read: the file is damaged, or mixes two encodings"),
        _("use the files that it was joined from, or correct the letters and save it as UTF-8"),
    )


@problem("limit")
def too_many_lines() -> Words:
    return Words(_("a game may have at most {limit:,} lines", limit=limits.GAME_LINES))


@problem("limit")
def too_many_unreadable_lines() -> Words:
    return Words(
        _(
            "{limit:,} lines cannot be read, so the rest of the game is not",
            limit=limits.UNREADABLE_LINES,
        )
    )


@problem("limit")
def line_too_long() -> Words:
    return Words(_("a line may have at most {limit:,} characters", limit=limits.LINE_LENGTH))


@problem("limit")
def line_too_long_to_write() -> Words:
    return Words(
        _(
            "written out in full, this line would pass {limit:,} characters",
            limit=limits.LINE_LENGTH,
        )
    )


@problem("limit")
def number_too_long(digits: int) -> Words:
    return Words(
        _(
            "a number may have at most {limit} digits, and this has {digits:,}",
            limit=limits.DIGITS,
            digits=digits,
        )
    )


def with_place(message: str, line: int | None, pointer: str | None) -> str:
    if line:
        return _("line {line}: {message}", line=line, message=message)
    if pointer:
        return f"{pointer}: {message}"
    return _("the record: {message}", message=message)
