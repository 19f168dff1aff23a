"""Tells text after a game, such as a signature or the next game's title, from a mistyped line."""

import re

from ..messages.causes import FORMS
from ..messages.order import text_after_the_game
from ..messages.prose import closest
from ..model import COMMENT, UNREADABLE, Entry
from ..model.findings import errors_in
from .findings import Findings
from .names import Seating
from .nordic import in_english_words
from .parser import english_keyword_of, keyword_as_written, keyword_of, trimmed
from .typed import LONGEST, cards_in_text
from .words import nordic_words
from .wrappings import peelings

_POINTS = re.compile(r"(?<![\d./:+-])(?<!\d )\d{1,3}\s*[-–—]\s*\d{1,3}(?![\d./:-]| \d)")
#: A title may well start with one of these: "Game night", "Round 3", "Table 4".
_ALSO_IN_TITLES = ("game", "event", "site", "date", "round", "board", "table", "cards")
_OF_A_RESULT = re.compile(
    r"(?i)\b(?:wins?|won|loses?|lost|draws?|drawn|void|stands|forfeit\w*|resign\w*|concede\w*"
    r"|g[ai]ves? up|walkover|disqualif\w+|penalty|points?|takes|builds|trails)\b"
)


def set_the_afterword_aside(
    entries: list[Entry], findings: Findings, seating: Seating | None, is_nordic: bool
) -> None:
    """Makes a comment, with a warning, of each unread line after the game's last statement."""
    for index in reversed(range(len(entries))):
        entry = entries[index]
        if entry.statement is COMMENT:
            continue
        if entry.statement is not UNREADABLE:
            return
        errors = [error for error in errors_in(findings) if error.line == entry.line]
        is_unread = errors and errors[0].code in ("syntax", "unknown-player")
        if not (is_unread and _cannot_be_a_statement(entry.text, seating, is_nordic)):
            return
        findings.remove(errors[0])
        entries[index] = Entry(COMMENT, None, entry.line, entry.text, trimmed(entry.text))
        findings.report(entries[index], text_after_the_game(), severity="warning")


def _cannot_be_a_statement(text: str, seating: Seating | None, is_nordic: bool) -> bool:
    said = text[:LONGEST].partition("#")[0]
    return not any(_may_be_one(peeled.text.strip(), seating, is_nordic) for peeled in peelings(said))


def _may_be_one(said: str, seating: Seating | None, is_nordic: bool) -> bool:
    first, *more = re.findall(r"[\w?]+", said) or [""]
    label, colon, rest = said.partition(":")
    keyword = keyword_of(said) if is_nordic else english_keyword_of(said)
    keywords = [*FORMS, *(nordic_words("heads", *FORMS) if is_nordic else ())]
    if cards_in_text(said) or _POINTS.search(said) or "?" in (first[:1], rest.strip()[:1]):
        return True
    if keyword in _ALSO_IN_TITLES:
        return keyword_as_written(label) == label.strip() and bool(colon)
    if keyword or (closest(first, keywords) and (colon or len(more) < 2) and len(first) > 3):
        return True
    names_a_player = bool(seating and seating.fits(first, starts=False))
    if seating and colon and (names_a_player or seating.fits(label.strip())):
        return True
    is_short = len(more) < 2 and any(char.isdigit() for char in first[:1])
    has_points = names_a_player and any(word.isdigit() and len(word) < 3 for word in more[:2])
    return is_short or has_points or bool(_OF_A_RESULT.search(in_english_words(said) if is_nordic else said))
