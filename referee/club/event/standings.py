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


@lru_cache(maxsize=8)
def _cached_standings(
    records: tuple[Record, ...],
    scale: MatchPoints,
    entrants: Entrants,
    tie_breaks: tuple[str, ...],
    _language: str,
) -> Json:
    """The standings hold sentences, so the language is part of the cache's key."""
    verdicts = (record.verdict for record in records)
    return standings_json(verdicts, scale, entrants.roster, tie_breaks)


def standings_of(event: Event, rounds: Iterable[int]) -> Json:
    settings = event.settings
    finished = tuple(board.record for board in boards_of(event, *rounds) if not board.fault)
    return _cached_standings(
        finished, settings.points, event.entrants, settings.tie_breaks, spoken()
    )


def standings_for_the_wall(event: Event) -> Json:
    """A remark names its round and board, since players know nothing of the files."""
    rounds = event.rounds()
    places = {
        board.record.file: _("Round {round}, board {board}", round=board.round, board=board.number)
        for board in boards_of(event, *rounds)
    }
    standings = standings_of(event, rounds)
    return standings | {
        part: [item | {"file": places.get(item["file"]), "line": None} for item in standings[part]]
        for part in ("excluded", "warnings")
    }
