"""An event's standings, which count its boards and nothing else."""

from collections.abc import Callable, Sequence

from casino_notation.messages.language import _
from referee.judging.verdict import Verdict

from ..pairing.bracket import Bracket
from ..season.evenings import Evening
from ..standings.counting import Heap, count_games
from ..standings.ranking import Scoring, standings_of
from ..standings.results import Fault
from ..standings.standings_json import RemarkJson, Standings
from .attendance import withdrawn_from
from .codes import places_with_codes
from .folder import Event
from .loose_ends import no_board, strays
from .tally import Tallied, Tally, boards_in, games_in, tally_of

#: Gives a board's file as the verdicts that are counted have it.
_Naming = Callable[[Tallied], str | None]


def bracket_of(event: Event, tally: Tally) -> Bracket | None:
    if not (event.settings.is_knockout and tally):
        return None
    boards = max((board for round, board in places_with_codes(event) if round == 1), default=1)
    return Bracket(games_in(tally), event.settings.match_rules, boards)


def scoring_of(event: Event, tally: Tally) -> Scoring:
    own = event.settings
    by_person, bracket = own.has_changing_partners, bracket_of(event, tally)
    return Scoring(own.points, own.tie_breaks, own.language, by_person, bracket)


def has_more_rounds(event: Event, tally: Tally) -> bool:
    if bracket := bracket_of(event, tally):
        return not all(match.is_decided for match in bracket.matches())
    return max(tally, default=0) < event.settings.rounds


def _own_file(board: Tallied) -> str | None:
    return board.result.file


def held_back(tally: Tally, name: _Naming = _own_file) -> dict[str | None, Fault]:
    return {name(b): b.fault for b in boards_in(tally) if b.fault and b.is_held_back}


def as_an_evening(
    event: Event, tally: Tally, verdicts: Sequence[Verdict], name: _Naming = _own_file
) -> Evening:
    settings, is_out = event.settings, any(board.fault for board in boards_in(tally))
    return Evening(
        None,
        verdicts,
        scoring_of(event, tally),
        event.entrants.roster,
        withdrawn_from(event),
        held_back(tally, name),
        settings.mark,
        settings.qualifier,
        not (is_out or has_more_rounds(event, tally)),
    )


def in_the_table(tally: Tally) -> list[Tallied]:
    """The boards that count, and those that would but for a doubt."""
    return [board for board in boards_in(tally) if not board.fault or board.is_held_back]


def standings_after(event: Event, tally: Tally) -> Standings:
    games = [board.verdict or board.result for board in in_the_table(tally)]
    heap = Heap(games, True, event.entrants.roster, withdrawn_from(event), held_back(tally))
    count = count_games([heap])
    # It is no news in the hall that someone has not played yet, or goes by an alias.
    count.warnings[:] = (w for w in count.warnings if w["code"] not in ("no-games", "merged-name"))
    return standings_of(count, scoring_of(event, tally))


def place_of(board: Tallied) -> str:
    return _("Round {round}, board {board}", round=board.round, board=board.number)


def standings_for_the_wall(event: Event) -> Standings:
    """A remark names its round and board, since players know nothing of the files."""
    tally = tally_of(event)
    places = {board.result.file: place_of(board) for board in boards_in(tally)}
    standings = standings_after(event, tally)
    for part in "excluded", "warnings":
        standings[part] = [
            {**each, "file": places.get(each["file"]), "line": None} for each in standings[part]
        ]
    standings["warnings"] += (
        RemarkJson(file=file, line=None, code="passed-over", message=no_board())
        for file in strays(event)
    )
    return standings
