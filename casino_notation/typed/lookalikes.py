"""Finds the lines of an English record that only look like Nordic statements.

Records older than the Nordic words have titles, and tags of their own, such as `Lag: Oslo`, or
`Runde` beside `Round`. So in a game whose players are named in English, a Nordic line above the
play counts as a statement only where it makes a good one.
"""

import re
from collections.abc import Iterator, Sequence

from ..messages.prose import closest
from ..model import Entry, Tag
from ..model.cards import ENGLISH, SCANDINAVIAN
from ..text.card_words import EITHER, SHOWN_BY
from ..text.header import KNOWN_TAGS, Header
from ..text.names import Seating
from ..text.nordic import head_in
from ..text.parser import english_keyword_of, keyword_of, visible
from ..text.places import Findings
from ..text.reader import is_a_comment
from ..text.sayings import Saying, own_tag_in, saying_in
from ..text.statements import Line
from ..text.words import in_english, meanings, vocabulary
from .grammar import cards_in_text
from .pads import is_numbered_with_points
from .readings import LONGEST, fits, fitting

_TAGS = frozenset(name.lower() for name in KNOWN_TAGS)
_ENDINGS = ("result", "winner", "total", "ruling")


def is_a_setting(value: str) -> bool:
    """Whether a value of `Regler` is meant for the referee, even if it is misspelt."""
    names = [*vocabulary()["settings"], *meanings("settings")]
    return "=" in value or any(closest(word, names) for word in re.findall(r"\w+", value)[:5])


def lookalikes(texts: Sequence[str], players: int, seating: Seating | None) -> set[int]:
    """The indices of such lines. `players` is that of the line that names the players."""
    above = list(_above_the_play(texts, players, seating))
    nordic = {
        index
        for index, text in enumerate(above)
        if index != players
        and not (is_a_comment(text) or english_keyword_of(text))
        and head_in(text)
    }
    if not nordic:
        return set()
    english = {n: _tag_of(text) for n, text in enumerate(texts) if n not in nordic}
    # A tag would end the title, and a claim would end the tags.
    prose = (n for n in range(players) if _is_prose(above[n], n in nordic, seating))
    end_of_the_title = max(prose, default=0)
    ends = (n for n, tag in english.items() if n < len(above) and tag in {*_TAGS, "x-"} - {"note"})
    is_dealt = english.get(len(above)) in ("deal", "position")
    end_of_the_tags = len(above) if is_dealt else max(players, *ends, 0)
    given = {tag for n, tag in english.items() if n < len(above) or tag == "result"} - {"note"}

    def is_one(index: int) -> bool:
        text = above[index]
        tag, saying = _tag_of(text), _saying_that_fits(text, seating)
        if saying is None or index < end_of_the_title or tag in given:
            return True
        if tag not in _TAGS:
            return tag != "game" and (index < end_of_the_tags or tag not in _ENDINGS)
        if _is_faulty(text, saying, seating):
            return True
        value = saying.statement.value if isinstance(saying.statement, Tag) else ""
        if tag == "start":
            return bool(re.search(r"[0-9]:[0-5][0-9]", text))  # Alku: 19:00
        if tag == "cards" and in_english("settings", value) == SCANDINAVIAN:
            return _letters_in(texts[len(above) :]) - {EITHER, None} == {ENGLISH}
        return tag == "rules" and not is_a_setting(value)

    found = set()
    for index in sorted(nordic):
        if is_one(index):
            found.add(index)
        elif (tag := _tag_of(above[index])) in _TAGS - {"note"}:
            given.add(tag)
    return found


def _saying_that_fits(text: str, seating: Seating | None) -> Saying | None:
    if (saying := saying_in(text)) and saying.line and fits(saying, seating):
        return saying
    return next((reading.sayings[0] for reading in fitting(text, seating)), None)


def _is_prose(text: str, is_nordic: bool, seating: Seating | None) -> bool:
    if is_a_comment(text) or (not english_keyword_of(text) and own_tag_in(text)):
        return False
    return not _saying_that_fits(text, seating) or (is_nordic and keyword_of(text) == "deal")


def _is_faulty(text: str, tag: Saying, seating: Seating | None) -> bool:
    """Whether the tag would be refused in a game of these players."""
    assert tag.line
    header = Header(Findings())
    players = Line(Tag("Players", ""), tuple(seating.players), None) if seating else None
    for line in filter(None, [players, tag.line]):
        header.add(Entry(line.statement, text=text, words=tag.words), line)
    header.close(Entry(tag.line.statement))
    return bool(header.faulty)


def _letters_in(texts: Sequence[str]) -> set[str | None]:
    cards = (card for text in texts for card in cards_in_text(text[:LONGEST].partition("#")[0]))
    return {SHOWN_BY[card[0]] for card in cards}


def _tag_of(text: str) -> str:
    keyword = keyword_of(text)
    if keyword == "table" and re.fullmatch(r"[^:]*:\s*[0-9]+\s*(#.*)?", text):
        return "board"
    return "x-" if text.lower().startswith("x-") else keyword


def _above_the_play(texts: Sequence[str], players: int, seating: Seating | None) -> Iterator[str]:
    for index, text in enumerate(texts):
        text = visible(text[:LONGEST]).strip()
        keyword = english_keyword_of(text)
        if index > players and keyword not in _TAGS and not is_a_comment(text):
            tag = None if keyword and _tag_of(text) != "board" else own_tag_in(text)
            name = tag.words[0].text if tag else ""
            is_a_deal = name[-1:].isdigit() and (
                keyword_of(text) == "deal" or is_numbered_with_points(text, seating)
            )
            if not name or is_a_deal or (seating and seating.has(name)):
                return
        yield text
