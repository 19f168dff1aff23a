"""What the site holds of one evening, and the path of each of its pages."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from casino_notation.messages.language import _
from casino_notation.text.names import PLAIN_LETTERS, without_accents
from referee.judging.verdict import Verdict

from ..occasions.occasion import in_order, is_number, round_title
from ..season.evenings import Evening, date_of
from ..standings.counting import Counted
from ..standings.grids import marks_of
from ..standings.ranking import standings_of
from ..standings.results import Fault, Result, why_invalid
from ..standings.scores import outcome_of
from ..standings.standings_json import Standings
from .privacy import public

_LONGEST = 48
#: Windows keeps all but the first for its devices, with any ending.
_RESERVED = ["index", "con", "prn", "aux", "nul"]
_RESERVED += [f"{device}{number}" for device in ("com", "lpt") for number in range(10)]


class Names:
    """Gives out the names in one folder, each once, in lower-case ASCII that every host takes."""

    def __init__(self) -> None:
        self._last = dict.fromkeys(_RESERVED, 1)

    def new(self, text: str, otherwise: str) -> str:
        plain = without_accents(text.casefold().translate(PLAIN_LETTERS)).lower()
        name = stem = "-".join(re.findall("[a-z0-9]+", plain))[:_LONGEST].rstrip("-") or otherwise
        while name in self._last:
            self._last[stem] += 1
            name = f"{stem}-{self._last[stem]}"
        self._last[name] = 1
        return name


class Played(NamedTuple):
    """A game on the site."""

    result: Result
    verdict: Verdict
    #: Without its ending, since the download lies beside the page. None if it has no page.
    path: str | None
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
    standings: Standings
    rounds: list[Round]
    #: How many of the records that are left out name no players, and so have no page.
    unread: int
    #: Who won it, once it is over.
    champion: str | None
    has_changing_partners: bool

    def games(self) -> Iterator[Played]:
        return (game for each in self.rounds for game in each.games)


def _reason(fault: Fault, verdict: Verdict) -> str:
    """The director's reason may name a file, or quote a line with its comment."""
    if fault.code == "conflicting-games":
        return _("another record of this game has another result")
    return why_invalid(verdict) if verdict.status == "invalid" else fault.reason


def _by_board(result: Result) -> tuple[bool, bool, int, str, int]:
    board = result.occasion.board
    number = int(board) if is_number(board) else 0
    return len(result.points) == 1, not number, number, board, result.source


def contents_of(
    evening: Evening, count: Counted, verdicts: Sequence[Verdict], folder: str, with_comments: bool
) -> Contents:
    """`verdicts` are the whole season's. `folder` is empty, or ends with a slash."""
    faults = {result.source: fault for result, fault in count.left_out}
    named = [result for result, _fault in count.left_out if verdicts[result.source].game.players]
    by_round: dict[str, list[Result]] = {}
    for result in sorted([*count.counted, *named], key=lambda result: result.source):
        by_round.setdefault(result.occasion.round, []).append(result)
    round_names, game_names, rounds = Names(), Names(), []

    def played(result: Result, title: str) -> Played:
        verdict, fault = verdicts[result.source], faults.get(result.source)
        name = game_names.new(" ".join([result.occasion.round, *result.points]), "game")
        if fault and verdict.game.file in evening.held_back:  # its result is not announced
            return Played(result, verdict, None, title, fault.reason)
        if fault and evening.is_event and not verdict.finished:  # its cards may still be in play
            return Played(result, verdict, None, title, _("the game is not finished"))
        verdict = verdict if with_comments else public(verdict)
        return Played(
            result, verdict, f"{folder}games/{name}", title, fault and _reason(fault, verdict)
        )

    for key in in_order(by_round):
        title = round_title(key, by_round[key][0].round)
        games = [played(result, title) for result in sorted(by_round[key], key=_by_board)]
        rounds.append(Round(title, f"{folder}rounds/{round_names.new(key, 'other')}.html", games))
    standings = standings_of(count, evening.scoring)
    first = [row["name"] for row in standings["standings"] if row["rank"] == 1]
    champion = first[0] if evening.is_over and len(first) == 1 else None
    return Contents(
        evening.name or _("Casino tournament"),
        date_of(evening),
        f"{folder}index.html",
        standings,
        rounds,
        len(count.left_out) - len(named),
        standings["bracket"]["champion"] if "bracket" in standings else champion,
        evening.scoring.by_person,
    )
