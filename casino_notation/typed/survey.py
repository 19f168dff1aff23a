"""What has to be known of a game before its loose lines can be read: its title and its players."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..model import Tag
from ..text.body import may_follow_a_bye
from ..text.names import Seating, name_key, seating_of
from ..text.nordic import word
from ..text.parser import english_keyword_of
from ..text.sayings import Saying, saying_in
from .lookalikes import lookalikes
from .readings import readings, with_names_apart
from .title import first_saying, players_line, strict_saying, title_length

_VERSUS = re.compile(r"(?i)\s(vs?\.?|versus)\s")


class Survey(NamedTuple):
    """Lines are given by their indices."""

    #: How many lines stand above the game.
    title: int
    players: int | None
    seating: Seating | None
    #: Whether the players are named in English.
    is_english: bool
    lookalikes: set[int]
    #: The Players line with commas, if it has `Anna and Bo` for two players.
    with_commas: str | None
    #: Whether they are named as in a list of results: `Nora beat Tom 21-9`, or `A & B vs C & D`.
    is_listed: bool


def survey(texts: Sequence[str], may_have_a_title: bool) -> Survey:
    players, seating, with_commas, is_english = players_line(texts), None, None, False
    is_listed = False
    if players is not None:
        text = texts[players]
        saying, said = strict_saying(text), text
        if not saying and (reading := next(readings(text, None), None)):
            saying, said = reading.sayings[0], reading.peeled.text
            is_listed = reading.is_of_a_pad
        if saying and len(saying.labels) == 1 and '"' not in said:
            if not _is_a_bye(texts[players + 1 :]) and (two := saying_in(with_names_apart(said))):
                saying, with_commas = two, with_names_apart(said)
        seating = _seating(saying)
        is_english = bool(english_keyword_of(said) or _VERSUS.search(said))
    alike = lookalikes(texts, players, seating) if is_english and players is not None else set()
    title = title_length(texts, players, seating, alike) if may_have_a_title else 0
    return Survey(title, players, seating, is_english, alike, with_commas, is_listed)


def _seating(players: Saying | None) -> Seating | None:
    names = players.labels if players else ()
    keys = set(map(name_key, names)) - {""}
    return seating_of(names) if 0 < len(names) == len(keys) <= 4 else None


def _is_a_bye(texts: Sequence[str]) -> bool:
    """Whether no play follows. Then `Anna and Bo` is the name of one team."""
    for saying in filter(None, map(first_saying, texts)):
        statement = saying.statement
        if statement and not (isinstance(statement, Tag) or statement.kind in ("start", "comment")):
            return may_follow_a_bye(statement)
    return True


def may_be_two(name: str) -> bool:
    """With a capital, Og and Ja are names."""
    is_long = name.count(" ") > 1
    return is_long and bool(re.search(f" (?:(?i:and)|{word('typed', 'and')}) ", name))
