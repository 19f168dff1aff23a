"""The referee for Casino: judges the games that `casino_notation` reads, and plays them."""

from importlib import import_module
from typing import TYPE_CHECKING

from .judging import judge
from .judging.deal_verdict import DealVerdict
from .judging.verdict import Verdict

if TYPE_CHECKING:
    from .board import Board, IllegalMoveError, Move
    from .club.standings import standings
    from .disputes import dispute
    from .reviewing import best_move, review

__all__ = [
    "Board",
    "DealVerdict",
    "IllegalMoveError",
    "Move",
    "Verdict",
    "best_move",
    "dispute",
    "judge",
    "review",
    "standings",
]

#: These are loaded when first used, since start-up is most of the time that checking a game takes.
_HOMES = {
    **dict.fromkeys(("Board", "IllegalMoveError", "Move"), ".board"),
    **dict.fromkeys(("best_move", "review"), ".reviewing"),
    "dispute": ".disputes",
    "standings": ".club.standings",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name], __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
