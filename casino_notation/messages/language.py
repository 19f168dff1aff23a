"""The one way from a sentence in the code to the words that a user reads.

A sentence is a whole English literal with named fields, so that gettext's tools can extract it and
a translator can put the fields in any order. It is looked up when it is said, never on import.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations

LOCALES = os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "locale")

_spoken: ContextVar[str] = ContextVar("spoken", default="en")


def _path(code: str) -> str:
    return os.path.join(LOCALES, code, "LC_MESSAGES", "casino.mo")


@cache
def catalogue(code: str) -> NullTranslations:
    if code == "en":
        return NullTranslations()
    with open(_path(code), "rb") as file:
        return GNUTranslations(file)


def _(sentence: str, /, **fields: object) -> str:
    """`_("{card} is not on the table", card="7♥")`."""
    return catalogue(spoken()).gettext(sentence).format(**fields)


def ngettext(one: str, several: str, count: int, /, **fields: object) -> str:
    """The form of a sentence that goes with `count`, which is a field too."""
    return catalogue(spoken()).ngettext(one, several, count).format(count=count, **fields)


def pgettext(context: str, sentence: str, /, **fields: object) -> str:
    """For an English word with several meanings, such as a draw."""
    return catalogue(spoken()).pgettext(context, sentence).format(**fields)


def N_(sentence: str) -> str:
    """Marks a sentence for extraction, where `_` is called on it later."""
    return sentence


def spoken() -> str:
    """The code of the language that is being spoken."""
    return _spoken.get()


@cache
def languages() -> dict[str, str]:
    """Each language that has a catalogue, with its own name for itself."""
    found = sorted(os.listdir(LOCALES)) if os.path.isdir(LOCALES) else []
    names = {}
    for code in ("en", *(code for code in found if os.path.isfile(_path(code)))):
        with speaking(code):
            # Translators: the name of your own language, in that language.
            names[code] = pgettext("this language", "English")
    return names


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Says everything in one of the `languages`, in this thread or task alone."""
    token = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(token)
