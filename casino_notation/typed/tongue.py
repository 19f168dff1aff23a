"""Works out a game's language from its keywords, and its letters from its cards."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from operator import attrgetter

from ..model.cards import ENGLISH, SCANDINAVIAN
from ..text.plain import Plain
from ..text.sayings import Saying
from ..text.words import LANGUAGES, folded, vocabulary

_MOVES = ("trail", "capture", "build", "unseen")
#: Where in words.toml the words after a line's first are, by the line's rule.
_SECTIONS = {"pile": "piles", "ruling": "rulings", "players": "typed"}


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


def language_of(sayings: Sequence[Saying | Plain]) -> str:
    """The language that most of the keywords fit. Of equals, the first of `LANGUAGES`."""
    if all(map(attrgetter("is_english"), sayings)):
        return "en"
    votes = dict.fromkeys(LANGUAGES, 0)
    for line, times in Counter(map(attrgetter("rule", "keywords"), sayings)).items():
        for language in _votes(*line):
            votes[language] += times
    return max(votes, key=votes.__getitem__)


def letters_shown(sayings: Sequence[Saying | Plain]) -> Counter[str | None]:
    """How many lines have a card that only one alphabet has, or that is `EITHER`."""
    shown: Counter[str | None] = Counter()
    for letters, times in Counter(map(attrgetter("letters"), sayings)).items():
        shown.update(dict.fromkeys(letters, times))
    return shown


def likelier_alphabet(shown: Counter[str | None]) -> str:
    """The one in which fewer lines fail. Of equals, English."""
    return SCANDINAVIAN if shown[SCANDINAVIAN] > shown[ENGLISH] else ENGLISH
