"""Weighs moves by what their player could know. No verdict depends on anything here."""

from random import Random
from typing import Any

from casino_notation import Game
from casino_notation.messages.language import _

from ..board.board import Board, moment_of
from ..board.moves import Move, as_recorded
from ..judging import judge_by
from ..judging.rules_tag import read_rules
from .game_review import review_of
from .review_json import game_json
from .weighing import weigh, wins_the_game

#: So many moves are tried for one that wins at once.
_LOOKED_AT = 1000


def review(game: Game, rules: str | None = None) -> dict[str, Any]:
    """The review of a game, as one of the `games` of `casino review --format json`.

    `rules` is as for `judge`.
    """
    return game_json(review_of(judge_by(game, None if rules is None else read_rules(rules))))


def best_move(board: Board, seed: int | str = 0) -> Move:
    """A strong move, chosen from the mover's view alone. Raises `ValueError` if there is none."""
    if (seat := board.turn) is None:
        raise ValueError(_("nobody is to move"))
    now = moment_of(board)
    if now.hand(seat).unknown:
        raise ValueError(_("the hand of the player who is to move is not known"))
    view, start = now.view_of([seat]), now.start
    for move in board.legal_moves()[:_LOOKED_AT] if start.rules.finish == "as-taken" else ():
        if wins_the_game(view.state, as_recorded(move), start.before, start.stakes):
            return move
    return Move(weigh(view, now.start.stakes, Random(f"{seed}/{view.unseen}")).best, now.state)
