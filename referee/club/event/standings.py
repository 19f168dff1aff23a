"""An event's standings, which count its boards and nothing else."""

from collections.abc import Callable, Sequence

from casino_notation.messages.language import _
from referee.judging.verdict import Verdict

from ..season.evenings import Evening
from ..standings.counting import Heap, count_games
from ..standings.ranking import Scoring, standings_of
from ..standings.results import Fault
from ..standings.standings_json import Remark, Standings
from .attendance import withdrawn_from
from .folder import Event
from .loose_ends import no_board, strays
from .tally import Tallied, Tally, boards_in, tally_of


def scoring_of(event: Event) -> Scoring:
    settings = event.settings
    return Scoring(settings.points, settings.tie_breaks, settings.language)


def held_back(tally: Tally, name: Callable[[Tallied], str | None]) -> dict[str | None, Fault]:
    """`name` gives a board's file as the verdicts that are counted have it."""
    return {name(b): b.fault for b in boards_in(tally.values()) if b.fault and b.is_held_back}


def as_an_evening(
    event: Event, verdicts: Sequence[Verdict], held: dict[str | None, Fault]
) -> Evening:
    roster = event.entrants.roster
    return Evening(None, verdicts, scoring_of(event), roster, withdrawn_from(event), held)


def in_the_table(tally: Tally) -> list[Tallied]:
    """The boards that count, and those that would but for a doubt."""
    return [b for boards in tally.values() for b in boards if not b.fault or b.is_held_back]


def standings_after(event: Event, tally: Tally) -> Standings:
    games = [board.verdict or board.result for board in in_the_table(tally)]
    held = held_back(tally, lambda board: board.result.file)
    heap = Heap(games, True, event.entrants.roster, withdrawn_from(event), held)
    count = count_games([heap])
    # It is no news in the hall that someone has not played yet, or goes by an alias.
    count.warnings[:] = (w for w in count.warnings if w["code"] not in ("no-games", "merged-name"))
    return standings_of(count, scoring_of(event))


def place_of(board: Tallied) -> str:
    return _("Round {round}, board {board}", round=board.round, board=board.number)


def standings_for_the_wall(event: Event) -> Standings:
    """A remark names its round and board, since players know nothing of the files."""
    tally = tally_of(event)
    places = {board.result.file: place_of(board) for board in boards_in(tally.values())}
    standings = standings_after(event, tally)
    for part in "excluded", "warnings":
        standings[part] = [
            {**each, "file": places.get(each["file"]), "line": None} for each in standings[part]
        ]
    standings["warnings"] += (
        Remark(file=file, line=None, code="passed-over", message=no_board())
        for file in strays(event)
    )
    return standings
