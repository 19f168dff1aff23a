"""The notation that the reader's sentences quote, in the language and letters of the game."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ..model.cards import ENGLISH
from ..text.examples import example, spoken_notation

_game: ContextVar[tuple[str, str] | None] = ContextVar("game", default=None)


@contextmanager
def quoting(language: str, alphabet: str) -> Iterator[None]:
    token = _game.set((language, alphabet))
    try:
        yield
    finally:
        _game.reset(token)


def alphabet_quoted() -> str:
    return (_game.get() or ("", ENGLISH))[1]


def notation(english: str) -> str:
    """A keyword or an example. It takes no user's text."""
    return example(english, *(_game.get() or (spoken_notation(), ENGLISH)))
