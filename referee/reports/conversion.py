"""Converts games to text, JSON, JSON Lines or CSV, a game at a time."""

from collections.abc import Iterable, Iterator

from casino_notation import Game
from casino_notation.json.writer import RECORD, Json, game_json
from casino_notation.model import BUILD, USUAL_DEALING, Move
from casino_notation.model.cards import ENGLISH, spell
from casino_notation.text.writer import groups_text, refuse_unreadable, text_pieces

from ..game.rules import Rules
from ..judging import judge_by
from ..judging.rulings.deal_order import records_of
from ..judging.verdict import Verdict
from ..judging.verdict_json import cards_json, hand_json, table_json
from .plain import CSV_MARK, csv_text, document, dumps
from .result_rows import DEAL_COLUMNS, GAME_COLUMNS, deal_rows, game_row
from .steps import steps_of

FORMATS = ("json", "jsonl", "text", "csv")
ROWS = ("moves", "deals", "games")
_COLUMNS = "game event round deal move player type card value groups sweep taken_back comment"
_REPLAY_COLUMNS = "seat hand moved table"


def _replayed(verdict: Verdict) -> dict[int, Json]:
    """By line, what the replay adds to each move that it judged."""
    extras = {}
    for replay in (deal.replay for deal in verdict.deals if deal.replay):
        for step in steps_of(replay):
            if step.entry and step.move:
                seat = step.before.turn
                extras[step.entry.line] = {
                    "seat": seat,
                    "hand": hand_json(replay.hands.of(seat, step.before.moves_made)),
                    "moved": cards_json(step.move.played) + cards_json(step.moved),
                    "table": table_json(step.after.table),
                }
    return extras


def _game_json(game: Game, replay: bool, rules: Rules | None) -> Json:
    if not replay:
        return game_json(game)
    verdict = judge_by(game, rules)
    return game_json(game, _replayed(verdict)) | {"verdict": verdict.to_dict()}


def _replay_cells(extra: Json | None) -> list[object]:
    if extra is None:
        return [""] * 4
    builds = [
        f"[{build['value']}: {' '.join(build['cards'])}]" for build in extra["table"]["builds"]
    ]
    return [
        extra["seat"],
        *map(" ".join, (extra["hand"], extra["moved"], extra["table"]["loose"] + builds)),
    ]


def _move_rows(index: int, game: Game, extras: dict[int, Json] | None) -> Iterator[list[object]]:
    for record in records_of(game, USUAL_DEALING):
        numbers = {id(entry): number for number, entry in enumerate(record.moves)}
        for entry in record.written.entries:
            if not isinstance(move := entry.statement, Move):
                continue
            number, seat = numbers.get(id(entry)), entry.seat
            if seat is None and number is not None:
                seat = (record.leader + number) % len(game.players)
            yield [
                index,
                game.tag("Event"),
                game.tag("Round"),
                record.number,
                None if number is None else number + 1,
                None if seat is None else game.players[seat],
                move.kind,
                None if move.card is None else spell(move.card),
                move.value if move.kind == BUILD else None,
                groups_text(move.groups, ENGLISH),
                "yes" * move.sweep,
                "yes" * (number is None),
                entry.comment,
                *([] if extras is None else _replay_cells(extras.get(entry.line))),
            ]


def converted(
    games: Iterable[Game],
    to: str,
    replay: bool = False,
    rules: Rules | None = None,
    rows: str = "moves",
    separator: str = ",",
) -> Iterator[str]:
    """The pieces of the output. Raises `UnreadableError` at a game that cannot be written."""
    if to == "text":
        yield from text_pieces(games)
    elif to == "json":
        yield from document(RECORD, (dumps(_game_json(game, replay, rules)) for game in games))
    elif to == "jsonl":
        yield from (dumps(RECORD | _game_json(game, replay, rules)) + "\n" for game in games)
    else:
        of_moves = _COLUMNS.split() + _REPLAY_COLUMNS.split() * replay
        headings = {"games": GAME_COLUMNS, "deals": DEAL_COLUMNS}.get(rows, of_moves)
        yield CSV_MARK + csv_text([headings], separator)
        for index, game in enumerate(games, 1):
            refuse_unreadable(game)
            if rows == "games":
                yield csv_text([game_row(judge_by(game, rules))], separator)
            elif rows == "deals":
                yield csv_text(deal_rows(index, judge_by(game, rules)), separator)
            else:
                extras = _replayed(judge_by(game, rules)) if replay else None
                yield csv_text(_move_rows(index, game, extras), separator)
