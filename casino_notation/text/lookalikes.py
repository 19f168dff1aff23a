"""Finds the lines of an English record that only look like Nordic statements.

Records older than the Nordic words have titles, and tags of their own, such as `Lag: Oslo`, or
`Runde` beside `Round`. So in a game whose players are named in English, a Nordic line above the
play counts as a statement only where it makes a good one.
"""

import re
from collections.abc import Iterator, Mapping

from ..messages.prose import closest
from ..model.cards import ENGLISH, SCANDINAVIAN
from ..model.findings import errors_in
from . import letters
from .header import KNOWN_TAGS, Header
from .nordic import head_in
from .parser import english_keyword_of, keyword_of, visible
from .sorter import Sorter
from .statements import read_own_tag
from .words import meanings, table

_TAGS = frozenset(name.lower() for name in KNOWN_TAGS)


def is_a_setting(value: str) -> bool:
    """Whether a value of `Regler` is meant for the referee, even if it is misspelt."""
    names = [*table()["settings"], *meanings("settings")]
    return "=" in value or any(closest(word, names) for word in re.findall(r"\w+", value)[:5])


def lookalikes(lines: Mapping[int, str], sorter: Sorter) -> frozenset[int]:
    """The numbers of such lines."""
    players = sorter.english_players_line
    above = dict(_above_the_play(lines, players, sorter.header))
    nordic = [number for number, text in above.items() if head_in(text) and number != players]
    if not nordic:
        return frozenset()
    english = {number: _tag_of(text) for number, text in lines.items() if number not in nordic}
    faulty = {finding.line or 0 for finding in errors_in(sorter.findings)}
    # A tag would end the title, and a claim would end the tags.
    end_of_the_title = max((n for n in faulty if n < players and n not in nordic), default=0)
    ends = (n for n, tag in english.items() if n in above and tag in {*_TAGS, "x-"} - {"note"})
    first_in_play = next((tag for number, tag in english.items() if number not in above), "")
    end_of_the_tags = (
        max(above) + 1 if first_in_play in ("deal", "position") else max(ends, default=0)
    )
    given = {tag for number, tag in english.items() if number in above or tag == "result"}

    def is_one(number: int) -> bool:
        text = above[number]
        tag = _tag_of(text)
        if number in faulty or number < end_of_the_title or (tag != "note" and tag in given):
            return True
        if tag == "start":
            return bool(re.search(r"[0-9]:[0-5][0-9]", text))  # Alku: 19:00
        if tag == "cards":
            shown = letters.shown_in(line for at, line in lines.items() if at not in above)
            is_all_english = shown - {letters.EITHER} == {ENGLISH}
            return sorter.header.alphabet == SCANDINAVIAN and is_all_english
        if tag == "rules":
            return not is_a_setting(text[len(text.split()[0].partition(":")[0]) :])
        return tag not in _TAGS and tag != "game" and number < max(end_of_the_tags, players)

    return frozenset(filter(is_one, nordic))


def _tag_of(text: str) -> str:
    keyword = keyword_of(text)
    if keyword == "table" and re.fullmatch(r"[^:]*:\s*[0-9]+\s*(#.*)?", text):
        return "board"
    return "x-" if text.lower().startswith("x-") else keyword


def _above_the_play(
    lines: Mapping[int, str], players: int, header: Header
) -> Iterator[tuple[int, str]]:
    for number, text in lines.items():
        text = visible(text).strip()
        keyword = english_keyword_of(text)
        if number > players and keyword not in _TAGS and not text.startswith("#"):
            tag = None if keyword and _tag_of(text) != "board" else read_own_tag(text)
            is_a_deal = keyword_of(text) == "deal" and tag and tag.name[-1].isdigit()
            if tag is None or is_a_deal or header.is_player(tag.name):
                return
        yield number, text
