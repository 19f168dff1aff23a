"""The notation's words in each language that a record may be written in."""

from collections.abc import Iterable
from functools import cache
from unicodedata import normalize

from ..shipped import shipped_text

LANGUAGES = ("en", "nb", "sv", "da", "fi")

#: By section, by English word and by language: the word that is written, and then any others.
Vocabulary = dict[str, dict[str, dict[str, list[str]]]]


@cache
def vocabulary() -> Vocabulary:
    import tomllib  # an English record never needs it

    return tomllib.loads(shipped_text("grammar/words.toml"))


def written(section: str, english: str, language: str) -> str:
    """`written("moves", "takes", "nb")` is `tar`. A word that words.toml lacks stays as it is."""
    if language == "en":
        return english
    return vocabulary()[section].get(english.lower(), {}).get(language, [english])[0]


def folded(text: str) -> str:
    """Equal for words that differ only in letter case, spacing or Unicode form."""
    return " ".join(normalize("NFC", text).casefold().split())


@cache
def meanings(section: str) -> dict[str, str]:
    """The English word for each Nordic one, `folded`. Of a singular and a plural, the plural."""
    return {
        folded(word): english
        for english, by_language in vocabulary()[section].items()
        for words in by_language.values()
        for word in words
    }


def in_english(section: str, word: str) -> str:
    """`in_english("heads", "GIV")` is `deal`. Any other word is only `folded`."""
    word = folded(word)
    return meanings(section).get(word, word)


def nordic_words(section: str, *english: str) -> list[str]:
    """The Nordic words for these English ones, or for all, without those that are English too."""
    words = meanings(section).items()
    return [word for word, meant in words if word != meant and (meant in english or not english)]


def any_of(words: Iterable[str]) -> str:
    """A pattern for one of these words, with accents composed or not. It minds letter case."""

    def letter(char: str) -> str:
        apart = normalize("NFD", char)
        return r"[^\S\n]+" if char == " " else char if apart == char else f"(?:{char}|{apart})"

    longest_first = sorted(set(words), key=lambda word: (-len(word), word))
    return "(?:" + "|".join("".join(map(letter, word)) for word in longest_first) + ")"
