"""The one way from a sentence in the code to the words that a user reads.

A sentence is a whole English literal with named fields, so that gettext's tools can extract it and
a translator can put the fields in any order. It is looked up when it is said, never on import.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

_ENGLISH = NullTranslations()
_translations: ContextVar[NullTranslations] = ContextVar("translations", default=_ENGLISH)


def _(sentence: str, /, **fields: object) -> str:
    """`_("{card} is not on the table", card="7♥")`."""
    return _translations.get().gettext(sentence).format(**fields)


def ngettext(one: str, several: str, count: int, /, **fields: object) -> str:
    """The form of a sentence that goes with `count`, which is a field too."""
    return _translations.get().ngettext(one, several, count).format(count=count, **fields)


def language() -> str:
    """The code of the language that is being spoken, as `<html lang>` takes it."""
    return _translations.get().info().get("language", "en").replace("_", "-")


@contextmanager
def speaking(translations: NullTranslations) -> Iterator[None]:
    """Says everything in another language, in this thread or task alone."""
    token = _translations.set(translations)
    try:
        yield
    finally:
        _translations.reset(token)
