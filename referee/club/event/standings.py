"""An event's standings, from the games that are over, and what the records alone do not show."""

import os
from collections.abc import Iterable, Iterator, Sequence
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
from .folder import Event, round_folder
from .records import Record
from .versions import last_taken, versions_in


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


def deleted_results(event: Event, rounds: Iterable[int]) -> Iterator[str]:
    for round, board in event.deleted(rounds):
        folder = event.versions_path(round, board)
        last = last_taken(versions_in(folder))
        if not (last and last.is_over):
            continue
        record = event.record_of(round, board, (folder / last.file).read_bytes())
        if len(record.game.sides) > 1:  # a new draw may do away with a bye
            yield _(
                "{file} is gone, so its result does not count. There is a copy in {copy}.",
                file=record.file,
                copy=(folder / last.file).relative_to(event.path).as_posix(),
            )


def loose_ends(event: Event, paths: Iterable[str]) -> Iterator[str]:
    """What to tell someone who makes standings of these files, away from the director's screen."""
    read = {*map(os.path.realpath, paths)}
    folders = {*map(os.path.dirname, read)}

    def place(file: str) -> str:
        return os.path.realpath(event.path / file)

    rounds = [round for round in event.rounds() if place(round_folder(round)) in folders]
    for board in boards_of(event, *rounds):
        if place(board.record.file) in read and board.doubt:
            said = _("{file} waits for the director's decision.", file=board.record.file)
            yield f"{said} {board.doubt}"
    yield from deleted_results(event, rounds)
    for file in event.strays():
        if place(file) in read:
            yield _(
                "{file} is no board's file. It is read here, but not on the director's screen.",
                file=file,
            )
