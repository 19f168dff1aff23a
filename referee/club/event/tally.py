"""What each board counts for. A board is judged again only when its files have changed."""

import os
import time
from collections import Counter
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from casino_notation.messages.language import _, languages, speaking, spoken
from casino_notation.model import Action, Ruling
from casino_notation.text.names import name_key
from referee.judging.verdict import Verdict

from ..pairing.bracket import Bracket
from ..pairing.situation import MatchRules, Met
from ..players.register import halves_of
from ..standings.results import Fault, Result
from .boards import EventBoard, State
from .doubts import Doubt, doubts_of
from .entrants import Entrants
from .folder import Event
from .names import BOARD, round_folder
from .records import Record

#: In nanoseconds. A file that is younger may change again without getting a later time.
_SETTLED = 2_500_000_000
#: A glance looks at the files of about so many places, which are two or more to a board.
_AT_A_GLANCE = 600


class Tallied(NamedTuple):
    """A board without its moves, so that those of all the rounds fit in the memory."""

    round: int
    number: int
    state: State
    result: Result
    #: Why it does not count, or None if it does.
    fault: Fault | None
    doubt: Doubt | None
    #: The points to show, by side.
    points: list[int] | None
    #: Only if it has a name that is not on the roster, since such names are settled together.
    verdict: Verdict | None
    #: The language of its sentences. With none, it serves every language.
    language: str | None
    is_given_away: bool

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(self.result.points)

    @property
    def people(self) -> list[str]:
        return [name for side in self.sides for name in halves_of(side)]

    @property
    def place(self) -> tuple[int, int]:
        return self.round, self.number

    @property
    def is_undone(self) -> bool:
        return bool(self.fault and self.fault.code == "undone")

    def as_met(self) -> Met:
        result, is_over = self.result, not self.fault
        return Met(
            self.sides,
            result.winner,
            is_forfeit=not result.is_played,
            place=self.place,
            is_over=is_over,
            is_lost_by_all=is_over and not result.leaders,
            dealer=halves_of(result.names[-1])[-1],
            is_given_away=self.is_given_away,
        )

    @property
    def is_held_back(self) -> bool:
        """Whether it is left out for a reason that its game does not show."""
        return self.fault != self.result.fault


Tally = dict[int, list[Tallied]]


def _withdrawn_in(code: str) -> str:
    with speaking(code):
        return _("withdrawn")


def is_given_away_by(ruling: Ruling) -> bool:
    """Whether a side is ruled to lose since it has withdrawn, in whatever language."""
    reasons = map(_withdrawn_in, languages())
    return ruling.action is Action.LOSES and ruling.reason.casefold() in reasons


def gives_the_match_away(record: Record) -> bool:
    return any(is_given_away_by(ruled.ruling) for ruled in record.rulings)


def tallied(board: EventBoard) -> Tallied:
    result, verdict, doubt = board.result, board.record.verdict, next(iter(doubts_of(board)), None)
    fault = result.fault
    if doubt:
        fault = Fault("in-doubt", doubt.reason)
    elif why := board.why_not_its_own(board.record):
        fault = Fault("invalid-game", why)
    has_points = board.state in ("playing", "done") and verdict.totals_complete
    is_known = all(name_key(name) in board.entrants.roster for name in verdict.game.players)
    has_words = fault or result.idle or result.doubts or result.bye_remark or not is_known
    return Tallied(
        board.round,
        board.number,
        board.state,
        result,
        fault,
        doubt,
        list(result.points.values()) if has_points and any(verdict.totals) else None,
        None if is_known else verdict,
        spoken() if has_words else None,
        gives_the_match_away(board.record),
    )


def _with_each_seated_once(boards: list[Tallied]) -> list[Tallied]:
    """Of two boards with one player in a round, either may hold a record that is not its own."""
    seats = Counter(name for board in boards for name in board.people)

    def checked(board: Tallied) -> Tallied:
        twice = [name for name in board.people if seats[name] > 1]
        if board.fault or not twice:
            return board
        said = _("{name} is seated at two boards of this round", name=twice[0])
        return board._replace(state="invalid", fault=Fault("invalid-game", said))

    return list(map(checked, boards))


def stamp_of(status: os.stat_result) -> Hashable:
    """Something that changes whenever a file or a folder does."""
    now, changed = time.time_ns(), status.st_mtime_ns
    return now if abs(now - changed) < _SETTLED else (changed, status.st_ctime_ns, status.st_size)


def _stamps_in(folder: Path) -> dict[str, Hashable]:
    found = {}
    with suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder) as entries:
        for entry in entries:
            try:
                found[entry.name] = stamp_of(entry.stat())
            except FileNotFoundError:  # a temporary file, or a link to nothing
                continue
    return found


def _round(
    event: Event, round: int, entrants: Entrants, is_open: bool, look: Hashable
) -> list[Tallied]:
    """A closed round takes no sheets, and each decision there writes the board's file anew.

    Its files are looked at again only if its folder has changed, or for another `look`.
    """
    folder, own = (top / round_folder(round) for top in (event.path, event.own))

    def stamps() -> tuple[dict[str, Hashable], dict[str, Hashable]]:
        return _stamps_in(folder), _stamps_in(own) if is_open else {}

    seen = object() if is_open else (stamp_of(folder.stat()), look)
    files, sheets = found = event.remembered(("stamps", round), seen, stamps)

    def board(name: str, number: int) -> Tallied:
        source = files[name], sheets.get(name.removesuffix(".casino")), entrants

        def make() -> Tallied:
            return tallied(EventBoard(event, round, number, entrants))

        first = event.remembered((round, number), source, make)
        if first.language in (None, spoken()):
            return first
        return event.remembered((round, number, spoken()), source, make)

    def boards() -> list[Tallied]:
        numbered = sorted((int(m[1]), m[0]) for m in map(BOARD.fullmatch, files) if m)
        return _with_each_seated_once([board(name, number) for number, name in numbered])

    return event.remembered((round, spoken()), (found, entrants), boards)


def tally_of(event: Event, entrants: Entrants | None = None, is_a_glance: bool = False) -> Tally:
    """The boards of each round that is paired. Every table and every draw is made from this.

    A screen only glances. In a long event it then looks into the earlier rounds by turns, so an
    editor that saves a file in place there is noticed a few refreshes later.
    """
    entrants, last = entrants or event.entrants, event.last_round
    numbers = event.round_folders()
    turns, glance = 1 + len(numbers) * len(entrants.sides) // _AT_A_GLANCE, next(event.glances)
    rounds = {
        n: _round(event, n, entrants, n == last, (glance + n) // turns if is_a_glance else object())
        for n in numbers
    }
    tally = {round: boards for round, boards in rounds.items() if boards}
    if (settings := event.settings).is_knockout:
        undone = undone_in(tally, settings.match_rules)
        fault = Fault("undone", _("it follows from a result that has since been changed"))
        for round in {round for round, _board in undone}:
            tally[round] = [
                b._replace(fault=fault) if b.place in undone else b for b in tally[round]
            ]
    return tally


def games_in(tally: Tally) -> list[list[Met]]:
    return [[board.as_met() for board in boards if board.sides] for boards in tally.values()]


def undone_in(tally: Tally, rules: MatchRules) -> set[tuple[int, int]]:
    """The places of a knock-out's boards that fit no match, since a result has been corrected."""
    return {game.place for game in Bracket(games_in(tally), rules).undone}


def boards_in(tally: Tally) -> list[Tallied]:
    return [board for boards in tally.values() for board in boards]


def before(round: int, tally: Tally) -> Tally:
    return {number: boards for number, boards in tally.items() if number < round}
