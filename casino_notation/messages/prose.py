"""Small helpers for writing messages."""

from collections.abc import Iterable

from .language import _, pgettext


def listed(words: Iterable[str]) -> str:
    """`a, b and c`."""
    *first, last = list(words) or [""]
    return _("{first} and {last}", first=", ".join(first), last=last) if first else last


def one_of(words: Iterable[str]) -> str:
    """`a, b or c`."""
    *first, last = list(words) or [""]
    return _("{first} or {last}", first=", ".join(first), last=last) if first else last


def quoted(text: str) -> str:
    """A piece of the user's text, cut short if it is long."""
    return in_quotes(text if len(text) <= 40 else f"{text[:39]}…")


def in_quotes(line: str) -> str:
    """A whole line to copy."""
    return pgettext("quotation marks", '"{text}"', text=line)


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that this is probably a slip for."""
    from difflib import get_close_matches  # only needed for bad input

    by_lower_case = {choice.lower(): choice for choice in known}
    close = get_close_matches(word[:60].lower(), by_lower_case, n=1, cutoff=0.7)
    return by_lower_case[close[0]] if close else None


def suggestion(word: str) -> str:
    return _('did you mean "{word}"?', word=word)


def did_you_mean(word: str, known: Iterable[str]) -> str | None:
    meant = closest(word, known)
    return None if meant is None else suggestion(meant)
