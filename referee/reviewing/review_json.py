"""A review as JSON, as schemas/review.schema.json describes it."""

from casino_notation.json.writer import Json
from casino_notation.model.cards import ENGLISH
from casino_notation.text.writer import move_text
from casino_notation.version import FORMAT_VERSION

from .game_review import Review, ReviewedMove

REVIEW = {"format": "casino-review", "version": FORMAT_VERSION}


def rounded(points: float) -> int | float:
    near = round(points, 2)
    return int(near) if near == int(near) else near


def _move(deal: int | None, move: ReviewedMove) -> Json:
    return {
        "deal": deal,
        "move": move.number,
        "seat": move.state.turn,
        "played": move_text(move.played, ENGLISH),
        "best": move_text(move.weighed.best if move.weighed.lost else move.played, ENGLISH),
        "lost": rounded(move.weighed.lost),
        "exact": move.is_exact,
        "noise": rounded(move.weighed.noise),
        "marked": move.is_marked,
        "margins": list(map(rounded, move.margins)),
    }


def game_json(review: Review) -> Json:
    game = review.verdict.game
    skipped = [(each.deal.number, each.skipped) for each in review.deals] or [
        (None, review.refusal)
    ]
    return {
        "file": game.file,
        "line": game.line,
        "players": list(game.players),
        "sides": list(map(list, game.sides)),
        "moves": [_move(each.deal.number, move) for each in review.deals for move in each.moves],
        "skipped": [{"deal": deal, "message": why} for deal, why in skipped if why],
    }
