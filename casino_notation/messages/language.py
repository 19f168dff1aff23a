"""The one way from a sentence in the code to the words that a user reads.

A sentence is a whole English literal with named fields, so that gettext's tools can extract it and
a translator can put the fields in any order. It is looked up when it is said, never on import.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from string import Formatter

from .catalogue import IN_CONTEXT, Catalogue, marks_in

LOCALES = os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "locale")
#: Those who ask for Norwegian or nynorsk get bokmål, unless they have a catalogue of their own.
_NEAREST = {"no": "nb", "nn": "nb"}

_spoken: ContextVar[str] = ContextVar("spoken", default="en")
#: Whether what is said is shown on the page, where there are no commands or options to speak of.
on_the_page: ContextVar[bool] = ContextVar("on_the_page", default=False)


def folders() -> list[str]:
    """Where catalogues are looked for. A translator tries one out with CASINO_LOCALES."""
    return [path for path in (os.environ.get("CASINO_LOCALES"), LOCALES) if path]


@cache
def catalogue(code: str) -> Catalogue:
    paths = (os.path.join(folder, code, "LC_MESSAGES", "casino.mo") for folder in folders())
    return Catalogue(None if code == "en" else next(filter(os.path.isfile, paths), None))


def translated(sentence: str) -> str:
    """The sentence in the language spoken, with its fields still to fill."""
    code = _spoken.get()
    return sentence if code == "en" else catalogue(code).sentence(sentence) or sentence


def number(value: float, form: str = "") -> str:
    """`format(value, form)` with the language's own thousands separator and decimal mark."""
    english = format(value, form)
    if _spoken.get() == "en":
        return english
    # Translators: write this number as your language does, to show its two marks.
    thousands, decimal = marks_in(pgettext("number", "12,345.6"))
    return english.translate({ord(","): thousands, ord("."): decimal})


class _Filler(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, int | float):
            return number(value, format_spec)
        return format(value, format_spec)


def _filled(sentence: str, fields: dict[str, object]) -> str:
    if _spoken.get() == "en":
        return sentence.format_map(fields)
    return _Filler().vformat(sentence, (), fields)


def _(sentence: str, /, **fields: object) -> str:
    """`_("{card} is not on the table", card="7♥")`."""
    return _filled(translated(sentence), fields)


def ngettext(one: str, several: str, count: int, /, **fields: object) -> str:
    """The form of a sentence that goes with `count`, which is a field too."""
    found = catalogue(_spoken.get())
    form = found.form(one, several, found.index(count)) or (one if count == 1 else several)
    return _filled(form, {"count": count, **fields})


def pgettext(context: str, sentence: str, /, **fields: object) -> str:
    """For an English word with several meanings, such as a draw."""
    found = catalogue(_spoken.get()).sentence(context + IN_CONTEXT + sentence)
    return _filled(found or sentence, fields)


def N_(sentence: str) -> str:
    """Marks a sentence for extraction, where `_` is called on it later."""
    return sentence


def spoken() -> str:
    """The code of the language that is being spoken."""
    return _spoken.get()


def spoken_tag() -> str:
    """The same as HTML and HTTP spell it: `pt-BR` for `pt_BR`."""
    return spoken().replace("_", "-")


@cache
def languages() -> dict[str, str]:
    """Each language that has a catalogue, with its own name for itself."""
    found = {code for folder in folders() if os.path.isdir(folder) for code in os.listdir(folder)}
    names = {"en": "English"}
    for code in sorted(found):
        if catalogue(code).is_sound:
            with speaking(code):
                # Translators: the name of your own language, in that language.
                name = pgettext("this language", "English")
            names[code] = code if name == names["en"] else name
    return names


def code_among(name: str, known: Iterable[str]) -> str | None:
    """The known code that `nb`, `no`, `nb-NO` or `nb_NO.UTF-8` stands for."""
    whole = name.strip().partition(".")[0].partition("@")[0].replace("-", "_").lower()
    first = whole.partition("_")[0]
    codes = {code.lower(): code for code in known}
    return codes.get(whole) or codes.get(first) or codes.get(_NEAREST.get(first, ""))


def language_named(name: str) -> str:
    """The code of one of the `languages`. Raises ValueError, which lists them, for any other."""
    if code := code_among(name, languages()):
        return code
    known = ", ".join(f"{code} ({own})" for code, own in languages().items())
    raise ValueError(
        _('there is no translation into "{name}"; there are {known}', name=name[:40], known=known)
    )


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Says everything in one of the `languages`, in this thread or task alone.

    A language with no catalogue, such as that of a Swedish record, is spoken as English.
    """
    token = _spoken.set(code if code == "en" or catalogue(code).is_sound else "en")
    try:
        yield
    finally:
        _spoken.reset(token)
