"""One language's translations, as gettext's compiled file holds them.

A volunteer's file may be partial or faulty, so a translation is only used if it has the fields of
its English sentence.
"""

import re
import struct
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations
from string import Formatter

#: What gettext puts between a context and its sentence.
IN_CONTEXT = "\x04"
#: A field's name, format and conversion.
Field = tuple[str, str | None, str | None]


def fields_of(sentence: str) -> set[Field]:
    """Raises ValueError if the braces do not pair."""
    parts = Formatter().parse(sentence)
    return {(name, form, how) for _text, name, form, how in parts if name is not None}


@cache
def fits(translation: str, *english: str) -> bool:
    """Whether a translation has the fields of its English sentence, or of that one's two forms.

    A plural form may leave out `count`, since it can say the number in a word.
    """
    try:
        given, wanted = fields_of(translation), list(map(fields_of, english))
    except ValueError:
        return False
    needed = {f for f in set.intersection(*wanted) if len(english) == 1 or f[0] != "count"}
    return bool(translation.strip()) and needed <= given <= set.union(*wanted)


class Catalogue:
    """Without a file, or with a damaged one, it is empty and so says everything in English."""

    def __init__(self, path: str | None = None) -> None:
        found = None
        if path:
            damage = OSError, ValueError, LookupError, SyntaxError, struct.error
            with suppress(*damage), open(path, "rb") as file:
                found = GNUTranslations(file)
        self.is_sound = found is not None
        # The standard library has no public way to ask for a form by its index, as the page does.
        self._entries: dict[str | tuple[str, int], str] = getattr(found, "_catalog", {})
        self._plural = getattr(found, "plural", lambda count: count != 1)

    def sentence(self, key: str) -> str | None:
        """`key` is an English sentence, after its context if it has one."""
        found = self._entries.get(key) if key else None
        return found if found and fits(found, key.rpartition(IN_CONTEXT)[2]) else None

    def form(self, one: str, several: str, index: int) -> str | None:
        found = self._entries.get((one, index))
        return found if found and fits(found, one, several) else None

    def index(self, count: int) -> int:
        """Which of the language's plural forms goes with `count`. It is -1 if the rule fails."""
        try:
            return int(self._plural(count))
        except (ArithmeticError, TypeError):
            return -1


def marks_in(number: str) -> tuple[str, str]:
    """The thousands separator and the decimal mark in a language's way of writing 12,345.6."""
    found = re.fullmatch(r"12(\D?)345(\D)6", number.strip())
    if not found or found[1] == found[2]:
        return ",", "."
    return found[1].replace(" ", "\u00a0"), found[2]
