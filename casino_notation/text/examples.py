"""The pieces of notation that a sentence quotes, in the language of the record that it is about.

They may be half a line, or wrong on purpose, so they go word by word and not through the reader.
"""

import re
from functools import cache

from ..messages.language import spoken
from ..model.cards import ENGLISH, SCANDINAVIAN, card_named, spell
from .words import LANGUAGES, vocabulary, written

#: An option's name and value are the same in every language.
_WORD = re.compile(r"(?<![\w={-])(?:(?:most|level) )?\w+(?![\w=-])")
_CARD = re.compile(r"(?:10|[2-9AJQK])[SHDC]")


def spoken_notation() -> str:
    """The language for notation when no record is at hand."""
    return spoken() if spoken() in LANGUAGES else "en"


def usual_alphabet(language: str) -> str:
    """The letters on the cards where that language is spoken. Finnish packs have English ones."""
    return SCANDINAVIAN if language in ("nb", "sv", "da") else ENGLISH


@cache
def keywords_in(language: str) -> dict[str, str]:
    """Each keyword and tag under its English spelling, as fields for a sentence: `{Score}`."""
    return {
        head.title(): written("heads", head.title(), language) for head in vocabulary()["heads"]
    }


@cache
def _words_in(language: str) -> dict[str, str]:
    sections = "moves", "piles", "rulings", "settings"
    words = {
        word: written(part, word, language) for part in sections for word in vocabulary()[part]
    }
    return words | keywords_in(language)


def in_letters(english: str, alphabet: str) -> str:
    """`3R+6K=9` for `3D+6C=9`, in Scandinavian letters. It takes no user's text."""
    return _CARD.sub(lambda card: spell(card_named(card[0]), alphabet), english)


def example(english: str, language: str, alphabet: str = ENGLISH) -> str:
    """`example("Ruling: void", "nb")` is `Avgjørelse: annullert`. It takes no user's text."""

    def replaced(found: re.Match[str]) -> str:
        if _CARD.fullmatch(found[0]):
            return in_letters(found[0], alphabet)
        return found[0] if language == "en" else _words_in(language).get(found[0], found[0])

    return _WORD.sub(replaced, english)
