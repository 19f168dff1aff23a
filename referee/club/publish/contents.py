"""What the site holds of one evening, and the path of each of its pages."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from casino_notation.json.writer import Json
from casino_notation.messages.language import _
from referee.judging.verdict import Verdict

from ..occasions.rounds import in_order, is_number, round_title
from ..season.evenings import Evening, date_of
from ..standings.counting import gather
from ..standings.grids import marks_of
from ..standings.ranking import table_of
from ..standings.results import Result
from ..standings.scores import outcome_of
from .names import Names


class Played(NamedTuple):
    """A game with a page. Its path lacks the ending, since the download lies beside the page."""

    result: Result
    verdict: Verdict
    path: str
    round_title: str
    #: Why it is left out, or None if it counts.
    reason: str | None

    @property
    def board(self) -> str:
        key = self.result.occasion.board
        return key if is_number(key) or not key else self.verdict.game.tag("Board") or key

    @property
    def marks(self) -> str:
        return marks_of(self.result.unverified, self.result.by_ruling)

    def outcome(self, side: str) -> str:
        return "" if self.reason else outcome_of(self.result, side)


class Round(NamedTuple):
    title: str
    path: str
    games: list[Played]


class Contents(NamedTuple):
    title: str
    date: str
    path: str
    table: Json
    rounds: list[Round]
    #: How many of the records that are left out name no players, and so have no page.
    unread: int

    def games(self) -> Iterator[Played]:
        return (game for each in self.rounds for game in each.games)


def _without_paths(verdicts: Sequence[Verdict]) -> Iterator[Verdict]:
    """A reason may name another record's file. Files stay apart, as Game numbers need that."""
    names: dict[str | None, str | None] = {None: None}
    used = Counter[str]()
    for verdict in verdicts:
        file = verdict.game.file
        if file not in names:
            name = os.path.basename(file or "")
            used[name] += 1
            names[file] = name if used[name] == 1 else f"{name}/{used[name]}"
        yield replace(verdict, game=replace(verdict.game, file=names[file]))


def _by_board(result: Result) -> tuple[bool, bool, int, str, int]:
    board = result.occasion.board
    number = int(board) if is_number(board) else 0
    return len(result.points) == 1, not number, number, board, result.source


def contents_of(evening: Evening, folder: str) -> Contents:
    """`folder` is empty, or ends with a slash."""
    results = gather(_without_paths(evening.verdicts), evening.roster)
    reasons = {result.source: reason for result, _code, reason in results.left_out}
    named = [r for r, *_why in results.left_out if evening.verdicts[r.source].game.players]
    by_round: dict[str, list[Result]] = {}
    for result in sorted([*results.counted, *named], key=lambda result: result.source):
        by_round.setdefault(result.occasion.round, []).append(result)
    round_names, game_names, rounds = Names(), Names(), []
    for key in in_order(by_round):
        title = round_title(key, by_round[key][0].round)
        games = []
        for result in sorted(by_round[key], key=_by_board):
            name = game_names.new(" ".join([key, *result.points]), "game")
            verdict, reason = evening.verdicts[result.source], reasons.get(result.source)
            games.append(Played(result, verdict, f"{folder}games/{name}", title, reason))
        rounds.append(Round(title, f"{folder}rounds/{round_names.new(key, 'other')}.html", games))
    return Contents(
        evening.name or _("Casino tournament"),
        date_of(evening),
        f"{folder}index.html",
        table_of(results, evening.scale, evening.tie_breaks),
        rounds,
        len(results.left_out) - len(named),
    )
