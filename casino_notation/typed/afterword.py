"""Tells text after a game, such as a signature or the next game's title, from a mistyped line."""

import re
from collections.abc import Iterable

from ..messages.prose import closest
from ..messages.quoting import FORMS
from ..model import ENDS, Points
from ..text.names import Seating
from ..text.parser import english_keyword_of, keyword_as_written, keyword_of
from ..text.sayings import Saying
from ..text.words import nordic_words
from .grammar import cards_in_text
from .mistakes import has_colour_codes, in_english_words
from .pads import (
    is_a_win_over,
    is_numbered_with_points,
    is_points_by_name,
    pad_word,
    players_with_points,
)
from .readings import LONGEST
from .wrappings import peelings

_POINTS = re.compile(r"(?<![\d./:+-])(?<!\d )\d{1,3}\s*[-–—]\s*\d{1,3}(?![\d./:-]| \d)")
#: A title may well start with one of these: "Game night", "Round 3", "Table 4".
_ALSO_IN_TITLES = ("game", "event", "site", "date", "round", "board", "table", "cards")
_OF_A_RULING = re.compile(
    r"(?i)\b(?:loses?|draws?|drawn|void|stands|forfeit\w*|resign\w*|concede\w*|g[ai]ves? up"
    r"|walkover|disqualif\w+|penalty|misdeal|redeal)\b"
)
_OF_A_WINNER = re.compile(r"\bwinner\b|^\W*correction\b", re.IGNORECASE)
_OF_A_RESULT = re.compile(
    rf"{_OF_A_RULING.pattern}|\b(?:wins?|won|lost|points?|takes|builds|trails)\b"
)


def is_an_afterword(text: str, seating: Seating | None, is_nordic: bool) -> bool:
    """Whether an unread line after the game's last statement cannot be a mistyped statement."""
    said = text[:LONGEST].partition("#")[0]
    if is_numbered_with_points(said, seating) or has_colour_codes(said):
        return False
    return not any(_may_be_one(each.text.strip(), seating, is_nordic) for each in peelings(said))


def claimed_winner(sayings: Iterable[Saying]) -> str | None:
    """The label in the last Winner line, or else the one with most points in the last Result."""
    claims = [saying for saying in sayings if saying.rule in ENDS and saying.labels]
    if not claims:
        return None
    claim = max(reversed(claims), key=lambda saying: saying.rule == "winner")
    points = claim.statement.points if isinstance(claim.statement, Points) else (0,)
    return max(zip(points, claim.labels, strict=False))[1]


def names_another_winner(text: str, seating: Seating | None, winner: str) -> bool:
    """`Tom is the winner`, below `Nora won` or `Result: Nora 22, Tom 11`."""
    if seating is None:
        return False
    sentences = re.split(r"[.!?]\s", text[:LONGEST].partition("#")[0])
    said = next((each for each in sentences if _OF_A_WINNER.search(in_english_words(each))), "")
    named = (seating.fits(word, starts=False) for word in re.findall(r"[^\W\d]{2,}", said))
    first = next(filter(None, named), None)
    return first is not None and first != seating.fits(winner)


def may_be_a_ruling(text: str) -> bool:
    """Whether an unread line may undo the deal above it, or give the game to another side."""
    said = in_english_words(text[:LONGEST])
    words = re.findall(r"\w+", said)[:6]
    return bool(_OF_A_RULING.search(said) or any(closest(word, ["ruling"]) for word in words))


def _is_a_round(said: str) -> bool:
    """`2. runde`."""
    return bool(re.fullmatch(rf"(?i)\d\d?\.\s*{pad_word('round')}", said))


def _may_be_one(said: str, seating: Seating | None, is_nordic: bool) -> bool:
    first, *more = re.findall(r"[\w?]+", said) or [""]
    label, colon, rest = said.partition(":")
    keyword = keyword_of(said) if is_nordic else english_keyword_of(said)
    keywords = [*FORMS, *(nordic_words("heads", *FORMS) if is_nordic else ())]
    if not colon:  # "Best" is no slip for "Beslut"
        keywords = [word for word in keywords if abs(len(word) - len(first)) < 2]
    if cards_in_text(said) or _POINTS.search(said) or "?" in (first[:1], rest.strip()[:1]):
        return True
    if is_a_win_over(said):
        return True
    if keyword in _ALSO_IN_TITLES:
        return keyword_as_written(label) == label.strip() and bool(colon)
    if is_points_by_name(said) or players_with_points(said, seating) > 1:
        return True
    if keyword or (closest(first, keywords) and (colon or len(more) < 2) and len(first) > 3):
        return True
    names_a_player = bool(seating and seating.fits(first, starts=False))
    if seating and colon and (names_a_player or seating.fits(label.strip())):
        return True
    is_short = len(more) < 2 and first[:1].isdigit() and not _is_a_round(said)
    has_points = names_a_player and any(word.isdigit() and len(word) < 3 for word in more[:2])
    return (
        is_short
        or has_points
        or bool(_OF_A_RESULT.search(in_english_words(said) if is_nordic else said))
    )
