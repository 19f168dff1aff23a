"""Works out a game's language from its keywords, and its letters from its cards."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import attrgetter
from typing import NamedTuple

from ..model.cards import ENGLISH, SCANDINAVIAN
from ..text.plain import Plain
from ..text.sayings import Saying
from ..text.words import LANGUAGES, folded, vocabulary

_MOVES = ("trail", "capture", "build", "unseen")
#: Where in words.toml the words after a line's first are, by the line's rule.
_SECTIONS = {"pile": "piles", "ruling": "rulings", "players": "typed"}


class Tongue(NamedTuple):
    #: The language that most keywords fit, and the alphabet in which fewer lines fail.
    language: str = "en"
    alphabet: str = ENGLISH
    #: Each alphabet that alone has one of the cards, and `EITHER` if a card is in doubt.
    shown: frozenset[str | None] = frozenset()


@cache
def _languages_by_word(section: str) -> dict[str, set[str]]:
    """A phrase counts by its first word."""
    found: dict[str, set[str]] = {}
    for english, by_language in vocabulary()[section].items():
        for language in LANGUAGES:
            for word in by_language.get(language, [english]):
                found.setdefault(folded(word).split()[0], set()).add(language)
    return found


@lru_cache(maxsize=1024)
def _votes(rule: str, keywords: tuple[str, ...]) -> list[str]:
    """A language for each time that a keyword of one line fits it."""
    votes: list[str] = []
    for index, keyword in enumerate(keywords):
        first = folded(keyword).strip(",! ").partition(" ")[0]
        sections = (
            ["moves"] if rule in _MOVES else ["heads"] * (not index) + [_SECTIONS.get(rule, "pads")]
        )
        fitting = (_languages_by_word(section).get(first) for section in sections)
        votes += next(filter(None, fitting), ())
    return votes


def tongue_of(sayings: Sequence[Saying | Plain]) -> Tongue:
    """Of equals, the first of `LANGUAGES` is chosen, and the English letters."""
    if all(map(attrgetter("is_english"), sayings)):
        return Tongue()
    votes = dict.fromkeys(LANGUAGES, 0)
    shown: dict[str | None, int] = {}
    lines = Counter(map(attrgetter("rule", "keywords", "letters"), sayings))
    for (rule, keywords, letters), times in lines.items():
        for language in _votes(rule, keywords):
            votes[language] += times
        for alphabet in letters:
            shown[alphabet] = shown.get(alphabet, 0) + times
    language = max(votes, key=votes.__getitem__)
    if language == "en":  # with English keywords, the letters are never guessed
        return Tongue()
    is_scandinavian = shown.get(SCANDINAVIAN, 0) > shown.get(ENGLISH, 0)
    return Tongue(language, SCANDINAVIAN if is_scandinavian else ENGLISH, frozenset(shown))
