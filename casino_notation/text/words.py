"""The notation's words in each language that a record may be written in."""

from functools import cache

from ..shipped import shipped_text

LANGUAGES = ("en", "nb", "sv", "da", "fi")

#: By section, by English word and by language: the word that is written, and then any others.
Table = dict[str, dict[str, dict[str, list[str]]]]


@cache
def table() -> Table:
    import tomllib  # an English record never needs it

    return tomllib.loads(shipped_text("grammar/words.toml"))


def written(section: str, english: str, language: str) -> str:
    """`written("moves", "takes", "nb")` is `tar`. A word that the table lacks stays as it is."""
    if language == "en":
        return english
    return table()[section].get(english.lower(), {}).get(language, [english])[0]
