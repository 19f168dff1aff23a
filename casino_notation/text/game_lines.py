"""Knows the line at which another game starts."""

import re
from functools import cache

from .. import limits
from ..model.cards import ENGLISH
from ..model.findings import LineError
from .nordic import word
from .parser import keyword_of, visible
from .statements import LINES
from .typed import LONGEST, readings
from .wrappings import peelings


def joint_in(text: str) -> int:
    """Where a file with a byte order mark was joined to one that had no last newline, or 0."""
    at = text.rfind("\ufeff")
    if at <= 0 or not is_game_line(text[at:]):
        return 0
    before = visible(text[:at]).strip()
    return at if before and keyword_of(before) != "game" and "\ufeff" not in text[1:at] else 0


@cache
def nordic_game_word() -> re.Pattern[str]:
    return re.compile(word("heads", "game"), re.IGNORECASE)


def starts_a_game(text: str) -> bool:
    """Whether it is a Game line, however it is typed."""
    if is_game_line(text):
        return True
    is_near = any(keyword_of(peeled.text) == "game" for peeled in peelings(text[:LONGEST]))
    return is_near and any(found.line.statement.kind == "game" for found in readings(ENGLISH, text))


def is_game_line(text: str) -> bool:
    if len(text) > limits.LINE_LENGTH:
        return False
    try:
        return keyword_of(text) == "game" and LINES[ENGLISH][text].statement.kind == "game"
    except LineError:
        return False
