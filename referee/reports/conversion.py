"""Converts games to text, JSON, JSON Lines or CSV, a game at a time."""

from collections.abc import Iterable, Iterator, Sequence

from casino_notation import Game
from casino_notation.json.writer import RECORD, Json, game_json
from casino_notation.model import BUILD, USUAL_DEALING, Action, Heading, Move
from casino_notation.model.cards import ENGLISH, spell
from casino_notation.text.writer import groups_text, refuse_unreadable, text_pieces

from ..game.rules import Rules
from ..judging import judge_by
from ..judging.rulings.deal_order import records_of
from ..judging.verdict import Verdict
from ..judging.verdict_json import cards_json, hand_json, table_json
from .plain import CSV_MARK, csv_text, document, dumps
from .prizes import Prizes, prizes_in
from .steps import steps_of
from .summary import side_names

FORMATS = ("json", "jsonl", "text", "csv")
ROWS = ("moves", "deals", "games")
_MOVE_COLUMNS = "game event round deal move player type card value groups sweep taken_back comment"
_REPLAY_COLUMNS = "seat hand moved table"
_SIDES = range(1, 5)
_TAGS = ("Event", "Date", "Round", "Board")
_START = ["game", *map(str.lower, _TAGS), *(f"player {side}" for side in _SIDES)]
_POINTS = [f"points {side}" for side in _SIDES]
#: A row for each game can be read back as a spreadsheet of results.
_GAME_COLUMNS = [*_START, *_POINTS, "winner", "ending", "rules", "verdict"]
_DEAL_COLUMNS = [*_START, "deal", *_POINTS, *(f"total {side}" for side in _SIDES), "basis"]
_PRIZE_COLUMNS = ["most cards", "most spades", "big casino", "little casino"]
_DEAL_COLUMNS += [*_PRIZE_COLUMNS, *(f"sweeps {side}" for side in _SIDES)]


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


def _move_rows(index: int, game: Game, replay: bool, rules: Rules | None) -> Iterator[list[object]]:
    records = list(records_of(game, USUAL_DEALING))
    # After a move out of turn that stands, only the replay knows whose turn it is.
    is_replayed = replay or any(record.pardons for record in records)
    extras = _replayed(judge_by(game, rules)) if is_replayed else {}
    for record in records:
        seats = record.seats_from(record.leader)
        numbers = {id(entry): number for number, entry in enumerate(record.moves)}
        for entry in record.written.entries:
            if not isinstance(move := entry.statement, Move):
                continue
            number, seat = numbers.get(id(entry)), entry.seat
            if seat is None and number is not None:
                seat = extras.get(entry.line, {}).get("seat", seats[number % len(seats)])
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
                *(_replay_cells(extras.get(entry.line)) if replay else []),
            ]


def _padded(cells: Sequence[object]) -> list[object]:
    return [*cells, *[None] * (len(_SIDES) - len(cells))]


def _start(game: Game, number: int | None) -> list[object]:
    return [number, *map(game.tag, _TAGS), *_padded(side_names(game) or game.players)]


def _ending(verdict: Verdict) -> str | None:
    """How the game ended, in the words that a spreadsheet of results takes."""
    ending = verdict.ending
    if verdict.status == "invalid":
        return "invalid"
    if not verdict.is_decided:
        return "unfinished"
    away = verdict.standing.away if verdict.standing else ()
    said = [f"player {side + 1} leaves" for side in away]
    if ending is None:
        is_only_named = not verdict.deals and verdict.claimed_totals is None
        said += ["wins"] * (is_only_named and any(verdict.totals))
    elif ending.losers:
        said += [f"player {side + 1} loses" for side in ending.losers]
        said += [] if ending.winner is None else [f"player {ending.winner + 1} wins"]
    elif ending.action is Action.WINS and len(verdict.totals) == 1:
        said.append("bye")
    else:
        said.append("stopped" if ending.action is Action.ENDS else ending.action.value)
    return ", ".join(said) or None


def _game_row(verdict: Verdict) -> list[object]:
    """The points are the referee's, never the claims. The number is the Game line's own."""
    game, heading = verdict.game, verdict.game.heading.statement
    is_scored = any(verdict.totals) or verdict.deals or verdict.claimed_totals is not None
    has_winner = verdict.winner is not None and verdict.status != "invalid"
    return [
        *_start(game, heading.number if isinstance(heading, Heading) else None),
        *_padded(verdict.totals if is_scored else ()),
        side_names(game)[verdict.winner or 0] if has_winner else None,
        _ending(verdict),
        verdict.rules.name if verdict.rules else game.tag("Rules"),
        verdict.status,
    ]


def _prize_cells(prizes: Prizes) -> list[object]:
    """The number of the side that took each prize, which is 0 for a tie, and each side's sweeps."""
    takers = (each and (each.index(1) + 1 if any(each) else 0) for each in prizes[:-1])
    return [*takers, *_padded(prizes.sweeps or ())]


def _deal_rows(index: int, verdict: Verdict) -> Iterator[list[object]]:
    """A game with no deals gets one row too, with its totals, so that none is lost."""
    start = _start(verdict.game, index)
    for deal in verdict.deals:
        points = *_padded(deal.points or ()), *_padded(deal.totals)
        yield [*start, deal.number, *points, deal.basis, *_prize_cells(prizes_in(deal))]
    if not verdict.deals:
        yield [*start, None, *_padded(()), *_padded(verdict.totals), None, *_prize_cells(Prizes())]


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
        of_moves = _MOVE_COLUMNS.split() + _REPLAY_COLUMNS.split() * replay
        headings = {"games": _GAME_COLUMNS, "deals": _DEAL_COLUMNS}.get(rows, of_moves)
        yield CSV_MARK + csv_text([headings], separator)
        for index, game in enumerate(games, 1):
            refuse_unreadable(game)
            if rows == "games":
                yield csv_text([_game_row(judge_by(game, rules))], separator)
            elif rows == "deals":
                yield csv_text(_deal_rows(index, judge_by(game, rules)), separator)
            else:
                yield csv_text(_move_rows(index, game, replay, rules), separator)
