"""Tells a title from a game that is typed freely, at the start of a file.

A title may look like a statement: "Round 3", "Anna vs Bo", "Ace of Spades". So it is read as one
only where no `Game` or `Players` line of the notation's own comes before the play.
"""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from .. import limits
from ..model import Tag
from ..model.cards import ENGLISH
from ..model.findings import LineError
from ..work import Share
from .decoding import mend
from .lookalikes import is_a_setting
from .nordic import word
from .parser import keyword_of, keywords, visible
from .statements import LINES, Line
from .typed import LONGEST, readings
from .wrappings import peelings

_ABOVE_THE_PLAY = ("game", "players", "tag", "start")
_STEPS_FOR_A_TITLE = 10_000


@cache
def _versus() -> str:
    return rf"(?:vs?\.?|versus|{word('typed', 'versus')})"


@cache
def _setting() -> re.Pattern[str]:
    """These decide the verdict, and are no title. The `value` tells `Kort referat` from one."""
    nordic = rf"{word('heads', 'rules', 'cards')}\W+(?:(?P<value>\w+)\W*$|.*=)"
    teams = rf"(?:teams|{word('heads', 'teams')})\W.*&"
    return re.compile(rf"(?i)\W*(?:(?:rules|cards)\W+(?:\w+\W*$|.*=)|{nordic}|{teams})")


def title_length(lines: Iterator[str], taken: list[str]) -> int | None:
    """How many lines stand above the first that is typed freely, or None if all such are a title.

    The lines that it has to look at are put in `taken`. Raises `OutOfWork`.
    """
    with Share("reading", _STEPS_FOR_A_TITLE).paying_for_lines():
        return _title_length(lines, taken)


def _title_length(lines: Iterator[str], taken: list[str]) -> int | None:
    players = None
    for index, text in enumerate(islice(lines, limits.GAME_LINES)):
        taken.append(text)
        kind = _own_kind(text)
        if kind == "game":
            return None
        if kind == "players":
            return _start_of_the_tags(taken, index, needs_a_game_line=True)
        if kind not in _ABOVE_THE_PLAY:
            typed = _typed_kind(text) if players is not None or _may_name_players(text) else None
            players = index if typed == "players" else players
            if (typed or kind or "comment") not in (*_ABOVE_THE_PLAY, "comment"):
                break
    else:  # two names and no play are only a title
        if players is not None and not _has_the_tag(taken[players]):
            return None
    return None if players is None else _start_of_the_tags(taken, players, needs_a_game_line=False)


def _kind(line: Line) -> str:
    statement = line.statement
    return (
        "players" if isinstance(statement, Tag) and statement.name == "Players" else statement.kind
    )


def _own_kind(text: str) -> str | None:
    text = mend(text)[0]
    if len(text) > limits.LINE_LENGTH or visible(text).strip()[:1] in ("", "#"):
        return "comment"
    try:
        return _kind(LINES[ENGLISH][text])
    except LineError:
        return "tag" if keyword_of(text) == "teams" else None


def _typed_kind(text: str) -> str | None:
    """Two teams are not read as the players, but they get the error that says how to write them."""
    found = next((_kind(reading.line) for reading in readings(ENGLISH, mend(text)[0])), None)
    return found or ("players" if re.search(f"(?i)&.* {_versus()} .*&", text[:LONGEST]) else None)


def _may_name_players(text: str) -> bool:
    lower = text[:LONGEST].lower()
    if re.search(rf"\s{_versus()}\s", lower):
        return True
    return _has_the_tag(lower) and any(keyword_of(p.text) == "players" for p in peelings(lower))


def _has_the_tag(text: str) -> bool:
    return bool(re.search(f"(?i)players|{word('heads', 'players')}", text))


def _decides_the_verdict(text: str) -> bool:
    if keywords().match(text) and not text.lower().startswith(("rules", "cards", "teams")):
        return False  # so an English record needs no Nordic words
    found = _setting().match(mend(text)[0])
    return bool(found and (found["value"] is None or is_a_setting(found["value"])))


def _start_of_the_tags(lines: list[str], players: int, needs_a_game_line: bool) -> int | None:
    start, setup = players, None
    while start:
        kind = _own_kind(lines[start - 1]) or _typed_kind(lines[start - 1])
        if kind == "game":
            return start - 1
        if kind not in ("tag", "start", "comment"):
            break
        start -= 1
        setup = start if kind == "start" or _decides_the_verdict(lines[start]) else setup
    return setup if needs_a_game_line else start
