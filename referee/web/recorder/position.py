"""The referee's reading of a record. The page's `position.js` follows later lines from there."""

from casino_notation.json.writer import Json
from casino_notation.model import Cards, Entry, Move
from casino_notation.model.cards import SMUDGE, spell
from referee.board.recording import Recording, last_line
from referee.board.sums import own_results
from referee.judging.deal_verdict import DealVerdict
from referee.judging.verdict_json import cards_json


def _move(entry: Entry, seat: int) -> Json:
    move = entry.statement
    assert isinstance(move, Move)
    return {
        "seat": seat if entry.seat is None else entry.seat,
        "kind": move.kind,
        "card": spell(move.card) if move.card is not None and move.card < SMUDGE else None,
        "cards": cards_json(move.named),
        "stacks": list(move.stacks),
        "value": move.value,
    }


def _deal(deal: DealVerdict, is_last: bool) -> Json:
    """Only the last deal needs its moves."""
    record = deal.record
    tables = [e.statement for e in record.named("table") if isinstance(e.statement, Cards)]
    order = deal.replay.setup.order if deal.replay and is_last else ()
    return {
        "number": deal.number,
        "leader": record.leader,
        "away": list(record.away),
        "end": last_line(deal),
        "table": [spell(card) for card in tables[0].cards if card < SMUDGE] if tables else None,
        "moves": [_move(entry, seat) for entry, seat in zip(record.moves, order, strict=False)],
        "void": record.void,
        "counted": deal.points is not None or bool(record.named("score") or record.named("pile")),
    }


def position_json(recording: Recording) -> Json:
    game, verdict = recording.game, recording.verdict
    tags = {name: game.find_tag(name) for name in ("Event", "Round", "Rules")}
    return {
        "players": list(game.players),
        "sides": [list(side) for side in game.sides],
        "away": list(verdict.standing.away) if verdict.standing else [],
        "alphabet": game.alphabet,
        "language": game.language,
        "tags": {name.lower(): found[1].value for name, found in tags.items() if found},
        "deals": [_deal(deal, deal is recording.deal) for deal in verdict.deals],
        "over": verdict.finished,
        "stuck": recording.phase == "stuck",
        "results": own_results(recording),
        "lines": len(recording.lines),
        "unread": 0,
    }
