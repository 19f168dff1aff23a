"""The table, the turn and the legal moves after a record, as JSON."""

from itertools import islice

from casino_notation import Game
from casino_notation.json.writer import Json
from casino_notation.text.writer import move_text
from casino_notation.version import FORMAT_VERSION

from ..game.legal import all_candidates, legal_among
from ..game.state import Hand, Table
from ..judging.verdict import Verdict
from ..judging.verdict_json import hand_json, if_cut_short, table_json
from .moment import Moment
from .moves import Move, as_recorded

#: How many ways of grouping the table are looked at. Only a table far fuller than play gives
#: has more.
MOST_TRIED = 10_000


def _move_json(move: Move, game: Game) -> Json:
    return {
        "kind": move.kind,
        "card": move.card,
        "cards": list(move.cards),
        "value": move.value,
        "sweep": move.sweep,
        "text": move_text(as_recorded(move), game.alphabet, game.language),
    }


def moves_json(verdict: Verdict, cards: int, offset: int, limit: int) -> Json:
    """One page of the moves with some of the cards. Raises `CannotContinueError`."""
    now = Moment.at_the_end_of(verdict)
    state, hand = now.state, Hand(0) if now.turn is None else now.hand(now.turn)
    candidates = all_candidates(state, hand, cards)
    legal = now.unrefuted(legal_among(state, islice(candidates, MOST_TRIED), hand))
    found = list(islice(legal, offset, offset + limit + 1))
    has_next = len(found) > limit
    return {
        "format": "casino-moves",
        "version": FORMAT_VERSION,
        "status": verdict.status,
        "players": list(verdict.game.players),
        "totals": list(verdict.totals),
        "finished": verdict.finished,
        "winner": verdict.winner,
        "turn": now.turn,
        "hand": hand_json(hand),
        "table": table_json(state.table if now.start.record else Table()),
        "moves": [_move_json(Move(move, state), verdict.game) for move in found[:limit]],
        "truncated": has_next or next(candidates, None) is not None,
        "next_offset": offset + limit if has_next else None,
        **if_cut_short(verdict.cut_short),
    }
