"""An event's standings, from the games that are over."""

from collections.abc import Iterable
from functools import lru_cache

from casino_notation.json.writer import Json
from casino_notation.messages.language import _, spoken

from ..standings.ranking import MatchPoints, standings_json
from .boards import boards_of
from .entrants import Entrants
from .folder import Event
from .records import Record


def finished_records(event: Event, rounds: Iterable[int]) -> tuple[Record, ...]:
    boards = (board for round in rounds for board in boards_of(event, round))
    return tuple(board.record for board in boards if not board.fault)


@lru_cache(maxsize=8)
def _table(
    records: tuple[Record, ...],
    scale: MatchPoints,
    entrants: Entrants,
    tie_breaks: tuple[str, ...],
    _language: str,
) -> Json:
    """The table has words in it, so the language is part of what it is remembered by."""
    verdicts = (record.verdict for record in records)
    return standings_json(verdicts, scale, entrants.roster, tie_breaks)


def standings_of(event: Event, rounds: Iterable[int]) -> Json:
    settings = event.settings
    return _table(
        finished_records(event, rounds),
        settings.points,
        event.entrants,
        settings.tie_breaks,
        spoken(),
    )


def standings_for_the_wall(event: Event) -> Json:
    """A remark names its round and board, since players know nothing of the files."""
    rounds = event.rounds()
    places = {
        board.record.file: _("Round {round}, board {board}", round=round, board=board.number)
        for round in rounds
        for board in boards_of(event, round)
    }
    table = standings_of(event, rounds)
    return table | {
        part: [item | {"file": places.get(item["file"]), "line": None} for item in table[part]]
        for part in ("excluded", "warnings")
    }
