"""An event's standings, from the games that are over."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from casino_notation.messages.language import _, spoken
from referee.judging.verdict import Verdict

from ..season.evenings import Evening
from ..standings.counting import Heap, count_games
from ..standings.ranking import Scoring, standings_of
from ..standings.standings_json import Standings
from .attendance import withdrawn_from
from .boards import boards_of
from .entrants import Entrants
from .folder import Event
from .records import Record


def scoring_of(event: Event) -> Scoring:
    settings = event.settings
    return Scoring(settings.points, settings.tie_breaks, settings.language)


def as_an_evening(event: Event, verdicts: Sequence[Verdict]) -> Evening:
    return Evening(None, verdicts, scoring_of(event), event.entrants.roster, withdrawn_from(event))


@lru_cache(maxsize=8)
def _cached_standings(
    records: tuple[Record, ...],
    scoring: Scoring,
    entrants: Entrants,
    withdrawn: frozenset[str],
    _language: str,
) -> Standings:
    """The standings hold sentences, so the language is part of the cache's key."""
    heap = Heap([record.verdict for record in records], True, entrants.roster, withdrawn)
    return standings_of(count_games([heap]), scoring)


def standings_after(event: Event, rounds: Iterable[int]) -> Standings:
    finished = tuple(board.record for board in boards_of(event, *rounds) if not board.fault)
    return _cached_standings(
        finished, scoring_of(event), event.entrants, withdrawn_from(event), spoken()
    )


def standings_for_the_wall(event: Event) -> Standings:
    """A remark names its round and board, since players know nothing of the files."""
    rounds = event.rounds()
    places: dict[str | None, str] = {
        board.record.file: _("Round {round}, board {board}", round=board.round, board=board.number)
        for board in boards_of(event, *rounds)
    }
    standings = standings_after(event, rounds).copy()
    for part in "excluded", "warnings":
        standings[part] = [
            {**each, "file": places.get(each["file"]), "line": None} for each in standings[part]
        ]
    return standings
