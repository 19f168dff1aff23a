"""The notation that the reader's sentences quote, in the language and letters of the game."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ..model.cards import ENGLISH
from ..text.examples import example, spoken_notation
from .language import _

#: How each statement is written, by its keyword.
FORMS = {
    "game": "Game",
    "players": "Players: Anna Berg, Bjørn Dahl",
    "teams": "Teams: Anna & Carl, Bjørn & Dina",
    "rules": "Rules: standard, target=11",
    "cards": "Cards: scandinavian",
    "start": "Start: 18-17",
    "notation": "Notation: 1",
    "deal": "Deal 2",
    "position": "Position",
    "dealer": "Dealer: Anna",
    "table": "Table: 7H 2S KD 6C",
    "hand": "Hand Anna: 9S 3D 4C KH",
    "build": "Build 5 Anna: AS+4D",
    "score": "Score: 7-4",
    "total": "Total: 14-8",
    "result": "Result: 21-14",
    "winner": "Winner: Anna",
    "leftovers": "Leftovers: Anna",
    "pile": "Pile Anna: 27 cards, 6 spades, 10D AH AS",
    "ruling": "Ruling: stands",
}
#: Two deals for each number of players.
_SCORES: dict[int, list[tuple[int, ...]]] = {
    2: [(7, 4), (5, 6)],
    3: [(7, 2, 2), (3, 6, 2)],
    4: [(7, 2, 1, 1), (3, 6, 1, 1)],
}
_game: ContextVar[tuple[str, str, bool] | None] = ContextVar("game", default=None)


@contextmanager
def quoting(language: str, alphabet: str, is_guessed: bool = False) -> Iterator[None]:
    """`is_guessed` if the game's cards decide its letters, and no tag or rule does."""
    token = _game.set((language, alphabet, is_guessed))
    try:
        yield
    finally:
        _game.reset(token)


def _quoted() -> tuple[str, str, bool]:
    return _game.get() or (spoken_notation(), ENGLISH, False)


def alphabet_quoted() -> str:
    return _quoted()[1]


def are_letters_guessed() -> bool:
    return _quoted()[2]


def notation(english: str) -> str:
    """A keyword or an example. It takes no user's text."""
    return example(english, *_quoted()[:2])


def form_of(keyword: str) -> str:
    if keyword == "ruling":
        # Translators: the reason that an arbiter gives for letting a wrong move stand.
        return f"{notation('Ruling: stands')}, {_('not challenged in time')}"
    return notation(FORMS[keyword])


def record_to_copy(names: tuple[str, ...] = (), has_teams: bool = False) -> tuple[str, ...]:
    """The lines of a short score pad, with the user's own names as a Players tag spells them."""
    names = names if len(names) > 1 else ("Anna", "Bjørn")
    lines = [f"{notation('Players')}: {', '.join(names)}"]
    if has_teams and len(names) == 4:
        lines.append(f"{notation('Teams')}: {names[0]} & {names[2]}, {names[1]} & {names[3]}")
        names = names[:2]
    for number, points in enumerate(_SCORES[len(names)], 1):
        sides = (f"{name} {n}" for name, n in zip(names, points, strict=True))
        lines.append(f"{notation('Deal')} {number}: {', '.join(sides)}")
    return tuple(lines)
