"""The notation that the reader's sentences quote, in the language and letters of the game."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ..model.cards import ENGLISH
from ..text.examples import example, spoken_notation

#: Two deals for each number of players.
_SCORES: dict[int, list[tuple[int, ...]]] = {
    2: [(7, 4), (5, 6)],
    3: [(7, 2, 2), (3, 6, 2)],
    4: [(7, 2, 1, 1), (3, 6, 1, 1)],
}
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


def record_to_copy(names: tuple[str, ...] = ()) -> tuple[str, ...]:
    """The lines of a short score pad, with the user's own names as a Players tag spells them."""
    names = names if len(names) > 1 else ("Anna", "Bjørn")
    lines = [f"{notation('Players')}: {', '.join(names)}"]
    for number, points in enumerate(_SCORES[len(names)], 1):
        sides = (f"{name} {n}" for name, n in zip(names, points, strict=True))
        lines.append(f"{notation('Deal')} {number}: {', '.join(sides)}")
    return tuple(lines)
